"""A hypothesis is a game that may have been played, and the holes that it does not account for."""

from ...native import const
from ...rules.family import HUNTER
from ...rules.holes import mask_of
from . import costs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable

    from ...rules import Move, Position

SWEEP = const(3)  # so many pegs out of place are no move in the making
MOST_MOVES = const(8)  # by which a hypothesis may differ from the record
NEXT_GAME = const(-1)


def without(holes: "Iterable[int]", others: "Container[int]") -> "list[int]":
    kept = []  # On a Pico, a loop is quicker and smaller than a comprehension.
    for hole in holes:
        if hole not in others:
            kept.append(hole)
    return kept


class Hypothesis:
    is_over = False  # known only once it has been the record
    is_swept = False
    is_doubtful = False  # its last peg may be one that was off, and was put back wrongly
    _has_lifted_orphan = False  # with the last change
    # Each origin that has yet to be seen to open, with the hole in which its peg has landed.
    lifts_due: "tuple[tuple[int, int], ...]" = ()

    def __init__(self, position: "Position", kept: int, made: "list[Move]", cost: int) -> None:
        self.position = position
        self.kept = kept  # how many of the record's moves it begins with, or NEXT_GAME
        self.made = made  # and the moves that follow those
        self.cost = cost
        # Each hole in which the pegs differ from the position is in one of these, oldest first.
        self.unexplained: "list[int]" = []  # may yet turn out to be part of a move
        self.abandoned: "list[int]" = []  # strays left standing, each after the hole it came from
        self.pending_victims: "list[int]" = []  # still to be taken off, or put back
        self.unconfirmed: "list[int]" = []  # until these change, nothing shows that it moved at all
        # Holes whose peg is lost track of: it came from or went to a blinking hole, was captured
        # by a stray, or was one of several strays and has moved on.
        self.orphans: "list[int]" = []

    # Every cost is charged through these two, so that a ledger on the PC can name it.

    def charge(self, cost: int, times: int = 1) -> None:
        self.cost += cost * times

    def charge_up_to(self, cost: int, total: int) -> None:
        self.cost = max(self.cost, total)

    def age(self, fresh: "Container[int]") -> bool:
        """Time has passed, and only the pegs in `fresh` can still be waiting for a late lift.

        Returns False if the hypothesis needs a lift that can no longer come.
        """
        unexplained, cells = self.unexplained, self.position.cells
        for hole in self.strays():
            if hole not in fresh:
                # Pegs that were off before it landed are out of play too, unless they were swept.
                at = unexplained.index(hole)
                start = at - bool(at and cells[unexplained[at - 1]]) if self.is_swept else 0
                self.abandoned += unexplained[start : at + 1]
                del unexplained[start : at + 1]
        # The victim of an abandoned jump is not in the air either, even if the jumper moves on.
        abandoned = self.abandoned
        for origin, end in zip(abandoned[:], abandoned[1:]) if abandoned else ():
            victim = (origin + end) >> 1
            is_jump = bytes((end,)) in self.position.variant.jumps[origin] and not cells[end]
            if is_jump and cells[origin] == HUNTER != cells[victim] and victim in unexplained:
                unexplained.remove(victim)
                abandoned.insert(abandoned.index(origin), victim)
                self.orphans = self.orphans + [victim]
                self.is_swept = self.is_swept and bool(unexplained)
        for origin, landing in self.lifts_due:
            if origin in self.unconfirmed and landing not in fresh:
                return False
        if not self.unconfirmed:
            self.lifts_due = ()
        return True

    def origin_of(self, stray: int) -> int:
        """Where an abandoned peg came from: its own hole if from the hand, or -1 for an orphan."""
        at = self.abandoned.index(stray)
        before = self.abandoned[at - 1]
        if stray in self.orphans:
            return -1
        return before if at and self._has_led_on(before) else stray

    def _has_led_on(self, hole: int) -> bool:
        """Whether this abandoned hole's peg may be the stray that follows it."""
        return bool(self.position.cells[hole]) and hole not in self.orphans

    def strike_off(self, hole: int) -> bool:
        """Forget a hole that is unexplained or abandoned, if this is one."""
        for holes in self.unexplained, self.abandoned:
            if hole in holes:
                holes.remove(hole)
                return True
        return False

    def settle(self, hole: int) -> bool:
        """Forget a hole that a move was waiting for, if this is one."""
        for holes in self.pending_victims, self.unconfirmed:
            if hole in holes:
                holes.remove(hole)
                self.charge(costs.OWED, -1)
                return True
        return False

    def note(self, hole: int, filled: bool) -> None:
        """This hole has changed."""
        unexplained, cells = self.unexplained, self.position.cells
        if filled and not self.is_swept:
            for other in self.abandoned + unexplained + self.unconfirmed:
                is_unconfirmed = other in self.unconfirmed
                if other != hole and (hole in unexplained or not cells[other] or is_unconfirmed):
                    self.charge(costs.LINGERING, 1 + is_unconfirmed)
        abandoned = self.abandoned
        has_lifted_orphan, self._has_lifted_orphan = self._has_lifted_orphan, False
        if filled and abandoned and hole in abandoned + unexplained[:-1]:
            # It may have been filled with a peg from anywhere, so none is known to be in the air.
            after = abandoned[abandoned.index(hole) + 1 :][:1] if hole in abandoned else []
            while unexplained and not self.is_swept:
                after.append(unexplained[0])
                abandoned.append(unexplained.pop(0))
            self.orphans = without(after + self.orphans, (hole,))
        elif hole in abandoned:
            at, end = abandoned.index(hole), len(unexplained)
            while at and self._has_led_on(abandoned[at - 1]):  # that peg is in the air again
                at -= 1
                unexplained.insert(end, abandoned.pop(at))
            if abandoned[1:]:  # With others standing, this is more than a wrong hole put right.
                self.orphans, self._has_lifted_orphan = self.orphans + [hole], True
        if self.strike_off(hole):
            if not (unexplained or self.abandoned):
                self.is_swept, self.is_doubtful, self.orphans = False, False, []
        elif not self.settle(hole):
            if filled and has_lifted_orphan and not unexplained:  # That stray may have moved on.
                self.orphans, unexplained = self.orphans + [hole], abandoned
            unexplained.append(hole)
            if cells[hole]:
                self.charge(costs.CLEARED if self.is_over else costs.MISSING)
                self.is_swept = self.is_swept or len(unexplained) >= SWEEP
            else:
                self.charge(costs.STRAY)

    def misplaced(self) -> "list[int]":
        """The holes that differ for no reason."""
        return self.abandoned + self.unexplained

    def in_motion(self) -> "list[int]":
        """The holes that differ, and that may be part of what the hands are doing now."""
        return self.unexplained + self.pending_victims + self.unconfirmed

    def is_muddled(self) -> bool:
        """Whether play has gone on from a move that was not allowed.

        A peg that is lifted then may be moving out of turn, or be the victim of one that is. So it
        is no sign of a huff, a takeback or a correction.
        """
        is_missing = self.abandoned and mask_of(self.abandoned) & self.position.filled
        return bool(is_missing or self.orphans)

    def strays(self) -> "list[int]":
        strays = []
        for hole in self.unexplained:
            if not self.position.cells[hole]:
                strays.append(hole)
        return strays

    def is_under_way(self) -> bool:
        """Whether its last capture, or the takeback of one, waits for a victim."""
        for hole in self.pending_victims:
            if self.position.cells[hole] or (self.made and hole in list(self.made[-1].victims)):
                return True
        return False
