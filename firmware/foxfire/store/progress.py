"""Lessons done, puzzles solved, and wins and losses: whole numbers by name, in one small file."""

from ..native import const
from . import load_part
from .lines import DamageError, NewerFormatError, parse_heading, seal_values, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Store

_FILE = "progress"
_MOST_BYTES = const(1024)


def read(store: "Store") -> "dict[str, int]":
    """With what is yet to be saved. Marks are bits, the lowest for number 1."""
    try:
        return _read(store)[0]
    except OSError as error:
        store.trouble = store.trouble or f"the progress cannot be read (error {error.errno})"
        return {}


def save(store: "Store") -> bool:
    values, is_sound = _read(store)
    if not is_sound:
        load_part("rescue").copy_aside(store.folder, _FILE)
    store.folder.write(_FILE, seal_values(_FILE, values))
    store.feats = []
    return True


def _read(store: "Store") -> "tuple[dict[str, int], bool]":
    """Of a damaged file, each whole line counts. Of a newer one, none does."""
    size = min(store.folder.size(_FILE), _MOST_BYTES)
    lines = store.folder.read(_FILE, 0, size).split(b"\n") if size else []
    values: "dict[str, int]" = {}
    for line in lines:
        try:
            name, value = unseal(line)[0].split("=")
            values[name] = int(value)
        except ValueError:
            pass
    is_sound = True
    try:
        if lines and parse_heading(unseal(lines[0])[0], _FILE, 1) != [len(values)]:
            raise DamageError
    except ValueError as error:
        # A failure to save the game is graver news, and stays.
        store.trouble = store.trouble or load_part("archive").complaint(_FILE, error)
        is_sound = False
        if isinstance(error, NewerFormatError):
            values = {}
    for name, number in store.feats:
        if not name:
            values = {}
        elif number:
            values[name] = values.get(name, 0) | 1 << number - 1
        else:
            values[name] = values.get(name, 0) + 1
    return values, is_sound
