"""A table's samples on their way to mean 0 and spread 1."""

from collections.abc import Iterator

import numpy as np
from manim import VGroup, smoothstep

from perceptron import Dataset, Trace
from scenes.cast.demo.scatter import TABLE, TwoFeatures, true_window
from scenes.cast.demo.strips import Strips
from scenes.cast.demo.view import Shot, View
from scenes.cast.images import steady_zoom
from scenes.cast.table_axes import named_axes
from scenes.cast.vectors import Samples
from scenes.kit import Array, Box, Canvas, Dial, Layer, Plane, Shape, hide, paths, show


def columns_of(data: Dataset) -> Array:
    """The features as they were before any bias or normalising."""
    lengths = 1 if data.original_lengths is None else data.original_lengths[:, None]
    return np.asarray((data.x * lengths)[:, : len(data.features)])


class InThePlane:
    """The view pulls back to one scale, as the rule has it, and the samples then move."""

    def __init__(self, old: TwoFeatures, run: Trace) -> None:
        self._old, self._new = old, TwoFeatures(old.write, old.word, run)
        self._new.w.set(run.weights)
        self.result = VGroup(self._new.boundary, self._new.sides)

    def moves(self) -> Iterator[Shot]:
        old, new = self._old, self._new
        given = columns_of(old.trace.data)
        mean, spread = given.mean(axis=0), np.where(s := given.std(axis=0), s, 1)
        plane, moved = Plane(old.write, old.fixed, TABLE, square=False), Dial(0.0)
        plane.look_at(Box(*old.plane.window())).finish_now()
        samples = Samples(plane, lambda: old.fixed - moved() * mean, old.labels)
        yield Shot([show(plane, samples)], 0.5)
        yield Shot([plane.look_at(true_window(old.fixed))], 1.5)
        numbers = named_axes(plane, old.word, *old.names)
        yield Shot([show(numbers)], 0.4)
        # The samples keep pace with the view as it closes in, or they would leave it.
        centred, width = true_window(old.fixed - mean), true_window(old.fixed).size[0]
        pace = smoothstep if centred.size[0] == width else steady_zoom(width, centred.size[0])
        shifting = moved.to(1.0, pace), plane.look_at(centred)
        yield Shot([hide(numbers).during(0, 0.15), *shifting], 1.5, "Shift")
        # To stretch the view is to stretch the samples, since no numbers are on show.
        stretched = Box(*new.plane.window() * np.tile(spread, 2))
        yield Shot([plane.look_at(stretched)], 1.4, "rescale")
        yield Shot([hide(plane, samples), show(new.plane, new.samples, new.legend)], 0.4)


class ByColumns:
    """The columns share one axis, on which their ranges even out."""

    def __init__(self, old: View, run: Trace) -> None:
        self._old, self._run = old, run
        self.result = VGroup()

    def moves(self) -> Iterator[Shot]:
        write, word, data = self._old.write, self._old.word, self._old.trace.data
        given = columns_of(data)
        strips = Strips(write, word, given, data, self._old.rows, TABLE.right)
        stages = given, given - given.mean(axis=0), columns_of(self._run.data)
        values = [strips.ends_and_rows(stage) for stage in stages]
        before, after = _span(np.vstack(values[:2])), _span(values[2])
        shares = [
            (each - low) / (high - low)
            for each, (low, high) in zip(values, (before, before, after), strict=True)
        ]
        room, zero = strips.room, Dial(-before[0] / (before[1] - before[0]))

        def post(_: Shape) -> Array:
            line = room.part(zero(), zero())
            rule = paths.polyline(room.corners[:2])
            return np.concatenate([rule, paths.polyline(np.array([line.low, line.high]))])

        def axis(span: tuple[float, float], name: str) -> VGroup:
            return named_axes(Canvas(write, room, Box(span[0], 0, span[1], 1)), word, word(name))

        axes = Shape("axes", post, write.theme.muted, stroke=2, layer=Layer.GRID)
        first, last = axis(before, "as-given"), axis(after, "standard")
        strips.shares.set(shares[0])
        yield Shot([show(strips, strips.names, axes, first)], 0.8)
        yield Shot([strips.shares.to(shares[1])], 1.4, "Shift")
        spreading = strips.shares.to(shares[2]), zero.to(-after[0] / (after[1] - after[0]))
        yield Shot(
            [*spreading, hide(first).during(0, 0.15), show(last).during(0.85, 1)], 1.8, "rescale"
        )


def standardising(old: View, run: Trace) -> InThePlane | ByColumns:
    """Normalising comes after standardising, and would hide it in the plane."""
    if isinstance(old, TwoFeatures) and not run.data.unit:
        return InThePlane(old, run)
    return ByColumns(old, run)


def _span(values: Array) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    return low - 0.03 * (high - low), high + 0.03 * (high - low)
