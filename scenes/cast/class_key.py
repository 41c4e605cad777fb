"""Which shape and colour each class has."""

from collections.abc import Sequence

from manim import LEFT, RIGHT, VGroup

from perceptron import Dataset
from production.script.templates import Phrase
from scenes.kit import DISC, PICTURE, SQUARE, Array, Layer, Shape, Text, Words, Writer
from scenes.theme import Theme

KEY = PICTURE._replace(left=-6.4, bottom=2.45, right=3.2)


def class_names(word: Words, data: Dataset) -> list[Phrase]:
    """The positive class, and then the negative, as the lecturer's table calls them."""
    sides = ("positive", data.positive, data.negative), ("negative", data.negative, data.positive)
    return [
        word(f"{side}-rest") if name == f"≠ {other}" else word(f"{side}-class", name=name)
        for side, name, other in sides
    ]


def marked(theme: Theme, names: Sequence[Text], radius: float, gap: float, apart: float) -> VGroup:
    """The two names in a row, each after the mark of its class."""

    def entry(name: Text, colour: str, stamp: Array) -> VGroup:
        mark = Shape("key", lambda _: radius * stamp, colour, fill=1, layer=Layer.SAMPLE)
        return VGroup(mark, name).arrange(RIGHT, gap)

    entries = map(entry, names, (theme.positive, theme.negative), (DISC, SQUARE))
    return VGroup(*entries).arrange(RIGHT, apart)


def class_key(write: Writer, word: Words, data: Dataset) -> VGroup:
    """The key over a table's picture."""
    theme = write.theme
    names = [
        write.heading(name, (0, 0), colour, 0.38, KEY.part(right=0.45))
        for name, colour in zip(
            class_names(word, data), (theme.positive, theme.negative), strict=True
        )
    ]
    return KEY.place(marked(theme, names, 0.1, gap=0.15, apart=0.4), LEFT)
