"""The rest of a table's samples, round the one whose angle is being measured."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.part_a.exhibits import Exhibit
from scenes.cast.vectors import Samples
from scenes.kit import Array, Box, Loupe, Plane, Words

# In lengths of x, the furthest sample that is drawn with it.
FURTHEST = 4
# In the frame: how near two marks may be, and how small all of them together.
FINEST, SMEAR = 0.1, 0.85
# A cloud with this many distinct marks may have the others under them.
CLOUD = 24
LOUPE = Box(2.6, -1.55, 6.4, 1.5)


class Company:
    """Those that would not dwarf x. If they huddle round it, they are drawn in a loupe."""

    def __init__(self, exhibit: Exhibit, points: Array, labels: Array) -> None:
        near = np.hypot(*points.T) <= FURTHEST * exhibit.radius
        self.x, self.points, self.labels = exhibit.x, points[near], labels[near]
        self.drawn = 0

    def marks(self, plane: Plane) -> list[VGroup]:
        """Nothing, if they would be a smear as the plane is now zoomed."""
        return [] if self._spread() * plane.zoom()[0] < SMEAR else [self._told_apart(plane)]

    def magnified(self, plane: Plane, word: Words) -> list[VGroup]:
        """The loupe, and then what is in it."""
        # Flattening leaves rounding errors, which must not be magnified into differences.
        if self._spread() <= 1e-12 * math.hypot(*self.x):
            return []
        showing = np.vstack([self.x, self.points])
        loupe = Loupe(plane, showing, LOUPE, lambda factor: word("magnified", times=factor))
        inset, colour = loupe.plane, plane.theme.positive
        x = inset.marks("x", self.x, colour, 0.11), loupe.line("x", (0, 0), self.x, colour)
        pinpricks = [
            plane.rings("samples in the loupe", self.points[self.labels == label], each, 0.04)
            for label, each in ((+1, colour), (-1, plane.theme.negative))
        ]
        return [VGroup(loupe, *pinpricks), VGroup(self._told_apart(inset), *x)]

    def _spread(self) -> float:
        return float(np.ptp(np.vstack([self.x, self.points]), axis=0).max())

    def _told_apart(self, plane: Plane) -> Samples:
        cells = np.rint((np.vstack([self.x, self.points]) - self.x) * plane.zoom()[0] / FINEST)
        apart = np.sort(np.unique(cells, axis=0, return_index=True)[1])[1:] - 1
        kept = np.arange(len(self.points)) if len(apart) >= CLOUD else apart
        self.drawn = len(kept)
        return Samples(plane, self.points[kept], self.labels[kept])
