"""The drawing of the pegs: turned or printed, and made from dowel."""

from .. import pegs
from ..geometry import symmetric
from ..layout import Layout
from .canvas import DARK_WOOD, GREY, Canvas, Pen, filled
from .drafting import dimension, leader, mm, sheet

COLOURS = {"prey": "#fbf4e2", "hunter": "#d98a4b"}
NAMES = {"prey": "geese and goats", "hunter": "fox and tigers"}
SOCKET = 8.0  # how far the shank goes into a head of dowel


def _magnet(pen: Pen, layout: Layout) -> None:
    magnet, cover = layout.board.magnet, layout.board.pegs.cover
    radius, bore = magnet.diameter / 2, (magnet.diameter + pegs.POCKET_PLAY) / 2
    pen.box(-bore, 0, bore, cover + magnet.thickness, filled("#ffe9a0"))
    pen.box(-radius, cover, radius, cover + magnet.thickness, filled(GREY))


def section(pen: Pen, layout: Layout, kind: str) -> None:
    """A peg standing on the pen's origin."""
    pen.polygon(symmetric(pegs.profile(layout, kind)), filled(COLOURS[kind]))
    _magnet(pen, layout)


def _from_dowel(pen: Pen, layout: Layout, kind: str) -> None:
    peg, shank = pegs.kinds(layout)[kind], layout.board.pegs.shank / 2
    shoulder, head = layout.shank_length, peg.head / 2
    crown = shoulder + peg.height
    half = [(0, shoulder), (head, shoulder), (head, crown - 2), (head - 2, crown), (0, crown)]
    pen.polygon(symmetric(half), filled(COLOURS[kind]))
    chamfer, end = pegs.TIP_CHAMFER, shoulder + SOCKET
    half = [(0, 0), (shank - chamfer, 0), (shank, chamfer), (shank, end), (0, end)]
    pen.polygon(symmetric(half), filled("#e8cfa3", DARK_WOOD))
    _magnet(pen, layout)
    dimension(pen, (shank, 0), (shank, end), -(head - shank) * pen.scale - 5)


def page(layout: Layout) -> Canvas:
    canvas = sheet("The pegs, in section")
    board, shoulder = layout.board, layout.shank_length
    shank, magnet = board.pegs.shank / 2, board.magnet
    scale = 105 / (shoulder + board.pegs.hunter.height)
    places = {
        ("prey", False): 44,
        ("hunter", False): 110,
        ("prey", True): 182,
        ("hunter", True): 251,
    }
    for (kind, dowel), x in places.items():
        pen, peg = canvas.pen.view((x, 70), scale), pegs.kinds(layout)[kind]
        (_from_dowel if dowel else section)(pen, layout, kind)
        head, crown = peg.head / 2, shoulder + peg.height
        dimension(pen, (-shank, 0), (shank, 0), -8, "Ø{}")
        widest = max(pegs.profile(layout, kind))[1]
        dimension(pen, (-head, widest), (head, widest), (crown - widest) * scale + 3, "Ø{}")
        dimension(pen, (-shank, 0), (-shank, shoulder), (head - shank) * scale + 4)
        dimension(pen, (-head, shoulder), (-head, crown), 4)
        canvas.pen.text(f"{peg.count} for the {NAMES[kind]}", (x, 57), 3.2)
        if kind == "prey":
            canvas.pen.text(f"and {board.solitaire.pegs} more for solitaire", (x, 52.5), 3.2)
    leader(canvas.pen.view((44, 70), scale), (1.5, board.pegs.cover + 1), "magnet", (60, 80))
    leader(canvas.pen.view((44, 70), scale), (1.5, board.pegs.cover / 2), "epoxy", (60, 72))
    for x, text in (77, "Turned or printed"), (216, "From dowel"):
        canvas.pen.text(text, (x, 188), 4, bold=True)
    bore, depth = magnet.diameter + pegs.POCKET_PLAY, board.pegs.cover + magnet.thickness
    canvas.pen.paragraph(
        f"In wood: drill the tip Ø{mm(bore)}, {mm(depth)} deep, with a flat bottom. Bed the "
        f"magnet (Ø{mm(magnet.diameter)} × {mm(magnet.thickness)}) in epoxy, fill over it, and "
        f"sand the tip flat so that {mm(board.pegs.cover)} covers it. Make the prey pale and the "
        "hunters dark.\n\n"
        "Printed: the STL files have a closed hollow. Stand them on their tips, pause the printer "
        f"at a height of {mm(depth + pegs.POCKET_PLAY)}, glue the magnets in, and print on.",
        (14, 46),
        150,
        3.2,
    )
    canvas.pen.paragraph(
        "Swallowed magnets can kill. No magnet may be left showing or loose. Keep the pegs and the "
        "spare magnets from small children and pets, and from anyone who puts things in their "
        "mouth. If one may have been swallowed, get emergency help at once.",
        (176, 46),
        108,
        3.2,
        bold=True,
    )
    return canvas
