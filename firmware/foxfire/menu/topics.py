"""The menu's topics and their places on the board. The page and the printed legend use them too.

The first level has ranks 7 to 5. Some of its topics are groups, whose own topics share ranks 3
and 2, since only one group is open at a time.
"""

from ..core.program import TOOLS
from ..core.settings import CHOICES
from ..rules import registry
from ..rules.holes import hole_name, parse_hole, parse_holes
from .options import KINDS, offered_options, offered_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from ..core.context import ToolContext
    from .options import Option

# The middle row shows the values of the topic that is lit, first value on the left. More than
# seven go on further pages, and one more of the page holes is lit for each.
VALUE_HOLES = parse_holes("a4 b4 c4 d4 e4 f4 g4")
PAGE_HOLES = parse_holes("c1 d1 e1 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 g3")
FAVOUR_HOLES = parse_holes("f5 g5")  # amber and blue, for the sides that a game favours

GAME = "game"
OPTION = "option"
SETTING = "setting"
ACTION = "action"
GROUP = "group"

START_AGAIN = "new"
EDIT = "_edit"

COLOURS = {"1": "green", "2": "amber", "3": "blue", "4": "pink"}  # the players'


class Topic:
    values: "Sequence[Any]" = ()
    places: "Sequence[Any]" = ()  # A value keeps its place when a game lacks another.
    names: "Mapping[Any, str] | None" = None  # for the values that do not name themselves
    group: "Topic | None" = None  # the one that it lies in
    task = ""  # an action's command

    def __init__(
        self,
        hole: str,
        name: str,
        kind: str,
        key: str = "",
        values: "Sequence[Any]" = (),
        names: "Mapping[Any, str] | None" = None,
    ) -> None:
        self.hole, self.name, self.kind, self.key = parse_hole(hole), name, kind, key
        if values:
            self.places, self.values, self.names = values, values, names

    def name_of(self, value: object) -> str:
        return (self.names or {}).get(value) or str(value)


def _setting(hole: str, name: str, key: str, **names: str) -> Topic:
    return Topic(hole, name, SETTING, key, CHOICES[key], names)


def _action(hole: str, name: str, task: str, key: str = "") -> Topic:
    topic = Topic(hole, name, ACTION, key)
    topic.task = task
    return topic


def act(context: "ToolContext", topic: Topic) -> None:
    """Do a topic that has no value. Raises RulesError if that cannot be."""
    table = context.stage.table
    if topic.task == START_AGAIN:
        context.program.new_game(table.game.spec)
    elif topic.task == "resign":
        table.resign()
        context.stage.undo_barred.cancel()  # Undo is the way back from here
    elif topic.task == "_pick_hole":
        context.hand_over(TOOLS, " ".join([topic.task] + [hole_name(at) for at in table.pegs()]))
    elif topic.task.startswith("_"):
        context.hand_over(TOOLS, topic.task)
    else:
        context.run_command(topic.task)


def _first_level() -> "list[Topic]":
    """In the order in which the Menu button goes through them."""
    titles = {row.name: row.title for row in registry.GAMES}
    return [
        Topic("c7", "Game", GAME, GAME, [row.name for row in registry.GAMES], titles),
        _setting(
            "d7",
            "Board plays",
            "opponent",
            none="nobody",
            hunters="fox, tigers",
            prey="geese, goats",
        ),
        _setting("e7", "Level", "level"),
        _action("b6", "Start again", START_AGAIN),
        Topic("c6", "Player", SETTING, "player", CHOICES["player"], COLOURS),
        Topic("a5", "Options", GROUP),
        Topic("b5", "This game", GROUP),
        Topic("c5", "Settings", GROUP),
        Topic("d5", "Tools", GROUP),
        Topic("e5", "Learn", GROUP),
    ]


def _inside(group: Topic, options: "list[Option]") -> "list[Topic]":
    """A group's topics are made only when it is opened, so that the menu itself opens quickly."""
    if group.name == "Options":
        topics = [Topic(o.hole, o.name, OPTION, o.key, o.values, o.names) for o in options]
    elif group.name == "This game":
        # Resign is last, so a hold that falls short leads to nothing but the way out.
        topics = [
            _action("a3", "Bring back the last", "_bring_back"),
            _action("b3", "Set up a position", EDIT, "position"),
            _action("c3", "Resign", "resign"),
        ]
    elif group.name == "Settings":
        topics = [
            _setting("a3", "Hints", "hints", legal="legal moves", danger="moves, dangers"),
            _setting("b3", "Hint button", "hintbutton"),
            _setting("c3", "Coach", "coach"),
            _setting("d3", "Sound", "sound"),
            _setting("e3", "Brightness", "brightness"),
            _setting("f3", "Power bank", "powerbank"),
            Topic("g3", "Partner", SETTING, "partner", CHOICES["partner"], COLOURS),
            _setting("b2", "Your side", "side", hunters="fox, tigers", prey="geese, goats"),
            _setting(
                "c2", "Display faces", "display", auto="the mover", near="near side", far="far side"
            ),
        ]
    elif group.name == "Tools":
        topics = [
            _action("a3", "Ignore a hole", "_pick_hole"),
            _action("b3", "Self-test", "selftest"),
            _action("c3", "Calibrate", "calibrate"),
            _action("d3", "Make room", "_make_room"),
        ]
    else:
        topics = [
            _action("a3", "Lessons", "_choose lesson"),
            _action("b3", "Puzzles", "_choose puzzle"),
            _action("c3", "Progress", "_progress"),
            _action("d3", "Review a game", "review choose"),
        ]
    for topic in topics:
        topic.group = group
    return topics


def topics_in(row: registry.Row, group: "Topic | None" = None) -> "list[Topic]":
    """Those of a group, or of the first level, that this game has, with only its own values."""
    kind, options = KINDS[row.kind], offered_options(row)
    lacking = [key for each in KINDS.values() for key in each.topics if key not in kind.topics]
    topics = []
    for at, topic in enumerate(_inside(group, options) if group else _first_level()):
        if topic.key == "level":
            topic.values = topic.values[: kind.levels]
        elif topic.kind == OPTION:
            topic.values = offered_values(row, options[at])
        elif "prey" in topic.values:
            topic.names = {"none": "nobody", "hunters": row.sides[0], "prey": row.sides[1]}
        if topic.key not in lacking and (options or topic.name != "Options"):
            topics.append(topic)
    return topics


def all_topics() -> "list[Topic]":
    options = [option for kind in KINDS.values() for option in kind.options]
    topics = []
    for topic in _first_level():
        topics += [topic] + (_inside(topic, options) if topic.kind == GROUP else [])
    return topics


def topics_for(row: registry.Row) -> "list[Topic]":
    topics = []
    for topic in topics_in(row):
        topics += [topic] + (topics_in(row, topic) if topic.kind == GROUP else [])
    return topics
