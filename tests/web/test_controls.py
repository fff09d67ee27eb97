"""In Chromium: no control or click does more than the player meant."""

import pytest
from playwright.sync_api import expect

from foxfire.menu.options import usual_options
from foxfire.rules import registry
from foxfire_host.how_to_play import guide
from foxfire_tools.page import serve
from support.browser import start

pytestmark = pytest.mark.slow


def test_the_main_button_finishes_a_capture_and_a_double_click_takes_only_the_victim(sim, visit):
    visitor = visit(sim)
    start(visitor, "Bagh-Chal", "Goats to place")
    visitor.click("c2", "b2", "d2")
    visitor.page.get_by_role("button", name="Put the pegs where the lights ask").click()
    visitor.sees_moves("c2 b2xd2")
    visitor.click("d3", "d2", "d4")
    visitor.sees_lights(d3="remove")
    visitor.hole("d3").dblclick()
    visitor.sees("taken: 2 of 5")
    visitor.hole("b3").dblclick()
    visitor.sees_moves("c2 b2xd2 d3 d2xd4 b3")
    visitor.sees_pegs(d3="", b3="prey", hand="")


def test_a_game_ends_only_once_the_question_is_answered(sim, visit):
    visitor = visit(sim)
    page = visitor.page
    start(visitor, "Bagh-Chal", "Goats to place")
    visitor.click("c3")
    visitor.sees_moves("c3")
    page.get_by_role("button", name="New game").click()
    expect(page.get_by_role("dialog")).to_contain_text("This ends your game of Bagh-Chal")
    for key in ("m", "ArrowDown", "End"):
        page.keyboard.press(key)
    expect(page.locator("#choose-game")).to_have_value(registry.GAMES[-1].name)
    page.get_by_role("button", name="Keep playing").click()
    visitor.click("b2", "b3")
    visitor.sees_moves("c3 b2-b3")

    page.locator("#choose-hints").press("m")
    expect(page.locator("#board")).to_have_class("named")
    expect(page.locator("#choose-hints")).to_have_value("legal")


def test_every_option_of_every_game_has_a_list(sim, visit):
    visitor = visit(sim)
    page = visitor.page
    page.get_by_role("button", name="New game").click()
    for row in registry.GAMES:
        page.locator("#choose-game").select_option(row.name)
        lists = "all => Object.fromEntries(all.map(({ name, value }) => [name, value]))"
        usual = {key: str(value) for key, value in usual_options(row).items()}
        assert page.locator("#options select").evaluate_all(lists) == usual
    page.keyboard.press("Escape")
    start(visitor, "Fox and Geese", "Fox to move", first="fox", march="any way")
    expect(page.locator("#subtitle")).to_contain_text("Geese march: any way")

    # Options that only the console knows last as long as nothing is changed.
    visitor.type("new fox-in-the-forest target=5 lead=far")
    expect(page.locator("#subtitle")).to_contain_text("First to lead: the far player")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Start").click()
    typed = page.locator("#transcript .typed").last
    expect(typed).to_have_text("new fox-in-the-forest lead=far target=5")


def test_a_huff_is_explained_and_its_tiger_comes_back_as_a_tiger(sim, visit):
    visitor = visit(sim)
    start(visitor, "Bagh-Chal", "Goats to place", capture="huff")
    visitor.click("c2", "b2", "b3")
    visitor.sees("First you may huff b3")
    visitor.click("b3", "d4")
    expect(visitor.page.locator("#moves li")).to_have_text(["c2", "b2-b3", "huff b3", "d4"])
    visitor.type("undo", "undo")
    visitor.sees_lights(d4="remove", b3="hunter-put")
    visitor.drag("d4", "b3")
    visitor.sees_pegs(b3="hunter", d4="")


def test_a_click_on_a_name_in_the_menu_chooses_it(sim, visit):
    visitor = visit(sim)
    page = visitor.page
    start(visitor, "Bagh-Chal", "Goats to place")
    page.keyboard.press("m")
    for name in ("Game", "Three Tigers", "Level", "4"):
        page.locator("#holes").get_by_text(name, exact=True).click()
    expect(page.locator("#choose-level")).to_have_value("4")
    expect(page.locator(".hole.filled")).to_have_count(4)
    visitor.sees_moves("")


def test_the_boards_moves_wait_for_the_coach_and_are_made_after_a_restart(visit, tmp_path):
    with serve("sim", "--flash", str(tmp_path)) as served:
        visitor = visit(served)
        page = visitor.page
        start(visitor, "Bagh-Chal", "Goats to place")
        page.get_by_label("Make the board's moves").check()
        page.get_by_label("Board plays").select_option(label="tigers")
        page.get_by_label("Coach").select_option("on")
        expect(page.locator("#transcript")).to_contain_text("setting coach=on")
        visitor.click("c2")
        expect(page.get_by_role("button", name="Make its move")).to_be_visible()
        visitor.sees("Are you sure?")
    with serve("sim", "--flash", str(tmp_path)) as served:
        visitor = visit(served)
        expect(visitor.page.get_by_label("Make the board's moves")).to_be_checked()
        expect(visitor.page.locator("#moves li")).to_have_count(2)


def test_the_boards_move_is_not_made_again_after_a_takeback_by_hand(sim, visit):
    visitor = visit(sim)
    page, moves = visitor.page, visitor.page.locator("#moves li")
    start(visitor, "Bagh-Chal", "Goats to place")
    page.get_by_label("Make the board's moves").check()
    page.locator("#choose-opponent").select_option(label="tigers")
    visitor.click("d4")
    expect(moves).to_have_count(2)
    visitor.drag(*reversed(moves.last.text_content().split("-")))
    expect(page.get_by_role("button", name="Make its move")).to_be_visible()
    visitor.sees_moves("d4")


def test_a_failed_save_is_put_into_words(visit, tmp_path):
    with serve("sim", "--flash", str(tmp_path / "flash")) as served:
        visitor = visit(served)
        start(visitor, "Bagh-Chal", "Goats to place")
        expect(visitor.page.locator("#trouble")).to_be_hidden()
        (tmp_path / "flash").rename(tmp_path / "away")
        (tmp_path / "flash").touch()
        visitor.click("c3")
        expect(visitor.page.get_by_role("alert")).to_contain_text("may not be saved")


def test_how_to_play_has_the_words_of_the_printed_card(sim, visit):
    visitor = visit(sim)
    visitor.page.get_by_role("tab", name="How to play").click()
    for spec in ("bagh-chal capture=huff", "fox-in-the-forest play=table"):
        visitor.type("new " + spec)
        texts = [guide(spec).summary]
        for part in guide(spec).sections:
            texts += [part.heading, *part.paragraphs, *part.steps, *sum(part.table, ())]
        expect(visitor.page.locator("#guide :is(h3, p, li, th, td)")).to_have_text(texts)


def test_stop_ends_a_search_and_gives_the_controls_back(sim, visit):
    visitor = visit(sim)
    page = visitor.page
    visitor.type("best ms=40000")
    expect(page.locator("#busy")).to_contain_text("busy with 'best ms=40000'")
    expect(page.get_by_role("button", name="New game")).to_be_disabled()
    expect(page.get_by_label("Hints")).to_be_disabled()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#transcript .error")).to_have_text("error stopped")
    visitor.pause()
    start(visitor, "Bagh-Chal", "Goats to place")


def test_the_dialog_keeps_each_games_options(sim, visit):
    visitor = visit(sim)
    page = visitor.page
    start(visitor, "Bagh-Chal", "Goats to place", capture="huff")
    start(visitor, "Three Tigers", "Tigers to move")
    page.get_by_role("button", name="New game").click()
    page.locator("#options [name=goats]").select_option("12")
    page.locator("#choose-game").select_option("bagh-chal")
    expect(page.locator("#options [name=capture]")).to_have_value("huff")
    page.locator("#choose-game").select_option("three-tigers")
    expect(page.locator("#options [name=goats]")).to_have_value("12")


def test_a_double_click_presses_a_button_once_and_nothing_under_it(sim, visit):
    visitor = visit(sim)
    page, typed = visitor.page, visitor.page.locator("#transcript .typed")
    page.get_by_role("button", name="New game").click()
    page.locator("#choose-game").select_option("bagh-chal")
    page.evaluate("table.addEventListener('pointerdown', () => console.error('fell through'))")
    page.get_by_role("button", name="Start").dblclick(delay=60)
    visitor.sees("Goats to place")

    visitor.type("lesson 5", "move 10b")
    page.get_by_role("button", name="Go on").dblclick(delay=60)
    visitor.sees("you must play one")
    page.get_by_role("button", name="Skip ahead").dblclick(delay=60)
    visitor.type("turn")
    lines = ["new bagh-chal", "lesson 5", "move 10b", "lesson next", "lesson next", "turn"]
    expect(typed).to_have_text(lines)
