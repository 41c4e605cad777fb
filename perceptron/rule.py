"""The perceptron rule, and what counts as a mistake."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from perceptron.arrays import Floats, Ints, vector
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.rounding import score_error


def learn(samples: Floats, w: Floats) -> Iterator[Floats]:
    """Gives w after each update. A sample p is x for a positive, and −x for a negative.

    >>> for w in learn(np.array([[-3, 1], [1, 1]]), np.array([1, 0])):
    ...     print(w)
    [-2  1]
    [-1  2]

    If no w gets them all right, this never ends. `train` makes the same updates faster, allows
    for rounding, and knows when to give up.
    """
    while any(w @ p <= 0 for p in samples):
        for p in samples:
            if w @ p <= 0:
                w = w + p
                yield w


Ties = Literal["mistake", "positive", "negative"]
# Under each rule for ties, the labels for which a score of 0 is a mistake.
TIE_LOSERS: dict[Ties, tuple[int, ...]] = {"mistake": (1, -1), "positive": (-1,), "negative": (1,)}


def mistakes(data: Dataset, w: ArrayLike, ties: Ties = "mistake") -> Ints:
    """The rows (from 0) that w gets wrong. A score within rounding error of 0 is 0."""
    weights = vector(w, "w", data.dimension)
    wrong = is_mistake(data.p @ weights, score_error(data.p, weights), loses_ties(data, ties))
    return np.flatnonzero(wrong)


def is_mistake(scores: Floats, error: Floats, loses_tie: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The test w·p ≤ 0, for scores that rounding may have moved by as much as `error`."""
    return (scores < -error) | (loses_tie & (scores <= error))


def predictions(scores: Floats, error: Floats, ties: Ties) -> Ints:
    """+1 or −1 for each score. A tie that is a mistake for both classes predicts neither: 0."""
    at_zero = -sum(TIE_LOSERS[ties])
    return np.where(abs(scores) <= error, at_zero, np.sign(scores)).astype(np.int64)


def loses_ties(data: Dataset, ties: Ties) -> NDArray[np.bool_]:
    """For each sample, whether a score of 0 is a mistake."""
    for name, labels in TIE_LOSERS.items():
        if name == ties:
            return np.isin(data.y, labels)
    raise DataError(f"ties must be {' or '.join(map(repr, TIE_LOSERS))}, not {ties!r}.")
