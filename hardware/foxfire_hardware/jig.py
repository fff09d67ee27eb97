"""The jig for bending a reed's leads: two like halves that grip the leads and spare the glass."""

from dataclasses import dataclass

from . import stl
from .geometry import Point, symmetric
from .spec import Reed

PLAY = 0.3  # round the glass
LENGTH = 30.0


@dataclass(frozen=True)
class Jig:
    reed: Reed

    @property
    def width(self) -> float:
        return self.reed.span - self.reed.wire_diameter

    @property
    def height(self) -> float:
        """A lead that is cut level with the underside has the right length."""
        return self.reed.leg - self.reed.wire_diameter / 2

    @property
    def channel(self) -> float:
        return self.reed.glass_length + 2 * PLAY

    @property
    def floor(self) -> float:
        return self.reed.leg - self.reed.glass_diameter / 2 - PLAY

    @property
    def profile(self) -> list[Point]:
        """Anticlockwise, from the middle of the underside."""
        outer, inner = self.width / 2, self.channel / 2
        right = [(outer, 0), (outer, self.height), (inner, self.height), (inner, self.floor)]
        return symmetric(right)

    def solid(self) -> bytes:
        """One half, lying as it is printed."""
        far, near = ([(x, y, z) for x, z in self.profile] for y in (LENGTH, 0))
        end = (0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 7), (4, 5, 7), (5, 6, 7)
        triangles = stl.skin([far, near])
        triangles += [(near[a], near[b], near[c]) for a, b, c in end]
        triangles += [(far[c], far[b], far[a]) for a, b, c in end]
        return stl.document("bending jig, one half", triangles)
