"""The reason why a run cannot end: samples that no boundary can separate."""

import math

import numpy as np
from manim import DOWN, VGroup

from perceptron import Trace
from scenes.cast.endings import marginless
from scenes.cast.projections import features_of, widest_directions
from scenes.cast.vectors import Samples
from scenes.kit import FULL, PICTURE, ZERO, Array, Plane, Tween, Words, Writer, at_most, require

MOST_ROWS_NAMED = 6
MARK = 0.19
SAMPLES_ROOM, VERDICT_ROOM = PICTURE.part(right=0.6), PICTURE.part(left=0.63)


class WitnessPicture:
    """The samples whose p's average to 0. With a bias, the two classes share an average.

    A projection keeps averages, so the picture proves its point in any dimension.
    """

    def __init__(self, write: Writer, word: Words, run: Trace, numbered: bool) -> None:
        assert run.witness
        theme, self.rows = write.theme, run.witness.rows
        points, labels = _from_their_average(run), run.data.y[self.rows]
        projected = points.shape[1] > 2
        if points.shape[1] != 2:
            points = points @ widest_directions(points)
        self.points, self._labels = points, labels
        self.plane = plane = Plane(
            write, [*points, ZERO], padding=0.8, square=not numbered, within=SAMPLES_ROOM
        )
        plane.remove(plane.axes)
        self._centre, self._zoom = plane.centre(), plane.zoom()
        self.samples = Samples(plane, points, labels, MARK)
        self.spokes = [
            plane.spokes(points[labels > 0], theme.positive, stroke=6),
            plane.spokes(points[labels < 0], theme.negative, stroke=6),
        ]
        self.ring = plane.rings("average", ZERO, theme.text, 0.22)
        name = word("same-average" if run.data.bias else "average-zero")
        if marginless(run) and len(self.rows) == 1:
            name = word("origin")
        self.name = plane.label(name, ZERO, theme.text, math.pi, gap=0.45)
        self.name.room = lambda: SAMPLES_ROOM
        self.remarks, room = VGroup(), float(VERDICT_ROOM.size[0])
        if numbered:
            self.remarks.add(self._numbered(write, word, points))
        if projected:
            self.remarks.add(
                write.words(word("projection"), colour=theme.muted, size=0.34, room=room)
            )
        VERDICT_ROOM.place(self.remarks.arrange(DOWN, buff=0.3), DOWN, 0.2)

    def attempt(self, w: Array) -> VGroup:
        """A boundary, with its bias last, whose positive side has to take in a negative as well."""
        plane, scores = self.plane, self.points @ w[:2] + w[2]
        wrong = self.points[scores * self._labels <= 0]
        require([*(scores[self._labels > 0] > 0), len(wrong) > 0], "only a negative is wrong")
        return VGroup(
            plane.boundary("boundary", w, plane.theme.weight, stroke=5),
            plane.region("positive side", [w], plane.theme.positive, 0.16),
            plane.rings("mistake", wrong, plane.theme.mistake, 0.38),
        )

    def spread_out(self) -> list[Tween]:
        """Back to the whole frame, from a panel."""
        plane = self.plane
        return [
            plane.edges.to(np.array(FULL)),
            plane.centre.to(self._centre),
            plane.zoom.to(self._zoom),
        ]

    def _numbered(self, write: Writer, word: Words, points: Array) -> VGroup:
        numbers = [str(row + 1) for row in self.rows[:MOST_ROWS_NAMED]]
        if len(self.rows) > MOST_ROWS_NAMED:
            numbers.append("…")
        else:
            for number, point in zip(numbers, points, strict=True):
                self.samples.add(self.plane.label(write.plain(number), point, gap=0.28))
        listed = word("rows", samples=len(self.rows), rows=", ".join(numbers))
        return write.words(listed, colour=write.theme.muted, size=0.4, room=VERDICT_ROOM.size[0])


def _from_their_average(run: Trace) -> Array:
    assert run.witness
    data, rows, shares = run.data, run.witness.rows, run.witness.coefficients
    p = data.p[rows]
    require(at_most(abs(shares @ p), 1e-6 * shares @ abs(p)), "the weighted p's cancel")
    if not data.bias:
        return p
    points = features_of(data)[rows]
    return np.asarray(points - np.average(points, axis=0, weights=shares * data.x[rows, -1]))
