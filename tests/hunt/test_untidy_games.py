import random
import zlib

import pytest

from foxfire.games.hunt import timing
from foxfire.rules import make_game
from foxfire.rules.game import read_record
from foxfire.rules.holes import HOLES, hole_name
from foxfire_tools.hands import (
    HABITS,
    HEEDLESS,
    MISHAPS,
    MIXED,
    ROWS,
    is_read_right,
    random_spec,
    untidy_game,
)
from foxfire_tools.hands.audit import invented_moves
from foxfire_tools.hands.mishaps import Watcher, lights_lead_back
from support.hands import Board


@pytest.mark.parametrize("habit", HABITS)
def test_one_habit(habit):
    games = [untidy_game(seed, [habit], most_moves=60) for seed in range(10)]
    assert any(habit in players.shown for players in games)
    assert [seed for seed, players in enumerate(games) if not is_read_right(players)] == []


@pytest.mark.parametrize("seed", range(20))
def test_habits_mixed(seed):
    assert is_read_right(untidy_game(seed, MIXED, most_moves=60))


RARE = {
    "a whole chain beats a longer one through the same holes": (109, ["wrong-hole"]),
    "a chain with a loop is taken back": (457, ["takeback"]),
    "a loop is taken back": (1463, ["takeback"]),
    "two knocked pegs pass through a correction": (1569, ["knock"]),
    "a knock after a chain": (1691, ["knock"]),
    "a tiger that has jumped is not huffed": (104, ["overlap"]),
    "a jump back over a new goat is no takeback": (215, ["overlap"]),
    "a reply overlaps a chain with a loop": (242, ["overlap"]),
    "a jogged goat does not bring a huff back": (1840, ["bump"]),
    "a knocked tiger is not huffed": (488, MIXED),
    "a goat and the tiger whose hole it took are taken back": (70, ["takeback"]),
    "a goat is placed again after a huff": (155, ["takeback"]),
    "a reply cannot begin after a winning capture": (323, MIXED),
    "a jog does not stop the last move from being changed": (431, MIXED),
    "a correction is no capture with a late lift": (1104, MIXED),
    "a long loop is taken back": (1463, MIXED),
    "a peg is not forgotten in the air": (1569, MIXED),
    "a goat is knocked out before it has rested": (3761, ["knock"]),
    "a goat taken back and a huff are no capture": (3432, ["takeback"]),
    "the victims of a long chain are not the reply": (3465, ["second-thoughts"]),
    "a tiger lifted after a corrected goat has not moved yet": (1000078, MIXED),
    "two corrections in a row": (1254, MIXED),
}


RARE_GAMES = [
    "bagh-chal",
    "fox-and-geese",
    "fox-and-geese-modern",
    "goats-and-tigers",
    "three-tigers",
]


@pytest.fixture(scope="module")
def rare():
    return {name: untidy_game(*RARE[name], names=RARE_GAMES) for name in RARE}


def test_the_seeds_still_give_the_rare_sequences(rare):
    """A change to the generator or the options may turn them into ordinary games."""
    scripts = [players.script() for players in rare.values()]
    assert zlib.crc32(repr(scripts).encode()) == 0x87798E36


@pytest.mark.parametrize("name", RARE)
def test_rare_sequences(rare, name):
    assert is_read_right(rare[name])


def test_a_wrong_reading_would_be_noticed():
    players = untidy_game(0, [], most_moves=20)
    players.game.pop()
    assert not is_read_right(players)


@pytest.mark.parametrize(
    "row", ["thoughtful-mixed", "thoughtful-overlap", "flicker", "late-lifts", *MISHAPS, *HEEDLESS]
)
def test_poor_switches_mishaps_and_heedless_players(row):
    assert [ROWS[row](seed)[:2] for seed in range(8)] == [(True, [])] * 8


def test_a_tracker_that_waits_for_ever_for_a_lift_would_be_noticed(monkeypatch):
    monkeypatch.setattr(timing, "_LATEST_MS", 10**6)
    assert any(ROWS["stray-left"](seed).invented for seed in range(40))


@pytest.mark.parametrize(
    ("events", "is_invented"),
    [("2000 lift b2,2500 drop c3", False), ("2500 drop c3,3400 lift b2", False)]
    + [("2500 drop c3,3600 lift b2", True), ("2500 drop c3", True), ("2000 lift b2", True)],
)
def test_the_audit_wants_a_lift_within_a_second_of_the_landing(events, is_invented):
    lines = f"100 drop b2,{events},4000 move b2-c3".split(",")
    log = [(int(time), word, rest) for time, word, rest in map(str.split, lines)]
    assert bool(invented_moves(log)) == is_invented


def test_lights_that_lie_would_be_noticed(monkeypatch):
    watcher = Watcher(Board().begin("bagh-chal"), random.Random(0))
    lies = iter([{"d4": "prey-put"}] * 2)
    monkeypatch.setattr(watcher.board, "lit", lambda: next(lies, {}))
    assert not lights_lead_back(watcher)


@pytest.mark.parametrize("seed", range(60))
def test_after_wild_switches_the_lights_lead_back_to_the_record(seed):
    rng = random.Random(seed)
    board = Board().begin(random_spec(rng))
    board.ask("set hints=" + rng.choice(("off", "legal", "danger")))
    for _ in range(8):
        if board.table.game.outcome:
            board.ask("new " + board.table.game.spec)
        game = board.table.game
        for _ in range(rng.randrange(8)):
            if game.legal_moves():
                board.ask(f"move {rng.choice(game.legal_moves())}")
        board.match_pegs()
        near = [hole for move in game.legal_moves() for hole in move.path + move.victims]
        near = rng.sample(near, min(len(near), 5)) + list(game.moves[-1].path if game.moves else ())
        for _ in range(rng.randrange(1, 14)):
            hole = rng.choice(near if near and rng.random() < 0.85 else HOLES)
            board.set_switch(hole_name(hole), not board.app.switches.raw[hole])
            board.wait(rng.choice((1, 30, 140, 160, 400, 400, 400, 3500)))
            board.lit()
            board.status()
        assert lights_lead_back(Watcher(board, rng))
        stored = read_record(board.app.store.load_game(), make_game)
        assert stored.moves == board.table.game.moves


@pytest.mark.parametrize(
    ("row", "seed"),
    [
        pytest.param("bump", 7000575, id="a captured goat is not corrected"),
        pytest.param("illegal-played-on", 7000343, id="nor is one that a late lift would return"),
        pytest.param("illegal-played-on", 7000454, id="one of several strays moves on"),
        pytest.param("illegal-played-on", 5004339, id="a muddle is no reason to change the record"),
        pytest.param("put-right-later", 7000040, id="a huff stands once another peg is lifted"),
        pytest.param("bump", 8001114, id="a goat in the victim's hole is not the victim put back"),
        pytest.param("illegal-played-on", 9000574, id="one landing makes no second chain"),
        pytest.param("illegal-played-on", 9001448, id="a goose that went astray is no victim"),
        pytest.param("victim-left", 9001164, id="the goose lifted last is the one that moves"),
        pytest.param("victim-left", 5302207, id="a route stands while its victim flashes"),
        pytest.param("put-right-later", 5100813, id="a tiger that jumps out of turn is not huffed"),
        pytest.param("late-lifts", 1000049, id="a chain goes on, and its lift is seen late"),
        pytest.param("late-lifts", 1000586, id="a quick tiger is not huffed by a late goat"),
        pytest.param("late-lifts", 1001796, id="a lift after the landing is not early"),
        pytest.param("late-lifts", 1002965, id="late lifts do not add up to a takeback"),
        pytest.param("knock", 1001435, id="pegs that fall make no longer chain"),
        pytest.param("bump", 2001867, id="a tiger that is lifted at once may still move"),
        pytest.param("wrong-hole", 8000851, id="a goat rests where a huffed tiger came from"),
        pytest.param("illegal-played-on", 5009115, id="an old doubt is not settled by a muddle"),
        pytest.param("mixed", 7000227, id="a wrong hole that is put right is no muddle"),
    ],
)
def test_rare_games_are_read_right_with_no_invented_move(row, seed):
    assert ROWS[row](seed)[:2] == (True, [])


@pytest.mark.parametrize(
    ("row", "seed"),
    [
        pytest.param("overlap", 8001970, id="a reply's lift is due a second after its own landing"),
        pytest.param("put-right-later", 8001316, id="one landing makes only one move"),
    ],
)
def test_rare_games_that_are_misread_still_have_no_invented_move(row, seed):
    assert not ROWS[row](seed).invented
