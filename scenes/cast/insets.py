"""Panels that magnify a detail of a picture, which may be moving, and say by how much."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from manim import DOWN, LEFT, Rectangle, VGroup

from production.script.templates import Phrase
from scenes.kit import Array, Box, Layer, Shape, Text, Writer, paths

SMALLEST_MARK, TAG_ROW = 0.14, 0.36
Factor = tuple[Phrase, Callable[[], float]]


def rounded_down(factor: float) -> float:
    """To one significant digit."""
    decade = 10.0 ** math.floor(math.log10(factor))
    return math.floor(factor / decade) * decade


def factor_readout(
    write: Writer, name: Phrase, factor: Callable[[], float], colour: str, size: float
) -> Text:
    def reading() -> str:
        return write.number(float(f"{factor():.3g}"))

    return write.readout(name, reading, colour=colour, size=size, widest=write.number(8.88e18))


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
            half = np.maximum(spot.size / 2 + 0.05, SMALLEST_MARK)
            mark = Box(*(spot.centre - half), *(spot.centre + half))
            start = np.clip(self.glass.centre, mark.low, mark.high)
            ends = np.array([start, np.clip(start, self.glass.low, self.glass.high)])
            return np.concatenate([paths.polygon(mark.corners), paths.polyline(ends)])

        cover = Rectangle(theme.background, panel.size[1], panel.size[0], fill_opacity=1)
        rows = [factor_readout(write, *each, theme.text, 0.29) for each in factors]
        tags = VGroup(*rows).scale(min(1, panel.size[0] / max(row.advance for row in rows)))
        for row, tag in enumerate(tags):
            level = self.glass.bottom - (row + 0.65) * TAG_ROW
            tag.move_to((panel.left + 0.05, level, 0), aligned_edge=LEFT)
        line = partial(Shape, colour=theme.muted, stroke=2.5)
        super().__init__(
            line("inset's pointer", pointer, stroke=2, layer=Layer.GLOW),
            panel.place(cover.set_stroke(width=0).set(name="inset", is_a_cover=True), DOWN),
            line("inset", lambda _: paths.polygon(self.glass.corners), layer=Layer.BOX),
            tags,
        )
