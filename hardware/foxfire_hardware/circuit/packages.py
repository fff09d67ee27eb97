"""The physical shape of each part, seen from the part's own side.

A part that a machine places takes its pads and markings from KiCad's libraries, and has only its
body here. Those libraries lack the reed. The parts with pins have footprints of our own, since
the checks of fit need their pins without KiCad.
"""

from dataclasses import dataclass, field

from ..geometry import Point, arc, closed, rectangle
from ..layout import BOOTSEL, LED_HEIGHT, PICO_STANDOFF, USB_MOUTH
from ..spec import Board
from .sexpr import PROJECT

BLACK, WHITE, METAL = (0.1, 0.1, 0.1), (0.95, 0.95, 0.92), (0.75, 0.75, 0.78)
TAN, GREEN, GLASS = (0.7, 0.55, 0.35), (0.1, 0.55, 0.25), (0.55, 0.85, 0.8)


@dataclass(frozen=True)
class Pad:
    number: str
    at: Point
    size: Point
    drill: float = 0
    square: bool = True


@dataclass(frozen=True)
class Block:
    """A piece of a part's body, between two heights above the circuit board."""

    outline: list[Point]
    bottom: float
    top: float
    colour: tuple[float, float, float]


@dataclass(frozen=True)
class Package:
    name: str
    pads: list[Pad]
    body: list[Block]
    courtyards: list[list[Point]] = field(default_factory=list)
    silk: list[list[Point]] = field(default_factory=list)
    tails: float = 0  # how far its trimmed pins stand out on the other side
    library: str = ""  # KiCad's, if the footprint is a stock one
    keep_out: float = 0  # the diameter round it that tracks must leave bare

    @property
    def has_holes(self) -> bool:
        return any(pad.drill for pad in self.pads)

    @property
    def footprint(self) -> str:
        return f"{self.library or PROJECT}:{self.name}"


def _disc(diameter: float) -> list[Point]:
    return arc((0, 0), diameter / 2, 0, 360, 24)[:-1]


def _pin(number: int, at: Point, diameter: float, drill: float, square: bool = False) -> Pad:
    return Pad(str(number), at, (diameter, diameter), drill, square)


def _two_rows(count: int, apart: float, drill: float) -> list[Pad]:
    """Pins numbered anticlockwise from the top left, where the pad is square."""
    side = count // 2
    heights = [((side - 1) / 2 - i) * 2.54 for i in range(side)]
    places = [(-apart / 2, y) for y in heights] + [(apart / 2, y) for y in reversed(heights)]
    return [_pin(i + 1, at, 1.6, drill, square=i == 0) for i, at in enumerate(places)]


def _stock(footprint: str, *body: Block) -> Package:
    library, name = footprint.split(":")
    return Package(name, [], list(body), library=library)


# Where KiCad has one, the footprint with longer pads, so that an iron can solder it too.
CAPACITOR = _stock(
    "Capacitor_SMD:C_0805_2012Metric_Pad1.18x1.45mm_HandSolder",
    Block(rectangle(2, 1.25), 0, 1.4, TAN),
)
RESISTOR = _stock(
    "Resistor_SMD:R_0805_2012Metric_Pad1.20x1.40mm_HandSolder",
    Block(rectangle(2, 1.25), 0, 0.6, BLACK),
)
FUSE = _stock(
    "Fuse:Fuse_1812_4532Metric_Pad1.30x3.40mm_HandSolder", Block(rectangle(4.6, 3.3), 0, 0.9, TAN)
)
DIODE = _stock("Diode_SMD:D_SOD-123", Block(rectangle(2.8, 1.7), 0, 1.35, BLACK))
LED = _stock(
    "LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm",
    Block([(-2.5, -2.5), (1.5, -2.5), (2.5, -1.5), (2.5, 2.5), (-2.5, 2.5)], 0, 1.5, WHITE),
    Block(_disc(4), 1.5, LED_HEIGHT, (0.9, 0.8, 0.4)),
)
SHIFTER = _stock("Package_SO:SOIC-14_3.9x8.7mm_P1.27mm", Block(rectangle(3.9, 8.7), 0, 1.75, BLACK))
FIDUCIAL = Package("Fiducial_1mm_Mask2mm", [], [], library="Fiducial", keep_out=3)

HEADER = Package(
    "Header_1x04",
    [_pin(i + 1, (0, (1.5 - i) * 2.54), 1.7, 1, square=i == 0) for i in range(4)],
    [Block(rectangle(2.54, 10.16), 0, 16.5, BLACK)],  # with the plugs of jumper wires on it
    [rectangle(3.5, 11.2)],
    [closed(rectangle(2.8, 10.4))],
    tails=2,
)

BUZZER = Package(
    "Buzzer_12mm",
    [_pin(1, (-2.5, 0), 2, 1, square=True), _pin(2, (2.5, 0), 2, 1)],
    [Block(_disc(12.2), 0, 6.5, BLACK)],
    [_disc(12.8)],
    [closed(_disc(12.5))],
    tails=2,
)

PICO_OUTLINE = rectangle(21, 51)
_PICO_FACE = PICO_STANDOFF + 1
BARE_PICO = [
    Block(PICO_OUTLINE, PICO_STANDOFF, _PICO_FACE, GREEN),
    Block(rectangle(8, 5.6, (0, USB_MOUTH[1] - 2.8)), _PICO_FACE, _PICO_FACE + 2.7, METAL),
    Block(rectangle(3.2, 4.3, BOOTSEL), _PICO_FACE, _PICO_FACE + 2.5, WHITE),
    Block(rectangle(7, 7), _PICO_FACE, _PICO_FACE + 0.9, BLACK),
]
_SOCKETS = [rectangle(2.54, 51.3, (x, 0)) for x in (-8.89, 8.89)]
PICO = Package(
    "Pico_in_sockets",
    _two_rows(40, 17.78, 1.0),
    [*(Block(socket, 0, PICO_STANDOFF, BLACK) for socket in _SOCKETS), *BARE_PICO],
    _SOCKETS,
    [closed(rectangle(2.8, 51.6, (x, 0))) for x in (-8.89, 8.89)],
    tails=2,
)


def button(board: Board) -> Package:
    corners = (1, -1, 1), (1, 1, 1), (2, -1, -1), (2, 1, -1)
    return Package(
        "Button_6mm",
        [_pin(number, (3.25 * x, 2.25 * y), 2, 1.1) for number, x, y in corners],
        [
            Block(rectangle(6.2, 6.2), 0, 4, METAL),
            Block(_disc(3.5), 4, board.circuit.button_height, BLACK),
        ],
        [rectangle(9, 7)],
        [[(-1.8, y), (1.8, y)] for y in (3.3, -3.3)],
        tails=2,
    )


def reed(board: Board) -> Package:
    part = board.reed
    axis, wire = part.lift + part.glass_diameter / 2, part.wire_diameter
    glass = rectangle(part.glass_length, part.glass_diameter)
    overall = part.span + max(2 * part.foot, wire)
    body = [
        Block(glass, part.lift, part.lift + part.glass_diameter, GLASS),
        Block(rectangle(overall, wire), axis - wire / 2, axis + wire / 2, METAL),
    ]
    if part.land:
        long, wide, gap = part.land
        pads = [
            Pad(n, (way * (gap + long) / 2, 0), (long, wide)) for n, way in (("1", -1), ("2", 1))
        ]
    else:
        pads = [_pin(1, (-part.span / 2, 0), 1.8, 0.9), _pin(2, (part.span / 2, 0), 1.8, 0.9)]
    reach = 2 * pads[1].at[0] + pads[1].size[0]
    return Package(
        "Reed",
        pads,
        body,
        [rectangle(reach + 0.5, part.glass_diameter + 0.6)],
        [closed(rectangle(part.glass_length + 0.4, part.glass_diameter + 0.4))],
        tails=max(0, part.leg - axis - board.circuit.thickness),
    )


def screw_hole(board: Board) -> Package:
    screws = board.screws
    drill, room = screws.diameter + 0.4, max(screws.head, screws.spacer_diameter) + 0.4
    return Package(
        "Screw_hole",
        [Pad("", (0, 0), (drill, drill), drill, square=False)],
        [],
        [_disc(room)],
        [closed(_disc(room))],
        keep_out=room,
    )
