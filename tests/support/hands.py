"""A simulated board that tests work as a person would. It runs on MicroPython too."""

from foxfire.menu.topics import all_topics
from foxfire.rules import Move
from foxfire.rules.holes import HOLES, hole_name
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform


class Board(SimulatedBoard):
    def ask(self, line):
        """What follows `ok`."""
        (reply,) = [each for each in self.command(line) if each[:2] in ("ok", "er")]
        assert reply.split()[0] == "ok", reply
        return reply[3:]

    def begin(self, spec, position=None, moves=""):
        self.ask("new " + spec)
        if position:
            self.ask("position " + position)
        for move in moves.split():
            self.ask("move " + move)
        return self.match_pegs()

    def match_pegs(self, position=None):
        cells = (position or self.table.game.position).cells
        for hole in HOLES:
            self.set_switch(hole_name(hole), bool(cells[hole]))
        self.wait(500)
        self.take_lines()
        return self

    def do(self, steps, pause=400):
        """Steps such as `lift c3, drop c4, wait 3000, tap menu, hold undo`."""
        for step in steps.split(","):
            verb, what = step.split()
            if verb == "wait":
                self.wait(int(what))
                continue
            if verb in ("tap", "hold"):
                self.feed("press " + what)
                self.wait(100 if verb == "tap" else 1000)
                step = "release " + what
            self.feed(step)
            self.wait(pause)
        return self

    def peg(self, move):
        """Make a move of a hunt game, with tidy hands."""
        move = Move.parse(str(move))
        steps = [("lift", move.origin), ("drop", move.target)] + [("lift", v) for v in move.victims]
        return self.do(",".join(f"{do} {hole_name(at)}" for do, at in steps if at is not None))

    def choose(self, topic, value=None):
        """Go to a menu topic, and to one of its values, by the buttons alone."""
        if self.activity is self.table:
            self.do("tap menu")
        (wanted,) = [each for each in all_topics() if each.name == topic]
        if wanted.name not in self.activity.labels().values():
            if self.activity._group:
                self._go_to(self.activity._group.name).do("tap hint")
            if wanted.group:
                self._go_to(wanted.group.name).do("tap hint")
        self._go_to(topic)
        if value is not None:
            self._tap_until(
                "hint", lambda m: m.topic.name_of(m._value(m.topic)) == str(value), value
            )
        return self

    def _go_to(self, topic):
        return self._tap_until("menu", lambda menu: menu.topic.name == topic, topic)

    def _tap_until(self, button, is_there, what):
        for _ in range(30):
            if is_there(self.activity):
                return self
            self.do("tap " + button)
        raise AssertionError(f"the menu never showed {what}")

    def holes(self, style):
        return " ".join(sorted(hole for hole, name in self.lit().items() if name == style))

    def play_script(self, lines):
        for line in lines:
            time, _, event = line.partition("#")[0].strip().partition(" ")
            if time.isdigit():
                self.wait(int(time) - self.now)
                self.feed(event)
        self.wait(5000)
        return self


def replayed(log):
    """A board that has followed the log, and taken its searches' answers from it."""
    platform = RepeatablePlatform()
    platform.searches = False
    return Board(platform).play_script(log)
