"""Whole games through the switches, with untidy hands, power cuts and replays."""

import random

import pytest

from forest.sitting import HOLE, Sitting
from forest.stacking import stack
from foxfire.rules.forest import ForestGame
from foxfire.simulation import SimulatedBoard
from support.hands import replayed

DEAL = stack(one="2b 4b 10b", two="8b", decree="6m", two_lacks="b")
HABITS = ("tidy", "bounce", "brush", "dither", "wrong-hole", "two-pegs", "slow")


class Hand:
    """Pegs a card, with a habit on about a third of the moves."""

    def __init__(self, sitting, dice, habits):
        self.sitting, self.dice, self.habits = sitting, dice, habits
        self.left_in = None

    def peg(self, name):
        sitting, dice = self.sitting, self.dice
        habit = dice.choice(self.habits) if dice.random() < 0.35 else "tidy"
        if self.left_in == name:
            self.take_out()
        if habit == "bounce":
            for _ in range(dice.randint(1, 4)):
                sitting.drop(name, dice.randint(1, 8))
                sitting.lift(name, dice.randint(1, 7))
        elif habit == "brush":
            passed = dice.choice(sorted(set(HOLE) - {self.left_in, name}))
            sitting.drop(passed, dice.randint(5, 100))
            sitting.lift(passed, dice.randint(0, 200))
        elif habit == "wrong-hole":
            wrong = set(HOLE) - {*sitting.game.legal_moves(), "deck", self.left_in}
            sitting.peg(dice.choice(sorted(wrong)))
        sitting.drop(name, 20_000 if habit == "slow" else dice.randint(160, 500))
        self.take_out()
        if habit == "dither":
            sitting.lift(name, dice.randint(20, 600))
            sitting.drop(name)
        self.left_in = name
        if habit != "two-pegs":
            self.take_out()

    def take_out(self):
        if self.left_in:
            self.sitting.lift(self.left_in, 160)
        self.left_in = None


def play_solo(seed, habits, options=""):
    sitting, dice = Sitting("play=solo " + options, seed=seed), random.Random(seed)
    hand, game, meant = Hand(sitting, dice, habits), sitting.game, []
    while game.result == "none":
        if sitting.board.table.is_between_rounds():
            hand.peg("deck")
        elif game.turn == game.near:
            meant.append(dice.choice(game.legal_moves()))
            hand.peg(meant[-1])
        else:
            sitting.board.wait(300)
    return sitting, meant


def play_real_cards(seed, habits, options=""):
    """Two people play a dealt game, and peg what the board should know of it."""
    sitting, dice = Sitting("play=table " + options, seed=seed), random.Random(seed)
    hand, cards = Hand(sitting, dice, habits), ForestGame({"target": sitting.game.target}, seed)
    while cards.result == "none":
        if not cards.round.moves:
            sitting.board.wait(30_000)
            hand.peg(cards.decree)
        secret = cards.phase == "bury"
        move = cards.push(dice.choice(cards.legal_moves()))
        if not secret:
            hand.peg(move)
    return sitting, cards


def moves_of(player, game):
    again, moves = ForestGame(game.options, game.seed), []
    for move in game.moves:
        moves += [move] * (again.turn == player)
        again.push(move)
    return moves


def restarted(sitting):
    board = sitting.board
    board.settle()
    return Sitting(board=SimulatedBoard(store=board.app.store, scan=board.scan))


def test_a_whole_solo_game_by_the_lights_alone():
    sitting = Sitting("play=solo", seed=3)
    meant = sitting.play_solo_by_the_lights(random.Random(3))
    game = sitting.game
    assert max(game.points) >= 21 and moves_of(game.near, game) == meant
    assert f"result {game.result} {game.outcome.rule}" in sitting.events()


def check_solo(seed, habits):
    sitting, meant = play_solo(seed, habits, "target=8")
    assert moves_of(sitting.game.near, sitting.game) == meant


def check_real_cards(seed, habits):
    sitting, cards = play_real_cards(seed, habits)
    game = sitting.game
    assert (game.points, game.tricks, game.result) == (cards.points, cards.tricks, cards.result)


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("check", [check_solo, check_real_cards])
def test_a_whole_game_with_one_habit(check, habit):
    check(HABITS.index(habit), [habit])


@pytest.mark.slow
@pytest.mark.parametrize("check", [check_solo, check_real_cards])
def test_many_games_with_all_habits_mixed(check):
    for seed in range(100):
        check(seed, HABITS)


def test_second_thoughts_before_the_board_answers_change_the_card():
    sitting = Sitting("play=solo lead=near", DEAL)
    sitting.peg("2b 10b")
    sitting.board.wait(2000)
    assert sitting.game.moves == ["10b", "8b"]


def test_a_second_peg_out_of_turn_is_refused():
    sitting = Sitting("play=solo lead=near", DEAL)
    sitting.drop("10b")
    sitting.drop("2b", 2000)
    assert (sitting.game.moves, sitting.lit("remove")) == (["10b", "8b"], ["2b"])


def test_the_last_card_of_a_round_may_be_the_next_decree():
    sitting = Sitting("play=table")
    while sitting.game.round_number == 1:
        sitting.peg(last := sitting.game.legal_moves()[0])
    sitting.peg(last)
    assert sitting.game.decree is None
    sitting.board.wait(20_000)
    sitting.peg(last)
    assert sitting.game.decree == last


def test_pegs_left_from_another_game_mean_nothing_until_all_are_out():
    sitting = Sitting("play=table")
    sitting.ask("new fox-and-geese")
    sitting.drop("2b")
    sitting.drop("4k")
    sitting.ask("new fox-in-the-forest play=table")
    assert sitting.lit("remove") == ["2b", "4k"]
    sitting.lift("2b")
    sitting.peg("8m")
    sitting.lift("4k")
    sitting.peg("6m")
    assert sitting.game.moves == ["6m"]


@pytest.mark.parametrize("play", ["solo", "table", "dealt"])
def test_whatever_the_switches_do_the_record_restores_and_the_log_replays(play):
    for seed in range(3):
        sitting, dice = Sitting(f"play={play} target=1", seed=seed), random.Random(seed)
        closed = set()
        for _ in range(400):
            legal = sitting.game.legal_moves()
            names = [*HOLE, "hint", "undo", *legal * 6, *sorted(closed) * 40]
            name = dice.choice(names)
            closed ^= {name}
            (sitting.drop if name in closed else sitting.lift)(name, dice.choice((3, 90, 400, 900)))
            assert sitting.status and sitting.lit() and sitting.board.table.labels()
        sitting.board.wait(5000)
        events = sitting.events()
        assert sum(event.startswith("move ") for event in events) > 10
        assert Sitting(board=replayed(sitting.log)).events() == events
        assert restarted(sitting).game.moves == sitting.game.moves


def test_a_log_that_begins_in_the_middle_of_a_game_replays_to_its_end():
    for cut_ms in (0, 500, 5000):
        sitting, dice = Sitting("play=solo lead=near target=8", DEAL), random.Random(1)
        sitting.peg("2b")
        sitting.board.wait(cut_ms)
        sitting.events()
        sitting.log.clear()
        sitting.ask("state")
        sitting.play_solo_by_the_lights(dice)
        sitting.events()
        assert replayed(sitting.log).table.game.moves == sitting.game.moves


def test_a_power_cut_after_any_move_brings_back_the_game_and_its_lights():
    sitting, dice = Sitting("play=solo lead=near target=8", DEAL, seed=5), random.Random(5)
    while sitting.game.result == "none":
        sitting.board.wait(6000)
        before = sitting.game.moves, sitting.lit()
        sitting = restarted(sitting)
        assert (sitting.game.moves, sitting.lit()) == before
        if sitting.board.table.is_between_rounds():
            sitting.peg("deck")
            sitting.board.wait(6000)
        if sitting.game.result == "none":
            sitting.peg(dice.choice(sitting.game.legal_moves()))
            sitting = restarted(sitting)  # perhaps while the board thinks
    assert len(sitting.game.moves) > 26


def test_a_peg_that_stood_through_a_power_cut_plays_nothing():
    sitting = Sitting("play=table")
    sitting.peg("6m")
    sitting.drop("2b", 50)
    sitting = restarted(sitting)
    sitting.board.wait(1000)
    assert (sitting.game.moves, sitting.lit("remove")) == (["6m"], ["2b"])


@pytest.mark.parametrize(("closed_ms", "open_ms"), [(10, 290), (2, 700), (20, 20)])
def test_a_flickering_switch_does_not_hold_up_the_board(closed_ms, open_ms):
    sitting = Sitting("play=solo lead=near", DEAL)
    sitting.peg("2b")
    for _ in range(1200 // (closed_ms + open_ms)):
        sitting.drop("9k", closed_ms)
        sitting.lift("9k", open_ms)
    sitting.board.wait(closed_ms)
    assert [event for event in sitting.events() if event.startswith("move ")][1:]


def test_taking_out_the_pegs_that_flash_plays_nothing():
    sitting = Sitting("play=solo lead=near", DEAL)
    refused = [name for name in HOLE if name[0].isdigit()]
    refused = [name for name in refused if name not in map(str, sitting.game.legal_moves())][:4]
    for name in refused:
        sitting.drop(name)
    flashing = [hole for hole, style in sitting.board.lit().items() if style == "remove"]
    assert sorted(flashing) == sorted(HOLE[name] for name in refused)
    for hole in flashing:
        sitting.lift(hole)
    assert "remove" not in sitting.board.lit().values()
    assert not [event for event in sitting.events() if event.startswith(("move ", "undone "))]
