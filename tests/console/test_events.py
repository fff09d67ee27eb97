"""A log must replay to the same game, wherever it begins."""

import random

import pytest

from foxfire.board.clock import Clock
from foxfire.core.outbox import Outbox
from foxfire.simulation.platform import PcPlatform
from foxfire_tools.hands import MIXED, untidy_game
from support.hands import Board, replayed


def outputs(lines):
    return [line for line in lines if line.split()[1:2] in (["move"], ["undone"], ["result"])]


def test_a_late_loop_concludes_the_same_at_the_same_times():
    rng, script = random.Random(1), untidy_game(5, MIXED, most_moves=30).script()
    board = Board()
    for time, event in script:
        while board.now < time:
            board.step(min(time, board.now + rng.choice((1, 7, 60, 400))))
        board.feed(event)
    log = board.do("wait 5000").take_lines()
    assert len(outputs(log)) >= 30
    assert outputs(replayed(log).take_lines()) == outputs(log)


@pytest.mark.parametrize("seed", range(25))
def test_a_log_begun_at_any_moment_holds_the_whole_game(seed):
    rng, script = random.Random(seed), untidy_game(seed, MIXED, most_moves=30).script()
    board, begin = Board(), rng.randrange(1, len(script))
    for at, (time, event) in enumerate(script):
        board.wait(time - board.now)
        if at == begin:
            board.take_lines()
            board.app.report_state()
        board.feed(event)
    log = board.do("wait 5000").take_lines()
    assert replayed(log).ask("game") == board.ask("game")


def test_the_menu_typed_moves_undos_and_the_opponent_replay():
    board = Board(PcPlatform())
    board.app.announce()
    board.choose("Game", "Bagh-Chal").choose("Board plays", "goats").do("hold menu")
    board.do("drop b2, drop b6, drop f2, drop f6")
    for _ in range(4):
        board.do(f"drop {board.table.opponent.answer}")
        move = board.table.game.legal_moves()[0]
        board.feed(f"play {move}")
        board.do(f"lift {str(move)[:2]}, drop {str(move)[-2:]}")
    log = board.do("tap undo").take_lines()
    again = replayed(log)
    assert again.ask("game") == board.ask("game") != ""
    assert again.lit() == board.lit()


def test_events_that_nobody_reads_are_counted_and_the_log_catches_up():
    board = Board().begin("bagh-chal")
    app, now = board.app, board.now
    for turn in range(500):
        app.switches.put(board.scan, 27, turn % 2 == 0)
        app.switches.put(board.scan, 24, turn > 300)
        app.tick(now + turn, board.scan)
        app.work()
    assert app.outbox.size < 2000
    log = board.do("wait 500").take_lines()
    (report,) = [line.split() for line in log if " lost " in line]
    edges = [line for line in log if line.split()[1] in ("lift", "drop")]
    assert int(report[2]) >= 501 - len(edges) > 300
    assert f"lost_events={report[2]}" in board.ask("stats")
    assert replayed(log).ask("game") == "d4"


@pytest.mark.parametrize("command", ["help", "games"])
def test_a_long_reply_crowds_out_no_event(command):
    board = Board()
    for line in ("new fox-and-geese-modern", "move a5-a4", "resign") * 50:
        board.command(line)
    app = board.app
    app.console.receive(command.encode() + b"\n")
    while app.work():  # while the host takes none of it
        pass
    # A worn heap has no gap for a longer piece.
    assert max(len(piece) for piece in app.outbox.waiting if isinstance(piece, bytes)) < 200
    for _ in range(10):
        board.feed("drop d4")
        board.feed("lift d4")
    lines = board.do("wait 500").take_lines()
    assert len("".join(lines)) > 2000
    assert sum(line.endswith(" d4") for line in lines) == 20
    assert "lost_events=0" in board.ask("stats")


def test_a_log_begun_in_the_menu_does_not_take_a_long_press_for_a_short_one():
    board = Board().begin("bagh-chal", moves="c2 b2xd2").do("tap menu")
    log = board.command("state") + board.do("hold undo").take_lines()
    assert replayed(log).ask("game") == "c2 b2xd2"


def test_a_state_does_not_close_the_menu_of_a_replay_that_is_in_step():
    board = Board()
    board.app.announce()
    log = board.choose("Game", "Bagh-Chal").take_lines() + board.command("state")
    again = replayed(log + board.do("hold menu", pause=0).take_lines()[:3])
    assert again.ask("options") == board.ask("options")


def test_echoed_letters_wait_in_a_few_pieces():
    outbox = Outbox(Clock())
    for letter in "abcde" * 100:
        outbox.write(letter)
    assert len(outbox.waiting) < 20 and b"".join(outbox.waiting) == b"abcde" * 100
