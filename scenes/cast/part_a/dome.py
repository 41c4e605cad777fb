"""The half circle of mistakes, spun round w into a bowl in three dimensions."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.part_a.protractor import ANGLE_SIZE, Protractor
from scenes.kit import (
    QUARTER,
    Array,
    Dial,
    Layer,
    Plane,
    Shape,
    Space,
    Tween,
    around_origin,
    hide,
    show,
)

LEAN = math.radians(70)
FLOOR_RINGS = np.arange(1.25, 3.3, 0.25)
# In degrees: the angle from w, and the azimuth.
OTHER_MISTAKES = [(140, 40), (165, 120), (135, 160), (100, 170)]


def direction(tilt: Array | float, azimuth: Array | float) -> Array:
    """Unit vectors at an angle from w, which is up. An azimuth of 0 is on the viewer's left."""
    across = -np.sin(tilt)
    parts = across * np.cos(azimuth), across * np.sin(azimuth), np.cos(tilt)
    return np.stack(np.broadcast_arrays(*parts), axis=-1)


class Dome:
    """It starts edge on, where it looks just like the upright protractor that it stands in for.

    Its own plane is the boundary, and its unit of length is the protractor's radius.
    """

    def __init__(self, flat: Protractor, theta: float) -> None:
        self.plane = plane = Plane(flat.write, around_origin(1))
        plane.centre.set(np.zeros(3))
        plane.offset.set(flat.at((0, 0)))
        plane.zoom.set(np.full(2, flat.span()))
        plane.lean.set(QUARTER)
        theme, space = flat.theme, Space(plane)
        self.theta, self.azimuth, self.spun = Dial(theta), Dial(0.0), Dial(0.0)
        top = np.array([0, 0, math.hypot(*flat.w) / flat.radius])

        self.w = plane.arrow("arrow w", top, theme.weight, thickness=0.095, layer=Layer.WEIGHT)
        self.p = plane.arrow("arrow p", self.tip, theme.positive)
        self.angle = plane.curve("angle", self._arc, theme.mistake, stroke=6, layer=Layer.ARROW)
        self.names = VGroup(
            plane.label("w", top, of=self.w), plane.label("p", self.tip, of=self.p, gap=0.25)
        )
        self.floor = VGroup(*(self._ring(radius) for radius in FLOOR_RINGS))
        self.others = [
            plane.arrow("another p", direction(*np.radians(each)), theme.positive, strength=0.55)
            for each in OTHER_MISTAKES
        ]
        half = direction(np.linspace(QUARTER, 3 * QUARTER), 0)
        self.outline = plane.curve("half circle", half, theme.mistake, stroke=3)
        tilts = np.linspace(QUARTER, math.pi, 17)
        self.bowl = VGroup(
            space.surface("bowl", lambda: self._mesh(tilts, 48), theme.mistake, 0.2),
            space.path("rim", lambda: self._mesh(tilts[:1], 64), theme.mistake, stroke=5),
            space.path(
                "parallels",
                lambda: self._mesh(tilts[3:-1:3], 48),
                theme.mistake,
                stroke=1.5,
                strength=0.5,
            ),
        )

    def tip(self) -> Array:
        return direction(self.theta(), self.azimuth())

    def view(self, origin: tuple[float, float], span: float) -> list[Tween]:
        plane = self.plane
        return [
            plane.lean.to(LEAN),
            plane.offset.to(np.array(origin)),
            plane.zoom.to(np.full(2, span)),
        ]

    def spin(self) -> list[Tween]:
        """p goes once round w, and the half circle with it."""
        turns = [dial.to(math.tau) for dial in (self.spun, self.azimuth)]
        return [show(self.bowl).during(0, 0.05), hide(self.outline).during(0.5, 1), *turns]

    def _ring(self, radius: float) -> Shape:
        """The rings fade with distance, since the boundary has no edge."""
        plane, colour = self.plane, self.plane.theme.weight
        strength = 0.5 * (FLOOR_RINGS[0] / radius) ** 2.5
        return plane.circle(
            "boundary", radius, colour, stroke=2, strength=strength, layer=Layer.GRID
        )

    def _mesh(self, tilts: Array, sides: int) -> Array:
        return direction(tilts[:, None], np.linspace(0, max(self.spun(), 1e-3), sides + 1))

    def _arc(self) -> Array:
        return ANGLE_SIZE * direction(np.linspace(0, self.theta(), 30), self.azimuth())
