"""Small programs give the same result shrunk as they did whole."""

import subprocess
import sys

import pytest

import foxfire
from foxfire_host.install import bundle
from foxfire_host.install import shrink as shrinking
from foxfire_tools.environment import ROOT
from support.pico import blank_pico

BASE = '''
"""A module."""
from .native import Struct, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    import nowhere

WIDTH = const(7)
BACK = -WIDTH * 2
HUGE = 1 << 40

class Point(Struct):
    across: int
    upward: "nowhere.Int"

class Counter:
    def __init__(self, first_count: int) -> None:
        self._tally = first_count

    def increase(self, step_size=WIDTH):
        self._tally += step_size
        return self._tally

    def never_called(self):
        return only_for_that()

    def append(self, thing):
        return [thing]

def only_for_that():
    return 1

def named(**labels):
    return sorted(labels)
'''
PROGRAMS = {
    "constants": "print(BACK**2, base.WIDTH - BACK, HUGE, (WIDTH).bit_length())",
    "texts": """
ONCE = "it's {} of a {kind}"
TWICE = "said " * 2
print(ONCE.format(1, kind="kind"), TWICE, TWICE is TWICE)""",
    "inheritance": """
class Double(Counter):
    def twice(self):
        self._own = self.increase()
        return self.increase(step_size=2), self._own, self._tally
print(Double(first_count=1).twice())""",
    "fields": "point = Point(across=1, upward=2); print(point.across, point.upward)",
    "keywords as data": "print(named(step_size=1), dict(first_count=2), Counter(3).increase())",
    "names in text": "print(getattr(Counter(1), 'increase')(), hasattr(Counter(1), 'Aa'))",
    "built-in names": "items = Counter(1).append(2); items.append(3); print(items)",
    "another module's names": """
import math
class Tile:
    floor = 2.5
print(math.floor(Tile.floor))""",
    "closures": """
total = 1
def outer(first, second):
    global total
    def inner(third):
        nonlocal first
        first += third
        return [first + second + each for each in range(2)]
    try:
        total += sum(inner(WIDTH)) // 0
    except ZeroDivisionError as error:
        return type(error).__name__, inner(1), total
print(outer(1, second=2))""",
    "one name in two modules": """
def only_for_that(base, Point=WIDTH):
    return [base for base in range(base)], Point, (lambda HUGE: HUGE)(1)
class Tally:
    again = only_for_that
    def named(self, Counter=named):
        return only_for_that(2, Point=named(a=1)), base.only_for_that(), Counter(b=1)
print(Tally().named(), Tally.again(1))""",
    "f-strings": """text, size = "{a}", 6; print(f"{{{text!r:>{size}}}} {WIDTH:02x} {'q'}")""",
    "long texts": "def texts(first='a long default value'):\n    return [first, "
    + ", ".join(f"'caf\\xe9 number {n}' + f'in {{WIDTH}} words or so'" for n in range(12))
    + ", 'number 11', 'caf\\xe9 number']\nprint(ascii(texts()))",
}
IMPORTS = "from . import base\nfrom .base import BACK, HUGE, WIDTH, Counter, Point, named\n"


def shrink(sources, keep=(), entries=()):
    return {
        path: module.text()
        for path, module in shrinking.shrink(sources, ["foxfire.main", *entries], keep).items()
    }


def program(text):
    return {
        "foxfire/__init__.py": "",
        "foxfire/native.py": (bundle.PACKAGE / "native.py").read_text(),
        "foxfire/base.py": BASE,
        "foxfire/main.py": IMPORTS + text,
    }


def run(sources, folder):
    (folder / "foxfire").mkdir(parents=True)
    for path, text in sources.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    command = [sys.executable, "-S", "-m", "foxfire.main"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_result_is_the_same(name, tmp_path):
    sources = program(PROGRAMS[name])
    whole, shrunk = run(sources, tmp_path / "whole"), run(shrink(sources), tmp_path / "shrunk")
    assert whole.stdout and not whole.stderr
    assert (shrunk.stdout, shrunk.stderr) == (whole.stdout, "")


def test_long_texts_are_kept_once_in_one_block():
    text = shrink(program(PROGRAMS["long texts"]))["foxfire/main.py"]
    assert text.count("words or so") == 1 and text.count("cut_text(") > 24


def many_names(count):
    """They are all in one class, so no two can share a short name."""
    lines = ["class Many:"] + [f"    field_{n} = {n}" for n in range(count)] + ["total = 0"]
    lines += [f"total += Many.field_{n} * {n % 7}" for n in range(count)] + ["print(total)"]
    return {"foxfire/__init__.py": "", "foxfire/main.py": "\n".join(lines)}


def test_there_are_short_names_for_any_number(tmp_path):
    shrunk = shrink(many_names(1400))
    assert "field_" not in shrunk["foxfire/main.py"]
    assert int(run(shrunk, tmp_path).stdout) == sum(n * (n % 7) for n in range(1400))


@pytest.mark.slow
def test_a_pico_runs_a_program_with_more_names_than_its_first_tables_hold():
    text = shrink(many_names(1400))["foxfire/main.py"]
    pico = blank_pico({"many.mpy": bundle.compile_module(text.encode(), "many.py")})
    total = pico.execute("import many", timeout_ms=60_000)
    assert int(total) == sum(n * (n % 7) for n in range(1400))


def test_what_is_not_needed_goes_and_what_is_asked_for_stays():
    sources = program("print(Counter(WIDTH).increase())")
    gone = "nowhere", "WIDTH", "increase", "_tally", "never_called", "only_for_that", "A module"
    assert not [name for name in gone if name in "".join(shrink(sources).values())]
    assert "def never_called(" in "".join(shrink(sources, keep=["never_called"]).values())


def test_a_crash_report_of_this_version_gets_its_names_back():
    place = "foxfire.games.hunt.tracker", "_prune"
    [shrunk] = [
        (file.name, short)
        for file in bundle._shrunk().values()
        for short, places in file.long_names().items()
        if place in places
    ]
    assert not set(shrunk) & set(place)
    lines = '\n  File "{}", line 1, in {}\n  File "other", in ' + shrunk[1]
    for version, expected in (foxfire.VERSION, place), ("1.0.0", shrunk):
        report = f"Foxfire {version}" + lines
        assert bundle.with_long_names(report.format(*shrunk)) == report.format(*expected)


def test_the_installed_library_does_what_its_manual_says(tmp_path):
    for path, file in bundle._shrunk().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(file.text())
    # These stand in for what MicroPython's compiler knows without an import.
    code = f"""
import builtins, doctest, sys, types
builtins.micropython = types.SimpleNamespace(viper=lambda function: function)
builtins.ptr8 = builtins.ptr16 = builtins.ptr32 = None
path = {str(ROOT / "docs/library.md")!r}
flags = doctest.IGNORE_EXCEPTION_DETAIL  # An error's class is now in another module.
failed, tried = doctest.testfile(path, module_relative=False, optionflags=flags)
assert tried and not failed
import foxfire.rules
assert all(hasattr(foxfire.rules, name) for name in foxfire.rules.__all__)
assert foxfire.rules.__file__.startswith({str(tmp_path)!r})
"""
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode() + done.stderr.decode()


def test_modules_are_joined_but_no_entry_loads_more_than_it_did(tmp_path):
    sources = program("from .shared import BOTH\nfrom .mine import OWN\nprint(BOTH, OWN)") | {
        "foxfire/shared.py": "BOTH = [1]",
        "foxfire/mine.py": "OWN = [2]",
        "foxfire/theirs.py": "print('loaded')\nOWN = [3]",
        "foxfire/other.py": "from .shared import BOTH\nfrom .theirs import OWN\nprint(BOTH, OWN)",
    }
    shrunk = shrink(sources, entries=["foxfire.other"])
    assert sorted(path for path, text in shrunk.items() if text.strip()) == [
        "foxfire/_0.py",
        "foxfire/main.py",
        "foxfire/other.py",
    ]
    assert run(shrunk, tmp_path).stdout == "[1] [2]\n"


def test_a_class_with_a_namesake_can_be_imported_from_another_file(tmp_path):
    sources = program("class Point:\n    pass\nprint(base.Point(across=1).across)")
    sources["foxfire/main.py"] = sources["foxfire/main.py"].replace("Point, ", "")
    sources["foxfire/other.py"] = "from .base import Point\nprint(Point)"
    shrunk = run(shrink(sources, entries=["foxfire.other"]), tmp_path)
    assert (shrunk.stdout, shrunk.stderr) == ("1\n", "")
