"""The console's `games` command."""

from ..core.outbox import NEWLINE, Words, printable
from ..native import const
from ..rules.errors import RulesError
from ..rules.options import parse_count
from ..store.archive import HIGHEST_NUMBER, UNFINISHED, Summary, confirm, is_filed, stored_games
from ..store.lines import NewerFormatError, Record
from ..store.volumes import all_volumes, find, packed_text, read_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.context import ToolContext
    from ..core.jobs import Steps
    from ..store import Store

DAMAGED = "damaged"
_VOLUMES_DESCRIBED = const(2)


def command(context: "ToolContext", rest: str) -> "Steps | Words":
    if not rest:
        return _list(context, *_places(context.store))
    number = parse_count("a game's number", rest, 1, HIGHEST_NUMBER)
    entries = entries_of(context.store, number)
    return Words(_separated(next(entries), entries))


def entries_of(store: "Store", number: int) -> "Iterator[str]":
    """A game's record. If it is not whole, the last entry is DAMAGED. Raises RulesError."""
    paths = _places(store)[0]
    if number in paths:
        return _entries(number, paths[number], _text(store, paths[number]))
    if words := find(store, number):
        return _entries(number, words[0], packed_text(store.folder, words))
    raise RulesError(f"there is no game {number}; `games` lists them")


def _places(store: "Store") -> "tuple[dict[int, str], list[int]]":
    """The path of each game that has a file of its own, and the volumes that hold the others."""
    try:
        paths, volumes = dict(stored_games(store.folder)), all_volumes(store.folder)
    except OSError as error:
        raise RulesError(f"the flash cannot be read (error {error.errno})")
    for journal in store.journals:
        if journal.number and journal.is_worth_filing():
            paths[journal.number] = journal.body
    return paths, volumes


def _text(store: "Store", path: str) -> "Iterator[bytes]":
    for journal in store.journals:
        if journal.body == path:
            return journal.pieces(store.folder)
    return store.folder.pieces(path)


def _list(context: "ToolContext", paths: "dict[int, str]", volumes: "list[int]") -> "Steps":
    """The reply is made as it is sent, so that it needs no more memory for more games."""
    store, unpacked = context.store, []
    playing = store.journals[-1].number if store.journals else 0
    for number in sorted(paths, key=lambda number: (number == playing, number)):
        path = paths[number]
        if is_filed(path):
            unpacked.append(path.rpartition("/")[2])
        else:
            summary = Summary(number)
            try:
                yield from summary.read(_text(store, path))
            except (OSError, ValueError):
                pass  # listed as far as it is whole
            if not summary.is_empty():
                unpacked.append(summary.label())
        paths[number] = ""
        yield

    def labels(volumes: "list[int]") -> "Iterator[str]":
        for volume in volumes:
            for words in read_index(store, volume):
                if int(words[0].partition(".")[0]) not in paths:
                    yield words[0]
        yield from unpacked

    # Only the latest get a line each. Events wait behind this reply, and would wait thrice as long.
    if len(volumes) > _VOLUMES_DESCRIBED:
        context.outbox.prose("The latest games; `foxfire games` lists them all:")
    latest = labels(volumes[-_VOLUMES_DESCRIBED:])
    context.outbox.stream(f"  {printable(_describe(label))}{NEWLINE}" for label in latest)
    return Words(printable(label.replace(".", ":")) for label in labels(volumes))


def _describe(label: str) -> str:
    number, _, rest = label.partition(".")
    game, result, moves = rest.rsplit(".", 2)
    ending = {UNFINISHED: "unfinished", "draw": "drawn"}.get(result) or "won by " + result
    noun = "move" if moves == "1" else "moves"
    return f"{number}  {game}, {moves} {noun}, {ending}"


def _entries(number: int, path: str, text: "Iterator[bytes]") -> "Iterator[str]":
    summary = Summary(number)
    try:
        for entry in Record(text):
            yield printable(summary.note(entry))
        confirm(summary, path)
        if summary.game:
            return
    except NewerFormatError:  # known from the first line, before the reply has begun
        raise RulesError(f"game {number} is from a newer version; update Foxfire to read it")
    except (OSError, ValueError):
        pass
    yield DAMAGED


def _separated(first: str, others: "Iterator[str]") -> "Iterator[str]":
    for entry in others:
        yield first + ";"
        first = entry
    yield first
