"""Brings the files on a Pico into line with the firmware.

It changes main.py and the folder `foxfire`, and nothing else on the flash. Each file that differs
is copied with mpremote, and checked by its SHA-256.
"""

import hashlib
import itertools
import math
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from foxfire_host.device.repl import Repl
from foxfire_host.errors import Problem
from foxfire_host.install import bundle

MAIN = "main.py"
PACKAGE = "foxfire/"
# While this stands in for main.py, a mix of two versions cannot run and misread the saved game.
PLACEHOLDER = b'print("Foxfire is half installed. Run `foxfire install` again.")\n'
_DRAFT = "main.py.part"

# How littlefs uses the flash.
_BLOCK = 4096
_DATA_IN_A_BLOCK = _BLOCK - 16  # the rest is for links to earlier blocks
_LARGEST_INLINE = 512  # a file this small is stored in its folder's own blocks
_FOLDER_BLOCKS = 2
_SPARE_BLOCKS = 12  # for folders that outgrow their blocks, and for the next game to be saved


def carry_saved(repl: Repl) -> int:
    """Bring over what was saved under a wireless build, and return how many files that was.

    It must come before anything else is written to the flash.
    """
    repl.run(bundle.script("pico_w.py").read_text())
    return int(repl.value("carry_saved()"))


def back_up(repl: Repl, folder: Path) -> int:
    """Copy every file but the firmware into a folder on the PC, and return how many."""
    paths = [path for path in repl.walk() if not (path.endswith("/") or path.startswith(PACKAGE))]
    for path in paths:
        data = repl.read(path)
        # A name on the Pico may hold what a PC takes for a drive or a folder.
        copy = folder / re.sub(r"[\\:]", "_", path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
    return len(paths)


class Installer:
    """Making one changes nothing on the Pico. `files` is {path on flash: contents}."""

    def __init__(self, repl: Repl, files: dict[str, bytes]) -> None:
        self._repl, self._files = repl, files
        self._sizes = repl.walk()
        self.outdated = [
            path
            for path, data in files.items()
            if self._sizes.get(path) != len(data) or not self._holds(path, data)
        ]
        self._to_copy = [path for path in self.outdated if path != MAIN]
        folders = {f"{folder}/" for path in files for folder in PurePosixPath(path).parents[:-1]}
        self._new_folders = sorted(folders - set(self._sizes))
        # An earlier version's source file or folder would be imported in place of a new module.
        leftovers = {path for path in self._sizes if path.startswith(PACKAGE)} - {*files, *folders}
        # In this order, a folder comes after all that is in it.
        self._to_remove = sorted(leftovers | (set(self._to_copy) & set(self._sizes)), reverse=True)

        main = repl.read(MAIN).replace(b"\r\n", b"\n") if MAIN in self._sizes else b""
        self.has_other_main = main not in (files[MAIN].replace(b"\r\n", b"\n"), PLACEHOLDER, b"")
        self.main_starts_foxfire = b"foxfire.pico" in main

    @property
    def size(self) -> int:
        """How many bytes `copy` will report."""
        return sum(len(self._files[path]) for path in self._to_copy)

    def missing_room(self) -> int:
        """How many more bytes of the flash must be free before `copy` is sure to succeed."""
        if not self._to_copy:
            return 0
        needed = _SPARE_BLOCKS + _FOLDER_BLOCKS * len(self._new_folders)
        copied = [len(self._files[path]) for path in self._to_copy]
        needed += sum(math.ceil(n / _DATA_IN_A_BLOCK) for n in copied if n > _LARGEST_INLINE)
        removed = [self._sizes[path] for path in self._to_remove]
        freed = sum(math.ceil(n / _BLOCK) for n in removed if n > _LARGEST_INLINE)
        return max(0, (needed - freed) * _BLOCK - self._repl.free_bytes())

    def set_other_main_aside(self) -> str:
        names = (f"main.old{number or ''}.py" for number in itertools.count())
        name = next(name for name in names if name not in self._sizes)
        self._repl.rename(MAIN, name)
        return name

    def copy(self, progress: Callable[[int], object]) -> None:
        """`progress` is told the size of each file once it is there."""
        if not (self.outdated or self._to_remove):
            return
        self._replace_main(PLACEHOLDER)
        for path in self._to_remove:  # first, so that their room can be used
            self._repl.remove(path)
        for folder in self._new_folders:
            self._repl.make_folder(folder)
        for path in self._to_copy:
            self._write(path, self._files[path])
            progress(len(self._files[path]))
        self._replace_main(self._files[MAIN])

    def _replace_main(self, text: bytes) -> None:
        self._write(_DRAFT, text)
        self._repl.rename(_DRAFT, MAIN)

    def _write(self, path: str, data: bytes) -> None:
        self._repl.write(path, data)
        if not self._holds(path, data):
            raise Problem(
                f"{path} did not arrive intact; run `foxfire install` again, with another "
                "USB cable if this repeats."
            )

    def _holds(self, path: str, data: bytes) -> bool:
        return self._repl.sha256(path) == hashlib.sha256(data).digest()
