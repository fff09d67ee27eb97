import os
import random
import re

import pytest

from foxfire.simulation import INPUT_EVENTS, SimulatedBoard
from foxfire.simulation.platform import PcPlatform
from foxfire_host.protocol import OUTPUT_EVENTS
from foxfire_host.text import textfile
from foxfire_tools.bench import replay as bench
from foxfire_tools.environment import ROOT
from host.rig import foxfire, moves_of, one_sentence, peg, play, set_up
from support import SAMPLES

HANDS = ROOT / "tests/cases/hands"
SCRIPT = "0 new bagh-chal\n10 play c2\n20 play b2xd2\n30 play d4\n40 play f6-f5\n"
MOVES = "game c2 b2xd2 d4 f6-f5"


@pytest.fixture
def replay(tmp_path):
    def run(content):
        (tmp_path / "a.txt").write_bytes(content.encode() if isinstance(content, str) else content)
        return foxfire("replay", "a.txt")

    return run


def last_line(result):
    assert result.exit_code == 0, result.stderr
    return result.stdout.splitlines()[-1]


def test_each_file_starts_blank_and_ends_with_its_moves():
    files = [HANDS / name for name in ("tidy.fox.txt", "huff.goats.txt", "tidy.goats.txt")]
    lines = foxfire("replay", *files).stdout.splitlines()
    meant = [path.read_text().splitlines()[-1].removeprefix("# ") for path in files]
    assert [line for line in lines if not line[0].isdigit()] == meant


@pytest.mark.parametrize(
    "content",
    [
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.encode("utf-16"),
        SCRIPT.encode("utf-16-be"),
        SCRIPT.encode("utf-32"),
        SCRIPT.replace("\n", "\r\n"),
        SCRIPT.replace("\n", "\r"),
        SCRIPT.upper().replace(" ", " \t"),
        SCRIPT.replace("\n", "  # é\n\n  "),
        SCRIPT.replace("x", "×").replace("f6-", "f6–"),
        SCRIPT.replace("x", "×").replace("f6-", "f6–").encode("cp1252"),
        SCRIPT.replace(" ", "\xa0"),
        SCRIPT.rstrip(),
        SCRIPT + "\x1a",
        SCRIPT + "\0" * 500,
        SCRIPT + "45 move c9\n" + MOVES,
        *[SCRIPT + cut for cut in ("5", "50 li", "50 lift c", "50 play b", "50 new ba")],
    ],
    ids=range(20),
)
def test_files_as_people_save_them(replay, content):
    assert last_line(replay(content)) == MOVES


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("50 lfit c2", "no event 'lfit'"),
        ("lift c2", "write a time"),
        ("50 lift z9", "z9"),
        ("50 play d4", "d4"),
        ("5 lift c2", "goes back from 40 to 5"),
        ("50 new chess", "no game 'chess'"),
        ("9" * 5000 + " lift c2", "is no event"),
        ("50 state record deal " + "9" * 5000, "1,000 characters"),
        ("50 \x1b[2J", "\\x1b[2J"),
    ],
    ids=range(9),
)
def test_what_cannot_be_followed_is_named_by_file_and_line(replay, line, cause):
    sentence = one_sentence(replay(SCRIPT + line + "\n"))
    assert sentence.startswith("a.txt:6: ") and cause in sentence and len(sentence) < 400


@pytest.mark.parametrize("line", ["50 lift z9", "50 new chess", "50 play d4-d5", "50 press go"])
def test_a_last_line_that_is_wrong_does_not_pass_for_cut(replay, line):
    assert one_sentence(replay(SCRIPT + line)).startswith("a.txt:6: ")


def test_what_is_no_script(replay, tmp_path):
    assert "not a text file" in one_sentence(replay(b"\x89PNG\0\0\0\x0dIHDR"))
    assert "is a folder" in one_sentence(foxfire("replay", tmp_path))
    assert "1,000,000 characters" in one_sentence(replay("#" * 3_000_000))
    assert last_line(replay("")) == "game"
    replay(SCRIPT)
    result = foxfire("replay", "missing.txt", "a.txt")
    assert "missing.txt cannot be read" in one_sentence(result) and MOVES in result.stdout


@pytest.mark.parametrize("command", [["replay"], ["show"], ["games", "--from"]])
def test_a_file_past_the_limit_is_refused_unread(command, tmp_path, monkeypatch):
    monkeypatch.setattr(textfile, "as_text", None)
    with open(tmp_path / "big", "wb") as file:
        file.truncate(textfile.LARGEST_FILE + 1)
    assert "limit of 1 GB" in one_sentence(foxfire(*command, tmp_path / "big"))


def test_a_script_lets_the_board_think_and_a_log_does_not(replay):
    script = "0 new bagh-chal\n0 set opponent=hunters\n0 set level=1\n0 play c3\n"
    assert replay(script).stdout.count(" answer ") == 1
    assert re.findall("answer .*", replay(script + "9 answer f2-f3\n").stdout) == ["answer f2-f3"]


def tap(board, button):
    for word in ("press", "release"):
        board.feed(f"{word} {button}")
        board.wait(100)


def conclusions(lines):
    kinds = ("move", "undone", "start", "result", "setting", "astray")
    return [line for line in lines if line[0].isdigit() and line.split()[1] in kinds]


@pytest.mark.parametrize("seed", range(6))
def test_menus_typed_moves_undos_and_the_opponent_replay_across_the_wrap(replay, seed):
    rng, board = random.Random(seed), SimulatedBoard(PcPlatform(), now=2**30 - 20_000)
    board.app.console.obey("set", "level=1")
    set_up(board, "bagh-chal")
    play(board, 2)
    board.take_lines()
    board.app.announce()
    lines = []
    for _ in range(80):
        table, dice = board.table, rng.random()
        moves = table.game.legal_moves()
        if dice < 0.25:
            tap(board, rng.choice(["menu", "menu", "undo"]))
        elif dice < 0.3:
            lines += board.command("set opponent=" + rng.choice(["hunters", "none"]))
        elif dice < 0.4 and moves:
            lines += board.command(rng.choice([f"move {rng.choice(moves)}", "undo"]))
        elif moves:
            peg(board, table.opponent.answer or rng.choice(moves))
    board.wait(5000)
    lines += board.take_lines()
    result = replay("\n".join(lines) + "\n")
    assert board.now < 2**29 and len(conclusions(lines)) > 5
    assert conclusions(result.stdout.splitlines()) == conclusions(lines)
    assert last_line(result).split()[1:] == moves_of(board)


def test_the_sample_log_of_format_1():
    assert last_line(foxfire("replay", SAMPLES / "log-1.log")) == "game c2 b2xd2 d4 f6-f5 e5 f5xd5"


def test_a_log_goes_on_after_a_fault_and_passes_over_later_events(replay):
    lines = (SAMPLES / "log-1.log").read_text().splitlines(keepends=True)
    at = next(number for number, line in enumerate(lines, 1) if "state end" in line)
    time = lines[at - 1].split()[0]
    lines[at:at] = [f"{time} sparkle d4  # later\n", f"{time} move a1  # wrong\n", "smudge\n"]
    result = replay("".join(lines))
    assert result.exit_code == 1
    assert re.findall(r"a.txt:(\d+): ", result.stderr) == [str(at + n) for n in (1, 2, 3)]
    assert "passing over 'sparkle'" in result.stderr
    assert result.stdout.endswith("f5xd5\n")
    assert "update Foxfire" in one_sentence(replay("# foxfire log format=2\n"))


def test_a_log_cut_anywhere_gives_the_game_so_far(replay):
    text = (SAMPLES / "log-1.log").read_text()
    whole = last_line(replay(text))
    for length in range(0, len(text), 97):
        assert whole.startswith(last_line(replay(text[:length])))


def test_every_documented_event_is_known():
    tables = (ROOT / "docs/console.md").read_text().partition("| input event")[2]
    firsts = "".join(re.findall(r"^\| (`.*?) \| ", tables, re.MULTILINE))
    assert set(re.findall(r"`([a-z]+)[^`]*`", firsts)) <= set(INPUT_EVENTS) | OUTPUT_EVENTS


def test_the_benchmark_runs():
    assert all(value > 0 for _, value, _ in bench.run(quick=True))


def test_its_own_output_for_several_files_replays(replay, tmp_path):
    (tmp_path / "one.txt").write_text("0 new fox-and-geese\n500 play c3-c4\n")
    (tmp_path / "two.txt").write_text(SCRIPT)
    result = replay(foxfire("replay", "one.txt", "two.txt").stdout)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, MOVES)


@pytest.mark.parametrize(
    "title", ["Sunday's game", "Game of the week", "New year's eve", "25 December", "Bagh Chal"]
)
def test_a_title_is_told_of_and_changes_nothing(replay, title):
    for text in (SCRIPT, "game bagh-chal\nc2 b2xd2\n", "1. G52 Bx5153\n"):
        results = []
        for content in (text, f"{title}\n\n{text}"):
            replayed = replay(content).stdout if text == SCRIPT else ""
            result = foxfire("games", "--all", "--from", "a.txt")
            results.append((replayed, result.exit_code, result.stdout))
        assert results[0] == results[1] and "1. c2 b2xd2" in results[0][2]
        assert result.stderr == f"foxfire: a.txt:1: passing over '{title}' as a title\n"


@pytest.mark.parametrize(
    "line",
    [
        "new bagh-chal",
        "0 nwe bagh-chal",
        "lift c2",
        "press menu",
        "0 st opponent hunters",
        "0 xyzzy",
        "5 udno",
        "900 ST LEVEL 3",
    ],
)
def test_a_mistake_on_the_first_line_does_not_pass_for_a_title(replay, line):
    assert one_sentence(replay(f"{line}\n10 new bagh-chal\n")).startswith("a.txt:1: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32-be", "cp1252"])
def test_a_long_file_with_one_sign_near_its_end(replay, encoding):
    text = "# so far it is all plain\n" * 4000 + SCRIPT.replace("x", "×")
    assert last_line(replay(text.encode(encoding))) == MOVES


def test_text_that_begins_as_ascii_goes_on_as_utf_8():
    reading, writing = os.pipe()
    os.write(writing, b"turn\r\n")
    with textfile.as_text(open(reading, "rb", buffering=0)) as pipe:
        lines = textfile.read_lines(pipe)
        assert next(lines).text == "turn"  # before any more has been written
        os.write(writing, "move b2×d2\r\n".encode())
        os.close(writing)
        assert [line.text for line in lines] == ["move b2×d2"]


def test_the_rest_of_an_overlong_line_is_no_command():
    typed = "#" * (textfile.LONGEST_LINE + 1) + "new bagh-chal\nturn\n"
    lines = foxfire("console", "--sim", input=typed).stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["error", "ok"] and "goats" not in lines[-1]


@pytest.mark.parametrize(
    "command", [["replay"], ["show"], ["games", "--from"], ["games", "--all", "--from"]]
)
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (" state end", " stale end", "moves from here"),
        (" move d4", " move a1", "a1"),
        ("# stopped", "games 7  # noon\nok game bagh-chal; move a1  # noon\n#", "cannot be read"),
    ],
    ids=range(3),
)
def test_a_fault_in_a_log_is_told_and_fails_the_command(tmp_path, command, old, new, said):
    text = (SAMPLES / "log-1.log").read_text()
    assert old in text
    (tmp_path / "log").write_text(text + text.replace(old, new))
    result = foxfire(*command, tmp_path / "log")
    if command == ["replay"] and "games 7" in new:  # which reads no fetched game
        assert result.exit_code == 0
    else:
        assert result.exit_code == 1 and result.stdout
        assert re.search(r"log:\d+: .*" + said, result.stderr)


def test_a_line_for_people_is_no_damaged_event_whatever_its_second_word(tmp_path):
    (tmp_path / "log").write_text("0 new bagh-chal\n  again. Press Menu\nok\n10 play c2\n")
    result = foxfire("replay", tmp_path / "log")
    assert (result.exit_code, result.stderr, result.stdout.splitlines()[-1]) == (0, "", "game c2")
