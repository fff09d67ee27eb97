"""Finds the three things that pip cannot install. Each finder returns None if it is missing."""

import os
import shutil
from pathlib import Path

from foxfire_tools.environment import CACHE, ROOT

BUILT_MICROPYTHON = CACHE / "micropython" / "bin" / "micropython"
BUILT_IMAGE = CACHE / "image" / "firmware.uf2"
NO_MICROPYTHON = "needs MicroPython's unix port: run `tools/setup micropython`"
NO_IMAGE = "needs a Pico image: run `tools/setup image`, or set FOXFIRE_UF2 to an official UF2"
NO_CHROMIUM = "needs Chromium: run `tools/setup chromium`, or set FOXFIRE_CHROMIUM to a browser"


def _named_in(variable: str) -> Path | None:
    """A setting that names no file is a mistake, and no reason to use another file."""
    if not (value := os.environ.get(variable)):
        return None
    path = Path(value).expanduser().resolve()
    if not path.is_file():
        raise FileNotFoundError(f"{variable} is set to {value}, which is not a file")
    return path


def _first(*candidates: str | Path | None) -> Path | None:
    return next((Path(path) for path in candidates if path and Path(path).is_file()), None)


def micropython() -> Path | None:
    return _first(_named_in("FOXFIRE_MICROPYTHON"), BUILT_MICROPYTHON)


def micropython_environment(*folders: str | Path) -> dict[str, str]:
    """In which the unix port imports from the firmware, the tools and these folders."""
    path = [ROOT / "firmware", ROOT / "tools", *folders, ".frozen"]
    return os.environ | {"MICROPYPATH": ":".join(map(str, path))}


def image() -> Path | None:
    return _first(_named_in("FOXFIRE_UF2"), BUILT_IMAGE)


def chromium() -> Path | None:
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return _first(_named_in("FOXFIRE_CHROMIUM"), *on_path)
