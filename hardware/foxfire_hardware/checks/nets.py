"""Each way of building leads from the firmware's pins to the right switches and lights."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import shapely

from .. import wired
from ..circuit.parts import gpio_nets
from ..design import Design
from ..holes import FILES, RANKS
from ..layout import BUTTONS, WiredLayout
from . import tracing
from .finding import Finding, about, no_faults

TOUCHING = 1.5  # a wire that passes this near a bare joint may be soldered to it


def check(design: Design) -> Iterator[Finding]:
    for layout in design.circuits:
        yield from about(layout, tracing.check(design, layout))
    faults = [*_wires(design.wired, design.wiring), *_strip(design.wired, design.wiring)]
    success = "the diagram's wires, strip and pins are the firmware's"
    yield from about(design.wired, no_faults(faults, success))


def _wires(layout: WiredLayout, firmware: dict[str, Any]) -> Iterator[str]:
    laid = [(w.gpio, shapely.LineString([w.start, *w.joints])) for w in wired.wires(layout)]
    for hole in layout.holes:
        column = firmware["COLUMN_PINS"][FILES.index(hole[0])]
        row = firmware["ROW_PINS"][RANKS.index(hole[1])]
        for at, expected in zip(wired.joints(layout, hole), ([column], [], [row]), strict=True):
            found = [gpio for gpio, line in laid if line.distance(shapely.Point(at)) < TOUCHING]
            if found != expected:
                yield f"a joint of {hole} meets {_named(found)}, and should meet {_named(expected)}"
    nets = gpio_nets(layout)
    others = dict(zip(map(str.upper, BUTTONS), firmware["BUTTON_PINS"], strict=True))
    others |= {"DATA_3V3": firmware["LED_PIN"], "BUZZER": firmware["BUZZER_PIN"]}
    for net, gpio in others.items():
        if nets.get(gpio) != net:
            yield f"the firmware expects {net} on GP{gpio}"


def _named(gpios: list[int]) -> str:
    return " and ".join(f"GP{gpio}" for gpio in gpios) or "no wire"


def _strip(layout: WiredLayout, firmware: dict[str, Any]) -> Iterator[str]:
    runs = layout.board.leds.runs
    if [hole for run in runs for hole in run] != firmware["LED_CHAIN"].split():
        yield "the strip does not run in the firmware's order"
    for one, other in (pair for run in runs for pair in pairwise(run)):
        if math.dist(layout.light(one), layout.light(other)) > wired.strip_pitch(layout):
            yield f"the strip cannot reach from {one} to {other}"
