"""Follows the moves and settings that a board concluded, and not the pegs and buttons behind them.

This is for logs whose input events cannot be replayed, such as those of another release.
"""

from contextlib import suppress

from foxfire.core.seeds import Seeds
from foxfire.rules import OptionError, make_game, registry
from foxfire.rules.holes import HOLES, find_cell, holes_in
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.fields import parse_seed
from foxfire_host.protocol import Event


class Conclusions:
    """Keeps the game, the settings and the pegs of a simulated board as the events say."""

    def __init__(self, board: SimulatedBoard) -> None:
        self._board = board
        self._seeds = Seeds(board.next_seed(), lambda _: None)  # the logged board's own
        self._has_entropy = False
        board.pause_game()  # or it would make moves of its own

    def follow(self, event: Event) -> None:
        """Raises RulesError if the event cannot be."""
        board, word, rest = self._board, event.word, event.rest
        game = board.game
        if word == "start":
            board.load_game(make_game(rest, self._seeds.take))
        elif word in ("from", "move"):
            game.follow(event.text)
        elif word == "side":
            game.follow(rest)
        elif word == "deal":
            board.feed(event.text)
        elif word == "undone":
            game.take_back()
        elif word == "result" and rest.endswith(" resignation"):
            winner = rest.split()[0]
            game.resign(next(side for side in registry.find(game.name).sides if side != winner))
        elif word == "setting":
            name, _, value = rest.partition("=")
            with suppress(OptionError):  # a later release's
                board.change_setting(name, value)
        elif word in ("lift", "drop") and find_cell(rest) in tuple(HOLES):
            pegs = set(holes_in(board.settled_holes()))
            (pegs.add if word == "drop" else pegs.discard)(find_cell(rest))
            board.arrange_pegs(pegs)
        else:
            self._follow_seeds(event)
            return
        board.resume_game()
        board.pause_game()

    def _follow_seeds(self, event: Event) -> None:
        """A real board logs each fresh seed. A simulated one may derive each from the last."""
        if event.word == "seed":
            self._seeds.renew(parse_seed(event.rest))
            self._has_entropy = True
        elif event.word == "answer" and not self._has_entropy and self._is_hunt():
            self._seeds.take()  # as that opponent does for each of its moves

    def _is_hunt(self) -> bool:
        return registry.find(self._board.game.name).kind == registry.HUNT
