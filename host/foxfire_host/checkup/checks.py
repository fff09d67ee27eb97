"""The checks that are made through the console."""

import pkgutil
import time

from foxfire import programs
from foxfire.core.program import TOOLS
from foxfire.games.forest.search import player
from foxfire.learn.catalogue import Catalogue, finish
from foxfire.learn.marks import LESSON
from foxfire.learn.rehearsal import game_kind
from foxfire.rules import make_game, registry
from foxfire.rules.forest import ForestGame
from foxfire.rules.game import read_record
from foxfire.simulation.platform import PcPlatform
from foxfire_host.checkup import rates
from foxfire_host.checkup.board_pair import BoardPair, elapsed
from foxfire_host.checkup.findings import Findings
from foxfire_host.errors import Problem
from foxfire_host.protocol import parse_fields
from foxfire_host.text.printing import excerpt

_LEAST_FREE_BYTES = 25 * 1024  # at rest. A new game or the menu needs much of that for a moment.
_IDLE_MS = 2100  # The board counts scans by whole seconds, and one must lie within this.
_NODES = 10_000
_TOP_CARD_LEVEL = len(player.WORK)

# Between them, these reach all three of the search's ways to evaluate a position.
_POSITIONS = {
    "bagh-chal": "....G/G...G/G.T.G/GTTTG/GGGG. g 9",
    "goats-and-tigers": "...GG/G.TGG/GTTGG/GGT.G/GG.GG t 5",
    "fox-and-geese-modern": "..G/.../..F...G/G.GGG../.GG.GGG/GG./.GG g 0",
}
# The first card of each deal is led. The board has none of that suit, and so has 13 to choose from.
_DEALS = (
    "6b 1b 2b 3b 4b 7b 8b 10b 2k 6k 11k 4m 9m  1k 3k 4k 5k 7k 9k 10k 1m 2m 5m 7m 8m 11m  "
    "6m  5b 9b 11b 8k 3m 10m",
    "8k 2k 3k 5k 6k 9k 10k 11k 1b 7b 2m 5m 11m  2b 3b 4b 6b 8b 10b 11b 1m 4m 6m 8m 9m 10m  "
    "4k  1k 7k 5b 9b 3m 7m",
    "4m 1m 2m 6m 7m 8m 10m 11m 3b 9b 1k 5k 8k  1b 2b 4b 6b 7b 8b 11b 2k 4k 6k 7k 10k 11k  "
    "10b  3m 5m 9m 5b 3k 9k",
)


def routes() -> dict[str, str]:
    """The command that leads to each program."""
    found: dict[str, str] = {}
    for row in registry.GAMES:
        found.setdefault(row.kind, f"new {row.name}")
    catalogue = Catalogue(PcPlatform().data)
    for number in sorted(catalogue.titles()):
        kind = game_kind(catalogue.exercises(LESSON, number))
        found.setdefault(f"{kind}_lessons", f"lesson {number}")
    return found | {"review": "review choose", "selftest": "selftest"}


def run_all(boards: BoardPair, findings: Findings) -> None:
    """Load each program and check it. A new board is already running the first of them."""
    commands = routes()
    for program, command in commands.items():
        findings.step = f"changing to the {program} program"
        boards.ask_both(command)
        findings.step = f"checking the {program} program"
        free = boards.stats()["heap_free"]
        is_roomy = free >= _LEAST_FREE_BYTES
        text = f"{program} loads, with {free // 1024} KB free"
        needs = f"; it needs {_LEAST_FREE_BYTES // 1024}"
        findings.judge(is_roomy, "program", text if is_roomy else text + needs)
        for check in _CHECKS.get(program, ()):
            check(boards, findings)
    # No command stays in the tools, but this one goes there and comes back.
    findings.step = f"changing to the {TOOLS} program"
    boards.ask_both("lessons")
    findings.add("ok", "program", f"{TOOLS} loads")
    for module in pkgutil.iter_modules(programs.__path__):
        if module.name not in (*commands, TOOLS):
            findings.add("note", "program", f"{module.name} was not tried: no command leads to it")
    findings.add("ok", "hand-over", "the port stayed open through every change")


def _report_answers(findings: Findings, topic: str, answers: list[tuple[str, str, str]]) -> None:
    """Each answer is a question, what the Pico gave, and what the PC gave."""
    wrong = [answer for answer in answers if answer[1] != answer[2]]
    if not wrong:
        findings.add("ok", topic, f"all {len(answers)} answers are the PC's")
        return
    question, pico, pc = wrong[0]
    example = f"{question} gave {excerpt(pico)}, and on the PC {excerpt(pc)}"
    findings.add("FAULT", topic, f"{len(wrong)} of {len(answers)} answers are wrong: {example}")


def _scan_rate(boards: BoardPair, findings: Findings) -> None:
    """A command slows the scanning, so the Pico is left alone for a while before it is asked."""
    seconds, stats, idle_ms = 1.1 * _IDLE_MS / 1000, boards.stats(), 0
    while idle_ms < _IDLE_MS:
        time.sleep(seconds)
        began, stats = stats["time_ms"], boards.stats()
        idle_ms = elapsed(began, stats["time_ms"])
        seconds *= 1.2 * _IDLE_MS / max(idle_ms, 200)  # An emulated clock may run slowly.
    rates.SCANS.report(findings, stats["scans_per_second"])


def _hunt(boards: BoardPair, findings: Findings) -> None:
    rules, searches, nodes, milliseconds = [], [], 0, 0
    search = f"best nodes={_NODES}"
    for game, position in _POSITIONS.items():
        boards.ask_both(f"new {game}")
        boards.ask_both(f"position {position}")
        rules += [(f"`{line}` in {game}", *boards.ask_both(line)) for line in ("moves", "perft 3")]
        expected = boards.ask_pc(search)
        found, took = boards.time_pico(search)
        searches.append((f"`{search}` in {game}", _search_result(found), _search_result(expected)))
        nodes += int(parse_fields(found)["nodes"])
        milliseconds += took
    _report_answers(findings, "hunt rules", rules)
    _report_answers(findings, "hunt search", searches)
    rates.HUNT.report(findings, 1000 * nodes / milliseconds)


def _search_result(reply: str) -> str:
    """The part that must be alike on every machine."""
    fields = parse_fields(reply)
    return " ".join([reply.split()[0], *(f"{f}={fields[f]}" for f in ("depth", "nodes", "score"))])


def _play(boards: BoardPair, moves: int, last_question: str) -> list[tuple[str, str, str]]:
    """Play this many moves on both boards, and compare their legal moves before each."""
    answers = []
    for number in range(moves):
        pico, pc = boards.ask_both("moves")
        answers.append((f"`moves` before move {number + 1}", pico, pc))
        if pico != pc or not pc:
            break
        legal = pc.split()
        boards.ask_both(f"move {legal[number % len(legal)]}")
    return [*answers, (f"`{last_question}`", *boards.ask_both(last_question))]


def _card_rules(boards: BoardPair, findings: Findings) -> None:
    boards.ask_both(f"deal {_DEALS[0]}")
    _report_answers(findings, "card rules", _play(boards, 16, "score"))


def _card_search(boards: BoardPair, findings: Findings) -> None:
    """The board draws a seed for each game, so the PC searches from the board's own record."""
    boards.ask_pico(f"set level={_TOP_CARD_LEVEL}")
    answers, milliseconds = [], 0
    for number, deal in enumerate(_DEALS, 1):
        boards.ask_pico(f"new {registry.CARD_GAME} play=solo lead=near")
        boards.ask_pico(f"deal {deal}")
        game, lead = _card_game(boards), deal.split()[0]
        boards.ask_pico(f"move {lead}")
        led, answer = boards.await_event("play"), boards.await_event("answer")
        milliseconds += elapsed(led.time, answer.time)
        game.push(lead)
        expected = finish(player.think(game, _TOP_CARD_LEVEL))
        answers.append((f"deal {number} with seed {game.seed:x}", answer.rest, expected))
    _report_answers(findings, "card search", answers)
    rates.CARDS.report(findings, 60_000 * len(_DEALS) / milliseconds)


def _card_game(boards: BoardPair) -> ForestGame:
    boards.ask_pico("state")
    entries: list[str] = []
    while not (event := boards.await_event("state")).is_state("end"):
        if event.is_state("begin"):
            entries.clear()
        elif event.is_state("record"):
            entries.append(event.rest.removeprefix("record "))
    game = read_record(entries, make_game)
    if not isinstance(game, ForestGame):
        raise Problem("The board has lost the card game.")
    return game


def _solitaire(boards: BoardPair, findings: Findings) -> None:
    _report_answers(findings, "solitaire", _play(boards, 6, "pegs"))


def _saved_game(boards: BoardPair, findings: Findings) -> None:
    """The self-test knows the last game only from the flash."""
    found, played = boards.ask_both("game")
    outcome = "came back whole" if found == played else f"came back as {excerpt(found)}"
    findings.judge(found == played, "flash", f"a game of {len(played.split())} moves {outcome}")


_CHECKS = {
    registry.HUNT: (_scan_rate, _hunt),
    registry.FOREST: (_card_rules, _card_search),
    registry.SOLITAIRE: (_solitaire,),
    "selftest": (_saved_game,),
}
