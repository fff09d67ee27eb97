"""A simulated board that follows the events of a script, a log or a live board."""

from foxfire import INPUTS_VERSION
from foxfire.board.clock import TICKS_MASK
from foxfire.rules import NotationError
from foxfire.rules.game import Game
from foxfire.simulation import INPUT_EVENTS, SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform
from foxfire_host.logs.conclusions import Conclusions
from foxfire_host.protocol import LONGEST_INPUT, Event, parse_fields

_WRAP = TICKS_MASK + 1
_LONGEST_SLIP = 60_000
_LONGEST_STATE = 100_000  # events
_INPUTS_BY_FIRMWARE = {"1.0.0": 0, "1.1.0": 1}  # these releases sent no `inputs` field


class EventPlayer:
    """`board` is replaced by a new one after each restart or gap.

    With `is_log`, the board does not think, since the events hold what the real one thought.
    If the firmware that made the log read pegs and buttons in another way, the inputs are passed
    over and its conclusions are followed. The same goes after a `state` that could not hold
    everything, until the board sends one that does.
    """

    def __init__(self, is_log: bool) -> None:
        self.is_log = is_log
        self.is_in_step = True
        self.unseen_activity = ""  # open on the logged board, and not on this one
        self.board = self._blank_board(0)
        self._time = 0  # of the last event
        self._ahead = 0  # how far `advance` has gone past that
        self._state: list[Event] = []
        self._lines: list[str] = []
        self._conclusions: Conclusions | None = None

    def lose_track(self) -> None:
        """Events have been missed: pass over all that come before the next whole `state`."""
        self.is_in_step = False
        self._state = []

    def play(self, event: Event) -> None:
        """Let time pass, and follow the event if it is an input. Raises RulesError."""
        if event.word in INPUT_EVENTS and len(event.rest) > LONGEST_INPUT:
            raise NotationError(f"an event may have {LONGEST_INPUT:,} characters")
        begins_anew = event.is_state("begin") and (
            event.time < self._time or self._conclusions or _reads_inputs_otherwise(event)
        )
        if self.is_log and (event.word in ("boot", "lost") or begins_anew):
            self.lose_track()
        if not self.is_in_step:
            if state := self._whole_state(event):
                self._start_again(state)
        elif self._conclusions:
            self._wait_until(event.time)
            self._lines.append(f"{event.time} {event.text}")
            self._conclusions.follow(event)
        elif event.word in INPUT_EVENTS:
            self._wait_until(event.time)
            game = self.board.game
            self.board.feed(event.text)
            self.board.settle()
            state = self._whole_state(event)
            if state and self.board.game is not game:  # it was news to this board
                self._choose_what_to_follow(state)
        elif self.is_log:
            self._wait_until(event.time)

    def advance(self, milliseconds: int) -> None:
        """Let time pass while a live board is silent."""
        self._ahead += milliseconds
        self.board.wait(milliseconds)

    def game(self) -> Game:
        """The game in play, even while a lesson or a puzzle has its place."""
        return self.board.game_in_play()

    def take_lines(self) -> list[str]:
        """What the simulated board has sent since the last call."""
        lines, self._lines, sent = self._lines, [], self.board.take_lines()
        return lines if self._conclusions else lines + sent

    def _blank_board(self, now: int) -> SimulatedBoard:
        platform = RepeatablePlatform()
        platform.searches = not self.is_log
        return SimulatedBoard(platform, now=now & TICKS_MASK)

    def _wait_until(self, time: int) -> None:
        delay = time - self._time
        # A time that goes far back is the clock wrapping. A smaller step back is a typing mistake.
        if delay < 0 and not -_WRAP < delay < (-_LONGEST_SLIP if self.is_log else -_WRAP // 2):
            raise NotationError(f"the time goes back from {self._time} to {time}")
        delay = delay % _WRAP + (_WRAP if delay >= _WRAP else 0)
        self.board.wait(delay - self._ahead)
        self._time, self._ahead = time, max(0, self._ahead - delay)

    def _whole_state(self, event: Event) -> list[Event]:
        """The events of the `state` that this one ends, if it does."""
        if event.is_state("begin"):
            self._state = [event]
        elif self._state and event.word == "state" and len(self._state) < _LONGEST_STATE:
            self._state.append(event)
            if event.is_state("end"):
                state, self._state = self._state, []
                return state
        return []

    def _start_again(self, state: list[Event]) -> None:
        time = state[-1].time
        board, is_foreign = self._blank_board(time), _reads_inputs_otherwise(state[0])
        for event in state:
            if not (is_foreign and event.is_state("memory")):  # which only its own version reads
                board.feed(event.text)
                board.settle()
        self._lines = self.take_lines()
        self.board, self._time, self._ahead, self.is_in_step = board, time, 0, True
        self._choose_what_to_follow(state)

    def _choose_what_to_follow(self, state: list[Event]) -> None:
        """Decide whether to follow the inputs or the conclusions that come after this state."""
        opened = [event.rest.removeprefix("open ") for event in state if event.is_state("open")]
        self.unseen_activity = "".join(opened[:1])
        is_partial = opened or parse_fields(state[0].rest).get("busy") == "1"
        self._lines += self.board.take_lines()
        is_concluding = is_partial or _reads_inputs_otherwise(state[0])
        self._conclusions = Conclusions(self.board) if is_concluding else None


def _reads_inputs_otherwise(begin: Event) -> bool:
    fields = parse_fields(begin.rest)
    if "inputs" in fields:
        return fields["inputs"] != str(INPUTS_VERSION)
    # A state that names no firmware was written by hand, for this one.
    return _INPUTS_BY_FIRMWARE.get(fields.get("firmware", ""), INPUTS_VERSION) != INPUTS_VERSION
