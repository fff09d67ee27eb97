"""The monkey finds nothing wrong with the firmware, and does find faults that are planted."""

import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from foxfire_host.commands.replay import replay
from foxfire_host.logs.logfile import LogFile
from foxfire_host.protocol import Event
from foxfire_tools import monkey
from foxfire_tools.monkey.boards import EmulatedPico, Simulator
from foxfire_tools.monkey.contacts import Contacts
from foxfire_tools.monkey.session import Session
from foxfire_tools.monkey.twin import PROGRAMS, Fault
from support.pico import plain_uf2


def assert_every_program_was_used(counts):
    for program in PROGRAMS:
        assert counts[program, "commands"], program
        assert counts[program, "pegs"] or counts[program, "presses"], program
        assert counts[program, "moves"] or program in ("selftest", "calibration"), program


def test_the_simulator_survives_the_monkey(tmp_path):
    counts = monkey.run(Simulator, seed=2, rounds=1, actions=20, logs=tmp_path)
    assert_every_program_was_used(counts)
    totals = monkey.totals(counts)
    assert totals["endings"] and totals["takebacks"]
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_the_pico_survives_the_monkey_and_agrees_with_the_simulator():
    plain_uf2()
    assert_every_program_was_used(monkey.run(EmulatedPico, seed=1, rounds=1, actions=6))


def test_the_twin_is_told_how_full_the_flash_is(tmp_path):
    board = Simulator(seed=1)
    board.board.app.store.folder.blocks = lambda: (100, 59)
    to_make_room = [("menu", 60)] * 9 + [("hint", 60)] + [("menu", 60)] * 3 + [("menu", 900)]
    with closing(LogFile(tmp_path / "log", largest=10**9)) as log:
        session = Session(board, log)
        for button, ms in to_make_room:
            for closed in True, False:
                session.set_contact(button, closed)
                session.wait(ms)
        session.ask("screen")
        session.finish()
    assert "Room used: 41%" in session.twin.board.app.stage.screen().text()


def fault_found(board, logs):
    with pytest.raises(Fault, match="with seed 2:") as caught:
        monkey.run(board, seed=2, rounds=1, actions=4, logs=logs)
    return str(caught.value)


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        (r"(\d+ start) \S+", r"\1 chess", "the board sent '.* start chess.*but the twin sent"),
        (r"\d+ ready", "", "the twin sent '.* ready'"),
        (r"\d+ testing .*", r"\g<0>\n\g<0>", "the board sent '.* testing"),
        (r"(ok .*)=prey-put", r"\1=remove", "the replies to 'lights' differ"),
        (r"ok step=.*", r"\g<0>\nok", "answers no command|the replies to"),
        # If another command was typed ahead, its reply and its event are taken for this one's.
        (r"ok step=.*", "", "got no closing line|the replies to|but the twin sent nothing"),
        (r"(\d+ state setting level)=2", r"\1=3", "-state setting level=3"),
        (r"(\d+) calibrating .*", r"\1 boot 1.1.0", "the board restarted"),
    ],
)
def test_a_planted_difference_is_found(pattern, replacement, complaint, tmp_path):
    class Altered(Simulator):
        def take_lines(self):
            lines = [re.sub("^" + pattern, replacement, line) for line in super().take_lines()]
            return "\n".join(lines).splitlines()

    assert re.search(complaint, fault_found(Altered, tmp_path))


def test_a_switch_that_is_never_read_is_found(tmp_path):
    class Deaf(Simulator):
        def set_contact(self, name, closed):
            if name != "d2":
                super().set_contact(name, closed)

    assert re.search(r"d2 closed at \d+, and was not reported", fault_found(Deaf, tmp_path))


def test_a_crash_is_found_and_leaves_a_log_that_replays(tmp_path):
    class Fragile(Simulator):
        def set_contact(self, name, closed):
            moves[:] = map(str, self.board.game_in_play().moves_so_far())
            if moves:
                raise ZeroDivisionError
            super().set_contact(name, closed)

    moves = []
    message = fault_found(Fragile, tmp_path)
    assert "ZeroDivisionError" in message
    result = CliRunner().invoke(replay, [re.search("foxfire replay (.*)", message)[1]])
    assert result.exit_code == 0
    assert result.output.splitlines()[-1].split() == ["game", *moves]


@pytest.mark.slow
def test_a_reset_of_the_pico_is_found(tmp_path):
    class Unplugged(EmulatedPico):
        def __init__(self, seed):
            super().__init__(seed)
            self.pico.after(4000, self.pico.cut_power)

    plain_uf2()
    assert "the board restarted" in fault_found(Unplugged, tmp_path)


@pytest.mark.parametrize(
    ("closed_ms", "opened_ms", "reported_ms", "is_missed"),
    [
        (500, 700, 501, False),
        (500, 700, None, True),
        (500, 700, 650, True),
        (500, 550, None, False),  # too brief
        (1500, 2900, None, False),  # within the change of program
        (1500, 4000, 3050, False),
        (1500, 4000, None, True),
        (3200, 3400, None, True),
    ],
)
def test_only_a_change_of_program_excuses_a_missed_peg(
    closed_ms, opened_ms, reported_ms, is_missed
):
    contacts = Contacts()
    contacts.excuse(1000, 1000)
    contacts.change("d4", True, closed_ms)
    contacts.change("d4", False, opened_ms)
    if reported_ms:
        contacts.hear(Event(reported_ms, "drop", "d4"))
        contacts.hear(Event(opened_ms + 1, "lift", "d4"))
    assert bool(list(contacts.missed(5000))) == is_missed
