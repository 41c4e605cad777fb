"""One image seen closely: its pixels, and their numbers."""

import math
from functools import partial

import numpy as np
from manim import Group, VGroup, linear

from production.script.templates import Phrase
from scenes.kit import (
    Array,
    Box,
    Dial,
    Layer,
    Pixels,
    Shape,
    Text,
    Tween,
    Vector,
    Writer,
    paths,
    vector,
)
from scenes.kit.layout import SYMBOL_SIZE, WORD_SIZE
from scenes.theme import Theme

FULL_INK = 16
# In a staggered flight, the share of the time that passes before the last one sets off.
STAGGER = 0.5
# From one tile of a row to the next, as a share of their size.
ROW_PITCH = 1.1875


def as_image(values: Array) -> Array:
    """Ink, or weights, as a square from −1 to 1. What exceeds full ink is scaled to fit."""
    side = math.isqrt(len(values))
    return np.asarray(values.reshape(side, side) / max(FULL_INK, abs(values).max()))


def number_at(
    write: Writer, value: float, at: Vector, size: float = SYMBOL_SIZE, colour: str | None = None
) -> Text:
    return write.words(write.plain(write.number(value)), at, colour, size)


def staggered(progress: float, count: int) -> Array:
    """How far each of some travellers has come, when they set off one after another."""
    shares = np.clip((progress - np.linspace(0, STAGGER, count)) / (1 - STAGGER), 0, 1)
    return np.asarray(shares**2 * (3 - 2 * shares))


class Tile(Group):
    """A square image on squared paper. Without a colour, it shows its values by their signs."""

    def __init__(
        self,
        theme: Theme,
        values: Array,
        at: Vector,
        size: float,
        colour: str | None = None,
        border: str | None = None,
    ) -> None:
        self.values, self.at, self.size = Dial(values), Dial(vector(at)), Dial(size)
        self.side = len(values)

        def edge(_: Shape) -> Array:
            return paths.polygon(self.box().corners)

        self.paper = VGroup(
            Shape("paper", edge, theme.grid, fill=0.35, layer=Layer.REGION),
            Shape("rulings", self._rulings, theme.background, stroke=2, layer=Layer.SAMPLE + 0.3),
        )
        if border:
            self.paper.add(Shape("border", edge, border, stroke=3.5, layer=Layer.SAMPLE + 0.6))
        self.ink = Pixels(self.values, colour or theme.positive, self.at, self.size, theme.negative)
        super().__init__(self.paper, self.ink)

    def box(self) -> Box:
        return Box(*self.at(), *self.at()).grown(self.size() / 2)

    def patch(self, rows: range, columns: range) -> Box:
        shares = np.array(
            [columns.start, self.side - rows.stop, columns.stop, self.side - rows.start]
        )
        left, bottom, right, top = shares / self.side
        return self.box().part(left, right, bottom, top)

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.side)
        return self.patch(range(row, row + 1), range(column, column + 1))

    def title(self, write: Writer, phrase: Phrase, colour: str | None = None) -> Text:
        """Its name, which stays over it as it moves."""
        return write.words(phrase, lambda: self._beyond(0.3), colour, 0.42, room=4)

    def below(self) -> Array:
        return self._beyond(-0.38)

    def glide(self, at: Vector, size: float | None = None) -> list[Tween]:
        return [self.at.to(vector(at)), *([self.size.to(size)] if size else [])]

    def outline(self, rows: range, columns: range, colour: str) -> Shape:
        def edge(_: Shape) -> Array:
            return paths.rounded(self.patch(rows, columns), 0.05)

        return Shape("outline", edge, colour, stroke=6)

    def _beyond(self, gap: float) -> Array:
        return vector(self.at() + np.array([0, math.copysign(self.size() / 2, gap) + gap]))

    def _rulings(self, _: Shape) -> Array:
        box = self.box()
        xs, ys = np.linspace(box.low, box.high, self.side + 1)[1:-1].T
        ends = [[(x, box.bottom), (x, box.top)] for x in xs]
        ends += [[(box.left, y), (box.right, y)] for y in ys]
        return paths.segments(*np.array(ends).swapaxes(0, 1))


class Numbers(VGroup):
    """The numbers of a tile, which fly out of its pixels into a table beside it."""

    def __init__(self, write: Writer, tile: Tile, numbers: Array, at: Vector) -> None:
        self._flown, theme = Dial(0.0), write.theme
        cells = [tile.cell(index).centre for index in range(len(numbers))]
        way = vector(at) - tile.at()

        def share(index: int) -> float:
            # The right-hand column leads, so that no number overtakes another.
            row, column = divmod(index, tile.side)
            return float(staggered(self._flown(), len(numbers))[row - (column + 1) * tile.side])

        def place(index: int) -> Array:
            return np.asarray(cells[index] + way * share(index))

        super().__init__()
        for index, number in enumerate(numbers):
            size, colour = (WORD_SIZE, theme.text) if number else (0.34, theme.muted)
            text = number_at(write, number, partial(place, index), size, colour)
            self.add(text.only_while(partial(lambda index: share(index) > 0, index)))

    def fly_out(self) -> Tween:
        return self._flown.to(1.0, linear)


def in_a_row(
    tiles: list[Tile], middle: tuple[float, float], largest: float, room: float
) -> list[list[Tween]]:
    """Glides them into a row, at a smaller size if they would not fit the room."""
    pitch = min(ROW_PITCH * largest, room / len(tiles))
    offsets = pitch * (np.arange(len(tiles)) - (len(tiles) - 1) / 2)
    return [
        tile.glide((middle[0] + offset, middle[1]), pitch / ROW_PITCH)
        for tile, offset in zip(tiles, offsets, strict=True)
    ]
