"""Finds the successors of a hypothesis: the ways to account for a peg that has landed.

In a successor that peg has made a move, taken one back or corrected one. Each is charged for
whatever is odd about it.
"""

from ...rules.family import HUNTER, PREY
from ...rules.holes import BIT
from ...rules.move import HUFF, JUMP, PLACE, STEP, Move
from . import costs
from .hypothesis import MOST_MOVES, SWEEP, Hypothesis, without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ...rules import HuntGame, Position
    from .timing import Timing


class Expander:
    timing: "Timing"

    def __init__(self, game: "HuntGame") -> None:
        self.game = game
        self.ignored: "list[int]" = []
        self.board_side = 0  # whose pegs may move only as `answer` says
        self.answer: "Move | None" = None
        self.flashing: "list[int]" = []  # the holes that the lights have been asking about
        self._landing = -1  # the hole whose peg is being accounted for

    def is_recorded(self, hypothesis: Hypothesis) -> bool:
        return not hypothesis.made and hypothesis.kept == len(self.game.history)

    def last_move(self, hypothesis: Hypothesis) -> "Move | None":
        return hypothesis.made[-1] if hypothesis.made else self.recorded_move(hypothesis.kept)

    def recorded_move(self, number: int) -> "Move | None":
        later = len(self.game.history) - number
        for move in self.game.history.latest_first() if later >= 0 and number > 0 else ():
            if not later:
                return move
            later -= 1
        return None

    def successors(self, hypothesis: Hypothesis, hole: int) -> "list[Hypothesis]":
        """What the peg in this hole may have done. `is_new` means that none was expected there."""
        successors: "list[Hypothesis]" = []
        strays, self._landing, is_proven = hypothesis.strays(), hole, False
        is_new = hole in strays or hole in hypothesis.abandoned
        if len(strays) > 2:  # more than two turns could have left
            return successors
        may_move = not hypothesis.is_over and (is_new or not hypothesis.is_landing_spent)
        for turn, origin in self._turns(hypothesis, hole, is_new) if may_move else ():
            # A peg that landed earlier may be the reply. If it has stood waiting, it is.
            successor = turn
            for other in turn.misplaced() if not turn.unconfirmed else ():
                for reply, _ in (
                    () if turn.position.cells[other] else self._turns(turn, other, True)
                ):
                    if other in strays:
                        reply.charge(costs.SWAPPED, other == strays[0])
                        successors.append(self._priced(hypothesis, reply, origin))
                    elif other in self.flashing:
                        reply.charge(costs.WAITED)
                        if successor is turn or reply.cost < successor.cost:
                            successor = reply
            successors.append(self._priced(hypothesis, successor, origin))
            is_proven = is_proven or not successor.unconfirmed
            is_plain = (
                len(hypothesis.unexplained) < SWEEP
                and successor.cost <= hypothesis.cost - costs.STRAY
            )
            if is_plain and not (successor.in_motion() or self.ignored):
                hypothesis.charge(costs.HOPELESS)  # legal play that fits exactly leaves no doubt
                return successors
        move = self.last_move(hypothesis)
        if move and not hypothesis.is_muddled():
            # Without a lift to show for it, going back is worth a look only if nothing else fits.
            end, variant = move.path[-1], hypothesis.position.variant
            if is_new:
                # A captured goat that has yet to be put back has no move to be corrected.
                is_owed = end in hypothesis.pending_victims + hypothesis.unconfirmed
                may_go_back = end in hypothesis.unexplained or not (is_proven or is_owed)
            elif move.kind == JUMP:
                may_go_back = variant.chains and (hole == end or end in hypothesis.unexplained)
            else:
                may_go_back = bool(hypothesis.unexplained) and (move.kind == PLACE or variant.huffs)
            if may_go_back:
                self._go_back(hypothesis, move, hole, is_new, successors)
        return successors

    def _go_back(
        self,
        hypothesis: Hypothesis,
        last: Move,
        hole: int,
        is_new: bool,
        successors: "list[Hypothesis]",
    ) -> None:
        """Add the takeback and the corrections that end in this hole."""
        move: "Move | None" = last
        origin, earlier = last.path[-1], hypothesis
        while move:
            earlier = self._unmade(earlier, move, is_new)
            position = earlier.position
            if hole == move.path[0] and move.kind != PLACE and not hypothesis.is_over:
                earlier.charge(costs.TAKEBACK)
                successors.append(self._priced(hypothesis, earlier, origin))
            # Moving a tiger again cannot be told from huffing it.
            is_barred = position.side == HUNTER and position.variant.huffs
            if move.kind != HUFF and not is_barred and origin not in self.ignored:
                for successor, _ in self._turns(earlier, hole, is_new):
                    new = self.last_move(successor)
                    if new and successor.position != hypothesis.position:
                        is_jump = move.kind == JUMP
                        if not (is_jump and new.path.startswith(move.path)):
                            is_undone = is_jump and is_new
                            successor.charge(costs.UNCAPTURE if is_undone else costs.CORRECTION)
                        successors.append(self._priced(hypothesis, successor, origin))
            # A goat is taken back by lifting it, which only the next peg to land can show.
            is_lifted = move.kind == PLACE and (origin == hole or origin in hypothesis.unexplained)
            move = self.last_move(earlier) if is_lifted and not hypothesis.is_over else None

    def _turns(
        self, hypothesis: Hypothesis, hole: int, is_new: bool
    ) -> "list[tuple[Hypothesis, int]]":
        """Each turn that ends in this hole, unpriced, with the hole that its peg came from."""
        turns = []
        off, abandoned = hypothesis.in_motion(), hypothesis.abandoned
        is_abandoned = hole in abandoned
        if is_abandoned:
            off = [hypothesis.origin_of(hole)]
        for start in [hypothesis] + ([] if hypothesis.is_muddled() else self.huffs(hypothesis)):
            if len(start.made) < MOST_MOVES and not self._refills_huffed(start, hole):
                for move in moves_to(start.position, hole, off):
                    # An abandoned peg came from its own origin, and no other peg did.
                    origin = move.path[0]
                    is_possible = origin in off if is_abandoned else origin not in abandoned
                    # A goat that was off when a doubtful one landed may be that one.
                    if hypothesis.is_doubtful and start.position.cells[origin] == PREY:
                        is_possible = is_possible and origin not in off[:1]
                    # A tiger that was off while the goats moved is huffed, so it cannot move.
                    is_huffed = self.recorded_move(start.kept + 1) == Move(HUFF, move.path[:1])
                    is_possible = is_possible and not (is_huffed and hypothesis.has_early_lift)
                    if is_possible and self._allows(start, move):
                        turns.append((self._made(start, move, is_new), origin))
        return turns

    def huffs(self, hypothesis: Hypothesis) -> "list[Hypothesis]":
        huffs = []
        for hole in hypothesis.position.huffable:
            move = Move(HUFF, bytes((hole,)))
            if (hole in hypothesis.unexplained or hole in self.ignored) and self._allows(
                hypothesis, move
            ):
                successor = self._made(hypothesis, move, True)
                successor.charge(costs.HUFF)
                successor.charge(costs.STRAY, hole in self.ignored)
                huffs.append(successor)
        return huffs

    def _refills_huffed(self, hypothesis: Hypothesis, hole: int) -> bool:
        """Whether a peg here is a tiger put back, whose huff the button has not confirmed."""
        if not hypothesis.position.variant.huffs or self.is_recorded(hypothesis):
            return False
        huff = self.last_move(hypothesis)
        if not huff or huff.kind != HUFF:
            return False
        step = self.last_move(self._unmade(hypothesis, huff, True))
        return hole in holes_of_huffed(huff.path[0], step)

    def _allows(self, hypothesis: Hypothesis, move: Move) -> bool:
        is_persons = hypothesis.position.side != self.board_side
        return is_persons or (self.is_recorded(hypothesis) and move == self.answer)

    def _made(self, hypothesis: Hypothesis, move: Move, is_new: bool) -> Hypothesis:
        successor = self._changed(hypothesis, hypothesis.position.after(move), move, is_new)
        if (
            not successor.made
            and successor.kept >= 0
            and move == self.recorded_move(successor.kept + 1)
        ):
            successor.kept += 1
        else:
            successor.made = successor.made + [move]
        successor.is_landing_spent = True
        if hypothesis.position.side == self.board_side:
            successor.charge(costs.ANSWER)
        return successor

    def _unmade(self, hypothesis: Hypothesis, move: Move, is_new: bool) -> Hypothesis:
        position = hypothesis.position.before(move)
        successor = self._changed(hypothesis, position, move, is_new)
        successor.kept, successor.made = successor.kept - (not successor.made), successor.made[:-1]
        if position.variant.huffs and position.side == PREY:
            step = self.last_move(successor)
            if step and step.kind == STEP:  # only making it again shows whether a huff was open
                successor.position = position.before(step).after(step)
        return successor

    def _changed(
        self, hypothesis: Hypothesis, position: "Position", move: Move, is_new: bool
    ) -> Hypothesis:
        """A copy in another position, which differs by the holes of this move."""
        successor = Hypothesis(position, hypothesis.kept, hypothesis.made, hypothesis.cost)
        successor.unexplained += hypothesis.unexplained
        successor.abandoned += hypothesis.abandoned
        successor.pending_victims += hypothesis.pending_victims
        successor.unconfirmed += hypothesis.unconfirmed
        successor.lifts_due = hypothesis.lifts_due
        cells = hypothesis.position.cells
        ends = (move.path[0], move.path[-1])[: len(move.path)]
        for hole in ends + tuple(move.victims):
            if hole in self.ignored or bool(cells[hole]) == bool(position.cells[hole]):
                continue
            if successor.strike_off(hole):
                successor.charge(costs.MISSING if cells[hole] else costs.STRAY, -1)
            elif not successor.settle(hole):
                successor.charge(costs.OWED)
                # A chain that comes home shows only by its victims, so it needs them all.
                is_victim = is_new and hole not in ends
                (successor.pending_victims if is_victim else successor.unconfirmed).append(hole)
                if hole in ends and cells[hole]:
                    landing = sum(ends) - hole if ends[1:] else self._landing  # the other end
                    successor.lifts_due += ((hole, landing),)
        if successor.abandoned:
            successor.orphans = hypothesis.orphans
        return successor

    def _priced(self, hypothesis: Hypothesis, successor: Hypothesis, origin: int) -> Hypothesis:
        """Charge for what is odd about a turn whose peg came from `origin`."""
        unexplained, cells = hypothesis.unexplained, hypothesis.position.cells
        position, charge = successor.position, successor.charge
        is_placed = (
            position.in_hand < hypothesis.position.in_hand
            and len(successor.unexplained) == len(unexplained) - 1
        )
        if cells[origin] and self.timing.passed_over & BIT[origin]:
            charge(costs.STALE)
            successor.likelier_origin = self.timing.chosen
        # The turn began with its huff, its lift or its landing, whichever was seen first.
        huffed = without(hypothesis.position.huffable, successor.unexplained)
        first, before = origin, []
        for hole in unexplained:
            if hole == origin or hole in huffed or not cells[hole]:
                first = hole
                break
            before.append(hole)
        early = jogged = False
        for hole in successor.unexplained:
            if position.cells[hole]:
                early = early or hole in before
                jogged = jogged or position.cells[hole] != position.side
            else:
                charge(costs.CLUTTER)
        for hole in successor.abandoned:
            charge(costs.CLUTTER, not position.cells[hole] and hole not in self.flashing)
        if successor.unexplained:
            successor.has_early_lift = early
            charge(costs.OVERLAPPED)
            charge(costs.MUDDLED, bool(successor.abandoned))
            charge(costs.EARLY, early)
            charge(costs.JOGGED, jogged)
        if origin in self.ignored:
            charge(costs.IGNORED)
        for stray in hypothesis.strays()[:1]:
            _charge_late_lifts(hypothesis, successor, origin, stray)
        for hole in hypothesis.pending_victims if position.side != hypothesis.position.side else ():
            charge(costs.OVERDUE, hole in successor.pending_victims)
        is_by_person = hypothesis.position.side != self.board_side
        # A doubt lasts only while the peg that raised it is off.
        is_doubtful = hypothesis.is_doubtful and unexplained[:1] == successor.unexplained[:1]
        is_doubtful = is_doubtful or (is_placed and is_by_person)
        successor.is_doubtful = is_doubtful and bool(successor.unexplained)
        successor.is_swept = hypothesis.is_swept and len(successor.misplaced()) > 1
        # A chain's victims look like a sweep themselves.
        is_chain = len(unexplained) - len(successor.unexplained) >= SWEEP and not (
            successor.is_swept or self.timing.is_knock
        )
        goes_back = successor.kept + len(successor.made) <= hypothesis.kept + len(hypothesis.made)
        is_knocked = hypothesis.is_swept or (
            goes_back and self.timing.is_knock and bool(successor.unexplained)
        )
        if is_knocked and first not in self.timing.held and not is_placed and not is_chain:
            successor.charge_up_to(costs.FALLEN, hypothesis.cost + costs.FALLEN)
            successor.is_doubtful = True
        return successor


def _charge_late_lifts(
    hypothesis: Hypothesis, successor: Hypothesis, origin: int, landing: int
) -> None:
    """For each lift that a turn needs, and that had not been seen when its peg landed."""
    unexplained, position = hypothesis.unexplained, hypothesis.position
    at, cells = unexplained.index(landing), position.cells
    late = len(without(successor.unconfirmed, hypothesis.unconfirmed))
    for hole in unexplained[at + 1 :]:
        late += (cells[hole] == HUNTER or hole == origin) and hole not in successor.unexplained
    if not late:
        return
    successor.charge(costs.LATE, late)
    # The peg that was lifted just before is more likely to be the one that landed. Where the lights
    # are ignored, it may be the other side's. A tiger that seems to be huffed may have jumped.
    lifted, jumps = unexplained[at - 1], position.variant.jumps
    is_crossed = at and (
        lifted in successor.unexplained
        or (hypothesis.abandoned and cells[lifted] != position.side)
        or (lifted in position.huffable and bytes((landing,)) in jumps[lifted])
    )
    successor.charge(costs.CROSSED, bool(is_crossed or hypothesis.orphans))


def holes_of_huffed(tiger: int, last_move: "Move | None") -> "list[int]":
    """The holes in which a peg would be taken for this tiger put back, and so cancel its huff."""
    return list(last_move.path) if last_move and last_move.path[-1] == tiger else [tiger]


def moves_to(position: "Position", hole: int, off: "Container[int]") -> "list[Move]":
    """The moves that end in a hole: of the pegs that are off if there are any, or else of any."""
    variant, side = position.variant, position.side
    if side == PREY and position.in_hand:
        move = Move(PLACE, bytes((hole,)))
        return [move] if position.allows(move) else []
    moves: "list[Move]" = []
    cells, may_chain = position.cells, variant.chains and side == HUNTER
    if cells[hole] and not may_chain:
        return moves
    near = variant.steps[HUNTER][hole] + variant.jumps[hole] * (side == HUNTER)
    for is_off in True, False:
        for origin in position.holes_of(HUNTER) if may_chain else near:
            for move in position.moves_from(origin) if (origin in off) == is_off else ():
                if move.path[-1] == hole:
                    moves.append(move)
        if moves:
            break
    return moves
