"""The program of the lessons and puzzles about hunt games. It has no search."""

from ..console.limits import parse_limits
from ..games.hunt import commands
from ..games.hunt.table import HuntTable
from ..learn.hunt_attempt import HuntAttempt
from ..learn.program import LessonProgram
from ..rules import HuntGame
from ..rules.registry import HUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.context import ToolContext
    from ..core.table import MoveSource, Recorder
    from ..learn.catalogue import Exercise
    from ..rules.game import Game


class HuntLessons(LessonProgram):
    kind = HUNT

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self.commands.update(commands.HANDLERS)
        self.commands["best"] = self._best

    def open_attempt(self, exercise: "Exercise", game: "Game") -> HuntAttempt:
        return HuntAttempt(self.context.settings, exercise, game.turn)

    def open_table(self, game: "Game", source: "MoveSource", recorder: "Recorder") -> HuntTable:
        assert isinstance(game, HuntGame)
        return HuntTable(self.context, game, source, recorder)

    def _best(self, context: "ToolContext", rest: str) -> str:
        """The script's move, in the form of a search that looked at nothing."""
        parse_limits(rest)
        self.practice.refuse_if_done()
        move = self.practice.attempt.right_move()
        return f"{move} depth=0 nodes=0 score=0 line={move}"


open_program = HuntLessons
