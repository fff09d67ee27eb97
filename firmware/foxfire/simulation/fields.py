"""Reads the arguments of input events."""

from ..rules import NotationError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def parse_fields(texts: "Iterable[str]") -> "dict[str, str]":
    pairs = [word.partition("=") for word in " ".join(texts).split()]
    return {name: value for name, _, value in pairs}


def parse_progress(text: str) -> "dict[str, int]":
    fields = parse_fields([text])
    if not all(value.isdigit() for value in fields.values()):
        raise NotationError(f"progress is written as NAME=NUMBER, not {text!r}")
    return {name: int(value) for name, value in fields.items()}


def parse_seed(text: str) -> bytes:
    if len(text) != 32 or text.strip("0123456789abcdef"):
        raise NotationError(f"a seed is 32 hexadecimal digits, not {text!r}")
    return bytes.fromhex(text)
