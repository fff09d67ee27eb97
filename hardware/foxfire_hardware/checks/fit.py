"""The circuit, reeds, light pipes, screws and pegs fit the wood, however the board is built."""

import math
from collections.abc import Iterator
from itertools import combinations

import shapely

from .. import panels
from ..circuit import packages
from ..design import Design
from ..geometry import extent, length
from ..jig import Jig
from ..layout import PLUG, Layout, WiredLayout, tray_holes
from ..pegs import POCKET_PLAY
from . import solids
from .finding import Finding, about, at_least, at_most, no_faults

THINNEST_WOOD = 1.5
PREY, HUNTERS, SOLITAIRE_PEGS = 20, 4, 36
CHEAPEST_SIZE = 100  # board houses charge least for a board within this square
PLUG_BODY = 12.0, 6.5  # of a USB-C plug


def check(design: Design) -> Iterator[Finding]:
    layout, wired, trial = design.layout, design.wired, design.trial
    for way, parts in (
        (layout, solids.with_circuit_board(layout)),
        (wired, solids.hand_wired(wired)),
        (trial, solids.trial(trial)),
    ):
        clear = f"no two of {len(parts)} solids collide"
        yield from about(way, [*no_faults(solids.collisions(parts), clear), _over_the_glass(way)])
    yield from about(wired, _by_hand(wired))
    side = at_most("its longer side", max(extent(trial.circuit_outline)), CHEAPEST_SIZE, "mm")
    yield from about(trial, [side])
    for panel in panels.every(layout):
        if panel.bores:
            yield _thinnest_web(panel)
    yield from _stack(layout)
    yield from _socket(layout)
    yield from _pegs(layout)


def _thinnest_web(panel: panels.Panel) -> Finding:
    wood = shapely.Polygon(panel.outline, [panel.opening] if panel.opening else None)
    webs = []
    for bore in panel.bores:
        centre = shapely.Point(bore.at)
        to_edge = wood.boundary.distance(centre) * (1 if wood.contains(centre) else -1)
        webs.append((round(to_edge - bore.diameter / 2, 6), f"{bore.purpose} hole and the edge"))
    for one, other in combinations(panel.bores, 2):
        if (one.purpose, other.purpose, one.at) != ("button", "button pocket", other.at):
            web = math.dist(one.at, other.at) - (one.diameter + other.diameter) / 2
            webs.append((round(web, 6), f"{one.purpose} and {other.purpose} holes"))
    web, where = min(webs)
    return at_least(f"thinnest wood in the {panel.name} ({where})", web, THINNEST_WOOD, "mm")


def _over_the_glass(layout: Layout) -> Finding:
    room = layout.ceiling - layout.reed_axis - layout.reed_part.glass_diameter / 2
    # Were the stop sheet to give way, a rammed peg would sink only until its head met the wood.
    sunk = layout.board.pegs.shoulder_gap
    return at_least("room over the glass, against a rammed peg's travel", room, sunk + 0.1, "mm")


def _by_hand(layout: WiredLayout) -> Iterator[Finding]:
    reed, jig = layout.reed_part, Jig(layout.reed_part)
    lead = (reed.span - reed.glass_length) / 2
    yield at_least("a reed's lead between the glass and the bend", lead, 3, "mm")
    yield at_least("the jig's grip on each lead", (jig.width - jig.channel) / 2, 2, "mm")
    yield at_least("the jig's floor under the glass", jig.floor, 1, "mm")
    pico = shapely.Polygon([layout.on_pico(at) for at in packages.PICO_OUTLINE])
    block = shapely.Point(layout.board.hand_wiring.block)
    yield at_most("from the Pico to the middle of its block", pico.distance(block), 0, "mm")


def _stack(layout: Layout) -> Iterator[Finding]:
    board = layout.board
    yield at_least("a screw's hold in the top", layout.pilot_depth, 5, "mm")
    over = -layout.ceiling - max(layout.pilot_depth, board.wood.button_pocket_depth)
    yield at_least("wood over a screw's tip or a pocket", over, THINNEST_WOOD, "mm")
    yield at_least("a screw's hold in the wall", layout.wall_pilot_depth, 5, "mm")
    yield at_least("a button's stem above the face", layout.button_top, 1, "mm")


def _socket(layout: Layout) -> Iterator[Finding]:
    socket, (width, height) = layout.board.socket, layout.plate_size
    needed = PLUG[1] + length(layout.inner_lead) + socket.body_length
    yield at_least(
        "the socket's lead, against its way to the Pico", socket.lead_length, needed, "mm"
    )
    play = min(slot - plug for slot, plug in zip(socket.plug, PLUG_BODY, strict=True))
    yield at_least("a USB-C plug's play in the plate", play, 0.5, "mm")
    rim = min(width - socket.plug[0], height - socket.plug[1]) / 2
    yield at_least("the plate round its slot", rim, THINNEST_WOOD, "mm")
    yield at_least("the wall over the socket", layout.board.wood.wall_height - height, 6, "mm")


def _pegs(layout: Layout) -> Iterator[Finding]:
    board = layout.board
    pegs, prey, hunter = board.pegs, board.pegs.prey, board.pegs.hunter
    wall = (pegs.shank - board.magnet.diameter - POCKET_PLAY) / 2
    yield at_least("a peg's wall round its magnet", wall, THINNEST_WOOD, "mm")
    yield at_least("the cover over a magnet", pegs.cover, 0.6, "mm")
    play = (board.wood.peg_hole - pegs.shank) / 2
    yield at_most("a peg's play in its hole", play, board.tolerances.sideways / 2, "mm")
    yield at_least("a head's overhang of its hole", (prey.head - board.wood.peg_hole) / 2, 1, "mm")
    larger = min(hunter.head / prey.head, hunter.height / prey.height)
    yield at_least("a hunter's size over the prey's", larger, 1.25)
    yield at_least("prey", prey.count, PREY)
    yield at_least("hunters", hunter.count, HUNTERS)
    small = prey.count + board.solitaire.pegs
    yield at_least("small pegs, with those for solitaire", small, SOLITAIRE_PEGS)
    for (name, tray), count in zip(layout.trays.items(), (prey.count, small), strict=True):
        yield at_least(f"holes in the {name}", len(tray_holes(tray)), count + hunter.count)
        yield at_least(f"room between heads in the {name}", tray.pitch - hunter.head, 2, "mm")
