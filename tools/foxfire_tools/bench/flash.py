"""What saving costs: erases and wear on real littlefs, and time and heap on the emulated Pico.

The emulator's times leave out erasing and programming, which `flash_ms_per_move` gives from the
data sheet. `longest_flush_ms_with_flash` has them in.
"""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from foxfire_tools import programs
from foxfire_tools.bench._emulated import full_archive, plain_image
from foxfire_tools.emulator.flash import ERASE_MS, PROGRAM_MS
from foxfire_tools.emulator.installed import at_repl

Figure = tuple[str, float, str]

MOVES = 100
ROUND = 23  # moves in which the tail fills up once, and is added to the body once
FILINGS = 16  # enough that littlefs compacts each folder of games
RATED_ERASES = 100_000  # of each sector of the W25Q16JV

_ON_THE_PICO = """
import gc, json
from time import ticks_diff, ticks_us
import foxfire.native

def live():
    gc.collect()
    return gc.mem_alloc()

def timed(action):
    began = ticks_us()
    action()
    return ticks_diff(ticks_us(), began) / 1000

def load():
    store.load_settings()
    for _ in store.load_game():
        pass

def flushes():
    times = []
    while store.pending:
        times.append(timed(store.flush))
    return times

def move():
    return [timed(lambda: store.append("move d4-d3"))] + flushes()

before = live()
from foxfire.store import Folder, Store
store = Store(Folder("/saved"))
figures = {"load": timed(load), "heap": live() - before}
# The first block that littlefs takes after power-on costs a search of the whole flash.
figures["first_block"] = timed(lambda: store.folder.write("block", bytes(600)))
store.folder.remove("block")
print(json.dumps(figures))
# Each is printed at once, since the heap has no room for them all.
for _ in range(%d):
    print(move())
for _ in range(%d):
    gc.collect()
    store.append("result draw agreed")
    store.begin_game(["game bagh-chal"])
    print(flushes())
"""


def run(quick: bool) -> Iterator[Figure]:
    yield from _wear(20 if quick else 1000)
    yield from _times((10,) if quick else (10, 100, 1000))


def _wear(games: int) -> Iterator[Figure]:
    program = programs.micropython()
    if program is None:
        raise SystemExit(programs.NO_MICROPYTHON)
    script = Path(__file__).with_name("_flash_wear.py")
    printed = subprocess.check_output(
        [str(program), "-X", "heapsize=16M", str(script), str(games), str(MOVES)],
        env=programs.micropython_environment(),
    )
    counts = json.loads(printed)
    erases, pages = (counts[name] / games / MOVES for name in ("for_moves", "pages"))
    yield "erases_per_move", erases, "erases"
    yield "moves_with_an_erase", 100 * counts["slow_moves"] / games / MOVES, "%"
    yield "flash_ms_per_move", erases * ERASE_MS + pages * PROGRAM_MS, "ms"
    yield "erases_per_game", counts["erases"] / games, "erases"
    yield "games_until_worn", round(RATED_ERASES * games / counts["most_worn"], -3), "games"


def _times(lengths: tuple[int, ...]) -> Iterator[Figure]:
    for moves in lengths:
        figures = _measure(moves, *((0, FILINGS) if moves == 100 else (ROUND, 0)))
        if moves == 100:
            yield "store_heap_kb", figures["heap"] / 1024, "KB"
            yield "load_100_moves_ms", figures["load"], "ms"
            yield "first_free_block_ms", figures["first_block"], "ms"
            yield "filing_ms", sum(figures["filings"][0]), "ms"
            yield "filing_longest_flush_ms", max(map(max, figures["filings"])), "ms"
        else:
            times = figures["moves"]
            yield f"save_at_move_{moves}_ms", sum(map(sum, times)) / len(times), "ms"
            yield f"longest_flush_at_move_{moves}_ms", max(map(max, times)), "ms"
    if MOVES in lengths:
        figures = _measure(0, 3 * MOVES, FILINGS, flash_delays=True)
        longest = max(figures["first_block"], *map(max, figures["moves"] + figures["filings"]))
        yield "longest_flush_ms_with_flash", longest, "ms"


def _measure(stored_moves: int, moves: int, filings: int, flash_delays: bool = False) -> Any:  # noqa: ANN401
    files = full_archive(stored_moves)
    pico = at_repl(plain_image(), _ON_THE_PICO, files, flash_delays=flash_delays)
    figures, *times = map(json.loads, pico.execute(_ON_THE_PICO % (moves, filings)).splitlines())
    return figures | {"moves": times[:moves], "filings": times[moves:]}
