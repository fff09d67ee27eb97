"""Changing program, on the simulator. tests/pico/test_programs.py does it on the emulated Pico."""

import errno
import itertools
import random

import pytest

from foxfire.simulation.platform import PcPlatform
from foxfire.store import Store
from foxfire.store.memory import MemoryFolder
from support.hands import Board, replayed

# A command that leads to each program, and its reply.
INTO = {
    "hunt": ("new bagh-chal", "ok bagh-chal"),
    "forest": ("new fox-in-the-forest", "ok fox-in-the-forest"),
    "solitaire": ("new english-solitaire", "ok english-solitaire"),
    "hunt_lessons": ("puzzle 1", "ok hold 1"),
    "forest_lessons": ("lesson 5", "ok 3"),
    "solitaire_lessons": ("puzzle 121", "ok solve 5"),
    "review": ("review choose", "ok"),
    "selftest": ("calibrate", "ok step=leds"),
}


def program(board):
    return type(board.app.context.program).__module__.rpartition(".")[2]


def closing(lines):
    return [line for line in lines if line.split(" ")[0] in ("ok", "error")]


def in_program(name):
    board = Board().begin("three-tigers", moves="b2-c2")
    board.command(INTO[name][0])
    assert program(board) == name
    return board


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(INTO, 2)))
def test_any_program_leads_to_any_other_and_the_game_is_kept(first, second):
    board = in_program(first)
    lines = board.command(INTO[second][0])
    assert (closing(lines), program(board)) == ([INTO[second][1]], second)
    assert not [line for line in lines if " boot " in line or " trouble " in line]
    assert board.ask("games") == "1:three-tigers:none:1"
    assert not [name for name in board.flash().files if name.startswith("handover")]


def test_another_game_of_the_same_kind_needs_no_restart():
    board = Board()
    app = board.app
    board.ask("new bagh-chal")
    assert board.app is app


@pytest.mark.parametrize("echo", ["on", "off"])
@pytest.mark.parametrize("seed", range(4))
def test_commands_typed_ahead_are_each_answered_once_and_in_order(seed, echo):
    chance, board = random.Random(seed), Board()
    board.ask("echo " + echo)
    others = [("set level=3", "ok"), ("nonsense", "error"), ("new fox-in-the-forest x=1", "error")]
    script = chance.choices([*INTO.values(), *others], k=40)
    unsent = "".join(line + "\r\n" for line, _ in script).encode()
    while unsent:
        size = chance.randint(1, 300)
        board.receive(unsent[:size])
        unsent = unsent[size:]
        board.settle()
    replies = [line[:5] if line.startswith("error") else line for line in board.take_lines()]
    assert closing(replies) == [reply for _, reply in script]
    assert board.has_echo() == (echo == "on")


@pytest.mark.parametrize("name", INTO)
@pytest.mark.parametrize(
    "line",
    [
        "new fox-in-the-forest target=99",
        "new bagh-chal goats=7",
        "new english-solitaire pegs=3",
        "new chess",
        "lesson 0",
        "puzzle x",
        "selftest sideways",
        "_begin bagh-chal;",
    ],
)
def test_a_command_that_fails_changes_nothing(name, line):
    board = in_program(name)
    app, files = board.app, dict(board.flash().files)
    (reply,) = board.command(line)
    assert reply.startswith("error ")
    assert board.app is app and board.flash().files == files


def test_half_a_line_outlasts_a_change_by_the_buttons():
    board = Board()
    board.receive(b"tu")
    board.choose("Game", "English Solitaire").do("hold menu")
    board.receive(b"rn\r")
    board.settle()
    assert closing(board.take_lines()) == ["ok player"]


def test_a_long_command_is_answered_although_the_players_change_game():
    board = Board().begin("bagh-chal", moves="c3").choose("Game", "English Solitaire")
    board.do("press menu", pause=799)
    board.receive(b"games\r")
    while not board.app.jobs.queue:
        board.step(board.now)
    board.step(board.now + 1)
    assert program(board) == "solitaire"
    board.settle()
    assert closing(board.take_lines()) == ["ok 1:bagh-chal:none:1"]


def test_the_hold_that_changed_the_game_does_nothing_more():
    board = Board().choose("Game", "Fox in the Forest").do("press menu, wait 5000, release menu")
    assert (program(board), board.in_front()) == ("forest", "")


def test_what_is_known_of_the_switches_lasts():
    board = Board().do("drop c3, lift c3").do("drop d4", pause=20).do("lift d4")
    before = board.ask("switches")
    assert "c3=2,0,0" in before and "d4=0,0,1" in before
    board.ask("new english-solitaire")
    assert board.ask("switches") == before


def test_the_last_game_is_brought_back_from_another_kind():
    board = Board().begin("bagh-chal", moves="c3")
    board.ask("new english-solitaire")
    board.choose("Bring back the last").do("hold menu")
    assert (program(board), board.ask("game")) == ("hunt", "c3")


def test_a_lesson_does_not_go_on_behind_the_self_test():
    board = in_program("hunt_lessons")
    board.ask("selftest")
    assert board.command("puzzle next") == [
        "error no puzzle is under way; `puzzle 1` begins the first"
    ]
    assert board.ask("position") == "T...T/...../...../...../.T... g 20"
    assert "the game waits" in board.command("move c3")[0]
    board.ask("selftest stop")
    assert (program(board), board.ask("game")) == ("hunt", "b2-c2")


def test_a_log_replays_across_changes():
    board, log = Board(PcPlatform()), []
    board.announce()
    for line in "new fox-in-the-forest play=solo lead=far", "lesson 1", "lesson stop", "selftest":
        log += board.command(line)
        log += board.do("wait 3000, drop d4, lift d4").take_lines()
    log += board.do("tap menu, tap undo, tap hint, wait 1000, hold undo, wait 3000").take_lines()
    assert program(board) == "forest" and board.game.moves
    assert list(replayed(log).game.record()) == list(board.game.record())


class PowerCut(BaseException):
    pass


class Flash(MemoryFolder):
    """Raises `fault` at every change, once so many have been made."""

    fault, changes_left = None, 0

    def _change(self):
        self.changes_left -= 1
        if self.fault and self.changes_left < 0:
            raise self.fault

    def write_in_steps(self, name, data, mode):
        self._change()
        return super().write_in_steps(name, data, mode)

    def remove(self, name):
        self._change()
        super().remove(name)

    def rename(self, name, to):
        self._change()
        super().rename(name, to)


@pytest.mark.parametrize("name", list(INTO)[1:])
def test_a_power_cut_at_any_write_loses_nothing(name):
    for changes in itertools.count():
        flash = Flash()
        board = Board(store=Store(flash)).begin("three-tigers", moves="b2-c2 c3")
        flash.fault, flash.changes_left = PowerCut, changes
        try:
            board.command(INTO[name][0])
        except PowerCut:
            pass
        else:
            break
        board = Board(store=Store(MemoryFolder(flash.files)))
        lines = board.command("games")
        assert lines[-1] == "ok 1:three-tigers:none:2" and closing(lines) == lines[-1:]
        assert program(board) in ("hunt", name) and not board.flash_trouble()
    assert changes >= 6


def test_a_flash_that_takes_no_note_refuses_the_change():
    flash = Flash()
    board = Board(store=Store(flash)).begin("three-tigers", moves="b2-c2")
    flash.fault, flash.changes_left = OSError(errno.ENOSPC, "full"), 0
    assert board.command("lesson 1") == ["error the flash is full, so the game cannot be changed"]
    board.choose("Self-test").do("hold menu")
    assert "the flash is full" in board.status() and board.ask("game") == "b2-c2"


@pytest.mark.parametrize(
    ("name", "way_out"), [("selftest", "calibrate stop"), ("hunt_lessons", "puzzle stop")]
)
def test_a_flash_that_fails_meanwhile_does_not_bar_the_way_back(name, way_out):
    flash = Flash()
    board = Board(store=Store(flash)).begin("three-tigers", moves="b2-c2")
    board.command(INTO[name][0])
    flash.fault, flash.changes_left = OSError(errno.EIO, "worn out"), 0
    lines = board.command(way_out)
    assert (program(board), board.ask("game")) == ("hunt", "b2-c2")
    assert closing(lines) or any(" boot " in line for line in lines)


@pytest.mark.parametrize("note", [b"{", b"[1]", b"\xff", b'{"version":"0.1","program":"tools"}'])
def test_a_note_that_makes_no_sense_is_dropped(note):
    files = Board().begin("three-tigers", moves="b2-c2").flash().files
    board = Board(store=Store(MemoryFolder(files | {"handover-1": note})))
    assert board.ask("game") == "b2-c2" and "handover-1" not in board.flash().files


@pytest.mark.parametrize("name", ["hunt", "forest", "solitaire"])
def test_a_lesson_that_is_not_in_the_file_leaves_the_game_as_it_was(name):
    board = in_program(name)
    record, files = list(board.game.record()), dict(board.flash().files)
    assert board.command("lesson 99")[-1].startswith("error ")
    assert list(board.game.record()) == record and board.flash().files == files
