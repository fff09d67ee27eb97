"""The one loop. It allocates nothing while the board is idle.

If its timer stops, as MicroPython 1.24's can, it goes on without sleeping. Ctrl-C is read between
its turns, so that it never stops a move or a save half way. It therefore cannot interrupt a hang.
"""

import os
from time import ticks_diff, ticks_ms

import micropython
from machine import Timer

from ..app import App
from ..board.clock import TICKS_MASK
from ..core.jobs import load
from ..native import const
from ..store import Folder, Store
from .matrix import Matrix
from .outputs import Buzzer, Strip, find_display
from .platform import PicoPlatform
from .usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .display import Display
    from .lowmem import Memory
    from .watchdog import Watchdog

_SCANS_PER_SECOND = const(1100)  # so that over 1,000 are left when frames have taken their time
_SCANS_PER_IDLE_TURN = const(5)  # A changed switch gets its turn at once; the rest can wait.
_LONG_TICK_MS = const(7)  # longer than a lift's
_GLANCE_MS = const(10)
_DEEPEST_GLANCE_BYTES = const(6400)  # of a stack of 8 KB
_HEALTHY_SECONDS = const(10)

_TIMER_REGISTERS = 0x400B0000 if "RP2350" in os.uname().machine else 0x40054000

if TYPE_CHECKING:

    def _sleep_if_woken_soon(registers: int) -> None: ...

else:
    # ruff: disable[F821, ANN001, ANN202]
    @micropython.asm_thumb
    def _sleep_if_woken_soon(r0):
        # Some SDKs may leave the Timer's alarm in the past or unarmed, and then the loop runs
        # without sleep. machine.idle() wakes twice for each interrupt, and is slower than a scan.
        data(2, 0xBF40, 0xBF20)  # SEV, WFE: only an interrupt from here on ends the next WFE.
        ldr(r1, [r0, 0x1C])  # ALARM3
        ldr(r2, [r0, 0x28])  # TIMERAWL
        sub(r1, r1, r2)
        sub(r1, 1)
        mov(r2, 10)
        lsr(r1, r2)  # zero if it is due in 1 to 1,024 microseconds
        bne(awake)
        ldr(r1, [r0, 0x20])  # ARMED
        mov(r2, 8)
        tst(r1, r2)
        beq(awake)
        data(2, 0xBF20)  # WFE
        label(awake)
        mov(r0, 0)  # It is returned, and a large number would be allocated.

    # ruff: enable[F821, ANN001, ANN202]


class Loop:
    def __init__(self, watchdog: "Watchdog", memory: "Memory") -> None:
        self._watchdog, self._memory = watchdog, memory
        self._matrix = Matrix()
        self._strip = Strip()
        self._buzzer = Buzzer()
        self._platform = PicoPlatform(self._matrix, watchdog.feed)
        self._app = App(self._platform, Store(Folder("/saved")))
        self._display: "Display | None" = None
        address = find_display()
        if address:
            self._display = load("pico.display").Display(address, self._app.clock, self._app.stage)
        memory.watch(self._app, has_display=bool(address))
        self._timer = Timer(-1)
        self._scanned_at = -1  # or the time of the latest scan, while a turn is under way
        self._scan: "bytes | bytearray" = self._matrix.scan  # the one that it is for
        self._glances: "list[tuple[int, bytes]]" = []  # the time and the scan

    def run(self, resume: bool) -> None:
        """Returns after Ctrl-C, with everything saved."""
        app = self._app
        # From here Ctrl-C is read as a byte, so that it cannot stop a move or a save half way.
        micropython.kbd_intr(-1)
        try:
            if not resume:
                app.store.refuse("game", "the board crashed at every start")
            self._matrix.read()
            app.start(self._platform.milliseconds(), self._matrix.scan)
            if not resume:  # or the new game might think, and crash, in the same way
                app.settings.change("opponent", "none")
                app.settings.change("coach", "off")
            self._turn_for_ever()
        except KeyboardInterrupt:
            app.store.finish()
        finally:
            self._timer.deinit()
            self._buzzer.sound(0)
            self._strip.fill(red=0)
            if self._display:
                self._display.switch_off()

    def _on_timer(self, _: object) -> None:
        # Asked here, since `_glance` has its frame on the heap.
        is_due = self._scanned_at >= 0 and ticks_diff(ticks_ms(), self._scanned_at) >= _GLANCE_MS
        if is_due and micropython.stack_use() < _DEEPEST_GLANCE_BYTES:
            self._glance()

    def _glance(self) -> None:
        """Note the switches during a long turn, such as a change of game, or a peg is missed."""
        scan = self._matrix.glance()
        self._scanned_at = self._platform.milliseconds()
        try:
            if scan != (self._glances[-1][1] if self._glances else self._scan):
                self._glances.append((self._scanned_at, bytes(scan)))
        except MemoryError:
            pass

    def _turn_for_ever(self) -> None:
        app, buzzer, platform, matrix = self._app, self._buzzer, self._platform, self._matrix
        # Bound once, since looking a method up costs more than many of them take to run.
        tick, show, work, sound = app.tick, app.stage.show, app.work, app.sound
        read, feed, milliseconds = matrix.read, self._watchdog.feed, platform.milliseconds
        exchange, tidy = Usb(app.console, app.outbox).exchange, self._memory.tidy
        store, write_display = app.store, self._display.step if self._display else bool
        if show():
            self._strip.send(app.lights.frame)
        self._scanned_at = milliseconds()
        self._timer.init(freq=_SCANS_PER_SECOND, callback=self._on_timer)  # It also ends a sleep.
        self._memory.begin_play()
        app.announce()
        glances = self._glances
        seconds = scans = 0
        second_began = milliseconds()
        busy = gives_way = False
        while True:
            self._scanned_at = -1
            if glances:
                now, self._scan = glances.pop(0)
                began = milliseconds()
            else:
                for _ in range(_SCANS_PER_IDLE_TURN):
                    if not busy:
                        _sleep_if_woken_soon(_TIMER_REGISTERS)
                    scans += 1
                    if read() or busy:
                        break
                self._scan = matrix.scan
                now = began = milliseconds()
            self._scanned_at = began
            feed()
            tick(now, self._scan)
            if show():
                self._strip.send(app.lights.frame)
            if sound.hertz != buzzer.hertz:
                buzzer.sound(sound.hertz)
            # A move takes long enough by itself, so the pegs get another look before it is saved.
            gives_way = not gives_way and (milliseconds() - began) & TICKS_MASK > _LONG_TICK_MS
            try:
                busy = exchange() | (
                    tidy() or gives_way or (not store.pending and write_display()) or work()
                )
            except MemoryError:  # Unlike a tick, such work can be tried again.
                busy = self._memory.recover()
                if not busy:
                    raise
            if busy:
                self._memory.end_loading()

            took = (milliseconds() - began) & TICKS_MASK
            if took > platform.longest_turn_ms:
                platform.longest_turn_ms = took
            if (began - second_began) & TICKS_MASK >= 1000:
                platform.scans_per_second, scans, second_began = scans, 0, began
                seconds += 1
                if seconds == _HEALTHY_SECONDS:
                    self._watchdog.forgive()
