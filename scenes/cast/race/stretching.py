"""A plane that can be stretched along its first axis, where a detail would be too thin to see."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from manim import UL, VGroup
from numpy.typing import ArrayLike

from production.script.templates import Phrase
from scenes.cast.factors import factor_readout, one_digit
from scenes.kit import PICTURE, ZERO, Array, Box, Plane, Tween, plate
from scenes.kit.dials import trying_out
from scenes.kit.plane import multiples, window_on

# What is left of the picture under the words that give the stretch.
TAG_HEIGHT = 0.5
UNDER_TAG = PICTURE._replace(top=PICTURE.top - TAG_HEIGHT)


class StretchyPlane(Plane):
    """`frame` brings it back to one scale. Draw no circle or arc of the kit's until then."""

    def factor(self) -> float:
        return float(self.zoom()[0] / self.zoom()[1])

    def is_stretched(self) -> bool:
        return self.factor() > 1.001

    def spread(self, points: ArrayLike, padding: float, within: Box, widest: float) -> Tween:
        """Frames the points, stretched by a round factor until they are at most that wide."""
        room, given = within.cut_to(UNDER_TAG).grown(-padding), np.asarray(points, dtype=float)
        zoom = self.panel.size / window_on(given, self.panel, room).size
        width = np.ptp(given[:, 0]) * zoom[0]
        if not width or (factor := min(widest, room.size[0]) / width) < 2:
            return self.frame(given, padding, within)
        zoom = zoom * (one_digit(factor), 1)
        centre = Box.around(given).centre + (self.panel.centre - room.centre) / zoom
        return Tween(lambda: self.gliding(centre, zoom))

    @contextmanager
    def after(self, move: Tween) -> Iterator[None]:
        """For measuring the picture as a move will leave it."""
        with trying_out():
            move.finish_now()
            yield

    def tag(self, name: Phrase) -> VGroup:
        """Says by how much it is stretched, at every moment at which it is."""
        words = factor_readout(self.write, name, self.factor, self.theme.text, 0.34)
        PICTURE.place(words, UL, 0.03).only_while(self.is_stretched)
        return VGroup(plate(words, self.theme), words)

    def gliding(self, centre: Array, zoom: Array) -> Callable[[float], None]:
        """In and out of a stretch the origin moves steadily, which rounding cannot upset."""
        if not self.is_stretched() and math.isclose(*zoom):
            return super().gliding(centre, zoom)
        first, start, end = self.zoom(), self.centre()[:2] * self.zoom(), centre[:2] * zoom

        def move(alpha: float) -> None:
            self.zoom.set(first ** (1 - alpha) * zoom**alpha)
            self.centre.set(np.append((start * (1 - alpha) + end * alpha) / self.zoom(), 0))

        return move

    def grid_lines(self, step: float) -> Array:
        """Squares would suggest one scale, so a stretched plane has only its upright lines."""
        if not self.is_stretched():
            return super().grid_lines(step)
        return self.rulings(multiples(step, *self.window()[::2]), ZERO[:0])
