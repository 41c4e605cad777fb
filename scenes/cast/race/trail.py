"""Where w has been: a line if the replay stops at every update, and otherwise unjoined dots."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenes.cast.replay import MOST_STOPS
from scenes.kit import ZERO, Array, Canvas, Shape, paths

MOST_DOTS, DOT = 300, 0.024


def is_dotted(updates: float) -> bool:
    """A line from stop to stop would hide the swings that w makes between them."""
    return updates > MOST_STOPS


def visits(stops: NDArray[np.integer]) -> NDArray[np.integer]:
    """The stops, and updates between them: unevenly spaced, so as not to keep time with a swing."""
    if stops[-1] <= MOST_DOTS:
        return np.arange(stops[-1] + 1)
    spare = np.setdiff1d(np.arange(stops[-1]), stops, assume_unique=True)
    edges = np.linspace(0, len(spare), MOST_DOTS + 2 - len(stops)).astype(int)
    return np.union1d(stops, spare[np.random.default_rng(0).integers(edges[:-1], edges[1:])])


def trail(
    canvas: Canvas, name: str, points: Callable[[], Array], colour: str, dotted: bool, **style: Any
) -> Shape:
    if not dotted:
        return canvas.curve(name, points, colour, **style)

    def dots(_: Shape) -> Array:
        return paths.stamped(paths.circle(ZERO, DOT), canvas.at(points()))

    return canvas.shape(name, dots, colour, **{**style, "stroke": 0, "fill": 1})
