"""What the menu and the page offer for each kind of game, and in which words."""

from ..native import Struct
from ..rules import registry
from ..rules.family import FOX, TIGERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..rules.options import Value


class Option(Struct):
    key: str
    name: str
    hole: str  # its place in the menu's Options, on rank 3 or 2
    values: "tuple[Value, ...]"  # in the menu's order
    names: "Mapping[Value, str]" = {}  # for those that do not name themselves


class Kind(Struct):
    options: "tuple[Option, ...]" = ()
    topics: "tuple[str, ...]" = ()  # those of the menu's that only some games have
    levels: int = 0


_HUNT = Kind(
    options=(
        Option(
            key="march",
            name="Geese march",
            hole="a3",
            values=FOX.choices["march"],
            names={"sideways": "also sideways", "any": "any way"},
        ),
        Option(key="geese", name="Geese", hole="b3", values=FOX.choices["geese"]),
        Option(key="jumps", name="Jumps", hole="c3", values=FOX.choices["jumps"]),
        Option(key="tigers", name="Tigers", hole="d3", values=TIGERS.choices["tigers"]),
        Option(key="goats", name="Goats", hole="e3", values=TIGERS.choices["goats"]),
        Option(key="lines", name="Lines", hole="f3", values=("straight", "diagonal", "full")),
        Option(
            key="first", name="First move", hole="g3", values=("fox", "geese", "tigers", "goats")
        ),
        Option(key="capture", name="Capturing", hole="b2", values=TIGERS.choices["capture"]),
    ),
    topics=("opponent", "level", "coach", "position", "partner", "side"),
    levels=6,
)
_FOREST = Kind(
    options=(
        Option(
            key="play",
            name="Cards",
            hole="c2",
            values=("solo", "table"),
            names={"solo": "against the board", "table": "real cards"},
        ),
        Option(key="target", name="Target", hole="d2", values=(16, 21, 35)),
        Option(key="tiebreak", name="Tie-break", hole="e2", values=("tricks", "points")),
    ),
    topics=("level", "partner"),
    levels=3,
)
_SOLITAIRE = Kind(
    options=(Option(key="empty", name="Empty hole", hole="f2", values=registry.STARTS),),
    topics=("coach",),
)
KINDS = {registry.HUNT: _HUNT, registry.FOREST: _FOREST, registry.SOLITAIRE: _SOLITAIRE}


def offered_options(row: registry.Row) -> "list[Option]":
    """Those that leave this game something to choose."""
    options = KINDS[row.kind].options
    return [each for each in options if each.key in row.choices and offered_values(row, each)[1:]]


def offered_values(row: registry.Row, option: Option) -> "list[Value]":
    return [value for value in option.values if value in row.choices[option.key]]


def usual_options(row: registry.Row) -> "dict[str, str]":
    """As the menu first has them: the game's usual value, or else the first that is offered."""
    usual = {}
    for option in offered_options(row):
        value = row.usual[option.key]
        usual[option.key] = str(value if value in option.values else option.values[0])
    return usual
