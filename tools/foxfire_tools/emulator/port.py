"""Offers an emulated Pico as a serial port, for real mpremote and pyserial. Needs a Unix."""

import os
import select
import threading
import time
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from foxfire_tools.emulator.pico import Pico

SLICE_MS = 1.0
_CONTROL_MS = 50  # ample for a control transfer to end


class SerialPort:
    """Runs the Pico in a thread, no faster than real time, behind a link to a pseudo-terminal.

    As with a real board, the port goes away at each reset and comes back once USB is up.
    """

    def __init__(self, pico: Pico, link: Path) -> None:
        self.path = str(link)
        self._pico, self._link = pico, link
        self._terminal: int | None = None
        self._forwarded = 0
        self._is_open = True
        self._resets = 0
        self._turnstile, self._lock = threading.Lock(), threading.Lock()
        self._closing = False
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> "SerialPort":
        self._pico.run_until(lambda: self._pico.usb.connected)
        self._follow_resets()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._thread.join()
        self._remove()
        if not self._is_open:  # The test's own hands have the port again.
            self._pico.run_for(_CONTROL_MS)
            self._pico.usb.set_open(True)
            self._pico.run_for(_CONTROL_MS)
        if self._failure:
            raise self._failure

    @contextmanager
    def paused(self) -> Iterator[Pico]:
        """Hold the thread, to work the switches, read the flash or cut the power."""
        with self._turnstile, self._lock:
            yield self._pico
            self._follow_resets()  # now, so that nobody opens the port from before a reset

    def _serve(self) -> None:
        try:
            while not self._closing:
                began = time.monotonic()
                with self._turnstile:  # Lets paused() in between two slices.
                    pass
                with self._lock:
                    self._pico.run_for(SLICE_MS)
                    self._follow_resets()
                    if self._terminal is not None:
                        self._exchange(self._terminal)
                time.sleep(max(0, began + SLICE_MS / 1000 - time.monotonic()))
        except Exception as failure:
            self._failure = failure
            self._remove()

    def _follow_resets(self) -> None:
        if self._resets != len(self._pico.resets_ms):
            self._resets = len(self._pico.resets_ms)
            self._remove()
        if self._terminal is None and self._pico.usb.connected:
            self._pico.run_for(SLICE_MS)  # Lets the last control transfer end.
            self._terminal, far_end = os.openpty()
            tty.setraw(far_end)
            os.set_blocking(self._terminal, False)
            name = os.ttyname(far_end)
            os.close(far_end)
            self._link.symlink_to(name)
            self._forwarded, self._is_open = len(self._pico.received), True

    def _remove(self) -> None:
        if self._terminal is not None:
            self._link.unlink()
            os.close(self._terminal)
            self._terminal = None

    def _exchange(self, terminal: int) -> None:
        pico = self._pico
        with suppress(OSError):  # Nothing to read, or nobody there.
            pico.usb.send(os.read(terminal, 4096))
        poller = select.poll()
        poller.register(terminal, select.POLLHUP)
        is_open = not poller.poll(0)
        if is_open != self._is_open:
            self._is_open = is_open
            pico.usb.set_open(is_open)
        if not is_open:
            self._forwarded = len(pico.received)
            return
        if self._forwarded < len(pico.received):
            with suppress(BlockingIOError):
                self._forwarded += os.write(terminal, pico.received[self._forwarded :])
        pico.usb.set_reading(self._forwarded == len(pico.received))
