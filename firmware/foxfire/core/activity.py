"""Whatever has the pegs, the buttons and the lights: a game, the menu, the self-test."""

from ..board.clock import Alarm
from ..board.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .context import Context


class Activity:
    """The lights are painted again after each of these calls. None may take long."""

    name = ""  # as the `state` events give it. Menu opens the menu only from one with no name.
    # If this is False, a peg that moves closes the activity and goes to the game behind it.
    takes_pegs = True

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.alarms: "list[Alarm]" = []

    def alarm(self, action: "Callable[[], None]") -> Alarm:
        """An alarm that repaints, and ends with this activity. Make it once and set it often."""

        def ring() -> None:
            self.context.refresh()
            action()

        self.alarms.append(Alarm(self.context.clock, ring))
        return self.alarms[-1]

    def cancel_alarms(self) -> None:
        for alarm in self.alarms:
            alarm.cancel()

    def leave(self) -> None:
        self.cancel_alarms()

    def resume(self) -> None:
        """The game or the pegs may have changed without this activity being told."""

    def on_uncovered(self, has_missed_pegs: bool) -> None:
        """What stood in front of this has closed."""
        if has_missed_pegs:
            self.resume()

    def setting_changed(self, name: str) -> None:
        pass

    def on_edge(self, cell: int, filled: bool) -> None:
        """A switch has just changed, perhaps only in passing. `switches.filled` has them all."""

    def on_settled(self, hole: int, filled: bool) -> None:
        """A hole has stayed changed for 150 ms. `switches.settled` has them all."""

    def on_press(self, button: int) -> None:
        """A short press has ended."""

    def on_hold(self, button: int) -> None:
        """A press has become a long one."""

    def on_release(self, button: int) -> None:
        """A long press has ended."""

    def is_placing(self) -> bool:
        """Whether the next move is a peg from the hand, so that nobody is about to lift one."""
        return False

    def paint(self, canvas: bytearray) -> None:
        """Put a style in each hole of a dark canvas. A replay never paints, so change nothing."""

    def screen(self) -> Screen:
        """What the lights mean just now, for the display, the page and the console."""
        return Screen("")

    def labels(self) -> "dict[int, str]":
        """Names for the page to print beside holes."""
        return {}
