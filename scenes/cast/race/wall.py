"""The wall that advances by δ at every update, and the ground that it has covered."""

from collections.abc import Callable

import numpy as np
from manim import VGroup

from scenes.kit import FULL, PICTURE, Array, Box, Canvas, Layer, Shape, paths, subject

# The wall stops short of the headline.
HEIGHTS = FULL.bottom, PICTURE.top + 0.1
HATCH = 0.19
STRIPES = (0.24, 0.11)
NARROWEST_NAMED = 0.48


class Wall(VGroup):
    """`at` is how far across the frame it stands after some updates, and `k` is their number."""

    def __init__(
        self,
        canvas: Canvas,
        at: Callable[[float], float],
        k: Callable[[], float],
        heights: tuple[float, float] = HEIGHTS,
        name: str = "the wall",
    ) -> None:
        self.canvas, self.at, self.k, (self.foot, self.head) = canvas, at, k, heights
        super().__init__(
            canvas.shape(f"face of {name}", self._face, canvas.theme.floor, stroke=7),
            canvas.shape(f"back of {name}", self._hatching, canvas.theme.floor, stroke=2),
        )

    def _face(self, _: Shape) -> Array:
        x = self.at(self.k())
        return paths.polyline(np.array([(x, self.foot), (x, self.head)]))

    def _hatching(self, _: Shape) -> Array:
        heights = np.arange(self.head, self.foot + HATCH * (self.foot > FULL.bottom), -HATCH)
        feet = np.column_stack([np.full_like(heights, self.at(self.k())), heights])
        return paths.segments(feet, feet - 0.7 * HATCH)


class Stripes(VGroup):
    """The ground that the wall covers in each of the first updates, named δ if there is room."""

    def __init__(self, wall: Wall, count: int, narrowest_named: float = NARROWEST_NAMED) -> None:
        self.wall = wall
        wide = wall.at(1) - wall.at(0) > narrowest_named
        self.names = VGroup(*map(self._name, range(count * bool(wide))))
        super().__init__(*map(self._stripe, range(count)), self.names)

    def held_to_view(self) -> "Stripes":
        """A stripe is as tall as the wall, so the check is given the first one's top edge."""
        wall = self.wall
        ends = np.array([(wall.at(k), wall.head) for k in (0, 1)])
        step = wall.canvas.shape(
            "the wall's step",
            lambda _: paths.polyline(ends),
            wall.canvas.theme.floor,
            fill=STRIPES[0],
            layer=Layer.REGION,
        )
        self.add(subject(step))
        return self

    def _stripe(self, k: int) -> Shape:
        wall = self.wall

        def outline(_: Shape) -> Array:
            reached = wall.at(np.clip(wall.k(), k, k + 1))
            return paths.polygon(Box(wall.at(k), wall.foot, reached, wall.head).corners)

        colour, fill = wall.canvas.theme.floor, STRIPES[k % 2]
        return wall.canvas.shape("stride", outline, colour, fill=fill, layer=Layer.REGION)

    def _name(self, k: int) -> VGroup:
        wall = self.wall
        place = (wall.at(k + 0.5) - HATCH / 3, wall.head - 0.4)
        name = wall.canvas.write.words("delta", place, size=0.55)
        return name.only_while(lambda: wall.k() > k + 0.99)
