"""All but the latest games, packed together, since a file for each would take a block of 4 KB.

A volume holds the games of 80 consecutive numbers, so finding or adding a game touches only that
one, however many there are. A game's text is added to the volume's text, and then a line to its
index. Text that no line points to counts for nothing, so a cut between the two does no harm.
"""

from ..native import const
from ..rules.holes import find_cell
from .lines import (
    FIRST_SIGN,
    NewerFormatError,
    decode_line,
    encode_line,
    heading,
    is_packed_step,
    parse_heading,
    split_lines,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from . import Store
    from .folder import Folder

VOLUMES = "archive"
GAMES_IN_A_VOLUME = const(80)
_MOVES_IN_A_LINE = const(50)
_LONGEST_MOVE = const(17)  # so that no line is too long to be read


def volume_of(number: int) -> int:
    """A volume is known by the lowest number that it can hold."""
    return number - number % GAMES_IN_A_VOLUME


def all_volumes(folder: "Folder") -> "list[int]":
    return sorted([int(name) for name in folder.names(VOLUMES) if name.isdigit()])


def read_index(store: "Store", volume: int, start: bytes = b"") -> "Iterator[list[str]]":
    """The words of each whole line that starts so: a game's label, and its file, place and size."""
    is_sound = True
    try:
        for line in split_lines(store.folder.pieces(f"{VOLUMES}/{volume}")):
            try:
                if line.startswith(b"foxfire-"):
                    parse_heading(decode_line(line)[0], "index", 0)
                elif line.startswith(start):
                    yield decode_line(line)[0].split()
            except NewerFormatError:
                raise
            except ValueError:
                is_sound = False
    except (OSError, ValueError):
        is_sound = False
    if not is_sound:
        store.trouble = f"the list of games from number {volume} on is not whole, and is kept"


def find(store: "Store", number: int) -> "list[str]":
    """That game's line of the index. Empty if it has none."""
    for words in read_index(store, volume_of(number), b"%d." % number):
        return words
    return []


def packed_text(folder: "Folder", words: "list[str]") -> "Iterator[bytes]":
    return folder.pieces(f"{VOLUMES}/{words[1]}", int(words[3]), int(words[2]))


def pack(entries: "Iterable[str]") -> "Iterator[bytes]":
    """A record's text with many moves to a line, which `Record` reads. Some pieces are empty."""
    line, check = encode_line(heading("record"))
    yield line
    moves, count = "", 0  # One text, since a list of them would split the heap's free room up.
    for entry in entries:
        move = entry[5:]
        fits = entry.startswith("move ") and len(move) <= _LONGEST_MOVE and " " not in move
        fits = fits and not is_packed_step(move)
        if moves and (not fits or count == _MOVES_IN_A_LINE):
            line, check = encode_line("moves" + moves, check)
            moves, count = "", 0
            yield line
        if fits:
            start, end = find_cell(move[:2]), find_cell(move[3:])
            is_step = move[2:3] == "-" and min(start, end) >= 0
            moves += " %c%c" % (FIRST_SIGN + start, FIRST_SIGN + end) if is_step else " " + move
            count += 1
            if count % 8 == 0:
                yield b""
        else:
            line, check = encode_line(entry, check)
            yield line
    if moves:
        yield encode_line("moves" + moves, check)[0]
