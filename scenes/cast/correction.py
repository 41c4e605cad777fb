"""A mistaken sample on its way to being added to w, or subtracted from it."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.vectors import class_colour
from scenes.kit import Array, Dial, Plane, Tween, heading, left_of


def turned(arrow: Array, angle: float) -> Array:
    cos, sin = heading(angle)
    return np.asarray(cos * arrow + sin * left_of(arrow))


class Correction(VGroup):
    """It starts as the arrow x. A negative turns round, and either then slides to the tip of w."""

    def __init__(self, plane: Plane, w: Array, x: Array, y: float, thickness: float = 0.08) -> None:
        self._w, self._x, self._y = w, x, y
        self._angle, self._slid = Dial(0.0), Dial(0.0)
        self.colour = class_colour(plane.theme, y)
        self.arrow = plane.arrow(
            "correction",
            lambda: self.middle() + self._half(),
            self.colour,
            lambda: self.middle() - self._half(),
            thickness,
        )
        super().__init__(self.arrow)

    def middle(self) -> Array:
        start, end = self._x / 2, self._w + self._y * self._x / 2
        return start + self._slid() * (end - start)

    def turn_round(self) -> Tween:
        return self._angle.to(math.pi * (self._y < 0))

    def slide(self) -> Tween:
        return self._slid.to(1.0)

    def _half(self) -> Array:
        return turned(self._x / 2, self._angle())
