"""What the core asks of the machine under it. pico/ and simulation/ each have a subclass."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


class Platform:
    name: str
    perft_positions: int  # about as many as a perft may visit
    has_display: bool  # whether one is fitted and answers
    searches = True  # off while a log replays, since the log holds what the searches found

    def runtime(self) -> str:
        """The Python that this runs on, such as `micropython-1.25.0`."""
        version = ".".join([str(part) for part in sys.implementation.version[:3]])
        return f"{sys.implementation.name}-{version}"

    def entropy(self, count: int) -> "bytes | None":
        """Random bytes, or None where a run must repeat."""
        return os.urandom(count)

    if TYPE_CHECKING:  # what a subclass must have

        def milliseconds(self) -> int:
            """Real time, to limit a search. It may wrap at 2**30."""

        def data(self, name: str) -> BinaryIO:
            """Open one of the files that ship in data/, such as the puzzles. Raises OSError."""

        def scan_backwards(self) -> bytes | None:
            """The matrix read with the columns driven and the rows sensed, in the usual layout.

            Only a switch whose diode is reversed or missing shows in it. None if it cannot be done.
            """

        def on_loaded(self) -> None:
            """Called once the program's code has been imported. No more will be."""

        def keep_alive(self) -> None:
            """Called while a long record is restored, so that a watchdog sees no hang."""

        def statistics(self) -> dict[str, int]:
            """Figures for the `stats` command: the loop's and the heap's, where they are known."""

        def crash(self) -> str:
            """The report of the last crash, or nothing."""

        def forget_crash(self) -> None: ...
