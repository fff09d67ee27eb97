"""A position of a hunt game: which moves it allows, and what they lead to."""

from .errors import OptionError
from .family import EMPTY, HUNTER, PREY
from .holes import BIT, CELLS, WIDTH, mask_of
from .move import HUFF, JUMP, PLACE, STEP, Move
from .variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Position:
    """Never changed once made. It knows wins, but not the draws, which depend on history."""

    def __init__(
        self,
        variant: Variant,
        cells: bytearray,
        filled: int,
        side: int,
        in_hand: int,
        captured: int,
        huffable: bytes = b"",
    ) -> None:
        self.variant = variant
        self.cells = cells  # EMPTY, HUNTER or PREY for each cell of the grid
        self.filled = filled  # a bit for each cell that is not empty
        self.side = side
        self.in_hand = in_hand
        self.captured = captured
        self.huffable = huffable

    @staticmethod
    def arrange(
        variant: Variant, hunters: bytes, prey: bytes, side: int, in_hand: int
    ) -> "Position":
        cells = bytearray(CELLS)
        for hole in hunters:
            cells[hole] = HUNTER
        for hole in prey:
            cells[hole] = PREY
        captured = variant.prey - len(prey) - in_hand
        return Position(variant, cells, mask_of(hunters + prey), side, in_hand, captured)

    @staticmethod
    def opening(variant: Variant) -> "Position":
        hunters = variant.family.hunter_starts[: variant.hunters]
        prey = variant.family.prey_starts[: variant.prey]
        return Position.arrange(variant, hunters, prey, variant.first, variant.prey - len(prey))

    def holes_of(self, piece: int) -> "list[int]":
        cells = self.cells
        return [hole for hole in self.variant.holes if cells[hole] == piece]

    def is_decided(self) -> bool:
        """Whether the pieces alone show a win, such as the hunters' last capture."""
        return self.variant.family.win(self) is not None

    def jumpers(self) -> "list[int]":
        """The hunters that could jump if it were their turn."""
        cells, jumps = self.cells, self.variant.jumps
        found = []
        for hole in self.holes_of(HUNTER):
            for to in jumps[hole]:
                if not cells[to] and cells[(hole + to) >> 1] == PREY:
                    found.append(hole)
                    break
        return found

    def moves(self) -> "list[Move]":
        if self.is_decided():
            return []
        moves = [Move(HUFF, bytes((hole,))) for hole in self.huffable]
        if self.side == PREY and self.in_hand:
            return moves + [Move(PLACE, bytes((hole,))) for hole in self.holes_of(EMPTY)]
        may_step = self._may_step()
        for hole in self.holes_of(self.side):
            self._add_moves(hole, may_step, moves)
        return moves

    def moves_from(self, hole: int) -> "list[Move]":
        """The steps and jumps of the piece in one hole."""
        moves: "list[Move]" = []
        placing = self.side == PREY and self.in_hand
        if self.cells[hole] == self.side and not placing and not self.is_decided():
            self._add_moves(hole, self._may_step(), moves)
        return moves

    def can_move(self) -> bool:
        if self.huffable or (self.side == PREY and self.in_hand):
            return not self.is_decided()
        for hole in self.variant.holes:
            if self.cells[hole] == self.side and self.moves_from(hole):
                return True
        return False

    def allows(self, move: Move) -> bool:
        hole = move.path[0]
        if move.kind == HUFF:
            return move.path in self.huffable
        if move.kind == PLACE:
            free = not self.cells[hole] and move.path in self.variant.holes
            return free and self.side == PREY and self.in_hand > 0 and not self.is_decided()
        if move.kind == STEP and len(move.path) == 2:  # as below, without listing the others
            cells, side = self.cells, self.side
            joined = cells[hole] == side and move.path[1:] in self.variant.steps[side][hole]
            placing = side == PREY and self.in_hand
            is_open = joined and not cells[move.path[1]] and not placing
            return is_open and self._may_step() and not self.is_decided()
        return move in self.moves_from(hole)

    def _may_step(self) -> bool:
        return not (self.side == HUNTER and self.variant.forced and self.jumpers())

    def _add_moves(self, hole: int, may_step: bool, moves: "list[Move]") -> None:
        cells, variant = self.cells, self.variant
        if may_step:
            for to in variant.steps[self.side][hole]:
                if not cells[to]:
                    moves.append(Move(STEP, bytes((hole, to))))
        if self.side == PREY:
            return
        longest = variant.captures - self.captured if variant.chains else 1
        # A work list, since a Pico's stack is shallower than the longest chain.
        unfinished: "list[tuple[bytes, tuple[int, ...]]]" = [(bytes((hole,)), ())]
        while unfinished:
            path, taken = unfinished.pop()
            at = path[-1]
            for to in variant.jumps[at]:
                over = (at + to) >> 1
                if cells[over] == PREY and over not in taken and (not cells[to] or to == hole):
                    longer = path + bytes((to,))
                    moves.append(Move(JUMP, longer))
                    if len(path) < longest:
                        unfinished.append((longer, taken + (over,)))

    def after(self, move: Move) -> "Position":
        """The position that a legal move leads to."""
        cells, kind = bytearray(self.cells), move.kind
        start, end = move.path[0], move.path[-1]
        filled, in_hand, captured = self.filled ^ BIT[start], self.in_hand, self.captured
        side, huffable = HUNTER + PREY - self.side, b""
        if kind == PLACE:
            cells[end] = PREY
            in_hand -= 1
        elif kind == HUFF:
            cells[start] = EMPTY
            side = PREY
        else:
            cells[start] = EMPTY
            cells[end] = self.side
            filled ^= BIT[end]
            if kind == JUMP:
                for hole in move.victims:
                    cells[hole] = EMPTY
                    filled ^= BIT[hole]
                    captured += 1
            elif self.side == HUNTER and self.variant.huffs:
                huffable = bytes([end if hole == start else hole for hole in self.jumpers()])
        return Position(self.variant, cells, filled, side, in_hand, captured, huffable)

    def before(self, move: Move) -> "Position":
        """The position that this move was made in, less any huff that was open then."""
        cells, kind = bytearray(self.cells), move.kind
        start, end = move.path[0], move.path[-1]
        filled, in_hand, captured = self.filled ^ BIT[start], self.in_hand, self.captured
        side = PREY if kind == HUFF else cells[end]
        if kind == PLACE:
            cells[end] = EMPTY
            in_hand += 1
        elif kind == HUFF:
            cells[start] = HUNTER
        else:
            cells[end] = EMPTY
            cells[start] = side
            filled ^= BIT[end]
            for hole in move.victims:
                cells[hole] = PREY
                filled ^= BIT[hole]
                captured -= 1
        return Position(self.variant, cells, filled, side, in_hand, captured)

    def perft_in_parts(self, depth: int) -> "Iterator[int]":
        """Counts move sequences, yielding after each position so that the caller can pause."""
        if depth < 0:
            raise OptionError("the depth cannot be negative")
        if depth == 0:
            yield 1
            return
        line = [(self, self.moves())]
        while line:
            position, moves = line[-1]
            if len(line) == depth or not moves:
                line.pop()
                yield len(moves)
            else:
                child = position.after(moves.pop())
                line.append((child, child.moves()))

    def letters(self) -> str:
        """How EMPTY, HUNTER and PREY are written."""
        sides = self.variant.family.sides
        return "." + (sides[HUNTER][0] + sides[PREY][0]).upper()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position) or self.huffable != other.huffable:
            return False
        same_turn = self.side == other.side and self.in_hand == other.in_hand
        return same_turn and self.cells == other.cells and self.variant.spec == other.variant.spec

    def __hash__(self) -> int:
        return hash(bytes(self.cells))

    def __str__(self) -> str:
        letters = self.letters()
        rows = [""] * WIDTH
        for hole in self.variant.holes:
            rows[WIDTH - 1 - hole // WIDTH] += letters[self.cells[hole]]
        board = "/".join([row for row in rows if row])
        return f"{board} {letters[self.side].lower()} {self.in_hand}"

    def __repr__(self) -> str:
        return f"<Position {self}>"
