from pathlib import Path

import pytest

from foxfire_tools.bench import board
from foxfire_tools.bench._emulated import HEAP_PROBE, heap_bytes
from foxfire_tools.emulator.chip import STACK_BYTES
from foxfire_tools.emulator.player import Player
from support.micropython import run_micropython
from support.pico import FOX_OPENING, plain_uf2, running_pico


def test_a_hundred_games_leave_free_memory_level():
    live = [int(n) for n in run_micropython(Path(__file__).with_name("hundred_games.py")).split()]
    assert len(live) == 100
    # A leak of one 32-byte block a game would add 2,500 bytes between these two.
    assert min(live[-10:]) - min(live[10:20]) < 2000, live


@pytest.mark.slow
def test_a_tenth_of_the_stack_is_left_for_another_compilers_larger_frames():
    plain_uf2()
    [(_, deepest, _)] = board.stack(quick=True)
    assert 0.5 * STACK_BYTES < deepest < 0.9 * STACK_BYTES


def heap_with_the_menu_open(ms_after_a_hint):
    pico = running_pico({"boot.py": HEAP_PROBE}, pegs=FOX_OPENING)
    pico.expect("state end", since=0)
    player = Player(pico)
    player.press("hint")
    pico.run_for(ms_after_a_hint)
    player.press("menu")
    pico.run_for(500)
    return heap_bytes(pico, live=True)


@pytest.mark.slow
def test_the_menu_takes_the_place_of_a_search_that_is_half_loaded():
    heaps = [heap_with_the_menu_open(ms) for ms in (0, 60, 120, 600)]
    assert max(heaps) - min(heaps) < 1500, heaps


def asking_for_help_and_a_hint(host_reads):
    """The heap has room for either, and not for both."""
    pico = running_pico({"boot.py": b"taken = bytearray(62 * 1024)"}, pegs=FOX_OPENING)
    pico.expect("state end", since=0)
    pico.usb.set_reading(host_reads)
    pico.send(b"help\r")
    pico.run_for(100)
    Player(pico).press("hint")
    return pico


@pytest.mark.slow
def test_a_search_with_no_room_waits_for_the_console_to_finish():
    pico = asking_for_help_and_a_hint(host_reads=True)
    assert pico.expect(r"^\d+ (advice|trouble)", 8000, since=0).endswith("advice")


@pytest.mark.slow
def test_it_does_not_wait_for_ever_for_a_host_that_reads_nothing():
    pico = asking_for_help_and_a_hint(host_reads=False)
    pico.run_for(15_000)
    pico.usb.set_reading(True)
    assert pico.expect(r"^\d+ (advice|trouble)", 2000, since=0).endswith("trouble")
