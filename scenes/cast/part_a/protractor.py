"""The plane as a protractor: ruled in angles from w, and turned so that w can point up."""

import math
from collections.abc import Callable

import numpy as np
from manim import VGroup

from scenes.kit import (
    FULL,
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Tween,
    Writer,
    around_origin,
    bearing,
    glow,
    heading,
    paths,
    scalar,
    subject,
)

RINGS = np.arange(1, 11) / 2
SPOKES = 12
RING_SIDES = 96
RAY_SLOTS, FEW_RAYS = 120, 12
# The arc between w and p, as a share of the radius.
ANGLE_SIZE = 0.28


class Protractor(Plane):
    """`radius` is the length that the picture is scaled by. `ruled_in` confines the rulings."""

    def __init__(self, write: Writer, w: Array, radius: float) -> None:
        super().__init__(write, around_origin(radius))
        self.w, self.radius = w, radius
        self.ruled_in = Dial(np.array(FULL, dtype=float))
        rulings = self.shape("web", self._web, self.theme.grid, stroke=1.6, layer=Layer.GRID)
        self.web = VGroup(rulings, self.dusk())

    def towards(self, theta: float) -> Array:
        """The point of the circle that is θ counter-clockwise from w."""
        return self.radius * heading(bearing(self.w) + theta)

    def span(self) -> float:
        """The circle's radius in the frame."""
        return self.radius * float(self.zoom()[0])

    def view(self, origin: tuple[float, float], span: float, upright: bool = True) -> Tween:
        """Takes the origin to a place in the frame, and the circle to a radius there."""
        spin = math.remainder(QUARTER - bearing(self.w), math.tau) * upright
        end = np.array([*origin, span, spin])

        def plan() -> Callable[[float], None]:
            start = np.array([*self.at(ZERO), self.span(), self.spin()])

            def move(alpha: float) -> None:
                x, y, size, turned = start * (1 - alpha) + end * alpha
                self.spin.set(float(turned))
                self.zoom.set(np.full(2, size / self.radius))
                self.centre.set(-self.turned() @ (x, y, 0) * self.radius / size)

            return move

        return Tween(plan)

    def fit(self, points: Array, room: Box, upright: bool = True) -> Tween:
        """The view in which these points and the origin fill a part of the frame."""
        up = heading(bearing(self.w) if upright else QUARTER)
        extent = Box.around(np.vstack([points, ZERO]) @ np.array([-paths.left_of(up), up]).T)
        zoom = 1 / (extent.size / room.size).max()
        x, y = room.centre - zoom * extent.centre
        return self.view((x, y), zoom * self.radius, upright)

    def confine(self, left: float = 0, right: float = 1) -> Tween:
        """Keeps the rulings to a share of the frame's width, so that two can stand side by side."""
        return self.ruled_in.to(np.array(FULL.part(left, right), dtype=float))

    def _web(self, _: Shape) -> Array:
        rim = np.array([self.towards(each) for each in np.linspace(0, math.tau, RING_SIDES + 1)])
        rings, ways = RINGS[:, None, None] * rim, rim[: -1 : RING_SIDES // SPOKES]
        starts = np.vstack([*rings[:, :-1], RINGS[0] * ways])
        ends = np.vstack([*rings[:, 1:], RINGS[-1] * ways])
        return paths.segments(*paths.trimmed(self.at(starts), self.at(ends), Box(*self.ruled_in())))


class Rays(VGroup):
    """A radius at each of these angles from w. One stands for any that are close to it."""

    def __init__(self, plane: Protractor, angles: Array) -> None:
        slots = np.full(RAY_SLOTS + 1, np.nan)
        slots[np.rint((angles / math.tau + 0.5) * RAY_SLOTS).astype(int)] = angles
        tips = np.array([plane.towards(each) for each in slots[~np.isnan(slots)]]).reshape(-1, 2)
        colour, few = plane.theme.positive, len(tips) <= FEW_RAYS
        super().__init__(
            plane.spokes(tips, colour, stroke=4.5 if few else 2, strength=0.8),
            plane.rings("ends of rays", tips, colour, 0.08 if few else 0.04),
        )
        self.name = "rays"
        subject(self, unless=lambda: not len(tips))


class Paint(VGroup):
    """A slice of the circle in the colour of mistakes, from an angle θ through a sweep."""

    def __init__(self, plane: Protractor, start: Scalar, sweep: Scalar = math.pi) -> None:
        def first() -> float:
            return bearing(plane.w) + scalar(start)

        def outline(_: Shape) -> Array:
            if scalar(sweep) < 1e-3:
                return paths.NOTHING
            arc = paths.arc(ZERO, plane.span(), first(), scalar(sweep))
            return plane.laid(np.vstack([arc, paths.polyline(np.array([arc[-1], ZERO, arc[0]]))]))

        colour = plane.theme.mistake
        self.rim = plane.arc("mistakes", first, sweep, plane.span, colour, stroke=7)
        inside = plane.shape("mistakes inside", outline, colour, fill=0.2, layer=Layer.REGION)
        super().__init__(inside, self.rim, glow(self.rim, reach=0.2))
