"""A hunt game on the board: joins the rules to the tracker, the lights and the opponent."""

from ...board import sound
from ...board.screen import Screen
from ...board.switches import HINT, MENU
from ...core.table import Table
from ...native import const
from ...rules import HUNTER, PREY
from ...rules.holes import BIT
from ...rules.move import HUFF, JUMP
from . import words
from .lights import Painter
from .opponent import Opponent
from .presentation import paint_tally
from .tracker import Tracker
from .wants import GUIDING, Wants

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.context import Context
    from ...core.table import MoveSource, Recorder
    from ...rules import HuntGame, Move
    from .tracker import Change

_LAST_HUFF_MS = const(3000)  # no goat's move can confirm a huff that ends the game
_FAR_PLAYER_MS = const(6000)  # until the offer of an opponent turns to face the near player


class HuntTable(Table):
    game: "HuntGame"

    def __init__(
        self, context: "Context", game: "HuntGame", source: "MoveSource", recorder: "Recorder"
    ) -> None:
        super().__init__(context, game, source, recorder)
        self.tracker = Tracker(game)
        self.opponent = Opponent(context.sound, game, source)
        self._painter = Painter()
        self._tally_shown = False
        self._last_huff = self.alarm(self._confirm)
        self._far_player_awaited = self.alarm(context.refresh)

    def snapshot(self) -> "dict[str, str]":
        snapshot = self.tracker.snapshot()
        if self.opponent.answer:
            snapshot["answer"] = str(self.opponent.answer)
        return snapshot

    def restore(self, snapshot: "dict[str, str]") -> None:
        self.tracker.restore(snapshot)
        if "answer" in snapshot:
            self.source.cancel()
            self.opponent.on_search_result("answer", snapshot["answer"])
        self._look_for_unseen()

    def is_at_rest(self) -> bool:
        return self.tracker.is_at_rest()

    def is_placing(self) -> bool:
        position = self.game.position
        return position.side == PREY and position.in_hand > 0 and not self.tracker.view.outcome

    def pegs(self) -> "dict[int, int]":
        return {hole: piece for hole, piece in enumerate(self.game.position.cells) if piece}

    def board_side_and_level(self) -> "tuple[str, str]":
        return self.game.variant.family.sides[self.opponent.side], self.context.settings["level"]

    def awaited_move(self) -> "Move | None":
        return self.opponent.answer if self.tracker.view.is_following else None

    # The pegs

    def resume(self, by_person: bool = False, is_following: bool = False) -> None:
        self._tally_shown = False
        context = self.context
        self.tracker.restart(context.switches.settled, context.settings.watched(), is_following)
        self.opponent.reconsider(bool(self.tracker.view.outcome), by_person)
        self._look_for_unseen()

    def wake(self) -> None:
        self.resume()
        if (
            self.tracker.view.outcome
            and not self.tracker.view.is_following
            and self.tracker.shows_opening()
        ):
            self.recorder.new_game(self.game.spec)

    def on_settled(self, hole: int, filled: bool) -> None:
        tracker, context = self.tracker, self.context
        if not tracker.watched & BIT[hole]:
            return
        was_following = tracker.view.is_following
        change = tracker.on_settled(hole, filled, context.clock.now)
        view = tracker.view
        if view.is_next_game and self._is_next_game_due(bool(change)):
            table = self.recorder.new_game(self.game.spec)
            context.sound.play(sound.READY)
            assert isinstance(table, HuntTable)
            table.begin_with(view.made)
            return
        if change:
            self._report_change(change)
        elif view.is_following and not was_following:
            self.report_ready()
        elif filled and was_following and self._is_astray(hole):
            self.report_astray(hole)
        self._look_for_unseen()

    def _is_next_game_due(self, has_just_ended: bool) -> bool:
        view = self.tracker.view
        if view.made:
            return not view.is_under_way
        # It waits for its first move, unless the last game is over or that move is the board's.
        is_set_up = not view.misplaced and not has_just_ended
        return is_set_up and bool(view.outcome or view.position.side == self.opponent.side)

    def begin_with(self, moves: "tuple[Move, ...]") -> None:
        """The pegs made these moves before they were known to begin a game."""
        for move in moves:
            self.context.sound.play(_tune(move))
            self.make_move(move)
        if moves:
            self.resume(True, True)

    def _is_astray(self, hole: int) -> bool:
        """Whether the peg that has just come to rest here is no part of any move."""
        view, answer = self.tracker.view, self.opponent.answer
        if view.outcome or view.withheld or (answer and bytes((hole,)) in answer.path):
            return False
        return hole in view.misplaced

    def _report_change(self, change: "Change") -> None:
        (undone, made, by_person), outcome = change, self.tracker.view.outcome
        self.context.sound.play(_tune(made[-1]) if made else sound.BACK)
        for move in undone:
            self.report_undone(move)
        for move in made:
            self.report_move(move)
        self.report_outcome(outcome)
        self.opponent.reconsider(bool(outcome), by_person)

    def count_result(self, kind: str, level: str) -> None:
        super().count_result(kind, level)
        if level == "auto" and kind != "drawn":
            self.context.settings.rate(self.game.name, kind == "won")

    def _look_for_unseen(self) -> None:
        tracker, answer = self.tracker, self.opponent.answer
        self._last_huff.cancel()
        if len(self.game.history) == 1:
            self._far_player_awaited.set(_FAR_PLAYER_MS)
        tracker.expect(self.opponent.side, answer)
        if answer and tracker.lifted_huff() == answer:
            self._confirm()
        elif tracker.is_huff_final():
            self._last_huff.set(_LAST_HUFF_MS)

    def _confirm(self) -> None:
        self._report_change(self.tracker.confirm_unseen())
        self._look_for_unseen()

    # The buttons

    def on_press(self, button: int) -> None:
        if button != HINT:
            super().on_press(button)
        elif len(self.tracker.view.unseen) > 1:
            self.tracker.next_unseen()
        elif not self.tracker.view.outcome and self.allows_hint():
            self.opponent.advise()

    def on_hold(self, button: int) -> None:
        if button == HINT:
            self._tally_shown = True
        elif button == MENU and self.tracker.view.unseen:
            self._confirm()
        elif button == MENU:
            command = self._offer(self.wants())[1]
            if command:
                self.context.sound.play(sound.CLICK)
                self.context.run_command(command)

    def _offer(self, wants: Wants) -> "tuple[str, str]":
        """What holding Menu would do just now: in words, and as a console command."""
        game, moves = self.game, len(self.game.history)
        if self.recorder.is_real and not wants.unseen and wants.huffed < 0:
            if wants.view.outcome:
                return ("review", "review") if moves > 1 and not wants.take else ("", "")
            if not moves and (wants.phase == GUIDING or not wants.is_busy):
                return "lessons", "lesson 1"
            is_alone = not self.opponent.side and self.context.settings["partner"] == "none"
            if moves == 1 and is_alone and not (wants.is_busy or wants.take):
                side = "hunters" if game.position.side == HUNTER else "prey"
                return "let the board be the " + game.turn, "set opponent=" + side
        return "", ""

    def on_release(self, button: int) -> None:
        self._tally_shown = False

    def setting_changed(self, name: str) -> None:
        super().setting_changed(name)
        if name == "opponent":
            self.opponent.reconsider(bool(self.tracker.view.outcome), False)
            self._look_for_unseen()

    def on_search_result(self, kind: str, text: str) -> None:
        self.opponent.on_search_result(kind, text)
        self._look_for_unseen()

    def on_search_failure(self, kind: str) -> None:
        self.opponent.give_up(kind)
        self._look_for_unseen()

    # Lights and words

    def wants(self) -> Wants:
        """What the board wants of the players just now. Lights and words are both made from it."""
        return Wants(
            self.tracker, self.context.switches, self.opponent, self.source.choice("hints")
        )

    def paint(self, canvas: bytearray) -> None:
        if self._tally_shown:
            paint_tally(canvas, self.game.position)
        else:
            self._painter.paint(canvas, self.wants())

    def screen(self) -> Screen:
        if self._tally_shown:
            return Screen("The score", words.counters(self.game.position))
        wants = self.wants()
        offer = self._offer(wants)[0]
        screen = words.screen(wants, offer and "Hold Menu: " + offer)
        if offer and len(self.game.history) == 1 and not self._far_player_awaited.is_set:
            screen.is_far = False  # Nobody seems to sit there.
        return screen

    # The console

    def play(self, text: str) -> None:
        by_person = not self.opponent.is_to_move
        self.make_move(text)
        self.resume(by_person)

    def undo(self) -> None:
        """Against the board, go back to the person's turn."""
        game, was_resigned, view = self.game, self.game.resigned, self.tracker.view
        is_capturing = view.made and view.made[-1].kind == JUMP and view.is_under_way
        if not is_capturing:  # which is not yet on record, and so is just forgotten
            self.unmake_move()
        while not was_resigned and game.history and game.position.side == self.opponent.side:
            self.unmake_another()
        self.context.sound.play(sound.BACK)
        self.resume()

    def resign(self, side: "str | None" = None) -> None:
        if side is None and self.opponent.side:
            side = self.game.variant.family.sides[HUNTER + PREY - self.opponent.side]
        super().resign(side)


def _tune(move: "Move") -> "tuple[int, ...]":
    return sound.CAPTURE if move.kind in (JUMP, HUFF) else sound.MOVE
