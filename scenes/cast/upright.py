"""A table's samples with w* pointing up, and stretched upwards if they leave too little room.

A stretch keeps every sample on its side of every boundary, and keeps shadows on w* in proportion.
So the stretched samples have a true gap, corridor and road of their own, which can be seen.
"""

import math
from dataclasses import dataclass

import numpy as np
from manim import DL, VGroup
from numpy.typing import NDArray

from perceptron import Gap, Trace
from perceptron.arrays import lengths
from perceptron.bounds import Guarantee
from perceptron.rounding import score_error
from production.script.templates import Phrase
from scenes.cast.separators import FlippingSamples
from scenes.cast.vectors import mark_radius
from scenes.catalog import MOST_SAMPLES_DRAWN
from scenes.kit import PICTURE, QUARTER, Array, Computed, Dial, Plane, Words, Writer, plate

# A picture's own units: it shows this far to each side of the origin, and this far up.
SIDE, TOP = 2.4, 1.1
# What is left of the frame above the notes on a table.
OVER_THE_NOTES = PICTURE.part(bottom=0.19)
# A shadow that rounding can move by this share of δ cannot be drawn beside δ.
BLUR = 0.05
# A large table is on screen for most of the chapter, and more dots would only hide the arrows.
THINNED_TO = 400
NEAREST_KEPT, SAMPLES_FOR_A_SIGN = 20, 200


def stood_up(best: Guarantee, vectors: Array) -> Array:
    """Vectors of two coordinates, turned so that w* points up."""
    x, y = best.direction
    return np.asarray(vectors @ np.array([(y, x), (-x, y)]))


@dataclass(frozen=True, eq=False)
class Upright:
    """Each p as its length across w*, with a sign, and its shadow on w*."""

    run: Trace
    p: Array
    margin: float

    @classmethod
    def of(cls, run: Trace) -> "Upright | None":
        """None without a margin, or if rounding would put the nearest samples in wrong places."""
        if (best := run.guarantee) is None:
            return None
        p, star = run.data.p, best.direction
        shadows, error = p @ star, score_error(p, star)
        if (error > BLUR * np.maximum(shadows, best.margin)).any():
            return None
        if run.data.dimension == 2:
            across = stood_up(best, p)[:, 0]
        else:
            across = best.along_across(p)[:, 1] * np.where(p @ _wide_direction(p, star) < 0, -1, 1)
        touches = shadows <= max(best.margin, shadows.min()) * (1 + 1e-6) + error
        return cls(
            run, np.column_stack([across, np.where(touches, best.margin, shadows)]), best.margin
        )

    @property
    def is_whole(self) -> bool:
        """Whether this is the samples' own plane, and not a flattened picture."""
        return self.run.data.dimension == 2


def _wide_direction(p: Array, star: Array) -> Array:
    """One across w* in which the samples spread. It only tells left from right."""
    some = p[:: len(p) // SAMPLES_FOR_A_SIGN + 1]
    across = some - np.outer(some @ star, star)
    return np.asarray(np.sign(across @ across[lengths(across).argmax()]) @ across)


def elevations(p: Array) -> Array:
    """How far each of some upright samples is above the horizontal: on the right, on the left."""
    return np.array([np.arctan2(p[:, 1], side * p[:, 0]) for side in (1, -1)])


def gap_above(p: Array) -> Gap:
    right, left = elevations(p).min(axis=1)
    return Gap(QUARTER - left, QUARTER + right)


class UprightCloud:
    """Samples in a picture's units. `stretched` takes their heights to `factor` times their own.

    `p` and `x` are where they end up. Those that leave the `window` are not drawn.
    """

    def __init__(
        self, p: Array, y: Array, factor: float = 1, window: tuple[float, float] | None = None
    ) -> None:
        self.y, self.factor, self.stretched = y, factor, Dial(0.0)
        self.p = p * (1, factor)
        self.x = self.p * y[:, None]
        self._reach = 1.001 * np.array(window or (math.inf, math.inf))
        self._order = np.arange(len(p))
        self._most = len(p)
        if len(p) > MOST_SAMPLES_DRAWN:
            self._most = THINNED_TO
            nearest = np.argpartition(p[:, 1], NEAREST_KEPT)[:NEAREST_KEPT]
            first = np.union1d(nearest, elevations(p).argmin(axis=1))
            shuffled = np.random.default_rng(0).permutation(len(p))
            self._order = np.concatenate([first, shuffled[~np.isin(shuffled, first)]])
        self._sizes = abs(p[self._order]).T
        self._rows = Computed(lambda: self._rows_at(self.times()))
        self.rows = self._rows_at(factor)

    def times(self) -> float:
        return float(self.factor ** self.stretched())

    def samples(self, plane: Plane, flipped: float) -> FlippingSamples:
        def of_class(label: int) -> Array:
            rows = self._rows()
            return np.asarray(self.x[rows[self.y[rows] == label]] * (1, self.times() / self.factor))

        radius = 0.13 if len(self.rows) <= 12 else mark_radius(len(self.rows))
        return FlippingSamples(plane, lambda: of_class(1), lambda: of_class(-1), flipped, radius)

    def stretch_note(self, write: Writer, name: Phrase) -> VGroup:
        """By how much it is stretched, in the bottom left corner, if it is."""
        if self.factor == 1:
            return VGroup()

        def times() -> str:
            return "× " + write.number(self.times())

        note = write.readout(name, times, size=0.36, widest="× " + write.number(1.11 * self.factor))
        return VGroup(plate(PICTURE.place(note, DL, 0.1), write.theme, opaque=True), note)

    def count_note(self, word: Words) -> list[Phrase]:
        """How many samples are drawn, if not all."""
        name = "drawn" if self.factor == 1 else "drawn-once-stretched"
        drawn, samples = len(self.rows), len(self.y)
        return [word(name, drawn=drawn, samples=samples)] if drawn < samples else []

    def _rows_at(self, times: float) -> NDArray[np.intp]:
        across, up = self._sizes
        within = (across <= self._reach[0]) & (up * times <= self._reach[1])
        return np.asarray(self._order[within][: self._most])


def spread_out(p: Array, count: int, first: Array) -> Array:
    """So many of the points, from all over: each is the furthest from `first` and those since."""
    chosen: list[Array] = []
    distances = np.hypot(*(p - first).T)
    while len(chosen) < count and distances.any():
        chosen.append(p[distances.argmax()])
        distances = np.minimum(distances, np.hypot(*(p - chosen[-1]).T))
    return np.array(chosen).reshape(-1, 2)
