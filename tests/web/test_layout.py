"""In Chromium: what must be legible, and within a finger's reach."""

from playwright.sync_api import expect

from forest.sitting import HOLE
from forest.stacking import stack
from foxfire.board import font, screen
from foxfire.console.commands import all_commands
from foxfire.simulation.platform import PcPlatform
from support.browser import PHONE

COMMANDS = list(all_commands(PcPlatform()))
SIZES = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
OVERLAPS = """(names) => {
  const boxes = names.map((name) => [name.textContent, name.getBoundingClientRect()]);
  const reaches = (a, b) => a.right > b.left + 1 && a.bottom > b.top + 1;
  const overlaps = (a) => boxes.some(([, b]) => a !== b && reaches(a, b) && reaches(b, a));
  return boxes.filter(([, box]) => overlaps(box)).map(([text]) => text);
}"""


def test_a_phone_shows_the_names_and_a_long_sentence_whole(sim, visit):
    visitor = visit(sim, **PHONE)
    cards = ["6m", "3b", "11k", "5m"]
    visitor.type("new fox-in-the-forest play=table", *(f"move {card}" for card in cards))
    visitor.sees("put one under the deck")
    visitor.hole("e7").tap()
    visitor.sees("3 Bells has been played")
    assert_legible(visitor.page)

    deal = stack(one="5k 2b", decree="6m", deck="11m")
    visitor.type("new fox-in-the-forest play=solo lead=near", "deal " + deal)
    visitor.sees("Trump Moons")
    visitor.hole(HOLE["11m"]).tap()
    visitor.sees("You do not have 11 Moons")
    assert len(visitor.page.locator("#status").text_content()) > 150
    assert_legible(visitor.page)


def assert_legible(page):
    status, banner = page.locator("#status"), page.locator("#banner")
    assert status.evaluate("(text) => text.scrollHeight") <= banner.bounding_box()["height"]
    names = page.locator(".name:not(:empty)")
    assert min(names.evaluate_all(SIZES) + status.evaluate_all(SIZES)) >= 11.5
    assert names.evaluate_all(OVERLAPS) == []
    for button in page.locator(".hold").all():
        assert button.bounding_box()["height"] >= 44 and button.bounding_box()["width"] >= 40


def test_help_has_each_purpose_under_its_command_and_a_drawing_keeps_its_spaces(sim, visit):
    visitor = visit(sim)
    visitor.type("help", "board", "matrix", "turn")
    lines = visitor.page.locator("#transcript")
    expect(lines.locator(".ok").last).to_have_text("ok geese")
    expect(lines.locator(".term b")).to_have_text([usage for usage, _ in COMMANDS])
    expect(lines.locator(".term span")).to_have_text([purpose for _, purpose in COMMANDS])
    usage, purpose = (lines.locator(f".term {tag}").first.bounding_box() for tag in ("b", "span"))
    assert purpose["y"] >= usage["y"] + usage["height"]


DOTS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const dot = canvas.width / 128;
  const isLit = (x, y) => data[4 * dot * (y * canvas.width + x) + 3] > 0;
  return Array.from({ length: 64 }, (_, y) => Array.from({ length: 128 }, (_, x) => isLit(x, y)));
}"""


def test_the_display_is_drawn_dot_for_dot(sim, visit):
    visitor = visit(sim)
    visitor.tidy()
    visitor.sees("Geese to move")
    wanted = []
    goose = font.GOOSE + " taken: 0 of 12"
    expected = screen.Screen("Geese to move", "Move a goose.", goose, "Hold Menu: lessons")
    for style, line in expected.lines():
        screen.draw(dots := bytearray(128), line, style)
        wanted += [[bool(column >> row & 1) for column in dots] for row in range(8)]
    assert visitor.page.locator("#display").evaluate(DOTS) == wanted
