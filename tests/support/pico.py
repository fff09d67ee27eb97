"""Emulated Picos for tests. They begin at reset; time passes only while a test waits."""

from foxfire.rules import hunt_game
from foxfire_tools import programs
from foxfire_tools.emulator import Pico
from foxfire_tools.emulator.installed import at_repl, firmware_files
from foxfire_tools.emulator.player import pegs_of
from support.needs import need

FOX_OPENING = pegs_of(hunt_game("fox-and-geese").position)


def plain_uf2():
    need(programs.image(), programs.NO_IMAGE)
    return programs.image()


def blank_pico(files=None, **options):
    """MicroPython, with only these files on its flash."""
    return Pico(plain_uf2(), files or {}, **options)


def pico_at_repl(code="", **options):
    return at_repl(plain_uf2(), code, **options)


def running_pico(files=None, pegs=(), **options):
    """The installed firmware, run until its first lights."""
    files = files or {}
    pico = blank_pico(firmware_files(files.get("boot.py", b"").decode()) | files, **options)
    pico.switches.close(*pegs)
    pico.run_until(lambda: pico.lit)
    return pico
