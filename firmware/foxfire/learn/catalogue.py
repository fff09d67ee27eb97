"""Reads the lessons and puzzles from their text files. docs/formats.md gives the format.

A file is read a small piece at a time, and only its numbers and titles are kept. The work is done
in `bytes`, since making a `str` is slow on a Pico. A `read_` method yields every few milliseconds.
"""

from ..native import const
from ..rules.errors import RulesError
from ..rules.holes import parse_holes
from .marks import HIGHEST, LESSON, PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import BinaryIO, TypeVar

    T = TypeVar("T")
    Slices = Generator[None, None, T]
    Heading = tuple[int, int, int, int]  # number, grade, and its line's number and offset
    Page = tuple[int, list[int]]  # a grade, and the numbers

GRADES = const(5)  # A hunt puzzle's grade is its number of moves.
LAYOUT_GRADE = const(6)  # of every solitaire puzzle, so that they come last, on a page of their own
PER_PAGE = const(24)
LONGEST_LINE = const(250)
_PIECE_BYTES = const(512)
_OUTLINE = b"step", b"game", b"less"  # Lines that begin so are read even in a step that is skipped.
_GRADE_WORDS = b"1", b"2", b"3", b"4", b"5", b"6"


def damage(kind: str, line: int, reason: object) -> RulesError:
    return RulesError(f"{kind}s.txt line {line}: {reason}")


def finish(slices: "Slices[T]") -> "T":
    try:
        while True:
            next(slices)
    except StopIteration as ending:
        result: "T" = ending.value
        return result


class Exercise:
    """A puzzle, or one step of a lesson. The player has the side to move."""

    title = ""  # of a lesson, in its first step
    game = ""
    start = ""  # the entry of a record that gives the position or the deal
    goal = ""  # a puzzle's: win, capture, hold or solve
    done = ""  # what a lesson says at the end
    way = b""  # a solitaire puzzle's, after `shrink`: where each jump starts and ends
    is_shown = False  # The lights point the move out unasked.
    hides_decree = False

    def __init__(self, kind: str, grade: int, line: int) -> None:
        self.kind, self.grade = kind, grade
        self.played: "list[str]" = []  # the moves from the start to where it begins
        self.lines: "list[list[str]]" = []  # every right way through, with the board's replies
        # What the file says under `do`, `task`, `wrong` and `slower`, after each run of moves.
        self.prompts: "list[tuple[list[str], dict[str, str]]]" = [([], {})]
        # Where in the file it begins (""), each key stands, and each of `lines` (by its index).
        self.places: "dict[str | int, int]" = {"": line}

    def add(self, key: str, value: str, line: int) -> None:
        """Take in a line of the file. A key that comes again carries its value on."""
        if key not in ("from", "deal", "do", "task", "wrong", "done"):
            value = value.lower()
        self.places[len(self.lines) if key == "line" else key] = line
        if key == "line":
            self.lines.append(value.split())
        elif key == "played":
            self.played += value.split()
        elif key == "after":
            self.prompts.append((value.split(), {}))
            self.places[" ".join([key] + value.split())] = line
        elif key in ("do", "task", "wrong", "slower"):
            said = self.prompts[-1][1]
            said[key] = (said.get(key, "") + " " + value).strip()
        elif key == "show" and value in ("yes", "no"):
            self.is_shown = value == "yes"
        elif key == "hide" and value == "decree":
            self.hides_decree = True
        elif key in ("from", "deal"):
            self.start = (self.start or key) + " " + value
        elif key in ("game", "goal", "done"):
            setattr(self, key, (getattr(self, key) + " " + value).strip())
        else:
            raise damage(self.kind, line, f"`{key} {value[:20]}` is not understood")

    def shrink(self) -> None:
        """Once it has been rehearsed, keep only what playing it needs."""
        self.places.clear()
        if self.goal == "solve":
            self.way, self.lines = parse_holes(" ".join(self.lines[0]).replace("x", " ")), []

    def words(self, key: str, made: "Sequence[str]" = ()) -> str:
        """The `do`, `task` or `wrong` that holds once these moves have been made."""
        text = ""
        for after, said in self.prompts:
            if list(made[: len(after)]) == after:
                text = said.get(key, text)
        return text


class Catalogue:
    """Every method raises RulesError, with the file and the line, if it meets damage."""

    def __init__(self, files: "Callable[[str], BinaryIO]") -> None:
        self._open = files
        self._pages: "dict[str, list[Page]]" = {}
        self._titles: "dict[int, str]" = {}

    def pages(self, kind: str) -> "list[Page]":
        """All the numbers, by grade and then as in the file. Lessons have grade 0."""
        return finish(self.read_pages(kind))

    def titles(self) -> "dict[int, str]":
        """Every lesson's, by number."""
        self.pages(LESSON)
        return self._titles

    def exercises(self, kind: str, number: int) -> "list[Exercise]":
        """The steps of a lesson, or a puzzle alone. `rehearsal.rehearse` checks one's meaning."""
        return finish(self.read_exercises(kind, number))

    def read_pages(self, kind: str) -> "Slices[list[Page]]":
        if kind not in self._pages:
            pages = yield from self._read(kind, lambda file: _pages(file, kind, self._titles))
            self._pages[kind] = pages
        return self._pages[kind]

    def has_read_pages(self, kind: str) -> bool:
        return kind in self._pages

    def read_exercises(self, kind: str, number: int, step: int = -1) -> "Slices[list[Exercise]]":
        """If a step is named, the other steps get only their `game`, which is much quicker."""
        return self._read(kind, lambda file: _exercises(file, kind, number, step))

    def _read(self, kind: str, reader: "Callable[[BinaryIO], Slices[T]]") -> "Slices[T]":
        try:
            with self._open(kind + "s.txt") as file:
                first = file.readline(LONGEST_LINE).lstrip(b"\xef\xbb\xbf")  # a byte order mark
                if first.lower().split() != [b"foxfire-" + kind.encode() + b"s", b"1"]:
                    raise damage(kind, 1, f"expected `foxfire-{kind}s 1`")
                return (yield from reader(file))
        except OSError:
            raise RulesError(f"{kind}s.txt is missing or unreadable; install Foxfire again")


def _headings(file: "BinaryIO", kind: str, digits: bytes = b"") -> "Iterator[Heading | None]":
    """Searches whole pieces, which is far quicker than going line by line. None follows each.

    A piece that does not have these digits is passed over.
    """
    word, line, offset = kind.encode(), 2, file.tell()
    while piece := file.read(_PIECE_BYTES):
        size = len(piece)
        if size == _PIECE_BYTES:  # Leave the line that is cut for the next piece.
            size = piece.rfind(b"\n") + 1 or size
        start = end = 0
        lower = piece.lower() if digits in piece else b""
        while (at := lower.find(word, end, size)) >= 0:
            line += piece.count(b"\n", start, at)
            start, end = piece.rfind(b"\n", 0, at) + 1, piece.find(b"\n", at)
            end = size if end < 0 else end
            words = lower[start:end].split()
            if words[0] == word:
                grade = _grade(words, kind, line)
                yield int(words[1]), grade, line, offset + start
        line += piece.count(b"\n", start, size)
        offset += size
        file.seek(offset)
        yield None


def _grade(words: "list[bytes]", kind: str, line: int) -> int:
    """Checks the whole of a heading."""
    if len(words) > 2 and words[1].isdigit() and 0 < int(words[1]) <= HIGHEST[kind]:
        if kind == LESSON:
            return 0
        if len(words) == 4 and words[2] == b"grade" and words[3] in _GRADE_WORDS:
            return int(words[3])
    rest = "TITLE" if kind == LESSON else "grade 1-6"
    raise damage(kind, line, f"expected `{kind} 1-{HIGHEST[kind]} {rest}`")


def _pages(file: "BinaryIO", kind: str, titles: "dict[int, str]") -> "Slices[list[Page]]":
    pages: "list[Page]" = []
    seen = bytearray(HIGHEST[kind] // 8 + 1)
    filling: "dict[int, list[int]]" = {}
    for heading in _headings(file, kind):
        if not heading:
            yield
            continue
        number, grade, line, offset = heading
        if kind == LESSON:
            file.seek(offset)
            titles[number] = _title(file, kind, line)
        if seen[number >> 3] >> (number & 7) & 1:
            raise damage(kind, line, f"there is already a {kind} {number}")
        seen[number >> 3] |= 1 << (number & 7)
        if grade not in filling or len(filling[grade]) == PER_PAGE:
            filling[grade] = []
            pages.append((grade, filling[grade]))
        filling[grade].append(number)
    # MicroPython's sort would not keep the pages of one grade in order.
    return [page for grade in range(LAYOUT_GRADE + 1) for page in pages if page[0] == grade]


def _exercises(file: "BinaryIO", kind: str, number: int, step: int) -> "Slices[list[Exercise]]":
    for heading in _headings(file, kind, b"%d" % number):
        if not heading:
            yield
        elif heading[0] == number:
            break
    else:
        raise RulesError(f"there is no {kind} {number}; `{kind}s` lists them")
    _, grade, line, offset = heading
    found = [Exercise(kind, grade, line)]
    file.seek(offset)
    title = _title(file, kind, line)
    found[0].title = title if kind == LESSON else ""
    while data := file.readline(LONGEST_LINE):
        yield
        line += 1
        data = data.strip()
        is_wanted = step in (-1, len(found) - 1) or data[:4].lower() in _OUTLINE
        if is_wanted and data and data[0] != 35:  # A comment begins with #.
            key, _, value = _text(data, kind, line).partition(" ")
            key = key.lower()
            if key == kind:
                break
            if key != "step" or kind == PUZZLE:
                found[-1].add(key, value.strip(), line)
            elif len(found[-1].places) > 1:
                found.append(Exercise(kind, 0, line))
    return found


def _title(file: "BinaryIO", kind: str, line: int) -> str:
    """Read the title from the heading, which must be the file's next line."""
    return _text(file.readline(LONGEST_LINE), kind, line).split(None, 2)[-1]


def _text(data: bytes, kind: str, line: int) -> str:
    data = data.strip().replace(b"\t", b" ")
    if not data or min(data) < 32 or max(data) > 126:
        raise damage(kind, line, "only plain ASCII can be shown")
    return data.decode()
