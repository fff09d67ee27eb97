"""Works out the wiring from what calibration has seen.

A peg by each lit LED pairs LEDs with contacts, but cannot say where on the board a pair is: a
board built as its own mirror image gives the very same pairs. So some holes are then visited by
name. If the switches form a grid, the middle row and column place all the rest.
"""

from ..native import const
from ..rules.holes import CELLS, HOLES, READING_ORDER, WIDTH, parse_holes

UNKNOWN = const(-1)  # for an LED or a hole that was skipped
CROSS = parse_holes("a4 b4 c4 d4 e4 f4 g4 d1 d2 d3 d5 d6 d7")


def cells_from_cross(contacts: "list[int]", of_leds: "list[int]") -> "list[int] | None":
    """The cell of each contact, from the contacts of CROSS. None if they are no such grid."""
    along = contacts[:WIDTH]
    up = contacts[WIDTH : WIDTH + 3] + [contacts[3]] + contacts[WIDTH + 3 :]
    for file_step, rank_step in ((1, WIDTH), (WIDTH, 1)):  # the second, if rows run up the board
        files, ranks = _lines(along, file_step), _lines(up, rank_step)
        if not (files and ranks):
            continue
        cells = [0] * CELLS
        for cell in range(CELLS):
            cells[files[cell % WIDTH] * file_step + ranks[cell // WIDTH] * rank_step] = cell
        fits = all(at == UNKNOWN or cells[at] == hole for at, hole in zip(contacts, CROSS))
        if fits and all(at == UNKNOWN or bytes((cells[at],)) in HOLES for at in of_leds):
            return cells
    return None


def _lines(contacts: "list[int]", step: int) -> "list[int] | None":
    """The wire that each of seven contacts is on. One that was skipped has the wire left over."""
    lines = [UNKNOWN if at == UNKNOWN else at // step % WIDTH for at in contacts]
    spare = [line for line in range(WIDTH) if line not in lines]
    if len(spare) != lines.count(UNKNOWN) or len(spare) > 1:
        return None
    return [spare[0] if line == UNKNOWN else line for line in lines]


def cells_from_walk(contacts: "list[int]") -> "list[int]":
    """The cell of each contact, from the contacts of READING_ORDER."""
    known = {at: hole for at, hole in zip(contacts, READING_ORDER) if at != UNKNOWN}
    for at in range(CELLS):
        if at not in known and at not in known.values():
            known[at] = at
    spare = [cell for cell in range(CELLS) if cell not in known.values()]
    return [known[at] if at in known else spare.pop(0) for at in range(CELLS)]


def holes_of_leds(contacts: "list[int]", cells: "list[int]") -> "list[int]":
    """The hole of each LED. A skipped one gets the spare hole nearest its neighbour's."""
    holes = [UNKNOWN if at == UNKNOWN else cells[at] for at in contacts]
    spare = [hole for hole in HOLES if hole not in holes]
    for index, hole in enumerate(holes):
        if hole == UNKNOWN or bytes((hole,)) not in HOLES:
            near = holes[index - 1] if index else max(holes[1], 0)
            holes[index] = _nearest(spare, near)
            spare.remove(holes[index])
    return holes


def _nearest(holes: "list[int]", to: int) -> int:
    rank, file = divmod(to, WIDTH)
    return min(holes, key=lambda hole: abs(hole // WIDTH - rank) + abs(hole % WIDTH - file))
