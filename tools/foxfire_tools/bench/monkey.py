"""A long run of the monkey on the emulated Pico, and how much it did in each program."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from foxfire_tools import monkey
from foxfire_tools.monkey.boards import EmulatedPico
from foxfire_tools.monkey.twin import PROGRAMS, Fault

SEEDS = 9001, 9002, 9003, 9005  # Use others for debugging, so that nothing is tuned on these.
ROUNDS = 1
ACTIONS = 60
DEEDS = "entries", "moves", "takebacks", "endings", "pegs", "presses", "commands"


def run(quick: bool) -> Iterator[tuple[str, float, str]]:
    """A seed that finds a fault is reported on standard error, and adds nothing to the counts."""
    seeds, rounds, actions = (SEEDS[:1], 1, 3) if quick else (SEEDS, ROUNDS, ACTIONS)
    counts: Counter[tuple[str, str]] = Counter()
    faults = 0
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(monkey.run, EmulatedPico, seed, rounds, actions) for seed in seeds]:
            try:
                counts += job.result()
            except Fault as fault:
                print(fault, file=sys.stderr)
                faults += 1
    yield "monkey_seeds", len(seeds), "seeds"
    yield "monkey_faults", faults, "seeds"
    for program in PROGRAMS:
        for deed in DEEDS:
            yield f"monkey_{program}_{deed}", counts[program, deed], "times"
