"""What the rule is first seen on: a grid of unit squares, and a crowd to thrash in."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron import Dataset
from scenes.kit import Array, Layer, Plane, Writer, bearing, heading

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
SEEDS = 120
CROWD_RADII = (6.0, 2.8)
CLEARING = 0.16


def squared_paper(write: Writer, showing: ArrayLike) -> Plane:
    """One square is one unit at every zoom, so that whole numbers can be counted off."""
    plane, units = Plane(write, showing, padding=0.3, ruled=False), np.arange(-20.0, 21.0)
    grid = plane.shape(
        "grid", lambda _: plane.rulings(units, units), write.theme.grid, stroke=2, layer=Layer.GRID
    )
    return plane.add_to_back(grid)


def sunflower(normal: Array) -> Dataset:
    """Evenly spread points, split across that normal by a corridor that is hard to find."""
    seeds = np.arange(1, SEEDS + 1)
    x = np.sqrt(seeds / SEEDS)[:, None] * np.array([heading(n * GOLDEN_ANGLE) for n in seeds])
    x *= CROWD_RADII
    distances = x @ heading(bearing(normal))
    clear = abs(distances) > CLEARING
    return Dataset(x[clear], np.sign(distances[clear]))
