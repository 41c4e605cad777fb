"""The surface on which the product of its coordinates lifts each corner of XOR."""

import numpy as np
from manim import VGroup

from scenes.kit import Array, Dial, Plane, Space


def saddle(plane: Plane, risen: Dial[float]) -> VGroup:
    """The surface x₁x₂ over the square, tinted by its sign. Its rulings are straight lines."""
    space, theme, steps = Space(plane), plane.theme, np.linspace(0, 1, 5)

    def mesh(xs: Array, ys: Array) -> Array:
        x, y = np.meshgrid(xs, ys)
        return np.dstack([x, y, risen() * x * y])

    def quarter(right: int, up: int) -> VGroup:
        colour = theme.negative if right * up > 0 else theme.positive

        def rulings() -> Array:
            grid = mesh(right * steps, up * steps)
            return np.vstack([grid, grid.swapaxes(0, 1)])

        return VGroup(
            space.surface("saddle", lambda: mesh(right * steps, up * steps), colour),
            space.path("saddle", rulings, colour, stroke=1.4, strength=0.6),
        )

    return VGroup(*(quarter(right, up) for right in (-1, 1) for up in (-1, 1)))
