"""The circuit: every part, where it is, and the net on each of its pins."""

from dataclasses import dataclass

from ..geometry import Point, placed
from ..holes import FILES, RANKS
from ..layout import BUTTONS, Layout
from ..spec import SCL, SDA
from . import packages, symbols
from .packages import Package, Pad
from .symbols import Symbol

POWER_NETS = ("VBUS", "+5V", "GND")
CONTROL, SWITCHES, LIGHTS = "Controller", "Switches", "Lights"


@dataclass(frozen=True)
class Part:
    reference: str
    value: str
    purchase: str  # its entry in parts.toml, if it is bought
    symbol: Symbol
    package: Package
    place: tuple[float, float, float]
    nets: dict[str, str]  # by pin number; a pin that is left out is not connected
    sheet: str = CONTROL
    underneath: bool = False
    hole: str = ""  # if it belongs to a cell

    @property
    def label(self) -> str:
        return f"{self.reference} ({self.hole})" if self.hole else self.reference

    @property
    def is_placed(self) -> bool:
        """Whether a board house's machine solders it."""
        return bool(self.package.body) and not self.package.has_holes

    def locate(self, point: Point) -> Point:
        """Where a point of its package is, seen from above."""
        x, y, angle = self.place
        return placed((point[0], -point[1] if self.underneath else point[1]), (x, y), angle)

    def net(self, pad: Pad) -> str:
        """The pad's net under KiCad's name for it, which even an unused pin has."""
        if pad.number in self.nets or not pad.number:
            return self.nets.get(pad.number, "")
        name = next(pin.name for pin in self.symbol.pins if pin.number == pad.number)
        return f"unconnected-({self.reference}-{name}-Pad{pad.number})"


def gpio_nets(layout: Layout) -> dict[int, str]:
    pins = layout.board.pins
    lines = dict(zip(RANKS + FILES, pins.rows + pins.columns, strict=True))
    return {
        SDA: "SDA",
        SCL: "SCL",
        **{lines[hole[1]]: f"ROW_{hole[1]}" for hole in layout.holes},
        **{lines[hole[0]]: f"COL_{hole[0]}" for hole in layout.holes},
        **{getattr(pins, name): name.upper() for name in BUTTONS},
        pins.leds: "DATA_3V3",
        pins.buzzer: "BUZZER",
    }


def _pins(*nets: str) -> dict[str, str]:
    return {str(i + 1): net for i, net in enumerate(nets) if net}


def _capacitance(microfarads: float) -> str:
    return f"{microfarads:g}uF" if microfarads >= 1 else f"{microfarads * 1000:g}nF"


def _resistance(ohms: float) -> str:
    return f"{ohms / 1000:g}k" if ohms >= 1000 else f"{ohms:g}"


def _controller(layout: Layout) -> list[Part]:
    board = layout.board
    circuit, at = board.circuit, layout.plan.places
    used = {f"GP{gpio}": net for gpio, net in gpio_nets(layout).items()}
    used |= {"GND": "GND", "VBUS": "VBUS", "3V3": "3V3"}
    pico = _pins(*(used.get(name, "") for name in symbols.PICO_PINS))
    # One gate is used. The inputs of the others are grounded, so that they cannot float.
    gate = {"1A": "DATA_3V3", "1Y": "DATA_5V", "VCC": "VBUS", "2Y": "", "3Y": "", "4Y": ""}
    shifter = _pins(*(gate.get(name, "GND") for name in symbols.SHIFTER_PINS))
    header = _pins(*(used[pin] for pin in ("GND", "3V3", f"GP{SCL}", f"GP{SDA}")))
    resistor = symbols.RESISTOR, packages.RESISTOR
    capacitor = symbols.CAPACITOR, packages.CAPACITOR
    small, bulk = _capacitance(circuit.led_microfarads), _capacitance(circuit.bulk_microfarads)
    cells = len(layout.holes)
    # fmt: off
    return [
        Part("A1", "Raspberry Pi Pico", "pico", symbols.PICO, packages.PICO, at.pico, pico,
             underneath=True),
        Part("U1", "74AHCT125", "shifter", symbols.SHIFTER, packages.SHIFTER, at.shifter, shifter),
        Part("BZ1", "piezo", "buzzer", symbols.BUZZER, packages.BUZZER, at.buzzer,
             _pins("/PIEZO", "GND"), underneath=True),
        Part("J1", "display", "header", symbols.HEADER, packages.HEADER, at.header, header,
             underneath=True),
        Part("R1", _resistance(circuit.data_ohms), "resistor", *resistor, at.data_resistor,
             _pins("DATA_5V", f"TO_{layout.chain[0]}")),
        Part("R2", _resistance(circuit.buzzer_ohms), "buzzer_resistor", *resistor,
             at.buzzer_resistor, _pins("BUZZER", "/PIEZO")),
        Part("R3", _resistance(circuit.pull_down_ohms), "pull_down", *resistor, at.pull_down,
             _pins("DATA_3V3", "GND")),
        Part(f"C{cells + 1}", small, "capacitor", *capacitor, at.shifter_capacitor,
             _pins("VBUS", "GND")),
        Part(f"C{cells + 2}", bulk, "bulk", *capacitor, at.bulk_capacitor, _pins("+5V", "GND")),
        Part("F1", f"{board.limits.fuse_hold_milliamps:g}mA", "fuse", symbols.FUSE, packages.FUSE,
             at.fuse, _pins("VBUS", "+5V")),
        *(
            Part(f"SW{i + 1}", name.title(), "button", symbols.BUTTON, packages.button(board),
                 getattr(at, name), _pins(name.upper(), "GND"))
            for i, name in enumerate(BUTTONS)
        ),
        *(
            Part(f"H{i + 1}", "screw", "screw", symbols.SCREW, packages.screw_hole(board),
                 (x, y, 0), {})
            for i, (x, y) in enumerate(layout.plan.screws)
        ),
        *(
            Part(f"FID{i + 1}", "fiducial", "", symbols.FIDUCIAL, packages.FIDUCIAL, (x, y, 0), {})
            for i, (x, y) in enumerate(layout.plan.fiducials)
        ),
    ]
    # fmt: on


def _cell(layout: Layout, hole: str) -> list[Part]:
    """Its four parts are numbered by its place in the chain of LEDs."""
    board, chain = layout.board, layout.chain
    n = chain.index(hole) + 1
    link = f"/{SWITCHES}/LINK_{hole}"
    diode = placed((6.4, 0), layout.reed_leads(hole)[1])
    light = layout.light(hole)
    onward = _data_net(chain, chain[n]) if n < len(chain) else ""
    # fmt: off
    return [
        Part(f"S{n}", "reed", "reed", symbols.REED, packages.reed(board),
             (*layout.reed(hole), board.reed.angle), _pins(f"COL_{hole[0]}", link), SWITCHES,
             hole=hole),
        Part(f"D{n}", "1N4148W", "diode", symbols.DIODE, packages.DIODE,
             (*diode, 180), _pins(f"ROW_{hole[1]}", link), SWITCHES, hole=hole),
        Part(f"LED{n}", "WS2812B", "led", symbols.LED, packages.LED, (*light, 0),
             _pins("+5V", onward, "GND", _data_net(chain, hole)), LIGHTS, hole=hole),
        Part(f"C{n}", _capacitance(board.circuit.led_microfarads), "capacitor",
             symbols.CAPACITOR, packages.CAPACITOR, (*placed((-1.5, 4.4), light), 0),
             _pins("+5V", "GND"), LIGHTS, hole=hole),
    ]
    # fmt: on


def _data_net(chain: tuple[str, ...], hole: str) -> str:
    return f"TO_{hole}" if hole == chain[0] else f"/{LIGHTS}/TO_{hole}"


def parts(layout: Layout) -> list[Part]:
    return _controller(layout) + [part for hole in layout.holes for part in _cell(layout, hole)]


def by_role(circuit: list[Part]) -> dict[tuple[str, str], Part]:
    """By purchase and hole, which unlike a reference are the same on every circuit board."""
    return {(part.purchase, part.hole): part for part in circuit}
