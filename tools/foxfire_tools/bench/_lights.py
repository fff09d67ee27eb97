"""Plays whole games on the emulated Pico, and times each light from its switch's first edge."""

import random
from functools import partial

from foxfire.board.styles import RED, WHITE
from foxfire.games.forest.layout import DECK_HOLE, LAMPS
from foxfire.rules import PREY, HuntGame, Move, hole_name, hunt_game
from foxfire_tools.bench._emulated import eager_moves
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.player import HINT_COLOURS, Lit, Player, hole_of, looks

CARDS = "fox-in-the-forest"
PAUSE_MS = (300, 600)  # from one player's last peg to the next one's first: blitz, but no overlap
GLANCE_MS = 40
BRIGHT = 100  # The brightest part of a prompt at the default brightness is 127.


def shows_hints(targets: set[str], lit: Lit) -> bool:
    """The Hint button's white goes over the others."""
    return all(looks(lit.get(hole), WHITE, *HINT_COLOURS) for hole in targets)


def shows_bright(hole: str, hue: tuple[int, int, int], lit: Lit) -> bool:
    return looks(lit.get(hole), hue) and max(lit[hole]) >= (BRIGHT * max(hue)) // 255


class Timekeeper(Player):
    def __init__(self, pico: Pico, seed: int) -> None:
        super().__init__(pico)
        self.chance = random.Random(seed)
        self.times_ms: list[float] = []

    def pause(self) -> None:
        self.pico.run_for(self.chance.uniform(*PAUSE_MS))

    def begin(self, spec: str) -> HuntGame:
        game = hunt_game(spec)
        self.pico.command(f"new {spec}")
        self.set_up(game.position)
        return game

    def play_hunt(self, spec: str, most_moves: int, host_reads: bool = True) -> None:
        pico, game = self.pico, self.begin(spec)
        pico.usb.set_reading(host_reads)
        for _, move in zip(range(most_moves), eager_moves(game, self.chance), strict=False):
            self.pause()
            if move.origin is not None:
                other = self.chance.choice(game.legal_moves()).origin
                if other is not None and other != move.origin:
                    self._think_of(game, other)
                self._lift(game, move.origin)
            self.finish(move)
            played = [str(each) for each in [*game.moves, move]]
        self.pause()
        pico.usb.set_reading(True)
        if pico.command("game", timeout_ms=20_000).split() != played:
            raise AssertionError(f"the board did not follow {spec}: {' '.join(played)}")

    def _lift(self, game: HuntGame, hole: int) -> None:
        targets = {hole_name(move.path[-1]) for move in game.position.moves_from(hole)}
        shows_it = partial(shows_hints, targets)
        if shows_it(self.pico.lit):  # They are still lit as the rest of the fox's chain.
            self.touch(hole_name(hole), False)
        else:
            self.times_ms.append(self.time_light(hole_name(hole), False, shows_it))

    def _think_of(self, game: HuntGame, hole: int) -> None:
        """Lift a peg to see its moves, and put it back."""
        self._lift(game, hole)
        self.pico.run_for(GLANCE_MS)
        self.touch(hole_name(hole), True)
        self.pause()

    def play_cards(self, options: str, most_moves: int) -> None:
        """A peg put in a card's hole is that game's lift: the hole turns white at once."""
        pico = self.pico
        pico.switches.close_only([])
        self.pause()
        pico.command(f"new {CARDS} {options}")
        for _ in range(most_moves):
            if pico.command("result") != "none":
                return
            card = self.chance.choice(pico.command("moves").split())
            hole, start = hole_of(card), len(pico.received)
            self.pause()
            self.times_ms.append(self.time_light(hole, True, partial(shows_bright, hole, WHITE)))
            pico.expect(f"move {card}\r", since=start)
            self.touch(hole, False)

    def fidget_against_hunters(self, spec: str, turns: int) -> None:
        """Jog one's own pegs while the board thinks. Each at once shows where it belongs."""
        start = len(self.pico.received)
        pico, game = self.pico, self.begin(spec)
        for _ in range(turns):
            if game.position.side == PREY:
                self.play(str(game.push(self.chance.choice(game.legal_moves()))))
            while game.position.holes_of(PREY) and b" answer " not in pico.received[start:]:
                self._jog(game, start)
            answer = pico.expect(r"answer \S+\r", 20_000, start).split()[1]
            self.pause()
            self.play(str(game.push(Move.parse(answer))))
            start = len(pico.received)
            if game.outcome:
                return

    def _jog(self, game: HuntGame, start: int) -> None:
        pico = self.pico
        pico.run_for(self.chance.uniform(100, 200))
        hole = hole_name(self.chance.choice(game.position.holes_of(PREY)))
        if b" answer " not in pico.received[start:]:
            # The answer may come meanwhile, and mark this very peg as its victim.
            time_ms = self.time_light(hole, False, partial(_has_changed, hole, pico.lit.get(hole)))
            self.times_ms.append(time_ms)
            pico.run_for(GLANCE_MS)
            self.touch(hole, True)

    def fidget_against_cards(self, turns: int) -> None:
        """Brush holes that are no cards while the board thinks. It at once asks for the peg back.

        One hole brushed so often would be taken for a poor switch, whose blips light nothing.
        """
        pico = self.pico
        pico.switches.close_only([])
        self.pause()
        pico.command(f"new {CARDS} play=solo lead=near")
        for _ in range(turns):
            while pico.command("turn") != "one":
                self.pause()
            pico.command(f"move {self.chance.choice(pico.command('moves').split())}")
            for hole in map(hole_name, (DECK_HOLE, *LAMPS)):
                pico.run_for(self.chance.uniform(100, 200))
                shows_it = partial(shows_bright, hole, RED)
                self.times_ms.append(self.time_light(hole, True, shows_it))
                pico.run_for(GLANCE_MS)
                self.touch(hole, False)


def _has_changed(hole: str, steady_colour: object, lit: Lit) -> bool:
    return lit.get(hole) != steady_colour
