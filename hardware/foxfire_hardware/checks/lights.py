"""An estimate of whether the firmware's faintest light shows at the top of its pipe.

It takes each style's peak at the default brightness. The LED and the pipe's top are taken to shine
as matt surfaces do. `[light]` in board.toml says how much the pipe passes, and by how much the
light must outshine the wood.
"""

import importlib
import math
import pkgutil
from collections.abc import Iterator

import foxfire
from foxfire.board import styles
from foxfire.board.lights import Lights
from foxfire.core.settings import Settings

from ..design import Design
from ..layout import LED_HEIGHT, Layout
from ..spec import Light
from .finding import Finding, about, at_least

DIE_DEPTH = LED_HEIGHT / 2  # assumed
NOT_MEANINGS = "dark", "lamp"  # the second is whatever the console last asked for

Colour = tuple[int, int, int]


def check(design: Design) -> Iterator[Finding]:
    light = design.board.light
    name, sent = faintest(light)
    wood = light.room_lux * light.wood_reflectance / math.pi
    # The trial board has the circuit board's pipes. A strip's LEDs are glued to theirs.
    for layout, gap in (design.layout, light.pipe_gap), (design.wired, 0):
        glow = _luminance(layout, sent, gap)
        what = f"the faintest light, {name} at {sent}, is about {glow:.0f} cd/m2; over the wood's"
        yield from about(layout, [at_least(what, glow / wood, light.contrast, "times")])


def faintest(light: Light) -> tuple[str, Colour]:
    """Of every style at the peak of its rhythm and the default brightness: what its LED is sent."""
    for module in pkgutil.walk_packages(foxfire.__path__, "foxfire."):
        if not module.name.startswith("foxfire.pico"):
            importlib.import_module(module.name)  # each adds its own styles
    sent = {
        name: _sent(style) for style, name in enumerate(styles.NAMES) if name not in NOT_MEANINGS
    }
    return min(sent.items(), key=lambda each: _candelas(light, each[1]))


def _sent(style: int) -> Colour:
    lights = Lights()
    lights.configure(int(Settings()["brightness"]), False, b"")
    lights.fresh_canvas()[lights.chain[0]] = style
    lights.render(0)
    green, red, blue = lights.frame[:3]
    return red, green, blue


def _candelas(light: Light, colour: Colour) -> float:
    duties = (value / 255 * min(1, value / light.led_linear_from) for value in colour)
    return (
        sum(duty * full for duty, full in zip(duties, light.led_millicandelas, strict=True)) / 1000
    )


def _luminance(layout: Layout, colour: Colour, gap: float) -> float:
    light = layout.board.light
    radius = light.pipe_diameter / 2
    caught = radius**2 / (radius**2 + (gap + DIE_DEPTH) ** 2)
    area = math.pi * (radius / 1000) ** 2
    return _candelas(light, colour) * caught * light.pipe_transmission / area
