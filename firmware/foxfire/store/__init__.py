"""Keeps the game, the settings, progress and finished games, through a power cut at any moment.

A game is a list of entries, each a line of text: `game SPEC` first, as docs/formats.md describes.
"""

from ..native import const
from . import archive, progress, rescue
from .folder import Folder
from .journal import GAME, GAMES, Journal
from .lines import NewerFormatError, Record
from .values import encode_values, read_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

__all__ = ["Folder", "Store"]

_SETTINGS = "settings"
_NOTE_PARTS = ("handover-1", "handover-2", "handover-3")
_MOST_UNSAVED_BYTES = const(6000)
# littlefs searches the whole flash to find that it is full, so a failed save is retried seldom.
_MOVES_BETWEEN_TRIES = const(8)
_ENOSPC = const(28)  # MicroPython's errno module has no name for it

# The kinds of work for flush(), most urgent first.
_SAVE_GAME = const(1)
_REMOVE_NOTE = const(2)
_SAVE_SETTINGS = const(4)
_SAVE_PROGRESS = const(8)
_TIDY = const(16)


def describe_fault(error: OSError) -> str:
    """What follows "the flash" in a sentence."""
    return "is full" if error.errno == _ENOSPC else f"has failed (error {error.errno})"


class Store:
    """A fault of the storage sets `trouble`, and play goes on. A method that raises says so."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.trouble = ""  # a sentence; the board signals it whenever it changes
        self.keep_alive: "Callable[[], object]" = bool  # called for each entry that is read
        self.pending = False  # whether flush() has work
        self.journals: "list[Journal]" = []  # games still to be filed, then the one in play
        self.player = "1"  # whose progress is read and added to
        self.unsaved_progress: "list[tuple[str, str, int]]" = []  # player, name and number
        self._settings: "dict[str, str]" = {}
        self._unfit: "set[str]" = set()  # files to keep aside before they are next written
        self._unfit_body = ""
        self._saving: "Iterator[None] | None" = None  # the steps left in a part of saving the game
        self._tidying: "Iterator[None] | None" = None
        self._due = self._failed = 0
        self._unsaved_moves = self.games_begun = self._last_number = 0
        self._has_looked = self._has_note = self.is_full = False

    def load_settings(self) -> "dict[str, str]":
        self.finish()
        values: "dict[str, str]" = {}
        try:
            read_values(self.folder, _SETTINGS, _SETTINGS, values, str)
        except (OSError, ValueError) as error:
            self._unfit.add(_SETTINGS)
            self.trouble = archive.complaint(_SETTINGS, error)
            # A newer version's file stays until a setting changes, in case that version comes back.
            if not isinstance(error, NewerFormatError):
                self.trouble += f"; {len(values)} settings were whole"
                self.save_settings(values)
        return values

    def save_settings(self, values: "dict[str, str]") -> None:
        self._settings = dict(values)
        self._want(_SAVE_SETTINGS)

    def add_progress(self, name: str, number: int = 0) -> None:
        """Mark this number under the name or, with none, count one more. No name clears all."""
        self.unsaved_progress.append((self.player, name, number))
        self._want(_SAVE_PROGRESS)

    def load_game(self) -> "Iterator[str]":
        """The entries of the stored game, as far as they are whole. Read them to the end."""
        self.finish()
        self._has_looked, self.journals = True, []
        if GAME in self._unfit:
            return
        journal, given = Journal(), 0
        try:
            self.is_full = bool(self.folder.size(archive.FULL))
            if not (self.folder.size(GAME) or self.folder.names(GAMES)):
                return
            for entry in self.alive(journal.load(self.folder)):
                given += 1
                yield entry
            self.journals = [journal]
        except (OSError, ValueError) as error:
            self._unfit.add(GAME)
            yield from self.alive(rescue.rescue_game(self, error, given))
            self._want(_SAVE_GAME if self.journals else 0)

    def record(self) -> "Iterator[str]":
        """The entries of the game in play, after `load_game`. They end early at any damage."""
        try:
            for journal in self.journals[-1:]:
                yield from self.alive(Record(journal.pieces(self.folder)))
        except (OSError, ValueError):
            pass

    def alive(self, entries: "Iterable[str]") -> "Iterator[str]":
        """The same entries, with the watchdog fed at each."""
        for entry in entries:
            self.keep_alive()
            yield entry

    def has_unsaved_game(self) -> bool:
        """Whether a restart would lose any moves."""
        return any(
            journal.is_cut_short or (journal.is_worth_filing() and not journal.is_saved)
            for journal in self.journals
        )

    def write_note(self, number: int, data: bytes) -> None:
        """Write one part of the hand-over note, at once. Raises OSError."""
        self.folder.write(_NOTE_PARTS[number], data)

    def read_note(self) -> "Iterator[bytes]":
        """Its parts, as far as they were written. Raises OSError."""
        for name in _NOTE_PARTS:
            size = self.folder.size(name)
            if not size:
                return
            self._has_note = True
            yield self.folder.read(name, 0, size)

    def drop_note(self) -> None:
        """The note has been acted on. It goes once any game that it began has been saved."""
        if self._has_note:
            self._want(_REMOVE_NOTE)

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
        journal = Journal()
        for entry in entries:
            journal.add(entry)
        self.switch_to(journal)
        self.games_begun += 1

    def go_on_in_copy(self, ending: "list[str]") -> None:
        """File the game with these entries added. A copy without them becomes the game in play."""
        copy = self.journals[-1].copy()
        for entry in ending:
            self.append(entry)
        self.switch_to(copy)

    def switch_to(self, journal: Journal) -> None:
        """Make this the game in play. The present one is filed, unless it has no move."""
        earlier = [each for each in self.journals if each.is_worth_filing()]
        if self._failed & _SAVE_GAME:
            del earlier[1:]  # they would fill the memory, waiting behind the one that is stuck
        for last in self.journals[-1:]:
            journal.previous = last.previous
            self._last_number = max(self._last_number, last.number)
        self.journals = earlier + [journal]
        self._due &= ~_TIDY
        self._failed &= ~_TIDY
        self._want(_SAVE_GAME)

    def set_full(self, is_full: bool) -> None:
        """A file records this, since asking littlefs would slow every start. Raises OSError."""
        if is_full != self.is_full:
            self.is_full = is_full
            if is_full:
                self.folder.write(archive.FULL, b"\n")
            else:
                self.folder.remove(archive.FULL)

    def has_room_for_another(self) -> bool:
        """Whether to begin a game. If not, the one in play can still be saved to its end."""
        if not (self.is_full and self.journals and self.journals[-1].is_worth_filing()):
            return True
        try:  # Other files may have been deleted since.
            archive.check_room(self)
        except OSError:
            return True
        return not self.is_full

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
        """Do one step of the pending work. Most other methods only note that work is due."""
        work = self._due & -self._due
        try:
            if work == _SAVE_GAME:
                is_done = self._save_game()
            elif work == _REMOVE_NOTE:
                is_done = self._remove_note()
            elif work == _SAVE_SETTINGS:
                is_done = self._save_settings()
            elif work == _SAVE_PROGRESS:
                is_done = progress.save(self)
            else:
                is_done = not work or self._tidy()
        except OSError as error:
            self._due &= ~work
            self._failed |= work
            self.trouble = (
                f"the flash {describe_fault(error)}, so games and settings may not be saved"
            )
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
            return self._go_on(archive.give_number(journal, self.folder, self._last_number))
        if journal.original:
            return self._go_on(journal.copy_body(self.folder, journal.original))
        if GAME in self._unfit:
            self._unfit_body = rescue.find_body(self.folder)
            self._keep_aside(GAME)
            return False
        if journal.is_saved:
            if journal.tail:
                return self._go_on(journal.settle(self.folder))
            if is_over:
                self.journals.pop(0)
                self.journals[0].previous = journal.number
            return not is_over
        journal.save(self.folder)
        if journal.is_new and not is_over:  # only now does `game` no longer need the last body
            journal.is_new = False
            self._due |= _TIDY
        return not (is_over or journal.has_long_tail())

    def _go_on(self, steps: "Iterator[None]") -> bool:
        self._saving = None
        for _ in steps:
            self._saving = steps
            break
        return False

    def _save_settings(self) -> bool:
        if _SETTINGS in self._unfit:
            self._keep_aside(_SETTINGS)
            return False
        self.folder.write(_SETTINGS, encode_values(_SETTINGS, self._settings))
        self._settings = {}
        return True

    def _remove_note(self) -> bool:
        for name in reversed(_NOTE_PARTS):
            if self.folder.size(name):
                self.folder.remove(name)
                return False
        return True

    def _tidy(self) -> bool:
        # It may hold a file open, so a new game only pauses it, and never drops it.
        steps, self._tidying = self._tidying or archive.tidy(self, self._unfit_body), None
        try:
            for _ in steps:
                self._tidying = steps
                return False
        except MemoryError:  # As after a power cut, the next new game does the rest.
            return True
        self._unfit_body = ""
        return True

    def _keep_aside(self, name: str) -> None:
        rescue.copy_aside(self.folder, name)
        self._unfit.discard(name)
