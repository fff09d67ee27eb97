"""Long work, such as a search, done in slices so that no light waits for it."""

from ..rules.errors import RulesError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    Steps = Generator[None, None, object]

THOUGHTS = ("answer", "advice", "warning")
NO_ROOM = (
    "too little memory is free; switch the board off and on, and the game will go on."
    " A Pico W needs the plain Pico's MicroPython"
)


class Job:
    def __init__(
        self,
        name: str,
        begin: "Callable[[], Steps]",
        finish: "Callable[[Any], None]",
        fail: "Callable[[str], None]",
    ) -> None:
        self.name, self.begin = name, begin
        self.steps: "Steps | None" = None  # yields every few milliseconds
        self.finish, self.fail = finish, fail  # are given its result, or the cause of a failure


class Jobs:
    """One job runs to its end before the next begins."""

    def __init__(
        self,
        thinks: bool,
        on_thought: "Callable[[str, str], None]",
        on_trouble: "Callable[[str], None]",
    ) -> None:
        self.queue: "list[Job]" = []
        self.parked: "list[Job]" = []
        self.is_running = False  # whether this is a slice of one
        self.interruptions = 0  # a search for the console ends early when this changes
        self.is_room_coming: "Callable[[], bool]" = bool  # for a thought that has run out of it
        self._thinks, self._on_thought, self._on_trouble = thinks, on_thought, on_trouble

    def think(self, kind: str, work: "Callable[..., Steps]", *arguments: object) -> None:
        """Any text that `work(*arguments)` returns goes to the table's `thought`.

        When it ends is up to the machine, so that is logged as an input event of this kind, one
        of THOUGHTS, and a replay does not run it at all.
        """

        def finish(text: str) -> None:
            if text:
                self._on_thought(kind, text)

        if self._thinks:
            self.queue.append(Job(kind, lambda: work(*arguments), finish, self._on_trouble))
            self.interruptions += 1

    def stop_thinking(self) -> None:
        self.interruptions += 1
        self.queue = [job for job in self.queue if job.name not in THOUGHTS]
        self.parked = []

    def park_thoughts(self) -> None:
        """Set them aside, to begin again after `unpark_thoughts`."""
        for job in [job for job in self.queue if job.name in THOUGHTS]:
            job.steps = None
            self.queue.remove(job)
            self.parked.append(job)

    def unpark_thoughts(self) -> None:
        self.queue, self.parked = self.queue + self.parked, []

    def step(self) -> None:
        self.is_running, job = True, self.queue[0]
        try:
            job.steps = job.steps or job.begin()
            next(job.steps)
        except (StopIteration, MemoryError, RulesError) as ending:
            self._end(ending)
        self.is_running = False

    def _end(self, ending: Exception) -> None:
        self.is_running = False
        if isinstance(ending, StopIteration):
            self.queue.pop(0).finish(ending.value)
        elif isinstance(ending, RulesError):
            self.give_up(str(ending))
        elif self.queue[0].name in THOUGHTS and self.is_room_coming():
            self.park_thoughts()
        else:
            self.give_up()

    def give_up(self, cause: str = NO_ROOM) -> None:
        """End the job that is running."""
        self.queue.pop(0).fail(cause)


def load(name: str) -> "Any":  # noqa: ANN401
    """A module of the firmware, such as `games.hunt.table`."""
    return __import__("foxfire." + name, None, None, ("__name__",))


def load_in_steps(package: str, *names: str) -> "Generator[None, None, Any]":
    """A slice for each module, since the lights wait while one is read. Returns the last."""
    for name in names:
        yield
        module = load(package + "." + name)
    yield
    return module
