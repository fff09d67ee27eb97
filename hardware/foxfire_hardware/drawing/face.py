"""The lines and marks on the playing face, as strokes that a knife, a pen or a laser can follow.

The three kinds of line differ in form, so that they need no colour to be told apart.
"""

import math
from functools import cache

from HersheyFonts import HersheyFonts

from .. import holes
from ..geometry import Point, all_placed, arc, closed, placed, polar, rectangle
from ..layout import BUTTONS, Layout
from .canvas import BLUE, INK, RED, Pen, Style

Stroke = list[Point]

STYLES = {
    "straight": Style(INK, 0.9),
    "square": Style(RED, 0.4),
    "diagonal": Style(BLUE, 0.4),
    "marks": Style(INK, 0.3),
}
KEY = (
    ("straight", "Fox and Geese: the straight lines"),
    ("square", "The edge of the tigers' square"),
    ("diagonal", "Diagonals: the tiger games, and modern Fox and Geese"),
)
CLEAR = 7.5  # lines stop this far from a hole, outside its starting mark
RING = 6.0


def strokes(layout: Layout, buttons: bool = True) -> dict[str, list[Stroke]]:
    diagonals = {*holes.diagonal_lines(holes.CROSS), *holes.diagonal_lines(holes.SQUARE)}
    edges = [line for line in holes.straight_lines(holes.SQUARE) if _on_square_edge(line)]
    return {
        "straight": [between(layout, line) for line in holes.straight_lines(holes.CROSS)],
        "square": [between(layout, line, aside) for line in edges for aside in (-1.3, 1.3)],
        "diagonal": [dash for line in sorted(diagonals) for dash in dashes(between(layout, line))],
        "marks": _starting_places(layout) + _names(layout, buttons),
    }


def draw(pen: Pen, layout: Layout, buttons: bool = True) -> None:
    for kind, lines in strokes(layout, buttons).items():
        style = STYLES[kind]
        for line in lines:
            pen.line(line, Style(style.stroke, style.width * pen.scale))


def key(page: Pen, at: Point, width: float) -> float:
    """What the lines and marks mean. Returns the height at which it ends."""
    x, y = at
    ends = [(0.0, 0.0), (12.0, 0.0)]
    samples = {"straight": [ends], "diagonal": dashes(ends, 3)}
    samples["square"] = [all_placed(ends, (0, aside)) for aside in (-0.9, 0.9)]
    rows = [(samples[kind], STYLES[kind], text) for kind, text in KEY]
    for mark, text in (
        (_goose((12, 0)), "A goose starts here; 15 and 17 mark the extra geese"),
        (_fox((12, 0)), "The fox starts here"),
        (tiger((12, 0)), "A tiger starts here"),
    ):
        rows.append(
            ([[(u * 0.3 + 2.4, v * 0.3) for u, v in s] for s in mark], STYLES["marks"], text)
        )
    for lines, style, text in rows:
        for line in lines:
            page.line(all_placed(line, (x, y - 2)), style)
        y = page.paragraph(text, (x + 15, y), width - 15) - 1.6
    return y


def between(layout: Layout, line: holes.Line, aside: float = 0) -> Stroke:
    (ax, ay), (bx, by) = (layout.hole(hole) for hole in line)
    length, angle = math.dist((ax, ay), (bx, by)), round(math.degrees(math.atan2(by - ay, bx - ax)))
    return all_placed([(CLEAR, aside), (length - CLEAR, aside)], (ax, ay), angle)


def dashes(line: Stroke, count: int = 5) -> list[Stroke]:
    (ax, ay), (bx, by) = line
    whole = 3 * count - 1
    points = [(ax + (bx - ax) * i / whole, ay + (by - ay) * i / whole) for i in range(whole + 1)]
    return [[points[i], points[i + 2]] for i in range(0, whole, 3)]


def _on_square_edge(line: holes.Line) -> bool:
    (file, rank), (next_file, next_rank) = map(holes.steps, line)
    return abs(file + next_file) == 4 or abs(rank + next_rank) == 4


def _goose(at: Point) -> list[Stroke]:
    return [arc(at, RING, 0, 360, 36)]


def _fox(at: Point) -> list[Stroke]:
    return [[polar(RING - 0.7 if i % 2 else RING + 1.5, 22.5 * i, at) for i in range(17)]]


def tiger(at: Point) -> list[Stroke]:
    return [closed(rectangle(2 * RING, 2 * RING, at))]


def _starting_places(layout: Layout) -> list[Stroke]:
    marks = _fox(layout.hole(holes.FOX))
    for hole in holes.TIGERS:
        marks += tiger(layout.hole(hole))
    for geese, places in holes.GEESE.items():
        for at in map(layout.hole, places):
            marks += _goose(at)
            if geese > min(holes.GEESE):
                marks += lettering(str(geese), placed((5.4, 11.5), at), 2.6)
    return marks


def _names(layout: Layout, buttons: bool) -> list[Stroke]:
    """Each file over its last hole, each rank after its last, and the buttons."""
    marks = []
    for file in holes.FILES:
        last = [hole for hole in holes.HOLES if hole[0] == file][-1]
        marks += lettering(file, placed((0, 13), layout.hole(last)), 4)
    for rank in holes.RANKS:
        last = [hole for hole in holes.HOLES if hole[1] == rank][-1]
        marks += lettering(rank, placed((16, 0), layout.hole(last)), 4)
    for name in BUTTONS if buttons else ():
        x, y = layout.button(name)
        outwards = round(math.degrees(math.atan2(y, x)) / 45) * 45
        marks += lettering(name.upper(), polar(7, outwards, (x, y)), 3, outwards + 90)
    return marks


@cache
def _font() -> HersheyFonts:
    font = HersheyFonts()
    font.load_default_font("futural")
    font.normalize_rendering(4 / 3)  # capitals one unit high, on a baseline at a third
    return font


def lettering(text: str, centre: Point, height: float, angle: float = 0) -> list[Stroke]:
    lines = [list(line) for line in _font().strokes_for_text(text)]
    across = [x for line in lines for x, _ in line]
    middle = (min(across) + max(across)) / 2
    return [
        [placed(((x - middle) * height, (y - 5 / 6) * height), centre, angle) for x, y in line]
        for line in lines
    ]
