"""When to collect garbage. That stops everything for 30 ms, so it is done when no light is due.

The best moment is when a hand has just become busy. A peg that has been lifted, or a button that
has been pressed, stays so for longer than a collection takes.

A collection opens many small gaps between the pieces of code. MicroPython seeks room from the first
free block on, and takes a millisecond to walk past them all. So until the gaps are full again,
every large object is slow to make.
"""

import gc

from ..board.switches import SCAN_BYTES
from ..native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_LEAST_FREE_BYTES = const(4000)  # With less, the next lift might force a collection.
_ROOMY = const(400)  # So long a tuple fits no gap, and lands after the code.
_NEAR_BYTES = const(16000)  # Gaps so near the end of the code are quick to walk past.
_BLOCKS_PER_TURN = const(64)


class Collector:
    _has_gaps: bool

    def __init__(self, app: "App") -> None:
        self._stage, self._switches = app.stage, app.switches
        self._paints = self._filled = self._buttons = 0
        self._collect()
        try:
            self._end_of_gaps = id((0,) * _ROOMY) - _NEAR_BYTES
        except MemoryError:  # There is no large gap, so the small ones are needed.
            self._end_of_gaps = 0

    def step(self) -> bool:
        """Called in each turn of the loop, after the lights. Returns whether it collected."""
        filled, buttons = self._switches.filled, self._switches.scan[SCAN_BYTES - 1]
        is_hand_busy = filled < self._filled or buttons > self._buttons
        self._filled, self._buttons = filled, buttons
        # While there are gaps, little garbage can have been made.
        if not is_hand_busy or self._fill_a_gap():
            return False
        self._collect()
        return True

    def prepare(self) -> bool:
        """Get ready for a lift, when there is nothing else to do. Returns whether it did any."""
        if self._switches.moving:
            return False
        if self._has_gaps:
            for _ in range(_BLOCKS_PER_TURN):
                self._has_gaps = self._has_gaps and self._fill_a_gap()
        elif self._paints != self._stage.paints:
            self._paints = self._stage.paints
            if gc.mem_free() < _LEAST_FREE_BYTES:  # which takes 8 ms to count
                self._collect()
        else:
            return False
        return True

    def _collect(self) -> None:
        gc.collect()
        self._has_gaps = True

    def _fill_a_gap(self) -> bool:
        """Put garbage in the first free block. Returns whether that lay in a small gap."""
        return id(object()) < self._end_of_gaps
