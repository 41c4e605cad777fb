"""Whether a separator exists, with a proof either way."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from perceptron.arrays import Floats, Ints, column_sizes, lengths, read_only
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.progress import Progress, quiet
from perceptron.rounding import ROUNDING, worst_score_error

NEGLIGIBLE = 1e-13  # A weight this small, beside the largest, is the solver's rounding.
PRECISE = 1e-5  # A margin that rounding could move by more than this share is found again, exactly.
# The exact work that is allowed to reach a verdict, and to sharpen a margin that is already proved.
WORK_TO_DECIDE, WORK_TO_SHARPEN = 4e11, 2e10
SPARE_SAMPLES = 100


@dataclass(frozen=True, eq=False)
class Witness:
    """Samples (0-based `rows`) whose p's, weighted by positive `coefficients`, average to 0.

    Their scores then average to 0 under every w, so every w gets one of them wrong.
    """

    rows: Ints
    coefficients: Floats


@dataclass(frozen=True, eq=False)
class Separator:
    """The unit vector w*, and its margin δ."""

    direction: Floats
    margin: float


def separate(data: Dataset, progress: Progress = quiet) -> Separator | Witness:
    """The separator of the largest margin, or a witness that there is none.

    Either holds for the numbers as they were typed. Floats may prove a separator, with room for
    all their rounding, but only exact arithmetic proves a witness.
    """
    # It is kept with the samples, and so goes with them into other processes.
    known = vars(data)
    if "_verdict" not in known:
        known["_verdict"] = _verdict(data, progress)
    return cast(Separator | Witness, known["_verdict"])


def witness(data: Dataset, progress: Progress = quiet) -> Witness | None:
    """At most d + 1 samples that prove that no separator exists, or None if one does."""
    found = separate(data, progress)
    return found if isinstance(found, Witness) else None


def _verdict(data: Dataset, progress: Progress) -> Separator | Witness:
    from perceptron.least_distance import least_distance  # Imports scipy, which is slow.

    p = data.p
    if not (nonzero := p.any(axis=1)).all():
        return Witness(read_only(np.array([nonzero.argmin()])), read_only(np.ones(1)))
    v, rows, weights = least_distance(p, progress)
    proved = _proved(p, v)
    if proved and worst_score_error(p[rows], proved.direction).max() < PRECISE * proved.margin:
        return proved
    if not proved and not _nearly_cancel(p[rows], weights):
        # Failure may come from the data's units or offset alone. Evening those out changes the
        # margin, but neither whether it is positive nor which samples balance.
        v, rows, weights = _evened_out(p, progress)
        proved = _proved(p, v)
    work = WORK_TO_SHARPEN if proved else WORK_TO_DECIDE
    if found := _exactly(data, rows, weights, work, progress) or proved:
        return found
    raise DataError(
        "Rounding hides whether the classes can be separated, and there are too many features to "
        "decide it exactly. Leave out any that are computed from others, subtract a typical value "
        "from each, or give fewer digits."
    )


def _exactly(
    data: Dataset, rows: Ints, weights: Floats, work: float, progress: Progress
) -> Separator | Witness | None:
    from perceptron.exact import Hull, OutOfWork

    hull = Hull(data, work, progress)
    try:
        found = hull.nearest(*_significant(rows, weights), steps=1)
        if found is None:
            # A column that was computed from others and rounded adds a dimension too thin for
            # floats to see. Some of the samples, with that stretched out, give a better guess.
            spread = np.linspace(0, len(data) - 1, data.dimension // 2 + SPARE_SAMPLES)
            some = np.union1d(rows, spread.astype(np.int64))
            stretched = hull.coordinates(some, _axes(data.p[some])[0])
            _, rows, weights = _evened_out(stretched, progress)
            found = hull.nearest(*_significant(some[rows], weights))
    except OutOfWork:
        return None
    assert found is not None
    if found.direction is not None:
        return Separator(read_only(found.direction), found.distance)
    order = np.argsort(found.rows)
    return Witness(read_only(found.rows[order]), read_only(found.shares[order]))


def _significant(rows: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """A guess without the solver's rounding. If nothing is left of it, any row will do."""
    weights = np.nan_to_num(weights, posinf=1.0)
    kept = weights > NEGLIGIBLE * weights.max(initial=0)
    return (rows[kept], weights[kept]) if kept.any() else (np.arange(1), np.ones(1))


def _proved(p: Floats, v: Floats) -> Separator | None:
    if not 0 < (size := lengths(v)) < np.inf:
        return None
    direction: Floats = v / size
    scores = p @ direction
    separates = scores.min() > 0 and (scores > worst_score_error(p, direction)).all()
    return Separator(read_only(direction), float(scores.min())) if separates else None


def _nearly_cancel(p: Floats, weights: Floats) -> bool:
    """Whether the weights balance these samples so well that a second try could add nothing."""
    return bool((np.abs(weights @ p) <= NEGLIGIBLE * (weights @ np.abs(p))).all())


def _evened_out(p: Floats, progress: Progress) -> tuple[Floats, Ints, Floats]:
    """An attempt in coordinates that spread the samples equally in each direction they span."""
    from perceptron.least_distance import least_distance

    axes, spreads = _axes(p)
    spanned = np.flatnonzero(spreads > ROUNDING * spreads[0])
    whitening = axes[:, spanned] / spreads[spanned]
    even = p @ whitening
    sizes = np.maximum(lengths(even), np.finfo(np.float64).tiny)
    even /= sizes[:, None]
    v, rows, weights = least_distance(even, progress)
    return whitening @ v, rows, weights / sizes[rows]


def _axes(p: Floats) -> tuple[Floats, Floats]:
    """The samples' principal axes as columns, whatever their units, and the spread along each."""
    units = column_sizes(p)
    units[units == 0] = 1
    # Some thousands of rows at a time, so that the table is never copied whole.
    triangle = np.zeros((0, p.shape[1]))
    for block in np.array_split(p, len(p) // 8192 + 1):
        rows = block / units
        rows /= np.abs(rows).max(axis=1, keepdims=True)
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, rows]), mode="r"))
    _, spreads, axes = np.linalg.svd(triangle)
    return axes.T / units[:, None], spreads
