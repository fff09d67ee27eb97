"""A board with simulated switches and time, for replays, the page and the tests.

Other programs may rely on `SimulatedBoard()` with `now`, `wait`, `feed`, `command` and
`take_lines`. The host uses the other public methods too, but never `app`, `table` or `activity`,
which are for the firmware's own tests.
"""

from ..app import App
from ..board import styles
from ..board.clock import TICKS_MASK
from ..board.screen import Screen
from ..board.switches import BUTTON_NAMES, SCAN_BYTES, find_channel
from ..console import Console
from ..console.commands import LOGGED
from ..core.handover import Restart, read_note
from ..core.jobs import SEARCHES
from ..core.settings import NAMES
from ..core.table import Table
from ..games.descriptions import describe
from ..games.program import GameProgram
from ..learn.practice import Practice
from ..learn.progress_activity import ProgressActivity
from ..menu.menu import Menu
from ..menu.room import RoomMaker
from ..review.retry import Retry
from ..review.table import ReviewTable
from ..rules import NotationError, make_game, registry
from ..rules.game import read_record
from ..rules.holes import CELLS, HOLES, hole_name
from ..rules.players import fold_case
from ..store import Store
from ..store.memory import MemoryFolder
from ..store.progress import read_progress
from .fields import parse_progress, parse_seed
from .platform import RepeatablePlatform
from .states import StateFollower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..core.activity import Activity
    from ..core.platform import Platform
    from ..menu.topics import Topic
    from ..rules import Move
    from ..rules.game import Game
    from ..store import Folder

_EDGES = {"lift": False, "drop": True, "release": False, "press": True}
_TYPED = {"play" if word == "move" else word: word for word in LOGGED}
SEARCH_EVENTS = SEARCHES + ("failed",)
INPUT_EVENTS = (
    tuple(_EDGES) + tuple(_TYPED) + SEARCH_EVENTS + ("seed", "state", "progress", "stored")
)


class SimulatedBoard:
    def __init__(
        self,
        platform: "Platform | None" = None,
        store: "Store | None" = None,
        now: int = 0,
        scan: "bytes | bytearray" = bytes(SCAN_BYTES),
    ) -> None:
        self.scan = bytearray(scan)
        self.output = bytearray()  # all that the board has sent and nobody has taken
        self._platform = platform or RepeatablePlatform()
        self._states = StateFollower(self)
        self._games_begun = 0  # in earlier programs
        self._on_tune: "Callable[[tuple[int, ...]], None] | None" = None
        self._start(store or Store(MemoryFolder()), now, is_restart=False)

    def _start(self, store: Store, now: int, is_restart: bool) -> None:
        app = self.app = App(self._platform, store)
        app.sound.on_play = self._on_tune
        note = read_note(store, now if is_restart else None)
        self._run(lambda: app.start(now, self.scan, note))
        if is_restart and "time" not in note:  # The flash took no note, so it is a fresh start.
            self.announce()

    def _run(self, action: "Callable[[], object]") -> object:
        """Do something that may change the program. As on a Pico, only the flash outlasts that."""
        try:
            return action()
        except Restart:
            self._collect_output()
            self._games_begun += self.app.store.games_begun
            self._start(Store(self.app.store.folder), self.now, is_restart=True)
            return True

    def _tick(self, now: int) -> None:
        while self._run(lambda: self.app.tick(now, self.scan)):  # A new program has to catch up.
            pass

    def _collect_output(self) -> None:
        while self.app.outbox.waiting:
            self.output.extend(self.app.outbox.take())

    @property
    def now(self) -> int:
        return self.app.clock.now

    @property
    def table(self) -> "Table":
        return self.app.stage.table

    @property
    def activity(self) -> "Activity":
        return self.app.stage.activity

    def step(self, now: int) -> bool:
        """One turn of the loop, less the lights. Returns whether there was work to do."""
        self._tick(now & TICKS_MASK)
        busy = self._run(self.app.work)
        app = self.app
        self._tick(self.now)  # An alarm that is due at once does not wait for a caller.
        self._collect_output()
        return bool(busy) or self.app is not app

    def settle(self) -> None:
        """Finish all work, with no time passing."""
        while self.step(self.now):
            pass

    def wait(self, milliseconds: int) -> None:
        self.settle()
        while milliseconds > 0:
            clock, stride = self.app.clock, min(milliseconds, TICKS_MASK // 2)
            if clock.armed:
                stride = min(stride, (clock.armed[0].due - clock.now) & TICKS_MASK)
            milliseconds -= stride
            if self.step(clock.now + stride):
                self.settle()

    def set_switch(self, name: str, closed: bool) -> None:
        """Open or close the contact of a hole or a button."""
        channel = find_channel(name)
        if channel < 0:
            raise NotationError(f"there is no hole or button {name!r}")
        self.app.switches.put(self.scan, channel, closed)
        self._tick(self.now)
        self._tick(self.now)  # for an alarm that is due at once

    def arrange_pegs(self, holes: "Iterable[int]") -> None:
        """Have pegs in just these holes, as if they had long stood there. No activity is told."""
        switches = self.app.switches
        self.scan[:] = bytes(SCAN_BYTES)
        for hole in holes:
            switches.put(self.scan, hole, True)
        switches.adopt(self.scan)
        self.app.stage.touch()

    def feed(self, event: str) -> None:
        """Play one event, given without its time. Output events are skipped.

        Raises RulesError for an input event that cannot be followed.
        """
        word, _, rest = fold_case(event).partition(" ")
        app = self.app
        if word in _EDGES:
            if (find_channel(rest) >= CELLS) != (word in ("press", "release")):
                raise NotationError(f"cannot {word} {rest!r}; lift or drop c3, or press menu")
            self.set_switch(rest, _EDGES[word])
        elif word in _TYPED:
            self._run(lambda: app.console.obey(_TYPED[word], rest))
        elif word in SEARCH_EVENTS:
            self._run(lambda: app.deliver_search_result(word, rest))
        elif word == "seed":
            app.seeds.renew(parse_seed(rest))
        elif word == "progress":
            progress = app.context.program.progress = parse_progress(rest)
            if isinstance(self.activity, ProgressActivity):
                self.activity.show(progress)
        elif word == "stored":
            if isinstance(self.activity, RoomMaker):
                self.activity.show(parse_progress(rest))
        elif word == "state":
            self._states.follow(rest)

    def take_lines(self) -> "list[str]":
        """The whole lines sent since the last call."""
        end = bytes(self.output).rfind(b"\n") + 1
        text = bytes(self.output[:end]).decode()
        self.output[:end] = b""
        return text.split("\r\n")[:-1]

    def command(self, line: str) -> "list[str]":
        """Type a line with echo off, and return all lines up to its closing one."""
        self.set_echo(False)
        self.receive(line.encode() + b"\n")
        self.settle()
        return self.take_lines()

    # The serial port

    def announce(self) -> None:
        """Send `boot` and a `state`, as a real board does when it starts."""
        self.app.announce()

    def receive(self, data: bytes) -> None:
        """Bytes arrive at the port. The next steps deal with them."""
        self.app.console.receive(data)

    def can_receive(self) -> bool:
        return self.app.console.has_room()

    def has_echo(self) -> bool:
        return self.app.console.echo

    def set_echo(self, on: bool) -> None:
        self.app.console.echo = on

    def is_console_busy(self) -> bool:
        """Whether received bytes have yet to be read or answered. Half a line does not count."""
        return self.app.console.is_answering()

    def stop_command(self) -> None:
        """End a long command, such as `best` or `perft`, with `error stopped`."""
        queue = self.app.jobs.queue
        for job in [job for job in queue if job.name == "command"]:
            queue.remove(job)
            job.fail("stopped")

    def abandon_work(self) -> None:
        """After an exception from the firmware, drop the commands and searches under way."""
        self.app.jobs.queue.clear()
        self.app.console = Console(self.app.context)

    # The game

    @property
    def game(self) -> "Game":
        """The game on the board. During a lesson or a puzzle, that is the exercise."""
        return self.table.game

    def game_in_play(self) -> "Game":
        """The players' own game, even while a lesson or a puzzle has its place."""
        waiting = self.practice() and read_record(self.app.store.record(), make_game)
        return waiting or self.game

    def game_identity(self) -> object:
        """Stays equal until another game is in play, though a change of program reads it again."""
        return self, self._games_begun + self.app.store.games_begun

    def game_pegs(self) -> "dict[int, int]":
        """The size of peg, HUNTER or PREY, that the game has in each hole."""
        return self.table.pegs()

    def goal_pegs(self, answer: "Move | None" = None) -> "dict[int, int]":
        """The pegs that the lights lead to: after any move under way, or else this answer."""
        if type(self.table) is Table:  # The game waits for the self-test, and leads nowhere.
            return {}
        if isinstance(self.table, ReviewTable):
            return self.table.pegs(answer)
        return describe(self.game).goal(self.table, answer)

    def awaited_move(self) -> "Move | None":
        """The board's own move, if it waits to be pegged."""
        return self.table.awaited_move()

    def is_about_to_move(self) -> bool:
        """Whether the board will move by itself once a little time has passed."""
        return self.table.is_about_to_move()

    def next_seed(self) -> bytes:
        return self.app.seeds.next

    def load_game(self, game: "Game") -> None:
        """Make this the game in play, with no `start` event."""
        kind, program = registry.find(game.name).kind, self.app.context.program
        if not (isinstance(program, GameProgram) and program.kind == kind):
            self._run(lambda: self.app.context.hand_over(kind, ""))
            program = self.app.context.program
        assert isinstance(program, GameProgram)
        program.play(game)

    def resume_game(self, snapshot: "dict[str, str] | None" = None) -> None:
        """Take notice that the caller has changed `game` or arranged the pegs."""
        self.table.resume()
        if snapshot:
            self.table.restore(snapshot)

    def pause_game(self) -> None:
        """Cancel what the game would do by itself as time passes, such as playing a card."""
        self.table.cancel_alarms()

    # What is open

    def practice(self) -> str:
        """`lesson`, `puzzle` or `review` while one has the game's place, and otherwise empty."""
        return self.app.stage.home.name

    def is_exercise_done(self) -> bool:
        """Whether the puzzle, the lesson's step or the review's turning point has been solved."""
        home = self.app.stage.home
        if isinstance(home, Retry):
            return home.is_done()
        return isinstance(home, Practice) and home.attempt.is_done

    def in_front(self) -> str:
        """The name of what covers the game, such as `menu`, as in a `state`. Empty if nothing."""
        return self.activity.name if self.app.stage.is_covered() else ""

    def menu_topic(self) -> "Topic | None":
        """The topic that is lit, while the menu is open."""
        activity = self.activity
        return activity.topic if isinstance(activity, Menu) else None

    # Settings and the flash

    def settings(self) -> "dict[str, str]":
        return {name: self.app.settings[name] for name in NAMES} | self.app.settings.values

    def change_setting(self, name: str, value: str) -> None:
        """Raises OptionError."""
        self.app.settings.change(name, value)

    def rating(self) -> int:
        """The chosen player's, for this game and side."""
        return self.app.settings.rating(self.game.name)

    def progress(self) -> "dict[str, int]":
        return read_progress(self.app.store)

    def flash(self) -> "Folder":
        return self.app.store.folder

    def flash_trouble(self) -> str:
        """Why the flash cannot be read or written, if that is so."""
        return self.app.store.trouble

    def finish_saving(self) -> None:
        self.app.store.finish()

    # The switches

    def filled_holes(self) -> int:
        """A mask of the holes that have a peg, debounced."""
        return self.app.switches.filled

    def settled_holes(self) -> int:
        """A mask of the holes that the game takes to have a peg. A change must last to count."""
        return self.app.switches.settled

    def pressed_buttons(self) -> "list[str]":
        return [name for at, name in enumerate(BUTTON_NAMES) if self.app.switches.raw[CELLS + at]]

    def is_still(self) -> bool:
        """Whether every peg has settled, and no button is down."""
        return self.app.switches.is_still()

    # Lights, words and sound

    def on_tune(self, listener: "Callable[[tuple[int, ...]], None]") -> None:
        """Tell the listener of each tune as it begins."""
        self.app.sound.on_play = self._on_tune = listener

    def screen(self) -> Screen:
        """What the display shows. It is empty while the display sleeps."""
        stage = self.app.stage
        return Screen("") if stage.is_idle() else stage.screen()

    def status(self) -> str:
        """What the lights mean, in words."""
        stage = self.app.stage
        return (stage if stage.refusal else self.activity).screen().text()

    def labels(self) -> "dict[int, str]":
        """Names to print beside holes."""
        return self.activity.labels()

    def led_frame(self) -> bytes:
        """Green, red and blue for each LED along the chain."""
        self.app.stage.show()
        return bytes(self.app.lights.frame)

    def led_chain(self) -> bytes:
        """The hole that the board takes each LED to stand beside."""
        return self.app.lights.chain

    def painted(self) -> "list[str]":
        """The name of each cell's style, without any sign of trouble that flashes over it."""
        canvas = bytearray(CELLS)
        self.activity.paint(canvas)
        return [styles.NAMES[style] for style in canvas]

    def lit(self) -> "dict[str, str]":
        """The name of the style at each hole that is not dark."""
        self.app.stage.show()
        canvas = self.app.lights.canvas
        return {hole_name(hole): styles.NAMES[canvas[hole]] for hole in HOLES if canvas[hole]}
