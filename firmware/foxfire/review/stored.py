"""Finds the hunt games on the flash, and reads one."""

from ..console.stored_games import DAMAGED, entries_of
from ..rules import HuntGame, RulesError, hunt_game, registry
from ..rules.game import read_record
from ..rules.options import split_spec
from ..store.archive import HIGHEST_NUMBER, Summary, is_filed, stored_games
from ..store.lines import Record
from ..store.volumes import all_volumes, read_index
from . import findings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from ..core.context import ToolContext
    from ..store import Store


def read_hunt_game(entries: "Iterable[str]") -> "HuntGame | None":
    """None if there are no entries. Raises RulesError for a game of another kind."""

    def make(spec: str) -> HuntGame:
        row = registry.find(split_spec(spec)[0])
        if row.kind != registry.HUNT:
            raise RulesError(f"there is no review of {row.title}, only of the hunt games")
        return hunt_game(spec)

    game = read_record(entries, make)
    assert game is None or isinstance(game, HuntGame)
    return game


def read_game(context: "ToolContext", number: int) -> HuntGame:
    """The game of that number, or for 0 the one in play if it has a move, and otherwise the latest
    that has. Raises RulesError."""
    if not number:
        playing = read_hunt_game(context.store.record())
        if playing and playing.history:
            return playing
        for label in _labels(context.store):
            if label:
                return read_game(context, int(label[0]))
        raise RulesError("there is no game to review yet")

    def entries() -> "Iterator[str]":
        for entry in context.store.alive(entries_of(context.store, number)):
            if entry == DAMAGED:
                raise RulesError(f"game {number} is damaged")
            yield entry

    game = read_hunt_game(entries())
    assert game
    return game


def offer(store: "Store", number: int, back: int, step: int) -> "Generator[None, None, str]":
    """As a finding, the hunt game that is one `step` further back than this one, or less far.

    The latest is one step back from number 0.
    """
    names = [row.name for row in registry.GAMES if row.kind == registry.HUNT]
    found: "list[str]" = []
    for label in _labels(store, number if step > 0 else 0):
        yield
        if label and label[1] in names:
            if step < 0 and int(label[0]) <= number:
                break
            found = label
            if step > 0:
                break
    if not found:
        return "none"
    fields: "dict[str, object]" = dict(zip(("number", "name", "result", "moves"), found))
    fields["back"] = back + step
    return findings.write("game", fields)


def _labels(store: "Store", below: int = 0) -> "Iterator[list[str]]":
    """The number, name, result and moves of each game that has a move, the latest first. Between
    them come empty lists, at which to pause. Only numbers below `below` count, unless it is 0."""
    below = below or HIGHEST_NUMBER + 1
    try:
        for label in _every_label(store, below):
            parts = label.split(".")
            if len(parts) == 4 and 0 < int(parts[0]) < below and parts[3] != "0":
                below = int(parts[0])  # A game that is being packed away is listed twice.
                yield parts
            else:
                yield []
    except OSError as error:
        raise RulesError(f"the flash cannot be read (error {error.errno})")


def _every_label(store: "Store", below: int) -> "Iterator[str]":
    folder = store.folder
    paths = dict(stored_games(folder))
    texts = {journal.number: journal.pieces(folder) for journal in store.journals}
    for number in sorted(set(paths) | set(texts), reverse=True):
        if number >= below:
            continue
        if number not in texts and is_filed(paths[number]):
            yield paths[number].rpartition("/")[2]
            continue
        summary = Summary(number)
        try:
            for entry in store.alive(Record(texts.get(number) or folder.pieces(paths[number]))):
                summary.note(entry)
                yield ""
        except ValueError:  # It is listed as far as it is whole.
            pass
        yield summary.label()
    for volume in reversed(all_volumes(folder)):
        labels = []
        for words in read_index(store, volume) if volume < below else ():
            labels.append((int(words[0].partition(".")[0]), words[0]))
            yield ""
        for _, label in sorted(labels, reverse=True):
            yield label
