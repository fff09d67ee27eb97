"""The card game on the emulated Pico, from the switches' pins to the LED signal."""

import pytest

from forest.sitting import NAME
from forest.test_rules import ROUNDS
from foxfire.games.forest.search.player import think
from foxfire.rules.forest import ForestGame
from foxfire_tools.at_once import finish
from foxfire_tools.emulator.player import Player
from support.pico import running_pico

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pico():
    return running_pico()


def lit_cards(pico):
    pico.run_for(30)
    return {NAME[hole] for hole in pico.lit} - {"near", "far", "keep", "deck"}


def test_a_round_is_played_with_a_peg(pico):
    case, game = ROUNDS[0], ForestGame()
    pico.command("new fox-in-the-forest")
    pico.command("deal " + case["deal"])
    game.deal(case["deal"])
    for _, _, move in case["steps"]:
        lit = lit_cards(pico)
        assert lit >= {*game.hand(), *game.trick, game.decree}
        assert not lit & set(game.hand("one" if game.turn == "two" else "two"))
        Player(pico).peg_card(game.push(move))
    assert pico.command("score").split() == [str(number) for number in case["score"]]


def test_the_opponent_answers_as_it_does_on_a_pc(pico):
    pico.command("set level=2")
    pico.command("new fox-in-the-forest play=solo lead=near")
    start = len(pico.received)
    pico.command("state")
    seed = pico.expect(r"state record seed \w+\r", since=start).split()[-1]
    game = ForestGame({"play": "solo", "lead": "near"}, int(seed, 16))
    assert lit_cards(pico) == {*game.hand(), game.decree}
    Player(pico).peg_card(game.push(next(card for card in game.hand() if card[0] in "2468")))
    assert len(game.legal_moves()) > 1
    answer = finish(think(game, 2))
    assert pico.expect(r" move \w+\r").split()[-1] == answer
    assert answer in lit_cards(pico)
