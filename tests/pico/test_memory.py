from pathlib import Path

import pytest

from foxfire.rules import Move, hunt_game
from foxfire_tools.bench import board
from foxfire_tools.emulator.chip import STACK_BYTES
from foxfire_tools.emulator.heap import HEAP_PROBE, SMALL_HEAP, free_bytes
from foxfire_tools.emulator.oled import Oled
from foxfire_tools.emulator.player import Player
from support.micropython import run_micropython
from support.pico import plain_uf2, running_pico

LANDING_GARBAGE_BYTES = 13 * 1024  # from the drop until the move is saved and shown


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


@pytest.mark.slow
def test_room_for_the_garbage_of_a_move_is_made_before_its_peg_lands():
    pico = running_pico({"boot.py": SMALL_HEAP + HEAP_PROBE}, display=Oled())
    player = Player(pico)
    pico.command("new bagh-chal")
    player.set_up(hunt_game("bagh-chal").position)
    for move in map(Move.parse, ["d2", "b6-c5", "f3", "c5-d6", "b4", "d6-c6", "e6"]):
        pico.run_for(500)
        player.lift_for(move)
        pico.run_for(400)
        free = [free_bytes(pico, collect=False)]
        player.finish(move)
        for _ in range(8):
            pico.run_for(50)
            free.append(free_bytes(pico, collect=False))
        # After a tiger's move, the next is a goat from the hand.
        assert free == sorted(free, reverse=True) or move.origin is not None, move
        assert free[0] > LANDING_GARBAGE_BYTES, move
    assert len(pico.command("game").split()) == 7
