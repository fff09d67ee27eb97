"""The tracker with no board round it: a table of pegs goes in, and changes of the game come out."""

import copy
import doctest
import re
import sys

import pytest

from foxfire.games.hunt.tracker import Tracker
from foxfire.rules import parse_hole
from foxfire.rules.holes import ALL_HOLES
from foxfire_tools.hands import untidy_game
from foxfire_tools.hands.ledger import keeping_ledger, list_costs
from support.games import played


@pytest.mark.parametrize(
    ("moves", "pegs", "changes"),
    [
        ("", "+c3", ["c3"]),
        ("c3", "-b2 +d4 -c3", ["b2xd4"]),
        ("c3", "-c3 -b2 +d4", ["b2xd4"]),
        ("c3", "-b2 +b2 -f6 +f5", ["f6-f5"]),
        ("c3", "-b2 +a3 -a3 +b3", ["b2-b3"]),
        ("c3 b2-b3", "-b3 +b2", ["undo b2-b3"]),
        ("c3 b2-b3", "-b3 +c2", ["undo b2-b3", "b2-c2"]),
        ("c3", "-b2 +e5", []),
    ],
)
def test_pegs_to_moves(moves, pegs, changes):
    game = played("bagh-chal", moves=moves)
    tracker, told = Tracker(game), []
    tracker.restart(game.position.filled, ALL_HOLES)
    for at, step in enumerate(pegs.split(), 1):
        if change := tracker.on_settled(parse_hole(step[1:]), step[0] == "+", 1000 * at):
            undone, made, _ = change
            told += [f"undo {move}" for move in undone] + list(map(str, made))
    assert told == changes


def tracking(spec, moves=""):
    game = played(spec, moves=moves)
    tracker = Tracker(game)
    tracker.restart(game.position.filled, ALL_HOLES)
    return tracker


@pytest.mark.parametrize(("late_ms", "is_move"), [(200, True), (1000, True), (1001, False)])
@pytest.mark.parametrize("landing", ["b3", "c2"])
def test_a_lift_is_late_news_for_a_second(landing, late_ms, is_move):
    tracker = tracking("goats-and-tigers")
    tracker.on_settled(parse_hole(landing), True, 5000)
    tracker.on_settled(parse_hole("b2"), False, 5000 + late_ms)
    assert list(map(str, tracker.game.moves)) == ["b2-" + landing] * is_move


@pytest.mark.parametrize(("late_ms", "moves"), [(900, "c2 b2-b3 *b3 d4"), (1100, "c2 b2-b3 d4")])
def test_so_is_the_lift_of_a_huffed_tiger(late_ms, moves):
    tracker = tracking("bagh-chal capture=huff", "c2 b2-b3")
    tracker.on_settled(parse_hole("d4"), True, 5000)
    tracker.on_settled(parse_hole("b3"), False, 5000 + late_ms)
    tracker.on_settled(parse_hole("f6"), False, 8000)
    tracker.on_settled(parse_hole("f5"), True, 8500)
    assert " ".join(map(str, tracker.game.moves)) == moves + " f6-f5"


@pytest.mark.parametrize(("ms", "moves"), [(1500, "c2 b2-b3 d4"), (1501, "c2 b2-b3 *b3 d4")])
def test_a_tiger_that_was_only_held_may_be_put_back_for_a_while(ms, moves):
    tracker = tracking("bagh-chal capture=huff", "c2 b2-b3")
    for hole, filled, now in ("b3", False, 2000), ("d4", True, 5000), ("b3", True, 5000 + ms):
        tracker.on_settled(parse_hole(hole), filled, now)
    assert " ".join(map(str, tracker.game.moves)) == moves


def test_a_view_stays_as_it_was_given():
    tracker = tracking("bagh-chal", "c2")
    tracker.on_settled(parse_hole("b2"), False, 1000)
    view = tracker.view
    before = copy.deepcopy(vars(view) | {"position": str(view.position)})
    tracker.on_settled(parse_hole("d2"), True, 2000)
    assert tracker.view.pending_victims == (parse_hole("c2"),)
    assert vars(view) | {"position": str(view.position)} == before
    assert not any(isinstance(value, (list, dict)) for value in vars(view).values())


def test_the_example_in_its_docstring():
    failed, attempted = doctest.testmod(sys.modules[Tracker.__module__])
    assert attempted and not failed


def test_the_named_costs_add_up_to_each_cost():
    players = untidy_game(1, ["takeback", "second-thoughts", "overlap", "bump"], most_moves=30)
    tracker = tracking(players.game.spec)
    for now, event in players.pegs.events[tracker.opening.filled.bit_count() :]:
        with keeping_ledger():
            tracker.on_settled(parse_hole(event[-2:]), event.startswith("drop"), now)
        for line in list_costs(tracker).splitlines():
            cost, *charges = map(int, re.findall(r"(?<!\S)-?\d+", line))
            assert cost == sum(charges)
    assert "takeback" in list_costs(tracker)
