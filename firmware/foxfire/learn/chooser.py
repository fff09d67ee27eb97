"""Choosing a lesson or a puzzle with the buttons. Each has a hole, green once it is done."""

from ..board import sound, styles
from ..board.switches import HINT, MENU, UNDO
from ..core.jobs import NO_ROOM, load
from ..rules.errors import RulesError
from ..rules.holes import CENTRE, READING_ORDER, SQUARE, WIDTH, parse_holes
from ..rules.variants import HUNTER
from . import LESSON, LESSONS, PER_GRADE, count_of, grade_of, is_marked
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.context import ToolContext


class Chooser(Sheet):
    name = "chooser"

    def __init__(self, context: "ToolContext", kind: str, number: int = 0) -> None:
        """With no number it begins at the first that is not done."""
        super().__init__(context)
        self._kind, self._given, self._count = kind, number, count_of(kind)

    def show(self, progress: "dict[str, int]") -> None:
        super().show(progress)
        self._number = self._given or self._first_undone(range(1, self._count + 1))

    def _first_undone(self, numbers: range) -> int:
        for number in numbers:
            if not is_marked(self.progress, self._kind, number):
                return number
        return numbers[0]

    def _page(self, number: int) -> range:
        """The numbers that are lit together with this one."""
        first = (grade_of(number) - 1) * PER_GRADE + 1
        return range(first, min(first + PER_GRADE, self._count + 1))

    def _holes(self) -> "dict[int, int]":
        """The number in each: along the middle row, or over the square as one reads."""
        row: "Any" = range(CENTRE - 3, CENTRE + 4)
        if self._count > WIDTH:
            row = [hole for hole in READING_ORDER if bytes((hole,)) in SQUARE]
        return dict(zip(row, self._page(self._number)))

    def pressed(self, button: int) -> None:
        if button == MENU and self._kind != LESSON:
            following = self._page(self._number)[-1] % self._count + 1
            self._number = self._first_undone(self._page(following))
        else:
            self._number = (self._number - 1 + (-1 if button == UNDO else 1)) % self._count + 1
        self.context.sound.play(sound.CLICK)

    def held(self, button: int) -> None:
        context = self.context
        if button == HINT:
            return
        context.close()
        context.sound.play(sound.READY if button == MENU else sound.BACK)
        try:
            if button == MENU:
                load("learn.practice").Practice(context, self._kind).begin(self._number)
            elif context.stage.table.name:
                practice: "Any" = context.stage.table
                practice.stop()
        except (MemoryError, RulesError) as error:
            context.event("trouble " + (str(error) if isinstance(error, RulesError) else NO_ROOM))
            context.sound.play(sound.TROUBLE)

    def paint(self, canvas: bytearray) -> None:
        for hole, number in self._holes().items():
            is_done = is_marked(self.progress, self._kind, number)
            canvas[hole] = styles.STEP if is_done else styles.CHOICE
            if number == self._number:
                canvas[hole] = styles.CURSOR
        if self._kind != LESSON:  # The grade is counted in the holes on the left, then the right.
            for hole in parse_holes("a5 a4 a3 g5 g4")[: grade_of(self._number)]:
                canvas[hole] = styles.BRIGHT[HUNTER]

    def labels(self) -> "dict[int, str]":
        return {hole: str(number) for hole, number in self._holes().items()}

    def status(self) -> str:
        number, grade = self._number, grade_of(self._number)
        if self._kind == LESSON:
            text = f"Lesson {number} of {self._count}:\n{LESSONS[number - 1].title}."
        else:
            text = f"Puzzle {number} of {self._count}.\nMoves: {grade}.\nMenu: next grade."
        text += "\nDone already." * is_marked(self.progress, self._kind, number)
        return text + "\nHint, Undo: change.\nHold Menu: begin.\nHold Undo: leave."
