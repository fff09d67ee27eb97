"""Helpers that several tests share."""

from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
CASES = TESTS / "cases"
SAMPLES = TESTS / "samples"


def files_in(folder):
    """All that are under it, as a MemoryFolder holds them."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
