"""Each row is a game, the moves already made, what the hands do, and the game that results."""

import pytest

from foxfire.rules import parse_hole
from support.hands import Board

GOATS, HUFF, MODERN = "bagh-chal", "bagh-chal capture=huff", "fox-and-geese-modern"
TRIANGLE = ".../.../...G.../..GG.../..F..../GGG/GGG f 0"

ROWS = {
    "a jump waits for its victim": (GOATS, "c2", "lift b2, drop d2", "c2"),
    "and counts once it is off": (GOATS, "c2", "lift b2, drop d2, lift c2", "c2 b2xd2"),
    "victim first": (GOATS, "c2", "lift c2, lift b2, drop d2", "c2 b2xd2"),
    "a lifted goat decides nothing": (GOATS, "c2", "lift c2, wait 60000", "c2"),
    "a lifted goat, corrected": (GOATS, "c2", "lift c2, drop d4", "d4"),
    "a lifted goat, taken back": (GOATS, "d4 b2-b3 c5", "lift c5, lift b3, drop b2", "d4"),
    "a goat on the old hole is play": (GOATS, "d4 b2-b3", "drop b2", "d4 b2-b3 b2"),
    "a jump taken back": (GOATS, "c2 b2xd2", "lift d2, drop b2, drop c2", "c2"),
    "correction before overlap": (GOATS, "d4 b2-b3", "lift b3, drop c2", "d4 b2-c2"),
    "an early lift": (GOATS, "", "lift b6, drop d4, drop b5", "d4 b6-b5"),
    "a goat where the lifted tiger was": (
        GOATS, "d4 b2-b3", "lift b3, drop b2, drop b4", "d4 b2-b3 b2 b3-b4",
    ),
    "a reply with the victim standing": (GOATS, "c2", "lift b2, drop d2, drop e5", "c2 b2xd2 e5"),
    "a tiger out of turn": (GOATS, "", "lift b6, drop b5, wait 9000", ""),
    "an illegal step": ("fox-and-geese", "", "lift b4, drop c4", ""),
    "a peg that was off while another went astray is not in the air": (
        GOATS, "d4", "lift b2, lift f6, drop d5, wait 2000, drop b3", "d4",
    ),
    "nor is one that may have filled a blinking hole": (
        GOATS, "d4", "lift b2, drop d5, wait 2000, lift b6, drop b2, drop c6", "d4",
    ),
    "a goat that was moved is not placed by the reply": (
        GOATS, "d4 b2-b3", "lift d4, drop d5, wait 2000, lift f6, drop f5", "d4 b2-b3",
    ),
    "after a rest, the peg that lands is the one lifted last": (
        MODERN, "", "lift a3, wait 3000, lift c3, drop b4", "c3-b4",
    ),
    "so a goose that has long been off has not moved": (
        "fox-and-geese", "", "lift c3, wait 3000, lift e3, drop c4, wait 3000", "",
    ),
    "unless the other was only jogged": (
        "fox-and-geese", "", "lift c3, wait 3000, lift e3, drop c4, wait 3000, drop e3", "c3-c4",
    ),
    "a tiger is held for a while, and then its victim is taken": (
        GOATS, "c2", "lift b2, wait 9000, lift c2, wait 9000, drop d2", "c2 b2xd2",
    ),
    "the same beside a stray": (
        GOATS, "c2", "drop a3, wait 9000, lift b2, wait 9000, lift c2, drop d2", "c2 b2xd2",
    ),
    "each player lifts a peg while the other is thinking": (
        "fox-and-geese", "", "lift c3, wait 9000, lift d4, wait 9000, drop c4, wait 9000, lift e3, "
        "wait 9000, drop d5, wait 9000, drop e4", "c3-c4 d4-d5 e3-e4",
    ),
    "a huff stands when another tiger goes astray": (
        HUFF, "c2 b2-b3", "lift b3, drop d4, wait 2000, lift f6, drop b3, wait 2000, drop e3, "
        "wait 2000, lift f2, drop e2", "c2 b2-b3 *b3 d4 f2-e2 e3",
    ),
    "a tiger that jumps out of turn after a refused move is not huffed": (
        HUFF, "c2 f6-f5", "lift f2, drop d3, wait 2000, lift b2, drop d2",
        "c2 f6-f5",
    ),
    "nor is its victim taken back": (
        GOATS, "c2", "lift f6, drop d3, wait 2000, lift c2, wait 2000, drop e4", "c2",
    ),
    "nor is its victim in the air when it moves on": (
        "fox-and-geese-fair", "f3-f4 d4-e4", "lift e3, drop d5, wait 2000, lift e4, drop g4, "
        "lift f4, wait 2000, lift g4, drop g5", "f3-f4 d4-e4",
    ),
    "a stray that jumps on takes nothing back": (
        GOATS, "e6 b2-b3 c3", "lift b3, drop c4, wait 2000, drop e5, wait 2000, lift c4, drop c2, "
        "lift c3", "e6 b2-b3 c3",
    ),
    "a spare peg is not the huffed tiger": (
        HUFF, "c2 b2-b3", "lift b3, drop d4, drop b4", "c2 b2-b3 *b3 d4",
    ),
    "a tiger that was put back is not huffed by its next lift": (
        HUFF, "c2 b2-b3", "lift b3, drop d4, drop b3, lift b3", "c2 b2-b3 d4",
    ),
    "a tiger is lifted early, with a victim standing": (
        GOATS, "c2", "lift b2, drop d2, wait 400, lift f6, drop e5, wait 400, lift c2, drop f5",
        "c2 b2xd2 e5 f6-f5",
    ),
    "a goose twice": (MODERN, "a4-a5", "lift a3, drop a4", "a4-a5"),
    "restoring what looked like a takeback": (
        GOATS, "d4 b2-b3 b2", "lift b2, lift b3, drop b2, drop b3", "d4 b2-b3 b2",
    ),
    "swept pegs put back wrongly do not play": (
        GOATS, "d4", "lift b2, lift b6, lift f2, lift f6, drop b2, drop b6, drop f2, drop f5", "d4",
    ),
    "a jog and a wrong hole rewrite nothing": (
        GOATS, "e2", "lift f2, lift e2, drop e2, drop d3, lift d3, drop f3", "e2 f2-f3",
    ),
    "victim first, then second thoughts": (
        "goats-and-tigers", "b2-c3 d4", "lift d4, lift c3, drop b2, lift b2, drop e5",
        "b2-c3 d4 c3xe5",
    ),
    "the victim's hole filled first is no takeback": (
        GOATS, "c3 b2xd4", "lift d4, drop c3, drop b2, lift c3", "c3 b2xd4 c3 d4xb2",
    ),
    "a huff waits for the goats": (HUFF, "c2 b2-b3", "lift b3, wait 9000", "c2 b2-b3"),
    "a huff": (HUFF, "c2 b2-b3", "lift b3, drop d4", "c2 b2-b3 *b3 d4"),
    "a huff by the button": (HUFF, "c2 b2-b3", "lift b3, hold menu, drop b3", "c2 b2-b3 *b3 b3"),
    "a huffed tiger put back": (HUFF, "c2 b2-b3", "lift b3, drop d4, drop b3", "c2 b2-b3 d4"),
    "a goat jogged under a lifted tiger is no huff": (
        HUFF, "c2 b2-b3 d4", "lift b3, lift d4, drop d4, drop b4", "c2 b2-b3 d4 b3-b4",
    ),
    "refilling the old hole is no huff": (HUFF, "c2 b2-b3", "lift b3, drop b2", "c2"),
    "no correcting a tiger under huff": (HUFF, "d4 b2-b3", "lift b3, drop c2", "d4 b2-b3"),
    "the result stands": (
        GOATS + " captures=1", "c2 b2xd2", "lift d2, drop c2, lift b6, lift f2", "c2 b2xd2",
    ),
    "unless the last move changes": (
        GOATS + " captures=1", "c2 b2xd2", "lift d2, drop b3, drop c2", "c2 b2-b3",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("spec", "moves", "steps", "game"), ROWS.values(), ids=ROWS)
def test_what_the_hands_meant(spec, moves, steps, game):
    assert Board().begin(spec, moves=moves).do(steps).ask("game") == game


@pytest.mark.parametrize(
    ("steps", "game"),
    [
        ("lift c3, drop c5, lift c4, lift c5, drop e5, lift d5", ["c3xc5xe5"]),
        ("lift c3, drop c5, lift c5, drop e5, lift d5, lift c4", ["c3xc5xe5"]),
        ("lift c3, drop e5, lift d4", ["c3xe5"]),
        ("lift c3, drop c3, lift c4, lift d5, lift d4", ["c3xc5xe5xc3", "c3xe5xc5xc3"]),
        ("lift c4, lift d5, lift d4, lift c3, drop c3", ["c3xc5xe5xc3", "c3xe5xc5xc3"]),
        ("lift c4, lift c3, lift d5, lift d4, drop c3", ["c3xc5xe5xc3", "c3xe5xc5xc3"]),
        ("lift c4, lift d5, lift d4, lift c3, drop d4, drop c3, drop c4, drop d5", [""]),
        ("lift c1, drop c1, lift c4, lift d5, lift d4", [""]),
    ],
)
def test_chains(steps, game):
    assert Board().begin(MODERN, TRIANGLE).do(steps).ask("game") in game


def test_the_lights_do_not_ask_for_a_fox_whose_landing_would_end_a_chain():
    board = Board().begin(MODERN, TRIANGLE).do("lift c4, lift d5, lift d4, lift c3")
    assert board.table.tracker.view.withheld == (parse_hole("c3"),)
    assert board.do("drop d4").table.tracker.view.withheld == ()


def test_three_turns_overlap_as_the_last_goat_is_placed():
    board = Board().begin(GOATS + " goats=12", "GGGGG/GGGGG/...G./T..../TTT.. g 1")
    board.do("lift b3, drop e2, lift e4, drop c3, drop f4")
    assert board.ask("game") == "e2 b3-c3 e4-f4"


@pytest.mark.parametrize(("rest_ms", "game"), [(149, ""), (150, "d4")])
def test_a_peg_must_rest(rest_ms, game):
    assert Board().begin(GOATS).do("drop d4", pause=rest_ms).ask("game") == game


@pytest.mark.parametrize(
    ("spec", "moves", "before", "knocked", "after", "game"),
    [
        (GOATS, "c2", "lift c2", "drop d2, lift d2, lift b2, lift b6", "drop d2, drop b6, drop b2",
         "d2"),
        (HUFF, "c2 b2-b3", "lift b3", "lift b6, lift f6, lift c2",
         "drop b6, drop f6, drop c2, drop d4", "c2 b2-b3 *b3 d4"),
        (GOATS, "d4", "lift b2", "lift b6, lift f6, lift d4", "drop b3, drop b6, drop f6, drop d4",
         "d4 b2-b3"),
    ],
)  # fmt: skip
def test_a_knock_in_mid_move(spec, moves, before, knocked, after, game):
    board = Board().begin(spec, moves=moves).do(before).do(knocked, pause=30).do("wait 900")
    assert board.do(after).ask("game") == game


def test_a_result_comes_back_if_the_change_of_move_was_the_start_of_clearing():
    board = Board().begin("fox-and-geese", ".GG/..G/G....GG/G.F...G/......./G../... f 0", "c4-c3")
    assert board.do("lift c3, drop d4").ask("result") == "none"
    assert board.do("lift d7, lift e7, lift e6, lift a5").ask("result") == "fox"


def test_a_quick_reply_is_not_lost():
    board = Board().begin(GOATS).do("drop d4, lift b2, drop b3, drop e5", pause=20)
    assert board.do("wait 200").ask("game") == "d4 b2-b3 e5"


def test_a_chattering_switch_does_not_hold_up_play():
    board = Board().begin(GOATS).do("drop d4", pause=0)
    board.do(", ".join(["drop g4, lift g4"] * 20), pause=10)
    assert board.ask("game") == "d4"


def test_a_huff_that_ends_the_game_counts_after_three_seconds():
    board = Board().begin(HUFF, "...../...../...../...../TG... t 19", "b2-b3")
    assert board.do("lift b3, wait 2500").ask("result") == "none"
    assert board.do("wait 500").ask("result") == "goats"


def test_nothing_is_inferred_until_the_pegs_have_matched():
    board = Board().begin(GOATS)
    board.ask("move d4")
    assert board.do("drop e5").ask("game") == "d4"
    assert board.do("lift e5, drop d4, lift b2, drop b3").ask("game") == "d4 b2-b3"


def test_pegs_never_choose_the_game():
    board = Board().begin("three-tigers").do("drop f2")
    assert (board.ask("game"), board.holes("remove")) == ("", "f2")
    assert "tigers=3" in board.ask("options")


def test_setting_the_opening_up_starts_the_next_game():
    board = Board().begin(GOATS + " captures=1", moves="c2 b2xd2")
    assert board.do("lift d2, lift f2, drop b2").ask("result") == "tigers"
    assert board.do("drop f2, drop e5").ask("game") == "e5"
    assert "captures=1" in board.ask("options")


def test_the_opening_is_known_after_a_peg_that_went_in_the_wrong_hole_is_put_right():
    board = Board().begin(GOATS, moves="d4 b2-b3 c5").do("lift b3, lift b6, lift f2, lift f6")
    board.do("lift d4, lift c5").resume_game()  # as at power-on
    board.do("drop c2, drop b6, drop f2, drop f6, lift c2, drop b2", pause=2000)
    assert board.do("drop e4").ask("game") == "e4"


def test_the_undo_button_guides_the_pegs_back():
    board = Board().begin(GOATS, moves="c2 b2xd2").do("tap undo")
    assert board.ask("game") == "c2"
    assert [board.holes(s) for s in ("remove", "hunter-put", "prey-put")] == ["d2", "b2", "c2"]


@pytest.mark.parametrize("wrap_ms", range(550, 1400, 100))
def test_play_crosses_the_wrap_of_the_clock(wrap_ms):
    board = Board(now=2**30 - wrap_ms).begin(GOATS)
    assert board.do("drop d4", pause=149).ask("game") == ""
    assert board.do("wait 1").ask("game") == "d4"
    assert board.do("lift b2, drop b3", pause=200).ask("game") == "d4 b2-b3"
    assert board.do("tap undo", pause=300).ask("game") == "d4"


class TestIgnoredHole:
    def board(self, moves="", ignored="c3"):
        board = Board().begin(GOATS, moves=moves)
        board.ask("set ignored=" + ignored)
        return board

    def test_is_chosen_with_the_buttons_starting_at_the_suspect(self):
        board = Board().begin(GOATS).do("lift f6")
        board.choose("Ignore a hole").do("hold menu, hold menu")
        assert "ignored=f6" in board.ask("settings")
        assert board.do("drop d4, drop f5").ask("game") == "d4 f6-f5"

    def test_a_step_into_it_needs_a_press(self):
        board = self.board("d4").do("lift b2")
        assert (board.ask("game"), board.holes("to")) == ("d4", "c3")
        assert board.do("hold menu").ask("game") == "d4 b2-c3"

    def test_hint_picks_among_several(self):
        board = self.board(ignored="c3,e5").do("tap hint, hold menu")
        assert board.ask("game") == "e5"

    def test_a_victim_on_it_needs_no_press(self):
        assert self.board("c3").do("lift b2, drop d4").ask("game") == "c3 b2xd4"

    def test_a_correction_into_it_needs_a_press(self):
        assert self.board("d4").do("lift d4, drop c3, hold menu").ask("game") == "c3"

    def test_a_goat_on_it_stays_there(self):
        assert self.board("c3").do("lift b2, drop c5, drop b3").ask("game") == "c3 b2-b3 c5"

    def test_its_switch_says_nothing(self):
        assert self.board().do("drop c3, drop d4, lift c3").ask("game") == "d4"
