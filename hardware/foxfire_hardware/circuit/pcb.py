"""The routed circuit board, as a KiCad file."""

from itertools import pairwise

from ..geometry import Point, closed, placed, polar
from ..layout import Layout
from . import stock
from .footprints import FORMAT, ORIGIN, lettering, on_board, on_page
from .parts import Part
from .router import VIA_DIAMETER, VIA_DRILL, Routing
from .sexpr import PROJECT, REVISION, Word, block, node, stroke, tag
from .symbols import HEADER_PINS

LAYERS = {
    **{"F.Cu": 0, "B.Cu": 2, "F.Mask": 1, "B.Mask": 3, "F.SilkS": 5, "B.SilkS": 7},
    **{"F.Paste": 13, "B.Paste": 15, "Edge.Cuts": 25, "Margin": 27},
    **{"F.CrtYd": 31, "B.CrtYd": 29, "F.Fab": 35, "B.Fab": 33},
}


def source(layout: Layout, parts: list[Part], routing: Routing) -> str:
    names = sorted({part.net(pad) for part in parts for pad in stock.pads(part.package)} | {""})
    nets = {name: index for index, name in enumerate(names)}
    layers = [
        node(str(index), name, Word("signal" if name.endswith("Cu") else "user"))
        for name, index in LAYERS.items()
    ]
    items = [
        FORMAT,
        node("generator", PROJECT),
        node("general", node("thickness", layout.board.circuit.thickness)),
        node("paper", "A3"),
        node("title_block", node("title", "Foxfire"), node("rev", REVISION)),
        block("layers", *layers),
        node("setup", node("tenting", Word("front back")), node("aux_axis_origin", *ORIGIN)),
        *(node("net", index, name) for name, index in nets.items()),
        *(on_board(part, nets) for part in parts),
        *(
            node("gr_line", *_ends(a, b), stroke(0.1), node("layer", "Edge.Cuts"), tag("edge", i))
            for i, (a, b) in enumerate(pairwise(closed(layout.circuit_outline)))
        ),
        *_captions(layout, parts),
    ]
    for i, track in enumerate(routing.tracks):
        copper = node("width", track.width), node("layer", "B.Cu" if track.back else "F.Cu")
        net = node("net", nets[track.net])
        items.append(node("segment", *_ends(track.start, track.end), *copper, net, tag("track", i)))
    for i, (name, at) in enumerate(routing.vias):
        size = node("size", VIA_DIAMETER), node("drill", VIA_DRILL), node("layers", "F.Cu", "B.Cu")
        items.append(
            node("via", node("at", *on_page(at)), *size, node("net", nets[name]), tag("via", i))
        )
    return block("kicad_pcb", *items) + "\n"


def _ends(a: Point, b: Point) -> tuple[Word, Word]:
    return node("start", *on_page(a)), node("end", *on_page(b))


def _caption(text: str, at: Point, size: float, back: bool = False, angle: float = 0) -> Word:
    layer = "B.SilkS" if back else "F.SilkS"
    where = node("at", *on_page(at), angle), node("layer", layer)
    return node("gr_text", text, *where, tag(layer, text), lettering(size, back))


def _captions(layout: Layout, parts: list[Part]) -> list[Word]:
    """What a builder needs to read on the board itself."""
    captions = []
    for n, hole in enumerate(layout.chain, 1):
        captions.append(_caption(hole, placed((5, 4.4), layout.hole(hole)), 1.8))
        captions.append(_caption(str(n), placed((3.6, 7.6), layout.hole(hole)), 1.2))
        captions.append(_caption(hole, layout.reed(hole), 2, back=True))
    for part in parts:
        x, y, angle = part.place
        if part.purchase == "button":
            captions.append(
                _caption(part.value, polar(5.2, angle - 90, (x, y)), 1.5, False, angle - 180)
            )
        elif part.is_placed and not part.hole and part.purchase != "shifter":
            below = 3.2 if part.purchase == "fuse" else 2.3
            captions.append(_caption(f"{part.reference} {part.value}", (x, y - below), 1))
        elif part.purchase == "header":
            for name, pad in zip(HEADER_PINS, part.package.pads, strict=True):
                captions.append(_caption(name, part.locate((-3.8, pad.at[1])), 1.1, True, angle))
    usb_angle = layout.plan.places.pico[2] + 180
    foot = 0, min(y for _, y in layout.circuit_outline) + 2.8
    title = f"Foxfire {layout.name} {REVISION}"
    return [
        *captions,
        _caption("USB", layout.on_pico((0, 23)), 1.8, True, usb_angle),
        _caption(f"{title}: this side faces the pegs", foot, 1.6),
        _caption("Pico, buzzer and header on this side", foot, 1.6, back=True),
    ]
