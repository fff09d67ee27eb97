"""The card game in Chromium."""

import pytest
from playwright.sync_api import expect

from forest.sitting import HOLE
from forest.stacking import stack
from foxfire.rules import make_game

pytestmark = pytest.mark.slow


def peg(visitor, card):
    visitor.hole(HOLE[card]).click()


def test_a_solo_game_is_told_in_one_set_of_words(sim, visit):
    visitor = visit(sim)
    deal = stack(one="5k 2b", decree="6m", deck="11m")
    visitor.type("new fox-in-the-forest play=solo lead=near", "deal " + deal)
    visitor.sees("Trump Moons")
    peg(visitor, "11m")
    visitor.sees("You do not have 11 Moons.")
    visitor.page.keyboard.press("h")
    visitor.sees("Try the ")
    expect(visitor.page.locator("#status")).not_to_contain_text("do not have")
    peg(visitor, "5k")
    visitor.sees_lights(**{HOLE["11m"]: "moons-drawn", HOLE["deck"]: ""})
    expect(visitor.page.locator("#moves .move")).to_have_text(["You: 5 keys"])


def test_real_cards_from_one_round_into_the_next(sim, visit):
    visitor, spec = visit(sim), "fox-in-the-forest play=table lead=near"
    page, game = visitor.page, make_game(spec)
    visitor.type("new " + spec, *(f"move {game.push(card)}" for card in ("6m", "3b", "2k")))
    visitor.sees("Near made Keys trump.")
    while game.round_number == 1:
        game.push(game.legal_moves()[-1])
    visitor.type(*(f"move {card}" for card in game.moves[3:]))
    expect(visitor.hole("g5")).to_have_text("7")
    expect(page.locator("#wood .suit")).to_have_count(0)
    peg(visitor, "deck")
    expect(visitor.hole("g5")).to_have_text("9 moons")
    expect(page.locator("#wood .suit")).to_have_count(3)
    page.keyboard.down("h")
    visitor.sees("Tricks near 0 far 0")
