"""The record of a run."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats, Ints, finite
from perceptron.bounds import Guarantee
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.rounding import Scaled, score_error
from perceptron.rule import Ties, loses_ties, predictions
from perceptron.separability import Witness


class Outcome(StrEnum):
    CONVERGED = "converged"
    STOPPED = "stopped"
    NOT_SEPARABLE = "not separable"


class Visit(NamedTuple):
    """One look at a sample. `row` counts from 0, and `pass_number` from 1."""

    pass_number: int
    row: int
    score: float  # w·x, before any update
    prediction: int
    mistake: bool
    before: Floats
    weights: Floats  # after any update


@dataclass(frozen=True, eq=False, repr=False)
class Trace:
    """Every update of a run, kept as the samples that caused them.

    Update k + 1 added sample `rows[k]` (from 0), when `seen[k]` samples had been looked at.
    `weights` is the last w. The data have a `guarantee`, which bounds online runs, or else a
    `witness`. A `cycle` is (k, period): from update k on, the run repeats itself exactly.
    If `ties` go to one class, a run can converge in spite of a witness, with no margin.
    """

    data: Dataset
    w0: Floats
    rows: Ints
    seen: Ints
    weights: Floats
    outcome: Outcome
    guarantee: Guarantee | None
    witness: Witness | None
    cycle: tuple[int, int] | None = None
    ties: Ties = "mistake"

    def __repr__(self) -> str:
        weights = np.array2string(self.weights, precision=6, threshold=8, separator=", ")
        bound = f", bound={self.guarantee.bound:.6g}" if self.guarantee else ""
        return f"<Trace: {self.outcome}, updates={self.updates}{bound}, weights={weights}>"

    @property
    def updates(self) -> int:
        return len(self.rows)

    @property
    def bound(self) -> float | None:
        """What the theorem allows an online run from `w0`, or None if there is no margin."""
        return self.guarantee.bound if self.guarantee else None

    @property
    def endless(self) -> bool:
        """Whether it is proved that the run would never converge."""
        return bool(self.cycle) or rules_out(self.witness, self.data, self.ties)

    @property
    def passes(self) -> int:
        """The number of passes through the samples, up to the one with the last update."""
        return -(-int(self.seen[-1]) // len(self.data)) if self.updates else 0

    @property
    def path(self) -> Floats:
        """w at the start and after every update, one to a row."""
        return self.weights_at(np.arange(self.updates + 1))

    def weights_at(self, ks: ArrayLike) -> Floats:
        """w after each of those numbers of updates, one to a row."""
        from scipy.sparse import csr_array  # Slow to import.

        wanted = np.asarray(ks)
        if not ((wanted >= 0) & (wanted <= self.updates) & (wanted % 1 == 0)).all():
            raise DataError(f"k must be a whole number from 0 to {self.updates}.")
        stops, places = np.unique(wanted.astype(np.int64), return_inverse=True)
        edges = np.append(0, stops)
        # How often each sample was added between one stop and the next.
        counts = csr_array(
            (np.ones(edges[-1]), self.rows[: edges[-1]].copy(), edges),
            shape=(len(stops), len(self.data)),
        )
        counts.sum_duplicates()
        scaled = self._scaled
        weights: Floats = (scaled.w0 + np.cumsum(counts @ scaled.p, axis=0)) / scaled.factor
        return weights[places]

    def predict(self, x: ArrayLike) -> Ints | int:
        """+1 or −1 by the last w, for a sample's features or for each row of several.

        A score of 0 follows `ties`. Under "mistake" it is neither class, and gives 0.
        """
        samples, features = finite(x, "x"), len(self.data.features)
        if samples.ndim not in (1, 2) or samples.shape[-1] not in (features, self.data.dimension):
            raise DataError(
                f"x must have shape ({features},) or (samples, {features}), not {samples.shape}."
            )
        if samples.shape[-1] < self.data.dimension:
            samples = np.insert(samples, features, 1, axis=-1)
        error = score_error(samples, self.weights if self._scaled.exact else self._all_added())
        labels = predictions(samples @ self.weights, error, self.ties)
        return labels if labels.ndim else int(labels)

    @property
    def visit_count(self) -> int:
        """To the end of the first pass with no mistake or, without one, to the last update."""
        if self.outcome is Outcome.CONVERGED:
            return (self.passes + 1) * len(self.data)
        return int(self.seen[-1]) if self.updates else 0

    def visits(self, start: int = 0) -> Iterator[Visit]:
        """An online run as it is worked by hand, with that many visits left out at its start."""
        scaled, k = self._scaled, int(np.searchsorted(self.seen, start, side="right"))
        w, added = self.weights_at([k])[0] * scaled.factor, self._all_added(k)
        w = np.rint(w) if scaled.exact else w
        for looked in range(start, self.visit_count):
            passes, row = divmod(looked, len(self.data))
            p, before = scaled.p[row], w / scaled.factor + 0.0
            score, error = self.data.y[row] * (p @ w), score_error(p, w if scaled.exact else added)
            mistake = bool(k < self.updates and self.seen[k] == looked + 1)
            if mistake:
                k, w, added = k + 1, w + p, added + abs(p)
            yield Visit(
                pass_number=passes + 1,
                row=row,
                score=0.0 if abs(score) <= error else float(score / scaled.factor**2),
                prediction=int(predictions(score, error, self.ties)),
                mistake=mistake,
                before=before,
                weights=w / scaled.factor + 0.0,
            )

    def _all_added(self, updates: int | None = None) -> Floats:
        """The size of all that went into w, to which its rounding error is relative."""
        times = np.bincount(self.rows[:updates], minlength=len(self.data))
        total: Floats = abs(self.w0) + times @ abs(self.data.p)
        return total

    @cached_property
    def _scaled(self) -> Scaled:
        return Scaled.of(self.data.p, self.w0)


def rules_out(witness: Witness | None, data: Dataset, ties: Ties) -> bool:
    """A w that errs on none of a witness's samples scores them all 0, so one lost tie is enough."""
    return witness is not None and bool(loses_ties(data, ties)[witness.rows].any())
