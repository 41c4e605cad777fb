"""Invented images of two pixels, and the points that they are."""

from functools import partial

import numpy as np
from manim import Group, VGroup

from perceptron import Dataset
from scenes.cast.tiles import FULL_INK, number_at
from scenes.cast.vectors import Samples, class_colours
from scenes.kit import (
    PICTURE,
    Array,
    Box,
    Crowd,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Vector,
    Words,
    Writer,
    paths,
    scalar,
    vector,
)
from scenes.kit.layout import FORMULA_SIZE, NOTE_SIZE
from scenes.theme import Theme

# The positives have more ink on the left, and the negatives on the right.
POSITIVES = [(13, 5), (6, 2), (10, 2), (16, 2), (10, 7), (16, 8), (13, 10), (16, 13)]
NEGATIVES = [(2, 7), (6, 9), (2, 11), (9, 12), (5, 13), (12, 15), (2, 16), (8, 16)]
INVENTED = Dataset(POSITIVES + NEGATIVES, np.repeat([1, -1], [len(POSITIVES), len(NEGATIVES)]))
LARGE = 2.2


class Dominoes(Group):
    """Two-pixel images in frames, so that a faint pixel is still seen to be one."""

    def __init__(self, theme: Theme, data: Dataset, places: Vector, size: Scalar) -> None:
        def frames(label: int, _: Shape) -> Array:
            halves = (paths.polygon(Box(left, -0.5, left + 1, 0.5).corners) for left in (-1, 0))
            outline = scalar(size) * np.concatenate(list(halves))
            return paths.stamped(outline, vector(places)[data.y == label])

        super().__init__(
            Crowd(data.x[:, None] / FULL_INK, class_colours(theme, data.y), places, size)
        )
        for label, colour in ((1, theme.positive), (-1, theme.negative)):
            edge = partial(frames, label)
            self.add(Shape("paper", edge, theme.background, fill=1, layer=Layer.REGION))
            self.add(Shape("frames", edge, colour, stroke=2.5, layer=Layer.SAMPLE))


class TwoPixelPlot:
    """The first image, large and with its numbers, beside a plane for all of them to go to."""

    def __init__(self, write: Writer, word: Words, at: Vector) -> None:
        theme, first = write.theme, INVENTED.x[0]
        room = PICTURE.part(left=0.48, bottom=0.1)
        self.plane = plane = Plane(write, [(0, 0), (FULL_INK, FULL_INK)], padding=0.1, within=room)
        self.at = Dial(vector(at))

        def beside(right: float, up: float) -> Array:
            return vector(self.at() + LARGE * np.array([right, up]))

        self.large = Dominoes(theme, Dataset([first], [1]), lambda: [self.at()], LARGE)
        self.name = write.words(word("invented"), partial(beside, 0, 0.7), room=2 * LARGE)
        self.numbers = [
            number_at(write, ink, partial(beside, n - 0.5, -0.72), FORMULA_SIZE)
            for n, ink in enumerate(first)
        ]
        feet = np.diag(first)
        self.guides = [plane.line("guide", foot, first, theme.text, dashed=True) for foot in feet]
        self.coordinates = [
            number_at(write, foot.sum(), plane.at(foot - 1.2 * (foot == 0))) for foot in feet
        ]
        self.axis_names = VGroup(
            write.words(word("left-pixel"), plane.at((5.5, -1.2)), theme.muted, NOTE_SIZE, room=3),
            write.words(word("right-pixel"), plane.at((-0.6, 15.5)), theme.muted, NOTE_SIZE, 1, 3),
        )
        self.places, self.size = Dial(np.zeros_like(INVENTED.x)), Dial(0.38)
        self.small = Dominoes(theme, INVENTED, self.places, self.size)
        self.points = Samples(plane, INVENTED.x, INVENTED.y, 0.13)
