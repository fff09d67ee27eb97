"""The installed firmware on the emulated Pico, measured from outside.

Every time is emulated and a lower bound, since flash cache misses are not modelled. The any-time
figures add the flash chip's typical erase and program times.
"""

import math
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from foxfire.board import wiring
from foxfire.rules import HuntGame, Move
from foxfire.rules.forest import ForestGame
from foxfire_tools.bench._any_time import Fidget
from foxfire_tools.bench._emulated import (
    Game,
    boot,
    first_moves,
    heap_bytes,
    hunt_under_way,
    long_card_game,
    long_game,
)
from foxfire_tools.bench._lights import CARDS, Timekeeper
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.player import Player, hole_of

Figures = Iterator[tuple[str, float, str]]

HUNTS = ("fox-and-geese", "goats-and-tigers", "fox-and-geese-modern", "bagh-chal")
CYCLES_PER_MS = 125_000
# Without a display, and with. One seed's 99th percentile is only its sixth worst lift.
ANY_TIME_SEEDS = (10, 12, 14), (11, 13, 15)


def p99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def lights(quick: bool) -> Figures:
    player, most_moves = Timekeeper(boot(), seed=1), 2 if quick else 1000
    for spec in HUNTS[: 1 if quick else 2]:
        player.play_hunt(spec, most_moves)
    player.play_cards("target=1", most_moves)
    yield "light_median_ms", statistics.median(player.times_ms), "ms"
    yield "light_p99_ms", p99(player.times_ms), "ms"
    yield "light_max_ms", max(player.times_ms), "ms"
    yield "light_samples", len(player.times_ms), "lifts"


def busy_lights(quick: bool) -> Figures:
    pico = boot()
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


def _fidget(display: bool, lifts: int, seed: int) -> list[tuple[str, float]]:
    pico = boot(flash_delays=True, display=display, archive=True)
    return list(Fidget(pico, seed).play_games(lifts))


def any_time(quick: bool, display: bool = False) -> Figures:
    light = "display_" * display + "light"
    seeds = ANY_TIME_SEEDS[display][: 1 if quick else None]
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(partial(_fidget, display, 10 if quick else 500), seeds))
    lifts = [lift for each in runs for lift in each]
    times = [time for _, time in lifts]
    yield f"{light}_any_time_median_ms", statistics.median(times), "ms"
    yield f"{light}_any_time_p99_ms", p99(times), "ms"
    yield f"{light}_worst_seed_p99_ms", max(p99([time for _, time in each]) for each in runs), "ms"
    yield f"{light}_any_time_max_ms", max(times), "ms"
    yield f"{light}_any_time_samples", len(times), "lifts"
    for cause in sorted({cause for cause, _ in lifts}):
        yield f"{light}_after_{cause}_max_ms", max(t for each, t in lifts if each == cause), "ms"


def with_display(quick: bool) -> Figures:
    yield from any_time(quick, display=True)
    pico, _ = _heap_in_game(_card_game(), 1000, display=True)
    yield "display_heap_worst_kb", _worst_heap(pico) / 1024, "KB"
    pico = boot(first_moves(long_game(102), 100), display=True)
    yield "display_boot_ms", pico.now_ms, "ms"


def waiting(quick: bool) -> Figures:
    """The worst of the three kinds of game, a few moves in."""
    pico = boot(probe=True)
    player, window_ms = Timekeeper(pico, seed=4), 500 if quick else 2000
    rates, garbage = [], []
    for spec in HUNTS[:1] if quick else (*HUNTS[:2], CARDS):
        if spec == CARDS:
            player.play_cards("", 3)
        else:
            player.play_hunt(spec, 3)
        pico.run_for(1000)
        used = heap_bytes(pico, live=False)
        # Each scan drives every row low once.
        scans = [pico.pins.falls[pin] for pin in wiring.ROW_PINS]
        pico.run_for(window_ms)
        rates += [pico.pins.falls[pin] - n for pin, n in zip(wiring.ROW_PINS, scans, strict=True)]
        garbage.append(abs(heap_bytes(pico, live=False) - used))
    yield "scans_per_second", min(rates) * 1000 / window_ms, "scans/s"
    yield "idle_bytes_per_second", max(garbage) * 1000 / window_ms, "bytes/s"


def _watch_heap(pico: Pico, ms: int) -> int:
    readings = []
    for _ in range(ms // 100):
        pico.run_for(80)
        readings.append(heap_bytes(pico, live=True))
    return max(readings)


def _card_game() -> ForestGame:
    return ForestGame({"play": "solo", "lead": "near"}, seed=1)


def _heap_in_game(
    game: Game, ms: int, frozen: bool = False, display: bool = False
) -> tuple[Pico, int]:
    """Resumed in mid-game, with the board to move at its top level after one move by hand."""
    pico = boot(
        game,
        probe=True,
        frozen=frozen,
        display=display,
        level="5",
        coach="on",
        hints="danger",
        opponent="hunters",
    )
    player, move = Player(pico), game.legal_moves()[0]
    pico.expect("state end", since=0)
    if isinstance(move, Move):
        player.play(str(move))
    else:
        player.touch(hole_of(move), True)
    return pico, _watch_heap(pico, ms)


def heap(quick: bool) -> Figures:
    games: list[Game] = [hunt_under_way(spec) for spec in HUNTS[: 1 if quick else None]]
    if not quick:
        games.append(_card_game())
    peaks, ms = [], 1000 if quick else 1500
    for game in games:
        pico, peak = _heap_in_game(game, ms)
        peaks.append(peak)
    yield "heap_peak_kb", max(peaks) / 1024, "KB"
    yield "heap_worst_kb", _worst_heap(pico) / 1024, "KB"
    pico, _ = _heap_in_game(games[-1], ms, frozen=True)
    yield "frozen_heap_worst_kb", _worst_heap(pico) / 1024, "KB"


def _worst_heap(pico: Pico) -> int:
    """The worst that can be done: change the game, and use the console and menu during a search."""
    pico.switches.close_only([])
    pico.command("new goats-and-tigers")
    peaks = [_watch_heap(pico, 500)]
    pico.command("stats")
    peaks.append(_watch_heap(pico, 200))
    Player(pico).press("menu")
    return max(*peaks, _watch_heap(pico, 500))


def stack(quick: bool) -> Figures:
    """Changing the kind of game goes deepest: by the console, a lesson and the menu."""
    pico = boot(display=True)
    for line in f"new {CARDS} play=solo", "lesson 1", "lesson 5", "new bagh-chal":
        pico.command(line)
        pico.run_for(1200)
    player = Player(pico)
    for button in "menu", "hint":
        player.press(button)
        pico.run_for(400)
    player.touch("menu", True)
    pico.expect(f"start {CARDS}")
    pico.run_for(1200)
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
    resumed = first_moves(game, 100), long_card_game(100)
    for name, frozen in ("boot_ms", False), ("frozen_boot_ms", True):
        started = (boot(each, frozen=frozen) for each in resumed)
        yield name, max(pico.now_ms - pico.resets_ms[-1] for pico in started), "ms"
    for middle in 10, late:
        yield f"move_{middle}_ms", _move_cost_ms(game, middle - count // 2, count), "ms"


def run(quick: bool) -> Figures:
    for measure in lights, any_time, busy_lights, waiting, heap, stack, length, with_display:
        yield from measure(quick)
