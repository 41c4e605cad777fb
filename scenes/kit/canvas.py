"""A panel of the frame that looks at some coordinates, and the marks drawn in it."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from manim import VGroup

from scenes.kit import paths
from scenes.kit.clearance.subjects import subject
from scenes.kit.dials import Array, Computed, Dial, Scalar, Turn, Tween, Vector, scalar, vector
from scenes.kit.layout import Box
from scenes.kit.shape import Layer, Shape
from scenes.kit.text.labels import Label
from scenes.kit.text.writer import Content, Writer

ZERO: Array = np.zeros(2)
DISC = paths.circle(ZERO, 1)
SQUARE = paths.polygon(Box(-1, -1, 1, 1).corners * 0.9)


class Canvas(VGroup):
    """Its own submobjects are the backdrop. What its methods make follows its view.

    The view has `centre` in the middle of the panel, at `zoom` frame units to one of the canvas's.
    It is turned by `spin`, and then leant back by `lean`, which shows a third coordinate as
    height. `roll` turns the finished picture, counter-clockwise.

    There is no perspective, so that a length means the same all over the picture.
    """

    def __init__(self, write: Writer, panel: Box, window: Box) -> None:
        super().__init__()
        self.write, self.theme = write, write.theme
        self.edges = Dial(np.array(panel, dtype=float))
        self.centre = Dial(np.append(window.centre, 0))
        self.zoom = Dial(panel.size / window.size)
        self.spin, self.lean, self.roll = Dial(0.0), Dial(0.0), Dial(0.0)
        # How far the centre is from the middle of the panel. An orbit goes round the centre.
        self.offset = Dial(np.zeros(2))
        # How long a unit of height is, in units of the first coordinate.
        self.rise = Dial(1.0)
        self._panel = Computed(lambda: Box(*self.edges()))
        self._view = Computed(self._projection)

    @property
    def panel(self) -> Box:
        return self._panel()

    def window(self) -> Array:
        """The left, bottom, right and top of what the panel shows while it is not turned."""
        half = self.panel.size / self.zoom() / 2
        return np.concatenate([self.centre()[:2] - half, self.centre()[:2] + half])

    def at(self, points: Vector) -> Array:
        """Where points of two coordinates, or of three, are in the frame."""
        return self.seen(points)[..., :2]

    def seen(self, points: Vector) -> Array:
        """The same, with how far each is towards the viewer."""
        centre, matrix, middle = self._view()
        given = vector(points)
        if given.shape[-1] == 2:
            return np.asarray((given - centre[:2]) @ matrix[:2] + (middle - centre[2] * matrix[2]))
        return np.asarray((given - centre) @ matrix + middle)

    def laid(self, outline: Array, at: Vector = ZERO) -> Array:
        """An outline in frame units, laid flat round a point, so that it turns and leans too."""
        return np.asarray(outline @ self.turned()[:2, :2] + self.at(at))

    def turned(self) -> Array:
        return turning(self.spin(), self.lean(), self.roll())

    def look_at(self, window: Box) -> Tween:
        return Tween(lambda: self.gliding(window.centre, self.panel.size / window.size))

    def gliding(self, centre: Array, zoom: Array) -> Turn:
        """Zooms at a steady ratio, however far it has to go, and pans in step with that."""
        start, first = self.centre(), self.zoom()
        end = np.append(centre, start[len(centre) :])
        ratio = np.append(first / zoom, first[0] / zoom[0])
        zooms = abs(ratio - 1) > 1e-6

        def move(alpha: float) -> None:
            share = np.divide(ratio**alpha - 1, ratio - 1, out=np.full(3, alpha), where=zooms)
            self.centre.set(start * (1 - share) + end * share)
            self.zoom.set(first ** (1 - alpha) * zoom**alpha)

        return move

    def shape(
        self, name: str, outline: Callable[[Shape], Array], colour: str, **style: Any
    ) -> Shape:
        return Shape(name, outline, colour, panel=self._panel, axes=self._axes_matrix, **style)

    def arrow(
        self,
        name: str,
        tip: Vector,
        colour: str,
        tail: Vector = ZERO,
        thickness: float = 0.065,
        **style: Any,
    ) -> Shape:
        def outline(shape: Shape) -> Array:
            start, end = self.at(tail), self.at(tip)
            return paths.arrow(start, start + shape.drawn() * (end - start), thickness)

        arrow = self.shape(name, outline, colour, **{"fill": 1, "layer": Layer.ARROW, **style})
        return subject(arrow, unless=lambda: _same(vector(tail), vector(tip)) or not arrow.drawn())

    def line(
        self, name: str, start: Vector, end: Vector, colour: str, dashed: bool = False, **style: Any
    ) -> Shape:
        def outline(shape: Shape) -> Array:
            first, last = self.at(start), self.at(end)
            last = first + shape.drawn() * (last - first)
            return paths.dashes(first, last) if dashed else paths.polyline(np.array([first, last]))

        return self.shape(name, outline, colour, **{"stroke": 3, **style})

    def spokes(self, tips: Vector, colour: str, **style: Any) -> Shape:
        """Lines that grow from each tip to the origin."""

        def outline(shape: Shape) -> Array:
            ends = vector(tips)
            return paths.segments(self.at(ends), self.at(ends * (1 - shape.drawn())))

        return self.shape("spokes", outline, colour, **{"stroke": 3.5, **style})

    def curve(self, name: str, points: Vector, colour: str, **style: Any) -> Shape:
        def outline(shape: Shape) -> Array:
            corners = self.at(points)
            return paths.polyline(corners[: round(shape.drawn() * len(corners))])

        return self.shape(name, outline, colour, **{"stroke": 4.5, **style})

    def marks(
        self,
        name: str,
        points: Vector,
        colour: str,
        radius: float = 0.075,
        stamp: Array = DISC,
        **style: Any,
    ) -> Shape:
        def outline(shape: Shape) -> Array:
            return paths.stamped(stamp * radius * shape.drawn(), self.at(points).reshape(-1, 2))

        marks = self.shape(name, outline, colour, **{"fill": 1, "layer": Layer.SAMPLE, **style})
        if style.get("fill", 1):
            marks.set(marks_of=lambda: (self, np.atleast_2d(vector(points))))
        return marks

    def rings(self, name: str, points: Vector, colour: str, radius: float = 0.17) -> Shape:
        return self.marks(name, points, colour, radius, fill=0, stroke=min(4, 22 * radius))

    def label(
        self,
        content: Content,
        point: Vector,
        colour: str | None = None,
        side: Scalar | None = None,
        **style: Any,
    ) -> Label:
        """Text beside a point: by default on its far side from the origin, as at an arrow's tip.

        It stays upright and faces the viewer, however the canvas turns.
        """

        def preferred() -> float:
            way = vector(point) if side is None else paths.heading(scalar(side))
            scaled = np.append(way, 0)[:3] * (1, 1, self.rise())
            return paths.bearing(scaled @ self.turned())

        return self.write.label(
            content, lambda: self.at(point), preferred, colour, self._panel, **style
        )

    def _projection(self) -> tuple[Array, Array, Array]:
        across, up = self.zoom()
        scale = np.array([[across], [up], [across * self.rise()]])
        middle = np.append(self.panel.centre + self.offset(), 0)
        return self.centre(), scale * self.turned(), middle

    def _axes_matrix(self) -> Array:
        """From the canvas to the frame. It leaves the lean out, which would have no inverse."""
        matrix = np.eye(3)
        matrix[:2, :2] = self.zoom()[:, None] * turning(self.spin(), 0)[:2, :2]
        matrix[2, :2] = self.panel.centre + self.offset() - self.centre()[:2] @ matrix[:2, :2]
        return matrix


def _same(first: Array, second: Array) -> bool:
    """Points of two coordinates or of three."""
    return np.array_equal(np.append(first, 0)[:3], np.append(second, 0)[:3])


def turning(spin: float, lean: float, roll: float = 0) -> Array:
    """Takes a row (x, y, height) to (right, up, towards the viewer)."""
    c, s, upright, leant = math.cos(spin), math.sin(spin), math.cos(lean), math.sin(lean)
    view = np.array(
        [[c, s * upright, -s * leant], [-s, c * upright, -c * leant], [0, leant, upright]]
    )
    return view @ turning(roll, 0) if roll else view
