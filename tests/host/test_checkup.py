"""`foxfire doctor --bare`, on sound and faulty emulated Picos, through their serial ports."""

import pkgutil
import re
import signal
import subprocess
from contextlib import closing, contextmanager
from unittest import mock

import pytest

from foxfire import programs
from foxfire.simulation import SimulatedBoard
from foxfire_host.checkup import checks, rates, scratch
from foxfire_host.checkup.board_pair import BoardPair
from foxfire_host.device import link
from foxfire_host.errors import Problem
from foxfire_host.install import bundle
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.heap import SMALL_HEAP
from foxfire_tools.emulator.port import SerialPort
from host.rig import foxfire, one_sentence, running, wait_for
from support import SAMPLES, files_in
from support.images import foxfire_uf2
from support.pico import FOX_OPENING, blank_pico, firmware_files

SAVED = {"saved/" + name: data for name, data in files_in(SAMPLES / "release-2/flash").items()}
PATIENCE_MS = 30_000


def test_there_is_a_route_to_every_program():
    board, routes = SimulatedBoard(), checks.routes()
    assert {*routes, "tools"} == {module.name for module in pkgutil.iter_modules(programs.__path__)}
    for name, command in routes.items():
        assert any(line.startswith("ok") for line in board.command(command))
        assert type(board.app.context.program).__module__ == f"foxfire.programs.{name}"


def test_a_board_that_saves_to_the_players_folder_is_given_no_game(cabled):
    connection, _ = link.open_link(str(cabled.path))
    cabled.received = b""
    with closing(connection), pytest.raises(Problem, match="run `foxfire install`"):
        BoardPair(connection)
    assert cabled.received == b"stats\r"


def test_it_refuses_a_simulator_another_version_and_other_flags(cabled, monkeypatch):
    assert "tests a Pico" in one_sentence(foxfire("doctor", "--bare", "--port", cabled.path))
    older = link.Firmware("1.0.0", "1", "micropython-1.25.0", "Pico")
    monkeypatch.setattr(link.Link, "greet", lambda _: older)
    refusal = one_sentence(foxfire("doctor", "--bare", "--port", cabled.path))
    assert "has Foxfire 1.0.0" in refusal and "run `foxfire install`" in refusal
    assert foxfire("doctor", "--bare", "--self-test").exit_code == 2


def started(pico):
    """Once it has read its flash, and saved whatever a start saves."""
    pico.expect(r"state end\r", PATIENCE_MS)
    pico.run_for(1000)
    return pico


def installed(files=None):
    return started(blank_pico(firmware_files() | SAVED | (files or {})))


def altered_firmware(tmp_path, *alterations):
    """Each is a file of the package, a pattern that occurs once in it, and its replacement."""
    sources = bundle.sources()
    for number, (name, right, wrong) in enumerate(alterations):
        text, changes = re.subn(right, wrong, sources["foxfire/" + name].read_text())
        assert changes == 1
        sources["foxfire/" + name] = path = tmp_path / f"{number}.py"
        path.write_text(text)
    with mock.patch.object(bundle, "sources", lambda: sources):
        return bundle.build()


def saved(pico):
    return {path: data for path, data in pico.files().items() if path.startswith("saved/")}


def has_scratch(pico):
    return any(path.startswith(scratch.FOLDER) for path in pico.files())


@contextmanager
def keeping_the_games(pico, tmp_path):
    """Afterwards the board must be back in the player's game, with every saved byte the same."""
    game, files = pico.command("game"), saved(pico)
    assert game and len(files) >= 3
    with SerialPort(pico, tmp_path / "port") as port:
        yield port
        wait_for((tmp_path / "port").exists)
        connection, _ = link.open_link(port.path, patience=link.START_SECONDS)
        with closing(connection):
            assert connection.ask("game").text == game
    assert saved(pico) == files


def doctor(port):
    return foxfire("doctor", "--bare", "--port", port.path)


def faults(result):
    """The text of each, by its topic."""
    assert result.exit_code == 1 and "Failed, with" in result.stdout, result.output
    return dict(re.findall(r"^FAULT  (.+?)  +(.*)", result.stdout, re.M))


def only(monkeypatch, *names, with_checks=False):
    """Shorten the checkup to these programs, to save time."""
    routes = checks.routes()
    monkeypatch.setattr(checks, "routes", lambda: {name: routes[name] for name in names})
    if not with_checks:
        monkeypatch.setattr(checks, "_CHECKS", {})


@pytest.mark.slow
def test_a_sound_pico_passes_at_the_rates_that_are_called_emulated(tmp_path):
    leftover = {f"{scratch.FOLDER}/game": b"from a checkup that was cut short"}
    pico = installed(leftover | {"boot.py": SMALL_HEAP})
    with keeping_the_games(pico, tmp_path) as port:
        result = doctor(port)
    assert result.exit_code == 0 and "\nPassed.\n" in result.stdout, result.output
    assert re.findall(r"(\w+) loads, with \d+ KB free", result.stdout) == list(checks.routes())
    assert "tools loads" in result.stdout
    assert result.stdout.count("answers are the PC's") == 5 and "installed files" in result.stdout
    assert len(pico.resets_ms) == 1 and not has_scratch(pico)
    for rate in rates.SCANS, rates.HUNT, rates.CARDS:
        measured = int(re.search(rf"([\d,]+) {rate.unit}", result.stdout)[1].replace(",", ""))
        assert measured == pytest.approx(rate.emulated, rel=0.05), "update checkup/rates.py"


@pytest.mark.slow
def test_foxfire_uf2_passes_with_pegs_standing(tmp_path, monkeypatch):
    only(monkeypatch, "solitaire", "selftest", with_checks=True)
    pico = started(Pico(foxfire_uf2(tmp_path), SAVED))
    pico.switches.close(*FOX_OPENING)
    pico.cut_power()
    with keeping_the_games(started(pico), tmp_path) as port:
        result = doctor(port)
    assert result.exit_code == 0 and "running from foxfire.uf2" in result.stdout, result.output


@pytest.mark.slow
def test_wrong_kernels_a_small_heap_and_a_forgetful_flash_are_each_named(tmp_path, monkeypatch):
    only(monkeypatch, "hunt", "forest", with_checks=True)
    monkeypatch.setattr(
        checks, "_CHECKS", {"hunt": [checks._hunt], "forest": [checks._card_search]}
    )
    monkeypatch.setattr(checks, "_POSITIONS", dict(list(checks._POSITIONS.items())[-1:]))
    files = altered_firmware(
        tmp_path,
        ("games/hunt/search/kernel.py", r"(?s)(def evaluate\(.*?\n    return )", r"\g<1>7 + "),
        ("games/hunt/commands.py", r"return str\(total\)", "return str(total + 1)"),
        ("games/forest/search/kernel.py", r"int\(tricks \* 16", "int((13 - tricks) * 16"),
    )
    # With as little as the real limit, the hunt program crashes before it can be asked.
    monkeypatch.setattr(checks, "_LEAST_FREE_BYTES", 55 * 1024)
    # Each start spoils the test file, if there is one.
    boot = f"""
try:
    with open('/{scratch.FOLDER}/pattern', 'r+b') as file:
        file.write(b'?')
except OSError:
    pass
"""
    pico = blank_pico(files | SAVED | {"boot.py": boot.encode()})
    with keeping_the_games(started(pico), tmp_path) as port:
        found = faults(doctor(port))
    assert set(found) == {"program", "hunt rules", "hunt search", "card search", "flash"}, found
    assert "it needs 55" in found["program"]


@pytest.mark.slow
def test_a_heap_too_small_for_a_program_shows_the_crash(tmp_path):
    pico = installed()
    pico.command("new english-solitaire", PATIENCE_MS)
    pico.command("move " + pico.command("moves").split()[0])
    pico.run_for(2000)
    pico.cut_power({"boot.py": b"taken = bytearray(41000)"})
    with keeping_the_games(started(pico), tmp_path) as port:
        found = faults(doctor(port))
    assert "MemoryError" in found["crash"] and "starting Foxfire" in found["port"]


@pytest.mark.slow
def test_a_reset_that_loses_the_port(tmp_path, monkeypatch):
    only(monkeypatch, "solitaire")
    boot = b"""
import machine as real, sys
class Machine:
    def __getattr__(self, name):
        return getattr(real, 'reset' if name == 'soft_reset' else name)
sys.modules['machine'] = Machine()
"""
    pico = installed({"boot.py": boot})
    with keeping_the_games(pico, tmp_path) as port:
        found = faults(doctor(port))
    assert list(found) == ["port"] and "changing to the solitaire program" in found["port"]
    assert not has_scratch(pico)


@pytest.mark.slow
def test_a_flash_that_drops_writes(tmp_path):
    pico = installed()
    ssi = pico.chip.rp2040.ssi
    apply = ssi._apply_command

    def drop_programming():
        if ssi._tx_buffer and ssi._tx_buffer[0] == 0x02:
            ssi._tx_buffer[4:] = b"\xff" * len(ssi._tx_buffer[4:])
        apply()

    ssi._apply_command = drop_programming
    with keeping_the_games(pico, tmp_path) as port:
        assert "does not keep what is written" in faults(doctor(port))["stopped"]


@pytest.mark.slow
def test_ctrl_c_and_a_pulled_cable_leave_the_games(tmp_path):
    pico = installed()

    @contextmanager
    def under_way(port):
        since = len(pico.received)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with running("doctor", "--bare", "--port", port.path, **pipes) as process:
            wait_for(lambda: b"start fox-and-geese" in pico.received[since:], 300)
            yield process

    with keeping_the_games(pico, tmp_path) as port, under_way(port) as process:
        process.send_signal(signal.SIGINT)
        assert "settings and progress are unchanged" in process.communicate(timeout=300)[0]
        assert process.returncode != 0
    assert not has_scratch(pico)
    pico.run_for(300)

    with keeping_the_games(pico, tmp_path) as port, under_way(port) as process:
        process.kill()  # so that nothing tidies up
        with port.paused():
            pico.cut_power()
            started(pico)
    assert has_scratch(pico)


@pytest.mark.slow
def test_an_abandoned_checkup_ends_by_itself(tmp_path):
    sooner = "pico/loop.py", r"_CHECKUP_SECONDS = const\(60\)", "_CHECKUP_SECONDS = const(3)"
    pico = installed(altered_firmware(tmp_path, sooner))
    pico.run_for(2500)
    assert len(pico.resets_ms) == 1
    game = pico.command("game")
    pico.execute(f"import machine, os; {scratch._SCRATCH_REGISTER} = {scratch._CHECKUP}")
    pico.send(b"\x02\x04")
    assert "checkup=1" in started(pico).command("stats")
    pico.run_until(lambda: len(pico.resets_ms) == 2)
    assert started(pico).command("game") == game and "crash.txt" not in pico.files()


@pytest.mark.slow
def test_a_pico_without_foxfire_is_told_to_install_it(tmp_path):
    with SerialPort(blank_pico(), tmp_path / "port") as port:
        assert "run `foxfire install`" in one_sentence(doctor(port))
