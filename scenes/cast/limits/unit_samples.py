"""Samples of length 1 round w*: the gap that they leave, and the cube that three of them span."""

import math
from itertools import combinations

import numpy as np
from manim import VGroup, linear

from scenes.cast.limits.trio import trio
from scenes.cast.vectors import NamedArrow
from scenes.kit import ZERO, Array, Dial, Layer, Plane, Shape, Space, Tween, Words, heading, paths

GAP_REACH = 1.7
CORNERS = np.array(list(np.ndindex(2, 2, 2)), dtype=float)


class SqueezedGap(VGroup):
    """The samples of `trio`, for a margin that follows a dial. `risen` takes them to the axes."""

    def __init__(self, plane: Plane, word: Words, inverse_margin: Dial[float]) -> None:
        theme, easy = plane.theme, trio(80).data.p[0]
        self.risen = Dial(0.0)

        def half_gap() -> float:
            return math.asin(1 / inverse_margin())

        def side(sign: int = 1) -> Array:
            return heading(sign * (math.pi / 2 - half_gap()))

        def tips() -> Array:
            flat = np.pad([side(-1), side(), easy], [(0, 0), (0, 1)])
            between = flat + self.risen() * (np.eye(3) - flat)
            return np.asarray(between / np.linalg.norm(between, axis=1, keepdims=True))

        def wedge(_: Shape) -> Array:
            rim = [GAP_REACH * heading(a) for a in np.linspace(-half_gap(), half_gap(), 16)]
            return paths.polygon(plane.at([ZERO, *rim]))

        def foot() -> Array:
            return np.asarray(side() * (1, 0))

        def sample(row: int) -> Shape:
            return plane.arrow("sample p", lambda: tips()[row], theme.positive)

        self.samples = VGroup(*map(sample, range(3)))
        self.gap = VGroup(
            plane.shape("gap", wedge, theme.best, fill=0.24, layer=Layer.REGION),
            plane.label(word("gap"), lambda: 1.4 * heading(-half_gap()), theme.best, -math.pi / 2),
        )
        self.star = NamedArrow(plane, "w^*", (1, 0), theme.best, 0.055)
        self.star.label.side = 1.1
        shadow = plane.line("shadow", ZERO, foot, theme.floor, stroke=13, layer=Layer.WEIGHT)
        self.margin = VGroup(
            plane.line("drop", side, foot, theme.muted, dashed=True, stroke=2.5), shadow
        )
        self.margin_name = plane.label("delta", foot, side=-0.9)
        super().__init__(self.samples, self.gap, self.star, self.margin, self.margin_name)


class UnitCube(VGroup):
    def __init__(self, plane: Plane) -> None:
        space, colour = Space(plane), plane.theme.muted
        edges = [(a, b) for a, b in combinations(CORNERS, 2) if abs(a - b).sum() == 1]
        floor = CORNERS[[[0, 2], [4, 6]]]
        super().__init__(
            space.surface("floor of the cube", floor, colour, 0.13),
            space.path("cube", edges, colour, stroke=2, strength=0.7),
        )


def orbit(plane: Plane, angle: float) -> Tween:
    """At a steady pace, so that it runs on from one animation into the next."""
    turn = plane.turn_by(angle)
    turn.rate_func = linear
    return turn
