"""The program of peg solitaire."""

from ..console.limits import parse_limits
from ..games.program import GameProgram
from ..games.solitaire import commands
from ..games.solitaire.adviser import Adviser
from ..games.solitaire.search.solver import Solver
from ..games.solitaire.table import SolitaireTable
from ..rules.registry import SOLITAIRE
from ..rules.solitaire import Solitaire
from ..store.progress import read_progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.context import ToolContext
    from ..core.jobs import Steps
    from ..rules.game import Game


class SolitaireProgram(GameProgram):
    kind = SOLITAIRE

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self._solver = Solver()
        self.commands.update(commands.HANDLERS)
        self.commands["best"] = _best

    def open_table(self, game: "Game") -> SolitaireTable:
        assert isinstance(game, Solitaire)
        context = self.context
        adviser = Adviser(context, game, self._solver)
        return SolitaireTable(
            context, game, adviser, self.recorder, lambda: read_progress(context.store)
        )


def _best(context: "ToolContext", rest: str) -> "Steps":
    adviser = context.stage.table.source
    assert isinstance(adviser, Adviser)
    return adviser.best(*parse_limits(rest))


open_program = SolitaireProgram
