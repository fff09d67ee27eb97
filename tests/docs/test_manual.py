"""The manual's examples run, its links lead somewhere, and its tables match the code."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from foxfire.console.commands import all_commands
from foxfire.core.settings import CHOICES, NAMES, default
from foxfire.menu.topics import all_topics
from foxfire.rules import hole_name
from foxfire.simulation.platform import PcPlatform
from foxfire_tools.environment import ROOT
from support import SAMPLES
from support.needs import need

COMMANDS = list(all_commands(PcPlatform()))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)
        )
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    results = doctest.DocTestRunner().run(example)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("block", blocks("console"))
def test_shell_examples(block, tmp_path):
    need(shutil.which("bash"), "the manual's shell examples need bash")
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    shutil.copytree(SAMPLES, tmp_path / "tests/samples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.stdout.rstrip() == expected.rstrip(), command


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "hardware/README.md"], ids=lambda page: page.stem)
def test_links(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_no_page_has_the_marks_of_a_merge():
    assert [page.name for page in PAGES if re.search("^[<>]{7} ", page.read_text(), re.M)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_console_page_has_every_command_and_setting():
    text = (ROOT / "docs/console.md").read_text()
    for word in [usage.split()[0] for usage, _ in COMMANDS] + list(NAMES):
        assert re.search(rf"^\|.*`{word}\b", text, re.M), word
    for name in CHOICES:
        assert re.search(rf"^\| `{name}` \|.*\*\*{default(name)}\*\*", text, re.M), name


def test_the_menu_table_is_the_firmwares():
    text = (ROOT / "docs/menu.md").read_text()
    for topic in all_topics():
        names = [topic.name_of(value) for value in topic.values]
        (row,) = re.findall(rf"^\| {hole_name(topic.hole)} {topic.name} \|.*", text, re.M)
        if topic.name == "Game":
            assert re.findall(r"^\| \w4\b.*\| (.*) \|$", text, re.M) == names
        else:
            assert "; ".join(names) in row
