"""A bias as a height: flat samples rise to 1, where a plane through 0 cuts them."""

import numpy as np
from manim import VGroup

from perceptron import Dataset, train
from scenes.cast.proof import Proof
from scenes.cast.raised import RaisedSamples, level, pane
from scenes.kit import ZERO, Array, Box, Dial, Layer, Plane, Words

# How far the boundary is drawn, in heights, so that it is seen to pass through the samples' sheet.
OVERSHOOT = 1.25


class BiasLift:
    """Flat samples that rise to height 1, and the best boundary of the lifted ones.

    That is a plane through the origin, which grows upwards with `reach`.
    """

    def __init__(self, plane: Plane, word: Words, flat: Dataset) -> None:
        theme, lifted = plane.theme, flat.with_bias()
        self.risen, self.reach = Dial(0.0), Dial(0.0)
        self._w, self._floor = (
            Proof.of(train(lifted)).guarantee.direction,
            Box.around(np.vstack([flat.x, ZERO])).grown(0.45),
        )
        plane.rise.set(1.35)
        self.samples = RaisedSamples(plane, lifted, self.risen, 0.13)
        self.origin = VGroup(
            plane.marks("origin", ZERO, theme.text, 0.08, layer=Layer.ARROW),
            plane.label(word("origin"), ZERO, side=-2.4),
        )
        near, far = self._ends(1)
        self.wanted = plane.line("wanted", near[:2], far[:2], theme.weight, dashed=True, stroke=5)
        self.shelf = pane(
            plane, "height 1", lambda: level(self._floor, self.risen()), theme.muted, 0.14
        )
        corner = np.array([self._floor.right, self._floor.top])
        post = plane.line("height", (*corner, 0), (*corner, 1), theme.text, dashed=True)
        self.height = VGroup(post, plane.label("1", (*corner, 0.5), side=0.0, of=post))
        self.sheet = pane(
            plane, "boundary plane", lambda: self._corners(self.reach()), theme.weight, 0.2
        )
        self.cut = plane.line("cut", near, far, theme.weight, stroke=9)
        self.extent = np.vstack([level(self._floor, 0), level(self._floor, 1), self._corners(1)])

    def _ends(self, height: float) -> Array:
        """Where the plane is at that height, on the near edge and on the far one."""
        ys = np.array([self._floor.bottom, self._floor.top])
        xs = -(self._w[1] * ys + self._w[2] * height) / self._w[0]
        return np.column_stack([xs, ys, np.full(2, height)])

    def _corners(self, reach: float) -> Array:
        return np.vstack([self._ends(0), self._ends(OVERSHOOT * reach)[::-1]])
