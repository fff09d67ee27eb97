"""KiCad footprints and 3D models, written from the packages."""

from itertools import pairwise

from ..geometry import Point, closed, number
from . import stock
from .packages import Package, Pad
from .parts import CONTROL, Part
from .sexpr import PROJECT, YES, Word, block, identity, node, stroke, tag
from .sheets import sheet_file, sheet_path

FORMAT = node("version", 20241229)
ORIGIN = (148.5, 125.0)  # where d4 lies on KiCad's page


def on_page(point: Point) -> Point:
    return ORIGIN[0] + point[0], ORIGIN[1] - point[1]


def lettering(size: float, mirrored: bool) -> Word:
    font = node("font", node("size", size, size), node("thickness", size * 0.16))
    return node("effects", font, *[node("justify", Word("mirror"))] * mirrored)


def library_entry(package: Package) -> str:
    return block("footprint", package.name, FORMAT, *_contents(package, None, {})) + "\n"


def on_board(part: Part, net_numbers: dict[str, int]) -> Word:
    x, y, angle = part.place
    return block(
        "footprint",
        part.package.footprint,
        tag(part.reference),
        node("at", *on_page((x, y)), angle),
        node("path", f"{sheet_path(part.sheet)}/{identity('symbol', part.reference)}"),
        node("sheetname", "/" if part.sheet == CONTROL else f"/{part.sheet}/"),
        node("sheetfile", sheet_file(part.sheet)),
        *_contents(part.package, part, net_numbers),
    )


def _contents(package: Package, part: Part | None, net_numbers: dict[str, int]) -> list[Word]:
    back = bool(part and part.underneath)
    side, angle = "B" if back else "F", part.place[2] if part else 0
    owner = part.reference if part else package.name

    def local(point: Point) -> Point:
        return point[0], point[1] if back else -point[1]

    def pad_node(index: int, pad: Pad) -> Word:
        kind = "smd" if not pad.drill else "thru_hole" if pad.number else "np_thru_hole"
        layers = (
            ["*.Cu", "*.Mask"] if pad.drill else [f"{side}.{n}" for n in ("Cu", "Mask", "Paste")]
        )
        net = part.net(pad) if part else ""
        return node(
            "pad",
            pad.number,
            Word(kind),
            Word("rect" if pad.square else "circle"),
            node("at", *local(pad.at), angle),
            node("size", *pad.size),
            *([node("drill", pad.drill)] if pad.drill else []),
            node("layers", *layers),
            *([node("net", net_numbers[net], net)] if net else []),
            tag(owner, "pad", index),
        )

    items = [node("layer", f"{side}.Cu")]
    texts = {
        "Reference": part.reference if part else "REF**",
        "Value": part.value if part else owner,
    }
    for name, text in texts.items():
        hidden = [node("hide", YES)] * (name == "Value")
        where = node("at", 0, 0, angle), node("layer", f"{side}.Fab"), *hidden
        items.append(node("property", name, text, *where, tag(owner, name), lettering(1, back)))
    if package.body:
        items.append(node("model", f"${{KIPRJMOD}}/{PROJECT}.3dshapes/{package.name}.wrl"))
    if part and package.library:
        return [*items, *stock.contents(part, net_numbers)]
    mounting = "through_hole" if package.has_holes else "smd"
    items.append(node("attr", Word(mounting if package.body else "exclude_from_pos_files")))
    drawings = (
        ("SilkS", 0.15, package.silk),
        ("CrtYd", 0.05, [closed(ring) for ring in package.courtyards]),
        ("Fab", 0.1, [closed(piece.outline) for piece in package.body]),
    )
    for layer, width, lines in drawings:
        for a, b in (pair for line in lines for pair in pairwise(line)):
            ends = node("start", *local(a)), node("end", *local(b))
            on = node("layer", f"{side}.{layer}")
            items.append(node("fp_line", *ends, stroke(width), on, tag(owner, len(items))))
    return items + [pad_node(index, pad) for index, pad in enumerate(package.pads)]


def model(package: Package) -> str:
    """The package's body as VRML, whose unit in KiCad is a tenth of an inch."""
    shapes = []
    for piece in package.body:
        n = len(piece.outline)
        ends = [(x, y, z) for z in (piece.bottom, piece.top) for x, y in piece.outline]
        faces = [list(range(n))[::-1], list(range(n, 2 * n))]
        faces += [[i, (i + 1) % n, n + (i + 1) % n, n + i] for i in range(n)]
        points = ", ".join(" ".join(number(v / 2.54) for v in point) for point in ends)
        indices = ", ".join(", ".join(map(str, [*face, -1])) for face in faces)
        colour = " ".join(map(number, piece.colour))
        shapes.append(
            "Shape {\n"
            f"  appearance Appearance {{ material Material {{ diffuseColor {colour} }} }}\n"
            f"  geometry IndexedFaceSet {{\n    coord Coordinate {{ point [ {points} ] }}\n"
            f"    coordIndex [ {indices} ]\n  }}\n}}\n"
        )
    return "#VRML V2.0 utf8\n" + "".join(shapes)
