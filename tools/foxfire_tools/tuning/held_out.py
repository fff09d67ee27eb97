"""Picks solved positions of the tiger board that the hunt search has never been shown."""

from collections.abc import Iterable


def canonical(line: str) -> str:
    """The same text for all eight mirror images of the position with which a line begins."""
    board, side = line.split()[:2]
    images = []
    for grid in (board, "/".join(board[column::6] for column in range(5))):
        flipped = "/".join(reversed(grid.split("/")))
        images += [grid, grid[::-1], flipped, flipped[::-1]]
    return f"{min(images)} {side}"


def hold_out(candidates: Iterable[str], seen: Iterable[str]) -> list[str]:
    """The lines whose positions are not among those seen, nor earlier among the candidates."""
    fresh: dict[str, str] = {}
    for line in candidates:
        if not line.startswith("#"):
            fresh.setdefault(canonical(line), line)
    for line in seen:
        fresh.pop(canonical(line), None)
    return list(fresh.values())
