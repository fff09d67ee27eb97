"""Joins the base and one program into a whole board, which has no I/O and no clock of its own.

A loop calls `start` once. Then it calls `tick` with the time and a scan, `stage.show` and sends
`lights.frame` if that says so, and `work` once; it feeds `console.receive`, drains `outbox`, and
sounds `sound.hertz`. None of these blocks, and none allocates while the board is idle.

`start`, `tick` and `work` may raise `handover.Restart`. That is the end of this App: the machine
makes a new one on the same flash.
"""

from . import VERSION
from .board import sound
from .board.clock import Clock
from .board.lights import Lights
from .board.switches import CHANNELS, Switches
from .console import Console
from .console.commands import run_command
from .core import handover, state
from .core.context import ToolContext
from .core.jobs import Jobs
from .core.outbox import Outbox
from .core.seeds import SEED_BYTES, Seeds
from .core.settings import Settings
from .core.stage import Stage
from .menu.menu import Menu
from .programs import launch, program_for
from .rules.errors import RulesError
from .rules.holes import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import NoReturn

    from .core.handover import Note
    from .core.platform import Platform
    from .store import Store


class App:
    def __init__(self, platform: "Platform", store: "Store") -> None:
        self.platform, self.store = platform, store
        store.keep_alive = platform.keep_alive
        self.clock = clock = Clock()
        self.outbox = outbox = Outbox(clock)
        self.lights = Lights()
        self.sound = sound.Sound(clock)
        self.settings = Settings(self._setting_changed)
        self.seeds = Seeds(platform.entropy(SEED_BYTES), outbox.event)
        self.jobs = Jobs(platform.searches, self.deliver_search_result)
        self.stage = stage = Stage(
            clock, self.lights, self.sound, self.settings, self._open_menu, outbox.event
        )
        self.switches = Switches(clock, stage, outbox.event)
        self.context = ToolContext(
            clock=clock,
            switches=self.switches,
            sound=self.sound,
            settings=self.settings,
            refresh=stage.refresh,
            close=stage.close,
            is_covered=stage.is_covered,
            run_command=lambda line: run_command(self.context, *line.split(" ", 1)),
            stage=stage,
            lights=self.lights,
            platform=platform,
            store=store,
            jobs=self.jobs,
            outbox=outbox,
            seeds=self.seeds,
            event=outbox.event,
            report_state=self.report_state,
            hand_over=self._hand_over,
        )
        self.console = Console(self.context)
        self._state_is_owed = False  # the last `state` was sent in mid-move, so another is due
        self._trouble = ""
        self._filled = 0
        self._was_full = False  # the flash, as a log last heard of it

    # Starting and stopping

    def start(self, now: int, scan: "bytes | bytearray", note: "Note") -> None:
        """Load a program. If the hand-over note has a time and a scan, they replace those given."""
        self.clock.now = note.get("time", now)
        for name, value in self.store.load_settings().items():
            try:
                self.settings[name] = value
            except RulesError as error:
                self.store.refuse("settings", str(error))
        self.apply_settings()
        self.switches.adopt(scan)
        if "time" in note:
            self._restore(note)
        self._launch(note.get("program", ""), not note)
        self._was_full = self.store.is_full
        self._carry_out(note.get("task", ""), bool(note.get("program")))
        self.store.drop_note()

    def _launch(self, name: str, is_power_on: bool) -> None:
        """With no name, load the stored game's program and go on with that game."""
        context, entries = self.context, self.store.load_game()
        if name:
            for _ in entries:  # The store learns where the game ends by reading it.
                pass
            context.program = launch(name, context)
            return
        first = [entry for _, entry in zip((1,), entries)]
        context.program = launch(program_for("".join(first)), context)
        context.program.wake(_joined(first, entries), is_power_on)

    def _carry_out(self, task: str, has_left_game: bool) -> None:
        """Run the command that the last program left. Whoever typed it gets the reply."""
        word, _, rest = task.partition(" ")
        try:
            reply = run_command(self.context, word, rest) if task else None
        except RulesError as error:
            if has_left_game:  # Go back to it, since nothing has touched it.
                self._hand_over("", f"_fail {error}")
            elif self.console.owes_reply:
                self.console.fail(str(error))
            else:
                self.stage.signal_trouble(str(error))
        else:
            if self.console.owes_reply:
                self.console.reply(reply)

    def _hand_over(self, program: str, task: str) -> "NoReturn":
        """Leave for another program, which is to run this command first.

        Raises RulesError, with nothing changed, if that would lose a game or cannot be arranged.
        """
        handover.leave_task(self.store, program, task)
        self.outbox.confirm_cause()
        self.stage.clear()
        self.stage.activity = handover.Changing(self.context)
        self.stage.touch()
        outbox, seeds = self.outbox, self.seeds
        board = {
            "time": self.clock.now,
            "scan": self.switches.scan.hex(),
            "console": self.console.hand_over(),
            "log": [outbox.lost, outbox.unreported, self._state_is_owed],
            "seeds": [seeds.next.hex(), seeds.is_used],
        }
        figures = {"counts": self.switches.counts(), "selftest": self.context.selftest_report}
        handover.leave_rest(self.store, board, figures)
        raise handover.Restart

    def _restore(self, note: "Note") -> None:
        self.switches.adopt(bytes.fromhex(note["scan"]), with_buttons=True)
        self.console.take_over(note["console"])
        self.outbox.lost, self.outbox.unreported, self._state_is_owed = note["log"]
        seed, self.seeds.is_used = note["seeds"]
        self.seeds.next = bytes.fromhex(seed)
        if "counts" in note:
            self.switches.restore_counts(note["counts"])
            self.context.selftest_report = note["selftest"]

    def announce(self) -> None:
        """Tell a log that the board has restarted, and into what."""
        self.outbox.event(f"boot {VERSION}")
        self.report_state()

    # The loop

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
            self.stage.signal_trouble(store.trouble)
        elif outbox.unreported and not outbox.waiting:
            lost, outbox.unreported = outbox.unreported, 0
            outbox.event(f"lost {lost}")
            self.report_state()
        elif (self._state_is_owed and self.is_at_rest()) or store.is_full != self._was_full:
            self.report_state()
        elif self.seeds.is_used:
            self.seeds.renew(self.platform.entropy(SEED_BYTES))
        elif not self.console.step():
            if not self.jobs.queue:
                return False
            self.jobs.step()
        return True

    # What the parts ask of the whole

    def is_at_rest(self) -> bool:
        """Whether a `state` would hold all that there is to know."""
        stage = self.stage
        is_playing = stage.activity is stage.table and not stage.undo_barred.is_set
        return is_playing and self.switches.is_still() and stage.table.is_at_rest()

    def report_state(self) -> None:
        self._state_is_owed, self._was_full = not self.is_at_rest(), self.store.is_full
        parts = state.describe(self.context)
        journals, edges = self.store.journals, state.edges_under_way(self.switches)
        fields = f"game={journals[-1].number if journals else 0} busy={int(self._state_is_owed)}"
        self.outbox.stream(state.lines(self.clock.now, fields, parts, edges))

    def apply_settings(self) -> None:
        settings = self.settings
        self.store.player = settings["player"]
        self.sound.muted = settings["sound"] == "off"
        self.lights.configure(
            int(settings["brightness"]), settings["powerbank"] == "on", settings.cells("leds")
        )
        wired = settings.cells("switches") or bytes(range(CELLS))
        self.switches.rewire(wired + bytes(range(CELLS, CHANNELS)))
        self.stage.refresh()

    def deliver_search_result(self, kind: str, text: str) -> None:
        """`kind` is one of jobs.SEARCHES, or `failed`."""
        self.outbox.event(f"{kind} {text}")
        if kind == "failed":
            kind, _, cause = text.partition(" ")
            self.stage.table.on_search_failure(kind)
            self.stage.signal_trouble("the board cannot think: " + cause)
        else:
            self.stage.table.on_search_result(kind, text)
        self.stage.touch()

    def _setting_changed(self, name: str) -> None:
        self.outbox.event(f"setting {name}={self.settings[name]}")
        self.store.save_settings(self.settings.values)
        self.apply_settings()
        self.stage.home.setting_changed(name)

    def _open_menu(self) -> None:
        self.stage.open(Menu(self.context))


def _joined(first: "list[str]", others: "Iterator[str]") -> "Iterator[str]":
    yield from first
    yield from others
