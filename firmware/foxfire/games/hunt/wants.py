"""One account of what the board wants in a hunt game. The lights and the words both draw it."""

from ...core import guide
from ...native import const
from ...rules.errors import BOARDS_TURN, refusal
from ...rules.family import HUNTER, PREY
from ...rules.holes import holes_in
from ...rules.move import HUFF, JUMP, PLACE, STEP, Move
from ...rules.refusal import why_not, why_stuck
from .expander import holes_of_huffed, moves_to
from .hypothesis import SWEEP, without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...board.switches import Switches
    from ...rules import IllegalMoveError
    from .opponent import Opponent
    from .tracker import Tracker

# What the board is doing.
PLAYING = const(0)
GUIDING = const(1)  # it reads no move until the pegs match
SHOWING_RESULT = const(2)


class Wants:
    """It is worked out after every lift, before the lights change, so it must be quick.

    Each attribute that is set makes the object grow, so those that keep their default are not set.
    """

    phase = PLAYING
    # What is offered.
    lifted = -1  # the hole of a peg that is in the air, and may move
    huffed = -1  # the hole of a tiger that is off, and may stay off
    moves: "Sequence[Move]" = ()  # that may be made, or finished, from here
    hops_made = 0  # of those moves, by a fox in the middle of a chain
    shows_danger = False  # The moves that give something away are marked.
    huffable = b""
    may_place = False  # in any empty hole that is not barred
    barred: "Sequence[int]" = ()  # legal, but a peg there would be taken for the huffed tiger
    pointed: "Move | None" = None  # the board's move, or its hint
    unseen: "Move | None" = None  # holding Menu confirms it

    def __init__(
        self, tracker: "Tracker", switches: "Switches", opponent: "Opponent", hints: str
    ) -> None:
        self.view = view = tracker.view
        self.game, self.opponent, self.watched = tracker.game, opponent, tracker.watched
        position, is_swept = tracker.goal(), view.is_swept
        if (
            view.is_over
            and len(holes_in(position.filled & self.watched & ~switches.filled)) >= SWEEP
        ):
            position, is_swept = tracker.opening, True
        self.position = position  # which says what kind of peg each hole wants
        # What is asked for: holes to put a peg in, and pegs to take out.
        self.put, self.take = guide.wrong_holes(switches, position.filled, self.watched)
        self.is_busy = bool(self.put)  # some peg is off the board
        is_untouched = not is_swept if view.is_over else view.is_next_game and not self.put
        if view.outcome and is_untouched:
            self.phase, self.put = SHOWING_RESULT, []
        elif view.is_over or not (view.is_following or view.is_next_game):
            self.phase = GUIDING
        else:
            is_placing = position.side == PREY and position.in_hand
            if len(self.put) > (0 if is_placing else 1):
                self._look_ahead(switches)
            if not (is_swept and len(self.put) < SWEEP):  # the last of a sweep are not in the air
                self._offer(hints != "off")
            if hints == "danger":
                self.shows_danger = True
            self.put = without(self.put, view.withheld + (self.lifted, self.huffed))

    def _look_ahead(self, switches: "Switches") -> None:
        """Count a move whose peg has yet to rest, if the next player has already lifted."""
        position, opponent = self.position, self.opponent
        landings = holes_in(switches.filled & ~(switches.settled | position.filled) & self.watched)
        for move in moves_to(position, landings[-1], self.put) if landings else ():
            if position.side != opponent.side or move == opponent.answer:
                after = position.after(move)
                off = holes_in((switches.filled ^ after.filled) & self.watched)
                if (
                    len(off) == 1
                    and off[0] in switches.moving
                    and after.cells[off[0]] == after.side
                ):
                    self.position, self.put = after, off
                    return

    def _offer(self, shows_moves: bool) -> None:
        view, position, opponent = self.view, self.position, self.opponent
        answer, is_recorded = opponent.answer, position is self.game.position
        strays = self.take and without(self.take, view.pending_victims)
        if is_recorded and (opponent.advice or view.unseen):
            self.pointed = opponent.advice
            self.unseen = view.unseen[0] if view.unseen else None
        if position.side != opponent.side:
            if not strays:
                self._offer_moves(shows_moves)
        elif answer and is_recorded:
            passing = list(answer.path[1:]) if answer.path[0] in self.put else []
            holes = list(answer.path + answer.victims) if answer.kind != HUFF else []
            if not (without(self.put, holes) or without(strays, passing)):
                self.pointed, self.put, self.take = answer, [], without(self.take, passing)

    def _offer_moves(self, shows_moves: bool) -> None:
        view, position, missing = self.view, self.position, self.put
        cells, side, last = position.cells, position.side, view.last_move
        for hole in missing if position.huffable else ():
            if self.huffed < 0 and bytes((hole,)) in position.huffable:
                self.huffed, self.barred = hole, holes_of_huffed(hole, last)
                missing = without(missing, (hole,))
        own: "list[int]" = []
        others: "list[int]" = []
        for hole in missing:
            (own if cells[hole] == side else others).append(hole)
        moves: "list[Move]" = []
        may_chain = (
            position.variant.chains and self.opponent.side != HUNTER and position is view.position
        )
        if len(own) == 1 or (missing and side == HUNTER and not own):
            for hole in own or position.jumpers():  # a victim may be lifted first
                for move in position.moves_from(hole):
                    is_spoilt = others and without(others, list(move.victims))
                    if not is_spoilt and move.path[-1] not in self.barred:
                        moves.append(move)
            if own and moves and not view.is_swept:
                self.lifted = own[0]
        elif not own and last and last.kind == JUMP and may_chain:
            self.hops_made = len(last.path) - 1
            for move in position.before(last).moves_from(last.path[0]):
                if move.path.startswith(last.path):
                    moves.append(move)
        if shows_moves:
            self.moves = moves
            if position.huffable and self.huffed < 0:
                self.huffable = position.huffable
            if not missing and side == PREY and position.in_hand:
                self.may_place = position is self.game.position

    def refusal(self) -> "IllegalMoveError | None":
        """Why the first of the misplaced pegs has made no move, if it can be said."""
        view, position = self.view, self.view.position
        if self.phase != PLAYING or view.is_swept:
            return None
        cells, side = position.cells, position.side
        origin, is_boards_turn = -1, side == self.opponent.side
        for hole in view.misplaced:
            if cells[hole]:
                # A victim or a jogged peg may be off too. The mover's own is the one that moved.
                if origin < 0 or cells[origin] != side or cells[hole] == side:
                    origin = hole
            elif hole in self.take:
                move = Move(PLACE, bytes((hole,)))
                if origin >= 0:
                    leaps = move.path in position.variant.jumps[origin]
                    move = Move(JUMP if leaps else STEP, bytes((origin, hole)))
                if is_boards_turn:
                    return refusal(BOARDS_TURN)
                return None if position.allows(move) else why_not(position, move)
        if self.put == [origin] and not (
            self.moves or self.barred or is_boards_turn or position.moves_from(origin)
        ):
            return why_stuck(position, origin)
        return None
