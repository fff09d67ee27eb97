"""Reads the limits that the command `best` is given."""

from ..native import const
from ..rules.errors import RulesError
from ..rules.options import parse_count

_MOST_MILLISECONDS = const(600000)
_MOST_NODES = const(10000000)


def parse_limits(text: str) -> "tuple[int, int]":
    """The most nodes and milliseconds that `best` is given. 0 stands for no number."""
    name, _, value = text.replace(" ", "").partition("=")
    if name not in ("", "ms", "nodes") or (text and not name):
        raise RulesError(f"best takes ms=N or nodes=N, not {text!r}")
    if name == "ms":
        return _MOST_NODES, parse_count(name, value, 1, _MOST_MILLISECONDS)
    return parse_count(name, value, 1, _MOST_NODES) if name else 0, 0
