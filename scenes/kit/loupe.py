"""A magnifying glass: a panel that shows a detail of a plane, and says how much larger."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from manim import DOWN, Rectangle, VGroup, VMobject
from numpy.typing import ArrayLike

from production.script.templates import Phrase
from scenes.kit import paths
from scenes.kit.dials import Array, Vector
from scenes.kit.layout import Box
from scenes.kit.plane import Plane
from scenes.kit.shape import Layer, Shape
from scenes.theme import Theme

SMALLEST_MARK, TAG_ROW = 0.14, 0.5


def round_factor(at_most: float) -> float:
    """1, 2 or 5 times a power of ten."""
    decade = 10.0 ** math.floor(math.log10(at_most))
    return max(decade * each for each in (1, 2, 5) if decade * each <= at_most * (1 + 1e-9))


def marked_round(middle: Array, half: Array) -> Box:
    """The box that marks a detail. It is never too small to be seen."""
    half = np.maximum(half, SMALLEST_MARK)
    return Box(*(middle - half), *(middle + half))


def casing(
    name: str, theme: Theme, panel: Box, glass: Box, pointer: Callable[[Shape], Array]
) -> list[VMobject]:
    """What every inset has: a pointer to its detail, a clear panel, and a rim round its glass."""
    # A filled mobject of Manim's covers all that was added before it, in whatever layer.
    cover = Rectangle(theme.background, panel.size[1], panel.size[0], fill_opacity=1)
    rim = paths.polygon(glass.corners)
    return [
        Shape(f"{name}'s pointer", pointer, theme.muted, stroke=2, layer=Layer.GLOW),
        panel.place(cover.set_stroke(width=0).set(name=name, is_a_cover=True)),
        Shape(name, lambda _: rim, theme.muted, stroke=2.5, layer=Layer.BOX),
    ]


class Loupe(VGroup):
    """Shows those points of a flat plane, as that is now turned and zoomed. Draw on its `plane`.

    `tag` makes the words for the factor. Show the loupe first, and then what is in it.
    """

    def __init__(
        self, whole: Plane, showing: ArrayLike, panel: Box, tag: Callable[[float], Phrase]
    ) -> None:
        write, theme = whole.write, whole.theme
        glass = panel._replace(bottom=panel.bottom + TAG_ROW)
        self.plane = plane = Plane(write, showing, glass, ruled=False)
        plane.spin.set(whole.spin())
        plane.frame(showing, 0.15 * glass.size.min()).finish_now()
        self.factor = round_factor(plane.zoom()[0] / whole.zoom()[0])
        plane.zoom.set(self.factor * whole.zoom())
        mark = marked_round(whole.at(plane.centre()[:2]), glass.size / self.factor / 2)
        pointer = np.concatenate([paths.polygon(mark.corners), paths.polyline(self.way(mark))])
        self.tag = write.heading(tag(self.factor), (0, 0), theme.muted, 0.32, panel.grown(-0.08))
        super().__init__(
            *casing("loupe", theme, panel, glass, lambda _: pointer),
            panel.place(self.tag, DOWN, 0.1),
        )

    def way(self, mark: Box) -> Array:
        """The pointer's corners, from the mark on the whole to the glass."""
        glass = self.plane.panel
        start = np.clip(glass.centre, mark.low, mark.high)
        return np.array([start, np.clip(mark.centre, glass.low, glass.high)])

    def line(self, name: str, start: Vector, end: Vector, colour: str, **style: Any) -> Shape:
        """As much of a line as the loupe shows."""

        def outline(_: Shape) -> Array:
            first, last = self.plane.at(start)[None], self.plane.at(end)[None]
            return paths.segments(*paths.trimmed(first, last, self.plane.panel))

        return self.plane.shape(name, outline, colour, **{"stroke": 3, **style})
