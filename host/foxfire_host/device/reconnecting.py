"""Stays with one board through unplugging, resets, a new port name and a stop at the REPL."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from foxfire import PROTOCOL, VERSION
from foxfire.simulation.platform import PcPlatform
from foxfire_host.device import ports
from foxfire_host.device.link import Firmware, Link, open_link, stopped_answering
from foxfire_host.device.simulated import SimulatedLink
from foxfire_host.errors import Disconnected, Problem
from foxfire_host.protocol import is_closing, parse_event

RETRY_SECONDS = 0.25
QUIET_SECONDS = 30.0  # after which the board is asked whether it is still there
_SLOW_COMMANDS = ("best", "perft")  # which may rightly take minutes


class Connected(NamedTuple):
    port: str
    firmware: Firmware


class Gap(NamedTuple):
    reason: str


class Heard(NamedTuple):
    line: str


class _Command(NamedTuple):
    text: str
    is_quiet: bool = True
    then: Callable[[str], object] | None = None


class ReconnectingLink:
    """Connects at once, or raises Problem. One thread iterates; any may `send` and `close`.

    With `wants_state`, each Connected is soon followed by the board's `state` events.
    """

    def __init__(
        self, named: str | None, wants_state: bool = True, simulated: bool = False
    ) -> None:
        self._link: Link | SimulatedLink | None
        if simulated:
            self._link, self._port = SimulatedLink(real_time=True), ports.Port(SimulatedLink.name)
            self._firmware = Firmware(
                VERSION, str(PROTOCOL), PcPlatform().runtime(), PcPlatform.name
            )
        else:
            self._port = ports.find_port(named)
            self._link, self._firmware = open_link(self._port.name)
        self._wants_state = wants_state
        self._unsent: deque[_Command] = deque()
        self._closed = threading.Event()

    def send(
        self, command: str, quietly: bool = False, then: Callable[[str], object] | None = None
    ) -> bool:
        """Queue a command, unless the board is away.

        `quietly` hides its reply, though not its events. `then` is given what follows `ok`.
        """
        if self._link and command.strip():
            self._unsent.append(_Command(command, quietly, then))
        return self._link is not None

    def close(self) -> None:
        """Have the iteration end, which closes the port."""
        self._closed.set()

    def __iter__(self) -> Iterator[Connected | Gap | Heard]:
        while self._link:
            link = self._link
            try:
                yield Connected(self._port.name, self._firmware)
                yield from map(Heard, link.take_backlog())
                yield from self._listen(link)
                return
            except Disconnected as problem:
                reason = problem.message
            finally:
                self._link = None
                link.close()
            yield Gap(reason)
            yield from self._reconnect()

    def _listen(self, link: Link | SimulatedLink) -> Iterator[Connected | Gap | Heard]:
        if self._wants_state:
            self._unsent.appendleft(_Command("state"))
        awaited: _Command | None = None
        last_heard = time.monotonic()
        while not self._closed.is_set():
            if self._unsent and not awaited:
                awaited = self._unsent.popleft()
                link.send(awaited.text)
                last_heard = time.monotonic()
            line = link.read_line(0.02)
            if line is None:
                if time.monotonic() - max(last_heard, link.long_line_grew_at) > QUIET_SECONDS:
                    self._check_pulse(awaited)
                continue
            last_heard, event = time.monotonic(), parse_event(line)
            if event and event.word == "boot":  # a soft reset, which leaves the port open
                awaited = None
                self._unsent.appendleft(_Command("echo off"))
                yield Gap("The board restarted.")
                yield Connected(self._port.name, self._firmware)
            is_reply = is_closing(line) or line.startswith("  ")
            if not (awaited and awaited.is_quiet and is_reply):
                yield Heard(line)
            if awaited and is_closing(line):
                if awaited.then and line.startswith("ok"):
                    awaited.then(line[3:])
                awaited = None

    def _check_pulse(self, awaited: _Command | None) -> None:
        if awaited is None:
            self._unsent.append(_Command("echo off"))
        elif awaited.text.lower().split()[0] not in _SLOW_COMMANDS:
            raise stopped_answering(self._port.name)

    def _reconnect(self) -> Iterator[Gap]:
        self._unsent.clear()
        told = ""
        while not self._closed.wait(RETRY_SECONDS):
            try:
                self._port = ports.find_again(self._port)
                self._link, self._firmware = open_link(self._port.name)
                return
            except (ports.NoBoard, Disconnected):
                pass
            except Problem as problem:
                if problem.message != told:
                    told = problem.message
                    yield Gap(told)
                self._closed.wait(8 * RETRY_SECONDS)
