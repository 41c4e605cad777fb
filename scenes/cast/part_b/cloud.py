"""Part B's samples as they are drawn: thinned, and stretched upwards if they leave too little room.

A stretch keeps every sample on its side of every boundary, and keeps shadows on w* in proportion.
So the stretched samples have a true gap, corridor and road of their own, which can be seen.
"""

import math

import numpy as np
from manim import DL, VGroup
from numpy.typing import NDArray

from production.script.templates import Phrase
from scenes.cast.part_b.upright import elevations
from scenes.cast.vectors import mark_radius
from scenes.catalog import MOST_SAMPLES_DRAWN
from scenes.kit import (
    PICTURE,
    SQUARE,
    Array,
    Computed,
    Dial,
    Plane,
    Vector,
    Words,
    Writer,
    plate,
    vector,
)

# A large table is on screen for most of the chapter, and more dots would only hide the arrows.
THINNED_TO = 400
NEAREST_KEPT = 20


class FlippingSamples(VGroup):
    """At `flipped` = 0 the two classes, and at 1 every sample as its p."""

    def __init__(
        self, plane: Plane, positives: Vector, negatives: Vector, flipped: float, radius: float
    ) -> None:
        self.flipped, theme = Dial(flipped), plane.theme

        def moving() -> Array:
            return np.asarray(vector(negatives) * (1 - 2 * self.flipped()))

        def arrived() -> float:
            return float(np.clip(4 * self.flipped() - 2.5, 0, 1))

        super().__init__(
            plane.marks("positives", positives, theme.positive, radius),
            plane.marks("flipped", moving, theme.positive, radius, strength=arrived),
            plane.marks(
                "negatives", moving, theme.negative, radius, SQUARE, strength=lambda: 1 - arrived()
            ),
        )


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
