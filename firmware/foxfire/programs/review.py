"""The program that reviews a hunt game. The game in play waits on the flash, and is never changed.

The menu and "Hold Menu: review" both start it with the console's command:

    review          the game in play or, if that has no move yet, the one before
    review NUMBER   that stored game
    review choose   lets the buttons choose among the stored games, as the menu does
    review next     goes on to the next turning point, or after the last back to the game
    review stop     goes back to the game
"""

from ..board import sound, styles
from ..console.limits import parse_limits
from ..core.program import Program
from ..games.hunt import commands
from ..review import stored
from ..review.activities import Chooser, Notice, Progress
from ..review.retry import Retry
from ..review.scan import Scan
from ..review.table import FINDING, REVIEW, ReviewTable
from ..rules import NotationError, RulesError, hunt_game, registry
from ..rules.options import parse_count
from ..store.archive import HIGHEST_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from ..core.activity import Activity
    from ..core.context import ToolContext
    from ..core.jobs import Steps
    from ..review.findings import Finding
    from ..rules import HuntGame, Move


class ReviewProgram(Program):
    _scan: Scan

    def __init__(self, context: "ToolContext") -> None:
        super().__init__(context)
        self.commands.update(commands.HANDLERS)
        self.commands[REVIEW] = self._steer
        self.commands["best"] = _best

    def _steer(self, context: "ToolContext", rest: str) -> None:
        stage = context.stage
        if rest in ("next", "stop") and not stage.has_table:
            raise RulesError("no review is under way; `review` begins one")
        if rest == "stop":
            self.stop()
        elif rest == "next":
            self.go_on()
        elif rest == "choose":
            chooser = Chooser(self)
            self._show(chooser)
            chooser.step(1)
        else:
            number = parse_count("a game's number", rest, 1, HIGHEST_NUMBER) if rest else 0
            if stage.has_table:  # An error leaves the review that is under way as it is.
                self._begin(number)
            else:
                self.choose(number)

    def choose(self, number: int) -> None:
        try:
            self._begin(number)
        except RulesError as error:
            self.context.event(FINDING + " refused")
            self.context.hand_over("", f"_fail {error}")

    def _begin(self, number: int) -> None:
        # A replay does not have the stored game, and never runs the scan.
        is_real = self.context.platform.searches
        game = stored.read_game(self.context, number) if is_real else self._last_game()
        self._scan = Scan(game)
        self._show(Progress(self))
        self.ask(self._scan.go_on())

    def _last_game(self) -> "HuntGame":
        """The last that was on the board, if that was a hunt game. Otherwise any will do."""
        context = self.context
        if context.stage.has_table:
            return commands.game_of(context)
        try:
            game = stored.read_hunt_game(context.store.record())
        except RulesError:
            game = None
        return game or hunt_game(registry.GAMES[0].name)

    def _show(self, activity: "Activity") -> None:
        self.context.jobs.stop_searches()
        self.context.stage.set_table(ReviewTable(self, self._last_game()), activity)

    def ask(self, steps: "Steps") -> None:
        """What the steps return comes to `on_finding`, in place of any that was still awaited."""
        self.context.jobs.stop_searches()
        self.context.jobs.search(FINDING, steps)

    def on_finding(self, finding: "Finding") -> None:
        context, kind = self.context, finding.kind
        activity = context.stage.home
        if kind == "refused":
            context.hand_over("", "")
        elif kind == "point" and not isinstance(activity, Chooser):
            retry = Retry(self, finding, self._last_game().position)
            context.stage.set_table(retry)
            context.sound.play(sound.READY)
            retry.begin()
        elif kind == "try" and isinstance(activity, Retry):
            activity.on_judged(finding)
        elif kind == "progress" and isinstance(activity, Progress):
            activity.show(finding)
            self.ask(self._scan.go_on())
        elif kind == "game" and isinstance(activity, Chooser):
            activity.show(finding)
        elif kind == "none" and isinstance(activity, Chooser):
            context.sound.play(sound.WRONG)
            if not activity.number:
                detail = "Play a game with the fox or the tigers first."
                self._show(Notice(self, "No game yet", detail, styles.DANGER))
        elif kind == "none":
            context.event("practice done")
            context.sound.play(sound.WIN)
            detail = "The board found no real mistake in that game."
            self._show(Notice(self, "Well played!", detail, styles.STEP))
        else:
            raise NotationError(f"the review awaits no finding {kind!r} here")

    def on_failure(self) -> None:
        self._show(Notice(self, "Sorry", "The review cannot go on.", styles.DANGER))

    def judge(self, move: "Move") -> None:
        retry = self.context.stage.table
        assert isinstance(retry, Retry)
        self.ask(self._scan.judge(retry.number, move))

    def go_on(self) -> None:
        activity = self.context.stage.home
        if isinstance(activity, (Progress, Chooser)):
            raise RulesError("there is no turning point yet; `review stop` ends the review")
        if not (isinstance(activity, Retry) and activity.number < activity.count):
            self.stop()
        self.ask(self._scan.point(activity.number + 1))

    def stop(self) -> "NoReturn":
        self.context.event("practice end")
        self.context.hand_over("", "")


def _best(context: "ToolContext", rest: str) -> str:
    """The line that the review has found, in the form of a search that looked at nothing."""
    parse_limits(rest)
    table = context.stage.table
    assert isinstance(table, ReviewTable)
    line = [str(move) for move in table.best_line()]
    return f"{line[0]} depth=0 nodes=0 score=0 line={','.join(line)}"


open_program = ReviewProgram
