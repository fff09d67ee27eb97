"""Keeps the game, the settings, progress and finished games, through a power cut at any moment.

A game is a list of entries, each a line of text: `game SPEC` first, as docs/formats.md describes.
"""

from ..native import const
from .folder import Folder
from .journal import GAME, GAMES, Journal
from .lines import DamageError, parse_heading, seal_values, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__all__ = ["Folder", "Store"]

SETTINGS = "settings"
SETTINGS_BYTES = const(4096)
_MOST_UNSAVED_BYTES = const(6000)
# littlefs searches the whole flash to find that it is full, so it is not asked at every move.
_MOVES_BETWEEN_TRIES = const(8)
_ENOSPC = const(28)  # MicroPython's errno module has no name for it

# The kinds of work for flush(), most urgent first.
_SAVE_GAME = const(1)
_SAVE_SETTINGS = const(2)
_SAVE_PROGRESS = const(4)
_TIDY = const(8)


class Store:
    """No method raises for a fault of the storage: it sets `trouble`, and play goes on."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.trouble = ""  # a sentence; the board signals it whenever it changes
        self.pending = False  # whether flush() has work
        self.journals: "list[Journal]" = []  # games still to be filed, then the one in play
        self.feats: "list[tuple[str, int]]" = []  # still to be added to the progress
        self._settings: "dict[str, str]" = {}
        self._unfit: "set[str]" = set()  # files to keep aside before they are next written
        self._unfit_body = ""
        self._saving: "Iterator[None] | None" = None  # the steps left in a part of saving the game
        self._tidying: "Iterator[None] | None" = None
        self._due = self._failed = 0
        self._unsaved_moves = 0
        self._has_looked = False

    def load_settings(self) -> "dict[str, str]":
        self.finish()
        try:
            size = min(self.folder.size(SETTINGS), SETTINGS_BYTES)
            if not size:
                return {}
            lines = self.folder.read(SETTINGS, 0, size).split(b"\n")
            count = parse_heading(unseal(lines[0])[0], SETTINGS, 1)[0]
            if lines.pop() or len(lines) != count + 1:
                raise DamageError
            return dict([unseal(line)[0].split("=", 1) for line in lines[1:]])
        except (OSError, ValueError) as error:
            self._unfit.add(SETTINGS)
            return dict(load_part("rescue").rescue_settings(self, error))

    def save_settings(self, values: "dict[str, str]") -> None:
        self._settings = dict(values)
        self._want(_SAVE_SETTINGS)

    def add_progress(self, name: str, number: int = 0) -> None:
        """Mark this number under the name or, with none, count one more. No name clears all."""
        self.feats.append((name, number))
        self._want(_SAVE_PROGRESS)

    def load_game(self) -> "Iterator[str]":
        """The entries of the stored game, as far as they are whole. Read them to the end."""
        self.finish()
        self._has_looked, self.journals = True, []
        if GAME in self._unfit:
            return
        journal, given = Journal(), 0
        try:
            if not (self.folder.size(GAME) or self.folder.names(GAMES)):
                return
            for entry in journal.load(self.folder):
                given += 1
                yield entry
            self.journals = [journal]
        except (OSError, ValueError) as error:
            self._unfit.add(GAME)
            yield from load_part("rescue").rescue_game(self, error, given)
            self._want(_SAVE_GAME if self.journals else 0)

    def refuse(self, what: str, reason: str) -> None:
        """The stored `game` or `settings` made no sense, and must not be overwritten."""
        self.trouble = f"the stored {what} cannot be used: {reason}"
        self._unfit.add(what)
        if what == GAME:
            self.journals = []
            self._due &= ~_SAVE_GAME
            self.pending = bool(self._due)

    def begin_game(self, entries: "Iterable[str]") -> None:
        """Put the present game among the finished ones, and start another with these entries."""
        if not self._has_looked:
            for _ in self.load_game():
                pass
        elif self.journals and not self._failed:
            self.trouble = ""  # what was wrong at the start has been told
        earlier = [journal for journal in self.journals if journal.is_worth_filing()]
        if self._failed & _SAVE_GAME:
            del earlier[1:]  # they would fill the memory, waiting behind the one that is stuck
        journal = Journal()
        for entry in entries:
            journal.add(entry)
        self.journals = earlier + [journal]
        self._due &= ~_TIDY
        self._failed &= ~_TIDY
        self._want(_SAVE_GAME)

    def append(self, entry: str) -> None:
        journal = self.journals[-1]
        # While nothing can be saved, a game that outgrows its share of memory is cut short.
        if journal.is_cut_short or (self._failed and len(journal.tail) > _MOST_UNSAVED_BYTES):
            journal.is_cut_short = True
        else:
            journal.add(entry)
        late = self._unsaved_moves = self._unsaved_moves + 1 if self._failed & _SAVE_GAME else 0
        if late < _MOVES_BETWEEN_TRIES or late % _MOVES_BETWEEN_TRIES == 0:
            self._want(_SAVE_GAME)

    def work_ahead(self) -> None:
        """A pause would do little harm just now, so bring the next slow write forward."""
        if self.journals and self.journals[-1].will_have_long_tail() and not self._failed:
            self._want(_SAVE_GAME)

    def flush(self) -> None:
        """Do one step of what is pending. The other methods only note it."""
        work = self._due & -self._due
        try:
            if work == _SAVE_GAME:
                is_done = self._save_game()
            elif work == _SAVE_SETTINGS:
                is_done = self._save_settings()
            elif work == _SAVE_PROGRESS:
                is_done = load_part("progress").save(self)
            else:
                is_done = not work or self._tidy()
        except OSError as error:
            self._saving = self._tidying = None
            self._due &= ~work
            self._failed |= work
            cause = "is full" if error.errno == _ENOSPC else f"has failed (error {error.errno})"
            self.trouble = f"the flash {cause}, so games and settings may not be saved"
        else:
            if is_done:
                self._due &= ~work
                if self._failed == work != 0:
                    self.trouble = ""
                self._failed &= ~work
        self.pending = bool(self._due)

    def finish(self) -> None:
        """Do all that is pending."""
        while self.pending:
            self.flush()

    def _want(self, work: int) -> None:
        """Whatever failed is tried again with the next change."""
        self._due |= work | self._failed
        self.pending = bool(self._due)

    # Each of these does one step, and returns whether that was the last.

    def _save_game(self) -> bool:
        if self._saving:
            return self._go_on(self._saving)
        journal, is_over = self.journals[0], len(self.journals) > 1
        if not journal.number:
            return self._go_on(load_part("archive").give_number(journal, self.folder))
        if GAME in self._unfit:
            self._unfit_body = load_part("rescue").find_body(self.folder)
            self._keep_aside(GAME)
            return False
        if journal.is_saved:
            if journal.tail:
                return self._go_on(journal.settle(self.folder))
            if is_over:
                self.journals.pop(0)
            return not is_over
        journal.save(self.folder)
        if journal.is_new and not is_over:  # only now does `game` no longer need the last body
            journal.is_new, self._tidying = False, None
            self._due |= _TIDY
        return not (is_over or journal.has_long_tail())

    def _go_on(self, steps: "Iterator[None]") -> bool:
        self._saving = None
        for _ in steps:
            self._saving = steps
            break
        return False

    def _save_settings(self) -> bool:
        if SETTINGS in self._unfit:
            self._keep_aside(SETTINGS)
            return False
        self.folder.write(SETTINGS, seal_values(SETTINGS, self._settings))
        self._settings = {}
        return True

    def _tidy(self) -> bool:
        if self._tidying is None:
            self._tidying = load_part("archive").tidy(self, self._unfit_body)
        for _ in self._tidying:
            return False
        self._tidying, self._unfit_body = None, ""
        return True

    def _keep_aside(self, name: str) -> None:
        load_part("rescue").copy_aside(self.folder, name)
        self._unfit.discard(name)


def load_part(name: str) -> "Any":  # noqa: ANN401
    """A module that is not needed to resume a sound game, so that a start does not wait for it."""
    return __import__("foxfire.store." + name, None, None, ("__name__",))
