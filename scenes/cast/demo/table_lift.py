"""Two features and a bias: the samples rise to height 1, where a plane through 0 cuts them."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.demo.scatter import TABLE, TwoFeatures
from scenes.cast.vectors import Samples
from scenes.kit import ZERO, Array, Box, Dial, Layer, Plane, Shape, Tween, Vector, draw, hide, paths

PANEL = Box(-6.4, -3.1, 3.1, TABLE.top)
LEAN, SPIN = math.radians(62), math.radians(-22)
# With the origin in view, the samples must keep this share of the ground, along both axes.
LEAST_SHARE = 0.2
# The height of 1, as a share of the ground's length.
RISE = 0.32


class TableLift:
    """It takes over from the flat picture, and starts as that looks."""

    def __init__(self, flat: TwoFeatures) -> None:
        write, theme, self._flat = flat.write, flat.theme, flat
        near = Box(*flat.plane.window())
        wide = Box.around(np.array([*near.corners, ZERO]))
        self.shows_origin = bool((near.size / wide.size).min() > LEAST_SHARE)
        ground = wide if self.shows_origin else near
        self.plane = plane = Plane(write, near.corners, PANEL, 0, square=False)
        plane.offset.set(TABLE.centre - PANEL.centre)
        # The plane's own moves keep one scale, so its coordinates make the ground a fair shape.
        stretch = TABLE.size / ground.size
        self._home = np.append(near.centre * stretch, 0), TABLE.size / (near.size * stretch)
        plane.centre.set(self._home[0])
        plane.zoom.set(self._home[1])
        plane.rise.set(RISE * float(TABLE.size[0]))
        self._height = Dial(0.0)
        floor, points = ground.corners * stretch, flat.fixed * stretch
        self._showing = np.vstack([np.c_[floor, np.full(4, h)] for h in (0, 1)])
        self.level = VGroup(
            self._sheet("level", lambda: self._raised(floor), theme.muted, 0.1),
            Samples(plane, lambda: self._raised(points), flat.labels),
        )
        foot = ZERO if self.shows_origin else floor[0]
        pole = plane.line("height", np.append(foot, 0), np.append(foot, 1), theme.text, dashed=True)
        self.ground = VGroup(
            self._sheet("ground", lambda: floor, theme.grid, 0.3),
            pole,
            plane.label("1", np.append(foot, 0.5), theme.text, math.pi, of=pole),
        )
        ends = np.column_stack([self._dividing_line(ground.corners) * stretch, np.ones(2)])
        slope = np.vstack([ends, ends[::-1] - ends.mean(axis=0)])
        if self.shows_origin:
            self._showing = np.vstack([self._showing, slope])
        origin = plane.rings("origin", ZERO, theme.text, 0.06)
        self.cut = VGroup(
            self._sheet("plane", slope, theme.weight, 0.22),
            plane.line("cut", ends[0], ends[1], theme.weight, stroke=4.5),
            origin,
            plane.label(flat.word("origin"), ZERO, theme.text, -math.pi / 2, of=origin),
        )

    def rise(self) -> list[Tween]:
        return [
            self.plane.tilt(LEAN, SPIN, self._showing, 0.3).during(0, 0.6),
            self._height.to(1.0).during(0.5, 1),
            draw(self.ground).during(0.5, 1),
        ]

    def hand_back(self) -> list[Tween]:
        plane = self.plane
        dials = plane.lean, plane.spin, self._height
        moves = [
            *(dial.to(0.0) for dial in dials),
            plane.offset.to(TABLE.centre - PANEL.centre),
            Tween(lambda: plane.gliding(*self._home)),
        ]
        return [
            hide(self.ground, self.cut).during(0, 0.2),
            *(move.during(0, 0.8) for move in moves),
            hide(self.level).during(0.8, 1),
        ]

    def _dividing_line(self, floor: Array) -> Array:
        """The ends of the best boundary or, if there is none, of a line through the middle."""
        flat, best = self._flat, self._flat.trace.guarantee
        if best and len(
            ends := paths.cut(floor, floor @ best.direction[:2] + best.direction[2])[1]
        ):
            return ends
        return paths.cut(floor, floor[:, 0] - flat.plane.centre()[0])[1]

    def _raised(self, points: Array) -> Array:
        return np.column_stack([points, np.full(len(points), self._height())])

    def _sheet(self, name: str, corners: Vector, colour: str, fill: float) -> Shape:
        def outline(_: Shape) -> Array:
            return paths.polygon(paths.clipped(self.plane.at(corners), PANEL))

        return self.plane.shape(name, outline, colour, fill=fill, stroke=1.5, layer=Layer.REGION)
