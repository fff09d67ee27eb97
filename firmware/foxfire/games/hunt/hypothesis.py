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
    has_early_lift = False  # a peg has been off the board since before its last move
    is_landing_spent = False  # the last peg to land has already made one of its moves
    likelier_origin = -1  # of the peg that made its last move, if it is charged STALE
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
        # Holes whose peg is lost track of: it came from or went to a blinking hole, was set aside,
        # or was one of several strays and has moved on.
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
        unexplained = self.unexplained
        for hole in self.strays():
            if hole not in fresh:
                # Pegs that were off before it landed are out of play too.
                at = unexplained.index(hole)
                self.abandoned += unexplained[: at + 1]
                del unexplained[: at + 1]
        for origin, landing in self.lifts_due:
            if origin in self.unconfirmed and landing not in fresh:
                return False
        if not self.unconfirmed:
            self.lifts_due = ()
        return True

    def set_aside(self, lifted: int) -> None:
        """The hands have rested, and now lift this peg.

        If the lights are being ignored, the pegs that were off already are no longer in the air.
        """
        is_ignored = self.abandoned or self.orphans or self.pending_victims
        if is_ignored and not self.is_under_way() and lifted not in self.pending_victims:
            off, cells = self.unexplained, self.position.cells
            # A hunter may still be in the hand, with this as its victim.
            is_held = off and cells[off[-1]] == self.position.side == HUNTER != cells[lifted]
            self._lose_track_of(len(off) - bool(is_held))
            self.is_swept &= self.is_over

    def _lose_track_of(self, count: int) -> None:
        """Abandon the oldest of the unexplained holes, as orphans."""
        holes = self.unexplained[:count]
        self.abandoned += holes
        self._add_orphans(holes)
        del self.unexplained[:count]

    def _add_orphans(self, holes: "list[int]") -> None:
        self.orphans = without(self.orphans, holes) + holes  # Its successors share the old list.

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
        self.is_landing_spent &= not filled
        if filled and hole == self.likelier_origin:  # so that peg was only jogged
            self.likelier_origin = -1
            self.charge(costs.STALE, -1)
        has_lifted_orphan, self._has_lifted_orphan = self._has_lifted_orphan, False
        if self.abandoned:
            self._note_among_abandoned(hole, filled)
        if self.strike_off(hole):
            if not (unexplained or self.abandoned):
                self.is_swept = self.is_doubtful = self.has_early_lift = False
                self.orphans = []
        elif not self.settle(hole):
            unexplained.append(hole)
            if cells[hole]:
                self.charge(costs.CLEARED if self.is_over else costs.MISSING)
                self.is_swept |= len(unexplained) - len(self.strays()) >= SWEEP
            else:
                self.charge(costs.STRAY)
            if filled and has_lifted_orphan and not unexplained[1:]:  # That stray has moved on.
                self._lose_track_of(1)

    def _note_among_abandoned(self, hole: int, filled: bool) -> None:
        abandoned, unexplained = self.abandoned, self.unexplained
        if filled and hole in abandoned + unexplained[:-1]:
            # It may have been filled with a peg from anywhere, so none is known to be in the air.
            if hole in abandoned:
                self._add_orphans(abandoned[abandoned.index(hole) + 1 :][:1])
            self._lose_track_of(len(unexplained))
            self.orphans = without(self.orphans, (hole,))
        elif hole in abandoned:
            at, end = abandoned.index(hole), len(unexplained)
            while at and self._has_led_on(abandoned[at - 1]):  # that peg is in the air again
                at -= 1
                unexplained.insert(end, abandoned.pop(at))
            if abandoned[1:]:  # With others standing, this is more than a wrong hole put right.
                self._add_orphans([hole])
                self._has_lifted_orphan = True

    def misplaced(self) -> "list[int]":
        """The holes that differ for no reason."""
        return self.abandoned + self.unexplained

    def flashing(self) -> "list[int]":
        """The holes that the lights have been asking about, if they show this hypothesis."""
        return self.abandoned + self.pending_victims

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
