"""The program of the hunt games: their table, with the search as its opponent."""

from ..board.clock import TICKS_MASK
from ..console.limits import parse_limits
from ..core.table import MoveSource
from ..games.hunt import commands
from ..games.hunt.search import mistakes, player
from ..games.hunt.search.workspace import refuse_unsuitable
from ..games.hunt.table import HuntTable
from ..games.program import GameProgram
from ..rules import HuntGame, RulesError
from ..rules.registry import HUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.context import ToolContext
    from ..core.jobs import Steps
    from ..rules.game import Game


class _Search(MoveSource):
    def __init__(self, context: "ToolContext", game: HuntGame) -> None:
        super().__init__(context.settings)
        self._context, self._game = context, game

    def choice(self, name: str) -> str:
        """In a game that the search cannot hold, an opponent or the coach is switched off."""
        if name != "hints" and self.settings[name] not in ("none", "off"):
            try:
                refuse_unsuitable(self._game.variant)
            except RulesError as error:
                self.settings.change(name, "off" if name == "coach" else "none")
                self._context.stage.signal_trouble(f"the board cannot think: {error}")
        return self.settings[name]

    def request(self, kind: str) -> None:
        context, game = self._context, self._game.copy()
        steps: "Steps"
        if kind == "answer":
            seed = int.from_bytes(context.seeds.take()[:3], "big")
            level, rating = self.settings["level"], self.settings.rating(game.name)
            steps = player.answer(game, level, rating, seed)
        else:
            steps = player.hint(game) if kind == "advice" else mistakes.warning(game)
        context.jobs.search(kind, steps)

    def cancel(self) -> None:
        self._context.jobs.stop_searches()


class HuntProgram(GameProgram):
    kind = HUNT

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self.commands.update(commands.HANDLERS)
        self.commands["best"] = _best

    def open_table(self, game: "Game") -> HuntTable:
        assert isinstance(game, HuntGame)
        return HuntTable(self.context, game, _Search(self.context, game), self.recorder)


def _best(context: "ToolContext", rest: str) -> "Steps":
    nodes, milliseconds = parse_limits(rest)
    game = commands.game_of(context).copy()
    game.refuse_if_over()
    return _search(context, game, nodes or player.TOP_NODES, milliseconds)


def _search(context: "ToolContext", game: HuntGame, nodes: int, milliseconds: int) -> "Steps":
    clock, jobs = context.platform.milliseconds, context.jobs
    began, interruptions = clock(), jobs.interruptions

    def must_stop() -> bool:
        if jobs.interruptions != interruptions:
            return True  # the players come before the console
        return 0 < milliseconds <= (clock() - began) & TICKS_MASK

    found = yield from player.best(game, nodes, must_stop)
    line = ",".join([str(move) for move in found.line()])
    return f"{found.move} depth={found.depth} nodes={found.nodes} score={found.score} line={line}"


open_program = HuntProgram
