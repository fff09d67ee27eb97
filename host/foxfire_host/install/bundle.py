"""The firmware as it lies on a Pico's flash."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from types import ModuleType

import foxfire
from foxfire_host.errors import Problem
from foxfire_host.install import lesson_files
from foxfire_host.install.shrink import shrink
from foxfire_host.install.shrink.module import Module, module_name

PACKAGE = Path(foxfire.__file__).parent
PC_ONLY = re.compile(r"/(simulation/\w+|descriptions?|store/memory)\.py$")
LIBRARY = ("foxfire", "foxfire.rules", "foxfire.rules.errors", "foxfire.rules.forest")
# A short name may stand for several functions. A crash report lists their modules, up to this many.
_MOST_GUESSES = 3
OLDEST_COMPILER = (1, 28)  # 1.26 and 1.27 miscompile the search, which then resets the board.


class CompileError(Exception):
    """mpy-cross refused a file, or could not be run."""


class NoCompiler(CompileError):
    """This computer has no mpy-cross that will do."""


def _mpy_cross() -> ModuleType:
    """Imported late, since some computers have no wheel of it."""
    needed = f"mpy-cross {'.'.join(map(str, OLDEST_COMPILER))} or later"
    try:
        import mpy_cross

        version = metadata.version("mpy-cross")
    except (ImportError, SystemExit) as error:  # It exits if it has no program for this computer.
        raise NoCompiler(f"Compiling the firmware needs {needed}, which is missing") from error
    if tuple(map(int, re.findall("[0-9]+", version))) < OLDEST_COMPILER:
        raise NoCompiler(f"Compiling the firmware needs {needed}, not {version}")
    module: ModuleType = mpy_cross
    return module


def script(name: str) -> Path:
    """A file of firmware/ outside the package. A wheel carries those beside this file."""
    packed = Path(__file__).with_name("board_" + name)
    return packed if packed.exists() else PACKAGE.with_name(name)


def sources() -> dict[str, Path]:
    """The source files that a board needs, by their path on its flash."""
    found = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*.py")}
    needed = {name: found[name] for name in sorted(found) if not PC_ONLY.search(name)}
    needed["main.py"] = script("main.py")
    return needed


def data_files() -> dict[str, bytes]:
    """By their path on a board's flash. A fault in the lessons or the puzzles is a Problem."""
    folder = lesson_files.FOLDER
    if faults := lesson_files.faults(folder):
        raise Problem(f"{faults[0]}. Mend that file, in {folder}, and try again.")
    paths = [
        PACKAGE / "data" / "help.txt",
        *(folder / name for name in lesson_files.NAMES.values()),
    ]
    return {f"foxfire/data/{path.name}": path.read_bytes() for path in paths}


def compile_module(text: bytes, name: str) -> bytes:
    """One module as .mpy, for every Arm Pico. `name` is its path on flash."""
    compiled = _compile(text, name)
    # A module with no constant objects may point just past its own table of names, and so keep
    # whatever lies next in the heap from being collected. The header counts both.
    has_no_constants = compiled[4] < 128 and compiled[5] == 0
    return _compile(text + b"\nb'.'[0]\n", name) if has_no_constants else compiled


def _compile(text: bytes, name: str) -> bytes:
    # Tracebacks give the module's own name, which takes no further room in the Pico's memory.
    module = module_name(name)
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(text)
        # -O3 leaves the line numbers out, which would take 6 KB of the heap.
        arguments = ["-march=armv6m", "-O3", "-s", module, "-o", str(output), str(source)]
        try:
            compiler = _mpy_cross().run(
                *arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
        except OSError as error:
            raise CompileError(f"mpy-cross cannot be run: {error}") from error
        complaint = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            raise CompileError(f"mpy-cross cannot compile {name}: {complaint}")
        return output.read_bytes()


def _shrunk(other_code: str = "", frozen: Mapping[str, str] = {}) -> dict[str, Module]:
    """To build foxfire.uf2, give `frozen`: the sources that are different in that image."""
    texts = {name: path.read_text("utf-8") for name, path in sources().items()} | dict(frozen)
    other_code = texts.pop("main.py") + other_code
    entries = [module_name(name) for name in texts if name.startswith("foxfire/programs/")]
    entries = [name for name in entries if name != "foxfire.programs"] + list(LIBRARY)
    for module, names in re.findall(r"(foxfire[\w.]*)(?: import \(?([\w, ]+))?", other_code):
        entries += [module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))]
    try:
        return shrink(texts, entries, re.findall(r"\w+", other_code), bool(frozen))
    except SyntaxError as error:
        raise CompileError(f"cannot compile {error.filename}: {error}") from error


def with_long_names(report: str) -> str:
    """A crash report of this version, with its functions named as in the source."""
    if not report.lstrip().startswith(f"Foxfire {foxfire.VERSION}\n"):
        return report
    names = {module.name: module.long_names() for module in _shrunk().values()}

    def restore(line: re.Match[str]) -> str:
        places = names.get(module_name(line[1]), {}).get(line[3], {(line[1], line[3])})
        modules, functions = (" or ".join(sorted(set(part))) for part in zip(*places, strict=True))
        return (
            f'File "{modules if len(places) <= _MOST_GUESSES else line[1]}", {line[2]}{functions}'
        )

    return re.sub(r'File "([\w./]+)", ((?:line \d+, )?in )(\w+)', restore, report)


def frozen_sources() -> dict[str, bytes]:
    """The same code as source, for foxfire.uf2. The data files are part of it."""
    data = {Path(path).name: text for path, text in data_files().items()}
    modules = _shrunk(frozen={"foxfire/pico/frozen_data.py": f"FILES = {data!r}"})
    return {name: module.text().encode() for name, module in modules.items()}


def build(other_code: str = "") -> dict[str, bytes]:
    """{path on flash: contents}. main.py comes last, and as source, as MicroPython requires.

    Most internal names are changed. Those in `other_code`, such as a test's, are not.
    """
    data = data_files()  # first, since a fault in them is quick to find
    files = {
        name.removesuffix(".py") + ".mpy": compile_module(module.text().encode(), name)
        for name, module in _shrunk(other_code).items()
        if module.tree.body  # A folder needs no empty __init__ to be a package.
    }
    return files | data | {"main.py": script("main.py").read_bytes()}
