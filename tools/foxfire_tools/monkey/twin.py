"""A simulated board that is given what another board was given, and must say the same.

Unlike `foxfire replay`, it types the commands, compares every event with its time, and never
takes the other board's word: a `state` is compared too, and is not used to put the twin right.
"""

from collections import Counter, deque
from collections.abc import Callable
from difflib import unified_diff

from foxfire.core.jobs import SEARCHES
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform
from foxfire_host.protocol import Event, parse_event
from foxfire_tools.monkey.contacts import EDGES

PROGRAMS = (
    "hunt",
    "forest",
    "solitaire",
    "hunt_lessons",
    "card_lessons",
    "solitaire_lessons",
    "selftest",
    "calibration",
)

# These depend on the machine or on its speed, so they only have to be answered.
_MACHINE_COMMANDS = "best", "perft", "stats", "version", "switches"
# What the twin cannot work out, and so is told.
_MACHINE_EVENTS = (*EDGES, "seed", "stored", *SEARCHES)
_DEEDS = {
    "move": "moves",
    "practice move": "moves",
    "undone": "takebacks",
    "practice undone": "takebacks",
    "result": "endings",
    "practice done": "endings",
    "testing verdict": "endings",
    "calibrating saved": "endings",
    "press": "presses",
    "lift": "pegs",
    "drop": "pegs",
}


class Fault(Exception):
    """A board crashed, broke the console's rules, or disagreed with its twin."""


def is_from_machine(event: Event) -> bool:
    return event.word in _MACHINE_EVENTS or event.text.startswith("selftest backwards")


class Twin:
    """`on_change` is told between which two times each change of program began."""

    def __init__(self, state: list[Event], on_change: Callable[[int, int], None]) -> None:
        platform = RepeatablePlatform()
        platform.searches = False
        self.board = SimulatedBoard(platform, now=state[0].time)
        self.board.feed(next(event.rest for event in state if event.is_state("seed")))
        self.counts: Counter[tuple[str, str]] = Counter()
        self._on_change = on_change
        self._unmatched: deque[Event] = deque()  # what the other board has yet to say
        self._place, self._place_seen_at = self._where(), self.board.now
        self.compare_state(state)

    def program(self) -> str:
        board = self.board
        if board.in_front() in ("selftest", "calibration"):
            return board.in_front()
        name = board.game.name
        if board.practice():
            kinds = {"forest": "card", "solitaire": "solitaire"}
            return next((kinds[word] for word in kinds if word in name), "hunt") + "_lessons"
        return next((kind for kind in ("forest", "solitaire") if kind in name), "hunt")

    def follow(self, event: Event) -> None:
        """Be given this event if it came from the machine, and otherwise come to it too."""
        self._wait_until(event.time)
        words = event.text.split()
        if deed := _DEEDS.get(" ".join(words[:2])) or _DEEDS.get(event.word):
            # The twin has already left the calibration when it says that it was saved.
            self.counts["calibration" if event.word == "calibrating" else self._place[0], deed] += 1
        if is_from_machine(event):
            self.expect_nothing_before(event.time)
            self.board.feed(event.text)
            self.board.settle()
            self._take(self.board.take_lines())
            return
        own = self._unmatched.popleft() if self._unmatched else None
        if own != event:
            raise Fault(f"the board sent {_quoted(event)}, but the twin sent {_quoted(own)}")

    def expect_nothing_before(self, time: float) -> None:
        if self._unmatched and self._unmatched[0].time < time:
            raise Fault(f"the twin sent {_quoted(self._unmatched[0])}, but the board did not")

    def obey(self, line: str, reply: list[str], earliest: int, latest: int) -> str:
        """Type a line to which the board gave this reply, at some time between those two.

        A reply carries no time, and the lights may change with no event. So the twin is asked
        again each millisecond, until it agrees or the time is up. Returns how they differ.
        """
        if line.lower().split()[0] in _MACHINE_COMMANDS:
            if reply[-1].startswith("error") and "memory" in reply[-1]:
                raise Fault(f"the board answered {line!r} with {reply[-1]!r}")
            return ""
        self._wait_until(earliest)
        first = own = self._ask(line)
        while own != reply and self.board.now < latest and not self._unmatched:
            self._wait_until(self.board.now + 1)
            own = self._ask(line)
        if own == reply:
            return ""
        return f"the replies to {line!r} differ:\n{_difference(reply, first)}"

    def compare_state(self, state: list[Event]) -> None:
        self._wait_until(state[0].time)
        events = filter(None, map(parse_event, self.board.command("state")))
        # `begin` is left out, since a game gets its number only when the flash has been written.
        own = [e.text for e in events if e.word == "state" and not e.is_state("begin")]
        theirs = [event.text for event in state[1:]]
        if own != theirs:
            raise Fault(f"the states at {state[0].time} differ:\n{_difference(theirs, own)}")

    def _ask(self, line: str) -> list[str]:
        return self._take(self.board.command(line))

    def _wait_until(self, time: int) -> None:
        if time < self.board.now:
            raise Fault(f"the board's time went back from {self.board.now} to {time}")
        self.board.wait(time - self.board.now)
        self._take(self.board.take_lines())

    def _take(self, lines: list[str]) -> list[str]:
        """Keep the events for comparison, and return the other lines."""
        for event in filter(None, map(parse_event, lines)):
            if event.word != "state" and not is_from_machine(event):
                self._unmatched.append(event)
        place = self._where()
        if place != self._place:
            self.counts[place[0], "entries"] += place[0] != self._place[0]
            self._on_change(self._place_seen_at, self.board.now)
        self._place, self._place_seen_at = place, self.board.now
        return [line for line in lines if not parse_event(line)]

    def _where(self) -> tuple[str, object]:
        """The board restarts whenever the App changes."""
        return self.program(), self.board.app


def _quoted(event: Event | None) -> str:
    return f"'{event.time} {event.text}'" if event else "nothing"


def _difference(theirs: list[str], own: list[str]) -> str:
    return "\n".join(unified_diff(theirs, own, "the board", "the twin", n=0, lineterm=""))
