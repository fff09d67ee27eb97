"""No choice is lost in silence, and no slip of the hand costs a move or a game."""

import pytest

from foxfire.store import Store
from foxfire.store.memory import MemoryFolder
from host.rig import foxfire
from support.hands import Board


@pytest.fixture
def board():
    return Board().begin("bagh-chal", moves="d4")


@pytest.mark.parametrize("interruption", ["wait 61000", "wait 900000", "lift b2", "drop c3"])
def test_a_choice_waits_for_its_answer_and_says_so(board, interruption):
    board.choose("Game", "Three Tigers").choose("Level").do(interruption)
    assert board.holes("warning") == "c7"
    assert "has not started" in board.status()
    assert (board.ask("game"), board.do("hold menu").table.game.spec) == ("d4", "three-tigers")


@pytest.mark.parametrize("pause", [1, 40, 100, 149])
def test_a_peg_that_was_put_down_just_before_the_menu_opened_does_not_close_it(board, pause):
    board.do("lift b2").do("press menu").do("drop b3", pause).do("release menu")
    assert (board.in_front(), board.ask("game")) == ("menu", "d4 b2-b3")
    assert (board.do("drop c3").in_front(), board.ask("game")) == ("", "d4 b2-b3 c3")


def test_a_waiting_choice_blinks_from_every_topic(board):
    assert board.choose("Goats", "12").choose("Sound").holes("to") == "c7"


def test_cancelling_guides_back_the_pegs_that_moved_meanwhile(board):
    board.choose("Game", "Three Tigers").do("lift d4, hold undo")
    assert (board.ask("game"), board.holes("prey-put")) == ("d4", "d4")


def test_a_choice_that_is_changed_back_no_longer_holds_the_menu_open(board):
    board.choose("Game", "Three Tigers").do("lift d4, tap hint, wait 61000")
    assert board.activity is board.table
    assert (board.ask("game"), board.holes("prey-put")) == ("d4", "d4")


def test_the_editor_sets_up_the_game_that_was_chosen(board):
    board.choose("Game", "Three Tigers").choose("Goats", "12").choose("Set up a position")
    board.do("hold menu, lift f2, lift d4, tap menu, tap menu, tap menu, hold menu")
    assert board.activity is board.table
    assert board.table.game.spec == "three-tigers goats=12"


@pytest.mark.parametrize("action", ["Resign", "Bring back the last", "Ignore a hole", "Self-test"])
def test_other_actions_wait_until_the_choice_is_settled(board, action):
    board.choose("Goats", "12").choose(action).do("hold menu")
    assert (board.holes("warning"), board.ask("result"), board.ask("game")) == ("c7", "none", "d4")
    assert "goats=12" in board.choose("Level").do("hold menu").ask("options")


@pytest.mark.parametrize(
    "closing",
    [
        "wait 60000",
        "lift b2, drop b2",
        "hold menu",
        "hold undo",
        "wait 59500, press undo, wait 1, release undo",
    ],
)
def test_a_press_meant_for_the_menu_takes_no_move_back(board, closing):
    board.do("tap menu").do(closing, pause=200 if "press" in closing else 400)
    assert board.activity is board.table
    assert board.do("tap undo, tap undo").ask("game") == "d4"
    assert board.do("wait 3000, tap undo").ask("game") == ""


@pytest.mark.parametrize("tool", ["Set up a position", "Ignore a hole"])
def test_nor_does_one_meant_for_a_tool(board, tool):
    assert board.choose(tool).do("hold menu, wait 5000, hold undo, tap undo").ask("game") == "d4"


@pytest.mark.parametrize("short_holds", range(1, 13))
def test_holds_that_fall_short_on_resign_never_start_again(board, short_holds):
    board.choose("Resign").do(", ".join(["press menu, wait 300, release menu"] * short_holds))
    assert board.do("hold menu").ask("game") == "d4"


class TestBringingBackTheLastGame:
    def bring_back(self, board):
        return board.choose("Bring back the last").do("hold menu")

    @pytest.mark.parametrize("ending", [("Start again",), ("Game", "Fox in the Forest")])
    def test_it_goes_on_where_it_was(self, board, ending):
        self.bring_back(board.choose(*ending).do("hold menu"))
        assert board.do("lift b2, drop b3").ask("game") == "d4 b2-b3"

    def test_after_a_restart_and_a_game_with_no_move(self):
        folder = MemoryFolder()
        board = Board(store=Store(folder)).begin("bagh-chal captures=2", moves="d4")
        board.begin("three-tigers").begin("fox-and-geese")
        self.bring_back(Board(store=Store(folder)))
        game = Board(store=Store(folder)).table.game
        assert list(game.record()) == ["game bagh-chal captures=2", "move d4"]

    def test_the_game_that_it_replaces_can_be_had_back_too(self, board):
        board.begin("three-tigers", moves="b2-b3")
        assert self.bring_back(board).ask("game") == "d4"
        assert self.bring_back(board).ask("game") == "b2-b3"

    def test_a_card_game_has_the_same_hands(self):
        board = Board()
        board.ask("new fox-in-the-forest")
        board.ask("move " + board.ask("moves").split()[0])
        before = list(board.table.game.record()), board.ask("moves")
        self.bring_back(board.begin("bagh-chal"))
        assert (list(board.table.game.record()), board.ask("moves")) == before

    def test_with_none_the_board_says_so(self, board):
        assert "no earlier game" in self.bring_back(board).screen().text()
        assert board.activity is board.table

    def test_a_damaged_one_is_refused(self, board):
        folder = board.begin("three-tigers", moves="b2-b3").app.store.folder
        folder.write("games/1/1.bagh-chal.none.1", b"spoilt\n", "ab")
        assert "cannot be read" in self.bring_back(board).screen().text()
        assert board.ask("game") == "b2-b3"

    @pytest.mark.parametrize("log_has_it", [True, False])
    def test_a_log_follows(self, board, tmp_path, log_has_it):
        log = board.command("state")
        later = board.choose("Start again").do("hold menu, wait 4000").take_lines()
        log = log + later if log_has_it else board.command("state")
        log += self.bring_back(board).do("lift b2, drop b3").take_lines()
        (tmp_path / "log").write_text("\n".join([*log, ""]))
        replayed = foxfire("replay", tmp_path / "log")
        assert (replayed.exit_code, replayed.stderr) == (0, "")
        assert replayed.stdout.endswith("game d4 b2-b3\n")
