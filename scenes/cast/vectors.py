"""The perceptron's cast in the plane: samples, w, an update, an angle, a shadow and the gap."""

import math

import numpy as np
from manim import VGroup

from perceptron import Dataset, Gap, Ties, gap
from perceptron.rounding import score_error
from scenes.cast.ties import side_of
from scenes.kit import (
    DISC,
    SQUARE,
    ZERO,
    Array,
    Canvas,
    Content,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Tween,
    Vector,
    paths,
    scalar,
    show,
    subject,
    vector,
)
from scenes.theme import Theme

MOST_ARROWS = 12
# At the strength of the positive side's tint, the negative side's looks like mud.
WARM_TINT = 0.055


def class_colour(theme: Theme, y: float) -> str:
    return theme.positive if y > 0 else theme.negative


def class_colours(theme: Theme, labels: Array) -> list[str]:
    return [class_colour(theme, label) for label in labels]


def mark_radius(count: int) -> float:
    return float(np.interp(math.log10(max(count, 1)), [0.7, 1.3, 2, 3], [0.12, 0.09, 0.065, 0.035]))


class Samples(VGroup):
    """Positives as discs and negatives as squares, so that colour is never the only clue."""

    def __init__(
        self, canvas: Canvas, points: Vector, labels: Array, radius: float | None = None
    ) -> None:
        self.radius = radius or mark_radius(len(labels))
        theme, plus = canvas.theme, labels > 0
        self.positives = canvas.marks(
            "positives", lambda: vector(points)[plus], theme.positive, self.radius, DISC
        )
        self.negatives = canvas.marks(
            "negatives", lambda: vector(points)[~plus], theme.negative, self.radius, SQUARE
        )
        super().__init__(self.positives, self.negatives)


class NamedArrow(VGroup):
    def __init__(
        self,
        plane: Plane,
        name: Content,
        tip: Vector,
        colour: str,
        thickness: float = 0.065,
        layer: Layer = Layer.ARROW,
    ) -> None:
        self.arrow = plane.arrow("arrow", tip, colour, thickness=thickness, layer=layer)
        self.label = plane.label(name, tip, colour, of=self.arrow)
        self.arrow.name = f"arrow {self.label.name}"
        super().__init__(self.arrow, self.label)


class WeightArrow(NamedArrow):
    def __init__(self, plane: Plane, tip: Vector) -> None:
        super().__init__(plane, "w", tip, plane.theme.weight, 0.095, Layer.WEIGHT)


def fan(plane: Plane, tips: Array) -> VGroup:
    """Flipped samples: arrows if they are few, or else dots. Two that coincide are one."""
    distinct, colour = list(dict.fromkeys(map(tuple, tips))), plane.theme.positive
    if len(distinct) > MOST_ARROWS:
        return VGroup(plane.marks("samples p", tips, colour, mark_radius(len(tips))))
    return VGroup(*(plane.arrow("sample p", tip, colour) for tip in distinct))


class Weights(VGroup):
    """The arrow w with its boundary, and a tint on the side that it calls positive."""

    def __init__(self, plane: Plane, w: Array, ties: Ties = "mistake") -> None:
        self.w = Dial(np.array(w, dtype=float))
        self.pointer = WeightArrow(plane, self.w)
        self.boundary = plane.boundary("boundary", self.w, plane.theme.weight, stroke=2.5)
        self.side = plane.region("positive side", [side_of(self.w, 1, ties)], plane.theme.positive)
        super().__init__(self.pointer, self.boundary, self.side)


class Update(VGroup):
    """A copy of p that slides to w's tip, and the ghost that w leaves when it follows."""

    def __init__(self, plane: Plane, w: Dial[Array], p: Array, colour: str) -> None:
        self.w, self.before = w, w()
        self.tail, self.p = Dial(ZERO), Dial(np.array(p, dtype=float))
        self.step = plane.arrow("update", lambda: self.tail() + self.p(), colour, self.tail)
        self.ghost = plane.arrow("old w", self.before, plane.theme.weight, strength=0.45)
        self.plane = plane
        super().__init__(self.step, self.ghost)

    def named(self, name: Content, colour: str | None = None) -> VGroup:
        def outside() -> float:
            clockwise = self.before @ paths.left_of(self.p()) > 0
            return paths.bearing(self.p()) + (1 if clockwise else -1) * math.pi / 2

        label = self.plane.label(
            name, lambda: self.tail() + self.p() / 2, colour, outside, of=self.step
        )
        self.add(label)
        return label

    def slide(self) -> list[Tween]:
        return [show(self.step).during(0, 0.15), self.tail.to(self.before)]

    def apply(self) -> list[Tween]:
        return [show(self.ghost).during(0, 0.1), self.w.to(self.before + self.p())]


class Angle(VGroup):
    def __init__(
        self,
        plane: Plane,
        name: Content,
        start: Scalar,
        sweep: Scalar,
        colour: str,
        size: float = 0.55,
    ) -> None:
        def middle() -> float:
            return scalar(start) + scalar(sweep) / 2

        self.label = plane.label(name, lambda: plane.out_from_origin(middle(), size), colour)
        self.arc = plane.arc(f"angle {self.label.name}", start, sweep, size, colour)
        super().__init__(self.arc, self.label)


class Turn(VGroup):
    """A curved arrow from one direction to another, the short way round."""

    def __init__(self, plane: Plane, old: Vector, new: Vector, colour: str, size: float) -> None:
        def start() -> float:
            return paths.bearing(vector(old))

        def sweep() -> float:
            return math.remainder(paths.bearing(vector(new)) - start(), math.tau)

        def head(shape: Shape) -> Array:
            turned = sweep() * shape.drawn()
            back = math.copysign(min(abs(turned), 0.36 / size), turned)
            tail, tip = (plane.out_from_origin(start() + turned - by, size) for by in (back, 0))
            return paths.arrow(plane.at(tail), plane.at(tip), 0.03)

        def shaft() -> float:
            return math.copysign(max(0, abs(sweep()) - 0.15 / size), sweep())

        super().__init__(
            plane.arc("turn", start, shaft, size, colour),
            plane.shape("turn", head, colour, fill=1, layer=Layer.WEIGHT),
        )


class Shadow(VGroup):
    """A vector's shadow on a direction, and the ray of light that casts it."""

    def __init__(self, plane: Plane, of: Vector, on: Vector, colour: str) -> None:
        def foot() -> Array:
            axis = paths.heading(paths.bearing(vector(on)))
            return np.asarray(axis * (axis @ vector(of)))

        self.foot = foot
        self.ray = plane.line("drop", of, foot, plane.theme.muted, dashed=True, stroke=2.5)
        self.bar = plane.line("shadow", ZERO, foot, colour, stroke=9, layer=Layer.WEIGHT)
        subject(self.bar, unless=lambda: _are_perpendicular(vector(of), vector(on)))
        super().__init__(self.ray, self.bar)


def _are_perpendicular(first: Array, second: Array) -> bool:
    return bool(abs(first @ second) <= score_error(first, second))


def gap_of(data: Dataset) -> Gap:
    found = gap(data)
    assert found, "These samples have no gap."
    return found
