"""The router's map: which net may use each point of a square grid, on each side of the board."""

from array import array
from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..geometry import Point, closed, placed

STEP = 0.5
FREE, BLOCKED = 0, -1
# A diagonal step between two free points can pass this much nearer to an obstacle than they do.
SLACK = 0.12
EDGE_CLEARANCE = 0.6

Field = NDArray[np.float64]
Distance = Callable[[Field, Field], Field]


class Grid:
    """A node is an index: the front's points row by row, and then the back's."""

    def __init__(self, outline: list[Point], widths: Iterable[float], clearance: float) -> None:
        self.half = int(max(abs(v) for point in outline for v in point) / STEP) + 2
        self.side = 2 * self.half + 1
        self.layer = self.side**2
        self.clearance = clearance
        # One map for each width of track. Arrays are quick to index; numpy paints them.
        self.owners = {width: array("h", bytes(4 * self.layer)) for width in widths}
        self.no_via = array("h", bytes(2 * self.layer))
        self._axis = np.arange(-self.half, self.half + 1, dtype=np.float64) * STEP
        x, y = np.meshgrid(self._axis, self._axis)
        depth = np.full(x.shape, np.inf)
        for (ax, ay), (bx, by) in pairwise(closed(outline)):
            length = np.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
            depth = np.minimum(depth, ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length)
        for width, owners in self.owners.items():
            self._view(owners)[:, depth.round(6) < EDGE_CLEARANCE + width / 2] = BLOCKED

    def node(self, point: Point, back: bool = False) -> int:
        column, row = (round(round(v / STEP, 6)) + self.half for v in point)
        return back * self.layer + row * self.side + column

    def point(self, node: int) -> Point:
        row, column = divmod(node % self.layer, self.side)
        return (column - self.half) * STEP, (row - self.half) * STEP

    def claim_stroke(self, a: Point, b: Point, width: float, sides: slice, net: int) -> None:
        """Reserve a track, or a disc if its ends are the same. No via may go in a disc."""
        dx, dy = b[0] - a[0], b[1] - a[1]

        def distance(x: Field, y: Field) -> Field:
            x, y = x - a[0], y - a[1]
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
            return np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2) - width / 2

        self._claim(distance, a, b, width, sides, net, bars_vias=a == b)

    def claim_box(self, at: Point, size: Point, angle: float, sides: slice, net: int) -> None:
        cos, sin = placed((1, 0), (0, 0), angle)

        def distance(x: Field, y: Field) -> Field:
            x, y = x - at[0], y - at[1]
            u = np.maximum(abs(x * cos + y * sin) - size[0] / 2, 0)
            v = np.maximum(abs(y * cos - x * sin) - size[1] / 2, 0)
            return np.asarray(np.sqrt(u * u + v * v))

        self._claim(distance, at, at, sum(size), sides, net, bars_vias=True)

    def _claim(
        self,
        distance: Distance,
        a: Point,
        b: Point,
        width: float,
        sides: slice,
        net: int,
        bars_vias: bool,
    ) -> None:
        reach = width / 2 + max(self.owners) + self.clearance + STEP
        columns, rows = (
            slice(
                max(0, int((min(p, q) - reach) / STEP) + self.half),
                max(0, int((max(p, q) + reach) / STEP) + self.half + 1),
            )
            for p, q in zip(a, b, strict=True)
        )
        away = distance(*np.meshgrid(self._axis[columns], self._axis[rows])).round(6)
        for track, owners in self.owners.items():
            window = self._view(owners)[sides, rows, columns]
            near = away < round(track / 2 + self.clearance + SLACK, 6)
            window[near & (window != FREE) & (window != net)] = BLOCKED
            window[near & (window == FREE)] = net
        if bars_vias:
            self._view(self.no_via)[0, rows, columns][away < 0.8] = BLOCKED

    def _view(self, values: "array[int]") -> NDArray[np.int16]:
        return np.frombuffer(values, np.int16).reshape(-1, self.side, self.side)
