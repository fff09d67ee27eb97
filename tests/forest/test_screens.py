"""The card game can be played from the display, and nothing on it is cut off."""

import random
import re

import pytest

from forest.sitting import HOLE, Sitting
from forest.stacking import stack
from foxfire.board import font
from foxfire.board.screen import wrap
from foxfire.games.forest import screens
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import RepeatablePlatform

PICTURES = {"b": font.BELLS, "k": font.KEYS, "m": font.MOONS}


class Thoughtless(RepeatablePlatform):
    searches = False


def cards_in(text):
    """Reads `2 4b, 3k` as a child would."""
    letters = {picture: letter for letter, picture in PICTURES.items()}
    runs = re.findall(rf"([\d \n]+)([{''.join(letters)}])", text)
    return [rank + letters[picture] for ranks, picture in runs for rank in ranks.split()]


def check(sitting, seen):
    screen, game, table = sitting.board.screen(), sitting.game, sitting.board.table
    assert len(wrap(screen.headline, 1)) == 1 and not screen.is_cut_off(), screen.text()
    seen.add(screen.headline.split()[0])
    *rest, tricks, points = screen.counters.split("\n")
    order = 1 if game.near == "one" else -1
    assert re.findall(r"\d+", points) == [str(each) for each in game.points[::order]]
    if table.refusal_text():
        assert screen.detail.startswith((table.refusal_text(), "One peg"))
    if table.is_between_rounds() or not game.decree:
        return
    assert re.findall(r"\d+", tricks) == [str(each) for each in game.round.tricks[::order]]
    assert rest[0].endswith("Trump " + PICTURES[game.decree[-1]])
    assert sorted(cards_in(rest[0].replace(" on ", ","))) == sorted(game.trick)
    if game.play != "table":
        holder = game.near if game.play == "solo" else game.turn
        assert cards_in("\n".join(rest[1:])) == game.hand(holder)
        assert screen.is_far == (holder != game.near)
    if game.play == "solo":
        hidden = game.hand("two" if game.near == "one" else "one")
        assert table.refusal_text() or not set(cards_in(screen.detail)) & set(hidden)


def mishap(sitting, rng, seen):
    kind = rng.randrange(6)
    if kind < 2:
        sitting.press(("hint", "undo")[kind])
        if kind == 0 and sitting.game.play != "table" and sitting.game.turn == sitting.game.near:
            answer(sitting, rng, "advice")
    elif kind == 2:
        sitting.ask("set ignored=" + rng.choice(["none", HOLE["deck"], HOLE["10k"], HOLE["keep"]]))
    else:
        name = "hint" if kind == 3 else rng.choice(sorted(HOLE))
        sitting.drop(name, 900)
        check(sitting, seen)
        sitting.lift(name)
    check(sitting, seen)


def answer(sitting, rng, kind):
    if not sitting.board.table.is_between_rounds():
        sitting.board.feed(f"{kind} {rng.choice(sitting.game.legal_moves())}")


@pytest.mark.parametrize("play", ["solo", "dealt", "table"])
def test_the_hand_trump_trick_and_score_are_always_there(play):
    seen = set()
    for seed in range(3):
        rng, board = random.Random(seed), SimulatedBoard(Thoughtless())
        sitting = Sitting(board=board)
        board.feed(f"seed {seed:032x}")
        sitting.ask(f"new fox-in-the-forest play={play} target=16")
        game = sitting.game
        while game.result == "none":
            if rng.random() < 0.3:
                mishap(sitting, rng, seen)
            elif board.table.is_between_rounds():
                board.wait(3000)
                check(sitting, seen)
                sitting.ask("move deck")
            elif play == "solo" and game.turn != game.near:
                answer(sitting, rng, "answer")
                board.wait(800)
            else:
                sitting.ask("move " + rng.choice(game.legal_moves()))
            check(sitting, seen)
        board.wait(3000)
        check(sitting, seen)
        assert "win" in board.screen().headline
    assert seen >= {"Play", "Swap", "Not", "The", "Round", "Peg"}
    assert seen >= ({"Deal", "Near", "Far"} if play == "table" else {"Try", "Put"})


def test_every_hand_fits_two_lines_and_every_refusal_one():
    rng = random.Random(0)
    highest = [9, 10, 20, 21, 31, 32]
    for _ in range(300):
        others = rng.sample(sorted(set(range(rng.choice((11, 22, 33)))) - set(highest)), 8)
        assert len(wrap(screens.hand(sorted(highest + others)))) <= 2
    game = Sitting("", stack(one="11m")).game
    game.push("11m")
    for code in screens._REFUSALS:
        assert len(wrap(screens.refusal(game, code, 10))) == 1, code


@pytest.mark.parametrize(
    ("cards", "drawer", "then"),
    [("6m 5b", "Near", "Play a bell"), ("6m 8b 5b", "Far", "Play any card")],
)
def test_with_real_cards_the_display_names_and_faces_whoever_draws(cards, drawer, then):
    sitting = Sitting("play=table lead=near")
    sitting.peg(cards)
    screen = sitting.board.screen()
    assert (screen.headline, screen.is_far) == (drawer + " draws", drawer == "Far")
    sitting.peg("deck")
    screen = sitting.board.screen()
    assert (screen.headline, screen.is_far) == (then, drawer == "Near")
