"""The pictures that only the build guide needs."""

from itertools import pairwise

import shapely

from .. import panels
from ..geometry import Point, arc, closed, placed, polar
from ..holes import HOLES
from ..jig import Jig
from ..layout import Layout, WiredLayout
from ..reed_model import ReedModel
from . import peg_drawing, sections
from .canvas import (
    BLUE,
    CIRCUIT,
    DARK_WOOD,
    GLASS,
    GREEN,
    GREY,
    INK,
    PAPER,
    RED,
    THIN,
    WOOD,
    Canvas,
    Pen,
    Style,
    filled,
)
from .drafting import arrowhead, dimension, leader, mm


def pictures(layout: Layout, wired: WiredLayout) -> dict[str, Canvas]:
    return {
        "layers": _layers(layout),
        "bending": _bending(wired),
        "one-cell": _one_cell(wired),
        "drive": _drive(layout),
    }


def _layers(layout: Layout) -> Canvas:
    """The board taken apart, seen from a little above."""
    canvas = Canvas("The layers of the board", (215, 185))
    scale, squash = 130 / layout.board.wood.across, 0.3
    top, stop, wall, base = panels.of_board(layout)
    circuit = panels.Panel("circuit", layout.circuit_outline, 0, layout.board.circuit.thickness, [])
    for panel, level, colour, caption in (
        (base, 27, WOOD, "base: screwed on, with the feet"),
        (wall, 63, WOOD, "wall: glued to the stop sheet"),
        (
            circuit,
            94,
            CIRCUIT,
            "circuit board: screwed up to the top,\ninside the wall, on spacers",
        ),
        (stop, 125, DARK_WOOD, "stop sheet: glued under the top,\nwith no peg holes"),
        (top, 160, WOOD, "top: peg holes, light pipes, buttons"),
    ):
        pen = canvas.pen.view((72, level), scale)
        _lying_panel(pen, panel, colour, squash)
        if panel is circuit:
            for hole in HOLES:
                pen.line(_squashed(list(layout.reed_leads(hole)), squash), Style(GLASS, 0.8))
                pen.polygon(
                    _squashed(arc(layout.light(hole), 3.5, 45, 315, 3), squash), filled(PAPER)
                )
        leader(pen, (layout.to_flat - 10 * (panel is circuit) - 2, 0), caption, (146, level), 3.8)
    return canvas


def _squashed(points: list[Point], squash: float, drop: float = 0) -> list[Point]:
    return [(x, y * squash - drop) for x, y in points]


def _lying_panel(pen: Pen, panel: panels.Panel, colour: str, squash: float) -> None:
    thickness, outline = panel.top - panel.bottom, panel.outline
    for edge in pairwise(closed(outline)):
        if edge[1][0] > edge[0][0]:  # it faces us
            side = _squashed(list(edge), squash) + _squashed(list(edge[::-1]), squash, thickness)
            pen.polygon(side, filled("#c9a56e" if colour == WOOD else colour))
    pen.polygon(_squashed(outline, squash), filled(colour))
    if panel.opening:
        opening = _squashed(panel.opening, squash)
        pen.polygon(opening, filled("#c9a56e"))
        below = shapely.Polygon(_squashed(panel.opening, squash, thickness))
        seen = shapely.get_coordinates(shapely.normalize(below & shapely.Polygon(opening)))
        if len(seen):  # nothing shows through a very tall wall
            pen.polygon(seen.tolist(), filled(PAPER))
    for bore in panel.bores:
        if not bore.depth:
            rim = _squashed(arc(bore.at, bore.diameter / 2, 0, 360), squash)
            pen.polygon(rim, filled("#5a3d1e", None))


def _bending(layout: WiredLayout) -> Canvas:
    canvas, reed = Canvas("Bending a reed's leads", (215, 86)), layout.reed_part
    jig, half, scale = Jig(reed), reed.span / 2, 60 / reed.span
    glass, radius = reed.glass_length / 2, reed.glass_diameter / 2

    pen = canvas.pen.view((64, 52), scale)
    for side in -1, 1:
        pen.polygon([(x, side * (z - reed.leg)) for x, z in jig.profile], filled("#9dbcf0"))
    wire = Style("#666666", reed.wire_diameter * scale)
    pen.line([(-half - 5, 0), (half, 0), (half, -reed.leg - 3)], wire)
    pen.line([(half, 0), (half + 5, 0)], Style(GREY, 0.4, dash=(1.5, 1.5)))
    pen.box(-glass, -radius, glass, radius, filled(GLASS))
    pen.line(arc((half, 0), 4.5, -8, -72), Style(GREEN, 0.5))
    arrowhead(canvas.pen, pen.on_page(polar(4.5, -82, (half, 0))), 195, GREEN, 3.5)
    pen.line([(half - 1, -reed.leg), (half + 1.5, -reed.leg)], Style(RED, 0.6))
    canvas.pen.text("In the jig", (34, 78), 4, "start", bold=True)
    canvas.pen.paragraph(
        "Pinch the two halves together: they grip the leads, and the glass feels nothing. Bend "
        "each lead down, and cut it level with the underside.",
        (8, 20),
        112,
        3.6,
    )

    done = canvas.pen.view((166, 52), scale)
    sections.bent_reed(done, layout, (0, 0))
    dimension(done, (-half, -reed.leg), (half, -reed.leg), -8)
    dimension(done, (-half, 0), (-glass, 0), 9)
    dimension(done, (half, -reed.leg), (half, 0), -9)
    canvas.pen.text("The result, in millimetres", (136, 78), 4, "start", bold=True)
    canvas.pen.paragraph(
        "With no jig, grip each lead with pliers between the glass and the bend.",
        (136, 20),
        72,
        3.6,
    )
    return canvas


def _one_cell(layout: WiredLayout) -> Canvas:
    canvas, board = Canvas("Trying one cell", (215, 112)), layout.board
    pen, reed = canvas.pen.view((52, 72), 2.2), layout.reed_part
    pen.box(-18, layout.stop_top, 24, 0, filled(WOOD))
    pen.box(-board.wood.peg_hole / 2, layout.stop_top, board.wood.peg_hole / 2, 0, filled(PAPER))
    pen.box(-18, layout.ceiling, 24, layout.stop_top, filled(DARK_WOOD))
    peg_drawing.section(pen.view((0, layout.stop_top)), layout, "prey")
    sections.bent_reed(pen, layout, (reed.offset, layout.reed_axis))
    gap = layout.ceiling - layout.reed_axis - reed.glass_diameter / 2
    left, right = (reed.offset + way * reed.glass_length / 2 for way in (-1, 1))
    pen.box(left, layout.ceiling - gap, right, layout.ceiling, filled("#d0d8ff"))
    dimension(pen, (0, layout.reed_axis), (reed.offset, layout.reed_axis), -9)
    leader(pen, (reed.offset + 2, layout.ceiling - gap / 2), f"card, {mm(gap)} mm", (110, 46), 3.6)
    leader(pen, (21, -4), "offcuts of the top and the stop sheet", (110, 64), 3.6)
    foot = layout.reed_axis - reed.leg
    ends = [pen.on_page((reed.offset + side * reed.span / 2, foot)) for side in (-1, 1)]
    page = canvas.pen
    page.line([ends[0], (ends[0][0], 12), (140, 12)], Style(BLUE, 0.7))
    page.line([ends[1], (ends[1][0], 26), (140, 26)], Style("#c96a00", 0.7))
    page.box(105, 24, 117, 28, filled("#f2b48c"))
    page.box(114, 24, 116, 28, filled(INK))
    page.text("diode, band to the right", (111, 32), 3.4)
    page.box(140, 5, 208, 34, filled(CIRCUIT))
    page.text(f"GP{board.pins.rows[3]}  (row 4)", (143, 26), 3.8, "start")
    page.text(f"GP{board.pins.columns[3]}  (column d)", (143, 12), 3.8, "start")
    page.text("Pico", (198, 19), 5, bold=True)
    page.paragraph(
        "Wired like this, the cell is hole d4. A meter's continuity test across the reed will do "
        "in place of the Pico.",
        (110, 104),
        98,
        3.8,
    )
    return canvas


def _drive(layout: Layout) -> Canvas:
    canvas, board = (
        Canvas("A reed's drive against its offset from the hole", (215, 105)),
        layout.board,
    )
    height = layout.magnet_middle - layout.reed_axis
    offsets = [step / 4 for step in range(81)]
    drives = ReedModel(board.reed, board.magnet).drive([(x, 0, height) for x in offsets])
    drives *= min(board.magnet.remanence_tesla) / board.tolerances.derating
    curve = [(x, round(float(drive), 2)) for x, drive in zip(offsets, drives, strict=True)]
    pull_in = max(board.reed.pull_in_ampere_turns)
    ceiling = int(max(pull_in, *(drive for _, drive in curve)) // 10 + 1) * 10
    page = canvas.pen

    def plot(x: float, drive: float) -> Point:
        return placed((x * 9, drive * 80 / ceiling), (24, 18))

    for drive in range(0, ceiling + 1, 10):
        page.line([plot(0, drive), plot(20, drive)], THIN)
        page.text(str(drive), placed((-2, 0), plot(0, drive)), 3.4, "end")
    for x in range(0, 21, 2):
        page.text(str(x), placed((0, -4), plot(x, 0)), 3.4)
    page.text("from the middle of the hole to the middle of the reed, mm", (114, 6), 3.6)
    page.text("drive after derating, ampere-turns", (9, 58), 3.6, angle=90)
    page.line([plot(0, pull_in), plot(20, pull_in)], Style(RED, 0.4, dash=(2, 1.5)))
    page.text("the dullest reed closes", placed((0, 3), plot(20, pull_in)), 3.6, "end", RED)
    page.line([plot(*point) for point in curve], Style(BLUE, 0.8))
    chosen = plot(*min(curve, key=lambda point: abs(point[0] - board.reed.offset)))
    page.circle(chosen, 2.6, filled(BLUE))
    page.text("this design", placed((3, 4), chosen), 3.6, "start", BLUE)
    return canvas
