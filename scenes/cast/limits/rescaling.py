"""w swinging across a narrow gap: held at length 1, or left to grow."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from manim import VGroup

from perceptron import Trace, mistakes, rescaled_path
from scenes.cast.replay import Replay
from scenes.cast.vectors import Turn, WeightArrow, fan, gap_of
from scenes.kit import Array, Dial, Plane, Tween, Words, draw, glow, hide, require

LONG_ENOUGH = 200


class Rescaling(VGroup):
    """Both runs have the samples and the start of `run`."""

    def __init__(self, plane: Plane, word: Words, run: Trace) -> None:
        theme, found = plane.theme, gap_of(run.data)
        self.plane, self.run, self.data = plane, run, run.data
        self.held = rescaled_path(run.data, run.w0, LONG_ENOUGH, ties=run.ties)
        repeats = np.allclose(self.held[-1], self.held[-3])
        wrong = mistakes(run.data, self.held[-1], run.ties)
        require([repeats, len(wrong) > 0], "it swings for ever")
        self.w = Dial(self.held[0])
        self.replay = Replay(run, self.w)
        self.samples, self.pointer = fan(plane, run.data.p), WeightArrow(plane, self.w)
        self.circle = plane.circle("length 1", 1, theme.muted, stroke=2.5)

        def zigzag() -> Array:
            return np.vstack([run.path[: self.replay.count() + 1], self.w()])

        self.trail = plane.curve("path of w", zigzag, theme.positive, stroke=3.5)
        self.arrival = glow(plane.marks("tip of w", run.weights, theme.best, 0.05), reach=0.4)
        self.gap = VGroup(
            plane.wedge("gap", found.start, found.end, theme.best),
            plane.label(word("gap"), lambda: (plane.window()[2] - 0.25, 0.17), theme.best, math.pi),
        )
        super().__init__(plane, self.gap, self.circle, self.pointer)

    def rut(self, k: int) -> VGroup:
        """Where the held w was before update k, and the turns that take it to and fro."""
        plane, before, after = self.plane, self.held[k - 1], self.held[k]
        size = 0.72 * plane.zoom()[0]
        return VGroup(
            plane.arrow("old w", before, plane.theme.weight, thickness=0.095, strength=0.45),
            Turn(plane, before, after, plane.theme.mistake, size),
            Turn(plane, after, before, plane.theme.mistake, size),
        )

    def held_updates(self, first: int, last: int) -> Iterator[list[Tween]]:
        """Two moves for each: adding the mistake, and putting w back on the unit circle."""
        for before, after in pairwise(self.held[first : last + 1]):
            tip = before + self.data.p[mistakes(self.data, before, self.run.ties)[0]]
            step = self.plane.arrow("update", tip, self.plane.theme.positive, before)
            yield [draw(step).during(0, 0.5), self.w.to(tip).during(0.3, 1)]
            yield [hide(step), self.w.to(after)]
