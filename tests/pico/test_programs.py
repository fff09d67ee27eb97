"""Changing program on the emulated Pico. tests/programs/ has what needs no chip."""

import re

import pytest

from foxfire.board.styles import BLUE, GREEN, WHITE
from foxfire.rules import hunt_game
from foxfire.rules.holes import CROSS, RIM, hole_name
from foxfire_tools.bench import programs
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.heap import SMALL_HEAP
from foxfire_tools.emulator.oled import Oled
from foxfire_tools.emulator.player import Player, hole_of, holes_showing
from host.rig import foxfire
from support.images import foxfire_uf2
from support.pico import FOX_OPENING, plain_uf2, running_pico

pytestmark = pytest.mark.slow


def board(**options):
    pico = running_pico({"boot.py": SMALL_HEAP}, pegs=FOX_OPENING, flash_delays=True, **options)
    pico.expect("state end", since=0)
    return pico


def closing_lines(pico, since=0):
    return re.findall(r"^((?:ok|error).*?)\r$", pico.received[since:].decode(), re.MULTILINE)


@pytest.mark.parametrize("program", programs.HEAVIEST)
def test_every_program_leaves_20_kb_free(program):
    plain_uf2()
    assert programs.free_heap(program) >= 20 * 1024


# Once the board is running, this splits every gap in the heap into ones of under 1 KB.
SPLINTERS = b"""
import gc, machine
def splinter(_):
    global pieces
    gc.collect()
    pieces, count = [None] * 200, 0
    try:
        while True:
            pieces[count] = tuple(sizes)
            count += 1
    except MemoryError:
        for at in range(count):
            if at % 4:
                pieces[at] = None
sizes = range(54)
splinter_timer = machine.Timer(-1, period=2000, mode=0, callback=splinter)
"""


def test_games_are_saved_although_the_heap_has_no_large_gap():
    pico = running_pico({"boot.py": SMALL_HEAP + SPLINTERS}, pegs=FOX_OPENING)
    pico.run_for(1500)
    for line in "move b4-b5", "new bagh-chal", "move c3":
        pico.command(line)
    assert pico.command("games") == "1:fox-and-geese:none:1 2:bagh-chal:none:1"
    assert len(pico.resets_ms) == 1


@pytest.mark.parametrize("line", ["new fox-in-the-forest", "selftest", "calibrate", "puzzle 1"])
def test_a_change_of_program_is_answered_before_the_flash_is_written_to(line):
    pico = board()
    pico.run_for(500)
    since = len(pico.received)
    pico.send(line.encode() + b"\r")
    pico.expect("soft reboot")
    pico.flash_commands.clear()
    pico.run_until(lambda: pico.flash_commands)
    assert len(closing_lines(pico, since)) == 1


def test_every_program_runs_from_switch_to_led_and_the_log_replays(tmp_path):
    pico = board(display=Oled())
    player = Player(pico)
    player.play("b4-b5")

    pico.command("new fox-in-the-forest")
    pico.switches.close_only([])
    pico.run_for(400)
    card = pico.command("moves").split()[0]
    assert hole_of(card) in pico.lit
    player.peg_card(card)

    pico.send(b"new english-solitaire\r")
    pico.expect("soft reboot")
    assert holes_showing(pico.lit, WHITE) == set(map(hole_name, RIM)) == set(pico.lit)
    assert pico.display.text() == ["Wait a moment", "Changing game."]
    pico.switches.close_only(set(map(hole_name, CROSS)) - {"d4"})  # while the board is deaf
    pico.expect(r"^\d+ ready")
    player.play("d2xd4")
    pico.run_until(lambda: "d4" in holes_showing(pico.lit, BLUE) and "d3" not in pico.lit)

    pico.command("new bagh-chal")
    player.set_up(hunt_game("bagh-chal").position)
    player.play("c3")

    pico.command("lesson 1")
    pico.switches.close_only(["d6", "c2", "d2", "e2", "c1", "d1", "e1"])
    pico.expect("practice ready")
    pico.switches.close_only(["d6", "c2", "d3", "e2", "c1", "d1", "e1"])
    pico.expect("practice done")
    pico.run_until(lambda: "a4" in holes_showing(pico.lit, GREEN))

    pico.command("selftest")
    player.press("menu")
    pico.run_until(lambda: "c4" in holes_showing(pico.lit, GREEN))
    pico.command("selftest stop")
    assert (pico.command("game"), pico.command("crash")) == ("c3", "none")
    assert len(pico.resets_ms) == pico.received.count(b" boot ") == 1

    (tmp_path / "log").write_bytes(pico.received)
    replayed = foxfire("replay", tmp_path / "log")
    assert (replayed.exit_code, replayed.stderr) == (0, "")
    assert replayed.stdout.endswith("\ngame c3\n") and "practice done" in replayed.stdout


@pytest.mark.parametrize("is_frozen", [False, True])
def test_commands_typed_ahead_are_each_answered_once_and_in_order(is_frozen, tmp_path):
    pico = Pico(foxfire_uf2(tmp_path), {}) if is_frozen else board()
    pico.expect("state end", since=0)
    script = [("new english-solitaire", "ok english-solitaire"), ("lesson 5", "ok 3")]
    script += [("new bagh-chal", "ok bagh-chal"), ("move c3", "ok")]
    script = [each for step in script for each in [step] + [("set level=3" + " " * 40, "ok")] * 6]
    start = len(pico.received)
    pico.send("".join(line + "\r\n" for line, _ in script).encode() + b"game\r")
    pico.expect(r"^ok c3\r\n", timeout_ms=20_000)
    assert closing_lines(pico, start)[:-1] == [reply for _, reply in script]
    assert len(pico.resets_ms) == 1


def test_ctrl_c_waits_for_the_change_that_was_typed_before_it():
    pico = board()
    pico.send(b"new english-solitaire\rmove d2xd4\r\x03")
    pico.expect(">>> ")
    pico.send(b"\x04")
    pico.expect("state end")
    assert (pico.command("game"), len(pico.resets_ms)) == ("d2xd4", 1)


def fill_the_port(pico):
    pico.usb.set_reading(False)
    pico.send(b"help\r")
    pico.run_for(300)


@pytest.mark.parametrize("host", ["asleep", "not reading", "asleep with a full port"])
def test_a_host_that_does_not_listen_costs_nothing(host):
    pico = board()
    player = Player(pico)
    player.play("b4-b5")
    for button in "menu", "undo":  # which chooses the last game of the list
        player.press(button)
    if host != "asleep":
        fill_the_port(pico)
    if host != "not reading":
        pico.usb.suspend()
    player.touch("menu", True)
    pico.run_for(1000)
    player.touch("menu", False)
    pico.run_for(2500)
    assert len(holes_showing(pico.lit, BLUE)) == 36
    assert pico.command("options") == "french-solitaire empty=d5"
    assert (pico.command("games"), pico.command("crash")) == ("1:fox-and-geese:none:1", "none")


def test_a_soft_reset_that_hangs_is_made_a_hard_one_and_is_no_crash():
    slow_start = (
        b"import machine, time\nif machine.mem32[0x4005800C] & 0x20 and time.ticks_ms() > 999:"
    )
    pico = running_pico({"boot.py": slow_start + b" time.sleep(9)"})
    pico.send(b"new english-solitaire\r")
    pico.run_until(lambda: len(pico.resets_ms) == 2)
    pico.expect("state end")
    assert (pico.command("options"), pico.command("crash")) == (
        "english-solitaire empty=d4",
        "none",
    )


@pytest.mark.parametrize("after_ms", [30, 500])
def test_a_power_cut_loses_nothing_and_is_no_crash(after_ms):
    pico = board()
    pico.command("move b4-b5")
    pico.send(b"new fox-in-the-forest\r")
    pico.expect("soft reboot")
    pico.run_for(after_ms)
    pico.cut_power()
    pico.expect("state end")
    assert pico.command("options").startswith("fox-in-the-forest")
    assert (pico.command("games"), pico.command("crash")) == ("1:fox-and-geese:none:1", "none")
    assert not [name for name in pico.files() if "handover" in name]
