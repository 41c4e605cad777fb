"""The names and numbers round a table's picture."""

import math

import numpy as np
from manim import VGroup

from perceptron.datasets import Dataset
from production.script.templates import Phrase
from scenes.cast.class_key import KEY
from scenes.kit import QUARTER, Array, Box, Canvas, Text, Words, Writer, ticks
from scenes.kit.chart import round_values

# A shorter number reads better without a separator, and a year must have none.
GROUPED_FROM = 10_000
# Ticks are counted from a round number nearby once they are this large, and this many windows out.
LONG_TICK, MANY_WINDOWS = 1e5, 100


def feature_names(write: Writer, word: Words, data: Dataset) -> list[Phrase]:
    """They say what was done to the values that are drawn."""
    names = [
        word("standardised", name=n) if data.standard else write.plain(n) for n in data.features
    ]
    if data.unit and not data.bias:
        return [word("normalised", name=name.text) for name in names]
    return names


def written(write: Writer, values: Array) -> list[str]:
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


def plain_ticks(canvas: Canvas, axis: int, most: int = 4, base: float = 0) -> VGroup:
    """Numbers for the present window, counted from `base`."""
    low, high = canvas.window()[axis::2]
    values, write = round_values(low - base, high - base, most), canvas.write
    names = map(write.plain, written(write, values))
    return ticks(canvas, axis, dict(zip(values + base, names, strict=True)))


def named_axes(canvas: Canvas, word: Words, *names: Phrase) -> VGroup:
    """Ticks for the present window, and a name for the bottom axis and perhaps the left one."""
    across, *others = (_axis(canvas, word, axis, name) for axis, name in enumerate(names))
    # Long numbers overhang their axes, and can meet in the corner or reach the key.
    taken = [_extent(each) for each in across if isinstance(each, Text)]
    taken.append(KEY._replace(bottom=KEY.bottom + 0.03))
    for up in others:
        up.remove(*(t for t in up if isinstance(t, Text) and any(map(_extent(t).overlaps, taken))))
    return VGroup(across, *others)


def _axis(canvas: Canvas, word: Words, axis: int, name: Phrase) -> VGroup:
    write, panel = canvas.write, canvas.panel
    low, high = canvas.window()[axis::2]
    base = 0.0
    if abs(low) > max(LONG_TICK, MANY_WINDOWS * (high - low)):
        base = round((low + high) / 2, -math.ceil(math.log10(high - low)))
        shift = f"{'−' if base > 0 else '+'} {write.number(abs(base), 0)}"
        name = word("shifted", name=name.text, shift=shift)
    title = write.words(name, size=0.36, room=min(5.4, panel.size[axis] - 0.1))
    # It lies beyond the ticks, whose numbers take more room on the left.
    if axis:
        title.rotate(QUARTER).move_to((panel.left - 1.2, panel.centre[1], 0))
    else:
        title.move_to((panel.centre[0], panel.bottom - 0.72, 0))
    return plain_ticks(canvas, axis, 6 - axis, base).add(title)


def _extent(text: Text) -> Box:
    return Box.around(text.get_all_points())
