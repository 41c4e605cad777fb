"""Samples of three features, as points in a box that the boundary cuts."""

import math
from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from manim import Mobject, VGroup

from perceptron import Trace
from scenes.cast.class_key import class_key
from scenes.cast.demo.view import Shot, View, rows_with_mistakes
from scenes.cast.demo.whereabouts import Whereabouts
from scenes.cast.projections import features_of
from scenes.cast.signpost import LENGTH
from scenes.cast.table_axes import feature_names
from scenes.kit import (
    Array,
    Box,
    Layer,
    Plane,
    Shape,
    Tween,
    Vector,
    Words,
    Writer,
    draw,
    paths,
    show,
    vector,
)
from scenes.kit.canvas import turning
from scenes.kit.chart import told_apart

PANEL = Box(-6.5, -3.15, 3.1, 2.45)
ROOM = Box(-4.4, -2.4, 1.9, 2.25)
HALF = np.array([1.3, 1.3, 1.0])
CORNERS = np.array(list(product((-1, 1), repeat=3))) * HALF
EDGES = np.array([pair for pair in combinations(CORNERS, 2) if (pair[0] != pair[1]).sum() == 1])
# The samples stop short of the walls, by this ratio.
SPARE = 1.1
# The last boundary is seen almost edge on, so that no sample hides behind it. This is the sine.
GLANCE = 0.1
ORBIT = 0.9


class Cube(View):
    """Each axis has its own scale, which keeps a plane a plane."""

    opening = "space"
    plane: Plane

    def __init__(self, write: Writer, word: Words, trace: Trace) -> None:
        super().__init__(write, word, trace, rows_with_mistakes(trace))
        features = features_of(trace.data)
        self._ends = np.array([features.min(axis=0), features.max(axis=0)])
        self._middle = self._ends.mean(axis=0)
        self._unit = SPARE * np.where(spans := np.ptp(features, axis=0), spans, 1) / 2 / HALF
        self._points = (features[self.rows] - self._middle) / self._unit
        self.plane = plane = Plane(write, CORNERS[:, :2], PANEL, ruled=False)
        plane.tilt(*self._best_angles(), CORNERS, 0, ROOM).finish_now()
        floor = CORNERS[[0, 2, 6, 4]]
        plane.remove(*plane.submobjects).add(
            plane.shape("floor", lambda _: paths.polygon(plane.at(floor)), self.theme.grid,
                        fill=0.3, layer=Layer.GRID),
            plane.shape("box", lambda _: paths.segments(*plane.at(EDGES).swapaxes(0, 1)),
                        self.theme.muted, stroke=1.5, strength=0.55, layer=Layer.GRID),
        )  # fmt: skip
        self.samples = self.dots()
        self.boundary.add(
            self._sheet("boundary", self.w, self.theme.weight, stroke=3.5, fill=0.2),
            _Outpost(self),
        )
        self.legend.add(*map(self._axis, range(3)))
        self.key = class_key(write, word, trace.data)

    def points(self) -> Array:
        return np.asarray(self._points)

    def entrance(self) -> Iterator[Shot]:
        self.plane.turn_by(-ORBIT).finish_now()
        arriving = show(self.plane, self.key), draw(self.samples)
        yield Shot([[each.during(0, 0.3) for each in arriving], self.plane.turn_by(ORBIT)], 3.2)
        yield Shot([show(self.legend)], 0.7)

    def rival(self, w: Array) -> tuple[Mobject, list[Tween]]:
        def outline(_: Shape) -> Array:
            corners = self.cut(w)
            sides = map(paths.dashes, corners, np.roll(corners, 1, axis=0))
            return np.concatenate([paths.NOTHING, *sides])

        return self.plane.shape("batch boundary", outline, self.theme.text, stroke=3), []

    def scores(self, w: Array, points: Array) -> Array:
        return np.asarray(points @ (w[:3] * self._unit) + (w[:3] @ self._middle + w[3:].sum()))

    def cut(self, w: Array) -> Array:
        scores = self.scores(w, EDGES)
        crossed = (scores[:, 0] > 0) != (scores[:, 1] > 0)
        if not crossed.any():
            return paths.NOTHING
        (first, second), (start, end) = scores[crossed].T, EDGES[crossed].swapaxes(0, 1)
        corners = self.plane.at(start + (first / (first - second))[:, None] * (end - start))
        across, up = (corners - corners.mean(axis=0)).T
        return np.asarray(corners[np.argsort(np.arctan2(up, across))])

    def _sheet(self, name: str, w: Vector, colour: str, stroke: float, fill: float) -> Shape:
        def outline(_: Shape) -> Array:
            return paths.polygon(self.cut(vector(w)))

        return self.plane.shape(name, outline, colour, stroke=stroke, fill=fill, layer=Layer.REGION)

    def _best_angles(self) -> tuple[float, float]:
        """The lean and the spin, among those that show all three axes well."""
        normal = self.trace.weights[:3] * self._unit
        normal = normal / (np.linalg.norm(normal) or 1)
        spins = [quarter + by for quarter in range(0, 360, 90) for by in range(20, 71, 5)]
        views = [(math.radians(lean), math.radians(s)) for lean in (72, 66, 78) for s in spins]
        return min(views, key=lambda v: abs(abs(normal @ turning(v[1], v[0])[:, 2]) - GLANCE))

    def _axis(self, axis: int) -> VGroup:
        """An outer edge of the box, as an arrow towards larger values, with its name and range."""
        plane, write = self.plane, self.write
        edges = EDGES[EDGES[:, 0, axis] != EDGES[:, 1, axis]]
        middles = plane.at(edges.mean(axis=1))
        outer = middles[:, 0 if axis == 2 else 1].argmin()
        arrow = plane.arrow("axis", edges[outer, 1], self.theme.muted, edges[outer, 0], 0.025)
        way = paths.left_of(np.subtract(*plane.at(edges[outer])))
        side = paths.bearing(way * np.sign(way @ (middles[outer] - ROOM.centre)))
        name = feature_names(write, self.word, self.trace.data)[axis]
        low, high = told_apart(write, self._ends[:, axis])
        span, room = self.word("range", low=low, high=high), 2.1 if axis == 2 else 3
        words = VGroup(
            write.words(name, size=0.34, room=room),
            write.words(span, colour=self.theme.muted, size=0.32, room=room),
        ).arrange((0, -1, 0), buff=0.08)
        outward, half = paths.heading(side), np.array([words.width, words.height]) / 2
        centre = middles[outer] + outward * (0.14 + abs(outward) @ half)
        centre = np.clip(centre, PANEL.low + half, PANEL.high - half)
        return VGroup(arrow, words.move_to(np.append(centre, 0)))


class _Outpost(Whereabouts):
    """It points on from the box's corner that is nearest to the boundary."""

    def __init__(self, cube: Cube) -> None:
        self._cube = cube
        super().__init__(cube.plane, cube.w, cube.word, lambda: bool(cube.w()[:3].any()))

    def is_needed(self) -> bool:
        w = self._cube.w()
        return bool(w[:3].any()) and not len(self._cube.cut(w))

    def _tail_and_tip(self) -> Array:
        cube = self._cube
        corner = CORNERS[abs(cube.scores(cube.w(), CORNERS)).argmin()]
        tip, middle = cube.plane.at([corner, 0 * corner])
        return np.array([tip - LENGTH * paths.heading(paths.bearing(tip - middle)), tip])
