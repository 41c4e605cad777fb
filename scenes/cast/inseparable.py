"""Two pictures of a run that cannot end: the cycle that w goes round, and the reason why."""

import math

import numpy as np
from manim import DOWN, Arc, VGroup
from numpy.typing import NDArray

from perceptron.rule import is_mistake, loses_ties
from perceptron.training import Trace
from scenes.cast.endings import marginless
from scenes.cast.projections import widest_directions
from scenes.cast.replay import completed, point_along
from scenes.cast.scatter import features_of
from scenes.cast.vectors import Samples, class_colour
from scenes.kit import (
    FULL,
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Text,
    Tween,
    Words,
    Writer,
    around_origin,
    at_most,
    draw,
    glow,
    heading,
    require,
)

MOST_ROWS_NAMED = 6
MARK = 0.19
SAMPLES_ROOM, VERDICT_ROOM = PICTURE.part(right=0.6), PICTURE.part(left=0.63)


class Cycle(VGroup):
    """The weights that a run keeps coming back to, set round a dial. `k` counts the updates."""

    def __init__(self, write: Writer, word: Words, run: Trace, room: Box) -> None:
        assert run.cycle
        theme, (first, self.period) = write.theme, run.cycle
        self.states = run.weights_at(np.arange(first, first + self.period + 1))
        require(np.array_equal(self.states[0], self.states[-1]), "w returns to where it was")
        self.rows, self.k = run.rows[first : first + self.period], Dial(0.0)
        self._p, self._loses_ties = run.data.p[self.rows], loses_ties(run.data, run.ties)[self.rows]
        view = Plane(write, around_origin(1), padding=0.8, within=room.part(bottom=0.1))
        centre, sweep = np.append(view.at(ZERO), 0), -math.tau / self.period

        def angle(k: float) -> float:
            return 1.5 * QUARTER + k * sweep

        def step(k: int) -> Arc:
            colour = class_colour(theme, run.data.y[self.rows[k]])
            start, radius = angle(k + 0.08), view.zoom()[0]
            arc = Arc(radius, start, 0.84 * sweep, arc_center=centre, color=colour, stroke_width=7)
            return arc.add_tip(tip_length=0.28, tip_width=0.28)

        def name(k: int) -> Text:
            numbers = write.plain(f"({', '.join(map(write.number, self.states[k]))})")
            at = view.at(heading(angle(k)) * (1.3, 1.62))
            return write.words(numbers, at, theme.weight)

        self.steps = [step(k) for k in range(self.period)]
        self.names = [name(k) for k in range(self.period)]
        stops = view.marks("stops", [heading(angle(k)) for k in range(self.period)], theme.muted)
        tip = view.marks(
            "w", lambda: heading(angle(self.k())), theme.weight, 0.15, layer=Layer.WEIGHT
        )
        counter = write.counter(word("updates"), lambda: first + self.count()).move_to(centre)
        note = room.place(write.words(word("triples"), colour=theme.muted, size=0.38), DOWN, 0.1)
        super().__init__(stops, tip, glow(tip), counter, note, self.names[0])

    def count(self) -> int:
        return completed(self.k())

    def w(self) -> Array:
        return point_along(self.states, self.k() % self.period)

    def culprit(self, plane: Plane, points: Array) -> VGroup:
        """Rings on all that w gets wrong, and a heavy one on the sample of the update under way."""

        def verdicts() -> NDArray[np.bool_]:
            return is_mistake(self._p @ self.w(), np.zeros(self.period), self._loses_ties)

        def all_wrong() -> Array:
            return np.asarray(points[self.rows[verdicts()]])

        def wrong() -> bool:
            return bool(verdicts()[self.count() % self.period])

        def ring(name: str, colour: str, strength: Scalar) -> Shape:
            def at() -> Array:
                return np.asarray(points[self.rows[self.count() % self.period]])

            return plane.marks(name, at, colour, 0.38, fill=0, stroke=7, strength=strength)

        return VGroup(
            plane.marks("mistakes", all_wrong, plane.theme.mistake, 0.38, fill=0, stroke=2),
            ring("mistake", plane.theme.mistake, wrong),
            ring("corrected", plane.theme.muted, lambda: not wrong()),
        )

    def update_number(self, k: int) -> list[Tween]:
        """The first time round, each update leaves its arrow and the name of where it ends."""
        new = [*self.steps[k - 1 : k], *self.names[k : k + 1]]
        return [move.during(0.35, 1) for move in (self.k.to(float(k)), *map(draw, new))]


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
