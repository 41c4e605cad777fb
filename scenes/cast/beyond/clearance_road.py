"""The empty road round a boundary, as wide as the nearest sample allows."""

import numpy as np
from manim import VGroup

from perceptron import Dataset, clearance, mistakes
from scenes.cast.vectors import Samples
from scenes.kit import Array, Dial, Plane, bearing, heading, left_of


class ClearanceRoad(VGroup):
    """`angle` is the direction of the weights whose boundary runs down the middle."""

    def __init__(self, plane: Plane, data: Dataset, w: Array) -> None:
        theme, self.plane, self.data, self.angle = plane.theme, plane, data, Dial(bearing(w))

        def kerb(side: int) -> Array:
            return np.append(side * self.direction(), self.half_width())

        def touching() -> Array:
            return np.asarray(data.x[data.p @ self.direction() < self.half_width() + 1e-6])

        self.boundary = plane.boundary("boundary", self.direction, theme.weight, stroke=4.5)
        self.strip = VGroup(
            plane.region("road", [lambda: kerb(1), lambda: kerb(-1)], theme.floor, 0.25),
            plane.boundary("kerb", lambda: kerb(1), theme.floor, stroke=2.5),
            plane.boundary("kerb", lambda: kerb(-1), theme.floor, stroke=2.5),
        )
        self.samples = Samples(plane, data.x, data.y, 0.125)
        self.nearest = plane.rings("nearest", touching, theme.text, 0.25)
        super().__init__(self.boundary, self.strip, self.nearest)

    def attempt(self, w: Array) -> VGroup:
        """A boundary with no road, and the samples that it gets wrong."""
        plane, wrong = self.plane, self.data.x[mistakes(self.data, w)]
        return VGroup(
            plane.boundary("attempt", w, plane.theme.weight, stroke=4.5),
            plane.rings("mistakes", wrong, plane.theme.mistake, 0.25),
        )

    @staticmethod
    def along(w: Array, distance: float) -> Array:
        """A point on w's boundary, that far to the right of w."""
        return np.asarray(-distance * left_of(heading(bearing(w))))

    def direction(self) -> Array:
        return heading(self.angle())

    def half_width(self) -> float:
        return clearance(self.data, self.direction())
