"""Keeps an SSD1306, SSD1309 or SH1106 OLED showing the stage's screen, a millisecond at a time.

The three are sent the same bytes, so they need not be told apart. Each new screen is sent whole,
with the set-up, which also brings back a display that has lost its power or its place.
"""

import micropython

from ..board import wiring
from ..board.screen import WIDTH, draw
from ..native import const
from .outputs import open_display_bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from machine import I2C

    from ..app import App
    from ..board.screen import Line

    Write = tuple[bytes | bytearray | memoryview, ...]  # its parts, which are sent as one

# A controller passes over a command that it does not have, and takes the number after it for
# another command. Each such number here only chooses a column, or means nothing.
_SET_UP = (
    b"\x00"  # commands follow
    b"\xfd\x12"  # SSD1309: accept commands
    b"\x8d\x14"  # SSD1306: charge pump on
    b"\xad\x8b"  # SH1106: converter on
    b"\x2e\x20\x02"  # SSD1306 and SSD1309: no scrolling, and address one line at a time
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\x40\xd3\x00"  # start at the first row, with no offset
    b"\xa4\xa6\x81\x7f"  # show the memory, light on dark, at half contrast
)
_FACING_NEAR = b"\xa1\xc8"  # with the module's pins at the top
_FACING_FAR = b"\xa0\xc0"
# Commands for the line and the two halves of the column, each announced. Dots follow.
_PLACE = b"\x80\xb0\x80\x00\x80\x10\x40"
_ON = (b"\x00\xaf",)
_OFF = (b"\x00\xae",)
_NOTHING = (b"\x00\xe3",)
_ADDRESS = const(0x3C)  # or the next one up
# An SH1106 has 132 columns, and hides two at each end. The others have 128, and wrap round after
# those. So the picture starts at column 2, and the blanks after it are sent first.
_MARGIN = const(2)
_FIRST_COLUMNS = (86, 44, 0)
_COLUMNS_PER_WRITE = const(44)
# A screen takes time and makes garbage. So none is made for a moment that is about to pass.
_LEAST_GAP_MS = const(80)
_LONGEST_WAIT_MS = const(400)  # for the switches to come to rest
_PROBE_MS = const(500)
_TIMED_OUT = const(110)  # an errno


class Display:
    def __init__(self, app: "App") -> None:
        self._clock, self._stage, self._platform = app.clock, app.stage, app.platform
        self._moving = app.switches.moving
        self._bus: "I2C | None" = None  # until it is opened, and after it has stuck
        self._address = _ADDRESS
        self._dots = memoryview(bytearray(WIDTH + 2 * _MARGIN))
        self._writes: "Iterator[Write] | None" = None
        self._shown: "tuple[list[Line], bool] | None" = None  # the lines, and `is_far`
        self._paints = -1  # as last looked at
        self._looked_at = self._current_at = self._probe_number = 0
        self._probe()
        self._probe()

    def step(self) -> bool:
        """Do a little. Returns whether there was anything to do."""
        clock = self._clock
        if self._writes:
            self._write()
        elif clock.now // _PROBE_MS != self._probe_number:  # quicker than a call, when idle
            self._probe()
        elif self._paints == self._stage.paints or not self._platform.has_display:
            self._current_at = clock.now
            return False
        elif clock.since(self._looked_at) >= _LEAST_GAP_MS and (
            not self._moving or clock.since(self._current_at) >= _LONGEST_WAIT_MS
        ):
            self._look()
        else:
            return False
        return True

    def catch_up(self) -> None:
        """Show the present screen now, however long that takes."""
        if self._platform.has_display:
            self._look()
        while self._writes:
            self._write()

    def switch_off(self) -> None:
        self._writes = iter((_OFF,))
        self._write()

    def _probe(self) -> None:
        """See whether a display answers. Some wake late, and one may be plugged in at any time."""
        self._probe_number = self._clock.now // _PROBE_MS
        if wiring.DISPLAY_PINS and not self._bus:
            self._bus = open_display_bus()
        micropython.heap_lock()  # The error is then made without allocating.
        has_answered = self._send(_NOTHING)
        micropython.heap_unlock()
        if has_answered:
            self._platform.has_display = True
        else:
            self._address ^= 1

    def _look(self) -> None:
        self._paints = self._stage.paints
        self._looked_at = self._current_at = self._clock.now
        self._writes = self._whole_picture()

    def _whole_picture(self) -> "Iterator[Write]":
        """What to send, if the screen has changed. An empty item gives the pegs a turn."""
        screen = self._stage.screen()
        yield ()
        lines = [] if self._stage.is_idle() else screen.lines()
        before, self._shown = self._shown, (lines, screen.is_far)
        if before == self._shown:
            return
        # Go dark to turn round, since half of the turn acts at once and mirrors the old picture.
        yield () if lines and before and before[1] == screen.is_far else _OFF
        if lines:
            yield _SET_UP, _FACING_FAR if screen.is_far else _FACING_NEAR
            yield from self._dots_of(lines)
            yield _ON

    def _dots_of(self, lines: "list[Line]") -> "Iterator[Write]":
        place, dots = bytearray(_PLACE), self._dots
        visible = dots[_MARGIN:-_MARGIN]
        writes = {at: (place, dots[at : at + _COLUMNS_PER_WRITE]) for at in _FIRST_COLUMNS}
        for row, (style, line) in enumerate(lines):
            draw(visible, line, style)
            for column in _FIRST_COLUMNS:
                place[1], place[3], place[5] = 0xB0 | row, column & 15, 0x10 | column >> 4
                yield writes[column]

    def _write(self) -> None:
        for parts in self._writes or ():
            if not parts or self._send(parts):
                return
            break
        self._writes = None

    def _send(self, parts: "Write") -> bool:
        try:
            if self._bus:
                self._bus.writevto(self._address, parts)
                return True
        except OSError as error:  # When it next answers, it is sent everything again.
            if error.errno == _TIMED_OUT:
                self._bus = None
            self._platform.has_display, self._shown, self._paints = False, None, -1
        return False
