"""The switches of a board under someone's hands, written down as timed events."""

import random

from foxfire.rules.holes import BIT, HOLES, hole_name

_SHORTEST_MS = 250  # between two things that a hand means to do


class Pegs:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.now = 0
        self.filled = 0
        self.bouncing = False
        self.events: list[tuple[int, str]] = []

    def pause(self, least: int, most: int) -> None:
        self.now += self.rng.randint(least, most)

    def flip(self, hole: int, least: int = _SHORTEST_MS, most: int = 900) -> None:
        """After a pause, lift the peg that is there, or drop one in."""
        self.pause(least, most)
        chatter = self.rng.choice((0, 2, 2, 4)) if self.bouncing else 0
        for edge in range(chatter + 1):
            self.now += self.rng.choice((1, 1, 2, 12, 15)) if edge else 0
            self.filled ^= BIT[hole]
            word = "drop" if self.filled & BIT[hole] else "lift"
            self.events.append((self.now, f"{word} {hole_name(hole)}"))

    def flick(self, hole: int, shortest: int, longest: int) -> None:
        """Change a hole for a while and change it back."""
        self.flip(hole)
        self.flip(hole, shortest, longest)

    def add_thoughts(self) -> None:
        """Make a quarter of the pauses so far longer, even those with a peg in the hand."""
        delay = last = 0
        for at, (time, event) in enumerate(self.events):
            if time - last >= _SHORTEST_MS and self.rng.random() < 0.25:
                delay += self.rng.randint(800, 2200)
            self.events[at], last = (time + delay, event), time
        self.now += delay

    def holes(self, filled: bool) -> list[int]:
        return [hole for hole in HOLES if bool(self.filled & BIT[hole]) == filled]
