"""What is drawn on one step towards u: shadows and readings along p, a triangle, and squares."""

import math

import numpy as np
from manim import DOWN, VGroup

from scenes.cast.closer.approach import Step
from scenes.kit import (
    Array,
    Dial,
    Layer,
    Plane,
    Shape,
    Vector,
    bearing,
    heading,
    left_of,
    paths,
    vector,
)

BAND_DEPTH = 0.8


class SwungShadow(VGroup):
    """The shadow of p on w*. `swung` lays it along p, where it is the shadow of `tip`."""

    def __init__(self, plane: Plane, p: Array, star: Array, tip: Dial[Array]) -> None:
        theme, self.swung = plane.theme, Dial(0.0)

        def beside(share: float) -> Array:
            # The bar keeps to the outside of the angle, so that no arrow hides it.
            way = heading(self.swung() * bearing(p))
            aside = (2 * self.swung() - 1) * 0.17 / plane.zoom()[0] * left_of(way)
            return np.asarray(share * (p @ tip()) * way + aside)

        def foot() -> Array:
            return np.asarray((p @ tip()) * p)

        self.bar = plane.line(
            "shadow", lambda: beside(0), lambda: beside(1), theme.floor, stroke=14
        )

        def ray(start: Vector, end: Vector, way: Array) -> VGroup:
            drop = plane.line("drop", start, end, theme.text, dashed=True, stroke=2.5)
            return VGroup(drop, plane.right_angle(way, end))

        self.from_p, self.from_tip = ray(p, (p @ star) * star, star), ray(tip, foot, -p)
        self.names = [
            plane.label(name, lambda: beside(0.5), theme.floor, side, gap=0.2, size=0.8)
            for name, side in [("delta", -math.pi / 2), ("delta", math.pi), ("1", math.pi)]
        ]
        super().__init__(self.bar)


class PastMark(VGroup):
    """All that is past a mark on the line of a step's p: onwards from 1, or back from 0.

    The tint fades away from the mark, in a view that has p pointing down.
    """

    def __init__(
        self, plane: Plane, step: Step, mark: int, name: str, colour: str, aside: float
    ) -> None:
        way = 1 if mark else -1
        normal = way * np.append(step.along, -mark)
        beside = mark * step.along - aside * step.across
        band = plane.region("beyond", [normal, (0, 0, BAND_DEPTH) - normal], colour)
        band.set_fill(opacity=[0.26, 0.09, 0]).set_sheen_direction(way * DOWN)  # type: ignore[arg-type]
        super().__init__(
            band,
            plane.boundary("mark", normal, colour, stroke=2.5),
            plane.label(name, beside, colour, bearing(way * step.along)),
        )


class Reading(VGroup):
    """A point's place in the direction of a step's p. `slid` carries it to p's own line."""

    def __init__(self, plane: Plane, step: Step, point: Vector, colour: str) -> None:
        self.slid = Dial(0.0)

        def at() -> Array:
            here = vector(point)
            return np.asarray(here - self.slid() * (here @ step.across) * step.across)

        super().__init__(
            plane.line("drop", point, at, colour, dashed=True, stroke=2),
            plane.marks("reading", at, colour, 0.08, layer=Layer.WEIGHT),
        )


class Triangle(VGroup):
    """The distance from a moving w to u, with its parts along p and across it."""

    def __init__(self, plane: Plane, step: Step, w: Vector) -> None:
        theme, turn = plane.theme, 1 if left_of(step.across) @ step.p < 0 else -1
        self.leg = plane.line("along", w, step.corner, theme.text)
        self.base = plane.line("across", step.corner, step.u, theme.text)
        super().__init__(
            plane.line("distance", w, step.u, theme.ceiling, stroke=6),
            self.leg,
            self.base,
            plane.right_angle(step.across, step.corner, turn),
        )


class NamedSquare(VGroup):
    """A square, with its area written in it."""

    def __init__(self, plane: Plane, area: str, corners: Array, colour: str) -> None:
        self.area = plane.write.words(area, lambda: plane.at(corners.mean(axis=0)))
        super().__init__(square(plane, corners, colour, 0.35), self.area)


def square(plane: Plane, corners: Array, colour: str, fill: float) -> Shape:
    def outline(_: Shape) -> Array:
        return paths.polygon(plane.at(corners))

    return plane.shape("square", outline, colour, fill=fill, stroke=2.5, layer=Layer.REGION + 0.5)


def break_mark(plane: Plane, start: Array, end: Array, share: float, up: float = 0.2) -> VGroup:
    """Two strokes across a line, to say that a part of its length is left out there."""

    def corners() -> Array:
        way = heading(bearing(plane.at(end) - plane.at(start)))
        offsets = np.array([(-0.16, -0.2), (0, up), (0.16, up), (0, -0.2)]) @ [way, left_of(way)]
        return np.asarray(plane.at(start + share * (end - start)) + offsets)

    def strokes(_: Shape) -> Array:
        return paths.segments(corners()[::2], corners()[1::2])

    theme, layer = plane.theme, Layer.WEIGHT
    return VGroup(
        plane.shape(
            "break", lambda _: paths.polygon(corners()), theme.background, fill=1, layer=layer
        ),
        plane.shape("break", strokes, theme.text, stroke=3, layer=layer),
    )
