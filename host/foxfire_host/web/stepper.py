"""Steps through a recorded game, by starting a board from each stage of its record."""

from itertools import islice

from foxfire.games.descriptions import describe
from foxfire.rules import hole_name
from foxfire.rules.game import Game
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform
from foxfire_host.records.record import Record
from foxfire_host.web.pegs import Pegs
from foxfire_host.web.picture import can_review, move_list, picture
from foxfire_host.web.source import BadMessageError, Message, Source, View


class _Onlooker(RepeatablePlatform):
    searches = False


class Stepper(Source):
    mode = "show"

    def __init__(self, title: str, record: Record) -> None:
        super().__init__()
        self._title = title
        self._board = SimulatedBoard(_Onlooker())
        self._board.change_setting("hints", "off")
        self._record = record
        *_, self._whole_game = record.games()
        description = describe(self._whole_game)
        self._pegs = Pegs(lambda: description.small_pegs)
        self._move_list = move_list(self._whole_game)
        self._go_to(0)

    def _go_to(self, step: int) -> None:
        self._step = min(max(step, 0), len(self._record.moves))
        self._game = next(islice(self._record.games(), self._step, None))
        self._show(self._game)

    def _show(self, game: Game) -> None:
        board = self._board
        board.load_game(game)
        self._pegs.arrange(board.game_pegs())
        board.arrange_pegs(self._pegs.in_hole)
        board.resume_game(describe(game).snapshot())
        board.settle()
        board.output.clear()

    def game(self) -> Game:
        return self._whole_game

    def view(self) -> View:
        # No time passes here, so each light stays at the peak of its rhythm.
        board, description = self._board, describe(self._board.game)
        caption = description.caption(plain=True)
        return picture(board, self._pegs, board.led_chain()) | {
            "title": self._title,
            "status": caption[0].upper() + caption[1:] + ".",
            "standing": description.standing(),
            **self._move_list,
            "step": self._step,
            "reviewable": can_review(self._whole_game),
            "trail": [hole_name(hole) for hole in description.last_path()],
        }

    def handle(self, tab: object, message: Message) -> None:
        match message:
            case {"do": "go", "to": int(step)}:
                self._go_to(step)
            case {"do": "go", "by": int(steps)}:
                self._go_to(self._step + steps)
            case _:
                raise BadMessageError("a record can only be stepped through")
