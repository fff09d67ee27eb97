"""The overlay for The Fox in the Forest, drawn from the firmware's own layout of the cards."""

from foxfire.games.forest import layout as cards
from foxfire.games.forest.description import REMINDERS, SPARE_HOLES, SPARE_USES, ForestDescription
from foxfire.rules import hole_name
from foxfire_host.how_to_play.forest import scoring

from ..geometry import Point, all_placed, arc, placed, rectangle
from ..holes import HOLES, names
from ..layout import Layout
from . import lamps, suits
from .canvas import GREY, INK, PAPER, Canvas, Pen, Style, filled
from .drafting import ruler, table
from .paper_boards import CUT, cut_outs

# The outer files are trimmed, so that the overlay fits across A4.
LEFT_TRIM, RIGHT_TRIM = 7.0, 13.0


def page(layout: Layout, paper: Point) -> Canvas:
    canvas = Canvas("the overlay for The Fox in the Forest", paper)
    pen = canvas.middle.view(((LEFT_TRIM - RIGHT_TRIM) / 2, 27))
    outline = _outline(layout)
    _cards(pen.window(outline), layout)
    _tracks(pen, layout)
    for cell, name in SPARE_HOLES.items():
        at = layout.hole(hole_name(cell))
        pen.text(name, placed((0, 9), at), 5, bold=True, angle=180 * (name == "far"))
    for hole in HOLES:
        cut_outs(pen, layout, hole)
    pen.polygon(outline, CUT)
    pen.paragraph("The Fox in\nthe Forest", (-95, 105), 50, 7, bold=True)
    pen.paragraph(
        "Check the ruler, cut round the edge, and punch out the dashed circles. The cut corner "
        "lies by the buttons. Keep the notes below.",
        (50, 105),
        51,
    )
    pen.paragraph(
        "The card game is by Joshua Buergel. Foxfire is not connected with its publisher.",
        (50, -82),
        51,
        2.7,
    )
    ruler(pen, (50, -103), 50)
    _notes(pen.view((-96, -109)))
    return canvas


def lights_page(paper: Point) -> Canvas:
    canvas = Canvas("the lights of The Fox in the Forest", paper)
    pen = canvas.middle.view((-90, 110))
    pen.text("The Fox in the Forest: what the lights mean", (0, 10), 7, "start", bold=True)
    lamps.column(pen.view((0, 0), 1.6), ForestDescription.lights, (0, 0), 112, 3)
    return canvas


def _outline(layout: Layout) -> list[Point]:
    p = layout.board.wood.pitch
    left, right = -3 * p - LEFT_TRIM, 3 * p + RIGHT_TRIM
    a, b, c = 1.5 * p, 2.5 * p, 3.5 * p

    def side(edge: float) -> list[Point]:
        return [
            (a, -c),
            (a, -b),
            (b, -b),
            (b, -a),
            (edge, -a),
            (edge, a),
            (b, a),
            (b, b),
            (a, b),
            (a, c),
        ]

    west = all_placed(side(-left), (0, 0), 180)
    # The corner by the buttons is cut off.
    west[7:8] = [(-b, -2 * p), (-2 * p, -b)]
    return side(right) + west


def _cards(pen: Pen, layout: Layout) -> None:
    pitch = layout.board.wood.pitch
    for suit in cards.SUITS:
        ink = suits.ink(suit)
        for rank, hole in enumerate(names(suit.holes), 1):
            at = layout.hole(hole)
            pen.polygon(rectangle(pitch, pitch, at), Style(PAPER, 0.6, suits.tint(suit)))
            pen.text(str(rank), placed((1.6, 9.4), at), 8, "end", ink, bold=True)
            suits.symbol(pen.view(placed((5.8, 9.4), at)), suit)
            if rank in cards.ABILITIES:
                pen.text(cards.ABILITIES[rank], placed((0, -12.3), at), 3.3, colour=ink, bold=True)


def _tracks(pen: Pen, layout: Layout) -> None:
    for near, units, tens in zip((True, False), cards.ONES, cards.TENS, strict=True):
        marks = [(hole, str(n)) for n, hole in enumerate(names(units), 1)]
        marks += [(hole, f"+{10 * n}") for n, hole in enumerate(names(tens), 1)]
        for hole, label in marks:
            at = placed((0, -7.6), layout.hole(hole))
            label += "." * (label in ("6", "9"))  # they are read from both sides
            tab = arc(placed((2, 0), at), 2.1, -90, 90) + arc(placed((-2, 0), at), 2.1, 90, 270)
            pen.polygon(tab, filled(PAPER if near else INK))
            pen.text(
                label, at, 3.2, colour=INK if near else PAPER, bold=True, angle=0 if near else 180
            )


def _notes(pen: Pen) -> None:
    abilities = [(f"{rank} {name}", REMINDERS[rank]) for rank, name in cards.ABILITIES.items()]
    y = table(pen, [("Card", "Ability"), *abilities], (0, 0), (25, 52), 3, 0.5)
    table(pen, scoring(), (0, y - 2), (15, 11, 9, 9, 9, 11, 13), 3, 0.5)
    y = table(pen, [("Hole", "Use"), *SPARE_USES.items()], (83, 0), (14, 101), 3, 0.5)
    for index, suit in enumerate(cards.SUITS):
        suits.symbol(pen.view((87 + 24 * index, y - 4.2), 0.75), suit)
        pen.text(suit.name, (91 + 24 * index, y - 4.2), 3, "start", GREY)
    pen.paragraph(
        "Hold Hint to see the tracks: the white tabs for the near player, the black for the far. "
        "Tricks fill a track from 1. For points, add the two numbers that blink.",
        (84, y - 8),
        114,
    )
