"""A run's mistakes as w sees them: at what angle each p lies, and how far it turns w."""

from typing import NamedTuple

import numpy as np

from perceptron.arrays import Floats, Ints, lengths
from perceptron.rounding import ROUNDING, Scaled
from perceptron.trace import Trace

MOST_EXAMINED = 1000


class Turns(NamedTuple):
    """Updates at which neither w nor p is 0, each made after `ks` others.

    `size` is ‖w‖, and p has a part `along` w and a part `across` it. With two weights, that is
    positive on the counter-clockwise side, and 0 where rounding hides the side. Otherwise there
    are no sides, and it is never negative.
    """

    ks: Ints
    size: Floats
    along: Floats
    across: Floats

    @property
    def angles(self) -> Floats:
        """From w to p, in [−π, π]."""
        return np.arctan2(self.across, self.along)


def turns(trace: Trace) -> Turns:
    """With two weights, from all the updates. Otherwise from a thousand at most, early and late."""
    planar = trace.data.dimension == 2
    ks = np.arange(trace.updates) if planar else _spread(trace.updates)
    scaled = Scaled.of(trace.data.p, trace.w0)
    p = scaled.p.take(trace.rows[ks], axis=0)
    # Whole numbers add exactly. Others leave an error that is relative to all that was added.
    if planar:
        w = _sums_before(scaled.w0, p)
        blur = ROUNDING * (abs(w) if scaled.exact else _sums_before(abs(scaled.w0), abs(p)))
        doubt = lengths(blur)
    else:
        w = trace.weights_at(ks) * scaled.factor
        doubt = ROUNDING * (not scaled.exact) * (lengths(trace.w0) + ks * trace.data.radius)
    size = lengths(w)
    if planar:
        area = w[:, 0] * p[:, 1] - w[:, 1] * p[:, 0]
        area[abs(area) <= np.einsum("ij,ij->i", blur, abs(p[:, ::-1]))] = 0
        along, across = np.array([np.einsum("ij,ij->i", w, p), area]) / np.where(size, size, 1)
    else:
        along, across = beside(w, p)
    kept = (size > doubt) & ((along != 0) | (across != 0))
    return Turns(ks[kept], *(each[kept] / scaled.factor for each in (size, along, across)))


def beside(w: Floats, vectors: Floats) -> tuple[Floats, Floats]:
    """Each vector's part along w, and the length of the rest: its place in the plane of the two."""
    size = lengths(w)[..., None]
    unit = w / np.where(size, size, 1)
    along: Floats = (unit * vectors).sum(axis=-1)
    return along, lengths(vectors - along[..., None] * unit)


def _sums_before(start: Floats, steps: Floats) -> Floats:
    return np.cumsum(np.vstack([start, steps]), axis=0)[:-1]


def _spread(updates: int) -> Ints:
    ks = np.arange(min(updates, MOST_EXAMINED))
    if updates > MOST_EXAMINED:
        ks += np.rint(np.geomspace(1, updates - MOST_EXAMINED + 1, MOST_EXAMINED) - 1).astype(int)
    return ks
