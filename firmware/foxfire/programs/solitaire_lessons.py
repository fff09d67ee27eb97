"""The program of the lessons and puzzles about solitaire.

A lesson follows its script. A puzzle has too many right ways to list, so it is played as a game is,
with the search for its hints, and is solved when one peg is left.
"""

from ..board.screen import Screen
from ..board.switches import HINT
from ..console.limits import parse_limits
from ..games.solitaire import commands, words
from ..games.solitaire.adviser import Adviser
from ..games.solitaire.search.solver import Solver
from ..games.solitaire.table import SolitaireTable
from ..learn.attempt import Attempt
from ..learn.program import LessonProgram
from ..rules.holes import BIT, CENTRE
from ..rules.registry import SOLITAIRE
from ..rules.solitaire import Solitaire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.context import ToolContext
    from ..core.program import Reply
    from ..core.table import MoveSource, Recorder
    from ..learn.catalogue import Exercise
    from ..rules.game import Game


class _PuzzleTable(SolitaireTable):
    """The first press of Hint shows only which peg to move, and the second shows its jump."""

    def on_search_result(self, kind: str, text: str) -> None:
        super().on_search_result(kind, text)
        self.is_jump_hidden = bool(self.advice and self.advice.jump)
        if kind == "advice" and not self.is_jump_hidden:  # as a script's hint is told
            self.recorder.event("advice " + text)

    def on_press(self, button: int) -> None:
        if button == HINT and self.advice and self.is_jump_hidden:
            self.is_jump_hidden = False
            self.recorder.event(f"advice {self.advice}")
        else:
            super().on_press(button)


class _PuzzleAttempt(Attempt):
    table: SolitaireTable
    adviser: Adviser

    def choice(self, name: str) -> str:
        return "off" if self.is_done else self.settings[name]

    def request(self, kind: str) -> None:
        self.adviser.request(kind)

    def cancel(self) -> None:
        self.adviser.cancel()

    def play(self, text: str) -> None:
        self.table.play(text)

    def review(self) -> None:
        self.is_done = self.table.game.pegs_left == 1
        self.is_set_up = self.is_set_up or self.do_pegs_match()

    def hint(self) -> None:
        self.table.on_press(HINT)

    def ending(self) -> str:
        return "Right in the centre!" if self.table.game.pegs == BIT[CENTRE] else "One peg is left."

    def screen(self) -> Screen:
        table = self.table
        if not (self.is_set_up or table.game.moves):
            return self.set_up_screen()
        if table.game.moves or words.about_help(table) or words.about_pegs(table):
            screen = table.screen()
            screen.counters = ""
            return screen
        return Screen("Leave one peg", self.exercise.words("task"))


class SolitaireLessons(LessonProgram):
    kind = SOLITAIRE

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self._solver = Solver(is_small=True)
        self.commands.update(commands.HANDLERS)
        self.commands["best"] = self._best

    def open_attempt(self, exercise: "Exercise", game: "Game") -> Attempt:
        if not exercise.goal:
            return Attempt(self.context.settings, exercise, game.turn)
        assert isinstance(game, Solitaire)
        self._solver.remember(game.holes, game.pegs, exercise.way)
        attempt = _PuzzleAttempt(self.context.settings, exercise, game.turn)
        attempt.adviser = Adviser(self.context, game, self._solver)
        return attempt

    def open_table(
        self, game: "Game", source: "MoveSource", recorder: "Recorder"
    ) -> SolitaireTable:
        assert isinstance(game, Solitaire)
        table = _PuzzleTable if isinstance(source, _PuzzleAttempt) else SolitaireTable
        return table(self.context, game, source, recorder)

    def _best(self, context: "ToolContext", rest: str) -> "Reply":
        limits, attempt = parse_limits(rest), self.practice.attempt
        self.practice.refuse_if_done()
        if isinstance(attempt, _PuzzleAttempt):
            return attempt.adviser.best(*limits)
        return attempt.right_move() + " solvable=yes"


open_program = SolitaireLessons
