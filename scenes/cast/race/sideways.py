"""The step that lengthens w most on a mistake, p at a right angle to it, and a spiral of them."""

import math
from itertools import pairwise

import numpy as np
from manim import LEFT, VGroup

from perceptron import Guarantee
from scenes.cast.replay import point_along
from scenes.cast.vectors import WeightArrow
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Dial,
    Layer,
    Plane,
    Shape,
    Text,
    bearing,
    heading,
    left_of,
    paths,
    require,
)


class SidewaysStep:
    """w along the first axis, p at its tip, their sum, and the circle that the sum cannot leave.

    `lean` turns p back from the right angle. It is drawn in the plane of w and p, which is exact in
    any dimension.
    """

    def __init__(self, plane: Plane, length: float) -> None:
        self.plane, self.length, theme = plane, length, plane.theme
        self.w = w = np.array([1.9 * length, 0])
        self.lean = Dial(0.55)
        self.extent = np.array([ZERO, (1.2 * w[0], length)])
        self.before = plane.arrow("w", w, theme.weight, thickness=0.095, layer=Layer.WEIGHT)
        self.step = plane.arrow("update", self.tip, theme.positive, w, thickness=0.08)
        self.sum = plane.arrow("w + p", self.tip, theme.text)
        self.before_name = plane.label("w", w / 2, side=QUARTER, of=self.before)
        self.step_name = plane.label("p", lambda: w + 0.6 * self.p(), side=math.pi, of=self.step)
        self.sum_name = plane.label("w + p", lambda: self.tip() / 2, side=2.2, of=self.sum)
        self.ahead = plane.line("ahead", w, (1.2 * w[0], 0), theme.weight, dashed=True)
        self.angle = plane.shape("angle", self._angle, theme.mistake, stroke=5)
        self.corner = plane.right_angle(-w, w, turn=-1)
        reach = math.hypot(*w, length)
        self.limit = plane.arc(
            "longest w + p", 0, 0.53, lambda: reach * plane.zoom()[0], theme.ceiling, stroke=5
        )

    def name_step(self, length: Text) -> Text:
        """Puts a formula inside the triangle, beside p as it stands at the right angle."""
        middle = self.plane.at((self.w[0], 0.4 * self.length))
        return length.next_to(np.append(middle, 0), LEFT, 0.3)

    def p(self) -> Array:
        return self.length * heading(QUARTER + self.lean())

    def tip(self) -> Array:
        return np.asarray(self.w + self.p())

    def _angle(self, shape: Shape) -> Array:
        sweep = (QUARTER + self.lean()) * shape.drawn()
        return self.plane.laid(paths.arc(ZERO, 0.55, 0, sweep), self.w) if sweep else paths.NOTHING


class Spiral(VGroup):
    """w after `k` steps that each have length R, and are at a right angle to it."""

    def __init__(self, plane: Plane, guarantee: Guarantee, k: Dial[float], updates: int) -> None:
        self.plane, self.k, theme = plane, k, plane.theme
        path = [guarantee.ceiling(0) * heading(0)]
        for _ in range(updates):
            path.append(path[-1] + guarantee.radius * left_of(heading(bearing(path[-1]))))
        self.path, self.radii = np.array(path), guarantee.ceiling(np.arange(updates + 1))
        require(np.allclose(np.hypot(*self.path.T), self.radii, atol=0), "it keeps to the ceiling")
        self.pointer = WeightArrow(plane, self.tip)
        super().__init__(
            plane.shape(
                "old circles",
                self._rings,
                theme.ceiling,
                stroke=1.8,
                strength=0.55,
                layer=Layer.GRID + 0.2,
            ),
            plane.shape("swept", self._swept, theme.weight, fill=0.12, layer=Layer.REGION),
            plane.spokes(self._passed, theme.weight, stroke=1.8, strength=0.6),
            plane.shape("steps", self._steps, theme.positive, fill=1, layer=Layer.ARROW),
            self.pointer,
        )

    def tip(self) -> Array:
        return point_along(self.path, self.k())

    def _passed(self) -> Array:
        return self.path[: math.floor(self.k()) + 1]

    def _corners(self) -> Array:
        return self.plane.at(np.vstack([self._passed(), self.tip()]))

    def _swept(self, _: Shape) -> Array:
        return paths.polygon(np.vstack([self.plane.at(ZERO), self._corners()]))

    def _steps(self, _: Shape) -> Array:
        return np.concatenate([paths.arrow(*ends, 0.05) for ends in pairwise(self._corners())])

    def _rings(self, _: Shape) -> Array:
        sizes = self.radii[: len(self._passed())] * self.plane.zoom()[0]
        return self.plane.laid(np.concatenate([paths.circle(ZERO, size) for size in sizes]))
