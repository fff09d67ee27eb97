"""The menu: one hole is lit for the topic, and one in the middle row for its value."""

from ..board import sound, styles
from ..board.font import HINT_BUTTON, MENU_BUTTON, UNDO_BUTTON
from ..board.screen import Screen
from ..board.switches import HINT, MENU, UNDO
from ..core.activity import Activity
from ..core.program import TOOLS
from ..core.settings import default
from ..native import const
from ..rules import RulesError, check_spec
from ..rules.family import HUNTER, PREY
from ..rules.holes import BIT
from .choice import Choice, write_options
from .topics import (
    EDIT,
    FAVOUR_HOLES,
    GAME,
    GROUP,
    OPTION,
    PAGE_HOLES,
    SETTING,
    START_AGAIN,
    VALUE_HOLES,
    act,
    topics_in,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.context import ToolContext
    from .topics import Topic

_PATIENCE_MS = const(60000)
_SKIP = const(3)  # values, for a hold of Hint
_COLOURS = (styles.STEP, styles.BRIGHT[HUNTER], styles.BRIGHT[PREY], styles.VICTIM)  # the players'


class Menu(Activity):
    context: "ToolContext"
    name = "menu"
    takes_pegs = False

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self._timeout = self.alarm(self._interrupt)
        self._timeout.set(_PATIENCE_MS)
        self._choice = Choice(context.settings, context.stage.table.game)
        self._group: "Topic | None" = None  # the one that is open
        self._show_first_level()
        self._notice = ""  # stands until the next press
        self._has_missed_pegs = False
        context.sound.play(sound.CLICK)

    def _show_first_level(self, at: str = "Game") -> None:
        self._group = None
        self._ring = topics_in(self._choice.row)  # what the Menu button goes round
        self._game_hole = self._ring[0].hole
        self.topic = [topic for topic in self._ring if topic.name == at][0]

    def _value(self, topic: "Topic") -> object:
        choice = self._choice
        if topic.kind == SETTING:
            text = self.context.settings[topic.key]
            if text not in topic.values:  # a level that this game lacks: show what it plays at
                return topic.values[-1] if text.isdigit() else default(topic.key)
            return text
        text = choice.row.name if topic.kind == GAME else choice.options[topic.key]
        return int(text) if text.isdigit() else text

    # The buttons

    def on_press(self, button: int) -> None:
        self._begin_press()
        if button == MENU:
            ring = self._ring
            self.topic = ring[(ring.index(self.topic) + 1) % len(ring)]
        elif self.topic.values:
            self._change(1 if button == HINT else -1)
        elif self.topic.kind == GROUP and button == HINT:
            self._open_or_leave_group()
        else:
            self.context.sound.play(sound.WRONG)

    def on_hold(self, button: int) -> None:
        self._begin_press()
        if button == UNDO:
            self.context.close()
        elif self.topic.kind == GROUP:
            self._open_or_leave_group()
        elif button == MENU:
            self._accept()
        elif self.topic.values:
            self._change(_SKIP if len(self.topic.values) > _SKIP else 1)

    def _begin_press(self) -> None:
        self._timeout.set(_PATIENCE_MS)
        self._notice = ""
        self.context.sound.play(sound.CLICK)

    def _open_or_leave_group(self) -> None:
        if self._group:
            self._show_first_level(self.topic.name)
        else:  # An open group's own hole is the way out of it.
            self._group = self.topic
            self._ring = [self.topic] + topics_in(self._choice.row, self.topic)
            self.topic = self._ring[1]

    def _change(self, step: int) -> None:
        topic, choice, value = self.topic, self._choice, self._value(self.topic)
        at = topic.values.index(value) + step if value in topic.values else 0
        text = str(topic.values[at % len(topic.values)])
        if topic.kind == GAME:
            choice.choose(text)
            self._show_first_level()
        elif topic.kind == OPTION:
            choice.options[topic.key] = text
        else:
            self.context.settings.change(topic.key, text)
        self.takes_pegs = self._has_missed_pegs or choice.is_new()

    def _accept(self) -> None:
        context, choice, task = self.context, self._choice, self.topic.task
        is_new = choice.is_new()
        if is_new and task not in ("", START_AGAIN, EDIT):
            self._warn("First start the new game, or cancel it.")
            return
        if is_new and choice.extras() and not self._check_choice():
            return
        choice.remember()
        context.close()
        context.sound.play(sound.READY)
        try:
            if is_new and task == EDIT:
                context.hand_over(TOOLS, f"{EDIT} {choice.spec()}")
            elif is_new:
                context.program.new_game(choice.spec())
            elif task:
                act(context, self.topic)
        except RulesError as error:
            context.stage.open(self)
            self._timeout.set(_PATIENCE_MS)
            self._warn(f"No: {error}.")

    def _check_choice(self) -> bool:
        choice = self._choice
        try:
            check_spec(choice.spec())
        except RulesError:  # an option from the console does not fit the others
            extras = choice.extras()
            for key in extras:
                del choice.options[key]
            self._warn(f"Dropped{write_options(extras)}, which does not fit.")
            return False
        return True

    def _warn(self, notice: str) -> None:
        self._notice = notice
        self.context.sound.play(sound.WRONG)

    # Leaving

    def on_settled(self, hole: int, filled: bool) -> None:
        if self.context.settings.watched() & BIT[hole]:
            self._has_missed_pegs = True
            self._interrupt()

    def _interrupt(self) -> None:
        """A minute has passed, or a peg has moved. A choice still waits for its answer."""
        if self._choice.is_new():
            self._warn("The new game has not started yet.")
        else:
            self.context.close()

    def leave(self) -> None:
        super().leave()
        self.context.sound.play(sound.BACK)

    # Lights and words

    def _page(self) -> "tuple[int, dict[int, object]]":
        """Which page has the present value, and that page's values by hole."""
        topic, size = self.topic, len(VALUE_HOLES)
        value = self._value(topic) if topic.values else None
        page = topic.places.index(value) // size if value in topic.places else 0
        shown = zip(VALUE_HOLES, topic.places[page * size :])
        return page, {hole: each for hole, each in shown if each in topic.values}

    def _favoured(self) -> "tuple[int, ...]":
        """The sides that the chosen game favours. That is known only for its usual options."""
        choice = self._choice
        return choice.row.favours if self.topic.kind == GAME and choice.is_usual() else ()

    def paint(self, canvas: bytearray) -> None:
        topic, is_new = self.topic, self._choice.is_new()
        for each in self._ring:
            canvas[each.hole] = styles.CHOSEN if each is self._group else styles.CHOICE
        if is_new:
            canvas[self._game_hole] = styles.GO_TO
        canvas[topic.hole] = styles.CURSOR
        if self._notice:
            canvas[self._game_hole if is_new else topic.hole] = styles.WARNING
        page, values = self._page()
        present = self._value(topic) if values else None
        chosen = styles.GO_TO if is_new and topic.kind != SETTING else styles.CHOSEN
        for hole, value in values.items():
            canvas[hole] = chosen if value == present else styles.FREE
        for hole in PAGE_HOLES[:page]:
            canvas[hole] = styles.STEP
        for hole in PAGE_HOLES if topic.key == "player" else ():
            canvas[hole] = _COLOURS[int(self.context.settings["player"]) - 1]
        for side in self._favoured():
            canvas[FAVOUR_HOLES[side - HUNTER]] = styles.BRIGHT[side]

    def labels(self) -> "dict[int, str]":
        names = {topic.hole: topic.name for topic in self._ring}
        for hole, value in self._page()[1].items():
            names[hole] = self.topic.name_of(value)
        return names

    def _remark(self) -> str:
        """A line about the chosen player, level or game."""
        choice, favoured, settings = self._choice, self._favoured(), self.context.settings
        key = self.topic.key
        if key in ("player", "partner"):
            name = settings["name" + settings[key]]
            return "" if name == "none" else name.replace("_", " ") + "."
        if key == "level" and self._value(self.topic) == "auto":
            return f"Your rating: {settings.rating(choice.row.name)}."
        if key != GAME:
            return ""
        if choice.extras():
            return f"With{write_options(choice.extras())}."
        if favoured == (HUNTER, PREY):
            return "An even game."
        if favoured:
            return f"Favours the {choice.row.sides[favoured[0] - HUNTER]}."
        return "" if choice.is_usual() else "Options changed."

    def screen(self) -> Screen:
        topic, group = self.topic, self._group
        headline, hold = group.name if group else "Choose", "Hold Menu when done."
        buttons = MENU_BUTTON + "down " + UNDO_BUTTON + "back " + HINT_BUTTON + "next"
        if not topic.values:
            hint = "back" if topic is group else "open"
            buttons = MENU_BUTTON + "down " + (HINT_BUTTON + hint) * (topic.kind == GROUP)
            hold = "Hold Undo to leave." if topic.kind == GROUP else "Hold Menu to do it."
        detail = self._remark() or hold
        if self._choice.is_new() and topic.kind != GROUP:
            headline, detail = "Hold Menu", "That starts the game.\n" + self._remark()
        screen = Screen(headline, self._notice or detail, "", buttons.rstrip())
        screen.rows = [self._row(each) for each in self._ring]
        screen.cursor = self._ring.index(topic)
        return screen

    def _row(self, topic: "Topic") -> "tuple[str, str]":
        if topic is self._group:
            return "Close", ""
        if not topic.values:
            return topic.name, "..." * (topic.kind == GROUP)
        return topic.name, topic.name_of(self._value(topic))
