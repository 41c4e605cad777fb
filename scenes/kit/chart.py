"""Axes with their own scales, for one quantity against another."""

import math
from collections.abc import Mapping

import numpy as np
from manim import PI, RIGHT, VGroup

from scenes.kit import paths
from scenes.kit.canvas import Canvas
from scenes.kit.dials import Array
from scenes.kit.layout import TICK_SIZE, Box
from scenes.kit.plane import multiples
from scenes.kit.shape import Layer, Shape
from scenes.kit.text.writer import Content, Writer

TICK = 0.07
WIDEST_ACROSS = 0.7
OVERHANG = 0.55
# A shorter number reads better without a separator, and a year must have none.
GROUPED_FROM = 10_000


def round_values(low: float, high: float, most: int = 4, whole: bool = False) -> Array:
    """A few round numbers in a range, to label an axis with."""
    least = max((high - low) / most, 1.0 if whole else 0.0)
    decade = 10.0 ** math.floor(math.log10(least))
    step = next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= least)
    return multiples(step, low, high)


class Chart(Canvas):
    def __init__(self, write: Writer, panel: Box, window: Box) -> None:
        super().__init__(write, panel, window)
        self.add(self.shape("axes", self.axis_lines, self.theme.muted, stroke=2.2))

    def axis_lines(self, _: Shape) -> Array:
        """The left edge and the level of 0. A subclass may draw others."""
        level = float(self.at((0, 0))[1])
        left, bottom, right, top = self.panel
        starts, ends = [(left, bottom), (left, level)], [(left, top), (right, level)]
        return paths.segments(np.array(starts), np.array(ends))


def ticks(canvas: Canvas, axis: int, names: Mapping[float, Content]) -> VGroup:
    """Named values along a panel's bottom (axis 0) or left (axis 1), for its present window.

    Long names are turned to lie along the axis, and a name with no room is left out.
    """
    outward, theme = -np.eye(2)[1 - axis], canvas.theme
    feet = np.tile(canvas.panel.low, (len(names), 1))
    feet[:, axis] = [canvas.at((value, value))[axis] for value in names]
    marks = paths.segments(feet, feet + TICK * outward)
    group = VGroup(Shape("ticks", lambda _: marks, theme.muted, stroke=2, layer=Layer.GRID))
    texts = [
        canvas.write.words(name, foot, theme.muted, 0.36 if isinstance(name, str) else TICK_SIZE)
        for foot, name in zip(feet, names.values(), strict=True)
    ]
    across = axis == 1 and all(text.advance < WIDEST_ACROSS for text in texts)
    free_from, free_to = canvas.panel.low[axis] - OVERHANG, canvas.panel.high[axis] + OVERHANG / 2
    for foot, text in zip(feet, texts, strict=True):
        half = (text.size if across else text.advance) / 2
        if free_from <= foot[axis] - half and foot[axis] + half <= free_to:
            if across:
                text.move_to(np.append(foot + 0.15 * outward, 0), aligned_edge=RIGHT)
            else:
                text.rotate(axis * PI / 2, about_point=np.append(foot, 0))
                text.shift(np.append(0.9 * text.size * outward, 0))
            group.add(text)
            free_from = foot[axis] + half + 0.1
    return group


def told_apart(write: Writer, values: Array) -> list[str]:
    """Neighbouring values, with enough digits to tell them apart."""
    texts = [write.number(value) for value in values]
    steps = np.diff(np.unique(values))
    if len(steps) and abs(values).max() > 50 * steps.min():
        decimals = max(0, -math.floor(math.log10(steps.min()) + 1e-6))
        texts = [write.number(value, decimals) for value in values]
    if abs(values).max(initial=0) < GROUPED_FROM:
        separator = write.number(1000)[1:-3]
        texts = [text.replace(separator, "") for text in texts]
    return texts


def numbered_ticks(
    canvas: Canvas, axis: int, whole: bool = False, most: int = 4, base: float = 0
) -> VGroup:
    """Round numbers for the present window, counted from `base`."""
    low, high = canvas.window()[axis::2]
    values, write = round_values(low - base, high - base, most, whole), canvas.write
    names = map(write.plain, told_apart(write, values))
    return ticks(canvas, axis, dict(zip(values + base, names, strict=True)))
