"""The console at a terminal: history, completion, colour, and events above the line being typed."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.text import Text

from foxfire.console.commands import all_commands
from foxfire.core.settings import CHOICES
from foxfire.rules import RulesError, make_game, registry
from foxfire.rules.holes import HOLES, hole_name
from foxfire.simulation.platform import PcPlatform
from foxfire_host.device.reconnecting import Connected, Gap, ReconnectingLink
from foxfire_host.protocol import parse_event
from foxfire_host.text.printing import safe
from foxfire_host.text.textfile import plain

_COMMANDS = list(all_commands(PcPlatform()))
_LEAVING = ("exit", "quit")
_CHANGES_THE_MOVES = ("move", "undone", "start", "result", "deal", "boot")
_EVENT_STYLES = (
    dict.fromkeys(("move", "undone", "start", "ready", "result"), "bold cyan")
    | dict.fromkeys(("astray", "refused", "trouble", "lost", "fault"), "yellow")
    | dict.fromkeys(("lift", "drop", "press", "release", "state", "seed"), "dim")
)


class CommandCompleter(Completer):
    def __init__(self) -> None:
        self.moves: list[str] = []

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        *before, word = document.text_before_cursor.lower().lstrip().split(" ")
        for choice, purpose in self._choices([part for part in before if part]).items():
            if choice.startswith(word):
                yield Completion(choice, -len(word), display_meta=purpose)

    def _choices(self, before: list[str]) -> dict[str, str]:
        if not before:
            commands = {usage.split()[0]: purpose for usage, purpose in _COMMANDS}
            return commands | {"exit": "leave"}
        return dict.fromkeys(self._arguments(before[0], before[1:]), "")

    def _arguments(self, command: str, given: list[str]) -> list[str]:
        if command == "new":
            return _options_of(given[0]) if given else [row.name for row in registry.GAMES]
        if command == "led" and len(given) == 1:
            return ["white", "red", "green", "blue"]
        usage = next((each for each, _ in _COMMANDS if each.split()[0] == command), "")
        words = usage.translate(str.maketrans("[]|", "   ")).replace("=N", "=").split()[1:]
        more = {
            "move": self.moves,
            "led": [hole_name(hole) for hole in HOLES],
            "set": [f"{name}={value}" for name in CHOICES for value in CHOICES[name]],
        }
        return [] if given else [w for w in words if w.islower()] + more.get(command, [])


def _options_of(game: str) -> list[str]:
    try:
        choices = make_game(game).choices
    except RulesError:
        return []
    return [f"{name}={value}" for name in choices for value in choices[name]]


def coloured(line: str) -> Text:
    text, event = Text(safe(line)), parse_event(line)
    if event:
        text.stylize(_EVENT_STYLES.get(event.word, ""))
        text.stylize("dim not bold", 0, len(str(event.time)))
    elif line.startswith("error"):
        text.stylize("red")
    elif line.startswith("ok"):
        text.stylize("green", 0, 2)
    return text


def _history() -> History:
    path = Path(click.get_app_dir("foxfire"), "console-history")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        return FileHistory(path)
    return InMemoryHistory()


def _print_all(connection: ReconnectingLink, completer: CommandCompleter, screen: Console) -> None:
    def note_moves(moves: str) -> None:
        completer.moves = safe(moves).split()

    for item in connection:
        if isinstance(item, Gap):
            screen.print(Text(safe(item.reason) + " Waiting for it.", "yellow"))
        elif isinstance(item, Connected):
            hello = f"{item.port}: {item.firmware}. Type help; Tab completes; Ctrl-D leaves."
            screen.print(Text(safe(hello), "bold"))
            connection.send("moves", quietly=True, then=note_moves)
        else:
            screen.print(coloured(item.line))
            if (event := parse_event(item.line)) and event.word in _CHANGES_THE_MOVES:
                connection.send("moves", quietly=True, then=note_moves)


def converse(port: str | None, simulated: bool) -> None:
    connection = ReconnectingLink(port, wants_state=False, simulated=simulated)
    completer = CommandCompleter()
    session: PromptSession[str] = PromptSession(
        [("bold", "foxfire> ")],
        history=_history(),
        completer=completer,
        complete_while_typing=False,
    )
    # Raw, so that colours pass; what the board sent has been made safe by then.
    with patch_stdout(raw=True):
        screen = Console(soft_wrap=True, legacy_windows=False)
        printer = threading.Thread(
            target=_print_all, args=(connection, completer, screen), daemon=True
        )
        printer.start()
        with suppress(EOFError):
            while (typed := _read(session)).lower() not in _LEAVING:
                for command in filter(str.strip, typed.splitlines()):
                    if not connection.send(command):
                        screen.print(Text("The board is away, so that was not sent.", "yellow"))
        connection.close()
        printer.join(1)


def _read(session: PromptSession[str]) -> str:
    try:
        return plain(session.prompt()).strip()
    except KeyboardInterrupt:
        return ""
