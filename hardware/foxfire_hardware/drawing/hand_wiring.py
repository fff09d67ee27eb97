"""The wiring diagram, for building with wire and LED strip in place of the circuit board."""

from itertools import pairwise

from .. import wired
from ..circuit.parts import by_role, gpio_nets, parts
from ..circuit.symbols import PICO_PINS, SHIFTER_PINS
from ..geometry import Point, placed, rectangle
from ..holes import FILES, HOLES, RANKS
from ..layout import WiredLayout
from . import wood
from .canvas import (
    BLUE,
    CIRCUIT,
    GLASS,
    GREEN,
    GREY,
    HIDDEN,
    INK,
    PALE,
    PAPER,
    RED,
    WOOD,
    Canvas,
    Pen,
    Style,
    filled,
    text_width,
)
from .drafting import arrowhead, mm, sheet

ORANGE = "#c96a00"
BELOW = "Seen from below, so file a is on the right."


def pages(layout: WiredLayout) -> dict[str, Canvas]:
    return {"switches": _switches(layout), "lights": _lights(layout), "pico": _controller(layout)}


def _underside(canvas: Canvas, layout: WiredLayout, notes: str) -> Pen:
    pen = canvas.pen.view((106, 102), 174 / layout.board.wood.across, mirrored=True)
    pen.polygon(layout.outline, filled("#fbf5e8", PALE))
    canvas.pen.paragraph(notes, (212, 186), 74, 3.3)
    return pen


def _switches(layout: WiredLayout) -> Canvas:
    canvas, board = sheet("Hand wiring: the switches", BELOW), layout.board
    pen = _underside(
        canvas,
        layout,
        "Each hole has the same three joints: the column's wire (blue) to the reed, the reed to a "
        "diode, and the diode's banded end to the row's wire (orange). Wires join only at dots.\n\n"
        f"The middle of each reed is {mm(layout.reed_part.offset)} mm from that of its hole. The "
        "template of the underside shows every reed at true size.\n\n"
        f"Bend and cut the leads in the jig, so that they stand {mm(layout.reed_part.span)} mm "
        "apart and point away from the wood. Glue the leads, not the glass, with "
        f"{mm(layout.reed_part.lift)} mm of card under the glass until the glue has set.\n\n"
        "A diode's leads are steel, and would gather field from the next peg. Cut them as "
        "short as you can solder.\n\nThe Pico is glued to the block.",
    )
    block = board.hand_wiring.block
    pen.polygon(rectangle(wired.BLOCK, wired.BLOCK, block), filled(WOOD))
    pen.text("block", block, 2.2)
    for hole in HOLES:
        _cell(pen, layout, hole)
        pen.text(hole, placed((-8, -5), layout.hole(hole)), 2.8)
    for wire in wired.wires(layout):
        colour, name = BLUE if wire.line in FILES else ORANGE, f"GP{wire.gpio}"
        pen.line([wire.start, *wire.joints], Style(colour, 0.6))
        for point in wire.joints:
            pen.circle(point, 2.2, filled(colour, None))
        if wire.line in FILES:
            pen.text(name, placed((0, -3), wire.start), 3, colour=colour, bold=True)
        else:
            pen.text(name, placed((-1, 0), wire.start), 3, "start", colour, True)

    detail = canvas.pen.view((244, 52), 3.2, mirrored=True)
    _cell(detail, layout, "d4")
    near, _, tap = wired.joints(layout, "d4")
    for joint, way, colour in (near, (0, 1), BLUE), (tap, (1, 0), ORANGE):
        detail.line([placed((way[0] * n, way[1] * n), joint) for n in (-7, 7)], Style(colour, 1))
        detail.circle(joint, 1.4, filled(colour, None))
    canvas.pen.text("One hole, enlarged", (212, 100), 3.6, "start", bold=True)
    return canvas


def _cell(pen: Pen, layout: WiredLayout, hole: str) -> None:
    _, far, tap = wired.joints(layout, hole)
    pen.circle(layout.hole(hole), layout.board.wood.peg_hole, HIDDEN)
    wood.reed(pen, layout, hole, Style(GREY, 0.5), filled(GLASS))
    pen.line([far, (tap[0], far[1]), tap], Style(GREY, 0.5))
    (left, bottom), _, (right, top), _ = wired.diode(layout, hole)
    pen.box(left, bottom, right, top, filled("#f2b48c"))
    pen.box(right - 1.1, bottom, right, top, filled(INK))
    pen.circle(far, 1.4, filled(GREY, None))


def _lights(layout: WiredLayout) -> Canvas:
    canvas, chain = sheet("Hand wiring: the lights", BELOW), layout.board.leds.chain
    runs = layout.board.leds.runs
    pen = _underside(
        canvas,
        layout,
        f"Cut the strip into lengths of {', '.join(str(len(run)) for run in runs)} LEDs. "
        "The arrows printed on it must point as they do here.\n\n"
        f"Cut the light pipes {mm(layout.pipe_length)} mm long, so that they hold the strip clear "
        "of the reeds, and glue each LED to the foot of its pipe. The LEDs are "
        f"{mm(wired.strip_pitch(layout))} mm apart and the pipes {mm(layout.board.wood.pitch)}, so "
        "the strip arches between them. Cover the reeds' leads with tape first.\n\n"
        "By the wall, bend the ends of the strip away from the wood. The wires are drawn spread "
        "out; keep them short.\n\n"
        "Join each length to the next with three wires: 5 V (red), DOUT to DIN (green) and ground "
        "(black). Go by the names on the strip, whose order varies.\n\n"
        "The numbers are the order of the data. If yours comes out otherwise, calibration puts it "
        "right without rewiring.",
    )
    ends = []
    for run in runs:
        first, last = layout.light(run[0]), layout.light(run[-1])
        way = 1 if last[0] >= first[0] else -1
        start, end = placed((-9 * way, 0), first), placed((9 * way, 0), last)
        pen.box(start[0], start[1] - 5, end[0], end[1] + 5, filled("#eeeeee", GREY))
        ends.append((start, end, way))
        for hole in run:
            at = layout.light(hole)
            pen.polygon(rectangle(7, 7, at), filled(PAPER))
            pen.text(str(chain.index(hole) + 1), at, 3, bold=True)
            pen.text(hole, placed((0, 8), at), 2.8, colour=GREY)
            arrowhead(pen.page, pen.on_page(placed((8 * way, 0), at)), 90 + 90 * way, INK, 2.5)
    wires = (3, RED), (0, GREEN), (-3, INK)
    for (_, end, way), (start, _, _) in pairwise(ends):
        for aside, colour in wires:
            turn = way * (max(way * end[0], way * start[0]) + 4.5 - aside * 0.8)
            path = [(end[0], end[1] + aside), (turn, end[1] + aside)]
            pen.line(
                [*path, (turn, start[1] - aside), (start[0], start[1] - aside)], Style(colour, 0.6)
            )
    start, _, way = ends[0]
    for (aside, colour), name in zip(wires, ("5 V", "DIN", "GND"), strict=True):
        tip = placed((-12 * way, aside * 1.6), start)
        pen.line([placed((0, aside), start), tip], Style(colour, 0.6))
        pen.text(name, placed((-7 * way, 0), tip), 3, colour=colour, bold=True)
    return canvas


def _run(page: Pen, start: Point, way: int, colour: str, *stages: str) -> None:
    """A wire that passes through parts, in boxes, to where it ends."""
    x, y = start
    for stage in stages:
        page.line([(x, y), (x + 7 * way, y)], Style(colour, 0.6))
        x += 7 * way
        width = text_width(stage, 3) + 3
        if stage is not stages[-1]:
            page.box(x, y - 2.4, x + width * way, y + 2.4, filled(PAPER))
        page.text(stage, (x + width * way / 2, y), 3)
        x += width * way


def _controller(layout: WiredLayout) -> Canvas:
    canvas = sheet("Hand wiring: the Pico", "Both parts are seen from above, with their pins away.")
    page, board = canvas.pen, layout.board
    value = {purchase: part.value for (purchase, _), part in by_role(parts(layout)).items()}
    runs: dict[str, tuple[str, ...]] = {
        **{f"ROW_{rank}": (ORANGE, f"row {rank}") for rank in RANKS},
        **{f"COL_{file}": (BLUE, f"column {file}") for file in FILES},
        **{name.upper(): (GREY, f"{name} button", "ground") for name in ("Menu", "Undo", "Hint")},
        "DATA_3V3": (
            GREEN,
            f"{value['shifter']}: in at 2, out at 3",
            f"{value['resistor']} ohm",
            f"DIN of the strip, at {board.leds.chain[0]}",
        ),
        **{name: (GREY, f"{name} of a display") for name in ("SDA", "SCL")},
        "BUZZER": (GREY, f"{value['buzzer_resistor']} ohm", "piezo buzzer", "ground"),
    }
    by_pin = {f"GP{gpio}": runs[net] for gpio, net in gpio_nets(layout).items()}
    by_pin["3V3"] = GREY, "VCC of a display, if you have one"
    by_pin["VBUS"] = (
        RED,
        f"fuse, {value['fuse']}",
        f"5 V of the strip, and {value['bulk']} from there to ground",
    )
    left, right, top, pitch = 62, 108, 176, 7.8
    page.box(left, top - 19.6 * pitch, right, top + 0.8 * pitch, filled(CIRCUIT))
    page.box(76, top - 2, 94, top + 9, filled(PALE))
    page.text("USB", (85, top + 3.5))
    for i, name in enumerate(PICO_PINS):
        way = -1 if i < 20 else 1
        x, y = (left, top - i * pitch) if way < 0 else (right, top - (39 - i) * pitch)
        run = (INK, "ground, for everything") if i + 1 == 38 else by_pin.get(name)
        if run:
            _run(page, (x, y), way, *run)
        page.circle((x, y), 4.6, filled("#f0d77a"))
        page.text(str(i + 1), (x, y), 2.4)
        page.text(name, (x - 4 * way, y), 2.8, "start" if way < 0 else "end", bold=bool(run))
    _shifter(page.view((222, 146)), layout)
    return canvas


def _shifter(pen: Pen, layout: WiredLayout) -> None:
    named = {purchase: part for (purchase, _), part in by_role(parts(layout)).items()}
    ends = {
        "GND": (INK, "ground"),
        "VBUS": (RED, "VBUS, pin 40"),
        "DATA_3V3": (GREEN, f"GP{layout.board.pins.leds}"),
        "DATA_5V": (GREEN, f"{named['resistor'].value} ohm, to DIN"),
    }
    pen.box(-9, -47, 9, 5, filled("#444444"))
    pen.circle((0, 5), 5, filled(PAPER, None))
    pen.text(named["shifter"].value, (0, -21), 3.4, colour=PAPER, angle=90)
    for i in range(len(SHIFTER_PINS)):
        way, y = (-1, -7 * i) if i < 7 else (1, -7 * (13 - i))
        if net := named["shifter"].nets.get(str(i + 1)):
            _run(pen, (10 * way, y), way, *ends[net])
        pen.circle((10 * way, y), 4.6, filled(PALE))
        pen.text(str(i + 1), (10 * way, y), 2.4)
    pen.text(f"Solder {named['capacitor'].value} straight from pin 14 to pin 7,", (0, -53))
    pen.text(f"and {named['pull_down'].value} from pin 2 to ground.", (0, -57.5))
