"""Follows the routed copper from the Pico's pins, and compares it with the firmware's table.

Parts are known by their shape and their place, as on a real board, and never by their names.
"""

import math
from collections.abc import Iterator

from ..circuit import packages
from ..circuit.copper import Component
from ..circuit.symbols import HEADER_PINS, PICO_PINS, SHIFTER_PINS
from ..design import Design
from ..geometry import Point
from ..holes import FILES, RANKS
from ..layout import BUTTONS, Layout
from ..spec import SCL, SDA
from .finding import Finding, no_faults

PLACING = 0.1  # how far a part may be from where the wood expects it


def check(design: Design, layout: Layout) -> Iterator[Finding]:
    tracer = _Tracer(design, layout)
    yield from no_faults(list(tracer.switches()), "every hole's switch is on the firmware's pins")
    yield from no_faults(list(tracer.lights()), "the LEDs are powered, in the firmware's order")
    yield from no_faults(list(tracer.controls()), "the buttons and the buzzer are on its pins")
    yield from no_faults(list(tracer.extras()), "the display's header and the pull-down are wired")


class _Tracer:
    def __init__(self, design: Design, layout: Layout) -> None:
        self.layout, self.copper, self.wiring = layout, design.copper(layout), design.wiring
        self.pico: dict[int, set[str]] = {}
        for pico in self.copper.of(packages.PICO.name):
            for i, name in enumerate(PICO_PINS):
                self.pico.setdefault(self.copper.island(pico, str(i + 1)), set()).add(name)

    def reaches(self, *islands: int) -> str:
        """The Pico's pins on this copper."""
        names = {name for island in islands for name in self.pico.get(island, ())}
        return " and ".join(sorted(names)) or "nothing"

    def at(self, package: str, place: Point) -> Component | None:
        near = (part for part in self.copper.of(package) if math.dist(part.at, place) < PLACING)
        return next(near, None)

    def through(self, package: str, island: int, *ways: str) -> list[int]:
        """The copper beyond each such part that is entered here; a way is "in out"."""
        return [
            self.copper.island(part, way.split()[1])
            for part in self.copper.of(package)
            for way in ways or ("1 2", "2 1")
            if self.copper.island(part, way.split()[0]) == island
        ]

    def switches(self) -> Iterator[str]:
        for hole in self.layout.holes:
            reed = self.at(packages.reed(self.layout.board).name, self.layout.reed(hole))
            if reed is None:
                yield f"{hole} has no reed in its place"
                continue
            cathodes = self.through(packages.DIODE.name, self.copper.island(reed, "2"), "2 1")
            found = self.reaches(self.copper.island(reed, "1")), self.reaches(*cathodes)
            column = self.wiring["COLUMN_PINS"][FILES.index(hole[0])]
            row = self.wiring["ROW_PINS"][RANKS.index(hole[1])]
            if found != (f"GP{column}", f"GP{row}"):
                yield (
                    f"{hole}'s switch leads from {found[0]} through its diode to {found[1]}, "
                    f"but the firmware expects GP{column} to GP{row}"
                )

    def lights(self) -> Iterator[str]:
        island = self.copper.island
        holes = self.layout.holes
        leds = {hole: self.at(packages.LED.name, self.layout.light(hole)) for hole in holes}
        chain = self.wiring["LED_CHAIN"].split()[: len(holes)]
        data = self._shifted_data()
        for place, expected in enumerate(chain, 1):
            found = {hole: led for hole, led in leds.items() if led and island(led, "4") in data}
            if list(found) != [expected]:
                yield (
                    f"LED {place} from GP{self.wiring['LED_PIN']} is under "
                    f"{' and '.join(found) or 'no light pipe'}, but the firmware expects {expected}"
                )
                return
            led = found[expected]
            supply = self.reaches(*self.through(packages.FUSE.name, island(led, "1")))
            if (supply, self.reaches(island(led, "3"))) != ("VBUS", "GND"):
                yield f"{expected}'s LED is not between the fuse and ground"
            data = [island(led, "2")]
        for hole in sorted(set(holes) - set(chain)):
            yield f"the firmware has no LED for {hole}"

    def _shifted_data(self) -> list[int]:
        """Where the firmware's LED pin comes out, past a working gate and a resistor."""
        needs = {"1A": f"GP{self.wiring['LED_PIN']}", "1OE": "GND", "GND": "GND", "VCC": "VBUS"}
        for chip in self.copper.of(packages.SHIFTER.name):
            pin = {n: self.copper.island(chip, str(i + 1)) for i, n in enumerate(SHIFTER_PINS)}
            if all(self.reaches(pin[name]) == source for name, source in needs.items()):
                return self.through(packages.RESISTOR.name, pin["1Y"])
        return []

    def controls(self) -> Iterator[str]:
        island = self.copper.island
        for name, gpio in zip(BUTTONS, self.wiring["BUTTON_PINS"], strict=True):
            button = self.at(packages.button(self.layout.board).name, self.layout.button(name))
            ends = [self.reaches(island(button, pad)) if button else "nothing" for pad in "12"]
            if ends != [f"GP{gpio}", "GND"]:
                yield f"{name} joins {' to '.join(ends)}, but the firmware expects GP{gpio} to GND"
        buzzers = [
            (
                self.reaches(*self.through(packages.RESISTOR.name, island(buzzer, "1"))),
                self.reaches(island(buzzer, "2")),
            )
            for buzzer in self.copper.of(packages.BUZZER.name)
        ]
        if buzzers != [(f"GP{self.wiring['BUZZER_PIN']}", "GND")]:
            yield f"the buzzer is not between GP{self.wiring['BUZZER_PIN']}'s resistor and ground"

    def extras(self) -> Iterator[str]:
        headers = [
            tuple(self.reaches(self.copper.island(header, pad)) for pad in "1234")
            for header in self.copper.of(packages.HEADER.name)
        ]
        sda, scl = self.wiring["DISPLAY_PINS"] or (SDA, SCL)
        bus = {"SDA": f"GP{sda}", "SCL": f"GP{scl}"}
        printed = tuple(bus.get(name, name) for name in HEADER_PINS)
        if headers != [printed]:
            yield f"the display's header does not lead to {', '.join(printed)}"
        data = f"GP{self.wiring['LED_PIN']}"
        pins = (island for island, names in self.pico.items() if data in names)
        beyond = [end for island in pins for end in self.through(packages.RESISTOR.name, island)]
        if self.reaches(*beyond) != "GND":
            yield f"no resistor pulls {data} down to ground"
