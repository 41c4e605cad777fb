"""Samples of one feature or two, with the boundary of a changing w among them."""

import math
from collections.abc import Iterator

import numpy as np
from manim import Mobject, VGroup

from perceptron import Trace
from production.script.templates import Phrase
from scenes.cast.class_key import class_key
from scenes.cast.demo.view import Shot, View, rows_with_mistakes
from scenes.cast.demo.whereabouts import Whereabouts
from scenes.cast.projections import features_of
from scenes.cast.table_axes import feature_names, named_axes
from scenes.cast.ties import side_of
from scenes.cast.vectors import WARM_TINT, NamedArrow
from scenes.kit import (
    FULL,
    ZERO,
    Array,
    Box,
    Layer,
    Plane,
    Shape,
    Tween,
    Words,
    Writer,
    draw,
    hide,
    paths,
    show,
)
from scenes.kit.plane import window_on

PADDING = 0.3
POINTER, SHORTEST_ARROW = 1.3, 0.3
# A table's picture leaves room for ticks and the names of columns, and for a key above it.
TABLE = Box(-5.0, -2.15, 2.9, 2.35)
LINE = Box(-6.2, -1.1, 2.9, 1.3)
# The origin stays in view, at one scale, if the samples then have this breadth and length.
LEAST_SPREAD = (1.5, 2.4)
# The view pulls back to a boundary that is within so many of its widths and heights.
REACH = 2
# About a pixel, in the frame.
THINNEST_GAP = 0.015


def true_window(points: Array) -> Box:
    """The window with one scale for both axes, and the origin in view."""
    return window_on([*points, ZERO], TABLE, TABLE.grown(-PADDING))


def _nearest_on(boundary: Array, window: Box) -> Array:
    """The point of a boundary that looks nearest to the middle of a window."""
    slope = boundary[:2] * window.size
    score = boundary[:2] @ window.centre + boundary[2:].sum()
    return np.asarray(window.centre - window.size * slope * score / (slope @ slope))


def _facing(foot: Array, way: Array, colour: str, panel: Box) -> VGroup:
    """A plus sign on one side of a boundary, and an arrow to it, as far as the panel has room."""
    room = panel.grown(-0.1)
    middle = np.clip(foot + 0.45 * way, room.low, room.high)
    reach = (middle - foot) @ way
    arrow = paths.arrow(foot, middle - 0.14 * way, 0.04)
    plus = paths.segments(middle - 0.09 * np.eye(2), middle + 0.09 * np.eye(2))
    return VGroup(
        *[Shape("facing", lambda _: arrow, colour, fill=1, layer=Layer.ARROW)] * int(reach > 0.25),
        *[Shape("plus", lambda _: plus, colour, stroke=4, layer=Layer.ARROW)] * int(reach > 0.1),
    )


class Scatter(View):
    """A flat picture, in which the boundary is a line and each side of it has a tint."""

    plane: Plane

    def __init__(self, write: Writer, word: Words, trace: Trace) -> None:
        super().__init__(write, word, trace, rows_with_mistakes(trace))
        self.fixed = features_of(trace.data)[self.rows]
        self.plane = plane = self._lay_out()
        self.samples = self.dots()
        self.boundary.add(plane.boundary("boundary", self.w, self.theme.weight, stroke=4.5))
        plus, minus = (side_of(self.w, label, trace.ties) for label in (1, -1))
        self.sides.add(
            plane.region("positive side", [plus], self.theme.positive),
            plane.region("negative side", [minus], self.theme.negative, WARM_TINT),
        )

    def points(self) -> Array:
        return self.fixed

    def rival(self, w: Array) -> tuple[Mobject, list[Tween]]:
        return self.plane.boundary("batch boundary", self.pose(w), self.theme.text, dashed=True), []

    def cut(self, w: Array) -> Array:
        return self.plane.boundary_ends(self.pose(w))

    def facings(self, w: Array) -> VGroup:
        both, ways, marks = (w, self.trace.weights), [], VGroup()
        for each, colour in zip(both, (self.theme.text, self.theme.weight), strict=True):
            if len(ends := self.cut(each)) < 2:
                return VGroup()
            way = paths.heading(paths.bearing(paths.left_of(ends[1] - ends[0])))
            ways.append(way * np.sign(way @ self.pose(each)[:2]))
            marks.add(_facing(ends.mean(axis=0), ways[-1], colour, self.plane.panel))
        return marks if ways[0] @ ways[1] < 0 else VGroup()

    def hides_the_gap(self) -> bool:
        if self.trace.guarantee is None or len(set(self.labels)) < 2:
            return False
        angles, places = np.linspace(0, math.tau, 4000), self.plane.at(self.fixed)
        ways = np.array([np.cos(angles), np.sin(angles)])
        plus, minus = (places[self.labels == label] @ ways for label in (1, -1))
        return bool((plus.min(axis=0) - minus.max(axis=0)).max() < THINNEST_GAP)

    def has_room_for(self, states: Array) -> bool:
        if not self.holds_w:
            return False
        lengths = np.linalg.norm(states, axis=1) * self.plane.zoom()[0]
        fits = self.plane.panel.grown(-0.1).holds_all(self.plane.at(states))
        return fits and bool((lengths[lengths > 0] > SHORTEST_ARROW).all())

    def arrow_for(self, states: Array) -> VGroup:
        """The arrow w, if the picture has room for these states of it, or else its direction."""
        if not self.holds_w or not states.any():
            return VGroup()
        return self.pointer(None if self.has_room_for(states) else self.word("direction"))

    def pointer(self, name: Phrase | None, thickness: float = 0.075) -> VGroup:
        """The arrow w or, given a name for that, only its direction."""
        plane, panel = self.plane, self.plane.panel

        def direction() -> Array:
            origin, way = plane.at(ZERO), paths.heading(paths.bearing(self.w()))
            room = np.where(way > 0, panel.high - origin, origin - panel.low) - 0.1
            reach = 1 / max(1 / POINTER, *(abs(way) / room))
            return plane.out_from_origin(paths.bearing(self.w()), reach * self.w().any())

        tip = direction if name else self.w
        return NamedArrow(plane, name or "w", tip, plane.theme.weight, thickness, Layer.WEIGHT)

    def _whereabouts(self) -> Whereabouts:
        return Whereabouts(self.plane, self.w, self.word, lambda: bool(self.w()[:2].any()))

    def _lay_out(self) -> Plane:
        raise NotImplementedError


class Blobs(Scatter):
    """The built-in samples, which fill the frame and need no numbers."""

    holds_w, most_rings = True, 150

    def entrance(self) -> Iterator[Shot]:
        names = VGroup(
            self.plane.label(self.word(name), at, colour, side, size=0.55)
            for name, at, colour, side in (
                ("positive", (-1.9, -0.9), self.theme.positive, math.pi),
                ("negative", (2.3, 1.3), self.theme.negative, 0),
            )
        )
        yield Shot([show(self.plane), draw(self.samples)])
        yield Shot([show(names)], 0.7)

    def _lay_out(self) -> Plane:
        return Plane(self.write, [*self.fixed, ZERO], FULL, PADDING)


class TwoFeatures(Scatter):
    """The samples fill the panel. Unless w is drawn too, each axis has its own scale."""

    _last_window: Box | None = None

    def __init__(self, write: Writer, word: Words, trace: Trace) -> None:
        super().__init__(write, word, trace)
        self.names = feature_names(write, word, trace.data)
        self.legend = named_axes(self.plane, word, *self.names)
        self.key = class_key(write, word, trace.data)
        self.boundary.add(self._whereabouts())

    def entrance(self) -> Iterator[Shot]:
        if self.opening == "samples":
            yield from super().entrance()
            return
        close = Box(*self.plane.window())
        self.plane.look_at(true_window(self.fixed)).finish_now()
        wide = named_axes(self.plane, self.word, *self.names)
        yield Shot([show(self.plane, wide, self.key), draw(self.samples)])
        yield Shot([hide(wide).during(0, 0.1), self.plane.look_at(close)], 2, "zoom")
        yield Shot([show(self.legend)], 0.5)

    def rival(self, w: Array) -> tuple[Mobject, list[Tween]]:
        """It pulls back to the boundaries that are out of view, if the samples stay apart then."""
        line, _ = super().rival(w)
        close = Box(*self.plane.window())
        feet = [_nearest_on(each, close) for each in (self.w(), w) if each[:2].any()]
        near = [foot for foot in feet if (abs(foot - close.centre) < REACH * close.size).all()]
        if close.holds_all(np.array([close.centre, *near])):
            return line, []
        room = TABLE.grown(-PADDING)
        wide = window_on([*self.fixed, *near], TABLE, room, square=self.holds_w)
        # Ticks are made for the view as it stands, so it is put there for a moment.
        self.plane.look_at(wide).finish_now()
        self.legend = named_axes(self.plane, self.word, *self.names)
        self.plane.look_at(close).finish_now()
        self._last_window = wide
        return line, [self.plane.look_at(wide).during(0, 0.85), show(self.legend).during(0.85, 1)]

    def cut(self, w: Array) -> Array:
        """In the view that it ends on."""
        corners = (self._last_window or Box(*self.plane.window())).corners
        return self.plane.at(paths.cut(corners, corners @ w[:2] + w[2:].sum())[1])

    def _lay_out(self) -> Plane:
        if not self.trace.data.bias:
            spread = np.ptp(self.fixed, axis=0) * TABLE.size / true_window(self.fixed).size
            breadth, length = np.sort(spread)
            self.holds_w = length > LEAST_SPREAD[1] and not 0 < breadth < LEAST_SPREAD[0]
            self.opening = "samples" if self.holds_w else "close-up"
        if self.holds_w:
            return Plane(self.write, [*self.fixed, ZERO], TABLE, PADDING)
        return Plane(self.write, self.fixed, TABLE, 1.5 * PADDING, square=False)


class OneFeature(Scatter):
    """A number line, on which the boundary is a threshold. Samples that would overlap pile up."""

    def __init__(self, write: Writer, word: Words, trace: Trace) -> None:
        super().__init__(write, word, trace)
        self.legend = named_axes(self.plane, word, *feature_names(write, word, trace.data))
        self.key = class_key(write, word, trace.data)

        def above() -> Array:
            ends = self.plane.boundary_ends(self.w)
            across = ends[0, 0] if len(ends) else 0
            return np.array([np.clip(across, LINE.left + 0.8, LINE.right - 0.8), LINE.top + 0.3])

        name = write.words(word("threshold"), above, self.theme.weight, 0.4, room=2)
        name.only_while(lambda: bool(len(self.plane.boundary_ends(self.w))))
        self.boundary.add(name, self._whereabouts())

    def pose(self, w: Array) -> Array:
        """Height has no weight."""
        return np.array([w[0], 0, w[1:].sum()])

    def swing_to(self, w: Array) -> Tween:
        return super().swing_to(self.pose(w))

    def _lay_out(self) -> Plane:
        values, width = self.fixed[:, 0], 2.2 * self.radius
        ends = [(values.min(), 0), (values.max(), LINE.size[1] - 3 * PADDING)]
        plane = Plane(self.write, ends, LINE, 1.5 * PADDING, square=False)
        bins = np.floor((values - values.min()) * plane.zoom()[0] / width)
        floors = np.tril(bins[:, None] == bins, -1).sum(axis=1)
        self.fixed = np.column_stack([values, floors * min(width, ends[1][1] / (floors.max() + 1))])
        rule = plane.shape(
            "number line", lambda _: plane.rulings(np.empty(0), np.zeros(1)), self.theme.muted,
            stroke=2.5, layer=Layer.GRID,
        )  # fmt: skip
        return plane.remove(plane.axes).add(rule)
