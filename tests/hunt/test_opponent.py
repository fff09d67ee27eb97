"""The opponent, the hint and the coach as a player meets them."""

import random

import pytest

from foxfire.rules.move import HUFF
from support.hands import Board


def against(side, spec="bagh-chal", position=None, moves=""):
    board = Board().begin(spec, position, moves)
    board.ask("set level=1")
    board.ask("set opponent=" + side)
    return board


def answer(board):
    return board.table.opponent.answer


def test_it_lights_its_move_which_counts_once_pegged():
    board = against("hunters").do("drop d4")
    move = answer(board)
    assert f"{board.holes('from')}-{board.holes('to')}" == str(move)
    assert board.ask("game") == "d4"
    board.peg(move)
    assert board.ask("game") == f"d4 {move}"


def test_a_wrong_peg_is_pointed_out():
    board = against("hunters").do("drop d4")
    other = next(m for m in board.table.game.legal_moves() if m.origin != answer(board).origin)
    board.peg(other)
    assert board.ask("game") == "d4"
    assert f"{board.holes('hunter-put')}-{board.holes('remove')}" == str(other)


def test_its_move_cannot_be_corrected():
    board = against("prey")
    placed = str(answer(board))
    board.do(f"drop {placed}, lift {placed}, drop {'d4' if placed != 'd4' else 'd5'}")
    assert board.ask("game") == placed


def test_a_correction_cancels_the_answer():
    board = against("hunters").do("drop d4, lift d4, drop c2")
    assert board.ask("game") == "c2"
    assert answer(board) in board.table.game.legal_moves()


def test_undo_goes_back_to_the_persons_turn():
    board = against("hunters").do("drop d4")
    board.peg(answer(board))
    assert (board.do("tap undo").ask("game"), answer(board)) == ("", None)


def test_its_pegs_show_that_it_thinks_and_undo_stops_the_search():
    board = against("hunters")
    board.ask("set level=5")
    board.feed("drop d4")
    for _ in range(200):
        board.step(board.now + 1)
    assert board.app.jobs.queue
    assert board.holes("thinking") == "b2 b6 f2 f6"
    board.feed("undo")
    board.settle()
    assert not [line for line in board.take_lines() if " answer " in line]


@pytest.mark.parametrize("side", ["hunters", "prey"])
@pytest.mark.parametrize("spec", ["fox-and-geese-modern", "three-tigers capture=huff"])
def test_a_whole_game_against_the_board(spec, side):
    rng, board = random.Random(3), against(side, spec)
    game, meant = board.table.game, []
    while not game.outcome and len(meant) < 80:
        move = answer(board) or rng.choice([m for m in game.legal_moves() if m.kind != HUFF])
        meant.append(str(game.position.after(move)))
        board.peg(move)
        assert str(game.position) == meant[-1]


def test_the_hint_button_lights_the_best_move(monkeypatch):
    monkeypatch.setattr("foxfire.games.hunt.search.player.TOP_NODES", 500)
    board = Board().begin("bagh-chal captures=1", moves="c2").do("tap hint")
    assert [board.holes(style) for style in ("from", "victim", "to")] == ["b2", "c2", "d2"]
    assert board.do("tap hint").holes("to") == ""


@pytest.mark.parametrize(("hole", "warned"), [("c2", "c2"), ("d2", "")])
def test_the_coach_warns_of_a_lost_piece(hole, warned):
    board = Board().begin("bagh-chal")
    board.ask("set coach=on")
    board.peg(hole)
    assert board.holes("warning") == warned
    assert (board.do("tap undo").holes("warning"), board.ask("game")) == ("", "")


def test_the_boards_goat_in_a_lifted_tigers_old_hole_is_no_takeback():
    board = against("prey", "goats-and-tigers", moves="b2-b3")
    board.feed("answer b2")
    assert board.do("lift b3, drop b2, drop b4").ask("game").startswith("b2-b3 b2 b3-b4")
