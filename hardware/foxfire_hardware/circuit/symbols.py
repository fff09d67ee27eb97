"""The schematic symbol of each part, with its pin-out. y is up, and pins lie on a 1.27 mm grid."""

from dataclasses import dataclass

from ..geometry import Point, arc, closed, rectangle

PICO_PINS = (  # noqa: SIM905
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
).split()
SHIFTER_PINS = "1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC".split()  # noqa: SIM905
HEADER_PINS = "GND", "3V3", "SCL", "SDA"
STUB = 2.54


@dataclass(frozen=True)
class Pin:
    number: str
    name: str
    kind: str
    at: Point
    angle: int  # the way in which it points, towards the body


@dataclass(frozen=True)
class Symbol:
    name: str
    pins: list[Pin]
    strokes: list[list[Point]]
    caption: Point  # where its reference goes, with its value underneath
    show_pins: bool = False
    in_bom: bool = True


def _box(width: float, height: float) -> list[Point]:
    return closed(rectangle(width, height))


def _across(reach: float, left: str = "1", right: str = "2") -> list[Pin]:
    return [Pin(left, "~", "passive", (-reach, 0), 0), Pin(right, "~", "passive", (reach, 0), 180)]


def _chip(name: str, names: list[str], kinds: list[str], width: float) -> Symbol:
    """A box with its pins where they are on the real part."""
    side, pitch = len(names) // 2, 5.08
    pins = []
    for i, (pin, kind) in enumerate(zip(names, kinds, strict=True)):
        y = ((side - 1) / 2 - i % side) * pitch
        at = (-width / 2 - STUB, y) if i < side else (width / 2 + STUB, -y)
        pins.append(Pin(str(i + 1), pin, kind, at, 0 if i < side else 180))
    return Symbol(name, pins, [_box(width, side * pitch)], (0, side * pitch / 2 + 5), True)


def _pico_kind(number: int, name: str) -> str:
    if name.startswith("GP"):
        return "bidirectional"
    # The Pico's USB socket is the source of both rails; one ground pin stands for it.
    return "power_out" if name in ("VBUS", "3V3") or number == 38 else "passive"


def _shifter_kind(name: str) -> str:
    return {"Y": "tri_state", "A": "input", "E": "input"}.get(name[-1], "power_in")


PICO = _chip("Pico", PICO_PINS, [_pico_kind(i + 1, n) for i, n in enumerate(PICO_PINS)], 25.4)
SHIFTER = _chip("74AHCT125", SHIFTER_PINS, [_shifter_kind(n) for n in SHIFTER_PINS], 15.24)
LED = Symbol(
    "WS2812B",
    [
        Pin("1", "VDD", "power_in", (0, 8.89), 270),
        Pin("2", "DOUT", "output", (10.16, 0), 180),
        Pin("3", "VSS", "power_in", (0, -8.89), 90),
        Pin("4", "DIN", "input", (-10.16, 0), 0),
    ],
    [_box(15.24, 12.7)],
    (-8, 11),
    show_pins=True,
)
RESISTOR = Symbol("Resistor", _across(5.08), [_box(5.08, 2)], (0, 5))
FUSE = Symbol(
    "Fuse", _across(5.08), [_box(5.08, 2), [(-2.6, -1.8), (-1.6, -1.8), (1.8, 1.8)]], (0, 5.5)
)
CAPACITOR = Symbol(
    "Capacitor",
    [Pin("1", "~", "passive", (0, 3.81), 270), Pin("2", "~", "passive", (0, -3.81), 90)],
    [[(-2, y / 2), (2, y / 2), (0, y / 2), (0, y * 1.27)] for y in (1, -1)],
    (5.5, 1),
)
DIODE = Symbol(
    "Diode",
    _across(3.81, left="2", right="1"),
    [[(1.27, 0), (-1.27, 1.27), (-1.27, -1.27), (1.27, 0)], [(1.27, 1.27), (1.27, -1.27)]],
    (0, 6),
)
REED = Symbol(
    "Reed",
    _across(6.35),
    [
        [*arc((2, 0), 1.8, -90, 90, 6), *arc((-2, 0), 1.8, 90, 270, 6), (2, -1.8)],
        [(-3.81, 0), (-1.8, 0), (1, 1)],
        [(0.5, 0), (3.81, 0)],
    ],
    (0, 6),
)
BUTTON = Symbol(
    "Button",
    _across(5.08),
    [[(-2.54, 1), (2.54, 1)], [(0, 1), (0, 2.5), (-1, 2.5), (1, 2.5)]],
    (0, 6.5),
)
BUZZER = Symbol(
    "Piezo",
    _across(5.08),
    [
        _box(2, 4),
        *([(x * 2.54, 0), (x * 1.6, 0), (x * 1.6, 1.5), (x * 1.6, -1.5)] for x in (1, -1)),
    ],
    (0, 6),
)
HEADER = Symbol(
    "Header",
    [
        Pin(str(i + 1), name, "passive", (-7.62, (1.5 - i) * 5.08), 0)
        for i, name in enumerate(HEADER_PINS)
    ],
    [_box(10.16, 20.32)],
    (0, 15),
    show_pins=True,
)
FIDUCIAL = Symbol(
    "Fiducial", [], [arc((0, 0), r, 0, 360) for r in (0.5, 1.3)], (0, 5), in_bom=False
)
SCREW = Symbol("Screw", [], [arc((0, 0), 1.3, 0, 360)], (0, 5))


def _rail(name: str, kind: str, strokes: list[list[Point]], caption: float) -> Symbol:
    return Symbol(name, [Pin("1", "~", kind, (0, 0), 90)], strokes, (0, caption))


_ARROW: list[list[Point]] = [[(0, 0), (0, 2.5)], [(-0.8, 1.3), (0, 2.5), (0.8, 1.3)]]
RAILS = {
    "GND": _rail(
        "GND",
        "power_in",
        [[(0, 0), (0, -1.3), (1.3, -1.3), (0, -2.6), (-1.3, -1.3), (0, -1.3)]],
        -4,
    ),
    "VBUS": _rail("VBUS", "power_in", _ARROW, 3.8),
    "+5V": _rail("+5V", "power_in", _ARROW, 3.8),
    "PWR_FLAG": _rail(
        "PWR_FLAG", "power_out", [[(0, 0), (0, 1.3), (1, 1.9), (0, 2.5), (-1, 1.9), (0, 1.3)]], 3.8
    ),
}
