"""Earlier games. Filing one renames its body to a summary, so that listing them reads no file."""

from ..native import const
from .journal import GAMES, SHELVES, path_of
from .lines import DamageError, NewerFormatError, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from . import Store
    from .folder import Folder
    from .journal import Journal

FINISHED_KEPT = const(50)
UNFINISHED_KEPT = const(10)
KEPT = "kept"
UNFINISHED = "none"
_ENTRIES_PER_STEP = const(8)


class Summary:
    """What a list says of a game."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.game = ""  # empty until it has been read or filed
        self.result = UNFINISHED
        self.moves = 0
        self._resigned = False

    def note(self, entry: str) -> None:
        word, _, rest = entry.partition(" ")
        if word == "move":
            self.moves += 1
        elif word == "undo":
            if not self._resigned:
                self.moves -= 1
            self.result, self._resigned = UNFINISHED, False
        elif word == "resign":
            self._resigned = True
        elif word == "result":
            self.result = rest.partition(" ")[0]
        elif word == "game":
            self.game = rest.partition(" ")[0]

    def read(self, pieces: "Iterable[bytes]") -> "Iterator[None]":
        """Note every entry, in steps. Raises ValueError at any damage."""
        for count, entry in enumerate(Record(pieces)):
            self.note(entry)
            if count % _ENTRIES_PER_STEP == 0:
                yield

    def is_empty(self) -> bool:
        return not self.moves and self.result == UNFINISHED

    def label(self) -> str:
        return ".".join((str(self.number), self.game, self.result, str(self.moves)))


def stored_games(folder: "Folder") -> "list[tuple[int, str]]":
    """The number and the path of each game's file, oldest first. Other files are left alone."""
    games: "list[tuple[int, str]]" = []
    for _ in _list_in_steps(folder, games):
        pass
    return games


def _list_in_steps(folder: "Folder", games: "list[tuple[int, str]]") -> "Iterator[None]":
    for shelf in range(SHELVES):
        for name in folder.names(f"{GAMES}/{shelf}"):
            parts = name.split(".")
            if len(parts) in (1, 4) and parts[0].isdigit() and parts[-1].isdigit():
                games.append((int(parts[0]), f"{GAMES}/{shelf}/{name}"))
        yield
    games.sort()


def is_filed(path: str) -> bool:
    return "." in path


def give_number(journal: "Journal", folder: "Folder") -> "Iterator[None]":
    games: "list[tuple[int, str]]" = []
    yield from _list_in_steps(folder, games)
    journal.number = games[-1][0] + 1 if games else 1


def text_of(folder: "Folder", path: str) -> "Iterator[bytes]":
    yield from folder.pieces(path, folder.size(path))


def confirm(summary: Summary, path: str) -> None:
    """A file cut short between two lines no longer fits its name."""
    if is_filed(path) and path != path_of(summary.number, summary.label()):
        raise DamageError


def tidy(store: "Store", unfit_body: str) -> "Iterator[None]":
    """File the bodies of earlier games, and drop the oldest. A cut leaves the rest to next time."""
    folder = store.folder
    finished: "list[tuple[int, str]]" = []
    unfinished: "list[tuple[int, str]]" = []
    games: "list[tuple[int, str]]" = []
    yield from _list_in_steps(folder, games)
    yield
    for number, path in games:
        if number == store.journals[-1].number:
            continue
        if path == unfit_body:
            move_aside(folder, path)
            yield
            continue
        if not is_filed(path):
            summary = yield from _inspect(store, number, path)
            if summary is None:
                continue
            if summary.is_empty():
                folder.remove(path)
                yield
                continue
            body, path = path, path_of(summary.number, summary.label())
            folder.rename(body, path)
            yield
        (unfinished if path.split(".")[2] == UNFINISHED else finished).append((number, path))
    for number, path in finished[:-FINISHED_KEPT] + unfinished[:-UNFINISHED_KEPT]:
        if (yield from _inspect(store, number, path)):
            folder.remove(path)
            yield


def _inspect(store: "Store", number: int, path: str) -> "Generator[None, None, Summary | None]":
    """Read a game through. One that cannot be read is moved aside instead, never deleted."""
    summary = Summary(number)
    try:
        yield from summary.read(text_of(store.folder, path))
        confirm(summary, path)
    except (OSError, ValueError) as error:
        move_aside(store.folder, path)
        store.trouble = complaint(f"game {number}", error)
        yield
        return None
    return summary


def complaint(what: str, error: Exception) -> str:
    newer = isinstance(error, NewerFormatError)
    fault = "is from a newer version of Foxfire" if newer else "is damaged"
    return f"the file of {what} {fault}, and is kept"


def free_name(folder: "Folder", name: str, same: bytes = b"") -> str:
    """A name in `kept/` that holds nothing, or just these bytes from a try that was cut short."""
    count = 0
    while True:
        count += 1
        path = f"{KEPT}/{name.split('/')[-1]}-{count}"
        size = folder.size(path)
        if not size or (size == len(same) and folder.read(path, 0, size) == same):
            return path


def move_aside(folder: "Folder", name: str) -> None:
    folder.rename(name, free_name(folder, name))
