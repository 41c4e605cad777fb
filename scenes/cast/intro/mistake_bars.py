"""How many samples were wrong after each update, as a row of bars."""

import numpy as np
from manim import VGroup

from scenes.cast.tiles import number_at
from scenes.kit import Array, Box, Dial, Scalar, Shape, Text, Tween, Writer, paths, scalar
from scenes.theme import Theme

# A bar this wide has room for a figure of full size.
WIDE_BAR = 0.28


class MistakeBars(VGroup):
    """`counts` begins with the first update's. Only the first `updates` of them are drawn."""

    def __init__(self, theme: Theme, counts: Array, updates: Scalar, box: Box) -> None:
        self.counts, self._edges = counts, Dial(np.array(box, dtype=float))

        def bars(_: Shape) -> Array:
            made = [k for k in range(1, int(scalar(updates)) + 1) if counts[k - 1]]
            outlines = (paths.polygon(self.bar(k).corners) for k in made)
            return np.concatenate([paths.NOTHING, *outlines])

        def base(_: Shape) -> Array:
            return paths.polyline(self.box().corners[:2])

        super().__init__(
            Shape("bars", bars, theme.mistake, fill=0.9), Shape("base", base, theme.muted, stroke=2)
        )

    def box(self) -> Box:
        return Box(*self._edges())

    def bar(self, k: int) -> Box:
        slots, height = len(self.counts), self.counts[k - 1] / self.counts.max()
        return self.box().part((k - 0.88) / slots, (k - 0.12) / slots, top=height)

    def figure_over(self, write: Writer, k: int) -> Text:
        """That bar's count, small enough to stand between its neighbours."""
        bar = self.bar(k)
        scale = min(1.0, float(bar.size[0]) / WIDE_BAR)
        place = np.array([bar.centre[0], bar.top + 0.36 * scale])
        return number_at(write, self.counts[k - 1], place, 0.52 * scale)

    def move_into(self, box: Box) -> Tween:
        return self._edges.to(np.array(box, dtype=float))
