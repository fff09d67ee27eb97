"""The optional display's pod, which is glued to the outside of the wall.

Its places are from its own middle, as the text reads: x along a line, and y away from the board.
"""

from dataclasses import dataclass

from .geometry import Point, placed, rectangle, symmetric
from .layout import Layout

PLAY = 1.0  # round the module
MODULE_DEPTH = 22.0  # with its pins, and the plugs on them
WIRE_NOTCH = 6.0


@dataclass(frozen=True)
class Pod:
    layout: Layout

    @property
    def size(self) -> Point:
        (width, height), wall = self.layout.board.display.module, self.layout.board.wood.wall_width
        return width + 2 * PLAY + 2 * wall, height + 2 * PLAY + wall

    @property
    def outline(self) -> list[Point]:
        return rectangle(*self.size)

    @property
    def wall(self) -> list[Point]:
        """Three sides. The board's wall is the fourth."""
        x, y, thick = self.size[0] / 2, self.size[1] / 2, self.layout.board.wood.wall_width
        return symmetric([(x - thick, y - thick), (x - thick, -y), (x, -y), (x, y)])

    @property
    def screws(self) -> list[Point]:
        x = (self.size[0] - self.layout.board.wood.wall_width) / 2
        return [(-x, 0), (x, 0)]

    @property
    def module(self) -> list[Point]:
        board = self.layout.board
        return rectangle(*board.display.module, (0, -board.wood.wall_width / 2))

    @property
    def screen_middle(self) -> Point:
        board = self.layout.board
        return 0, board.display.screen_offset - board.wood.wall_width / 2

    @property
    def screen(self) -> list[Point]:
        return rectangle(*self.layout.board.display.screen, self.screen_middle)

    @property
    def window(self) -> list[Point]:
        display = self.layout.board.display
        width, height = (side + 2 * display.window_margin for side in display.screen)
        return rectangle(width, height, self.screen_middle)

    @property
    def notch(self) -> list[Point]:
        """For its wires, in the lower edge of the board's wall, and in the board's terms."""
        board = self.layout.board
        return self.layout.in_wall(board.display.side, WIRE_NOTCH, 0, board.wood.wall_width)

    def on_board(self, point: Point) -> Point:
        out = placed(point, (0, self.layout.to_flat + self.size[1] / 2))
        return placed(out, (0, 0), self.layout.board.display.side - 90)
