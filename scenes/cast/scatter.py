"""A data set with the boundary of a changing w, in the most direct picture that is exact."""

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import DL, DOWN, RIGHT, VGroup
from numpy.typing import ArrayLike

from perceptron.datasets import Dataset
from perceptron.training import Trace
from production.script.templates import Phrase
from scenes.cast.correction import class_colour
from scenes.cast.projections import drawn_rows, widest_directions
from scenes.cast.ties import side_of
from scenes.cast.vectors import NamedArrow, Samples
from scenes.kit import (
    DISC,
    FULL,
    PICTURE,
    QUARTER,
    SQUARE,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Shape,
    Text,
    Tween,
    Words,
    Writer,
    numbered_ticks,
    paths,
)

PADDING = 0.3
# At the strength of the positive side's tint, the negative side's looks like mud.
WARM_TINT = 0.055
POINTER = 1.3
RIGHTWARDS = np.array([1.0, 0.0])
# A table's picture leaves room for ticks and the names of columns, and for a key above it.
TABLE = Box(-5.0, -2.15, 2.9, 2.35)
NOTES = PICTURE.part(left=0.745, bottom=0.07)


def features_of(data: Dataset) -> Array:
    """The samples without their bias coordinate, undoing any normalising that scaled it."""
    return data.x[:, :-1] / data.x[:, -1:] if data.bias else data.x


def axis_names(plane: Plane, across: Phrase, up: Phrase) -> VGroup:
    write, panel = plane.write, plane.panel
    bottom = write.words(across, size=0.36, room=5.4)
    left = write.words(up, size=0.36, room=panel.size[1]).rotate(QUARTER)
    # They lie beyond the ticks, whose numbers take more room on the left.
    return VGroup(
        bottom.move_to((panel.centre[0], panel.bottom - 0.72, 0)),
        left.move_to((panel.left - 1.2, panel.centre[1], 0)),
    )


def class_key(write: Writer, samples: Samples, positive: Phrase, negative: Phrase) -> VGroup:
    """Which shape and colour each class has."""
    theme = write.theme

    def entry(name: Phrase, colour: str, stamp: Array, marks: Shape) -> VGroup:
        mark = Shape("key", lambda _: 0.1 * stamp, colour, fill=1, layer=Layer.SAMPLE)
        return VGroup(mark, write.key(name, marks, colour, room=3.3)).arrange(RIGHT, buff=0.2)

    entries = (
        entry(positive, theme.positive, DISC, samples.positives),
        entry(negative, theme.negative, SQUARE, samples.negatives),
    )
    row = VGroup(*entries).arrange(RIGHT, buff=0.5)
    return TABLE._replace(bottom=TABLE.top + 0.12, top=FULL.top).place(row, DL)


def swatch(colour: str, dashed: bool) -> Shape:
    """A short piece of a boundary, to stand over its name."""
    ends = np.array([(-0.6, 0.0), (0.6, 0.0)])
    outline = paths.dashes(*ends) if dashed else paths.polyline(ends)
    return Shape("swatch", lambda _: outline, colour, stroke=4)


class Scatter:
    """One of three pictures, by the number of weights.

    Two weights: the plane itself, in which w is an arrow. Two features and a bias: the features'
    plane, with an offset boundary. Otherwise: a projection, which `scored` turns into each
    sample at its score, with a fixed boundary.
    """

    def __init__(self, write: Writer, word: Words, trace: Trace, named: bool) -> None:
        data, self.rows = trace.data, drawn_rows(trace)
        self.w, self.scored = Dial(trace.w0), Dial(0.0)
        self.holds_w = data.dimension == 2
        self.is_plane = self.holds_w or (data.bias and data.dimension == 3)
        self._x, self._named = data.x[self.rows], named
        panel = TABLE if named else FULL
        names = [write.plain(name) for name in data.features]
        if self.holds_w:
            self.fixed = self._x
            self.plane = Plane(write, [*self.fixed, ZERO], panel, PADDING)
            if data.unit:
                names = [word("normalised", name=name) for name in data.features]
            names = [*names, word("bias-axis")][:2]
        elif self.is_plane:
            self.fixed = features_of(data)[self.rows]
            self.plane = Plane(write, self.fixed, panel, PADDING, square=False)
        else:
            room = Box(-1, 1, 1, len(data))
            self.fixed = _projected(features_of(data)[self.rows], room)
            self.plane = Plane(write, room.corners, panel, PADDING, square=False)
            self.plane.remove(self.plane.axes)
            names = [word("score-axis"), word("row-axis")]
        self.names = axis_names(self.plane, *names) if named else VGroup()
        self.samples = Samples(self.plane, self.points, data.y[self.rows])
        self.boundary = VGroup(
            self.plane.boundary("boundary", self.normal, write.theme.weight, stroke=4.5)
        )
        self.sides = VGroup(
            self.plane.region(
                "positive side", [side_of(self.normal, 1, trace.ties)], write.theme.positive
            ),
            self.plane.region(
                "negative side",
                [side_of(self.normal, -1, trace.ties)],
                write.theme.negative,
                WARM_TINT,
            ),
        )
        if named and self.is_plane:
            self.boundary.add(self._absence(word("out-of-view")))
        self.key = VGroup()
        if named:
            positive = word("positive-class", name=data.positive)
            negative = word("negative-class", name=data.negative)
            self.key = class_key(write, self.samples, positive, negative)
        self.labels = data.y[self.rows]
        self.picture = VGroup(
            self.plane, self.samples, self.boundary, self.sides, self.names, self.key
        )

    def points(self) -> Array:
        if self.is_plane:
            return self.fixed
        scores = self._x @ self.w()
        placed = np.column_stack([scores / (abs(scores).max() or 1), self.rows + 1])
        return np.asarray(self.fixed + self.scored() * (placed - self.fixed))

    def normal(self) -> Array:
        return self.w() if self.is_plane else RIGHTWARDS

    def swing_to(self, w: Array) -> Tween:
        """Only w's direction shows. Its length is kept, or a far longer w would win at once."""
        now, then = np.linalg.norm(self.w()), np.linalg.norm(w)
        return self.w.to(w * (now / then if now and then else 1))

    def rings(
        self, rows: Callable[[], ArrayLike], colour: str, radius: float, **style: Any
    ) -> Shape:
        """Round those of the table's rows that are drawn."""

        def points() -> Array:
            return np.asarray(self.points()[np.isin(self.rows, rows())])

        style = {"fill": 0, "stroke": min(4, 22 * radius), **style}
        return self.plane.marks("rings", points, colour, radius, **style)

    def among(self, rows: Callable[[], ArrayLike]) -> VGroup:
        """The samples in those of the table's rows, to lie over the rest while they are dim."""

        def marks(label: int, stamp: Array) -> Shape:
            return self.plane.marks(
                "lit samples",
                lambda: self.points()[(self.labels == label) & np.isin(self.rows, rows())],
                class_colour(self.plane.theme, label),
                self.samples.radius,
                stamp,
            )

        return VGroup(marks(1, DISC), marks(-1, SQUARE))

    def has_room_for(self, states: Array) -> bool:
        """Whether w, in each of these states, is an arrow that fits the present view."""
        return self.holds_w and self.plane.panel.grown(-0.1).holds_all(self.plane.at(states))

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

    def ticks(self) -> VGroup:
        """Numbers for the present window."""
        if not self._named:
            return VGroup()
        across = numbered_ticks(self.plane, 0, most=5)
        up = numbered_ticks(self.plane, 1, whole=not self.is_plane, most=5)
        # Long numbers overhang their axes, and can meet in the corner.
        taken = [_extent(each) for each in across if isinstance(each, Text)]
        crowded = (t for t in up if isinstance(t, Text) and any(map(_extent(t).overlaps, taken)))
        return VGroup(across, up.remove(*crowded))

    def _absence(self, phrase: Phrase) -> VGroup:
        """Says so when there is no boundary to draw, which would otherwise look like a fault."""
        plane = self.plane
        note = plane.write.words(phrase, colour=plane.theme.weight, size=0.36, room=3.2)
        NOTES.place(note, DOWN).only_while(lambda: not len(plane.boundary_ends(self.w)))
        return note


def _extent(text: Text) -> Box:
    return Box.around(text.get_all_points())


def _projected(points: Array, room: Box) -> Array:
    centred = points - points.mean(axis=0)
    flat = centred @ widest_directions(centred)
    return np.asarray(room.centre + flat / (abs(flat).max() or 1) * room.size / 2)
