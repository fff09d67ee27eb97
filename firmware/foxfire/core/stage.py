"""Which activity has the pegs, the buttons and the lights. It is the switches' listener."""

from ..board import sound, styles
from ..board.clock import Alarm
from ..board.screen import Screen
from ..board.switches import MENU, UNDO
from ..native import capital, const
from ..rules.errors import RulesError, refusal
from ..rules.holes import BIT, hole_name, parse_holes
from .outbox import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board.clock import Clock
    from ..board.lights import Lights
    from ..rules.errors import IllegalMoveError
    from .activity import Activity
    from .settings import Settings
    from .table import Table

_IDLE_MS = const(300000)
_TROUBLE_MS = const(4000)
_UNDO_BARRED_MS = const(3000)

UNDO_BARRED = "Undo does nothing for {} seconds after the menu, a lesson or a tool"


class Stage:
    table: "Table"
    home: "Activity"  # the table, or the lesson that is played on it
    activity: "Activity"  # that, or whatever is in front of it
    refusal: "IllegalMoveError | None" = None  # why Undo did nothing, until the next touch
    has_table = False

    def __init__(
        self,
        clock: "Clock",
        lights: "Lights",
        buzzer: sound.Sound,
        settings: "Settings",
        open_menu: "Callable[[], None]",
        event: "Callable[[str], None]",
    ) -> None:
        self.paints = 0
        self._clock, self._lights, self._sound, self._settings = clock, lights, buzzer, settings
        self._open_menu, self._event = open_menu, event
        self._stale = True
        self._has_peg_moved = False  # since something was last put in front of the game
        self._idle = Alarm(clock, self._doze)
        self._trouble = ""
        self._trouble_shown = Alarm(clock, self.refresh)
        self.undo_barred = Alarm(clock, self.refresh)

    def set_table(self, table: "Table", home: "Activity | None" = None) -> None:
        """End all that is on the stage, and put this in its place."""
        self.clear()
        self.table, self.has_table = table, True
        self.home = self.activity = home or table
        self.undo_barred.cancel()
        self.touch()

    def clear(self) -> None:
        if self.has_table:
            if self.is_covered():
                self.activity.leave()
            self.home.leave()

    def is_covered(self) -> bool:
        return self.activity is not self.home

    def open(self, activity: "Activity") -> None:
        """Put something in front of the game."""
        self.close()
        self.activity, self._has_peg_moved = activity, False
        self.refresh()

    def close(self) -> None:
        """Go back to the game."""
        activity, self.activity = self.activity, self.home
        if activity is not self.home:
            activity.leave()
            self.bar_undo()
            self.home.on_uncovered(activity.takes_pegs)
            self.refresh()

    def bar_undo(self) -> None:
        """The next press of Undo may still be meant for what has just closed."""
        self.undo_barred.set(_UNDO_BARRED_MS)

    # The lights

    def refresh(self) -> None:
        self._stale = True

    def touch(self) -> None:
        """Someone is at the board."""
        self._stale, self.refusal, self._lights.dimmed = True, None, False
        self._idle.set(_IDLE_MS)

    def show(self) -> bool:
        """Bring `lights.frame` up to date. Returns whether it has changed."""
        if self._stale:
            self._stale, self.paints = False, (self.paints + 1) & 0xFFFF
            self.paint(self._lights.fresh_canvas())
        return self._lights.render(self._clock.now)

    def paint(self, canvas: bytearray) -> None:
        self.activity.paint(canvas)
        if self._trouble_shown.is_set:
            for hole in parse_holes("b2 c3 d4 e5 f6 b6 c5 e3 f2"):
                canvas[hole] = styles.TROUBLE

    def screen(self) -> Screen:
        if self._trouble_shown.is_set:
            screen = Screen("Trouble", capital(self._trouble) + ".")
        elif self.refusal and self.undo_barred.is_set:
            screen = Screen("Wait a bit", f"{self.refusal}.")
        else:
            screen = self.activity.screen()
        if self._settings["display"] != "auto":
            screen.is_far = self._settings["display"] == "far"
        return screen

    def is_idle(self) -> bool:
        return self._lights.dimmed

    def signal_trouble(self, text: str) -> None:
        """Say what has gone wrong, if anything: by an event, the buzzer, the lights and words."""
        if text:
            self._trouble = printable(text)
            self._event("trouble " + self._trouble)
            self._sound.play(sound.TROUBLE)
            self._trouble_shown.set(_TROUBLE_MS)
            self.refresh()

    def _doze(self) -> None:
        self._lights.dimmed = True
        self.refresh()

    # The switches

    def on_edge(self, cell: int, filled: bool) -> None:
        self.touch()
        self._has_peg_moved = True
        self.activity.on_edge(cell, filled)

    def on_settled(self, hole: int, filled: bool) -> None:
        self.touch()
        is_watched = self._settings.watched() & BIT[hole]
        if self._has_peg_moved and is_watched and not self.activity.takes_pegs:
            self.close()
        listener = self.activity if self.activity.takes_pegs else self.home
        self.attempt(listener.on_settled, hole, filled)

    def on_flicker(self, hole: int) -> None:
        if self._settings.watched() & BIT[hole]:
            self._event(f"trouble {hole_name(hole)} keeps flickering; the menu can ignore it")

    def on_press(self, button: int) -> None:
        self.touch()
        if button == MENU and not self.activity.name:
            self._open_menu()
        elif button == UNDO and self.undo_barred.is_set and not self.is_covered():
            self.refusal = refusal(UNDO_BARRED, _UNDO_BARRED_MS // 1000)
            self._sound.play(sound.WRONG)
        else:
            self.attempt(self.activity.on_press, button)

    def on_hold(self, button: int) -> None:
        self.touch()
        self.attempt(self.activity.on_hold, button)

    def on_release(self, button: int) -> None:
        self.touch()
        self.activity.on_release(button)

    def attempt(self, action: "Callable[..., None]", *arguments: int) -> None:
        try:
            action(*arguments)
        except RulesError as error:  # A button or a peg has no other way to give an error.
            self.signal_trouble(str(error))
