"""Joins the modules that are always loaded together into one file.

Each file costs a Pico about 10 ms to find, and several hundred bytes of heap. An *entry* is a
module that is asked for by name while the board runs, such as a program. Modules that are reached
from just the same entries are joined, so no entry loads more than it did. Only entries can still be
imported by their own names. A program counts as reaching the whole base, so that has few files.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from foxfire_host.install.shrink.module import PACKAGE, Module
from foxfire_host.install.shrink.scopes import defined_names, replace_globals

# MicroPython's compiler knows these by their spelling, and they need no import.
_COMPILERS_OWN = {"micropython", "ptr8", "ptr16", "ptr32"}
_BASE, _PROGRAMS = PACKAGE + ".pico.loop", PACKAGE + ".programs."
_MOST_GLOBALS = 200  # MicroPython remembers where it found a name only in the first 256 places.


def join(modules: list[Module], entries: set[str], keep: set[str]) -> list[Module]:
    """`keep` has the names that other code on the board will ask an entry for."""
    by_name = {module.name: module for module in modules}
    wanted = sorted({*entries, *_imported_in_functions(modules)} & set(by_name))
    reached = {entry: _load_order(entry, by_name) for entry in wanted}
    for entry in wanted:
        if entry.startswith(_PROGRAMS):  # The base is always there before it, and launches it.
            reached[entry] = reached.get(_BASE, []) + reached[entry]
    groups: dict[frozenset[str], list[Module]] = defaultdict(list)
    for name in dict.fromkeys(name for order in reached.values() for name in order):
        groups[frozenset(entry for entry in wanted if name in reached[entry])].append(by_name[name])

    names = _Names(by_name)
    files: dict[Module, list[Module]] = {}  # each with the modules that go into it
    for members in [part for group in groups.values() for part in _in_parts(group)]:
        paths = [by_name[entry].path for entry in wanted if by_name[entry] in members]
        # A Pico keeps three spellings of each file's name, so a joined one is only numbered.
        files[Module(paths[0] if paths else f"{PACKAGE}/_{len(files)}.py", "")] = members
        files |= {Module(path, ""): [] for path in paths[1:]}
    file_of = {member.name: file.name for file, members in files.items() for member in members}

    for file, members in files.items():
        used: dict[str, str] = {}  # the module of each name
        body = [statement for member in members for statement in names.rewrite(member, used)]
        if file.name in wanted:
            body += names.exports(by_name[file.name], keep, used)
        imported = defaultdict(list)
        for name, module in used.items():
            imported[file_of[module]].append(ast.alias(name))
        imported.pop(file.name, None)
        file.tree.body = [*(ast.ImportFrom(*each, 0) for each in imported.items()), *body]
        file.functions = {node: at for each in members for node, at in each.functions.items()}
    return list(files)


def _in_parts(members: list[Module]) -> list[list[Module]]:
    """Cut a group into equal parts if it has too many globals. Each needs only earlier parts."""
    totals = list(accumulate(len(set(defined_names(member.tree))) for member in members))
    parts: list[list[Module]] = [[] for _ in range(1 + totals[-1] // _MOST_GLOBALS)]
    for member, total in zip(members, totals, strict=True):
        parts[total * len(parts) // (totals[-1] + 1)].append(member)
    return [part for part in parts if part]


def _imported_in_functions(modules: list[Module]) -> Iterator[str]:
    for module in modules:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.ImportFrom) and node not in module.tree.body:
                yield from _targets(node)


def _targets(statement: ast.ImportFrom) -> list[str]:
    """The modules that it may import."""
    return [str(statement.module), *(f"{statement.module}.{a.name}" for a in statement.names)]


def _load_order(entry: str, by_name: dict[str, Module]) -> list[str]:
    """The modules that importing this one runs, in the order in which they finish."""
    begun, finished = set(), []

    def load(name: str) -> None:
        if "." in name:
            load(name.rpartition(".")[0])
        if name in by_name and name not in begun:
            begun.add(name)
            for statement in by_name[name].tree.body:
                for target in _targets(statement) if isinstance(statement, ast.ImportFrom) else ():
                    load(target)
            finished.append(name)

    load(entry)
    return finished


def _is_own_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and str(statement.module).startswith(PACKAGE)


class _Names:
    """Gives everything that a module defines a name that is its own in the whole program."""

    def __init__(self, modules: dict[str, Module]) -> None:
        self._modules = modules
        self._defined = {name: set(defined_names(each.tree)) for name, each in modules.items()}
        self._imported = {
            (name, alias.asname or alias.name): (str(statement.module), alias.name)
            for name, module in modules.items()
            for statement in module.tree.body
            if isinstance(statement, ast.ImportFrom) and _is_own_import(statement)
            for alias in statement.names
        }
        nodes = [node for module in modules.values() for node in module.tree.body]
        self._classes = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))

    def _find(self, module: str, dotted: str, used: dict[str, str]) -> str | None:
        """The new name of `name` or `module.name`, if the firmware defines it. Notes its use."""
        name, _, attribute = dotted.partition(".")
        if name in _COMPILERS_OWN:
            return None
        if name in self._defined[module] and not attribute:
            is_plain = self._classes[name] == 1  # A class shows its name, as in a traceback.
            new = name if is_plain else f"{module.replace('.', '_')}_{name}"
            used[new] = module
            return new
        if (module, name) not in self._imported:
            return None
        source, name = self._imported[module, name]
        if f"{source}.{name}" in self._modules:
            return self._find(f"{source}.{name}", attribute, used)
        return None if attribute else self._find(source, name, used)

    def rewrite(self, module: Module, used: dict[str, str]) -> list[ast.stmt]:
        replace_globals(module.tree, lambda dotted: self._find(module.name, dotted, used))
        return [statement for statement in module.tree.body if not _is_own_import(statement)]

    def exports(self, entry: Module, keep: set[str], used: dict[str, str]) -> list[ast.stmt]:
        """Statements that give back to an entry the names that it may be asked for."""
        imported = {name for module, name in self._imported if module == entry.name}
        public = {name for name in self._defined[entry.name] if not name.startswith("_")}
        public |= {"__all__"} if entry.is_library else set()
        offered = imported if entry.is_library else imported & keep
        found = {
            name: self._find(entry.name, name, used)
            for name in sorted(public | offered | self._defined[entry.name] & keep)
        }
        lines = [f"{name} = {new}" for name, new in found.items() if new not in (None, name)]
        return ast.parse("\n".join(lines)).body
