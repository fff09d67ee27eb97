"""One source, one answer: on CPython, MicroPython's unix port and the emulated Pico."""

import subprocess
import sys

import pytest

from foxfire_host.install import bundle
from foxfire_tools.bench.search import MIDDLE_GAMES
from support.micropython import run_micropython
from support.pico import blank_pico, pico_at_repl

GAMES = [
    *((spec, position, "") for spec, position in MIDDLE_GAMES),
    ("goats-and-tigers", "GGGTG/G.GGT/TGGGG/G.GTG/GGGG. g 0", ""),
    ("bagh-chal capture=huff", "TG..T/...../...../...../T...T t 19", "b6-b5"),
    ("fox-and-geese march=any", None, "b4-b5 d4-d5 b5-b4 d5-d4 b4-b5 d4-d5"),
]
SEARCHES = f"""
from foxfire.games.hunt.search import player as hunt
from foxfire.rules import hunt_game
def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value
for spec, position, moves in {GAMES}:
    game = hunt_game(spec, position)
    for move in moves.split():
        game.push(move)
    found = finish(hunt.best(game, 1000))
    chosen = finish(hunt.choose(game, 2, 2**30 - 1))
    print(found.move, found.depth, found.nodes, found.score, chosen)
"""


@pytest.fixture
def on_cpython(capsys):
    exec(SEARCHES, {})
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(GAMES)
    return lines


def test_the_unix_port_agrees_with_cpython(on_cpython):
    assert run_micropython(SEARCHES).splitlines() == on_cpython


@pytest.mark.slow
def test_the_pico_agrees_with_cpython(on_cpython):
    assert pico_at_repl(SEARCHES).execute(SEARCHES, timeout_ms=20_000).splitlines() == on_cpython


@pytest.mark.slow
def test_so_it_does_with_the_oldest_compiler_allowed(on_cpython, tmp_path, monkeypatch):
    oldest = ".".join(map(str, bundle.OLDEST_COMPILER))
    pip = [sys.executable, "-m", "pip", "install", "-q", "--target", tmp_path]
    subprocess.run([*pip, f"mpy-cross=={oldest}.0.*"], check=True)
    with monkeypatch.context() as patch:
        patch.syspath_prepend(tmp_path)
        patch.setitem(sys.modules, "mpy_cross", None)  # so that what was there is put back
        del sys.modules["mpy_cross"]
        files = bundle.build(SEARCHES)
        assert sys.modules["mpy_cross"].mpy_cross.startswith(str(tmp_path))
    del files["main.py"]
    assert blank_pico(files).execute(SEARCHES, timeout_ms=20_000).splitlines() == on_cpython


NO_ALLOCATION = f"""
import gc
from foxfire.games.hunt.search import player as hunt
from foxfire.rules import hunt_game
before = 0
for spec, position, _ in {[GAMES[1], GAMES[4]]}:
    work = hunt.best(hunt_game(spec, position), 10**6)
    for _ in range(100):
        next(work)
    gc.collect()
    before = gc.mem_alloc()
    for _ in range(50):
        next(work)
    print(gc.mem_alloc() - before)
"""


@pytest.mark.slow
def test_searching_allocates_nothing_on_the_pico():
    printed = pico_at_repl(NO_ALLOCATION).execute(NO_ALLOCATION, timeout_ms=20_000)
    assert printed.split() == ["0", "0"]
