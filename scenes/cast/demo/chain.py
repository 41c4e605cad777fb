"""A batch's corrections, laid tip to tail in their own view."""

import math
from itertools import pairwise

import numpy as np
from manim import VGroup, linear, smoothstep

from perceptron import Trace
from scenes.cast.correction import turned
from scenes.cast.replay import point_along
from scenes.cast.vectors import class_colour
from scenes.kit import (
    ZERO,
    Array,
    Box,
    Canvas,
    Dial,
    Layer,
    Plane,
    Shape,
    Tween,
    paths,
    require,
    subject,
)

# The first links fly out of the data one at a time, in this share of the time. The rest grow.
FLOWN, FLYING = 3, 0.55
PADDING = 0.25
THICKNESS = 0.06
# Shares of the chain's view: the least for w, and for the usual link.
SHORTEST_W, SHORTEST_LINK = 0.1, 0.06


class Links:
    """If there are more than `most` corrections, each link is the sum of several of one class."""

    def __init__(self, batch: Trace, most: int) -> None:
        # The order of a sum is free. In order of direction, the chain bows clear of its total.
        total, steps = batch.weights - batch.w0, batch.data.p[batch.rows]
        order = np.argsort(np.arctan2(steps @ paths.left_of(total), steps @ total))
        self.counts, self.are_sums = np.arange(batch.updates + 1), batch.updates > most
        if self.are_sums:
            y = batch.data.y[batch.rows]
            order = order[np.argsort(-y[order], kind="stable")]
            ends = 0, int((y > 0).sum()), batch.updates
            cuts = [
                np.linspace(a, b, 2 + (most - 2) * (b - a) // len(y)) for a, b in pairwise(ends)
            ]
            self.counts = np.unique(np.concatenate(cuts).round()).astype(int)
        sums = np.cumsum(np.vstack([batch.w0, steps[order]]), axis=0)
        self.joints, self.rows = sums[self.counts], batch.rows[order][self.counts[:-1]]

    def can_be_seen(self) -> bool:
        """Not if w is a speck beside the chain, or the links are specks beside w."""
        span = np.ptp([ZERO, *self.joints], axis=0).max()
        ends = np.linalg.norm(self.joints[[0, -1]], axis=1)
        link = np.median(np.linalg.norm(np.diff(self.joints, axis=0), axis=1))
        return bool((ends[ends > 0] > SHORTEST_W * span).all() and link > SHORTEST_LINK * span)


class Chain(VGroup):
    """The sum can be far longer than any sample, so its view pulls back while the data's stays."""

    def __init__(
        self, data_plane: Canvas, batch: Trace, links: Links, panel: Box, room: Box
    ) -> None:
        self._data_plane, self._room, self._time = data_plane, room, Dial(0.0)
        self._counts, self._joints = links.counts, links.joints
        slack = 1e-8 * abs(self._joints).max()
        require(abs(self._joints[-1] - batch.weights) <= slack, "the chain ends at the new w")
        self._x, self._y = batch.data.x[links.rows], batch.data.y[links.rows]
        self._flown = flown = 0 if links.are_sums else min(FLOWN, len(links.rows))
        grown, flying = (
            np.linspace(0, 1, len(links.rows) - flown + 1)[1:] ** 0.6,
            FLYING * bool(flown),
        )
        self._landings = np.append(
            np.linspace(0, flying, flown + 1)[1:], flying + (1 - flying) * grown
        )
        write, theme = data_plane.write, data_plane.theme
        self.plane = Plane(write, self._reach(), panel, PADDING, within=room)
        self.w = Dial(batch.w0)
        arrow = self.plane.arrow("summed w", self.w, theme.weight, thickness=0.095)
        self.pointer = VGroup(arrow, self.plane.label("w", self.w, theme.weight, of=arrow))
        colours = np.array([class_colour(theme, y) for y in self._y])
        super().__init__(*(self._links(colour, colours == colour) for colour in sorted({*colours})))
        subject(self.set(name="chain"), least=0.8)

    def count(self) -> int:
        """The corrections that have landed."""
        return int(self._counts[np.searchsorted(self._landings, self._time() + 1e-9)])

    def lay(self) -> Tween:
        def extend(alpha: float) -> None:
            self._time.set(alpha)
            self.plane.frame(self._reach(), PADDING, self._room).finish_now()

        return Tween(lambda: extend, linear)

    def _reach(self) -> Array:
        """The corners of what the view must hold, a little ahead of the last link to land."""
        shown = np.vstack([ZERO, self._joints])
        ahead = np.interp(self._time(), np.append(0, self._landings), np.arange(len(self._joints)))
        extremes = np.minimum.accumulate(shown), np.maximum.accumulate(shown)
        return np.array([point_along(each, ahead + 3) for each in extremes])

    def _links(self, colour: str, chosen: Array) -> Shape:
        def outline(_: Shape) -> Array:
            return np.concatenate([paths.NOTHING, *map(self._link, np.flatnonzero(chosen))])

        return Shape(
            "chain",
            outline,
            str(colour),
            fill=1,
            stroke=2.5,
            layer=Layer.WEIGHT,
            panel=lambda: self.plane.panel,
        )

    def _link(self, index: np.intp) -> Array:
        """One that flies leaves as the arrow x, and a negative turns round on the way."""
        leaves = self._landings[index - 1] if index else 0
        share = smoothstep((self._time() - leaves) / (self._landings[index] - leaves))
        if share <= 1e-9:
            return paths.NOTHING
        start = self._data_plane.at([ZERO, self._x[index]])
        end = self.plane.at(self._joints[index : index + 2])
        if index >= self._flown:
            return paths.arrow(end[0], end[0] + share * (end[1] - end[0]), THICKNESS)
        middle = (1 - share) * start.mean(axis=0) + share * end.mean(axis=0)
        span = (1 - share) * (start[1] - start[0]) + share * self._y[index] * (end[1] - end[0])
        half = turned(span / 2, math.pi * share * (self._y[index] < 0))
        return paths.arrow(middle - half, middle + half, THICKNESS)
