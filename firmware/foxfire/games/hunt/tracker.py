"""Follows the pegs of a hunt game, and makes and unmakes the moves that they show.

This is a beam search. It keeps the few cheapest hypotheses of what has been played. Each peg that
moves makes them dearer or settles one of their holes, and a peg that lands gives them successors.
The lights show the cheapest hypothesis that has its proof, and the record follows that one. A peg
that does what the lights ask never changes which it is.

Time is evidence. A reed may open up to a second after its peg has landed elsewhere, but no later.
A stray that has stood for longer is abandoned: play goes on around it, and it can become only the
move that it was from the start. When the hands rest and then lift a peg, that is the peg in the
air, and not one that was off already. The tracker is told the time, and needs no board or clock.

Here a goat is put on c3 out of turn. Seconds later a tiger moves, and the goat is then in turn:

>>> from foxfire_tools.hands.ledger import keeping_ledger, list_costs
>>> from foxfire.rules import hunt_game, parse_hole
>>> tracker = Tracker(hunt_game("goats-and-tigers"))
>>> tracker.restart(tracker.opening.filled, ALL_HOLES)
>>> def settle(name, filled, now):
...     with keeping_ledger():
...         tracker.on_settled(parse_hole(name), filled, now)
...     print(list_costs(tracker))
>>> settle("c3", True, 2000)  # a stray, or the tiger from b2 with its lift not yet seen
  20 the record: stray 20
  26 b2-c3: owed 6, late 20
>>> settle("b6", False, 4500)  # too late for b2-c3, which is forgotten
  30 the record: stray 20, missing 10
>>> settle("c6", True, 5000)
  23 the record: lingering 4, waited 19
>>> tracker.game.moves
[Move.parse('b6-c6'), Move.parse('c3')]
"""

from ...native import const
from ...rules import HUNTER, PREY, Position
from ...rules.holes import ALL_HOLES, BIT, hole_name, holes_in, mask_of, parse_holes
from ...rules.move import HUFF, Move
from . import costs
from .expander import Expander
from .hypothesis import MOST_MOVES, NEXT_GAME, SWEEP, Hypothesis, without
from .timing import Timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from ...rules import HuntGame

    # What the pegs have done to the game: the moves undone, latest first; the moves made; and
    # whether the last of those was a person's own, and not made for the board.
    Change = tuple[list[Move], list[Move], bool]

_MOST_HYPOTHESES = const(6)


class TrackerView:
    """What the tracker believes. It is never changed: the tracker makes a new one each time."""

    def __init__(self, tracker: "Tracker") -> None:
        shown, variant = tracker._shown, tracker.game.variant
        self.position: Final = shown.position  # which the lights show
        self.made: Final = tuple(shown.made)  # the moves to it that are not yet on record
        # The move that led to it, where that may bear on the next.
        may_bear = variant.chains or variant.huffs
        self.last_move: Final = tracker._expander.last_move(shown) if may_bear else None
        self.outcome: Final = tracker._outcome  # of the record
        # Nothing is inferred until the pegs have matched once.
        self.is_following: Final = tracker._is_following
        self.is_over: Final = shown.is_over
        self.is_swept: Final = shown.is_swept
        self.is_next_game: Final = shown.kept == NEXT_GAME  # the opening has been set up again
        self.is_under_way: Final = shown.is_under_way()  # a victim has yet to go, or to come back
        self.misplaced: Final = tuple(shown.misplaced())  # holes that are wrong, oldest first
        self.pending_victims: Final = tuple(shown.pending_victims)
        # Holes that are not to be asked for yet, since filling them would make a move.
        self.withheld: Final = tuple(tracker._withheld)
        # Moves that the pegs may have made but cannot prove.
        self.unseen: Final = tuple([hypothesis.made[0] for hypothesis in tracker._unseen])


class Tracker:
    view: TrackerView

    def __init__(self, game: "HuntGame") -> None:
        self.game = game
        self.opening = Position.opening(game.variant)
        self._expander = Expander(game)
        self.restart(0, ALL_HOLES)

    def restart(self, pegs: int, watched: int, is_following: bool = False) -> None:
        """Start afresh, since the game or the pegs may have changed without the tracker."""
        game = self.game
        self._pegs, self.watched = pegs, watched
        self._expander.ignored, self._expander.answer = holes_in(ALL_HOLES & ~watched), None
        self._outcome = game.outcome
        hypothesis = Hypothesis(game.position, len(game.history), [], 0)
        self._recorded = self._shown = hypothesis
        self.hypotheses = [hypothesis]  # cheapest first; only the ledger on the PC may look
        hypothesis.unexplained = holes_in((pegs ^ game.position.filled) & watched)
        hypothesis.is_over = bool(self._outcome)
        hypothesis.is_swept = not pegs & watched or (
            hypothesis.is_over and len(hypothesis.unexplained) > SWEEP
        )
        self._is_following = is_following or not hypothesis.unexplained
        self._obeyed = False  # the last peg did what the lights asked
        self._withheld: "list[int]" = []
        self._timing = self._expander.timing = Timing()
        self._look_for_opening()
        self._look_for_unseen()

    def expect(self, board_side: int, answer: "Move | None") -> None:
        """The board plays this side, whose pegs may make no move but its answer."""
        expander = self._expander
        if board_side != expander.board_side or answer is not expander.answer:
            expander.board_side, expander.answer = board_side, answer
            self._look_for_unseen()

    def goal(self) -> Position:
        """What the lights lead to. Once a finished game is being cleared, that is the next."""
        shown = self._shown
        return self.opening if shown.is_over and shown.is_swept else shown.position

    def shows_opening(self) -> bool:
        return not (self._pegs ^ self.opening.filled) & self.watched

    def is_at_rest(self) -> bool:
        differing = self._recorded.in_motion() + self._recorded.abandoned
        return len(self.hypotheses) == 1 and not (self._is_following and differing)

    def snapshot(self) -> "dict[str, str]":
        """The move under way, for a log that begins in the middle of it."""
        misplaced = ",".join(map(hole_name, self._recorded.misplaced()))
        victims = ",".join(map(hole_name, self._recorded.pending_victims))
        return {"odd": misplaced, "owed": victims} if self._is_following else {}

    def restore(self, snapshot: "dict[str, str]") -> None:
        if "odd" in snapshot:
            misplaced = list(parse_holes(snapshot["odd"].replace(",", " ")))
            recorded, self._is_following = self._recorded, True
            differing, recorded.unexplained = recorded.unexplained, []
            recorded.pending_victims = without(differing, misplaced)
            for hole in misplaced:
                if hole in differing:
                    self._read(hole, bool(self._pegs & BIT[hole]))
            self._look_for_unseen()

    def on_settled(self, hole: int, filled: bool, now: int) -> "Change | None":
        """A hole that is not ignored has stayed changed."""
        shown = self._shown
        self._age(now, hole, filled)
        self._expander.flashing = shown.flashing()
        self._obeyed = hole not in self._withheld and filled == bool(self.goal().cells[hole])
        if filled:
            self._timing.note_landing(hole)
        else:
            self._timing.note_lift(hole, self._pegs, shown)
        self._pegs ^= BIT[hole]
        self._read(hole, filled)
        for hypothesis in self.hypotheses if self._obeyed else ():
            if hypothesis is not shown:
                lead = costs.OBEYED if hole in hypothesis.unexplained else 1
                hypothesis.charge_up_to(costs.OBEYED, shown.cost + lead)
        self.hypotheses.sort(key=lambda hypothesis: hypothesis.cost)
        if not self._obeyed:
            self._shown = self._cheapest_proven(filled)
        # The record follows the lights, unless they show a move under way or another game.
        shown, change = self._shown, None
        if self._expander.is_recorded(shown):
            self._adopt(shown)
        elif shown.kept != NEXT_GAME and (shown.unexplained or not shown.is_under_way()):
            change = self._record(shown)
        self._prune()
        # What the lights have once asked for, they go on asking for.
        lacking = self._lacking()
        self._withheld = without(lacking, without(lacking, self._withheld) if self._obeyed else ())
        self._look_for_opening()
        self._look_for_unseen()
        return change

    def _age(self, now: int, hole: int, filled: bool) -> None:
        """This hole is about to change. Forget what the time that has passed rules out."""
        timing, shown, recorded = self._timing, self._shown, self._recorded
        timing.advance(now)
        is_settled = timing.is_rest and not shown.in_motion()
        for hypothesis in self.hypotheses[:]:
            if not hypothesis.age(timing.fresh) and hypothesis is not recorded:
                self.hypotheses.remove(hypothesis)
        for rival in self.hypotheses[:]:
            if rival is shown or rival is recorded:
                continue
            if (is_settled and self._is_overdue(rival, filled)) or self._is_disowned(rival, hole):
                self.hypotheses.remove(rival)
        is_choice = not filled and timing.is_new_choice(hole) and hole not in shown.pending_victims
        if is_choice and self._is_following:
            for hypothesis in self.hypotheses:
                hypothesis.set_aside(hole)

    def _is_overdue(self, rival: Hypothesis, filled: bool) -> bool:
        """Whether it waits in vain, now that the hands have rested with no move under way."""
        is_pause = self._timing.is_pause
        # A tiger that was only being held, and not huffed, would soon be put back.
        may_undo_huff = self.game.variant.huffs and rival.kept < len(self.game.history) - 1
        if may_undo_huff and rival.unexplained and (is_pause or not filled):
            return True
        return is_pause and bool(rival.unconfirmed or rival.pending_victims)

    def _is_disowned(self, rival: Hypothesis, hole: int) -> bool:
        """Whether a change in this hole shows that the players see things another way."""
        shown, timing = self._shown, self._timing
        wrong = shown.misplaced() + shown.pending_victims
        # It has had a hole wrong for some time, which is right by the lights and by the record.
        is_alone = without(rival.abandoned, wrong + self._recorded.misplaced())
        if is_alone and hole not in rival.abandoned and not rival.is_over:
            return True
        # Once they play on around what is flashing, only an account that is nearly as good counts.
        if timing.is_rest and shown.flashing() and hole not in wrong + rival.in_motion():
            return rival.cost > shown.cost + costs.CLOSE
        # A tiger that has been put back, and is lifted again, is about to move and not huffed.
        return hole == timing.landing and rival.made[:1] == [Move(HUFF, bytes((hole,)))]

    def _read(self, hole: int, filled: bool) -> None:
        """Tell each hypothesis of the change, and add the successors that it gives them."""
        hypotheses, recorded = self.hypotheses, self._recorded
        was_swept, was_victim = recorded.is_swept, hole in self._shown.pending_victims
        for hypothesis in hypotheses:
            hypothesis.note(hole, filled)
        for hypothesis in () if was_victim and not filled else hypotheses[:]:
            if hypothesis.kept != NEXT_GAME and (self.game.resigned or not self._is_following):
                continue
            landing = hole if filled else self._ends_at(hypothesis, hole)
            for successor in self._expander.successors(hypothesis, landing) if landing >= 0 else ():
                if hole == landing or hole not in successor.unexplained:
                    hypotheses.append(successor)
        if not self._is_following:
            self._is_following = not recorded.misplaced()
            if not recorded.is_over:  # pegs that differ after an undo were not swept off
                recorded.is_swept &= was_swept or not self._pegs & self.watched

    def _ends_at(self, hypothesis: Hypothesis, lifted: int) -> int:
        """If this lift may belong to a peg that has already landed, that peg's hole. Else -1."""
        cells, variant, landing = hypothesis.position.cells, self.game.variant, self._timing.landing
        if lifted not in hypothesis.unexplained:
            return -1
        for stray in hypothesis.strays():
            return stray
        if landing < 0:
            return -1
        # A chain or a huff may change what the last peg to land did.
        if cells[lifted] != HUNTER:
            is_hunter = cells[landing] == HUNTER or landing in hypothesis.abandoned
            return landing if variant.chains and is_hunter else -1
        is_goat = cells[landing] == PREY and landing in self._timing.fresh
        return landing if variant.huffs and is_goat else -1

    def _cheapest_proven(self, filled: bool) -> Hypothesis:
        # A peg that is lifted may be one more victim of a chain that has all the others.
        may_be_victim = False
        for hypothesis in self.hypotheses if self.game.variant.chains and not filled else ():
            if hypothesis is self._recorded:
                break
            if hypothesis.made and not hypothesis.unexplained:
                may_be_victim = True
        for hypothesis in self.hypotheses:
            if self._expander.is_recorded(hypothesis):
                return hypothesis
            if hypothesis.unconfirmed or self._is_no_better(hypothesis, filled):
                continue
            is_in_doubt = hypothesis.is_doubtful and hypothesis.abandoned
            if not (hypothesis.unexplained or is_in_doubt) or hypothesis.is_over:
                return hypothesis
            if may_be_victim:
                continue
            # A move is not believed for a lift alone, unless that is the next player's.
            position, off = hypothesis.position, hypothesis.unexplained
            has_reply = len(off) == 1 and position.cells[off[0]] == position.side
            if hypothesis.is_under_way():
                is_capture = (
                    hypothesis.made and not mask_of(hypothesis.pending_victims) & position.filled
                )
                if has_reply and is_capture and not position.is_decided():
                    return hypothesis
            elif (filled or has_reply) and not hypothesis.is_doubtful:
                return hypothesis
        return self._recorded

    def _is_no_better(self, rival: Hypothesis, filled: bool) -> bool:
        """Whether it leaves too much wrong to be believed, however cheap it is."""
        if self._timing.is_knock and not filled and rival is not self._shown:
            return bool(rival.in_motion() or rival.abandoned)  # Falling pegs prove nothing.
        undoes = 0 <= rival.kept < len(self.game.history) and not rival.is_over
        is_as_wrong = len(rival.misplaced()) >= max(1, len(self._recorded.misplaced()))
        return undoes and (is_as_wrong or rival.is_muddled())

    def _record(self, shown: Hypothesis) -> "Change":
        game, kept = self.game, shown.kept
        undone, made, by_person = [], [], False
        while len(game.history) > kept:
            undone.append(game.pop())
        self._outcome = None if shown.made else game.outcome
        for move in shown.made:
            if not self._outcome:  # two moves may be read at once, and the first be a draw
                by_person = game.position.side != self._expander.board_side
                made.append(game.push(move))
                self._outcome = game.outcome
        for hypothesis in self.hypotheses:
            if hypothesis.kept > kept:
                hypothesis.made = undone[::-1][: hypothesis.kept - kept] + hypothesis.made
                hypothesis.kept = kept
            for at, move in enumerate(made):
                if hypothesis.kept == kept + at and hypothesis.made[:1] == [move]:
                    hypothesis.kept, hypothesis.made = hypothesis.kept + 1, hypothesis.made[1:]
        self._expander.answer = None
        self._adopt(shown)
        if shown.made:
            self.restart(self._pegs, self.watched)
        return undone, made, by_person

    def _adopt(self, shown: Hypothesis) -> None:
        self._recorded = shown
        shown.position, shown.is_over = self.game.position, bool(self._outcome)

    def _prune(self) -> None:
        """Forget the hopeless hypotheses, and the dearer of two that have come to one position."""
        hypotheses, self.hypotheses = self.hypotheses, []
        positions: "list[Position]" = []
        for hypothesis in hypotheses:
            # One that lacks the victims of a long chain may soon catch up.
            cost = hypothesis.cost - costs.OWED * len(hypothesis.unconfirmed[1:])
            if hypothesis in (self._shown, self._recorded) or (
                cost <= hypotheses[0].cost + costs.HOPELESS
                and hypothesis.kept >= len(self.game.history) - MOST_MOVES
                and len(positions) < _MOST_HYPOTHESES
                and hypothesis.position not in positions
            ):
                self.hypotheses.append(hypothesis)
                positions.append(hypothesis.position)

    def _lacking(self) -> "list[int]":
        """The empty holes that, if they were filled, would complete another hypothesis's move."""
        shown = self._shown
        misplaced = shown.misplaced()
        for hypothesis in () if shown.is_over or len(misplaced) < 2 else self.hypotheses:
            holes = hypothesis.unexplained
            is_close = len(holes) == 1 or (
                hypothesis.is_doubtful and hypothesis is self.hypotheses[0]
            )
            is_nearer = holes and len(hypothesis.misplaced()) < len(misplaced)
            is_lacking = not (without(holes, misplaced) or mask_of(holes) & self._pegs)
            if is_close and is_nearer and is_lacking and not hypothesis.unconfirmed:
                return holes[:]
        # A chain that comes home has no hypothesis until the fox has landed.
        position = shown.position
        for fox in position.holes_of(HUNTER) if len(misplaced) > SWEEP else ():
            for move in position.moves_from(fox):
                if move.path[-1] == fox and position.after(move).filled ^ BIT[fox] == self._pegs:
                    return [fox]
        return []

    def _look_for_opening(self) -> None:
        """Where the opening stands in place of the game, the next move begins another."""
        recorded = self._recorded
        if self._shown is not recorded or not self.shows_opening():
            return
        # Swept pegs that go back may pass through an opening that is part of their position.
        is_part = not self.opening.filled & self.watched & ~recorded.position.filled
        is_reset = recorded.is_swept or (self._is_following and len(recorded.misplaced()) > SWEEP)
        if recorded.is_over or (is_reset and self.game.history and not is_part):
            self._shown = shown = Hypothesis(self.opening, NEXT_GAME, [], self.hypotheses[0].cost)
            shown.charge(costs.FRESH)
            self.hypotheses, self._withheld = [shown] + self.hypotheses, []

    def _look_for_unseen(self) -> None:
        """Find the huffs, and the moves to ignored holes, that fit the pegs. Then show it all."""
        expander, recorded = self._expander, self._recorded
        self._unseen: "list[Hypothesis]" = []
        is_reading = self._is_following and not (self._outcome or recorded.is_swept)
        if is_reading and self._shown is recorded:
            successors = expander.huffs(recorded)
            for hole in expander.ignored:
                successors += expander.successors(recorded, hole)
            for successor in successors:
                is_left = successor.unexplained or successor.unconfirmed
                if len(successor.made) == 1 and not (is_left or successor.is_under_way()):
                    self._unseen.append(successor)
        if self.is_huff_final():  # time alone will make this move
            self._withheld = list(self._unseen[0].made[0].path)
        self.view = TrackerView(self)

    def lifted_huff(self) -> "Move | None":
        """The huff of a tiger that has just been lifted off."""
        for hypothesis in self._unseen[:1]:
            if hypothesis.made[0].kind == HUFF and self._recorded.unexplained and not self._obeyed:
                return hypothesis.made[0]
        return None

    def is_huff_final(self) -> bool:
        """Whether that huff would end the game, so that no goat's move can confirm it."""
        return bool(self.lifted_huff()) and not self._unseen[0].position.can_move()

    def next_unseen(self) -> None:
        """Put the next of the unseen moves first."""
        self._unseen.append(self._unseen.pop(0))
        self.view = TrackerView(self)

    def confirm_unseen(self) -> "Change":
        """Make the first of them."""
        self._shown = self._unseen[0]
        self.hypotheses = [self._shown]
        change = self._record(self._shown)
        self._look_for_unseen()
        return change
