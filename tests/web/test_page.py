"""The page in Chromium, against the real commands."""

from urllib.parse import urlsplit

import pytest
import serial
from playwright.sync_api import expect

from foxfire.board.sound import CAPTURE
from foxfire.menu.topics import all_topics
from foxfire.rules import hole_name
from foxfire_tools.page import serve
from support.browser import PHONE, start

MARKUP = "<img src=x onerror=alert(1)>"

# The red, green and blue that the page has painted on the LED beside a hole.
LED_ON_SCREEN = """async (hole) => {
  const { LED, SPAN, centreOf } = await import("./geometry.js");
  await new Promise(requestAnimationFrame);
  const glow = document.getElementById("glow");
  const { x, y } = centreOf(hole);
  const at = (millimetres) => glow.width * (0.5 + millimetres / SPAN);
  return [...glow.getContext("2d").getImageData(at(x + LED.x), at(y + LED.y), 1, 1).data];
}"""


NOTE_THE_NOTES = """() => {
  const set = AudioParam.prototype.setValueAtTime;
  window.notes = [];
  AudioParam.prototype.setValueAtTime = function (hertz, time) {
    notes.push(hertz);
    return set.call(this, hertz, time);
  };
}"""


def test_a_capture_with_the_mouse(sim, visit):
    visitor = visit(sim)
    start(visitor, "Bagh-Chal", "Goats to place")
    visitor.page.locator('.slot[data-peg="9"]').drag_to(visitor.hole("c2"))
    visitor.sees_moves("c2")
    visitor.page.evaluate(NOTE_THE_NOTES)
    mouse = visitor.page.mouse
    mouse.move(*visitor.middle("b2"))
    mouse.down()
    visitor.sees_lights(d2="capture", c2="victim", b3="step", c3="step", d4="")
    red, green, blue, _ = visitor.page.evaluate(LED_ON_SCREEN, "b3")
    assert green > max(red, blue)
    assert visitor.page.evaluate(LED_ON_SCREEN, "d4") == [0, 0, 0, 0]
    mouse.move(*visitor.middle("d2"), steps=3)
    mouse.up()
    visitor.sees_lights(c2="remove")
    visitor.drag("c2", "tray")
    visitor.sees_moves("c2 b2xd2")
    visitor.sees_pegs(b2="", c2="", d2="hunter", hand="")
    visitor.sees("taken: 1 of 5")
    assert tuple(visitor.page.evaluate("notes")[-2:]) == CAPTURE[::2]


@pytest.mark.slow
def test_taps_and_a_touch_drag_on_a_phone(sim, visit):
    visitor = visit(sim, **PHONE)
    page = visitor.page
    page.get_by_role("button", name="Set the pegs up for me").tap()
    visitor.sees("Geese to move")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert visitor.hole("c3").bounding_box()["width"] > 40
    visitor.hole("c3").tap()
    visitor.sees_lights(c4="step")
    visitor.hole("c4").tap()
    visitor.sees_moves("c3-c4")
    finger = page.context.new_cdp_session(page)
    for kind, hole in (("touchStart", "d4"), ("touchMove", "d5"), ("touchEnd", None)):
        points = [dict(zip("xy", visitor.middle(hole), strict=True))] if hole else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    visitor.sees_moves("c3-c4 d4-d5")
    page.get_by_role("button", name="Undo", exact=True).tap()
    visitor.sees_moves("c3-c4")


@pytest.mark.slow
def test_the_keyboard_alone_plays_and_works_the_menu(sim, visit):
    visitor = visit(sim)
    page = visitor.page

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    press("Tab Enter")
    visitor.sees("Geese to move")
    press("ArrowLeft ArrowDown Enter")
    expect(page.locator("#spoken")).to_have_text("step: c4.")
    press("ArrowUp Space")
    visitor.sees_moves("c3-c4")
    expect(page.locator(":focus")).to_have_accessible_name("c4, goose, light: goose peg")
    press("ArrowRight Enter")
    visitor.sees_pegs(hand="hunter")
    press("Escape")
    visitor.sees_pegs(hand="", d4="hunter")
    press("Delete")
    visitor.sees_pegs(hand="", d4="")
    press("Enter")
    visitor.sees_pegs(d4="hunter")
    visitor.rest()

    press("m")
    topics = all_topics()
    for topic in [topic for topic in topics if not topic.group]:
        expect(visitor.hole(hole_name(topic.hole))).to_have_text(topic.name)
    expect(visitor.hole("f4")).to_have_text("Bagh-Chal")
    page.get_by_role("button", name="Hint", exact=True).press("Space")
    visitor.sees("Game: Modern Fox and Geese")
    page.get_by_role("button", name="Hold Menu").press("Enter")
    expect(page.locator("#subtitle")).to_contain_text("Modern Fox and Geese")


@pytest.mark.slow
def test_two_tabs_and_a_reload_show_one_board_and_text_stays_text(sim, visit):
    first, second = visit(sim), visit(sim)
    start(first, "Three Tigers", "Tigers to move")
    first.click("b2")
    first.page.reload()
    for visitor in (first, second):
        visitor.sees_pegs(hand="hunter", b2="", b6="hunter")
    second.click("c3")
    first.sees_moves("b2-c3")
    first.type("<b>bold</b>")
    expect(second.page.locator("#transcript .error")).to_contain_text("<b>bold</b>")
    assert second.page.locator("#transcript b").count() == 0

    start(second, "Fox in the Forest", "Play ")
    expect(first.hole("g3")).to_have_text("11 moons")
    expect(first.page.locator("#legend")).to_contain_text("decree")


@pytest.mark.slow
def test_watch_follows_a_board_through_an_unplug(visit, tmp_path):
    flash = ("--flash", str(tmp_path))
    with serve("sim", *flash) as board, serve("watch", "--port", board.serial) as watch:
        player, watcher = visit(board), visit(watch)
        start(player, "Bagh-Chal", "Goats to place")
        player.click("c2", "b2")
        watcher.sees_lights(d2="capture", c2="victim")
        watcher.sees_pegs(b2="", hand="hunter", c2="prey", f6="hunter")
        watcher.type("turn")
        expect(watcher.page.locator("#transcript .ok").last).to_have_text("ok tigers")
        player.page.close()

        board.process.terminate()
        board.process.wait()
        watcher.sees("Waiting for the board")
        with serve("sim", *flash) as away, serial.serial_for_url(away.serial, timeout=20) as port:
            port.write(b"move b2xd2\r")
            port.read_until(b"ok")
        with serve("sim", *flash, "--serial-port", str(urlsplit(board.serial).port)):
            watcher.sees_moves("c2 b2xd2")
            watcher.sees_pegs(c2="", d2="hunter")


@pytest.mark.slow
def test_show_steps_through_a_file(visit, tmp_path):
    record = tmp_path / f"{MARKUP}.log"
    record.write_text("0 new bagh-chal\n1 play c2\n2 play b2xd2\n3 play c3\n")
    with serve("show", "--page", str(record)) as served:
        visitor = visit(served)
        page = visitor.page
        expect(page.locator("#subtitle")).to_contain_text(MARKUP)
        visitor.sees_pegs(b2="hunter", c2="")
        page.get_by_role("button", name="Next").click()
        visitor.sees_pegs(c2="prey")
        page.keyboard.press("End")
        visitor.sees_pegs(c2="", d2="hunter", c3="prey")
        page.get_by_role("button", name="b2xd2").click()
        expect(page.get_by_role("heading", name="Move 2 of 3")).to_be_visible()
        visitor.hole("d4").click(force=True)
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_role("heading", name="Move 1 of 3")).to_be_visible()
    visitor.sees("has stopped")


def test_solitaire_has_its_own_pegs_and_no_opponent(sim, visit):
    visitor = visit(sim)
    start(visitor, "French Solitaire", "Jump a peg")
    expect(visitor.page.locator(".hole.filled")).to_have_count(36)
    expect(visitor.page.locator("#choose-level")).to_be_hidden()
    visitor.page.wait_for_timeout(400)  # The last peg that was set up has to come to rest.
    for hole in "d7", "d5":
        visitor.hole(hole).click()
    visitor.sees("Take d6 off")
    visitor.hole("d6").click()
    visitor.sees_moves("d7xd5")
