"""A simulated board that is talked to as a real one is, for `foxfire console --sim`."""

import time
from collections import deque

from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import PcPlatform
from foxfire_host.protocol import as_command

_STRIDE_MS = 100


class SimulatedLink:
    """With `real_time` off, time passes only while the board is about to play a card."""

    name = "a simulated board"
    long_line_grew_at = 0.0

    def __init__(self, real_time: bool) -> None:
        self._board = SimulatedBoard(PcPlatform())
        self._board.set_echo(False)
        self._lines: deque[str] = deque()
        self._began = time.monotonic() if real_time else None
        self._elapsed_ms = 0
        self._untold_seed: bytes | None = self._board.next_seed()

    def send(self, command: str) -> None:
        board = self._board
        sent_at = board.now
        board.receive(as_command(command))
        board.settle()
        if self._began is None:
            while board.is_about_to_move():
                board.wait(_STRIDE_MS)
        self._collect(sent_at)

    def read_line(self, timeout: float) -> str | None:
        if not self._lines and self._began is not None:
            time.sleep(timeout)
            before, self._elapsed_ms = self._elapsed_ms, int((time.monotonic() - self._began) * 1e3)
            waited_from = self._board.now
            self._board.wait(self._elapsed_ms - before)
            self._collect(waited_from)
        return self._lines.popleft() if self._lines else None

    def take_backlog(self) -> list[str]:
        lines, self._lines = list(self._lines), deque()
        return lines

    def close(self) -> None:
        self._lines.clear()

    def _collect(self, since: int) -> None:
        # The first seed is random. It is printed only once it is used, so that most runs are alike.
        if self._untold_seed and self._untold_seed != self._board.next_seed():
            self._lines.append(f"{since} seed {self._untold_seed.hex()}")
            self._untold_seed = None
        self._lines.extend(self._board.take_lines())
