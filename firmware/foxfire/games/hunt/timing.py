"""What the timing of the pegs shows, whichever moves they have made."""

from ...board.clock import TICKS_MASK
from ...native import const
from ...rules.holes import ALL_HOLES, BIT, mask_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hypothesis import Hypothesis

_KNOCK_MS = const(100)  # no hand lifts two pegs so quickly
_LATEST_MS = const(1000)  # nor does a reed open so long after its peg has landed elsewhere
_PAUSE_MS = const(1500)  # after so long with every peg in place, no move is under way


class Timing:
    def __init__(self) -> None:
        self.landing = -1  # the hole that was filled last
        self.fresh: "dict[int, int]" = {}  # the holes filled in the last second, and when
        self.is_rest = False  # the hands were still before this change, so no lift is overdue
        self.is_pause = False  # they were still for longer than that
        self.is_knock = False  # the last pegs to come off came off all at once
        self.held: "list[int]" = []  # and these were in someone's hand by then
        self.chosen = -1  # the last peg to be lifted after a rest
        # Until the next landing, a mask of the holes that were empty by then. The peg that lands
        # is likely to be the chosen one, and not one of theirs.
        self.passed_over = 0
        self._recent = 0  # a mask of the chosen peg's hole, and of those emptied since
        self._has_landed = False
        self._lifted_at = self._changed_at = 0

    def advance(self, now: int) -> None:
        """A hole is about to change."""
        for landing in list(self.fresh):
            if (now - self.fresh[landing]) & TICKS_MASK > _LATEST_MS:
                del self.fresh[landing]
        still_ms, self._changed_at = (now - self._changed_at) & TICKS_MASK, now
        self.is_rest, self.is_pause = still_ms > _LATEST_MS, still_ms > _PAUSE_MS
        if self._has_landed:
            self.passed_over = 0

    def is_new_choice(self, lifted: int) -> bool:
        """Whether the hands rested, and now lift a peg other than the last one to land."""
        return self.is_rest and lifted != self.landing

    def note_landing(self, hole: int) -> None:
        self.landing, self.fresh[hole], self._has_landed = hole, self._changed_at, True

    def note_lift(self, hole: int, pegs: int, shown: "Hypothesis") -> None:
        """`pegs` and `shown` are as they were just before."""
        # That a peg was knocked off shows only when a second one follows at once.
        is_knock = (self._changed_at - self._lifted_at) & TICKS_MASK < _KNOCK_MS
        if not (is_knock and self.is_knock):
            self.held = shown.unexplained[:-1] if is_knock else []
        if is_knock:
            self.passed_over = 0
        elif self.is_new_choice(hole) and hole not in shown.flashing():
            # A huffed tiger is meant to lie off the board. And a player may hold a peg and think,
            # and then take its victim off, or the other player may lift theirs too soon.
            cells, spared = shown.position.cells, mask_of(shown.position.huffable)
            for other in shown.misplaced():
                if cells[other] != cells[hole]:
                    spared |= self._recent & BIT[other]
            self.chosen, self.passed_over, self._recent = hole, ALL_HOLES & ~(pegs | spared), 0
        self._recent |= BIT[hole]
        self.is_knock, self._has_landed, self._lifted_at = is_knock, False, self._changed_at
