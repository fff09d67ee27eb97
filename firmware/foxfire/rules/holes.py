"""The holes and the lines between them.

A hole is its index in a 7 x 7 grid: a1 is 0, b1 is 1 and a2 is 7. So the hole jumped over is the
mean of the two ends, and a hole is also its own cell of the switch matrix.
"""

from .errors import NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

WIDTH = 7
CELLS = WIDTH * WIDTH
CENTRE = CELLS // 2
# Making a str takes a Pico 0.2 ms, so names are cut from this one and sought in it.
NAMES = (
    "a1b1c1d1e1f1g1a2b2c2d2e2f2g2a3b3c3d3e3f3g3a4b4c4d4e4f4g4"
    "a5b5c5d5e5f5g5a6b6c6d6e6f6g6a7b7c7d7e7f7g7"
)
NAME_BYTES = NAMES.encode()


def hole_name(hole: int) -> str:
    if not 0 <= hole < CELLS:
        raise NotationError(f"there is no hole number {hole}")
    return NAMES[2 * hole : 2 * hole + 2]


def find_cell(name: str) -> int:
    """The grid cell of that name, whether or not it has a hole, or -1."""
    at = NAMES.find(name)
    return -1 if at & 1 or len(name) != 2 else at >> 1


def _within(reach: "tuple[int, int, int, int]") -> bytes:
    """The cells at most reach[n] files from the middle, on the ranks n from the middle."""
    return bytes(c for c in range(CELLS) if abs(c % WIDTH - 3) <= reach[abs(c // WIDTH - 3)])


HOLES = _within((3, 3, 2, 1))
READING_ORDER = bytes(sorted(HOLES, key=lambda hole: (-(hole // WIDTH), hole)))  # c7 first
CROSS = _within((3, 3, 1, 1))
SQUARE = _within((2, 2, 2, -1))
RIM = bytes((2, 3, 4, 12, 20, 27, 34, 40, 46, 45, 44, 36, 28, 21, 14, 8))  # c1, d1 and on round
BIT = tuple(1 << cell for cell in range(CELLS))


def parse_hole(name: str) -> int:
    cell = find_cell(name)
    if cell < 0:
        cell = find_cell(name.lower())
    if cell < 0 or bytes((cell,)) not in HOLES:
        raise NotationError(f"there is no hole {name!r}; holes have names like c3")
    return cell


def parse_holes(names: str) -> bytes:
    holes = bytearray()
    for name in names.encode().split():
        at = NAME_BYTES.find(name)
        is_plain = not at & 1 and len(name) == 2 and bytes((at >> 1,)) in HOLES
        holes.append(at >> 1 if is_plain else parse_hole(name.decode()))
    return bytes(holes)


def mask_of(holes: "bytes | list[int]") -> int:
    mask = 0
    for hole in holes:
        mask |= BIT[hole]
    return mask


ALL_HOLES = mask_of(HOLES)


def holes_in(mask: int) -> "list[int]":
    # Byte by byte, since every operation on a number of over 30 bits allocates on a Pico.
    holes = []
    base = 0
    for byte in mask.to_bytes(7, "little") if mask else ():
        hole = base
        while byte:
            if byte & 1:
                holes.append(hole)
            byte >>= 1
            hole += 1
        base += 8
    return holes


_STRAIGHT = (WIDTH, -1, 1, -WIDTH)
_ALL_WAYS = _STRAIGHT + (WIDTH - 1, WIDTH + 1, -WIDTH - 1, -WIDTH + 1)


def join(holes: bytes, lines: str) -> "list[bytes]":
    """For each cell of the grid, the holes that a line joins to it."""
    joined: "list[Sequence[int]]" = [()] * CELLS
    inside = set(holes)
    for hole in holes:
        slanted = lines == "full" or (lines == "diagonal" and hole % 2 == CENTRE % 2)
        file = hole % WIDTH
        joined[hole] = [
            hole + way
            for way in (_ALL_WAYS if slanted else _STRAIGHT)
            if hole + way in inside and -1 <= (hole + way) % WIDTH - file <= 1
        ]
    return as_table(joined)


def as_table(rows: "Sequence[Sequence[int]]") -> "list[bytes]":
    """Made all at once, the rows lie together. Strewn among garbage, they would split the heap."""
    return [bytes(row) if row else b"" for row in rows]


def draw_grid(marks: "dict[int, str]") -> str:
    """Lines of text that show one character in each of some cells, with ranks and files."""
    lines = []
    for rank in range(WIDTH - 1, -1, -1):
        row = " ".join([marks.get(rank * WIDTH + file, " ") for file in range(WIDTH)])
        lines.append(f"{rank + 1}  {row}".rstrip())
    return "\n".join(lines + ["   a b c d e f g"])
