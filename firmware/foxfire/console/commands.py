"""The one table of commands, which drives both the parser and the help, and the base's handlers.

A program has handlers of its own, which come first. A word that begins with `_` is not in the
table, and so cannot be typed: the menu runs those, or they stand in a hand-over note.
"""

from ..core.outbox import Listing, Words
from ..core.program import TOOLS
from ..learn import commands as learning
from ..native import const
from ..rules import RulesError, registry
from ..selftest.commands import calibrate, selftest
from . import lamp, probing, stored_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.context import ToolContext
    from ..core.platform import Platform
    from ..core.program import Handler, Reply

_LONGEST_LINE = const(100)  # of help.txt, so that a damaged file cannot fill the memory
# How each command is written. An argument in brackets may be left out. As one text, this takes a
# third of the memory that an object for each command would. What each is for takes none, since it
# is in data/help.txt.
_TABLE = b"""
new GAME [option=value ...]
moves
move MOVE
undo
resign [SIDE]
game
turn
result
options
position [TEXT]
perft DEPTH
best [ms=N|nodes=N]
deal CARDS
score
pegs
games [NUMBER]
delete NUMBER[-NUMBER] ...
lessons
lesson NUMBER|next|stop
puzzles
puzzle NUMBER|next|stop
review [NUMBER|choose|next|stop]
progress [clear]
board
matrix
switches
lights
screen
led [HOLE|NUMBER|all|off] [COLOUR]
selftest [next|report|stop]
calibrate [next|skip|back|report|stop]
settings
set NAME=VALUE
version
stats
state
crash [clear]
echo on|off
help
"""
# The commands that change anything are logged as input events of the same name, except that `move`
# is logged as `play`, since `move` is an output event. `lessons` and `puzzles` are logged because
# they may change the program.
LOGGED = (
    "new",
    "move",
    "undo",
    "resign",
    "position",
    "deal",
    "lesson",
    "puzzle",
    "review",
    "lessons",
    "puzzles",
    "led",
    "selftest",
    "calibrate",
    "set",
    "delete",
)


def _usage_of(word: str) -> str:
    """Empty if there is no such command."""
    for after in b" ", b"\n":
        start = _TABLE.find(b"\n" + word.encode() + after) + 1
        if start:
            return _TABLE[start : _TABLE.find(b"\n", start)].decode()
    return ""


def all_commands(platform: "Platform") -> "Iterator[tuple[str, str]]":
    """How each is written, and what it is for. Raises OSError or ValueError for a damaged file."""
    with platform.data("help.txt") as file:
        while line := file.readline(_LONGEST_LINE):
            word, purpose = line.decode().split(None, 1)
            yield _usage_of(word), purpose.strip()


def refuse_misuse(word: str, rest: str) -> None:
    """Raises RulesError for a word that is no command, or an argument too many or too few."""
    usage = _usage_of(word)
    if not usage:
        raise RulesError(f"there is no command {word!r}; type help for the list")
    arguments = usage[len(word) + 1 :]
    if (rest and not arguments) or (not rest and arguments and arguments[0] != "["):
        raise RulesError(f"write it as: {usage}")


def input_event(word: str, rest: str) -> str:
    """The event that logs this command. Empty if it only asks."""
    if word not in LOGGED or (word == "position" and not rest):
        return ""
    return f"{'play' if word == 'move' else word} {rest}".rstrip()


def run_command(context: "ToolContext", word: str, rest: str = "") -> "Reply":
    """Raises RulesError, or handover.Restart if the command belongs to another program."""
    handler = context.program.commands.get(word) or _HANDLERS.get(word)
    if not handler:
        raise RulesError(f"{context.stage.table.game.name} has no {word}; `new` chooses the game")
    return handler(context, rest)


def _begin(context: "ToolContext", spec: str, position: str = "") -> str:
    context.program.new_game(spec, position)
    return position or context.stage.table.game.spec


def _fail(context: "ToolContext", cause: str) -> None:
    raise RulesError(cause)


def _options(context: "ToolContext", rest: str) -> str:
    game = context.stage.table.game
    return " ".join([game.name] + [f"{key}={game.options[key]}" for key in sorted(game.options)])


def _help_lines(platform: "Platform") -> "Iterator[str]":
    try:
        for usage, purpose in all_commands(platform):
            yield usage + " " * max(2, 30 - len(usage)) + purpose
    except (OSError, ValueError):
        yield "help.txt is missing or damaged; install Foxfire again"
    yield "games: " + " ".join([row.name for row in registry.GAMES])
    yield "Ctrl-C leaves for MicroPython's prompt, and Ctrl-D comes back."


_HANDLERS: "dict[str, Handler]" = {
    "new": _begin,
    "_begin": lambda c, rest: _begin(c, *rest.split(";")),
    "_fail": _fail,
    "moves": lambda c, _: Words(c.stage.table.game.legal_moves()),
    "move": lambda c, rest: c.stage.table.play(rest),
    "undo": lambda c, _: c.stage.table.undo(),
    "resign": lambda c, rest: c.stage.table.resign(rest or None),
    "game": lambda c, _: Words(c.stage.table.game.moves_so_far()),
    "turn": lambda c, _: c.stage.table.game.turn,
    "result": lambda c, _: c.stage.table.game.result,
    "options": _options,
    "games": stored_games.command,
    "delete": lambda c, rest: c.hand_over(TOOLS, "delete " + rest),
    "review": lambda c, rest: c.hand_over("review", "review " + rest),
    "led": lamp.command,
    "selftest": selftest,
    "calibrate": calibrate,
    "state": lambda c, _: c.report_state(),
    "help": lambda c, _: Listing(_help_lines(c.platform)),
}
_HANDLERS.update(learning.HANDLERS)
_HANDLERS.update(probing.HANDLERS)
