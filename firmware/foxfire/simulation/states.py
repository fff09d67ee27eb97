"""Puts a simulated board into the state that a log's `state` events describe."""

from ..core import state
from ..core.settings import NAMES, Settings
from ..rules import NotationError, make_game
from ..rules.game import read_record
from ..rules.holes import parse_holes
from ..rules.players import fold_case
from ..store.memory import DiskFolder
from .fields import parse_fields, parse_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import SimulatedBoard


class StateFollower:
    def __init__(self, board: "SimulatedBoard") -> None:
        self._board = board
        self._texts: "list[str] | None" = None  # the events so far, until they are whole

    def follow(self, text: str) -> None:
        """Take one `state` event, without its first word."""
        board = self._board
        board.app.outbox.event("state " + text)
        words = text.split()
        if words[:1] == ["begin"]:
            if f"format={state.FORMAT}" not in words:
                raise NotationError(f"this state is not in format {state.FORMAT}; update Foxfire")
            self._texts = []
        elif self._texts is not None and text != "end":
            self._texts.append(text)
        elif self._texts is not None:
            texts, self._texts = self._texts, None
            store = board.app.store
            if isinstance(store.folder, DiskFolder):
                store.folder.seems_full = "full" in texts
                store.set_full(store.folder.seems_full)
            # A board that is in step already knows more than a state holds, such as its menu.
            parts = state.describe(board.app.context)
            if texts != [fold_case(each) for part in parts for each in part]:
                self._restore(texts)

    def _restore(self, texts: "list[str]") -> None:
        board = self._board
        parts: "dict[str, list[str]]" = {}
        for text in texts:
            word, _, rest = text.partition(" ")
            parts.setdefault(word, []).append(rest)
        settings = Settings()
        fields = parse_fields(parts.get("setting", ()))
        settings["player"] = fields.get("player", "1")  # first, since it says whose `level` is
        for name, value in fields.items():
            if name not in NAMES or value != settings[name]:
                settings[name] = value
        pegs = parse_holes(" ".join(parts.get("pegs", ())))
        seed = parse_seed("".join(parts.get("seed", ())))
        game = read_record(parts.get("record", ()), make_game)
        if game is None:
            raise NotationError("this state holds no game")
        board.load_game(game)
        board.app.settings.values = settings.values
        board.app.apply_settings()
        board.arrange_pegs(pegs)
        board.table.resume()
        board.app.seeds.next = seed
        board.table.restore(parse_fields(parts.get("memory", ())))
