"""Each panel in layers for a laser or a router, as seen from above."""

import io
from collections import defaultdict
from dataclasses import dataclass
from xml.etree import ElementTree

from ezdxf import options, units  # type: ignore[attr-defined]
from ezdxf.filemanagement import new

from ..geometry import Point, bounds, number, rounded
from ..layout import Layout
from ..panels import Bore, Panel
from . import face

MARGIN, HAIRLINE = 5, 0.1
NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
}
# Cutters tell operations apart by colour: for SVG, and the nearest in AutoCAD's index.
COLOURS = {
    "CUT_OUTLINE": ("#ff0000", 1),
    "CUT_HOLES": ("#ff00ff", 6),
    "ENGRAVE_STRAIGHT": ("#000000", 7),
    "ENGRAVE_SQUARE": ("#ff8000", 30),
    "ENGRAVE_DIAGONAL": ("#0000ff", 5),
    "ENGRAVE_MARKS": ("#00a000", 3),
}
FROM_BELOW = "#00c0c0", 4


@dataclass(frozen=True)
class Path:
    points: list[Point]
    closed: bool = True
    width: float = HAIRLINE


def _layers(layout: Layout, panel: Panel) -> dict[str, list[Path | Bore]]:
    """In the order of work: the outline, which frees the piece, comes last."""
    layers: dict[str, list[Path | Bore]] = defaultdict(list)

    def from_below(depth: float) -> str:
        return f"FROM_BELOW_{number(depth, 1).replace('.', '_')}_DEEP"

    if panel.name == "top":
        for kind, lines in face.strokes(layout).items():
            width = face.STYLES[kind].width
            layers[f"ENGRAVE_{kind.upper()}"] += (Path(line, False, width) for line in lines)
    if panel.notch:
        layers[from_below(panel.notch_depth)].append(Path(panel.notch))
    for bore in panel.bores:
        layers[from_below(bore.depth) if bore.depth else "CUT_HOLES"].append(bore)
    if panel.opening:
        layers["CUT_HOLES"].append(Path(panel.opening))
    layers["CUT_OUTLINE"].append(Path(panel.outline))
    return layers


def as_svg(layout: Layout, panel: Panel) -> bytes:
    """ReportLab's SVG has no layers, and rounds the page to whole millimetres."""
    left, bottom, right, top = bounds(panel.outline)
    left, bottom, right, top = left - MARGIN, bottom - MARGIN, right + MARGIN, top + MARGIN

    def on_page(point: Point) -> tuple[str, str]:
        return number(point[0] - left, 3), number(top - point[1], 3)

    width, height = on_page((right, bottom))
    page = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    root = ElementTree.Element("svg", NAMESPACES | page | {"fill": "none"})
    ElementTree.SubElement(root, "title").text = f"Foxfire: {panel.name}, from above"
    for name, cuts in _layers(layout, panel).items():
        label = {"id": name, "inkscape:groupmode": "layer", "inkscape:label": name}
        layer = ElementTree.SubElement(root, "g", label)
        for cut in cuts:
            if isinstance(cut, Bore):
                x, y = on_page(cut.at)
                kind, size = "circle", {"cx": x, "cy": y, "r": number(cut.diameter / 2)}
            else:
                kind = "polygon" if cut.closed else "polyline"
                size = {"points": " ".join(",".join(on_page(point)) for point in cut.points)}
            size["stroke-width"] = number(cut.width if isinstance(cut, Path) else HAIRLINE)
            ElementTree.SubElement(layer, kind, size, stroke=COLOURS.get(name, FROM_BELOW)[0])
    ElementTree.indent(root)
    return f"{ElementTree.tostring(root, 'unicode')}\n".encode()


def as_dxf(layout: Layout, panel: Panel) -> bytes:
    options.write_fixed_meta_data_for_testing = True  # no dates, no random identifiers
    drawing = new("R2000", units=units.MM)
    space = drawing.modelspace()
    for name, cuts in _layers(layout, panel).items():
        drawing.layers.add(name, color=COLOURS.get(name, FROM_BELOW)[1])
        for cut in cuts:
            if isinstance(cut, Bore):
                space.add_circle(rounded(cut.at), cut.diameter / 2, dxfattribs={"layer": name})
            else:
                points = map(rounded, cut.points)
                space.add_lwpolyline(points, close=cut.closed, dxfattribs={"layer": name})
    # Left to itself, ezdxf writes its classes in the order of a set, which varies from run to run.
    for kind in sorted(drawing.entitydb.dxf_types_in_use()):
        drawing.classes.add_class(kind)
    text = io.StringIO()
    drawing.write(text)
    return text.getvalue().encode()
