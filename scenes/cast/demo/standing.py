"""Samples of many features, standing at their scores on a number line, as dots or as images."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from manim import LEFT, RIGHT, Group, Mobject, VGroup
from numpy.typing import ArrayLike, NDArray

from perceptron import Trace, mistakes
from perceptron.rounding import score_error
from scenes.cast.class_key import class_key
from scenes.cast.demo.strips import Strips, frame_canvas
from scenes.cast.demo.view import CROWD, NOTES, WASH, Shot, View, rows_with_mistakes
from scenes.cast.images import ImageWall
from scenes.cast.projections import features_of
from scenes.cast.score_line import ScoreLine, reach_for
from scenes.cast.vectors import WARM_TINT, class_colours
from scenes.kit import (
    DISC,
    SQUARE,
    Array,
    Box,
    Computed,
    Crowd,
    Dial,
    Layer,
    Pixels,
    Shape,
    Tween,
    Vector,
    Words,
    Writer,
    hide,
    paths,
    round_factor,
    show,
    vector,
)

ROOM = Box(-6.3, -2.1, 2.9, 2.3)
# For two sets of weights, one line stands over the other, and the samples shrink.
UPPER, LOWER, SHRUNK = ROOM._replace(bottom=0.65), ROOM._replace(top=-0.3), 0.65
WALL = ROOM._replace(bottom=-2.65)
MOST_IMAGES, IMAGE_SIZE = 72, 0.44
# So many of the first updates, and of the mistakes left at the end, are among the images drawn.
TELLING = 8


class _Line(ScoreLine):
    """A table's scores can be long numbers, so it has few ticks. Piles may fill its room."""

    def headroom(self, size: float) -> float:
        return float(self.room.size[1])

    def piles(self, scores: Array, labels: Array, size: float, reach: float) -> Array:
        """A crowd's piles are all squeezed alike, so that their heights can be compared."""
        places = super().piles(scores, labels, size, reach)
        if len(scores) > CROWD:
            _, pile, counts = np.unique(places[:, 0], return_inverse=True, return_counts=True)
            steps = np.minimum(1.08 * size, (self.headroom(size) - size) / counts)
            ground = places[:, 1].min()
            places[:, 1] = ground + (places[:, 1] - ground) * steps.min() / steps[pile]
        return places

    def _step(self) -> float:
        return round_factor(0.85 * self.reach())


class Standing(View):
    """It opens on the table's columns, and `line_up` then takes each sample to its score."""

    opening, draws_boundaries = "features", False

    def __init__(self, write: Writer, word: Words, trace: Trace, room: Box = ROOM) -> None:
        rows = self._choose(trace)
        self._x, self._full_size = trace.data.x[rows], self._size_for(len(rows))
        self._size = self._full_size * (1 if room is ROOM else SHRUNK)
        names = word("called-negative"), word("score"), word("called-positive")
        self.line = line = _Line(write, trace.ties, room, 1, *names)
        super().__init__(write, word, trace, rows)
        self.plane, self.radius = frame_canvas(write), 0.38 * self._size
        self._lined_up, self._top = Dial(float(room is not ROOM)), line.post_room
        self._start = np.zeros((len(rows), 2)), self._size
        self.opener = VGroup()
        self._places = Computed(self._on_the_way)
        line.reach = Computed(lambda: float(self.w()[0]))  # type: ignore[assignment]
        self._top.set(float(room.size[1]) + 0.3)
        self.samples = self.dots()
        self.boundary.add(line.axis, line.post)
        self.sides.add(self._tint(1, self.theme.positive, 0.11))
        self.sides.add(self._tint(-1, self.theme.negative, WARM_TINT))
        self.legend.add(line.negative_side.shift(0.7 * LEFT), line.positive_side.shift(0.7 * RIGHT))
        self.key = class_key(write, word, trace.data)

    def pose(self, w: Array) -> Array:
        """The line's reach, the samples' size, their places, and last the weights."""
        scores = self._x @ w
        scores[abs(scores) <= score_error(self._x, w)] = 0
        reach = 1.04 * reach_for(scores) if scores.any() else 1.0
        places = self.line.piles(scores, self.labels, self._size, reach)
        return np.concatenate([(reach, self._size), places.ravel(), w])

    def points(self) -> Array:
        return self._places()

    def size(self) -> float:
        return float(self._start[1] + self._lined_up() * (self.w()[1] - self._start[1]))

    def dots(self) -> Mobject:  # type: ignore[override]
        return self.among(lambda: self.rows, ("positives", "negatives"))

    def entrance(self) -> Iterator[Shot]:
        data = self.trace.data
        strips = Strips(self.write, self.word, features_of(data), data, self.rows)
        self._start = strips.places()[:, 0], 0.1
        self.opener = VGroup(strips, strips.names, strips.extremes(self.word))
        self._say_what_was_done(strips.room)
        yield Shot([show(self.opener, self.key)])

    def first_guess(self) -> list[Tween]:
        return []

    def line_up(self) -> list[Tween]:
        rest = show(self.picture).during(0.3, 0.7)
        return [hide(self.opener).during(0, 0.3), self._lined_up.to(1.0), rest]

    def swing_to(self, w: Array) -> Tween:
        return self.w.to(self.pose(w))

    def rings(self, rows: Callable[[], ArrayLike], radius: float) -> Shape:
        """A wash, since rings in a pile would be a thicket."""

        def outline(_: Shape) -> Array:
            return paths.stamped(SQUARE * 0.72 * self.size(), self._of(rows()))

        return Shape("rings", outline, self.theme.mistake, fill=0.55, layer=WASH)

    def mistakes_of(self, w: Array) -> Mobject:
        wrong = mistakes(self.trace.data, w, self.trace.ties)
        if not self._lined_up():
            return VGroup()
        if len(self.rows) <= CROWD:
            return self.rings(lambda: wrong, 0)
        # Tight piles would hide a wash.
        colour, radius = self.theme.mistake, 0.42 * self._size
        return Shape(
            "rings",
            lambda _: paths.stamped(SQUARE * radius, self._of(wrong)),
            colour,
            fill=1,
            layer=Layer.SAMPLE + 0.5,
        )

    def spotlight(self, row: int) -> Mobject:
        ring = self.plane.rings(
            "rings", lambda: self._of(row), self.theme.mistake, self._size + 0.05
        )
        return VGroup(ring, self.among(lambda: row))

    def among(
        self, rows: Callable[[], ArrayLike], names: tuple[str, str] = ("lit samples",) * 2
    ) -> VGroup:
        def marks(name: str, label: int, colour: str, stamp: Array) -> Shape:
            def outline(_: Shape) -> Array:
                chosen = (self.labels == label) & np.isin(self.rows, rows())
                return paths.stamped(stamp * 0.38 * self.size(), self.points()[chosen])

            return Shape(name, outline, colour, fill=1, layer=Layer.SAMPLE)

        return VGroup(
            marks(names[0], 1, self.theme.positive, DISC),
            marks(names[1], -1, self.theme.negative, SQUARE),
        )

    def rival(self, w: Array) -> tuple[Mobject, list[Tween]]:
        other = type(self)(self.write, self.word, self.trace, UPPER)
        other.w.set(other.pose(w))
        self.line.room, self._size = LOWER, SHRUNK * self._full_size
        room = [self.swing_to(self.trace.weights), self._top.to(float(LOWER.size[1]) + 0.3)]
        return Group(other.samples, other.boundary, other.sides), room

    @staticmethod
    def _choose(trace: Trace) -> NDArray[np.intp]:
        return rows_with_mistakes(trace)

    @staticmethod
    def _size_for(count: int) -> float:
        return float(np.clip(2.5 / math.sqrt(count), 0.09, 0.4))

    def _say_what_was_done(self, room: Box) -> None:
        data, at = self.trace.data, (room.centre[0], room.bottom - 0.3)
        if name := "unit" if data.unit and not data.bias else "standard" * data.standard:
            self.opener.add(self.write.words(self.word(name), at, size=0.36, room=4))

    def _on_the_way(self) -> Array:
        piled = self.w()[2 : 2 + 2 * len(self.rows)].reshape(-1, 2)
        return np.asarray(self._start[0] + self._lined_up() * (piled - self._start[0]))

    def _tint(self, side: int, colour: str, fill: float) -> Shape:
        def outline(_: Shape) -> Array:
            room = self.line.room._replace(top=self.line.room.bottom + self._top() - 0.3)
            return paths.polygon(room.part(0.25 + side / 4, 0.75 + side / 4).corners)

        return Shape("side", outline, colour, fill=fill, layer=Layer.REGION)


class Gallery(Standing):
    """The samples are images, and so is w. It opens on a wall of them."""

    opening, notes = "images", NOTES.part(top=0.5)

    def __init__(self, write: Writer, word: Words, trace: Trace, room: Box = ROOM) -> None:
        self._side = math.isqrt(len(trace.data.features))
        super().__init__(write, word, trace, room)
        at = np.array([NOTES.centre[0], 1.4])
        self._likeness = Group(
            self._image_of(lambda: self.w()[-trace.data.dimension :], at, 2.1),
            write.words(word("w-as-image"), at + np.array([0, 1.32]), size=0.38, room=3.2),
        )

    @property
    def picture(self) -> Group:
        return super().picture.add(*[self._likeness] * (self.line.room is ROOM))

    def dots(self) -> Mobject:  # type: ignore[override]
        data = self.trace.data
        pixels = features_of(data)[self.rows]
        ink = np.maximum(pixels - (0 if data.standard else pixels.min()), 0)
        images = (ink / np.quantile(ink[ink > 0], 0.9)).reshape(-1, self._side, self._side)
        return Crowd(images, class_colours(self.theme, self.labels), self.points, self.size)

    def entrance(self) -> Iterator[Shot]:
        count = len(self.rows)
        wall = ImageWall(count, math.ceil(math.sqrt(count / 2)), WALL)
        self._start = (
            wall.places[np.argsort(np.argsort(-self.labels, kind="stable"))],
            min(wall.size, 1.2),
        )
        self._say_what_was_done(WALL)
        yield Shot([show(self.samples, self.key, self.opener)])

    def among(
        self, rows: Callable[[], ArrayLike], names: tuple[str, str] = ("lit samples",) * 2
    ) -> VGroup:
        return VGroup()

    def portrait(self, w: Array) -> Mobject:
        return self._image_of(w, np.zeros(2), 1.35)

    def _image_of(self, w: Vector, at: Array, size: float) -> Group:
        """A bias has no pixel."""

        def values() -> Array:
            weights = vector(w)[: self._side**2].reshape(self._side, -1)
            return np.asarray(weights / (0.8 * abs(weights).max() or 1))

        edge = paths.polygon(Box(*at, *at).grown(size / 2).corners)
        image = Pixels(values, self.theme.positive, at, size, self.theme.negative)
        return Group(image, Shape("border", lambda _: edge, self.theme.weight, stroke=2.5))

    @staticmethod
    def _choose(trace: Trace) -> NDArray[np.intp]:
        data = trace.data
        left = mistakes(data, trace.weights, trace.ties)[:TELLING]
        fair = np.random.default_rng(0).permutation(len(data))[:MOST_IMAGES]
        wanted = [data.y.argmin(), data.y.argmax(), *trace.rows[:TELLING], *left, *fair]
        return np.sort(list(dict.fromkeys(map(int, wanted)))[:MOST_IMAGES])

    @staticmethod
    def _size_for(count: int) -> float:
        return IMAGE_SIZE
