"""A builder at a simulated board whose wiring can be faulty, or in another order."""

from foxfire.board import styles, wiring
from foxfire.rules.holes import CELLS, WIDTH, find_cell
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform

HOLES = wiring.LED_CHAIN.split()
BUTTONS = ("menu", "undo", "hint")


class Workbench(RepeatablePlatform):
    """`contacts` gives each hole's place in the matrix, and `chain` the hole of each LED."""

    def __init__(self, faults=None, contacts=None, chain=HOLES, store=None):
        self.faults = dict(faults or {})
        self.contacts = contacts or {hole: find_cell(hole) for hole in HOLES}
        self.chain = list(chain)
        self.down = set()
        self.lines = []
        self.board = SimulatedBoard(self, store, scan=self._scan())

    @property
    def app(self):
        return self.board.app

    def _closed(self):
        stuck = {name for name, fault in self.faults.items() if fault == "stuck"}
        return {name for name in self.down if self.faults.get(name) != "dead"} | stuck

    def _reached(self, start):
        """The wires that go low with this one, through closed switches and their diodes."""
        paths = []
        for hole in self._closed().difference(BUTTONS):
            row, column = divmod(self.contacts[hole], WIDTH)
            if self.faults.get(hole) != "reversed":
                paths.append((("row", row), ("column", column)))
            if self.faults.get(hole) in ("reversed", "missing"):
                paths.append((("column", column), ("row", row)))
        low = {start}
        while more := {end for origin, end in paths if origin in low} - low:
            low |= more
        return low

    def _scan(self):
        scan = bytearray(8)
        for row in range(WIDTH):
            scan[row] = sum(1 << at for kind, at in self._reached(("row", row)) if kind == "column")
        scan[WIDTH] = sum(1 << at for at, name in enumerate(BUTTONS) if name in self._closed())
        return scan

    def scan_backwards(self):
        scan = bytearray(8)
        if {"reversed", "missing"} & {self.faults.get(name) for name in self._closed()}:
            for column in range(WIDTH):
                for kind, row in self._reached(("column", column)):
                    scan[row] |= (kind == "row") << column
        return bytes(scan)

    def wait(self, milliseconds):
        """Every test that uses the bench also checks that the display has room for its words."""
        self.board.wait(milliseconds)
        assert not self.board.screen().is_cut_off(), self.board.screen().text()
        self.lines += self.board.take_lines()

    def set(self, name, closed, milliseconds=200):
        (self.down.add if closed else self.down.discard)(name)
        self.board.scan[:] = self._scan()
        self.wait(milliseconds)

    def tap(self, *names):
        """Put a peg in each hole and take it out again, or press each button."""
        for name in names:
            self.set(name, True, 400)
            self.set(name, False)

    def hold(self, button):
        self.set(button, True, 1000)
        self.set(button, False)

    def type(self, line):
        """The closing line."""
        lines = self.board.command(line)
        self.lines += lines
        return next(text for text in lines if text.startswith(("ok", "error")))

    def events(self, word):
        parts = [line.split(" ", 2) for line in self.lines]
        return [part[2] for part in parts if part[0].isdigit() and part[1] == word]

    def listen(self, milliseconds):
        """The pitch of each beep in this time."""
        notes, before = [], 0
        for _ in range(milliseconds // 10):
            if self.app.sound.hertz not in (0, before):
                notes.append(self.app.sound.hertz)
            before = self.app.sound.hertz
            self.wait(10)
        return notes

    def lit(self):
        """What the builder sees, by the holes where the LEDs really are."""
        canvas = bytearray(CELLS)
        self.app.stage.paint(canvas)
        shown = [canvas[cell] for cell in self.app.lights.chain]
        return {hole: styles.NAMES[n] for hole, n in zip(self.chain, shown, strict=True) if n}
