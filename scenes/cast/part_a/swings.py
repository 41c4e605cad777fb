"""Which way an update turns w."""

import math
from collections.abc import Callable

import numpy as np
from manim import VGroup

from perceptron import Trace, theta
from scenes.cast.part_a.exhibits import Exhibit
from scenes.cast.part_a.protractor import ANGLE_SIZE, Protractor
from scenes.cast.vectors import NamedArrow, Samples, Turn, Update
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Dial,
    Label,
    Layer,
    Shape,
    Tween,
    Vector,
    Words,
    bearing,
    heading,
    show,
    vector,
)

TURN_SIZE = 0.95
AWAY_SIZE, BACK_SIZE, MARK_SIZE = 2.95, 0.55, 0.18


class BoldTurn(Turn):
    def __init__(
        self, plane: Protractor, old: Vector, new: Vector, colour: str, size: float
    ) -> None:
        super().__init__(plane, old, new, colour, size)
        shaft, head = self
        shaft.set_stroke(width=6)
        head.set_stroke(width=3)


def turn_size(exhibit: Exhibit, span: float) -> float:
    """A radius for the arc of a turn, inside both w's if it can be. x is `span` long."""
    shorter = min(math.hypot(*exhibit.w), math.hypot(*exhibit.w + exhibit.p))
    return max(0.55, 0.6 * span * shorter / exhibit.radius)


class Swing(VGroup):
    """w stays put, while a copy of it swings out to w + p, along p laid tip to tail."""

    def __init__(
        self, plane: Protractor, p: Vector, colour: str, size: float = TURN_SIZE, bold: bool = False
    ) -> None:
        self.plane, self.p = plane, p
        self.tail, self.share = Dial(ZERO), Dial(0.0)
        self.step = plane.arrow(
            "update", lambda: self.tail() + vector(p), colour, self.tail, 0.1 if bold else 0.065
        )
        self.result = plane.arrow("new w", self.tip, plane.theme.weight, layer=Layer.WEIGHT)
        self.turn = BoldTurn(plane, plane.w, self.tip, plane.theme.text, size)
        super().__init__(self.step, self.result, self.turn)

    def tip(self) -> Array:
        return np.asarray(self.plane.w + self.share() * vector(self.p))

    def added(self) -> Array:
        return vector(self.p)

    def slide(self) -> Tween:
        return self.tail.to(self.plane.w)

    def out(self) -> list[Tween]:
        return [show(self.result, self.turn).during(0, 0.1), self.share.to(1.0)]

    def named(self, name: str) -> Label:
        return self.plane.label(name, self.tip, of=self.result)


class WayBack:
    """A run whose first update turns w clockwise, and whose others turn it back."""

    def __init__(
        self, plane: Protractor, run: Trace, w: Dial[Array], first: Shape, word: Words
    ) -> None:
        self.plane, self.data, self.w, self.trail = plane, run.data, w, VGroup(first)
        theme, furthest = plane.theme, run.path[1]
        self.samples = Samples(plane, run.data.x, run.data.y, MARK_SIZE)
        away = BoldTurn(plane, run.w0, furthest, theme.mistake, AWAY_SIZE)
        midway = bearing(run.w0) - theta(furthest, run.w0) / 2

        def swung() -> float:
            return 0.0 if np.allclose(w(), furthest) else theta(furthest, w())

        def on_arc(angle: float, size: float) -> Vector:
            return lambda: plane.out_from_origin(angle, size)

        self.away = VGroup(
            away, plane.label(word("away"), on_arc(midway, AWAY_SIZE), theme.mistake, size=0.6)
        )
        # A Turn goes the short way round, so it draws only the end of this one.
        self.back = VGroup(
            plane.arc(
                "turn",
                bearing(furthest),
                lambda: max(0, swung() - 0.5),
                BACK_SIZE,
                theme.text,
                stroke=6,
            ),
            BoldTurn(
                plane, lambda: heading(bearing(w()) - min(swung(), 1)), w, theme.text, BACK_SIZE
            ),
        )
        self.back_name = plane.label(
            word("back"), run.path[-2], side=bearing(run.path[-2]), size=0.6
        )

    def correction(self, row: int) -> tuple[Update, Shape]:
        """The p of a mistaken sample, and a ring round that sample."""
        plane, theme = self.plane, self.plane.theme
        ring = plane.rings("mistake", self.data.x[row], theme.mistake, 2 * MARK_SIZE)
        return Update(plane, self.w, self.data.p[row], theme.positive), ring


def turn_home(plane: Protractor, w: Dial[Array]) -> Tween:
    """Swings w back clockwise to where it began. A straight way could pass through the origin."""

    def plan() -> Callable[[float], None]:
        angle, length = theta(plane.w, w()), math.hypot(*w()) / math.hypot(*plane.w)
        home, size = bearing(plane.w), math.hypot(*plane.w)
        return lambda alpha: w.set(
            size * length ** (1 - alpha) * heading(home + angle * (1 - alpha))
        )

    return Tween(plan)


def either_way(plane: Protractor, size: float) -> VGroup:
    """Two curved arrows from w, each with a question mark."""
    theme, choices = plane.theme, VGroup()
    for side in (1, -1):
        start, end = (plane.towards(side * share * QUARTER) for share in (0.1, 0.5))
        mark = plane.label(
            plane.write.plain("?"),
            plane.out_from_origin(bearing(plane.w) + side * math.pi / 6, size),
            size=0.7,
        )
        choices.add(VGroup(BoldTurn(plane, start, end, theme.text, size), mark))
    return choices


class Roamer:
    """A p that can be moved among the mistakes, with its angle from w and the turn that it makes.

    It starts shorter than w, so that w + p never comes near the origin.
    """

    def __init__(self, plane: Protractor, theta: float) -> None:
        self.plane, self.theta, self.length = plane, Dial(theta), Dial(0.75)
        self.arrow = NamedArrow(plane, "p", self.p, plane.theme.positive)
        self.swing = Swing(plane, self.p, plane.theme.positive, size=0.6)
        self.swing.tail.set(plane.w)
        self.swing.share.set(1.0)
        self.angle = plane.arc(
            "angle",
            bearing(plane.w),
            lambda: math.remainder(self.theta(), math.tau),
            lambda: ANGLE_SIZE * plane.span(),
            plane.theme.mistake,
            stroke=6,
        )

    def p(self) -> Array:
        return self.length() * self.plane.towards(self.theta())
