"""The review on the board, worked with pegs and buttons."""

import random

import pytest

from foxfire.review import scan
from foxfire.rules import NotationError, hunt_game
from foxfire.rules.holes import HOLES, hole_name
from foxfire.simulation.platform import RepeatablePlatform
from support.hands import Board, replayed

HANGS_A_GOAT = "c6 b6xd6"
THREATENED = "TG..T/...../...../...../T...T t 19"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(scan, "BOARD_NODES", 600)


def follow_lights(board):
    """Do what the lights ask, until they ask for nothing."""
    for _ in range(3):
        for hole, style in board.lit().items():
            if style == "remove" or style.endswith("-put"):
                board.set_switch(hole, style != "remove")
        board.wait(400)
    return board


def reviewing(moves=HANGS_A_GOAT, spec="bagh-chal", position=None):
    board = Board().begin(spec, position, moves)
    board.ask("review")
    return follow_lights(board)


def events(board, word):
    return [line.split(" ", 2)[2] for line in board.take_lines() if line.split()[1:2] == [word]]


def test_the_pegs_are_guided_to_the_mistake_and_its_cost_is_said():
    board = reviewing()
    assert board.settled_holes() == hunt_game("bagh-chal").position.filled
    assert "Goats went to c6.\nThe tiger on b6 could then take c6." in board.status()
    assert (board.holes("warning"), board.holes("hunter-bright")) == ("c6", "b6")


@pytest.mark.parametrize("move", ["d2", "d6", "b4", "f4"])
def test_any_move_that_is_about_as_good_is_accepted(move):
    board = reviewing().peg(move)
    assert board.screen().headline == "Well done!" and "a4" in board.holes("step")


def test_a_wrong_try_is_explained_and_taken_back():
    board = reviewing().peg("b5")
    assert "The tiger on b6 could then take b5." in board.status()
    assert board.holes("remove") == "b5"
    assert follow_lights(board).peg("d2").is_exercise_done()


def test_hint_shows_the_best_move_even_with_the_hint_button_off():
    board = reviewing()
    board.ask("set hintbutton=off")
    best = board.do("tap hint").holes("to")
    assert board.ask("best").split()[0] == best
    assert "the best move" in board.peg(best).status()


def test_the_punishment_is_played_out_and_undo_tries_again():
    board = reviewing().do("tap menu")
    assert board.holes("to") == "c6"
    board.peg("c6")
    assert [board.holes(style) for style in ("from", "victim", "to")] == ["b6", "c6", "d6"]
    assert board.do("lift b6, drop d6").holes("remove") == "c6"
    assert board.do("lift c6").screen().headline == "That is why" and board.holes("hunter-wins")
    assert follow_lights(board.do("tap undo")).holes("warning") == "c6"


@pytest.mark.parametrize(
    ("spec", "position", "moves", "cost"),
    [
        ("bagh-chal captures=1", None, "c6", "The tiger on b6 could then take c6 and win."),
        ("bagh-chal", THREATENED, "b2-c3", "That missed a way to take a goat."),
        ("bagh-chal captures=1", THREATENED, "b6-b5", "That missed a way to win."),
        ("bagh-chal capture=huff", THREATENED, "b2-c3", "could then huff the tiger on b6."),
        ("bagh-chal captures=1", None, "d6 f6-e5 d5", "The tiger on e5 could then take d5 and win"),
        ("goats-and-tigers", "GGGGG/GGGGG/GGGTG/T.GGT/TGGGG g 0", "d3-c3", "The tiger on b3"),
    ],
)
def test_the_cost_in_words(spec, position, moves, cost):
    screen = reviewing(moves, spec, position).screen()
    assert cost in screen.text() and not screen.is_cut_off()


def test_a_missed_huff_is_tried_again_by_taking_the_tiger_off():
    board = Board().begin("bagh-chal capture=huff", THREATENED, "b2-c3")
    board.ask("set opponent=hunters")
    board.ask("move d6")
    board.ask("review")
    assert "missed a way to huff a tiger" in follow_lights(board).status()
    assert not board.do("lift b6").is_exercise_done()  # It may only be passing through a hand.
    assert board.do("wait 2000").is_exercise_done()


def test_a_chain_is_not_judged_at_its_first_hop():
    position = ".../.G./......./...G.../GG.FGGG/GGG/GGG f 0"
    board = reviewing("d3-c3", "fox-and-geese-modern", position)
    assert board.ask("best").startswith("d3xd5xd7 ")
    board.take_lines()
    board.do("lift d3, drop d5, lift d4, lift d5, drop d7, lift d6, wait 2000")
    assert events(board, "practice") == ["move d3xd5xd7", "done"]


def test_a_peg_of_the_wrong_size_is_taken_out_first():
    board = Board().begin("bagh-chal", moves="c6 b6xd6 b6")
    board.ask("review")
    assert board.holes("remove") == "b6 d6"
    assert board.do("lift b6").holes("hunter-put") == "b6"


def test_a_game_with_no_mistake_is_said_to_have_none():
    board = reviewing("d6")
    assert "no real mistake" in board.status()
    assert set(board.lit().values()) == {"step"}
    assert board.do("tap hint").practice() == ""


def test_at_most_three_are_picked_in_order_and_none_is_the_boards():
    board = Board().begin("bagh-chal")
    board.ask("set opponent=hunters")
    for move in ["c6", "b6xd6", "e6", "f6-f5", "c2", "b2xd2", "f4", "f5xf3", "e3", "d2xf4"]:
        board.ask("move " + move)
    lines = board.command("review") + board.command("review next") + board.command("review next")
    points = [line for line in lines if " finding point " in line]
    turns = [int(line.rpartition("=")[2]) for line in points]
    assert len(turns) == 3 and turns == sorted(set(turns))
    assert all(",g," in line and " of=3 " in line for line in points)
    assert sum(" finding progress " in line for line in lines) == 1 + 5
    board.ask("review next")
    assert board.practice() == ""


def test_overlooking_the_same_capture_twice_is_one_turning_point():
    board = Board().begin("bagh-chal", THREATENED)
    board.ask("set opponent=prey")
    for move in ["b2-c3", "d2", "f2-e3"]:
        board.ask("move " + move)
    board.ask("review")
    assert board.table.count == 1


@pytest.mark.parametrize("button", ["menu", "undo", "hint"])
def test_progress_shows_and_any_button_stops_it(button):
    platform = RepeatablePlatform()
    platform.searches = False
    board = Board(platform).begin("bagh-chal", moves=HANGS_A_GOAT)
    board.ask("review")
    board.feed("finding progress checked=10 of=40")
    assert "10 of 40" in board.status() and len(board.holes("chosen").split()) == len(HOLES) // 4
    assert board.do("tap " + button).practice() == "" and board.ask("game") == HANGS_A_GOAT


def test_a_test_of_the_lights_does_not_upset_the_review():
    board = Board().begin("bagh-chal", moves=HANGS_A_GOAT)
    board.receive(b"review\nled all\n")
    board.settle()
    board.receive(b"led all\nmove d2\n")
    board.settle()
    assert board.is_exercise_done()


def test_a_hold_of_menu_at_the_end_reviews_the_game_and_nothing_stored_changes():
    board = Board().begin("bagh-chal captures=1")
    for line in "set opponent=hunters", "set level=auto", "move c6", "move b6xd6":
        board.ask(line)
    board.match_pegs().finish_saving()
    before = dict(board.flash().files), board.settings(), board.ask("progress")
    assert follow_lights(board.do("hold menu")).practice() == "review"
    follow_lights(board.do("tap menu").peg("c6").peg("b6xd6").do("tap undo"))
    board.peg("d2").do("tap hint").finish_saving()
    assert (dict(board.flash().files), board.settings(), board.ask("progress")) == before
    assert (board.ask("game"), board.ask("result")) == (HANGS_A_GOAT, "tigers")


def with_stored_games():
    board = Board()
    for spec, move in [("bagh-chal", "c6"), ("english-solitaire", "d2xd4")] * 3:
        board.ask("new " + spec)
        board.ask("move " + move)
    return board


def test_the_menu_offers_the_stored_hunt_games_latest_first():
    board = with_stored_games().choose("Review a game").do("hold menu")
    offered = [board.activity.number]
    for button in ["hint", "hint", "hint", "undo", "undo", "undo", "hint", "hint"]:
        offered.append(board.do("tap " + button).activity.number)
        assert not board.screen().is_cut_off()
    assert offered == [5, 3, 1, 1, 3, 5, 5, 3, 1]
    assert "take c6" in follow_lights(board.do("hold menu")).status()
    assert board.do("hold undo").ask("game") == "d2xd4"


def test_with_no_game_yet():
    board = Board()
    assert board.command("review")[-1] == "error there is no game to review yet"
    assert board.choose("Review a game").do("hold menu").screen().headline == "No game yet"


def test_once_the_next_game_is_set_up_the_last_is_reviewed():
    board = Board().begin("bagh-chal", moves="c6").begin("three-tigers")
    board.ask("review")
    assert board.game.name == "bagh-chal"


@pytest.mark.parametrize("is_reviewing", [False, True])
def test_a_command_that_fails_says_why_and_changes_nothing(is_reviewing):
    board = with_stored_games()
    log = board.command("state") + (board.command("review 1") if is_reviewing else [])
    before = board.status()
    for rest, cause in [
        ("9", "there is no game 9"),
        ("2", "there is no review of English Solitaire"),
        ("", "there is no review of English Solitaire"),
        ("last", "a game's number is a whole number"),
    ]:
        log += board.command("review " + rest)
        assert log[-1].startswith("error " + cause) and board.status() == before
    assert replayed(log).status() == before


def test_a_damaged_game_is_refused():
    board = Board().begin("bagh-chal", moves=HANGS_A_GOAT).begin("bagh-chal", moves="d6")
    files = board.flash().files
    (name,) = [name for name in files if "1.bagh-chal" in name]
    files[name] = files[name].replace(b"b6xd6", b"b6xb4")
    assert board.command("review 1")[-1] == "error game 1 is damaged"


def test_a_search_that_fails_is_told_of(monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(scan, "analyse", fail)
    board = reviewing().do("wait 5000")
    assert "cannot go on" in board.status() and board.do("tap menu").ask("game") == HANGS_A_GOAT


@pytest.mark.parametrize("text", ["", "point", "progress checked=x", "try line=c3", "game name=x"])
def test_a_damaged_finding_in_a_log_is_an_error(text):
    with pytest.raises(NotationError):
        reviewing().feed("finding " + text)


SPECS = ["bagh-chal capture=huff", "fox-and-geese-modern", "goats-and-tigers", "fox-and-geese"]


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[pytest.mark.slow] * (seed > 0)) for seed in range(5)]
)
def test_careless_hands_cut_no_text_off_and_the_log_replays(seed):
    dice, game = random.Random(seed), hunt_game(SPECS[seed % len(SPECS)])
    while (moves := game.legal_moves()) and len(game.history) < 14 + 4 * seed:
        game.push(dice.choice(moves))
    board = Board().begin(game.spec, moves=" ".join(map(str, game.moves)))
    board.ask("new english-solitaire")
    log = board.command("state") + board.command("review 1")
    for _ in range(60):
        if not board.practice():
            log += board.command("review 1")
        moves = [board.awaited_move()] if board.awaited_move() else board.game.legal_moves()
        if dice.random() < 0.6 and not (board.holes("remove") or "-put" in str(board.lit())):
            board.peg(dice.choice(moves)).do("wait 2000") if moves else board.do("tap hint")
        elif dice.random() < 0.6:
            follow_lights(board)
        else:
            hole = hole_name(dice.choice(HOLES))
            steps = "tap hint", "tap menu", "tap undo", "hold menu", "lift " + hole, "drop " + hole
            board.do(dice.choice(steps))
        screen = board.screen()
        assert screen.headline and not screen.is_cut_off(), screen.text()
    log += board.take_lines()
    again = replayed(log)
    assert (again.status(), again.lit()) == (board.do("wait 5000").status(), board.lit())
