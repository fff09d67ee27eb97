"""Joins the parts into a whole board, which has no I/O and no clock of its own.

A loop calls `start` once. Then it calls `tick` with the time and a scan, `stage.show` and sends
`lights.frame` if that says so, and `work` once; it feeds `console.receive`, drains `outbox`, and
sounds `sound.hertz`. None of these blocks, and none allocates while the board is idle.
"""

from . import VERSION
from .board import sound
from .board.clock import Clock
from .board.lights import Lights
from .board.switches import CHANNELS, Switches
from .console import Console
from .core.context import ConsoleContext, GameContext, ToolContext
from .core.jobs import NO_ROOM, Jobs
from .core.outbox import Outbox, printable
from .core.platform import SEED_BYTES, Seeds
from .core.settings import Settings
from .core.stage import Stage
from .games.tables import Tables
from .rules.errors import RulesError
from .rules.holes import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .core.platform import Platform
    from .core.table import Table
    from .store import Store


class App:
    def __init__(self, platform: "Platform", store: "Store") -> None:
        self.platform = platform
        self.store = store
        self.clock = clock = Clock()
        self.outbox = Outbox(clock)
        self.lights = Lights()
        self.sound = sound.Sound(clock)
        self.settings = Settings(self._setting_changed)
        self.seeds = Seeds(platform.entropy(SEED_BYTES), self.outbox.event)
        self.jobs = Jobs(platform.thinks, self.deliver_thought, self._signal)
        self.stage = stage = Stage(
            clock, self.lights, self.settings, self._open_menu, self.outbox.event
        )
        self.switches = Switches(clock, stage, self.outbox.event)

        common: "dict[str, Any]" = {
            "clock": clock,
            "switches": self.switches,
            "sound": self.sound,
            "settings": self.settings,
            "event": self.outbox.event,
            "refresh": stage.refresh,
            "close": stage.close,
            "new_game": self._new_game,
        }
        for_games = GameContext(
            jobs=self.jobs,
            keep=store.append,
            add_progress=store.add_progress,
            take_seed=self.seeds.take,
            is_covered=stage.is_covered,
            **common,
        )
        self.tables = Tables(stage, store, for_games)
        common.update(stage=stage, lights=self.lights, platform=platform, reports={})
        common.update(store=store, tables=self.tables, report_state=self.report_state)
        self._for_tools = ToolContext(**common)
        self.console = Console(
            ConsoleContext(
                jobs=self.jobs,
                outbox=self.outbox,
                **common,
            )
        )
        self._state_is_owed = False  # a log's picture of the board was taken while hands were busy
        self._trouble = ""
        self._filled = 0

    def start(self, now: int, scan: "bytes | bytearray") -> None:
        self.clock.now = now
        for name, value in self.store.load_settings().items():
            try:
                self.settings[name] = value
            except RulesError as error:
                self.store.refuse("settings", str(error))
        self.apply_settings()
        self.switches.adopt(scan)
        self.tables.wake(self.platform.keep_alive)

    def announce(self) -> None:
        """Tell a log that the board has restarted, and into what."""
        self.outbox.event(f"boot {VERSION}")
        self.report_state()

    def tick(self, now: int, scan: "bytes | bytearray") -> None:
        self.clock.advance(now)
        if scan != self.switches.scan:
            self.switches.read(scan)

    def work(self) -> bool:
        """Do one slice of whatever can wait for the lights. Returns whether there was any."""
        store, outbox = self.store, self.outbox
        before, self._filled = self._filled, self.switches.filled
        if self._filled < before:  # With a peg in hand, nobody is about to lift one.
            store.work_ahead()
        if store.pending:
            store.flush()
        elif store.trouble != self._trouble:
            self._trouble = store.trouble
            self._signal(store.trouble)
        elif outbox.unreported and not outbox.waiting:
            lost, outbox.unreported = outbox.unreported, 0
            outbox.event(f"lost {lost}")
            self.report_state()
        elif self._state_is_owed and self.is_at_rest():
            self.report_state()
        elif self.seeds.is_used:
            self.seeds.renew(self.platform.entropy(SEED_BYTES))
        elif not self.console.step():
            if not self.jobs.queue:
                return False
            self.jobs.step()
        return True

    def is_at_rest(self) -> bool:
        stage = self.stage
        in_menu = stage.is_covered() or stage.table.undo_barred.is_set
        return not in_menu and self.switches.is_still() and stage.table.is_at_rest()

    def report_state(self) -> None:
        from .core import state

        self._state_is_owed = not self.is_at_rest()
        parts = state.describe(self.settings, self.seeds.next, self.switches.rested, self.stage)
        journals, edges = self.store.journals, state.edges_under_way(self.switches)
        fields = f"game={journals[-1].number if journals else 0} busy={int(self._state_is_owed)}"
        self.outbox.stream(state.lines(self.clock.now, fields, parts, edges))

    def apply_settings(self) -> None:
        settings = self.settings
        self.sound.muted = settings["sound"] == "off"
        self.lights.configure(
            int(settings["brightness"]), settings["powerbank"] == "on", settings.cells("leds")
        )
        wired = settings.cells("switches") or bytes(range(CELLS))
        self.switches.rewire(wired + bytes(range(CELLS, CHANNELS)))
        self.stage.refresh()

    def deliver_thought(self, kind: str, text: str) -> None:
        self.outbox.event(f"{kind} {text}")
        self.stage.table.thought(kind, text)
        self.stage.touch()

    def _setting_changed(self, name: str) -> None:
        self.outbox.event(f"setting {name}={self.settings[name]}")
        self.store.save_settings(self.settings.values)
        self.apply_settings()
        self.stage.table.setting_changed(name)

    def _new_game(self, spec: str, position: str = "") -> "Table":
        self.tables.start(spec, position)
        self._signal(self.store.trouble)
        return self.stage.table

    def _open_menu(self) -> None:
        try:
            from .menu.menu import Menu

            self.stage.open(Menu(self._for_tools))
        except MemoryError:
            self._signal(NO_ROOM)

    def _signal(self, trouble: str) -> None:
        if trouble:
            trouble = printable(trouble)
            self.outbox.event("trouble " + trouble)
            self.sound.play(sound.TROUBLE)
            self.stage.show_trouble(trouble)
