"""Which updates of a run in the plane carry w right over the gap."""

import numpy as np

from perceptron.arrays import Ints
from perceptron.errors import DataError
from perceptron.rounding import ROUNDING, Scaled
from perceptron.rule import mistakes
from perceptron.trace import Trace


def jumping_updates(run: Trace) -> Ints:
    """Each k for which the update from the k-th w to the next one jumps the gap.

    Every w that is updated is outside the gap. So an update jumps if it swings w past w*, which
    is inside, unless it is the last and lands on a w that works.
    """
    if run.data.dimension != 2 or run.guarantee is None:
        raise DataError("Only a separable run with two weights has a gap to jump.")
    scaled, (star_x, star_y) = Scaled.of(run.data.p, run.w0), run.guarantee.direction
    steps = scaled.p[run.rows].T
    x, y = (np.cumsum(np.append(*each)) for each in zip(scaled.w0, steps, strict=True))
    side = np.sign(star_x * y - star_y * x)
    anticlockwise, clockwise = x[:-1] * steps[1], y[:-1] * steps[0]
    # A step along w's own line has no turn: it passes the gap on neither side.
    towards = side[:-1] * (clockwise - anticlockwise)
    jumps = (side[:-1] * side[1:] < 0) & (towards > ROUNDING * abs(clockwise))
    if not len(mistakes(run.data, run.weights, run.ties)):
        jumps[-1:] = False
    return np.flatnonzero(jumps)
