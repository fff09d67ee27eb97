"""The lessons, puzzles and progress, as the page offers them."""

import functools

from foxfire.core.settings import CHOICES
from foxfire.learn.catalogue import Catalogue
from foxfire.learn.marks import LESSON, PUZZLE, is_marked, score
from foxfire.rules.errors import RulesError
from foxfire.simulation import SimulatedBoard
from foxfire.simulation.platform import PcPlatform
from foxfire_host.text.printing import count
from foxfire_host.web.source import View

_CATALOGUE = Catalogue(PcPlatform().data)


def _title(kind: str, number: int) -> str:
    try:
        if kind == LESSON:
            return _CATALOGUE.titles()[number]
        puzzle = _CATALOGUE.exercises(kind, number)[0]
    except RulesError as error:
        return str(error)
    if puzzle.goal == "solve":
        return f"solitaire: {puzzle.words('task').partition('.')[0].lower() or 'leave one peg'}"
    goal = "stay safe for" if puzzle.goal == "hold" else puzzle.goal + " in"
    return f"{goal} {count(puzzle.grade, 'move')}"


@functools.cache
def _offered(kind: str) -> dict[int, str]:
    """The titles by number. If the file cannot be listed, the one title says why."""
    try:
        return {n: _title(kind, n) for _, numbers in _CATALOGUE.pages(kind) for n in numbers}
    except RulesError as error:
        return {1: str(error)}


def titles() -> View:
    return {kind: list(_offered(kind).items()) for kind in (LESSON, PUZZLE)}


def view(board: SimulatedBoard) -> View:
    progress = board.progress()
    done = {
        kind: [is_marked(progress, kind, number) for number in _offered(kind)]
        for kind in (LESSON, PUZZLE)
    }
    scores = [(level, *score(progress, level)) for level in CHOICES["level"]]
    return {"learning": board.practice(), "progress": {"done": done, "scores": scores}}
