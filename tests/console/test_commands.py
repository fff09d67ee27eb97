import random
import re

import pytest

from foxfire import VERSION
from foxfire.console.commands import _TABLE, all_commands
from foxfire.simulation.platform import PcPlatform
from support.hands import Board

COMMANDS = list(all_commands(PcPlatform()))


def closing(lines):
    return [line for line in lines if re.match(r"(ok|error)\b", line)]


def typed(board, data):
    board.app.console.receive(data)
    board.settle()
    return board


def picture(board):
    return [board.ask(line) for line in ("options", "position", "game", "settings", "lights")]


def test_the_fixed_commands():
    board = Board()
    for line, reply in [
        ("new bagh-chal captures=1", "bagh-chal captures=1"),
        ("turn", "goats"),
        ("perft 2", "252"),
        ("perft 0", "1"),
        ("  MOVE   C2 ", ""),
        ("position", "T...T/...../...../...../TG..T t 19"),
        ("move b2xd2", ""),
        ("result", "tigers"),
        ("moves", ""),
        ("game", "c2 b2xd2"),
        ("undo", ""),
        ("result", "none"),
        ("position tg..t/...../...../...../t...t T 19", "TG..T/...../...../...../T...T t 19"),
        ("game", ""),
    ]:
        assert board.ask(line) == reply
    assert "b6xd6" in board.ask("moves").split()
    expected = r"b6xd6 depth=\d+ nodes=\d+ score=\d+ line=b6xd6"
    assert re.fullmatch(expected, board.ask("best nodes=300"))
    assert board.ask("best ms=20").startswith("b6xd6 ")


@pytest.mark.parametrize("ending", [b"\r", b"\n", b"\r\n"])
def test_each_line_gets_one_closing_line_in_order(ending):
    board = Board()
    board.ask("echo off")
    lines = [b"new bagh-chal", b"", b"  ", b"perft 3", b"what", b"help", b"turn", b""]
    replies = closing(typed(board, ending.join(lines)).take_lines())
    assert [reply[:8] for reply in replies] == ["ok bagh-", "ok 5052", "error th", "ok", "ok goats"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"jump", "no command 'jump'; type help"),
        (b"new chess", "no game 'chess'"),
        (b"new", "new GAME"),
        (b"new bagh-chal goats=7", "12, 15 or 20"),
        (b"position TTTTT/...../...../...../..... t 20", "4 tigers, not 5"),
        (b"move d4-d5", "it is the turn of the tigers"),
        (b"move " + b"z" * 400, "is no move"),
        (b"turn now", "write it as: turn"),
        (b"perft 9", "too long"),
        (b"perft 99999999999999999999", "0 to 12"),
        (b"perft -1", "0 to 12"),
        (b"best nodes=0", "from 1"),
        (b"best depth=3", "ms=N or nodes=N"),
        (b"score", "bagh-chal has no score"),
        (b"resign fox", "tigers and goats"),
        (b"set volume=3", "no setting 'volume'"),
        (b"set brightness=6", "1, 2, 3, 4 or 5"),
        (b"set leds=c1,d1", "each of the 37"),
        (b"set ignored=a1", "no hole 'a1'"),
        (b"led 38", "1 to 37"),
        (b"led d4 mauve", "no colour"),
        (b"\x00\xff\x1b[A\x80", "not plain ASCII"),
        (b"turn" + b" " * 509, "512 bytes"),
        (b"x" * 20000, "512 bytes"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_line_gets_one_error_and_changes_nothing(line, cause):
    board = Board().begin("bagh-chal", moves="d4")
    before = picture(board)
    (reply,) = typed(board, line + b"\r\n").take_lines()
    assert reply.startswith("error ")
    assert cause in reply
    assert picture(board) == before


def test_a_line_of_512_bytes_is_allowed():
    assert Board().ask("turn" + " " * 508) == "geese"


@pytest.mark.parametrize("seed", range(5))
def test_noise_and_jumbled_words_never_raise(seed):
    rng, board = random.Random(seed), Board()
    board.ask("echo off")
    commands = [usage.split()[0] for usage, _ in COMMANDS if not usage.startswith("best")]
    words = ["bagh-chal", "fox-in-the-forest", "goats", "c3", "c3-c4", "*b3", "3b", "keep"]
    words += ["off", "all", "-1", *"=1x,/t"]
    for _ in range(300):
        line = " ".join([rng.choice(commands), *rng.sample(words, rng.randrange(3))]).encode()
        if rng.random() < 0.2:
            line = bytes(rng.choice([0, 1, 2, 4, 27, *range(33, 127), 200]) for _ in range(30))
        lines = typed(board, line + b"\n").take_lines()
        assert len(closing(lines)) == 1
        assert all(re.match(r"\d+ [a-z]|  |ok|error ", each) and each.isascii() for each in lines)


def test_echo_and_backspace():
    board = typed(Board(), b"tux\x7frn\r")
    assert bytes(board.output) == b"tux\b \brn\r\nok geese\r\n"


def test_an_event_does_not_spoil_a_line_being_typed():
    board = typed(Board(), b"tu")
    board.feed("drop d4")
    assert bytes(typed(board, b"rn\r").output) == b"tu\r\n0 drop d4\r\nturn\r\nok geese\r\n"


def test_sensing_goes_on_during_a_long_command():
    board = Board().begin("bagh-chal")
    board.app.console.receive(b"perft 4\nturn\n")
    for now in range(board.now, board.now + 300):
        board.set_switch("d4", now > 520)
        board.step(now)
    assert board.take_lines()[-1].endswith("move d4")
    board.settle()
    assert board.take_lines() == ["ok 68204", "ok tigers"]


def test_depth_five_is_allowed_from_the_widest_opening():
    board = Board()
    board.ask("new bagh-chal lines=full")
    board.app.console.receive(b"perft 5\n")
    for _ in range(2000):
        board.step(0)
    assert board.app.jobs.queue
    assert board.take_lines() == []


def test_help_names_every_command_in_indented_lines():
    lines = Board().command("help")
    assert all(line.startswith("  ") for line in lines[:-1])
    assert {usage.split()[0] for usage, _ in COMMANDS} <= {line.split()[0] for line in lines}


def test_the_file_of_help_has_a_line_for_each_command_and_no_other():
    assert [usage for usage, _ in COMMANDS] == _TABLE.decode().strip().split("\n")


@pytest.mark.parametrize("text", [b"\xff" * 3000, b"new\n", None])
def test_help_says_if_its_file_is_damaged_and_commands_still_work(monkeypatch, tmp_path, text):
    if text is not None:
        (tmp_path / "help.txt").write_bytes(text)
    monkeypatch.setattr(PcPlatform, "data", lambda _, name: (tmp_path / name).open("rb"))
    board = Board()
    assert "  help.txt is missing or damaged; install Foxfire again" in board.command("help")
    assert board.ask("new bagh-chal") == "bagh-chal"


def test_looking_at_the_board():
    board = Board().begin("bagh-chal").do("drop g4", pause=30).do("lift g4, press hint")
    assert "  6    T . . . T" in board.command("board")
    assert "  row 2   . # . . . # ." in board.command("matrix")
    assert board.ask("matrix") == "b2 f2 b6 f6 hint"
    assert {"b2=1,0,0", "g4=0,0,1"} <= set(board.ask("switches").split())
    assert board.ask("version").startswith(f"foxfire {VERSION} ")
    assert "lost_events=0" in board.ask("stats")
    assert board.ask("crash") == "none"


def test_lighting_an_led():
    board = Board().begin("bagh-chal")
    board.ask("led 1 blue")
    assert board.ask("lights") == "c1=lamp"
    board.ask("led off")
    assert "b2=hunter-peg" in board.ask("lights")


@pytest.mark.parametrize("interruption", ["button", "ctrl-c"])
def test_a_long_search_gives_way(interruption):
    board = Board().begin("bagh-chal", moves="d4")
    board.app.console.receive(b"best nodes=10000000\n")
    for turn in range(200):
        if turn == 50 and interruption == "ctrl-c":
            board.app.console.receive(b"\x03")
        board.set_switch("undo", interruption == "button" and 50 < turn < 100)
        board.step(board.now + 1)
    assert not board.app.jobs.queue
    assert "depth=" in closing(board.take_lines())[0]
