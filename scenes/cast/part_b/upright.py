"""A table's samples with w* pointing up, and the gap that they then leave."""

from dataclasses import dataclass

import numpy as np

from perceptron import Gap, Guarantee, Trace
from perceptron.arrays import lengths
from perceptron.rounding import score_error
from scenes.kit import PICTURE, QUARTER, Array

# A picture's own units: it shows this far to each side of the origin, and this far up.
SIDE, TOP = 2.4, 1.1
# What is left of the frame above the notes on a table.
OVER_THE_NOTES = PICTURE.part(bottom=0.19)
# A shadow that rounding can move by this share of δ cannot be drawn beside δ.
BLUR = 0.05
SAMPLES_FOR_A_SIGN = 200


def stood_up(best: Guarantee, vectors: Array) -> Array:
    """Vectors of two coordinates, turned so that w* points up."""
    x, y = best.direction
    return np.asarray(vectors @ np.array([(y, x), (-x, y)]))


@dataclass(frozen=True, eq=False)
class Upright:
    """Each p as its length across w*, with a sign, and its shadow on w*."""

    run: Trace
    p: Array
    margin: float

    @classmethod
    def of(cls, run: Trace) -> "Upright | None":
        """None without a margin, or if rounding would put the nearest samples in wrong places."""
        if (best := run.guarantee) is None:
            return None
        p, star = run.data.p, best.direction
        shadows, error = p @ star, score_error(p, star)
        if (error > BLUR * np.maximum(shadows, best.margin)).any():
            return None
        if run.data.dimension == 2:
            across = stood_up(best, p)[:, 0]
        else:
            across = best.along_across(p)[:, 1] * np.where(p @ _wide_direction(p, star) < 0, -1, 1)
        touches = shadows <= max(best.margin, shadows.min()) * (1 + 1e-6) + error
        return cls(
            run, np.column_stack([across, np.where(touches, best.margin, shadows)]), best.margin
        )

    @property
    def is_whole(self) -> bool:
        """Whether this is the samples' own plane, and not a flattened picture."""
        return self.run.data.dimension == 2


def _wide_direction(p: Array, star: Array) -> Array:
    """One across w* in which the samples spread. It only tells left from right."""
    some = p[:: len(p) // SAMPLES_FOR_A_SIGN + 1]
    across = some - np.outer(some @ star, star)
    return np.asarray(np.sign(across @ across[lengths(across).argmax()]) @ across)


def elevations(p: Array) -> Array:
    """How far each of some upright samples is above the horizontal: on the right, on the left."""
    return np.array([np.arctan2(p[:, 1], side * p[:, 0]) for side in (1, -1)])


def gap_above(p: Array) -> Gap:
    right, left = elevations(p).min(axis=1)
    return Gap(QUARTER - left, QUARTER + right)
