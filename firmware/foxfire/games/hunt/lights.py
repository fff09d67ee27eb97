"""Paints what the board wants in a hunt game: whose turn it is, the moves, and the way back."""

from ...board import styles
from ...core import guide
from ...rules.family import HUNTER, PREY
from ...rules.holes import BIT, CELLS, HOLES, RIM, parse_holes
from ...rules.move import HUFF, PLACE, STEP
from .wants import GUIDING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules import Position
    from .wants import Wants

_STAND_INS = parse_holes("d1 d7")  # lit for the goats while none is on the board


class Painter:
    def __init__(self) -> None:
        # Worked out once for each position, while the board waits, to keep a lift quick.
        self._known: "Position | None" = None
        self._pegs = bytearray(CELLS)
        self._waiting = bytearray(CELLS)
        self._threats: "list[tuple[int, int]]" = []

    def paint(self, canvas: bytearray, wants: "Wants") -> None:
        position, outcome = wants.position, wants.view.outcome
        self._learn(position)
        if wants.phase == PLAYING:
            canvas[:] = self._pegs if wants.is_busy or wants.pointed else self._waiting
            self._paint_offers(canvas, wants)
            if position is wants.game.position:
                _paint_remarks(canvas, wants)
        elif wants.phase == GUIDING:
            for hole in HOLES:
                canvas[hole] = styles.BRIGHT[position.cells[hole]]
        elif outcome:
            canvas[:] = self._pegs
            sides, result = position.variant.family.sides, outcome.result
            for at, hole in enumerate(RIM):
                canvas[hole] = styles.WINNER[sides.index(result) if result in sides else 1 + at % 2]
        guide.paint_requests(canvas, wants.put, wants.take, position.cells)

    def _learn(self, position: "Position") -> None:
        if position is self._known:
            return
        self._known = position
        cells, jumps = position.cells, position.variant.jumps
        self._threats = threats = []
        for hole in HOLES:
            piece = cells[hole]
            self._pegs[hole] = styles.PEG[piece]
            self._waiting[hole] = (styles.TURN if piece == position.side else styles.PEG)[piece]
            for to in jumps[hole] if piece == HUNTER else ():
                threats.append(((hole + to) >> 1, to))
        if position.side == PREY and not position.holes_of(PREY):
            for hole in _STAND_INS:
                self._waiting[hole] = styles.TURN[PREY]

    def _paint_offers(self, canvas: bytearray, wants: "Wants") -> None:
        position, lifted = wants.position, wants.lifted
        for hole in wants.huffable:
            canvas[hole] = styles.CAPTURE
        for hole in position.variant.holes if wants.may_place else ():
            if not canvas[hole] and hole not in wants.barred:
                canvas[hole] = self._step_style(wants, -1, hole, styles.FREE)
        for move in wants.moves:
            path = move.path
            if move.kind == STEP:
                canvas[path[1]] = self._step_style(wants, path[0], path[1], styles.STEP)
                continue
            for at in range(wants.hops_made + 1, len(path)):
                canvas[path[at]] = styles.CAPTURE
                canvas[(path[at - 1] + path[at]) >> 1] = styles.VICTIM
        pointed = wants.pointed
        if pointed:
            for hole in pointed.path:
                canvas[hole] = styles.GO_TO
            for hole in pointed.victims:
                canvas[hole] = styles.VICTIM
            if pointed.kind != PLACE:
                canvas[pointed.path[0]] = styles.REMOVE if pointed.kind == HUFF else styles.GO_FROM
        if lifted >= 0:
            canvas[lifted] = (styles.BRIGHT if wants.moves else styles.PUT)[position.side]
        if wants.huffed >= 0 and wants.huffed not in wants.view.withheld:
            canvas[wants.huffed] = styles.PUT[HUNTER]

    def _step_style(self, wants: "Wants", origin: int, target: int, usual: int) -> int:
        if not wants.shows_danger:
            return usual
        position, cells = wants.position, wants.position.cells
        for over, landing in self._threats:
            if position.side == PREY:
                if over == target and (not cells[landing] or landing == origin):
                    return styles.DANGER
            elif position.variant.huffs and cells[over] == PREY and not cells[landing]:
                return styles.DANGER  # passing up a jump loses a tiger
        return usual


def _paint_remarks(canvas: bytearray, wants: "Wants") -> None:
    opponent, position, unseen = wants.opponent, wants.position, wants.unseen
    if opponent.is_thinking() and not wants.is_busy:
        for hole in position.holes_of(position.side) or _STAND_INS:
            canvas[hole] = styles.THINKING
    if unseen and not wants.watched & BIT[unseen.path[-1]]:
        canvas[unseen.path[-1]] = styles.GO_TO
    last = wants.game.last_move if opponent.warning else None
    if last and not wants.is_busy:
        canvas[last.path[-1]] = styles.WARNING
