"""The boards that the monkey can play. It has only their switches and their serial port."""

import random
from typing import Protocol

from foxfire.board.switches import BUTTON_NAMES
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import PcPlatform
from foxfire_tools import programs
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.heap import SMALL_HEAP
from foxfire_tools.emulator.installed import firmware_files
from foxfire_tools.emulator.oled import Oled
from foxfire_tools.monkey.contacts import wiring

_SLICE_MS = 4  # about what one slice of work takes on a Pico


class Board(Protocol):
    name: str

    def now_ms(self) -> float:
        """The time by the board's own clock."""

    def wait(self, ms: int) -> None: ...
    def set_contact(self, name: str, closed: bool) -> None: ...
    def send(self, data: bytes) -> None: ...
    def take_lines(self) -> list[str]: ...
    def crash_report(self) -> str: ...


class EmulatedPico:
    """The installed firmware, with a display, slow flash and the official image's heap."""

    name = "pico"

    def __init__(self, seed: int) -> None:
        """The seed is not needed, since the emulator's random bytes are always the same."""
        if not (image := programs.image()):
            raise SystemExit(f"The monkey {programs.NO_IMAGE}.")
        self.pico = Pico(
            image, firmware_files() | {"boot.py": SMALL_HEAP}, flash_delays=True, display=Oled()
        )

    def now_ms(self) -> float:
        return self.pico.now_ms

    def wait(self, ms: int) -> None:
        self.pico.run_for(ms)
        del self.pico.frames[:-1]  # A long run would fill the PC's memory with them.

    def set_contact(self, name: str, closed: bool) -> None:
        (self.pico.switches.close if closed else self.pico.switches.open)(name)

    def send(self, data: bytes) -> None:
        self.pico.send(data)

    def take_lines(self) -> list[str]:
        received = self.pico.received
        *lines, rest = bytes(received).split(b"\r\n")
        received[:] = rest
        return [line.decode(errors="replace") for line in lines]

    def crash_report(self) -> str:
        return self.pico.files().get("crash.txt", b"").decode(errors="replace")


class _SeededPlatform(PcPlatform):
    """Random bytes and a clock that are the same in every run with this seed."""

    def __init__(self, seed: int) -> None:
        self.now = 0
        self._chance = random.Random(f"entropy {seed}")

    def entropy(self, count: int) -> bytes:
        return self._chance.randbytes(count)

    def milliseconds(self) -> int:
        return self.now


class Simulator:
    """Its work takes time, as on a Pico, so that pegs and commands can interrupt a search."""

    name = "simulator"

    def __init__(self, seed: int) -> None:
        self._platform = _SeededPlatform(seed)
        self.board = SimulatedBoard(self._platform)
        self.board.announce()
        self._unsent = b""

    def now_ms(self) -> float:
        return self.board.now

    def wait(self, ms: int) -> None:
        board, end = self.board, self.board.now + ms
        while board.now < end:
            if self._unsent and board.can_receive():
                board.receive(self._unsent[:64])
                self._unsent = self._unsent[64:]
            self._platform.now = min(end, board.now + _SLICE_MS)
            board.step(self._platform.now)

    def set_contact(self, name: str, closed: bool) -> None:
        if name not in BUTTON_NAMES:
            name = wiring(self.board.settings()["switches"])[name]
        self.board.set_switch(name, closed)

    def send(self, data: bytes) -> None:
        self._unsent += data

    def take_lines(self) -> list[str]:
        return self.board.take_lines()

    def crash_report(self) -> str:
        return ""  # The exception itself reaches the caller.
