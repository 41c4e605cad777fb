"""The bound as a square of tiles, one for each update that it allows."""

import math

import numpy as np
from manim import DOWN, LEFT, VGroup

from perceptron import Ties, Trace
from scenes.cast.limits.trio import trio
from scenes.cast.replay import completed
from scenes.kit import (
    Array,
    Box,
    Computed,
    Dial,
    Layer,
    Scalar,
    Shape,
    Vector,
    Words,
    Writer,
    paths,
    plate,
    require,
    scalar,
    vector,
)
from scenes.theme import Theme

ROOM = Box(1.8, -2.4, 6.2, 2.0)
LIT_TILE = paths.polygon(Box(0, 0, 1, 1).grown(-0.09).corners)


class Allowance(VGroup):
    """`size` is its columns and rows, and `used` the tiles that a run has lit, row by row.

    `corner` is its lower left corner in the frame, and `tile` the side of one tile there.
    """

    def __init__(
        self, theme: Theme, corner: Vector, size: Vector, tile: Scalar, used: Scalar
    ) -> None:
        self.corner, self.size, self.tile, self.used = corner, size, tile, used
        super().__init__(
            Shape("tiles", self._outline, theme.muted, fill=0.08, layer=Layer.REGION),
            Shape("tiles", self._rulings, theme.muted, stroke=1.5, strength=0.6),
            Shape("bound", self._outline, theme.text, stroke=3.5),
            Shape("lit tiles", self._lit, theme.weight, fill=0.9, layer=Layer.SAMPLE),
        )

    def at(self, points: Vector) -> Array:
        return np.asarray(vector(self.corner) + scalar(self.tile) * vector(points))

    def _outline(self, _: Shape) -> Array:
        return paths.polygon(self.at(Box(0, 0, *vector(self.size)).corners))

    def _rulings(self, _: Shape) -> Array:
        columns, rows = vector(self.size)
        lines = [[(x, 0), (x, rows)] for x in range(math.ceil(columns))]
        lines += [[(0, y), (columns, y)] for y in range(math.ceil(rows))]
        return paths.segments(*self.at(lines).swapaxes(0, 1))

    def _lit(self, _: Shape) -> Array:
        lit, across = completed(scalar(self.used)), completed(vector(self.size)[0])
        rows, columns = np.divmod(np.arange(lit), across)
        return self.at(paths.stamped(LIT_TILE, np.column_stack([columns, rows])))


class Narrowing(VGroup):
    """The bound and the real run for unit samples, both true for every margin on the way."""

    def __init__(
        self, write: Writer, word: Words, side: Dial[float], widest: int, ties: Ties
    ) -> None:
        theme, self.lit = write.theme, Dial(0.0)
        run = Computed(lambda: run_with_margin(1 / side(), ties))
        require(run().updates <= side() ** 2, "the run keeps under 1/δ²")

        def tile() -> float:
            # The view pulls back a little as the square grows, so that it starts large enough.
            return float(ROOM.size[0] / (widest + 0.72 * (side() - widest)))

        def used() -> int:
            return math.floor(self.lit() * run().updates)

        tiles = Allowance(theme, ROOM.low, lambda: (side(), side()), tile, used)

        def bracket(_: Shape) -> Array:
            low, high = tiles.at([(0, 0), (0, side())])
            near, far = np.array([(-0.1, 0), (-0.22, 0)])
            return paths.polyline(np.array([low + near, low + far, high + far, high + near]))

        def beside() -> Array:
            return np.asarray(tiles.at((0, 0.75 * side())) - (0.35, 0))

        self.edge = VGroup(
            Shape("side", bracket, theme.floor, stroke=3),
            write.words("1 slash delta", beside, size=0.55, align=1),
        )
        self.bound = write.readout(
            "1 slash delta^2 ≈",
            lambda: write.number(side() ** 2, 0),
            lambda: tiles.at((0, side())) + np.array([1.45, 0.45]),
            widest=write.number(widest**2),
        )
        self.proviso = write.words(
            word("bound"),
            lambda: tiles.at((0, side())) + np.array([0, 1.1]),
            theme.muted,
            0.38,
            align=0,
            room=ROOM.size[0],
        )
        self.tally = write.readout(
            word("made"),
            lambda: write.number(run().updates),
            colour=theme.weight,
            size=0.46,
            widest=write.number(widest**2),
        )
        self.tally.next_to(np.append(ROOM.low, 0), DOWN, 0.25, LEFT)
        footprint = Shape(
            "room", lambda _: paths.polygon(ROOM.grown(0.6)._replace(top=3.3).corners), theme.muted
        )
        self.clearing = plate(footprint, theme)
        super().__init__(self.clearing, tiles, self.edge, self.bound, self.proviso)


def run_with_margin(margin: float, ties: Ties) -> Trace:
    return trio(math.degrees(math.acos(margin)), ties)
