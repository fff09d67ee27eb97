"""Seeded games played by untidy hands, as scripts for the simulated board."""

import random
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from foxfire.rules import HuntGame, Move, hunt_game, registry
from foxfire.rules.move import HUFF
from foxfire.simulation import SimulatedBoard

from . import reeds
from .audit import AuditedBoard, invented_moves
from .heedless import BLUNDERS, Heedless
from .mishaps import MISHAPS, Watcher, lights_lead_back
from .players import HABITS, Players

HUNT_GAMES = [row.name for row in registry.GAMES if row.kind == registry.HUNT]
__all__ = [
    "HABITS",
    "HEEDLESS",
    "MISHAPS",
    "MIXED",
    "ROWS",
    "Players",
    "is_read_right",
    "random_spec",
    "untidy_game",
]

MIXED = tuple(habit for habit in HABITS if habit not in ("overlap", "eager"))


class Verdict(NamedTuple):
    is_right: bool  # the game ended as it was meant to
    invented: list[Move]  # the moves that were recorded, if only for a while, and never made
    is_excused: bool = False  # no one peg made some move, but the switches could not show that


def random_spec(rng: random.Random, names: Collection[str] = HUNT_GAMES) -> str:
    """A named game, half the time with every option drawn at random."""
    name = rng.choice(sorted(names))
    if rng.random() < 0.5:
        return name
    choices = registry.find(name).choices
    return " ".join([name, *(f"{key}={rng.choice(values)}" for key, values in choices.items())])


def untidy_game(
    seed: int, habits: Collection[str], most_moves: int = 120, names: Collection[str] = HUNT_GAMES
) -> Players:
    """One habit shows on 30% of the moves; each of several on 15%.

    A seed gives the same game only as long as it is drawn from the same `names`.
    """
    rng = random.Random(seed)
    chance = 0.3 if len(habits) == 1 else 0.15
    players = Players(hunt_game(random_spec(rng, names)), rng, dict.fromkeys(habits, chance))
    players.play(most_moves)
    return players


def is_read_right(players: Players, board: SimulatedBoard | None = None) -> bool:
    return _plays_out(players.script(), players.game, board or SimulatedBoard())


def _feed(events: reeds.Events, board: SimulatedBoard) -> None:
    for time, event in events:
        board.wait(time - board.now)
        board.feed(event)
    board.wait(5000)


def _plays_out(events: reeds.Events, meant: HuntGame, board: SimulatedBoard) -> bool:
    _feed(events, board)
    return _positions(_game_on(board)) == _positions(meant)


def _game_on(board: SimulatedBoard) -> HuntGame:
    game = board.game
    assert isinstance(game, HuntGame)
    return game


def late_game(seed: int, may_be_lost: bool = False) -> Players:
    players = untidy_game(seed, ())
    players.pegs.events = reeds.open_late(players.pegs.events, players.rng, may_be_lost)
    return players


def thoughtful_game(seed: int, habits: Collection[str]) -> Players:
    players = untidy_game(seed, habits)
    players.pegs.add_thoughts()
    return players


def flickering_game(seed: int) -> Players:
    players = untidy_game(seed, ())
    holes = players.game.variant.holes
    players.pegs.events = reeds.flicker(players.pegs.events, players.rng, holes)
    return players


def _unfinished_game(seed: int, most_moves: int) -> Players:
    """A tidy game that stops between two turns."""
    players = untidy_game(seed, (), most_moves)
    while players.game.outcome or (players.game.moves and players.game.moves[-1].kind == HUFF):
        players = untidy_game(seed, (), len(players.game.history) - 1)
    return players


def _reads_more_moves(watcher: Watcher) -> bool:
    board = watcher.board
    game = _game_on(board)
    players = Players(game.copy(), watcher.rng, {})
    players.pegs.now, players.pegs.filled = board.now, watcher.pegs
    players.play_on(len(game.history) + 4)
    while players.game.moves and players.game.moves[-1].kind == HUFF and not players.game.outcome:
        players.play_on(len(players.game.history) + 1)
    return _plays_out(players.pegs.events, players.game, board)


def _after_mishap(mishap: str, seed: int) -> Verdict:
    """It is right if the lights lead back from a mishap, and the next moves are read."""
    rng, board = random.Random(seed), AuditedBoard()
    watcher = Watcher(board, rng)
    is_right = is_read_right(_unfinished_game(seed, rng.randrange(60)), board)
    MISHAPS[mishap](watcher)
    is_right = is_right and lights_lead_back(watcher) and _reads_more_moves(watcher)
    return Verdict(is_right, invented_moves(board.log()))


def heedless_game(blunder: str, moves: range, seed: int) -> tuple[Players, Heedless]:
    """A tidy beginning, and then a blunder that is ignored for some number of moves."""
    rng = random.Random(seed)
    blunder = blunder or rng.choice(sorted(BLUNDERS))
    while True:
        players = _unfinished_game(rng.getrandbits(64), rng.randrange(60))
        heedless = Heedless(players.game.copy(), rng, players.pegs.now)
        if BLUNDERS[blunder](heedless, rng.choice(moves)):
            return players, heedless


def _after_blunder(blunder: str, moves: range, seed: int) -> Verdict:
    """It is right if obeying the lights at last leaves the game that was meant, and play goes on.

    Here a move is also invented if no one peg went that way, whatever the switches seem to say,
    unless their pegs have looked just like obeying the lights. Those games are counted apart.
    """
    players, heedless = heedless_game(blunder, moves, seed)
    board = AuditedBoard()
    _feed(players.script() + heedless.pegs.events, board)
    game, watcher = _game_on(board), Watcher(board, heedless.rng)
    has_led_back = watcher.obey() and (bool(game.outcome) or watcher.pegs == game.position.filled)
    recorded, meant = _positions(game), _positions(heedless.game)
    is_meant = (recorded if heedless.is_exact else recorded[: len(meant)]) == meant
    began = heedless.pegs.events[0][0]
    later = [(at, Move.parse(text)) for at, word, text in board.log() if word == "move"]
    unmade = [move for at, move in later if at > began and not heedless.has_made(move, at)]
    is_excused = bool(unmade) and not heedless.is_plain
    unmade = [] if is_excused else unmade
    is_right = has_led_back and is_meant and not unmade
    is_right = is_right and (bool(game.outcome) or _reads_more_moves(watcher))
    return Verdict(is_right, unmade or invented_moves(board.log()), is_excused)


def _after_game(game_of: Callable[[int], Players], seed: int) -> Verdict:
    board = AuditedBoard()
    return Verdict(is_read_right(game_of(seed), board), invented_moves(board.log()))


_GAMES: dict[str, Callable[[int], Players]] = {
    "tidy": partial(untidy_game, habits=()),
    **{habit: partial(untidy_game, habits=(habit,)) for habit in HABITS},
    "mixed": partial(untidy_game, habits=MIXED),
    "thoughtful-mixed": partial(thoughtful_game, habits=MIXED),
    "thoughtful-overlap": partial(thoughtful_game, habits=("overlap",)),
    "flicker": flickering_game,
    "late-lifts": late_game,
    "lost-lifts": partial(late_game, may_be_lost=True),
}
HEEDLESS: dict[str, Callable[[int], Verdict]] = {
    **{blunder: partial(_after_blunder, blunder, range(1, 9)) for blunder in BLUNDERS},
    "put-right-later": partial(_after_blunder, "", range(20, 41)),
}
# For each row of the bench: how the game of a seed comes out.
ROWS: dict[str, Callable[[int], Verdict]] = {
    **{name: partial(_after_game, game_of) for name, game_of in _GAMES.items()},
    **{mishap: partial(_after_mishap, mishap) for mishap in MISHAPS},
    **HEEDLESS,
}


def _positions(game: HuntGame) -> list[bytearray]:
    # Two chains that end in the same position are the same move.
    positions = [game.start]
    for move in game.moves:
        positions.append(positions[-1].after(move))
    return [position.cells for position in positions]
