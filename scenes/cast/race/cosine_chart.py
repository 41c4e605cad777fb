"""The cosine of the angle between w and w*, and its lower bound, as a chart against k."""

import math

import numpy as np
from manim import VGroup

from perceptron import Guarantee
from production.script.numbers import SUPERSCRIPTS
from production.script.templates import Phrase
from scenes.cast.race.arena import past_the_bound
from scenes.cast.race.profile import SHARES
from scenes.kit import (
    FULL,
    Array,
    Box,
    Chart,
    Content,
    Dial,
    Label,
    Layer,
    Shape,
    Text,
    Writer,
    numbered_ticks,
    paths,
    ticks,
)
from scenes.kit.chart import round_values


class CosineChart(Chart):
    """The lower bound on cos β, which starts where the floor reaches 0, drawn as far as `k`.

    The bound says nothing of negative cosines, so the chart begins at 0. `real` is rows of k and
    cos β. The dial `k` is in the chart's own coordinates.
    """

    warning_at = 0.35

    def __init__(self, write: Writer, panel: Box, guarantee: Guarantee, real: Array) -> None:
        self.guarantee, self._real = guarantee, self._placed(real[real[:, 1] >= 0])
        first, window = self._range()
        super().__init__(write, panel, window)
        self.k, self.last, self.foot = Dial(first), window.right, window.bottom
        self._crossing = self._placed(np.array([(guarantee.bound, 1)]))[0]

        def points() -> Array:
            xs = first + (self.k() - first) * SHARES
            return np.column_stack([xs, np.maximum(self._lower(xs), self.foot)])

        self.lower = self.curve("cosine bound", points, self.theme.floor, stroke=7)
        # A dot on an axis overhangs the panel.
        self.real = self.marks("cos β", self._real, self.theme.weight, 0.085).set(
            panel=lambda: FULL
        )
        halfway = np.array([0.6 * first + 0.4 * self.last])
        self._middle = halfway[0], max(self._lower(halfway)[0], self.foot)

    def scales(self) -> VGroup:
        end = (self.panel.right + 0.25, self.panel.bottom)
        return VGroup(self._ticks(), self.write.words("k", end, size=0.55))

    def name_real(self, content: Content) -> VGroup:
        last, colour = self._real[-1:], self.theme.weight
        return VGroup(
            *(self.label(content, at, colour, -0.6, of=self.real, gap=0.2) for at in last)
        )

    def name_lower(self, content: Content) -> Label:
        return self.label(content, self._middle, self.theme.floor, -1.0, of=self.lower, size=0.5)

    def beyond_one(self, name: Phrase) -> tuple[VGroup, Text]:
        one, colour = self._crossing[1], self.theme.mistake
        roof = self.panel._replace(bottom=self.at((0, one))[1])

        def outline(_: Shape) -> Array:
            return paths.polygon(roof.corners)

        zone = VGroup(
            self.shape("beyond 1", outline, colour, fill=0.16, layer=Layer.REGION),
            self.line("1", (0, one), (self.last, one), colour),
        )
        # A label would look for a clear spot, and might find one where it is false.
        place = (self.at((self.warning_at * self.last, one))[0], roof.centre[1])
        return zone, self.write.words(name, place, colour, room=5)

    def crossing(self, name: Content) -> VGroup:
        colour, x = self.theme.mistake, self._crossing[0]
        # With a bound of 0 it is on the axis, beside the number 1.
        dot = self.marks("crossing", self._crossing, colour, 0.15 if x else 0.1, layer=Layer.WEIGHT)
        return VGroup(
            dot.set(panel=lambda: FULL),
            self.line("bound", self._crossing, (x, self.foot), colour, dashed=True),
            self._name_crossing(name),
        )

    def _name_crossing(self, name: Content) -> Label:
        return self.label(name, (self._crossing[0], 0.13), self.theme.mistake, math.pi, size=0.8)

    def _placed(self, points: Array) -> Array:
        return points

    def _lower(self, xs: Array) -> Array:
        return np.nan_to_num(self.guarantee.cosine_bound(xs))

    def _floor_is_zero_at(self) -> float:
        return max(0.0, -self.guarantee.floor(0) / self.guarantee.margin)

    def _range(self) -> tuple[float, Box]:
        """Where the lower bound starts, and the window."""
        last = past_the_bound(self.guarantee)
        top = max(1.2, 1.05 * self.guarantee.cosine_bound(last))
        return self._floor_is_zero_at(), Box(0, 0, last, top)

    def _ticks(self) -> VGroup:
        return numbered_ticks(self, 1, whole=True)


class LogCosineChart(CosineChart):
    """The same in powers of ten, which have room for both a run and a bound far above it."""

    warning_at = 0.22

    def name_real(self, content: Content) -> VGroup:
        """A key under the chart, since the dots may leave no clear spot but one above 1."""
        if not len(self._real):
            return VGroup()
        colour, place = self.theme.weight, np.array([-1.1, self.panel.bottom - 0.88])
        dot = Shape("key to cos β", lambda _: paths.circle(place, 0.085), colour, fill=1)
        return VGroup(dot, self.write.words(content, place + np.array([0.25, 0]), colour, 0.5, 0))

    def _name_crossing(self, name: Content) -> Label:
        """Under the crossing, the lower bound may be climbing steeply."""
        return self.label(name, self._crossing, self.theme.mistake, 2.85, gap=0.25, size=0.52)

    def _placed(self, points: Array) -> Array:
        return np.log10(points[(points > 0).all(axis=1)])

    def _lower(self, xs: Array) -> Array:
        return np.log10(np.maximum(super()._lower(10**xs), 1e-300))

    def _range(self) -> tuple[float, Box]:
        first = math.log10(max(1, self._floor_is_zero_at()))
        last = 1.2 * math.log10(self.guarantee.bound)
        lower = self._lower(np.linspace(first, last, 20)[int(first > 0) :])
        lowest = min(-1, lower.min(), *self._real[:, 1])
        return first, Box(0, 1.06 * lowest, last, max(-0.27 * lowest, 1.05 * lower[-1]))

    def _ticks(self) -> VGroup:
        def powers(low: float, high: float, most: int) -> dict[float, Content]:
            exponents = round_values(low, high, most, whole=True)
            return {each: self.write.plain(_power_of_ten(int(each))) for each in exponents}

        across, up = powers(0, self.last, 8), powers(self.foot, 0, 4)
        return VGroup(ticks(self, 0, across), ticks(self, 1, up))

    def axis_lines(self, _: Shape) -> Array:
        return paths.polyline(self.panel.corners[[3, 0, 1]])


def _power_of_ten(exponent: int) -> str:
    return {0: "1", 1: "10"}.get(exponent, "10" + str(exponent).translate(SUPERSCRIPTS))
