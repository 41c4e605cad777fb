"""The plane, with the same scale on both axes: its moves, and the geometry that belongs in it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from manim import UP, VGroup
from numpy.typing import ArrayLike

from scenes.kit import paths
from scenes.kit.canvas import ZERO, Canvas, turning
from scenes.kit.dials import Array, Computed, Dial, Scalar, Turn, Tween, Vector, scalar, vector
from scenes.kit.layout import FULL, HEADLINE_AT, PICTURE, Box
from scenes.kit.shape import Layer, Shape
from scenes.kit.text.writer import Writer

PADDING = 0.5
FINEST_CELL = 0.4
TINT = 0.11
DUSK = [0, 0.35, 0.8, 0.9, 0.92]
LEAN = math.radians(68)
# By this lean, the endless plane has drawn in to a sheet with edges.
SHEET_BY = math.radians(50)


def window_on(points: ArrayLike, panel: Box, room: Box, square: bool = True) -> Box:
    """The window of a panel in which these points fill `room`, a part of that panel."""
    extent = Box.around(np.asarray(points, dtype=float).reshape(-1, 2))
    per_unit = extent.size / room.size
    fallback = per_unit.max() or abs(extent.centre).max() or 1.0
    per_unit = np.where((per_unit > 0) & (not square), per_unit, fallback)
    low, high = (extent.centre + per_unit * (end - room.centre) for end in (panel.low, panel.high))
    return Box(*low, *high)


def around_origin(radius: float) -> Array:
    return np.array([(-radius, -radius), (radius, radius)], dtype=float)


def multiples(step: float, low: float, high: float) -> Array:
    return step * np.arange(math.ceil(low / step), math.floor(high / step) + 1, dtype=float)


def _room_in(panel: Box, within: Box | None, padding: float) -> Box:
    return (within or (PICTURE if panel.holds(FULL) else panel)).grown(-padding)


class Plane(Canvas):
    """It runs from edge to edge of the frame, unless it is given a smaller panel.

    Points that it is to show are fitted `within` a part of the frame, leaving `padding` for labels.
    """

    def __init__(
        self,
        write: Writer,
        showing: ArrayLike,
        panel: Box = FULL,
        padding: float = PADDING,
        square: bool = True,
        ruled: bool = True,
        within: Box | None = None,
    ) -> None:
        room = _room_in(panel, within, padding)
        super().__init__(write, panel, window_on(showing, panel, room, square))
        # The left, bottom, right and top of what is left of the plane once it leans back.
        self.sheet = Dial(self.window())
        self._ground = Computed(self._visible_ground)
        grid = partial(self.shape, colour=self.theme.grid, stroke=1.8, layer=Layer.GRID)
        self.grid = VGroup(
            grid("grid", partial(self._grid, 0), strength=self._fine_strength, stroke=1.2),
            grid("grid", partial(self._grid, 1)),
        )
        if square and ruled:
            self.add(self.grid)
        self.axes = grid("axes", self._axis_lines, colour=self.theme.muted, strength=0.45)
        # The plane fades out towards the headline, which its endless lines would otherwise cross.
        self.add(self.axes, grid("border", self._border), self.dusk())

    def dusk(self) -> Shape:
        """Fades what runs up behind the headline."""
        band = self.shape("dusk", self._behind_headline, self.theme.background, layer=Layer.PLATE)
        return band.set_fill(opacity=DUSK).set_sheen_direction(UP)  # type: ignore[arg-type]

    def frame(
        self, points: ArrayLike, padding: float = PADDING, within: Box | None = None
    ) -> Tween:
        """Pans and zooms until it shows these points, of two coordinates or three."""
        return Tween(lambda: self._framing(points, self.panel, padding, within, self.turned()))

    def pan_to(self, point: ArrayLike) -> Tween:
        return self.centre.to(np.append(point, 0.0)[:3])

    def zoom_by(self, factor: float) -> Tween:
        def plan() -> Turn:
            start = self.zoom()
            return lambda alpha: self.zoom.set(start * factor**alpha)

        return Tween(plan)

    def turn_by(self, angle: float) -> Tween:
        """Counter-clockwise, round the middle of the panel. Leant back, this is an orbit."""

        def plan() -> Turn:
            start = self.spin()
            return lambda alpha: self.spin.set(start + alpha * angle)

        return Tween(plan)

    def move_into(
        self, panel: Box, showing: ArrayLike | None = None, padding: float = PADDING
    ) -> Tween:
        """Shrinks to a panel, or grows to one. It shows those points, or else as much as now."""

        def plan() -> Turn:
            start, end = self.edges(), np.array(panel, dtype=float)
            if showing is None:
                scale = panel.size.min() / self.panel.size.min()
                glide = self.gliding(self.centre(), self.zoom() * scale)
            else:
                glide = self._framing(showing, panel, padding, None, self.turned())

            def move(alpha: float) -> None:
                self.edges.set(start * (1 - alpha) + end * alpha)
                glide(alpha)

            return move

        return Tween(plan)

    def tilt(
        self,
        lean: float = LEAN,
        spin: float | None = None,
        showing: ArrayLike | None = None,
        padding: float = PADDING,
        within: Box | None = None,
        roll: float = 0,
    ) -> Tween:
        """Leans back into three dimensions, and frames those points. A lean of 0 is flat again."""
        dials = self.spin, self.lean, self.roll

        def plan() -> Turn:
            start = np.array([dial() for dial in dials])
            end = np.array([start[0] if spin is None else spin, lean, roll])
            glides = []
            if showing is not None:
                glides.append(self._framing(showing, self.panel, padding, within, turning(*end)))
            if not self.lean():
                near = Box(*self.window()) if showing is None else Box.around(vector(showing))
                self.sheet.set(np.array(near.grown(0.1 * near.size.max() * bool(glides))))

            def move(alpha: float) -> None:
                for dial, angle in zip(dials, start * (1 - alpha) + end * alpha, strict=True):
                    dial.set(float(angle))
                for glide in glides:
                    glide(alpha)

            return move

        return Tween(plan)

    def rulings(self, xs: Array, ys: Array) -> Array:
        """Lines right across the plane, at these coordinates."""
        left, bottom, right, top = self._ground()
        ends = [[(x, bottom), (x, top)] for x in xs if left <= x <= right]
        ends += [[(left, y), (right, y)] for y in ys if bottom <= y <= top]
        return paths.segments(*self._within_panel(np.array(ends).reshape(-1, 2, 2)))

    def grid_lines(self, step: float) -> Array:
        """The grid at one spacing. A subclass may rule it differently."""
        left, bottom, right, top = self._ground()
        return self.rulings(multiples(step, left, right), multiples(step, bottom, top))

    def region(
        self, name: str, normals: Sequence[Vector], colour: str, fill: float = TINT
    ) -> Shape:
        """Where every normal scores above 0. A third coordinate is a bias."""

        def outline(_: Shape) -> Array:
            corners = self._ground().corners
            for normal in normals:
                corners = paths.cut(corners, _scores(normal, corners))[0]
            placed = self.at(corners)
            return paths.polygon(paths.clipped(placed, self.panel) if self._askew() else placed)

        return self.shape(name, outline, colour, fill=fill, layer=Layer.REGION)

    def boundary(
        self, name: str, normal: Vector, colour: str, dashed: bool = False, **style: Any
    ) -> Shape:
        """Where the normal scores 0. There is no such line when it has no direction."""

        def outline(shape: Shape) -> Array:
            ends = self.boundary_ends(normal)
            if len(ends) < 2:
                return paths.NOTHING
            ends = ends.mean(axis=0) + shape.drawn() * (ends - ends.mean(axis=0))
            return paths.dashes(*ends) if dashed else paths.polyline(ends)

        return self.shape(name, outline, colour, **{"stroke": 3.5, **style})

    def boundary_ends(self, normal: Vector) -> Array:
        corners = self._ground().corners
        ends = paths.cut(corners, _scores(normal, corners))[1]
        return np.concatenate(self._within_panel(ends.reshape(-1, 2, 2)))

    def wedge(
        self, name: str, start: Scalar, end: Scalar, colour: str, fill: float = 0.24
    ) -> Shape:
        """The directions from `start` counter-clockwise to `end`, at most half a turn."""
        sides = [
            lambda: paths.heading(scalar(start) + math.pi / 2),
            lambda: paths.heading(scalar(end) - math.pi / 2),
        ]
        return self.region(name, sides, colour, fill)

    def circle(
        self, name: str, radius: Scalar, colour: str, centre: Vector = ZERO, **style: Any
    ) -> Shape:
        def outline(shape: Shape) -> Array:
            size = scalar(radius) * self.zoom()[0]
            return self.laid(paths.arc(ZERO, size, 0, math.tau * shape.drawn()), centre)

        return self.shape(name, outline, colour, **{"stroke": 3.5, **style})

    def arc(
        self, name: str, start: Scalar, sweep: Scalar, size: Scalar, colour: str, **style: Any
    ) -> Shape:
        """An angle at the origin. `size` is its radius in the frame, whatever the zoom."""

        def outline(shape: Shape) -> Array:
            angle = scalar(sweep) * shape.drawn()
            if abs(angle) < 1e-3:
                return paths.NOTHING
            return self.laid(paths.arc(ZERO, scalar(size), scalar(start), angle))

        return self.shape(name, outline, colour, **{"stroke": 3.5, **style})

    def right_angle(self, direction: Vector, corner: Vector = ZERO, turn: int = 1) -> Shape:
        def outline(_: Shape) -> Array:
            leg = 0.24 * paths.heading(paths.bearing(vector(direction)))
            other = turn * paths.left_of(leg)
            return self.laid(paths.polyline(np.array([leg, leg + other, other])), corner)

        return self.shape("right angle", outline, self.theme.text, stroke=2.5)

    def out_from_origin(self, angle: float, size: float) -> Array:
        """The point that is `size` frame units from the origin, in a direction."""
        return np.asarray(paths.heading(angle) * size / self.zoom())

    def _framing(
        self, points: ArrayLike, panel: Box, padding: float, within: Box | None, view: Array
    ) -> Turn:
        given = np.asarray(points, dtype=float)
        given = np.pad(given, [(0, 0), (0, 3 - given.shape[1])])
        middle, lengths = (given.min(axis=0) + given.max(axis=0)) / 2, (1, 1, self.rise())
        seen = ((given - middle) * lengths @ view)[:, :2]
        window = window_on(seen, panel, _room_in(panel, within, padding))
        zoom = panel.size / window.size
        glide, offset = self.gliding(middle, zoom), self.offset.to(-window.centre * zoom)
        if not view[2, :2].any():
            # Flat, the view keeps its centre in the middle of the panel, and so does `window`.
            glide = self.gliding(middle + view[:, :2] @ window.centre / lengths, zoom)
            offset = self.offset.to(np.zeros(2))
        shift = offset.plan()

        def move(alpha: float) -> None:
            glide(alpha)
            shift(alpha)

        return move

    def _askew(self) -> bool:
        return bool(self.spin() or self.lean() or self.roll())

    def _visible_ground(self) -> Box:
        """Enough of the plane to cover the panel or, once it leans back, a sheet with edges."""
        half = abs(turning(self.spin(), 0)[:2, :2]) @ self.panel.size / self.zoom() / 2
        covering = np.concatenate([self.centre()[:2] - half, self.centre()[:2] + half])
        share = min(1, self.lean() / SHEET_BY)
        return Box(*(covering * (1 - share) + self.sheet() * share)) if share else Box(*covering)

    def _within_panel(self, lines: Array) -> tuple[Array, Array]:
        placed = self.at(lines)
        ends = placed[:, 0], placed[:, 1]
        return paths.trimmed(*ends, self.panel) if self._askew() else ends

    def _border(self, _: Shape) -> Array:
        return paths.NOTHING if self.panel.holds(FULL) else paths.polygon(self.panel.corners)

    def _behind_headline(self, _: Shape) -> Array:
        band = self.panel._replace(bottom=PICTURE.top - 0.25)
        return paths.polygon(band.corners) if band.top > HEADLINE_AT[1] else paths.NOTHING

    def _cells(self) -> tuple[float, float]:
        """A fine and a coarse spacing from 1, 5, 10, 50…, so that grids nest as the view zooms."""
        least = FINEST_CELL / self.zoom()[0]
        decade = 10.0 ** math.floor(math.log10(least))
        return (5 * decade, 10 * decade) if least <= 5 * decade else (10 * decade, 50 * decade)

    def _fine_strength(self) -> float:
        return float(min(1, self._cells()[0] * self.zoom()[0] / FINEST_CELL - 1))

    def _grid(self, which: int, _: Shape) -> Array:
        return self.grid_lines(self._cells()[which])

    def _axis_lines(self, _: Shape) -> Array:
        return self.rulings(np.zeros(1), np.zeros(1))


def _scores(normal: Vector, points: Array) -> Array:
    weights = vector(normal)
    return np.asarray(points @ weights[:2] + weights[2:].sum())
