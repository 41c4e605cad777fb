"""Where a boundary is, while the view does not reach it."""

import numpy as np
from manim import VGroup

from scenes.kit import PICTURE, Array, Computed, Layer, Plane, Shape, Vector, Words, paths, vector

LENGTH, INSET = 0.7, 0.12


class Signpost(VGroup):
    """An arrow at the edge of a flat plane, towards the nearest point of the boundary.

    It is there only while a boundary exists and is out of view. A third weight is a bias.
    """

    def __init__(self, plane: Plane, normal: Vector, word: Words, headroom: float = 0) -> None:
        self._plane, self._normal, self._headroom = plane, normal, headroom
        self._ends = Computed(self._tail_and_tip)
        colour = plane.theme.weight
        arrow = plane.shape("signpost", self._outline, colour, fill=1, layer=Layer.ARROW)
        name = plane.write.label(
            word("boundary-beyond"),
            lambda: self._ends()[0],
            lambda: paths.bearing(self._ends()[0] - self._ends()[1]),
            colour,
            lambda: plane.panel.cut_to(PICTURE),
            size=0.34,
            of=arrow,
        )
        self.arrow = arrow
        super().__init__(arrow, name.only_while(self.is_needed))

    def is_needed(self) -> bool:
        exists = bool(vector(self._normal)[:2].any())
        return exists and not len(self._plane.boundary_ends(self._normal))

    def _outline(self, _: Shape) -> Array:
        tail, tip = self._ends()
        return paths.arrow(tail, tip, 0.06) if self.is_needed() else paths.NOTHING

    def _tail_and_tip(self) -> Array:
        plane, weights = self._plane, vector(self._normal)
        room = plane.panel.cut_to(PICTURE).grown(-INSET)
        room = room._replace(top=room.top - self._headroom)
        score = weights[:2] @ plane.centre()[:2] + weights[2:].sum()
        # The score falls fastest this way in the frame, whose axes may have different scales.
        downhill = -np.copysign(1, score) * (weights[:2] / plane.zoom()) @ plane.turned()[:2, :2]
        way = paths.heading(paths.bearing(downhill))
        tip = room.centre + way / (abs(way) / (room.size / 2)).max()
        return np.array([tip - LENGTH * way, tip])
