"""How w approaches the far point u: one step seen along its p, and the rings of a whole run."""

import math
from itertools import pairwise

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup

from scenes.cast.facts import Fact
from scenes.cast.projections import beside_best
from scenes.cast.proof import Proof
from scenes.cast.replay import completed, point_along
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Vector,
    Writer,
    bearing,
    glow,
    heading,
    left_of,
    paths,
    scalar,
    vector,
)

BAND_DEPTH = 0.8
# The radius is named beyond the rim. Inside it, the name would seem to be the hole's.
TO_THE_CORNER = math.radians(226)


def poster(write: Writer, fact: Fact, best: str, room: Box) -> tuple[VGroup, VGroup]:
    """A fact's picture, large and with its arrows named, over its wording."""
    icon = room.part(bottom=0.48).place(fact.icon.scale(2.6), DOWN)
    level, p, *_ = icon
    names = write.words(best).next_to(level, RIGHT, 0.15), write.words("p")
    names[1].next_to(p.get_all_points()[p.get_all_points()[:, 1].argmax()], UP, 0.12)
    return VGroup(*icon, *names), room.part(top=0.4).place(fact.wording.scale(1.5))


class Step:
    """One update, and the right triangle that has a leg along its p and ends at u."""

    def __init__(self, w: Array, after: Array, u: Array) -> None:
        self.w, self.after, self.u, self.p = w, after, u, after - w
        self.along = self.p / np.linalg.norm(self.p)
        self.corner = w + ((u - w) @ self.along) * self.along
        self.width = math.dist(u, self.corner)
        self.across = (u - self.corner) / self.width
        # How far short of u the step ends, along p.
        self.left = float((u - after) @ self.along)
        self.farthest = u

    @property
    def spin(self) -> float:
        """The turn of the plane that makes p upright, with u on the right."""
        return -bearing(self.across)

    def square(self, start: Array, side: float, outward: float = 0) -> Array:
        """The corners of a square that runs along p from `start`, on the side away from u."""
        units = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * side + (0, outward)
        return np.asarray(start + units @ np.array([self.along, -self.across]))


class Approach:
    """A run in the plane, turned so that w* lies along the first axis."""

    def __init__(self, proof: Proof) -> None:
        self.trace, self.guarantee = trace, guarantee = proof
        self.samples, self.path, self.star, self.u = (
            beside_best(guarantee, each)
            for each in (trace.data.p, trace.path, guarantee.direction, guarantee.far_point)
        )
        self.margin, self.squares = guarantee.margin, guarantee.squared_distance(trace.path)
        self.falls = -np.diff(self.squares)
        self.w, self.p = self.path[:-1], np.diff(self.path, axis=0)
        self.far, self.angle = self.p @ self.u, (self.w * self.p).sum(axis=1)
        self.length, self.reach = (self.p**2).sum(axis=1), math.sqrt(self.squares[0])

    def clearest_step(self) -> Step:
        """The update that leaves the most to see, both behind the origin and short of u."""
        steps = (Step(w, after, self.u) for w, after in pairwise(self.path))
        return max(steps, key=lambda step: -(step.w @ step.p) * step.left)


class GlowingPoint(VGroup):
    def __init__(
        self, plane: Plane, name: str, at: Vector, colour: str, side: float, **style: float
    ) -> None:
        self.dot = plane.marks(f"point {name}", at, colour, 0.1, layer=Layer.WEIGHT)
        self.label = plane.label(name, at, None, side, **{"gap": 0.22, **style})
        super().__init__(glow(self.dot), self.dot, self.label)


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
