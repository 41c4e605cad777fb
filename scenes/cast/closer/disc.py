"""The far point u, the disc round it, and the ring that each update takes out of that."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.closer.approach import Approach
from scenes.cast.replay import completed, point_along
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Vector,
    glow,
    heading,
    paths,
    scalar,
)

# The radius is named beyond the rim. Inside it, the name would seem to be the hole's.
TO_THE_CORNER = math.radians(226)


class GlowingPoint(VGroup):
    def __init__(
        self, plane: Plane, name: str, at: Vector, colour: str, side: float, **style: float
    ) -> None:
        self.dot = plane.marks(f"point {name}", at, colour, 0.1, layer=Layer.WEIGHT)
        self.label = plane.label(name, at, None, side, **{"gap": 0.22, **style})
        super().__init__(glow(self.dot), self.dot, self.label)


class Disc(VGroup):
    """The disc round u that reaches back to the origin. `reach` moves u along w*."""

    def __init__(self, plane: Plane, u: Array) -> None:
        theme, self.reach = plane.theme, Dial(1.0)

        def centre() -> Array:
            return np.asarray(self.reach() * u)

        def radius() -> float:
            return float(np.linalg.norm(centre()))

        def rim() -> Array:
            return centre() + radius() * heading(TO_THE_CORNER)

        self.u = GlowingPoint(plane, "u", centre, theme.best, -0.9)
        self.edge = plane.circle("disc", radius, theme.ceiling, centre, stroke=4)
        self.tint = plane.circle(
            "tint", radius, theme.ceiling, centre, stroke=0, fill=0.14, layer=Layer.REGION
        )
        self.radius = plane.arrow("radius", rim, theme.text, centre, 0.05)
        self.near, self.far = (
            plane.label(name, rim, side=TO_THE_CORNER, size=0.48, of=self.radius)
            for name in ("1 slash delta", "R^2 slash delta")
        )
        self.from_start = plane.label(
            "norm(w_0 - u)",
            lambda: (centre() + rim()) / 2,
            side=TO_THE_CORNER + QUARTER,
            size=0.48,
            of=self.radius,
        )
        super().__init__(self.edge, self.radius)


def ring(plane: Plane, centre: Array, outer: Scalar, inner: Scalar, fill: float) -> Shape:
    def outline(_: Shape) -> Array:
        large, small = (scalar(radius) * plane.zoom()[0] for radius in (outer, inner))
        if large <= small:
            return paths.NOTHING
        # The hole runs the other way round, which leaves it empty.
        rims = paths.circle(ZERO, large), paths.circle(ZERO, small)[::-1]
        return plane.laid(np.concatenate(rims), centre)

    return plane.shape("ring", outline, plane.theme.ceiling, fill=fill, layer=Layer.REGION)


class Rings(VGroup):
    """The ring of each update, and its step, which both grow as `k` passes that update."""

    def __init__(self, plane: Plane, run: Approach) -> None:
        self.plane, self.run, self.k = plane, run, Dial(0.0)
        updates = range(run.trace.updates)
        self.bands = VGroup(*map(self._band, updates))
        self.steps = VGroup(*map(self._step, updates))
        super().__init__(self.bands, self.steps)

    def count(self) -> int:
        return completed(self.k())

    def w(self) -> Array:
        return point_along(self.run.path, self.k())

    def radius(self) -> float:
        return math.dist(self.w(), self.run.u)

    def _band(self, update: int) -> Shape:
        outer, inner = np.sqrt(self.run.squares[update : update + 2])
        fill = 0.2 if update % 2 == 0 else 0.42
        return ring(self.plane, self.run.u, outer, lambda: max(inner, self.radius()), fill)

    def _step(self, update: int) -> Shape:
        def tip() -> Array:
            return point_along(self.run.path, min(max(self.k(), update), update + 1))

        colour, tail = self.plane.theme.positive, self.run.path[update]
        return self.plane.arrow("update", tip, colour, tail, thickness=0.04)
