"""A score and an update, worked on images instead of numbers."""

from functools import partial

import numpy as np
from manim import Group, VGroup, linear

from scenes.cast.score_line import ScoreLine
from scenes.cast.tiles import Tile, as_image, number_at, staggered
from scenes.kit import RESULT_SIZE, Array, Box, Dial, Shape, Tween, Words, Writer, paths
from scenes.kit.layout import SYMBOL_SIZE
from scenes.theme import Theme

# Three tiles in a row: for a product, and for an update over the crowd.
PRODUCT_ROW, PRODUCT_SIZE = np.array([(-4.5, 0.95), (0, 0.95), (4.5, 0.95)]), 3.1
UPDATE_ROW, UPDATE_SIZE = np.array([(-4.5, 1.15), (0, 1.15), (4.5, 1.15)]), 2.7


def signs(write: Writer, row: Array, operator: str) -> VGroup:
    """The operator and the equals sign, between three tiles."""
    between = zip((operator, "="), (row[:-1] + row[1:]) / 2, strict=True)
    return VGroup(*(write.words(sign, at, size=RESULT_SIZE) for sign, at in between))


class Product(Group):
    """What joins the tiles of x and w, once they stand in `PRODUCT_ROW`, to give the score."""

    def __init__(
        self,
        write: Writer,
        word: Words,
        tiles: tuple[Tile, Tile],
        x: Array,
        w: Array,
        line: ScoreLine,
    ) -> None:
        theme, (left, ground) = write.theme, line.point(0)
        products = Tile(theme, as_image(x * w), PRODUCT_ROW[2], PRODUCT_SIZE)
        self.result = Group(
            signs(write, PRODUCT_ROW, "times"), products, products.title(write, word("products"))
        )
        pixel = int(np.argmax(x * w))
        row, column = (range(n, n + 1) for n in divmod(pixel, products.side))
        self.one_pixel = [
            VGroup(
                tile.outline(row, column, theme.weight), number_at(write, values[pixel], tile.below)
            )
            for tile, values in zip((*tiles, products), (x, w, x * w), strict=True)
        ]
        rail = Box(left, ground + 0.08, line.room.right, ground + 0.72)
        self.terms = Sum(theme, products, x * w, rail, line.unit())
        tail, tip = (line.point(score) + np.array([0, 0.23]) for score in (0, float(x @ w)))
        self.arrow = Shape(
            "score",
            lambda shape: paths.arrow(tail, tail + shape.drawn() * (tip - tail), 0.06),
            theme.text,
            fill=1,
        )
        self.total = write.words(
            word("total", score=x @ w), (left - 0.25, ground + 0.38), size=SYMBOL_SIZE, align=1
        )
        super().__init__(self.result, *self.one_pixel, self.terms, self.arrow, self.total)


class ImageCorrection(Group):
    """The left side of an update: the weights as they were, and the image that they got wrong.

    That image begins small, at its `place` in the crowd. It is in plain ink, because the
    colour of its class would read as a sign.
    """

    def __init__(
        self, write: Writer, word: Words, w: Array, x: Array, y: float, place: Array
    ) -> None:
        theme = write.theme
        name, sign = ("wrong-three", "+") if y > 0 else ("wrong-eight", "-")
        self.mistake = Tile(theme, as_image(x), place, 0.2, theme.text, theme.mistake)
        self.labels = VGroup(
            self.mistake.title(write, word(name), theme.mistake), signs(write, UPDATE_ROW, sign)
        )
        self.before = Tile(theme, as_image(w), UPDATE_ROW[0], UPDATE_SIZE, border=theme.muted)
        self.before_name = self.before.title(write, word("before"), theme.muted)
        super().__init__(self.mistake, self.labels, self.before, self.before_name)


class Sum(VGroup):
    """A tile's values laid end to end: the positive ones rightwards, and the others back again.

    They start at the lower left of `rail`, at `unit` frame units to 1, and end at their total.
    """

    def __init__(self, theme: Theme, tile: Tile, terms: Array, rail: Box, unit: float) -> None:
        self._laid = Dial(0.0)
        order = np.concatenate([np.flatnonzero(terms > 0), np.flatnonzero(terms < 0)])
        stops = rail.left + unit * np.append(0, np.cumsum(terms[order]))
        out, back = rail.part(bottom=0.54), rail.part(top=0.46)

        def share(turn: int) -> float:
            return float(staggered(self._laid(), len(order))[turn])

        def outline(turn: int, start: Box, end: Box, _: Shape) -> Array:
            return paths.polygon(start.corners + share(turn) * (end.corners - start.corners))

        def strength(turn: int, faint: float) -> float:
            return faint + (1 - faint) * share(turn) if share(turn) else 0

        super().__init__()
        for turn, index in enumerate(order):
            left, right = sorted(stops[turn : turn + 2])
            lane, colour = (out, theme.positive) if terms[index] > 0 else (back, theme.negative)
            piece = partial(outline, turn, tile.cell(index), lane._replace(left=left, right=right))
            light = partial(strength, turn, abs(tile.values().flat[index]))
            shape = Shape("term", piece, colour, fill=1, strength=light)
            self.add(shape.set_stroke(theme.background, 1.2))

    def lay_out(self) -> Tween:
        return self._laid.to(1.0, linear)
