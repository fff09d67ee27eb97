"""Runs code on MicroPython's unix port, with the firmware, tools and tests on its path."""

import subprocess
import tempfile
import textwrap
from pathlib import Path

from foxfire_tools import programs
from support import TESTS
from support.needs import need


def run_micropython(code, *arguments, stdin="", heap="8M", timeout=300):
    """Run source text or a Path, and return what it printed. An exception fails the test."""
    program = programs.micropython()
    need(program, programs.NO_MICROPYTHON)
    with tempfile.TemporaryDirectory() as folder:
        script = code
        if not isinstance(code, Path):
            script = Path(folder, "script.py")
            script.write_text(textwrap.dedent(code))
        done = subprocess.run(
            [program, "-X", f"heapsize={heap}", script, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            timeout=timeout,
            cwd=folder,
            env=programs.micropython_environment(TESTS),
        )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout
