"""The names and numbers along the axes of a table's picture."""

import math

from manim import VGroup

from perceptron import Dataset
from production.script.templates import Phrase
from scenes.cast.class_key import KEY
from scenes.kit import QUARTER, Box, Canvas, Text, Words, Writer, numbered_ticks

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


def named_axes(canvas: Canvas, word: Words, *names: Phrase) -> VGroup:
    """Ticks for the present window, and a name for the bottom axis and perhaps the left one."""
    across, *others = (_axis(canvas, word, axis, name) for axis, name in enumerate(names))
    key = KEY._replace(bottom=KEY.bottom + 0.03)
    return VGroup(across, *(clear_of(up, across, key) for up in others))


def clear_of(up: VGroup, across: VGroup, *boxes: Box) -> VGroup:
    """Long numbers overhang their axes. `up` loses those that meet `across`, or those boxes."""
    taken = [*(_extent(each) for each in across if isinstance(each, Text)), *boxes]
    crowded = [t for t in up if isinstance(t, Text) and any(map(_extent(t).overlaps, taken))]
    return up.remove(*crowded)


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
    return numbered_ticks(canvas, axis, most=6 - axis, base=base).add(title)


def _extent(text: Text) -> Box:
    return Box.around(text.get_all_points())
