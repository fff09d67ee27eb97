"""Where the diodes, wires and lengths of LED strip lie in a hand-wired board."""

import math
from dataclasses import dataclass
from itertools import pairwise

from .geometry import Point, placed, rectangle
from .holes import FILES, RANKS
from .layout import LED_SIDE, WiredLayout

DIODE = (4.0, 2.0)  # its glass: length and diameter
DIODE_REACH = 6.5  # with its leads cut short
STRIP_WIDTH, STRIP_THICKNESS = 10.0, 0.4
STRIP_END = 4.0  # how far from its last LED a length can be bent away
BLOCK = 8.0


@dataclass(frozen=True)
class Wire:
    """A row's or a column's, from the end that goes on to the Pico."""

    line: str  # its rank or its file
    gpio: int
    start: Point
    joints: list[Point]


def diode(layout: WiredLayout, hole: str) -> list[Point]:
    return rectangle(*DIODE, placed((DIODE_REACH / 2, 0), layout.reed_leads(hole)[1]))


def joints(layout: WiredLayout, hole: str) -> tuple[Point, Point, Point]:
    """Of the column to the reed, of the reed to the diode, and of the diode to the row."""
    near, far = layout.reed_leads(hole)
    return near, far, placed((DIODE_REACH, 3), far)


def wires(layout: WiredLayout) -> list[Wire]:
    pins, laid = layout.board.pins, []
    for line, gpio in zip(FILES + RANKS, pins.columns + pins.rows, strict=True):
        which, way = (0, (0, -7)) if line in FILES else (2, (-13, 0))
        points = [joints(layout, hole)[which] for hole in layout.holes if line in hole]
        laid.append(Wire(line, gpio, placed(way, points[0]), points))
    return laid


def strip_pitch(layout: WiredLayout) -> float:
    return 1000 / layout.board.hand_wiring.strip_leds_a_metre


def strip_arch(layout: WiredLayout) -> float:
    """How far the spare length of strip bows out between two LEDs, as a buckled strut does."""
    pitch = layout.board.wood.pitch
    return 2 / math.pi * math.sqrt(max(0, pitch - LED_SIDE) * max(0, strip_pitch(layout) - pitch))


def supply_wire(layout: WiredLayout) -> float:
    """The length of one rail's wire: from the Pico to the strip, and between its lengths."""
    ends = [(layout.light(run[0]), layout.light(run[-1])) for run in layout.board.leds.runs]
    hops = [(layout.on_pico((0, 0)), ends[0][0]), *((a[1], b[0]) for a, b in pairwise(ends))]
    return sum(math.dist(*hop) + strip_pitch(layout) for hop in hops)
