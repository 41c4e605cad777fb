"""What every picture of a table and a changing w can do, however many features it has."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from manim import Group, Mobject, VGroup
from numpy.typing import ArrayLike, NDArray

from perceptron import Trace, mistakes, train_batch
from scenes.cast.projections import drawn_rows
from scenes.cast.vectors import Samples, class_colour, mark_radius
from scenes.kit import (
    DISC,
    PICTURE,
    SQUARE,
    Array,
    Canvas,
    Dial,
    Layer,
    Shape,
    Tween,
    Words,
    Writer,
    draw,
    paths,
    show,
)

NOTES = PICTURE.part(left=0.745, bottom=0.07)
WASH = Layer.REGION + 0.5
MOST_RINGS = 20
# Among more samples than this, the mark of a mistake must be bold, and lie on top.
CROWD = 200


def rows_with_mistakes(trace: Trace) -> NDArray[np.intp]:
    """The samples to draw, with every one that will be ringed."""
    rows, data = drawn_rows(trace), trace.data
    if len(rows) < len(data):
        batch = train_batch(data, trace.w0, ties=trace.ties, max_passes=1)
        for w in (trace.w0, batch.weights, trace.weights):
            if len(wrong := mistakes(data, w, trace.ties)) <= MOST_RINGS:
                rows = np.union1d(rows, wrong)
    return rows


class Shot(NamedTuple):
    """Animations that are played together, from a word of the line if that is given."""

    animations: list[Any]
    seconds: float = 1
    cue: str | None = None


class View:
    """`w` holds the `pose` of the weights: whatever the picture needs, to show them."""

    # The line that introduces the samples, and the room that is left for notes.
    opening, notes = "samples", NOTES
    # Whether w is an arrow among the samples, at their scale.
    holds_w = False
    # More rings than this would hide the samples, so a wash lies behind them instead.
    most_rings = MOST_RINGS
    # Whether each w has a boundary of its own among the samples, which `cut` finds.
    draws_boundaries = True
    plane: Canvas
    samples: Mobject

    def __init__(self, write: Writer, word: Words, trace: Trace, rows: NDArray[np.intp]) -> None:
        self.write, self.word, self.theme, self.trace = write, word, write.theme, trace
        self.rows, self.labels, self.radius = rows, trace.data.y[rows], mark_radius(len(rows))
        self.w = Dial(self.pose(trace.w0))
        self.boundary, self.sides, self.legend, self.key = VGroup(), VGroup(), VGroup(), VGroup()

    @property
    def picture(self) -> Group:
        return Group(self.plane, self.samples, self.boundary, self.sides, self.legend, self.key)

    def points(self) -> Array:
        """Where the samples are, on the plane."""
        raise NotImplementedError

    def rival(self, w: Array) -> tuple[Mobject, list[Tween]]:
        """Other weights, to compare with, and the moves that make room for them."""
        raise NotImplementedError

    def cut(self, w: Array) -> Array:
        """The corners, in the frame, of as much of those weights' own boundary as is in view."""
        return paths.NOTHING

    def facings(self, w: Array) -> VGroup:
        """Marks the positive sides of that boundary and the run's, if they face opposite ways."""
        return VGroup()

    def hides_the_gap(self) -> bool:
        """Whether the classes can be separated, but with no room that could be seen."""
        return False

    def has_room_for(self, states: Array) -> bool:
        """Whether w, in each of these states, is an arrow that suits the present view."""
        return False

    def arrow_for(self, states: Array) -> VGroup:
        return VGroup()

    def portrait(self, w: Array) -> Mobject | None:
        """The weights as a picture, if that says more than their first few numbers."""
        return None

    def pose(self, w: Array) -> Array:
        return w

    def entrance(self) -> Iterator[Shot]:
        yield Shot([show(self.plane), draw(self.samples)])
        yield Shot([show(self.legend, self.key)], 0.7)

    def first_guess(self) -> list[Tween]:
        return [draw(self.boundary, self.arrow_for(self.trace.w0[None])), show(self.sides)]

    def swing_to(self, w: Array) -> Tween:
        """Only w's direction shows. Its length is kept, or a far longer w would win at once."""
        now, then = np.linalg.norm(self.w()), np.linalg.norm(w)
        return self.w.to(w * (now / then if now and then else 1))

    def dots(self) -> Samples:
        return Samples(self.plane, self.points, self.labels)

    def rings(self, rows: Callable[[], ArrayLike], radius: float) -> Shape:
        """Round those of the table's rows that are drawn."""
        return self.plane.rings("rings", lambda: self._of(rows()), self.theme.mistake, radius)

    def mistakes_of(self, w: Array) -> Mobject:
        wrong = mistakes(self.trace.data, w, self.trace.ties)
        if len(wrong) <= self.most_rings and len(self.rows) > CROWD:
            rings = (("rim", self.theme.background, 8), ("rings", self.theme.mistake, 4))
            return VGroup(
                self.plane.marks(
                    name, self._of(wrong), colour, 0.12, fill=0, stroke=stroke, layer=Layer.ARROW
                )
                for name, colour, stroke in rings
            )
        if len(wrong) <= self.most_rings:
            return self.rings(lambda: wrong, 2 * self.radius)
        places, colour = self._of(wrong), self.theme.mistake
        return self.plane.marks("wash", places, colour, 2 * self.radius, fill=0.5, layer=WASH)

    def spotlight(self, row: int) -> Mobject:
        """The mistake that is about to be corrected."""
        return VGroup(self.rings(lambda: row, 0.2), self.among(lambda: row))

    def among(self, rows: Callable[[], ArrayLike]) -> VGroup:
        """The samples in those of the table's rows, to lie over the rest while they are dim."""

        def marks(label: int, stamp: Array) -> Shape:
            return self.plane.marks(
                "lit samples",
                lambda: self.points()[(self.labels == label) & np.isin(self.rows, rows())],
                class_colour(self.theme, label),
                self.radius,
                stamp,
            )

        return VGroup(marks(1, DISC), marks(-1, SQUARE))

    def _of(self, rows: ArrayLike) -> Array:
        return np.asarray(self.points()[np.isin(self.rows, rows)])
