"""Does at once what the board does a slice at a time. Runs on MicroPython too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")


def finish(work: "Generator[None, None, T]") -> "T":
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
