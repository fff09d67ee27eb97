"""Points and outlines in the plane: millimetres and degrees, with y up."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]


def polar(radius: float, angle: float, origin: Point = (0, 0)) -> Point:
    return placed((radius, 0), origin, angle)


def placed(point: Point, origin: Point, angle: float = 0) -> Point:
    """The point turned anticlockwise about (0, 0) and then moved to `origin`."""
    # Rounded, so that the last bit of a machine's sine cannot reach a generated file.
    cos = round(math.cos(math.radians(angle)), 10)
    sin = round(math.sin(math.radians(angle)), 10)
    x, y = point
    return origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos


def all_placed(points: Iterable[Point], origin: Point, angle: float = 0) -> list[Point]:
    return [placed(point, origin, angle) for point in points]


def rectangle(width: float, height: float, centre: Point = (0, 0)) -> list[Point]:
    x, y = width / 2, height / 2
    return all_placed([(-x, -y), (x, -y), (x, y), (-x, y)], centre)


def closed(outline: Sequence[Point]) -> list[Point]:
    """As a line that ends where it began."""
    return [*outline, outline[0]]


def symmetric(right_half: Sequence[Point]) -> list[Point]:
    """The whole outline, with the other half mirrored in x = 0."""
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """The left, bottom, right and top of the upright box round them."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def extent(points: Iterable[Point]) -> Point:
    """The width and height of that box."""
    left, bottom, right, top = bounds(points)
    return right - left, top - bottom


def length(line: Iterable[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(line))


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 12) -> list[Point]:
    return [polar(radius, start + (end - start) * i / steps, centre) for i in range(steps + 1)]


def octagon(to_flat: float, to_corner: float = math.inf) -> list[Point]:
    """A regular octagon, with its corners cut off square at `to_corner` from the centre."""
    half_turn = math.radians(22.5)
    if to_corner >= to_flat / math.cos(half_turn):
        return [polar(to_flat / math.cos(half_turn), 22.5 + 45 * i) for i in range(8)]
    if to_corner <= to_flat * math.cos(half_turn):  # the cuts meet, and leave nothing of the flats
        return all_placed(octagon(to_corner), (0, 0), 22.5)
    half_side = (to_corner - to_flat * math.cos(half_turn)) / math.sin(half_turn)
    ends = (to_flat, -half_side), (to_flat, half_side)
    return [placed(end, (0, 0), 45 * i) for i in range(8) for end in ends]


def number(value: float, places: int = 4) -> str:
    """The value as short text, the same on every machine."""
    # The nudge keeps a value that lies on a rounding boundary from falling either way.
    text = f"{value + 1e-7:.{places}f}"
    if "." in text:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def rounded(point: Point) -> Point:
    """To a micron, the same on every machine."""
    return float(number(point[0], 3)), float(number(point[1], 3))
