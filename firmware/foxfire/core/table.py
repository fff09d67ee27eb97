"""A table is a game on the board: its rules, joined to the pegs, the lights and the flash."""

from ..board import sound
from ..board.switches import UNDO
from ..rules.errors import IllegalMoveError
from ..rules.holes import hole_name
from ..rules.players import PLAYERS
from .activity import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Move
    from ..rules.game import Game, Outcome
    from .context import Context
    from .settings import Settings


class MoveSource:
    """Where the board's own moves, its hints and the coach's warnings come from.

    In a game that is a search, and in a lesson it is a script. This one never finds anything.
    """

    def __init__(self, settings: "Settings") -> None:
        self.settings = settings

    def choice(self, name: str) -> str:
        """The setting `opponent`, `coach` or `hints`, as it holds at this table."""
        return self.settings[name]

    def request(self, kind: str) -> None:
        """Begin on one of jobs.SEARCHES. The table's `on_search_result` is told of it later."""

    def cancel(self) -> None:
        """Forget every request."""


class Recorder:
    """Where a table's moves and events go. This one keeps nothing."""

    is_real = False  # whether the game has players and a result. A lesson's game has neither.

    def event(self, text: str) -> None:
        """Send an output event."""

    def keep(self, entry: str) -> None:
        """Add an entry to the game's record."""

    def begin_undo(self) -> None:
        """A player is taking something back. One Undo may take back several moves."""

    def undone(self, move: object) -> None:
        self.event(f"undone {move}")
        self.keep("undo")

    def add_progress(self, name: str, number: int = 0) -> None:
        """In the chosen player's progress, mark this number under the name, or count one more."""

    def new_game(self, spec: str, position: str = "") -> "Table":
        """The pegs ask for another game of the same kind. Returns its table."""
        raise IllegalMoveError("no game begins here")


class Table(Activity):
    """A table may be made and never used, so it sends and records nothing until `resume`."""

    def __init__(
        self, context: "Context", game: "Game", source: MoveSource, recorder: Recorder
    ) -> None:
        super().__init__(context)
        self.game, self.source, self.recorder = game, source, recorder

    def leave(self) -> None:
        super().leave()
        self.source.cancel()

    # Changes to the game. Each is logged and saved.

    def make_move(self, move: object) -> None:
        self.report_move(self.game.push(move))
        self.report_outcome(self.game.outcome)

    def unmake_move(self) -> None:
        self.report_undone(self.game.take_back())

    def unmake_another(self) -> None:
        """Take back one more move, as part of the same Undo."""
        self.recorder.undone(self.game.take_back())

    def report_move(self, move: object) -> None:
        self._note_holders()
        self._report(f"move {move}")

    def report_undone(self, move: object) -> None:
        self.recorder.begin_undo()
        self.recorder.undone(move)

    def report_outcome(self, outcome: "Outcome | None") -> None:
        if outcome:
            self._report(outcome.entry())
            game, (side, level) = self.game, self.board_side_and_level()
            # A position or a deal that someone has set up proves nothing.
            is_set_up = any(not entry.startswith("seed ") for entry in game.setup_entries())
            if side and game.counts and not is_set_up:
                kind = {"draw": "drawn", side: "lost"}.get(outcome.result, "won")
                self.count_result(kind, level)
            game.counts = False
            self.context.sound.play(sound.DRAW if outcome.result == "draw" else sound.WIN)

    def count_result(self, kind: str, level: str) -> None:
        """A person has `won`, `lost` or `drawn` against the board."""
        self.recorder.add_progress(kind + "-" + level)

    def _note_holders(self) -> None:
        """Keep the record true as to who has each side."""
        game, settings = self.game, self.context.settings
        board_side, level = self.board_side_and_level()
        for side in game.sides if self.recorder.is_real else ():
            player, partner = settings["player"], settings["partner"]
            if len(game.sides) == 1:
                if player == "1" and settings["name"] == "none":  # The players are not in use.
                    player = ""
            elif not board_side and (partner == "none" or side != self.own_side()):
                player = partner
            holder, name = "none", settings["name" + player]
            if side == board_side:
                holder = "board:" + level
            elif player in PLAYERS:
                holder = "player:" + player + ("" if name == "none" else ":" + name)
            before = game.holders.get(side, "none")
            if holder != before:
                # A game against the board stops counting if a side changes hands after two moves.
                # The first 8 letters leave out the name, so renaming a player changes nothing.
                is_late = len(list(zip(range(3), game.moves_so_far()))) > 2
                if board_side and game.counts and is_late and holder[:8] != before[:8]:
                    self._note("counts=no")
                self._note(side + "=" + holder)
                self.recorder.event("side " + side + "=" + holder)

    def _note(self, entry: str) -> None:
        self.game.follow(entry)
        self.recorder.keep(entry)

    def report_ready(self) -> None:
        """The pegs match the game, and are followed from here."""
        self.recorder.event("ready")
        self.context.sound.play(sound.READY)

    def report_astray(self, hole: int) -> None:
        self.recorder.event("astray " + hole_name(hole))
        self.context.sound.play(sound.WRONG)

    def _report(self, entry: str) -> None:
        self.recorder.event(entry)
        self.recorder.keep(entry)

    # What players ask, at the buttons or the console. Each raises RulesError if it cannot be.

    def play(self, text: str) -> None:
        """A typed move."""
        self.make_move(text)
        self.resume()

    def undo(self) -> None:
        self.unmake_move()
        self.context.sound.play(sound.BACK)
        self.resume()

    def resign(self, side: "str | None" = None) -> None:
        self.game.resign(side)
        self._note_holders()
        self.recorder.keep("resign " + self.game.resigned)
        self.report_outcome(self.game.outcome)
        self.resume()

    def on_press(self, button: int) -> None:
        if button == UNDO:
            try:
                self.undo()
            except IllegalMoveError:
                self.context.sound.play(sound.WRONG)

    def allows_hint(self) -> bool:
        """Whether the Hint button is switched on. If it is not, this sounds the buzzer."""
        is_on = self.context.settings["hintbutton"] == "on"
        if not is_on:
            self.context.sound.play(sound.WRONG)
        return is_on

    # What the board tells it

    def wake(self) -> None:
        """The board has just been switched on, and this is the game that it had."""
        self.resume()

    def setting_changed(self, name: str) -> None:
        if name in ("ignored", "switches"):
            self.resume()

    def on_search_result(self, kind: str, text: str) -> None:
        """What a request to the move source came to. Raises RulesError if it cannot be."""

    def on_search_failure(self, kind: str) -> None:
        """A request came to nothing. The players have been told, and must be able to go on."""

    def restore(self, snapshot: "dict[str, str]") -> None:
        """Take up what `snapshot` gave, after `resume`."""

    # What the board asks of it

    def board_side_and_level(self) -> "tuple[str, str]":
        """The side that the board plays, if any, and at which level."""
        return "", ""

    def own_side(self) -> str:
        """The chosen player's side, when two people play."""
        return self.game.sides[self.context.settings["side"] == "prey"]

    def snapshot(self) -> "dict[str, str]":
        """What a replay needs beyond the record, such as an answer not yet pegged."""
        return {}

    def is_at_rest(self) -> bool:
        """Whether the record, the pegs and `snapshot` are all there is to know."""
        return True

    def pegs(self) -> "dict[int, int]":
        """The size of peg, HUNTER or PREY, that the game has in each hole."""
        return {}

    def awaited_move(self) -> "Move | None":
        """The board's own move, if it waits to be pegged."""
        return None

    def is_about_to_move(self) -> bool:
        """Whether the board will move by itself once a little time has passed."""
        return False

    def drawing(self) -> "list[str]":
        return str(self.game).split("\n")
