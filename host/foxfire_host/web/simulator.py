"""Runs the firmware in real time, against switches that the page works."""

import asyncio
import time
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from foxfire.board import wiring
from foxfire.board.switches import BUTTON_NAMES
from foxfire.games.descriptions import describe
from foxfire.rules import RulesError
from foxfire.rules.game import Game
from foxfire.rules.holes import parse_holes
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import PcPlatform
from foxfire.store import Store
from foxfire_host.web import learning, menu_names, new_game, players
from foxfire_host.web.autoplay import Autoplay
from foxfire_host.web.hand import Hand
from foxfire_host.web.pegs import KINDS
from foxfire_host.web.picture import picture
from foxfire_host.web.shared_console import SharedConsole
from foxfire_host.web.source import (
    BadMessageError,
    Message,
    Source,
    View,
    hole_named,
    text_of,
    typed_line,
)

_CHAIN = parse_holes(wiring.LED_CHAIN)
_IDLE_SECONDS = 0.02
_PRESS_SECONDS = 0.04  # longer than a button is given to stop bouncing
_REMARK_SECONDS = 4


class _Remark(NamedTuple):
    """Why a click did nothing. It replaces the status until that changes or its time is up."""

    text: str
    status: str
    until: float


class Simulator(Source):
    mode = "sim"

    def __init__(
        self,
        serial_port: int | None = None,
        store: Store | None = None,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self._seconds = seconds
        self._started = seconds()
        self._wake = asyncio.Event()
        self._pressed_by: dict[str, set[object]] = {name: set() for name in BUTTON_NAMES}
        self._tidy_next = False  # once the commands typed so far are over
        self._remark = _Remark("", "", 0)
        self.board = SimulatedBoard(PcPlatform(), store)
        self.board.on_tune(lambda tune: self.feed.add(tune=tune))  # the page keeps better time
        self.board.announce()
        self.hand = Hand(self.board)
        self._autoplay = Autoplay(self.board, self.hand)
        self.consoles = SharedConsole(self.board, self.feed, self._wake, serial_port)
        if any(self.board.game.moves_so_far()):
            self.hand.tidy()  # real pegs would have stayed in their holes

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.consoles.socket.listening():
            loop = asyncio.create_task(self._loop())
            try:
                yield
            finally:
                loop.cancel()
                self.board.finish_saving()

    def notices(self) -> list[str]:
        return [f"Serial port: {self.consoles.socket.url}"]

    async def _loop(self) -> None:
        while True:
            try:
                busy = self.step()
            except Exception as error:  # a fault in the firmware must not leave a dead page
                traceback.print_exc()
                self.feed.add(note=f"The firmware failed: {error!r}. The terminal has the details.")
                self.board.abandon_work()
                self.consoles.reset()
                busy = False
            if busy:
                await asyncio.sleep(0)
                continue
            self._wake.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_IDLE_SECONDS):
                    await self._wake.wait()

    def step(self) -> bool:
        """One turn of the loop. Returns whether there is more to do at once."""
        now = int((self._seconds() - self._started) * 1000)
        busy, hand = self.board.step(now), self.hand
        self.consoles.step()
        if self._tidy_next and not self.consoles.has_typing():
            self._tidy_next = False
            hand.tidy()
        self._autoplay.step(now)
        hand.step(now)
        return busy or self.consoles.has_typing()

    def view(self) -> View:
        board = self.board
        return picture(board, self.hand.pegs, _CHAIN) | {
            **learning.view(board),
            **players.view(board),
            "status": self._status(),
            "busy": self.consoles.busy_notice(),
            "remembered": new_game.remembered_options(board.settings()["options"], board.game.spec),
            "chore": self._chore(),
            "automatic": self._autoplay.is_on,
            "trouble": board.flash_trouble(),
            "serial": self.consoles.socket.url,
        }

    def game(self) -> Game:
        return self.board.game

    def _status(self) -> str:
        status, remark = self.board.status(), self._remark
        return remark.text if remark.status == status and self._seconds() < remark.until else status

    def _chore(self) -> str:
        """What the page may offer to do for the player."""
        hand = self.hand
        if not hand.is_idle() or self._autoplay.is_about_to_move:
            return ""
        if self.board.is_exercise_done():
            return "onward"
        if self.board.game.outcome:
            return "again"
        if not hand.has_chores():
            return ""
        if hand.answer():
            return "answer"
        return "tidy" if hand.pegs.in_hole else "setup"

    def handle(self, tab: object, message: Message) -> None:
        self.step()  # so that the switches change at the present time
        hand = self.hand
        match message:
            case {"do": "touch", "hole": str(name)}:
                self._touch(hole_named(name))
            case {"do": "tray", "peg": None | int() as peg} if peg in (None, *range(len(KINDS))):
                hand.touch_tray(peg)
            case {"do": "let-go", "dragged": bool(dragged), "hole": None | str() as place}:
                self._let_go(dragged, None if place is None else hole_named(place))
            case {"do": "put-back"}:
                hand.put_back()
            case {"do": "button", "name": str(name), "down": bool(down)} if name in BUTTON_NAMES:
                self._hold(tab, name, down)
            case {"do": "type"}:
                self.consoles.type(typed_line(message))
            case {"do": "type-and-tidy"}:
                self._type_and_tidy(typed_line(message))
            case {"do": "new-game", "game": str(name), "options": dict(options)}:
                self._start(name, {key: text_of(options, key) for key in options})
            case {"do": "go-on"}:  # Sent twice, it must not skip the step that follows.
                if self.board.is_exercise_done() and not self.consoles.has_typing():
                    self._type_and_tidy(f"{self.board.practice()} next")
            case {"do": "stop"}:
                self.board.stop_command()
            case {"do": "tidy"}:
                hand.tidy()
            case {"do": "automatic", "on": bool(on)}:
                self._autoplay.switch(on)
            case _:
                raise BadMessageError(f"cannot {text_of(message, 'do')!r} like that")
        self._wake.set()

    def forget(self, tab: object) -> None:
        for name in BUTTON_NAMES:
            self._hold(tab, name, False)

    def _touch(self, hole: int) -> None:
        if menu_names.is_open(self.board) and hole in self.board.labels():
            if not any(self._pressed_by.values()):
                menu_names.choose(self.board, hole, self._press)
        elif hole in self.hand.pegs.in_hole or self._may_fill(hole):
            self.hand.touch_hole(hole)

    def _let_go(self, dragged: bool, hole: int | None) -> None:
        is_from_tray = self.hand.pegs.held is not None and self.hand.pegs.origin is None
        is_refused = dragged and is_from_tray and hole is not None and not self._may_fill(hole)
        self.hand.let_go(dragged, None if is_refused else hole)

    def _may_fill(self, hole: int) -> bool:
        """False while the holes show a list or the score. The status then says why."""
        board, why_not = self.board, ""
        if menu_names.is_open(board) and self.hand.pegs.origin is None:
            why_not = "Click a name or a number to choose it, or hold Undo to go back."
        elif not board.in_front():
            why_not = describe(board.game).why_not_tap(hole, board.labels())
        if why_not:
            self._remark = _Remark(why_not, board.status(), self._seconds() + _REMARK_SECONDS)
        return not why_not

    def _start(self, game: str, options: new_game.Options) -> None:
        try:
            self._type_and_tidy(new_game.choose(self.board, game, options))
        except RulesError as error:
            raise BadMessageError(str(error)) from error

    def _type_and_tidy(self, line: str) -> None:
        """For a command that asks for other pegs, which the hand then sets up."""
        self.consoles.type(line)
        self._tidy_next = True

    def _press(self, button: str) -> None:
        """The board's clock skips ahead, so that a run of presses takes no time."""
        for down in (False, True, False):  # the last press may still be bouncing
            self._hold(self, button, down)
            self._started -= _PRESS_SECONDS
            self.step()

    def _hold(self, tab: object, button: str, down: bool) -> None:
        tabs = self._pressed_by[button]
        (tabs.add if down else tabs.discard)(tab)
        self.board.set_switch(button, bool(tabs))
