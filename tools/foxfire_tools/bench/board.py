"""The installed firmware on the emulated Pico, with a display and a heap of 233,024 bytes.

Every time is emulated and a lower bound, since flash cache misses are not modelled. The any-time
figures add the flash chip's typical erase and program times.
"""

import math
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from foxfire.board import wiring
from foxfire.rules import HuntGame
from foxfire_tools.bench import programs
from foxfire_tools.bench._any_time import Fidget
from foxfire_tools.bench._emulated import (
    STORED_GAMES,
    boot,
    first_moves,
    long_game,
)
from foxfire_tools.bench._lights import CARDS, Timekeeper
from foxfire_tools.emulator.heap import free_bytes

Figures = Iterator[tuple[str, float, str]]

HUNTS = ("fox-and-geese", "goats-and-tigers", "fox-and-geese-modern", "bagh-chal")
CYCLES_PER_MS = 125_000
# One seed's 99th percentile is only its sixth worst lift.
ANY_TIME_SEEDS = 51, 52, 53


def p99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def lights(quick: bool) -> Figures:
    player, most_moves = Timekeeper(boot(display=True), seed=1), 2 if quick else 1000
    for spec in HUNTS[: 1 if quick else 2]:
        player.play_hunt(spec, most_moves)
    player.play_cards("target=1", most_moves)
    yield "light_median_ms", statistics.median(player.times_ms), "ms"
    yield "light_p99_ms", p99(player.times_ms), "ms"
    yield "light_max_ms", max(player.times_ms), "ms"
    yield "light_samples", len(player.times_ms), "lifts"


def busy_lights(quick: bool) -> Figures:
    pico = boot(display=True)
    stalled, thinking = Timekeeper(pico, seed=2), Timekeeper(pico, seed=3)
    stalled.play_hunt(HUNTS[1], 2 if quick else 1000, host_reads=False)
    pico.command(f"set level={2 if quick else 5}")
    thinking.fidget_against_cards(1 if quick else 6)
    pico.command("set opponent=hunters")
    for spec in () if quick else (HUNTS[0], HUNTS[3]):
        thinking.fidget_against_hunters(spec, turns=3)
    yield "light_busy_p99_ms", p99(stalled.times_ms + thinking.times_ms), "ms"
    yield "light_stalled_p99_ms", p99(stalled.times_ms), "ms"
    yield "light_thinking_p99_ms", p99(thinking.times_ms), "ms"
    yield "light_busy_max_ms", max(stalled.times_ms + thinking.times_ms), "ms"
    yield "light_busy_samples", len(stalled.times_ms + thinking.times_ms), "lifts"


def _fidget(lifts: int, seed: int) -> list[tuple[str, float]]:
    pico = boot(flash_delays=True, display=True, archive=STORED_GAMES)
    return list(Fidget(pico, seed).play_games(lifts))


def any_time(quick: bool) -> Figures:
    seeds = ANY_TIME_SEEDS[: 1 if quick else None]
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(partial(_fidget, 10 if quick else 500), seeds))
    lifts = [lift for each in runs for lift in each]
    times = [time for _, time in lifts]
    yield "light_any_time_median_ms", statistics.median(times), "ms"
    yield "light_any_time_p99_ms", p99(times), "ms"
    yield "light_worst_seed_p99_ms", max(p99([time for _, time in each]) for each in runs), "ms"
    yield "light_any_time_max_ms", max(times), "ms"
    yield "light_any_time_samples", len(times), "lifts"
    for cause in sorted({cause for cause, _ in lifts}):
        yield f"light_after_{cause}_max_ms", max(t for each, t in lifts if each == cause), "ms"


def waiting(quick: bool) -> Figures:
    """The worst of the three kinds of game, a few moves in."""
    pico = boot(probe=True, display=True)
    player, window_ms = Timekeeper(pico, seed=4), 500 if quick else 2000
    rates, garbage = [], []
    for spec in HUNTS[:1] if quick else (*HUNTS[:2], CARDS):
        if spec == CARDS:
            player.play_cards("", 3)
        else:
            player.play_hunt(spec, 3)
        pico.run_for(1000)
        used = free_bytes(pico, collect=False)
        # Each scan drives every row low once.
        scans = [pico.pins.falls[pin] for pin in wiring.ROW_PINS]
        pico.run_for(window_ms)
        rates += [pico.pins.falls[pin] - n for pin, n in zip(wiring.ROW_PINS, scans, strict=True)]
        garbage.append(abs(free_bytes(pico, collect=False) - used))
    yield "scans_per_second", min(rates) * 1000 / window_ms, "scans/s"
    yield "idle_bytes_per_second", max(garbage) * 1000 / window_ms, "bytes/s"


def stack(quick: bool) -> Figures:
    """Loading a program goes deepest."""
    pico = boot(display=True)
    for line in f"new {CARDS} play=solo", "lesson 1", "lesson 5", "selftest", "new bagh-chal":
        pico.command(line)
        pico.run_for(500)
    yield "stack_worst_bytes", pico.chip.deepest_stack(), "bytes"


def _move_cost_ms(game: HuntGame, first: int, count: int) -> float:
    """The mean processor time of these moves, saving included, over that of an idle board."""
    pico = boot(first_moves(game, first))
    pico.expect("state end", timeout_ms=60_000, since=0)
    player, core = Timekeeper(pico, seed=6), pico.chip.rp2040.core
    player.pause()
    cycles = core.cycles
    pico.run_for(1000)
    idle_share = (core.cycles - cycles) / CYCLES_PER_MS / 1000
    cycles, began_ms = core.cycles, pico.now_ms
    for move in game.moves[first : first + count]:
        player.play(str(move))
        player.pause()
    busy_ms: float = (core.cycles - cycles) / CYCLES_PER_MS
    return (busy_ms - float(idle_share) * (pico.now_ms - began_ms)) / count


def length(quick: bool) -> Figures:
    late, count = (100, 2) if quick else (1000, 20)
    game = long_game(late + count)
    for middle in 10, late:
        yield f"move_{middle}_ms", _move_cost_ms(game, middle - count // 2, count), "ms"


def run(quick: bool) -> Figures:
    for measure in programs.run, lights, any_time, busy_lights, waiting, stack, length:
        yield from measure(quick)
