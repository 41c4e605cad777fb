"""Samples that are images: how to tell, a crowd of them, and the wall that they first hang on."""

import math

import numpy as np
from manim import VGroup, smoothstep

from perceptron import Dataset
from scenes.cast.tiles import as_image
from scenes.cast.vectors import class_colours
from scenes.kit import Array, Box, Crowd, Layer, Scalar, Shape, Vector, paths, vector
from scenes.kit.dials import RateFunction
from scenes.theme import Theme

CURTAIN_COATS = 6
SMALLEST_SIDE, SMOOTHER = 5, 0.85


def images_of(data: Dataset) -> Array:
    return np.array([as_image(x) for x in data.x])


def crowd_of(theme: Theme, data: Dataset, places: Vector, size: Scalar) -> Crowd:
    return Crowd(images_of(data), class_colours(theme, data.y), places, size)


class ImageWall:
    """Places for images in rows that fill a box, with the `featured` ones in the middle."""

    def __init__(self, count: int, rows: int, box: Box, featured: tuple[int, ...] = ()) -> None:
        columns = math.ceil(count / rows)
        others = [row for row in range(count) if row not in featured]
        middle = (rows - 1) // 2 * columns + (columns - len(featured)) // 2
        slots = np.argsort([*others[:middle], *featured, *others[middle:]])
        pitch = box.size / (columns, rows)
        steps = np.column_stack([slots % columns + 0.5, -(slots // columns + 0.5)])
        self.places: Array = (box.left, box.top) + steps * pitch
        self.size = 0.84 * float(pitch[1])

    def close_up(self, rows: list[int], at: Vector, size: float) -> Array:
        """The places once the view has closed in on those images, and they have that size."""
        focus = self.places[rows].mean(axis=0)
        return np.asarray((self.places - focus) * size / self.size + vector(at))


def steady_zoom(start: float, end: float) -> RateFunction:
    """The pace at which a size, and the places that go with it, change by a steady ratio."""
    ratio = end / start
    return lambda alpha: float((ratio ** smoothstep(alpha) - 1) / (ratio - 1))


def curtain(theme: Theme, box: Box) -> VGroup:
    """Hides what passes behind some text at the frame's edge. Its own edge is soft."""

    def coat(by: float) -> Shape:
        outline = paths.polygon(box._replace(bottom=box.bottom + by, top=box.top - by).corners)
        return Shape("curtain", lambda _: outline, theme.background, fill=0.45, layer=Layer.GLOW)

    return VGroup(*map(coat, np.linspace(0, 0.15, CURTAIN_COATS)))


def are_images(data: Dataset) -> bool:
    """Whether the features make a square in which neighbours, both across and down, are alike."""
    side = math.isqrt(len(data.features))
    if side < SMALLEST_SIDE or side**2 != len(data.features):
        return False
    x = data.x[:200, : side**2]
    across, down, apart = (abs(x[:, by:] - x[:, :-by]).mean() for by in (1, side, side // 2))
    return bool(max(across, down) < SMOOTHER * apart)
