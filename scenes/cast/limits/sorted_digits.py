"""The last picture: every handwritten digit, on its own side of the boundary."""

import math

import numpy as np
from manim import Group, VGroup

from perceptron import Trace
from scenes.cast.images import images_of
from scenes.cast.vectors import class_colours
from scenes.kit import Array, Box, Computed, Dial, Pixels, Shape, Writer, glow, paths, require

FALL = 1.2
# Columns of more images than this are squeezed, to stay under the theorem.
TALLEST_COLUMN = 15


class SortedDigits(Group):
    """Every image, in columns by its last score. `fallen` rains them into place."""

    def __init__(self, write: Writer, run: Trace, room: Box, size: float) -> None:
        theme, scores = write.theme, run.data.x @ run.weights
        require(scores * run.data.y > 0, "every digit is on its own side")
        each_side = math.floor(room.size[0] / 2 / size)
        columns = np.sign(scores) * (np.ceil(abs(scores) / abs(scores).max() * each_side) - 0.4)
        below = np.array([(columns[:row] == column).sum() for row, column in enumerate(columns)])
        heights = (columns[:, None] == columns).sum(axis=1)
        levels = below * np.minimum(1, TALLEST_COLUMN / heights)
        places = np.column_stack([columns, levels + 0.7]) * size + (0, room.bottom)
        delays = 0.7 * below[:, None] / below.max()
        self.fallen = Dial(0.0)

        def on_their_way() -> Array:
            share = np.clip((self.fallen() - delays) / 0.3, 0, 1)
            # Each drops into its own column, so that none is ever on the wrong side.
            return np.asarray(places + (1 - share) ** 2 * (0, FALL))

        colours = class_colours(theme, run.data.y)

        def digit(row: int, image: Array) -> Pixels:
            return Pixels(
                lambda: image * np.clip((self.fallen() - delays[row]) / 0.15, 0, 1),
                colours[row],
                lambda: where()[row],
                0.94 * size,
            )

        where = Computed(on_their_way)
        line = paths.polyline(np.array([room.low, (room.right, room.bottom)]))
        zero = paths.polyline(np.array([(0, room.bottom), (0, room.top)]))
        boundary = Shape("boundary", lambda _: zero, theme.weight, stroke=5)
        scores_line = Shape("scores", lambda _: line, theme.muted, stroke=2.2)
        self.axes = VGroup(scores_line, boundary)
        self.light = glow(boundary, reach=0.16)
        super().__init__(*(digit(row, image) for row, image in enumerate(images_of(run.data))))
