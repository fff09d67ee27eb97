"""What the core asks of a PC."""

import time

from ..core.platform import Platform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_DATA = __file__.rpartition("simulation")[0] + "data/"


class PcPlatform(Platform):
    name = "simulator"
    perft_positions = 300000
    has_display = True  # The page always draws one.

    def milliseconds(self) -> int:
        return time.time_ns() // 1000000

    def data(self, name: str) -> "BinaryIO":
        file: "BinaryIO" = open(_DATA + name, "rb")  # noqa: SIM115
        return file

    def scan_backwards(self) -> "bytes | None":
        return None

    def on_loaded(self) -> None:
        pass

    def keep_alive(self) -> None:
        pass

    def statistics(self) -> "dict[str, int]":
        return {}

    def crash(self) -> str:
        return ""

    def forget_crash(self) -> None:
        pass


class RepeatablePlatform(PcPlatform):
    """Gives no entropy, so that the same input always has the same result."""

    def entropy(self, count: int) -> None:
        return None
