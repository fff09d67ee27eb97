"""The only code that touches the Pico's hardware.

This file, watchdog.py and crash_report.py must work when the rest is broken or half installed.

The Pico 2's few differences are in watchdog.py, loop.py and matrix.py.

What is slow on a Pico, and what the firmware does about it:
- Making a `str` takes 0.2 ms, since it is first sought among all the program's names. Where time
  matters, text is parsed and built in `bytes`.
- A function with more than 11 locals and stack slots, or a `try` or two, has its frame on the heap,
  at up to 1 ms a call. The idle path's functions are small, and the heap's gaps are filled after
  each collection.
- Collecting garbage takes 30 ms. It is done while a peg is in the air or a button is down. So the
  work of one move, with its screens, must make less garbage than the heap has room for.
- Erasing a block of flash takes 45 ms, and stops everything. No step of saving has more than one
  if it can be helped, and the slowest is begun while a peg is in the air.
"""

import gc
import sys
from time import ticks_ms

import machine
import micropython

from . import crash_report
from .watchdog import Watchdog

TRIES_WITH_GAME = 3
# Collecting garbage while code loads keeps it from the end of the heap, which stays in one piece.
_GARBAGE_WHILE_LOADING = 24000


def start() -> None:
    """Run the board until Ctrl-C, restarting it after a crash.

    If it keeps failing at once, the stored game is put aside in case that is the cause. If that
    does not help, the board is left at the REPL, where it can be repaired.
    """
    watchdog = Watchdog()
    restarted_at = ticks_ms() if watchdog.is_handing_over else None
    try:
        if watchdog.has_fired:
            crash_report.keep("The board hung, and the watchdog restarted it.\n")
        if watchdog.failures > TRIES_WITH_GAME:
            watchdog.stop()
            crash_report.ask_for_repair()
            return
        watchdog.start()
        if watchdog.is_handing_over:  # A Ctrl-C must wait for the commands typed before it.
            micropython.kbd_intr(-1)
        micropython.alloc_emergency_exception_buf(200)
        if sys.path != [".frozen"]:  # Frozen code stays in the flash.
            gc.threshold(_GARBAGE_WHILE_LOADING)
        from .loop import Loop

        Loop(watchdog).run(restarted_at, resume=watchdog.failures < TRIES_WITH_GAME)  # type: ignore[arg-type]
    except KeyboardInterrupt:
        pass
    except Exception as error:
        try:
            watchdog.count_failure()
            sys.modules.clear()  # to make room for the report
            crash_report.keep_exception(error)
        finally:
            machine.reset()
    gc.threshold(-1)
    watchdog.stop()
    print("\nFoxfire has stopped. Ctrl-D starts it again.")
