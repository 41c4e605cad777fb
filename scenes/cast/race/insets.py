"""Panels that magnify a detail of a picture, which may be moving, and say by how much."""

from collections.abc import Callable

import numpy as np
from manim import LEFT, VGroup

from production.script.templates import Phrase
from scenes.cast.factors import factor_readout
from scenes.kit import Array, Box, Shape, Writer, paths
from scenes.kit.loupe import casing, marked_round

TAG_ROW = 0.36
Factor = tuple[Phrase, Callable[[], float]]


def glass_of(panel: Box, factors: int) -> Box:
    """What an inset has left for its picture."""
    return panel._replace(bottom=panel.bottom + factors * TAG_ROW + 0.08)


class Inset(VGroup):
    """An empty panel, tied to the `detail` of the frame that it shows. Add its contents to it.

    Unlike a `Loupe`, it may have a factor for each direction, and those may change.
    """

    def __init__(
        self, write: Writer, panel: Box, detail: Callable[[], Array], *factors: Factor
    ) -> None:
        self.glass, theme = glass_of(panel, len(factors)), write.theme

        def pointer(_: Shape) -> Array:
            spot = Box.around(np.atleast_2d(detail()))
            mark = marked_round(spot.centre, spot.size / 2 + 0.05)
            start = np.clip(self.glass.centre, mark.low, mark.high)
            ends = np.array([start, np.clip(start, self.glass.low, self.glass.high)])
            return np.concatenate([paths.polygon(mark.corners), paths.polyline(ends)])

        rows = [factor_readout(write, *each, theme.text, 0.29) for each in factors]
        tags = VGroup(*rows).scale(min(1, panel.size[0] / max(row.advance for row in rows)))
        for row, tag in enumerate(tags):
            level = self.glass.bottom - (row + 0.65) * TAG_ROW
            tag.move_to((panel.left + 0.05, level, 0), aligned_edge=LEFT)
        super().__init__(*casing("inset", theme, panel, self.glass, pointer), tags)
