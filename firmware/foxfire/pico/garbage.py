"""When to collect garbage. That stops everything for 30 ms, so it is done when no light is due.

The best moment is when a hand has just become busy. A peg that has been lifted, or a button that
has been pressed, stays so for longer than a collection takes. A peg that is placed from the hand
has no such moment, so room is made while the board waits for it.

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
_FREE_BYTES_TO_PLACE = const(17000)  # for the move's garbage, with the least left over
_HANDFUL_MS = const(200)  # One collection serves for all the pegs that come off in this time.
_ROOMY = const(400)  # So long a tuple fits no gap, and lands after the code.
_NEAR_BYTES = const(16000)  # Gaps so near the end of the code are quick to walk past.
_BLOCKS_PER_TURN = const(64)


class Collector:
    _has_gaps: bool

    def __init__(self, app: "App") -> None:
        self._stage, self._switches, self._clock = app.stage, app.switches, app.clock
        self._paints = self._filled = self._buttons = self._lifted_at = 0
        self._collect()
        try:
            self._end_of_gaps = id((0,) * _ROOMY) - _NEAR_BYTES
        except MemoryError:  # There is no large gap, so the small ones are needed.
            self._end_of_gaps = 0

    def step(self) -> bool:
        """Called in each turn of the loop, after the lights. Returns whether it collected."""
        filled, buttons = self._switches.filled, self._switches.scan[SCAN_BYTES - 1]
        is_lift, is_press = filled < self._filled, buttons > self._buttons
        self._filled, self._buttons = filled, buttons
        if is_lift and self._clock.since(self._lifted_at) >= _HANDFUL_MS:
            self._lifted_at = self._clock.now
        elif not is_press:
            return False
        self._collect()
        return True

    def prepare(self) -> bool:
        """Get ready for a lift or a button's release, when idle. Returns whether it did any."""
        if self._switches.moving and not self._buttons:
            return False
        if self._has_gaps:
            for _ in range(_BLOCKS_PER_TURN):
                # This garbage goes in the first free block.
                self._has_gaps = self._has_gaps and id(object()) < self._end_of_gaps
        elif self._paints != self._stage.paints:
            self._paints = self._stage.paints
            least = _FREE_BYTES_TO_PLACE if self._stage.activity.is_placing() else _LEAST_FREE_BYTES
            if gc.mem_free() < least:  # which takes 8 ms to count
                self._collect()
        else:
            return False
        return True

    def _collect(self) -> None:
        gc.collect()
        self._has_gaps = True
