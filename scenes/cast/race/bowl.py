"""The race with k as height: the circles make a bowl, and the walls a ramp that cuts it.

The bowl and the sliver are convex, so each is drawn as one outline, which has none of the seams of
a mesh. All of it is as clear as glass, and so needs no sorting by depth.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from manim import VGroup

from perceptron import Guarantee
from production.script.templates import Phrase
from scenes.cast.race.arena import Arena, past_the_bound, shade
from scenes.cast.race.trail import is_dotted, trail
from scenes.cast.replay import point_along
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Box,
    Computed,
    Content,
    Dial,
    Label,
    Layer,
    Plane,
    Shape,
    Tween,
    Vector,
    around_origin,
    glow,
    paths,
)

LEAN = math.radians(71)
HEIGHT, GROUND = 1.42, 1.4  # In radii of the bowl's rim.
MOST_LEVELS = 40
COATS = 10
HALOES = 8
ROUND = np.linspace(-1, 1, 73)
# Crowded at both ends, where the bowl and the sliver bend most.
SHARES = (1 - np.cos(np.linspace(0, math.pi, 41))) / 2
BEARINGS = np.array([paths.heading(angle) for angle in np.radians(np.arange(0.5, 360))])
# Text may lie on the fine lines of a surface, as it may on the grid.
FINE = Layer.GRID + 0.7


def silhouette(points: Array) -> Array:
    """The outline round some points of the frame: the farthest one in each direction."""
    flat = points.reshape(-1, 2)
    farthest = (BEARINGS @ flat.T).argmax(axis=1)
    return paths.polygon(flat[farthest[np.diff(farthest, prepend=-1) != 0]])


def strands(lines: Array) -> Array:
    """A stack of paths as one outline."""
    return paths.segments(lines[:, :-1].reshape(-1, 2), lines[:, 1:].reshape(-1, 2))


class Bowl:
    """Points are (along w*, across it, k). It is built as high as `k`, on the way to `top`."""

    def __init__(self, plane: Plane, guarantee: Guarantee, k: Dial[float], top: float = 0) -> None:
        self.plane, self.guarantee, self.k = plane, guarantee, k
        self.theme = theme = plane.theme
        self.top = top or past_the_bound(guarantee)
        self.rim = guarantee.ceiling(self.top)
        self.rise = HEIGHT * self.rim / self.top
        self.tip = np.array([guarantee.floor(guarantee.bound), 0, guarantee.bound])
        self.levels = np.arange(0, self.top, float(math.ceil(self.top / MOST_LEVELS)))
        self._body = Computed(self._outline)
        skin = self._arcs(min(guarantee.bound, self.top) * SHARES)[:, ::2]
        self._whole_sliver = Computed(lambda: silhouette(plane.at(skin)))
        self.half_width = max(0.6 * self.rim, 1.15 * skin[..., 1].max())

        glass = self._tint("bowl", lambda _: self._body(), theme.ceiling, 0)
        shade(glass, [0.4, 0.1, 0.03, 0.25])
        self.circles = VGroup(
            glass,
            self._tint("outside of the bowl", self._outside, theme.ceiling, 0.13),
            self._line("far circles", partial(self._rings, -1), theme.ceiling, 1.1, 0.2),
            self._line("near circles", partial(self._rings, 1), theme.ceiling, 1.3, 0.42),
            self._line("edge of the bowl", lambda _: self._body(), theme.ceiling, 2.2, 0.9),
        )
        self.walls = VGroup(
            self._tint("ramp", self._ramp, theme.floor, 0.2),
            self._line("walls", self._rungs, theme.floor, 1.2, 0.3),
            self._line("edge of the ramp", self._ramp, theme.floor, 2.2, 0.9),
        )
        self.rooms = self._line("rooms", self._slices, theme.weight, 1.4, 0.55)
        # The picture of the plane, at the present k.
        self.lid = VGroup(
            plane.shape("room", self._room, theme.weight, fill=0.6, layer=Layer.REGION),
            plane.shape("circle", self._mouth, theme.ceiling, stroke=5),
            plane.curve("wall", lambda: self._walls(self._now())[0], theme.floor, stroke=6),
        )
        cut = plane.shape("cut", self._cut, theme.weight, stroke=4)
        coats = (partial(self._sliver, share) for share in np.linspace(1, 0.2, COATS) ** 0.7)
        self.sliver = VGroup(
            *(self._tint("sliver", coat, theme.weight, 0.054) for coat in coats),
            self._line("edge of the sliver", partial(self._sliver, 1), theme.weight, 2, 0.9),
            glow(cut, reach=0.16),
            cut,
        )
        self.end = self.spark("end of the sliver", self.tip, theme.mistake)
        self.whole = VGroup(self.circles, self.walls, self.rooms, self.lid, self.sliver, self.end)

    def view(self, spin: float, within: Box, share: float = 1, with_ramp: bool = False) -> Tween:
        """From a little above, framing that share of its height. It is as large at any spin."""
        extent = self._circles(np.array([0, share * self.top])).reshape(-1, 3)
        if with_ramp:
            extent = np.vstack([extent, *self._walls(np.array([0, self.top]))])
        return self._aim(self.rise, lambda: self.plane.tilt(LEAN, spin, extent, 0, within))

    def side_view(self, within: Box, lowest: float) -> Tween:
        """With k to the right and w* upwards, filling a box from `lowest` along w* to the top."""
        highest = self.guarantee.floor(self.top)
        rise = (highest - lowest) / self.top * within.size[0] / within.size[1]
        extent = [(lowest, 0, 0), (highest, 0, self.top)]
        side = partial(self.plane.tilt, QUARTER, math.pi, extent, 0, within, -QUARTER)
        return self._aim(rise, side)

    def spark(self, name: str, point: Vector, colour: str) -> VGroup:
        dot = self.plane.marks(name, point, colour, 0.09, layer=Layer.WEIGHT)
        haloes = (
            self.plane.marks(
                f"light of {name}", point, colour, radius, fill=0.085, layer=Layer.GLOW
            )
            for radius in np.geomspace(0.42, 0.11, HALOES)
        )
        return VGroup(*haloes, dot)

    def callout(
        self,
        phrase: Phrase,
        point: Array,
        colour: str,
        x: float,
        heights: tuple[float, float],
        room: float = 2.65,
        size: float = 0.56,
    ) -> VGroup:
        """Words at x, as level with a point as those heights allow, and a line to it."""

        def middle() -> Array:
            return np.array([x, np.clip(self.plane.at(point)[1], *heights)])

        def leader(shape: Shape) -> Array:
            end = self.plane.at(point)
            start = middle() + np.array([math.copysign(words.advance / 2 + 0.15, end[0] - x), 0])
            return paths.dashes(end, end + shape.drawn() * (start - end))

        words = self.plane.write.words(phrase, middle, colour, size, room=room)
        return VGroup(self.plane.shape("leader", leader, colour, stroke=2.5), words)

    def name(self, content: Content, point: Array, colour: str, side: float, **style: Any) -> Label:
        """A label whose side is a direction in the frame, however the bowl is turned."""
        return self.plane.write.label(content, lambda: self.plane.at(point), side, colour, **style)

    def _aim(self, rise: float, tilt: Callable[[], Tween]) -> Tween:
        """A tilt, during which a unit of height stretches to a new length."""
        plane = self.plane

        def plan() -> Callable[[float], None]:
            start = plane.rise()
            plane.rise.set(rise)
            turn = tilt().plan()
            plane.rise.set(start)
            plane.sheet.set(GROUND * around_origin(self.rim).ravel())

            def move(alpha: float) -> None:
                turn(alpha)
                plane.rise.set(start ** (1 - alpha) * rise**alpha)
                # Half way through a roll, the bowl lies askew and needs more of the frame.
                plane.zoom.set(plane.zoom() * (1 - 0.2 * abs(math.sin(2 * plane.roll()))))

            return move

        return Tween(plan)

    def _tint(
        self, name: str, outline: Callable[[Shape], Array], colour: str, fill: float
    ) -> Shape:
        return self.plane.shape(name, outline, colour, fill=fill, layer=FINE - 0.05)

    def _line(
        self, name: str, outline: Callable[[Shape], Array], colour: str, stroke: float, level: float
    ) -> Shape:
        return self.plane.shape(name, outline, colour, stroke=stroke, strength=level, layer=FINE)

    def _now(self) -> Array:
        return np.array([self.k()])

    def _passed(self) -> Array:
        return self.levels[self.levels <= self.k()]

    def _circles(self, ks: Array, angles: Array = math.pi * ROUND) -> Array:
        radii = self.guarantee.ceiling(ks)[:, None]
        x, y = radii * np.cos(angles), radii * np.sin(angles)
        return np.dstack([x, y, np.broadcast_to(ks[:, None], x.shape)])

    def _walls(self, ks: Array) -> Array:
        ends = -self.half_width, self.half_width
        return np.array([[(self.guarantee.floor(k), y, k) for y in ends] for k in ks])

    def _arcs(self, ks: Array) -> Array:
        """The part of each circle that is past its wall."""
        radii = self.guarantee.ceiling(ks)
        cosines = self.guarantee.floor(ks) / np.where(radii > 0, radii, 1)
        return self._circles(ks, np.arccos(np.clip(cosines, -1, 1))[:, None] * ROUND[::2])

    def _nearest(self) -> float:
        """The direction in the plane that faces the viewer."""
        return -QUARTER - self.plane.spin()

    def _rings(self, side: int, _: Shape) -> Array:
        angles = self._nearest() + QUARTER * (1 - side + ROUND[::2])
        return strands(self.plane.at(self._circles(self._passed(), angles)))

    def _outline(self) -> Array:
        """In each direction of the frame, the point of any circle that reaches farthest."""
        ks, flat = self.k() * SHARES, self.plane.turned()[:2, :2]
        centres = self.plane.at(np.outer(ks, (0, 0, 1)))
        radii = self.guarantee.ceiling(ks) * self.plane.zoom()[0]
        ways = BEARINGS @ flat.T
        spans = np.hypot(*ways.T)[:, None]
        best = (BEARINGS @ centres.T + spans * radii).argmax(axis=1)
        return paths.polygon(centres[best] + radii[best, None] * (ways / spans) @ flat)

    def _mouth(self, _: Shape) -> Array:
        size = self.guarantee.ceiling(self.k()) * self.plane.zoom()[0]
        return self.plane.laid(paths.circle(ZERO, size), (0, 0, self.k()))

    def _outside(self, shape: Shape) -> Array:
        """The silhouette, less the mouth, which is wound the other way."""
        return np.concatenate([self._body(), self._mouth(shape)[::-1]])

    def _ramp(self, _: Shape) -> Array:
        foot, head = self._walls(np.array([0, self.k()]))
        return paths.polygon(self.plane.at(np.vstack([foot, head[::-1]])))

    def _rungs(self, _: Shape) -> Array:
        return strands(self.plane.at(self._walls(self._passed())))

    def _room(self, _: Shape) -> Array:
        if self.k() >= self.guarantee.bound:
            return paths.NOTHING
        return paths.polygon(self.plane.at(self._arcs(self._now())[0]))

    def _slices(self, _: Shape) -> Array:
        ks = self._passed()
        arcs = self.plane.at(self._arcs(ks[ks <= self.guarantee.bound]))
        return strands(np.concatenate([arcs, arcs[:, :1]], axis=1))

    def _sliver(self, share: float, _: Shape) -> Array:
        """Nested coats, each a share of the whole, make it brightest where it is thickest."""
        whole = self._whole_sliver()
        middle = (whole.min(axis=0) + whole.max(axis=0)) / 2
        return np.asarray(middle + share * (whole - middle))

    def _cut(self, shape: Shape) -> Array:
        """Where the ramp meets the bowl. It is drawn up both sides at once, to meet at the tip."""
        arcs = self._arcs(self.guarantee.bound * shape.drawn() * SHARES)
        return paths.polyline(self.plane.at(np.vstack([arcs[::-1, 0], arcs[:, -1]])))


class Climb(VGroup):
    """The real run inside the bowl, as far as `k`."""

    def __init__(self, bowl: Bowl, arena: Arena, k: Dial[float], name: str = "the run") -> None:
        self.corners, self._visited, self.k = arena.real_run(), arena.visited(), k
        theme, dotted = bowl.theme, is_dotted(arena.trace.updates)
        self.line = trail(
            bowl.plane, name, self._so_far, theme.text, dotted, stroke=5, layer=Layer.ARROW
        )
        super().__init__(
            *([] if dotted else [glow(self.line, theme.weight, 0.22)]),
            self.line,
            bowl.spark("tip of w", self.head, theme.weight),
        )

    def head(self) -> Array:
        return point_along(self.corners, self.k(), self.corners[:, 2])

    def _so_far(self) -> Array:
        return np.vstack([self._visited[self._visited[:, 2] <= self.k()], self.head()])
