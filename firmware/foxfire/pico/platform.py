"""What the core asks of a Pico."""

import gc
import os
from io import BytesIO
from time import ticks_ms

from ..core.platform import Platform
from . import crash_report
from .files import open_file
from .frozen_data import FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from .matrix import Matrix


class PicoPlatform(Platform):
    name = os.uname().machine.split(" with ")[0].replace("Raspberry Pi ", "").replace(" ", "-")
    perft_positions = 20000

    def __init__(self, matrix: "Matrix", feed: "Callable[[], None]", checkup: int) -> None:
        self.scans_per_second = 0
        self.longest_turn_ms = 0
        self.has_display = False
        # MicroPython keeps each one-letter text that it meets among its names, and when their table
        # is full it needs 8 KB in one piece. So meet them all before the heap is split up.
        for code in range(32, 127):
            chr(code)
        self._matrix = matrix
        self._feed = feed
        self.checkup = checkup

    def milliseconds(self) -> int:
        return ticks_ms()  # type: ignore[return-value]

    def data(self, name: str) -> "BinaryIO":
        # A BytesIO does not copy what it is given, unless it is written to.
        path = "/foxfire/data/" + name
        file: "BinaryIO" = BytesIO(FILES[name]) if FILES else open_file(path, "rb")  # type: ignore[assignment]
        return file

    def scan_backwards(self) -> bytes:
        return self._matrix.scan_backwards()

    def on_loaded(self) -> None:
        gc.threshold(-1)  # From here, garbage.py chooses when to collect.

    def keep_alive(self) -> None:
        self._feed()

    def statistics(self) -> "dict[str, int]":
        if self.checkup:  # At other times the lights must not wait for a collection.
            gc.collect()
        figures = {"heap_used": gc.mem_alloc(), "heap_free": gc.mem_free()}
        if self.checkup:
            figures["checkup"] = 1
        figures["display"] = int(self.has_display)
        figures["scans_per_second"] = self.scans_per_second
        figures["longest_turn_ms"] = self.longest_turn_ms
        return figures

    def crash(self) -> str:
        return crash_report.read()

    def forget_crash(self) -> None:
        crash_report.forget()
