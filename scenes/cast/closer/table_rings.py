"""A table's rings, which may be hairlines: in their whole disc, and through a loupe."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from manim import DOWN, VGroup

from production.script.templates import Phrase
from scenes.cast.closer.disc import ring
from scenes.cast.closer.table_approach import depth_of
from scenes.cast.replay import FIRST_STOPS, MOST_STOPS, Replay
from scenes.kit import QUARTER, Array, Box, Layer, Loupe, Plane, Shape, paths, subject

U = np.array([1.0, 0.0])
FILLS = 0.42, 0.2
# Widths in the frame: of one ring that needs no loupe, and of all the rings together.
PLAIN_RING, PLAIN_BAND = 0.12, 0.35
Tag = Callable[[float], Phrase]


class RimLoupe(Loupe):
    """Its pointer bends round u, which a straight one from the rim would run through."""

    def way(self, mark: Box) -> Array:
        glass = self.plane.panel
        end = np.array([glass.left, glass.bottom + 0.1])
        start = np.clip(end, mark.low, mark.high)
        return np.array([start, (min(start[0] + abs(end[1] - start[1]), end[0]), end[1]), end])


class TableRings:
    """The disc has w₀ on its rim, at the origin, and its centre at U."""

    def __init__(self, plane: Plane, replay: Replay) -> None:
        self.plane, self.replay = plane, replay
        depths = np.array([depth_of(w) for w in replay.states])
        self.first, self.last = depths[: FIRST_STOPS + 1], depths[-1]
        # Too many to tell apart are one band.
        self.merged = bool(replay.stops[-1] > MOST_STOPS)
        self.edges = depths[[0, -1]] if self.merged else depths

    def depth(self) -> float:
        return depth_of(self.replay.w())

    def bands(self) -> VGroup:
        def band(index: int, outer: float, inner: float) -> Shape:
            return ring(
                self.plane, U, 1 - outer, lambda: 1 - min(inner, self.depth()), FILLS[index % 2]
            )

        return VGroup(*(band(index, *ends) for index, ends in enumerate(pairwise(self.edges))))

    def steps(self, plane: Plane) -> Shape:
        """The first updates, as far as the run has come."""
        replay = self.replay

        def outline(_: Shape) -> Array:
            corners = replay.states[: min(replay.count(), FIRST_STOPS) + 1]
            if replay.count() < FIRST_STOPS:
                corners = np.vstack([corners, replay.w()])
            return np.concatenate(
                [paths.arrow(*ends, 0.035) for ends in pairwise(plane.at(corners))]
            )

        return plane.shape("updates", outline, plane.theme.positive, fill=1, layer=Layer.ARROW)

    def first_magnified(self, panel: Box, tag: Tag, in_the_plane: bool) -> VGroup:
        """The first rings, with their steps if one scale shows both. Empty if they are plain."""
        if not self.merged and self._width(self.plane) > PLAIN_RING:
            return VGroup()
        span = np.array([(0, 0), (self.first[-1], 0)])
        loupe = RimLoupe(self.plane, [*span, *self.replay.states[: len(self.first)]], panel, tag)
        if in_the_plane and loupe.factor > 1 and self._width(loupe.plane) > PLAIN_RING:
            return VGroup(loupe, self._seen_in(loupe, self.first), self.steps(loupe.plane))
        loupe = RimLoupe(self.plane, span, panel, tag)
        return VGroup(loupe, self._seen_in(loupe, self.first))

    def all_magnified(self, panel: Box, tag: Tag, name: Phrase, if_merged: Phrase) -> VGroup:
        """All the rings in a loupe if their band is thin, or else only the name of one band."""
        if self.last * self.plane.zoom()[0] > PLAIN_BAND:
            top = (1, 1 - self.last)
            return VGroup(*[self.plane.label(name, top, side=-QUARTER, size=0.34)] * self.merged)
        loupe = RimLoupe(self.plane, [(0, 0), (self.last, 0)], panel, tag)
        caption = self.plane.write.words(
            if_merged if self.merged else name, size=0.34, room=panel.size[0]
        )
        caption.move_to((panel.centre[0], panel.top + 0.08, 0), DOWN)
        return VGroup(loupe, self._seen_in(loupe, self.edges), caption)

    def _width(self, plane: Plane) -> float:
        return float(np.median(np.diff(self.first)) * plane.zoom()[0])

    def _seen_in(self, loupe: Loupe, edges: Array) -> VGroup:
        plane, colour = loupe.plane, self.plane.theme.ceiling

        def band(index: int, outer: float, inner: float) -> Shape:
            def outline(_: Shape) -> Array:
                if self.depth() <= outer:
                    return paths.NOTHING
                arcs = _arc(plane, outer), _arc(plane, min(inner, self.depth()))[::-1]
                return paths.polygon(np.concatenate(arcs))

            shape = plane.shape("ring", outline, colour, fill=FILLS[index % 2], layer=Layer.REGION)
            return subject(shape, unless=lambda: self.depth() <= outer)

        def rim(_: Shape) -> Array:
            points = _arc(plane, 0)
            return paths.segments(*paths.trimmed(points[:-1], points[1:], plane.panel.grown(-0.01)))

        bands = (band(index, *ends) for index, ends in enumerate(pairwise(edges)))
        return VGroup(*bands, plane.shape("rim", rim, colour, stroke=4))


def _arc(plane: Plane, depth: float) -> Array:
    """What a panel shows of the circle that is so far inside the rim, however flat that is."""
    radius, seen = 1 - depth, abs(plane.window()).max()
    angles = np.linspace(-1, 1, 121) * (math.asin(seen / radius) if seen < radius else math.pi)
    points = np.stack([depth + 2 * radius * np.sin(angles / 2) ** 2, radius * np.sin(angles)], 1)
    return np.asarray(np.clip(plane.at(points), plane.panel.low, plane.panel.high))
