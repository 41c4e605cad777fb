"""The picture beside a worked example whose samples are images: x, and w under it."""

import math

import numpy as np
from manim import Group

from perceptron import Trace, Visit
from scenes.cast.example.figure import WorkedFigure
from scenes.kit import PICTURE, Array, Box, Dial, Pixels, Shape, Tween, Writer, hide, paths, show

SIZE = 2.5
MIDDLE = PICTURE.left + 0.75 + SIZE / 2
UPPER, LOWER = np.array([MIDDLE, 1.5]), np.array([MIDDLE, -1.6])
EDGE = MIDDLE + SIZE / 2


class ImageFigure(WorkedFigure):
    """A sample has its class's colour, and so is already y x when it is laid on w."""

    def __init__(self, write: Writer, run: Trace) -> None:
        super().__init__()
        self._write, self._data = write, run.data
        self._side = math.isqrt(len(run.data.features))
        self._shown = Dial(run.data.p[0])
        self._w = Dial(run.w0)
        self._sample = self._framed("x", self._shown, UPPER, write.theme.muted)
        self._step: Pixels | None = None
        self._step_at = Dial(UPPER)
        self.standing.add(self._sample)

    def introduce(self) -> list[Tween]:
        return [show(self._sample)]

    def begin(self) -> list[Tween]:
        weights = self._framed("w", self._w, LOWER, self._write.theme.weight)
        self.standing.add(weights)
        return [show(weights)]

    def point_at(self, visit: Visit) -> list[Tween]:
        # Half way from one image to the next is no sample, so it changes at once.
        return [self._shown.to(self._data.p[visit.row], lambda share: float(share >= 0.4))]

    def keep_up_with(self, visit: Visit) -> list[Tween]:
        return self.point_at(visit)

    def lay_tip_to_tail(self) -> list[Tween]:
        self._step_at = Dial(UPPER)
        self._step = self._image(self._shown, self._step_at)
        return [show(self._step).during(0, 0.1), self._step_at.to(LOWER)]

    def move(self, w: Array) -> list[Tween]:
        step, self._step = self._step, None
        return [self._w.to(w), *([hide(step)] if step else [])]

    def _framed(self, name: str, values: Dial[Array], at: Array, colour: str) -> Group:
        edge = paths.polygon(Box(*at, *at).grown(SIZE / 2).corners)
        label = self._write.words(name, at - (SIZE / 2 + 0.42, 0), size=0.62)
        return Group(
            self._image(values, Dial(at)),
            Shape("border", lambda _: edge, colour, stroke=2.5),
            label,
        )

    def _image(self, values: Dial[Array], at: Dial[Array]) -> Pixels:
        def square() -> Array:
            pixels = values()[: self._side**2].reshape(self._side, self._side)
            return np.asarray(pixels / (abs(pixels).max() or 1))

        theme = self._write.theme
        return Pixels(square, theme.positive, at, SIZE, theme.negative)
