"""What an activity has to say, as data, and its layout on a display of 128 x 64 dots.

The display has eight lines of 21 small letters. A line of the headline takes two of those, and
holds about 13 letters. Nothing scrolls or turns by itself, so all that a screen says must fit:

    Take d5 off              the headline: one or two large lines that say what to do now
    The fox jumped it.       the detail: whole sentences, which are wrapped

    Geese taken: 3 of 12     the counters, and under them the buttons, stay at the bottom
    Hold Menu: review

Any of these may have line breaks, and the pictures of font.py.
"""

from ..native import const, micropython, ptr8
from .font import FIRST_PICTURE, FONT, PICTURE_WORDS, PICTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Line = tuple[int, bytes]  # a style and its letters. Making a str is slow on a Pico.

LINES = const(8)
LETTERS = const(21)
WIDTH = const(126)  # The SSD1306 and the SH1106 do not show the same columns, but share these.
# The styles of a line.
SMALL = const(0)
LARGE_TOP = const(1)
LARGE_BOTTOM = const(2)


class Screen:
    is_far = False  # whether it is for the far player, and so is shown the other way up
    # A list comes between the headline and the detail, and scrolls to keep its cursor in sight.
    rows: "Sequence[tuple[str, str]]" = ()  # each a name, and the value that stands beside it
    cursor = 0
    has_pages = False  # Only in a lesson may the detail run on, and then a button turns the page.
    page = 0
    _wrapped: "tuple[object, list[bytes], list[bytes], list[bytes]] | None" = None  # by `_parts`

    def __init__(
        self, headline: str, detail: str = "", counters: str = "", buttons: str = ""
    ) -> None:
        self.headline, self.detail = headline, detail
        self.counters, self.buttons = counters, buttons

    def lines(self) -> "list[Line]":
        """The display's eight lines, from the top."""
        headline, detail, bottom, room = self._parts()
        detail = detail[self.page * room : (self.page + 1) * room]
        lines = [(style, line) for line in headline[:2] for style in (LARGE_TOP, LARGE_BOTTOM)]
        free = LINES - len(lines) - len(detail) - len(bottom)
        rows = self._list(free) if self.rows else []
        blank = [b""] * (free - len(rows))
        for line in (rows + blank + detail if rows else detail + blank) + bottom:
            lines.append((SMALL, line))
        return lines[:LINES]

    def page_count(self) -> int:
        _, detail, _, room = self._parts()
        return max(1, (len(detail) + room - 1) // max(1, room))

    def is_cut_off(self) -> bool:
        """Whether some of it cannot be seen."""
        headline, detail, bottom, _ = self._parts()
        row = self._row(self.cursor) if self.rows else []
        needed = 2 * len(headline) + len(bottom + row + (detail[:1] if self.has_pages else detail))
        return len(headline) > 2 or needed > LINES or max(map(len, row + [b""])) > LETTERS

    def text(self) -> str:
        """All that it says, in sentences with no pictures. Of a list, that is the chosen row."""
        parts = [self.headline, self.detail, self.counters, self.buttons]
        if self.rows:
            name, value = self.rows[self.cursor]
            parts.insert(1, name + ": " + value if value else name)
        lines = [in_words(line) for line in "\n".join(parts).split("\n") if line]
        return "\n".join([line + ("" if line[-1:] in ".!?:," else ".") for line in lines])

    def text_lines(self) -> "list[str]":
        """The lines that the display shows, with no pictures."""
        return [
            in_words(line.decode())
            for style, line in self.lines()
            if line and style != LARGE_BOTTOM
        ]

    def _parts(self) -> "tuple[list[bytes], list[bytes], list[bytes], int]":
        """The lines of the headline, the detail and the bottom, and the room for the detail."""
        texts = self.headline, self.detail, self.counters, self.buttons
        if not self._wrapped or self._wrapped[0] != texts:
            bottom = wrap(self.counters) + wrap(self.buttons)
            self._wrapped = texts, wrap(self.headline, LARGE_TOP), wrap(self.detail), bottom
        _, headline, detail, bottom = self._wrapped
        room = LINES - 2 * len(headline[:2]) - len(bottom)
        room -= len(self._row(self.cursor)) if self.rows else 0
        return headline, detail, bottom, max(0, room)

    def _row(self, index: int) -> "list[bytes]":
        """A value that does not fit beside its name goes under it."""
        name, value = [_letters(text) for text in self.rows[index]]
        name = (b">" if index == self.cursor else b" ") + name
        gap = LETTERS - len(name) - len(value)
        if gap < 1 and value:
            return [name, b" " * (LETTERS - len(value)) + value]
        return [name + b" " * gap + value if value else name]

    def _list(self, room: int) -> "list[bytes]":
        """The cursor's row, then as many of its neighbours as fit, the nearest first."""
        lines = self._row(self.cursor)
        for distance in range(1, LINES):
            for index in self.cursor + distance, self.cursor - distance:
                if 0 <= index < len(self.rows):
                    row = self._row(index)
                    if len(lines) + len(row) > room:
                        return lines
                    lines = lines + row if index > self.cursor else row + lines
        return lines


def in_words(text: str) -> str:
    """With a word in place of each picture."""
    letters = text.encode()
    if letters and min(letters) < 32:
        for at, word in enumerate(PICTURE_WORDS.split(b",")):
            code = bytes((FIRST_PICTURE + at,))
            letters = letters.replace(b" " + code, b" " + word.lstrip()).replace(code, word)
    return letters.decode()


def _letters(text: str) -> bytes:
    """The display has only ASCII, so any other letter becomes one question mark."""
    letters = text.encode()
    if len(letters) == len(text):
        return letters
    return bytes([ord(letter) if letter < "\x7f" else 63 for letter in text])


def wrap(text: str, style: int = SMALL) -> "list[bytes]":
    """Break lines at spaces. A word that is longer than a line is broken too."""
    lines = []
    for rest in _letters(text).split(b"\n") if text else ():
        while (cut := draw(b"", rest, style)) < len(rest):
            space = rest.rfind(b" ", 1, cut + 1)
            cut = cut if space < 0 else space
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        if rest:
            lines.append(rest)
    return lines


@micropython.viper
def draw(dots: object, line: object, style: int) -> int:
    """Put a line's columns in `dots`, as far as it goes. Returns how many of the letters fit.

    A large letter is the small one at twice the height. Its stems and its first, middle and last
    columns are twice as wide, and its blank columns are left out.
    """
    out = ptr8(dots)  # Viper loses the types of a tuple's items.
    letters = ptr8(line)
    font = ptr8(FONT)
    pictures = ptr8(PICTURES)
    first = int(FIRST_PICTURE)  # To viper, the constant of another module is an object.
    size = int(len(dots))  # type: ignore[arg-type]
    length = int(len(line))  # type: ignore[arg-type]
    x = 0
    while x < size:
        out[x] = 0
        x += 1
    x = 0
    at = 0
    while at < length:
        letter = letters[at]
        if letter < first or letter > 126:
            letter = 63
        for column in range(6):
            ink = 0
            if letter < 32:
                ink = pictures[(letter - first) * 6 + column]
            elif column < 5:
                ink = font[(letter - 32) * 5 + column]
            width = 1
            if style != SMALL:
                if letter < 32 or column == 5 or column & 1 == 0 or ink & ink >> 1 & ink >> 2:
                    width = 2
                if ink == 0 and column < 5 and letter >= 32 and (letter > 32 or column > 0):
                    width = 0
                ink = ink & 15 if style == LARGE_TOP else ink >> 4
                ink = (ink & 1 | (ink & 2) << 1 | (ink & 4) << 2 | (ink & 8) << 3) * 3
            while width:
                if x >= WIDTH and (ink or column < 5):
                    return at
                if x < size:
                    out[x] = ink
                x += 1
                width -= 1
        at += 1
    return at
