"""A table's columns, one under another, each with the samples strung along it."""

import numpy as np
from manim import VGroup
from numpy.typing import NDArray

from perceptron import Dataset
from scenes.cast.vectors import Samples
from scenes.kit import Array, Box, Canvas, Dial, Layer, Words, Writer, paths
from scenes.kit.chart import told_apart
from scenes.kit.layout import FULL

STRIPS = Box(-3.4, -2.15, 1.2, 2.3)
NAMES, RANGES = Box(-6.5, -1, -3.6, 1), Box(1.4, -1, 3.3, 1)
FEWEST, MOST, MOST_MARKS = 4, 13, 2400
WIDEST_PITCH, LONGEST_NAME = 1.1, 20


def frame_canvas(write: Writer) -> Canvas:
    """Its coordinates are the frame's."""
    return Canvas(write, FULL, FULL)


def _clipped(name: str) -> str:
    """Short enough for one line. Names that differ often differ at their ends."""
    kept = LONGEST_NAME // 2 - 1
    return name if len(name) <= LONGEST_NAME else f"{name[:kept]}…{name[-kept:]}"


class Strips(VGroup):
    """`shares` says how far along its strip each value is. At first each range fills its strip.

    Of many columns it shows a few, from the narrowest to the widest.
    """

    def __init__(
        self,
        write: Writer,
        word: Words,
        values: Array,
        data: Dataset,
        rows: NDArray[np.intp],
        right: float = STRIPS.right,
    ) -> None:
        names, labels = [write.plain(_clipped(name)) for name in data.features], data.y
        count = min(len(names), int(np.clip(MOST_MARKS // len(rows), FEWEST, MOST)))
        by_width = np.argsort(np.ptp(values, axis=0), kind="stable")
        self.columns = np.sort(by_width[np.linspace(0, len(names) - 1, count).round().astype(int)])
        self.room = STRIPS._replace(right=right)
        self._write, self._rows, theme = write, rows, write.theme
        pitch = min(WIDEST_PITCH, STRIPS.size[1] / count)
        self._levels = STRIPS.centre[1] - pitch * (np.arange(count) - (count - 1) / 2)
        # Each class keeps to its side of the line, and a scatter there shows where they crowd.
        lift = labels[rows] * pitch * np.random.default_rng(0).uniform(0.1, 0.3, len(rows))
        self._heights = self._levels + lift[:, None]
        shown = self.ends_and_rows(values)
        self._ends, spans = shown[:2], shown[1] - shown[0]
        self.shares = Dial((shown - shown[0]) / np.where(spans, spans, 1))
        canvas = frame_canvas(write)

        def ranges(_: object) -> Array:
            return paths.segments(*(np.c_[end, self._levels] for end in self._across()[:2]))

        super().__init__(
            canvas.shape("ranges", ranges, theme.muted, stroke=2, layer=Layer.GRID),
            Samples(canvas, lambda: self.places().reshape(-1, 2), labels[rows].repeat(count)),
        )
        self.names = VGroup(
            write.heading(names[column], (NAMES.right, y), None, min(0.38, 0.85 * pitch), NAMES, 1)
            for column, y in zip(self.columns, self._levels, strict=True)
        )
        if count < len(names):
            some = word("columns-drawn", drawn=count, features=len(names))
            self.names.add(write.heading(some, (NAMES.right, -2.6), theme.muted, 0.3, NAMES, 1))

    def ends_and_rows(self, values: Array) -> Array:
        """Of the columns shown: the least values, the greatest, and then those of each sample."""
        shown = values[:, self.columns]
        return np.vstack([shown.min(axis=0), shown.max(axis=0), shown[self._rows]])

    def places(self) -> Array:
        """Samples by columns by 2."""
        return np.dstack([self._across()[2:], self._heights])

    def extremes(self, word: Words) -> VGroup:
        """The least and the greatest value of each column, after its strip."""
        write, numbers = self._write, VGroup()
        for ends, y in zip(self._ends.T, self._levels, strict=True):
            low, high = told_apart(write, ends)
            phrase, at = word("range", low=low, high=high), (RANGES.left, y)
            numbers.add(write.heading(phrase, at, write.theme.muted, 0.3, RANGES, 0))
        return numbers

    def _across(self) -> Array:
        return np.asarray(STRIPS.left + self.shares() * self.room.size[0])
