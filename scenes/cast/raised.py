"""Flat samples that are given a height, and the level sheets among them."""

import numpy as np
from manim import VGroup

from perceptron import Dataset
from scenes.kit import (
    DISC,
    SQUARE,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Shape,
    Space,
    Vector,
    paths,
    vector,
)


class RaisedSamples(VGroup):
    """Samples at a share, `risen`, of their last coordinate, on stalks from the ground."""

    def __init__(self, plane: Plane, data: Dataset, risen: Dial[float], radius: float) -> None:
        space, theme = Space(plane), plane.theme

        def points() -> Array:
            return np.asarray(data.x * (1, 1, risen()))

        def stalks(_: Shape) -> Array:
            return paths.segments(plane.at(data.x[:, :2]), plane.at(points()))

        self.dots = VGroup(
            space.dots("positives", lambda: points()[data.y > 0], theme.positive, radius, DISC),
            space.dots("negatives", lambda: points()[data.y < 0], theme.negative, radius, SQUARE),
        )
        self.stalks = VGroup(
            plane.shape("stalks", stalks, theme.muted, stroke=12 * radius, strength=0.55),
            plane.marks("feet", data.x[:, :2], theme.muted, 0.3 * radius, strength=0.7),
        )
        super().__init__(self.dots, self.stalks)


def level(extent: Box, height: float) -> Array:
    return np.column_stack([extent.corners, np.full(4, height)])


def pane(plane: Plane, name: str, corners: Vector, colour: str, opacity: float) -> VGroup:
    """A flat sheet in one piece, so that it shows no seams. Solids are drawn over it."""

    def outline(_: Shape) -> Array:
        return paths.polygon(plane.at(vector(corners)))

    return VGroup(
        plane.shape(name, outline, colour, fill=opacity, layer=Layer.REGION),
        plane.shape(name, outline, colour, stroke=2.2),
    )
