"""What the rule for ties does to the built-in examples, and to the pictures."""

from dataclasses import replace

import numpy as np

from perceptron import Dataset, Ties, Trace, mistakes, train
from perceptron.rule import TIE_LOSERS
from scenes.kit import Array, Vector, vector


def tie_winner(ties: Ties) -> int:
    """The label that a score of 0 predicts, or 0 if it is a mistake for both classes."""
    return -sum(TIE_LOSERS[ties])


def same_run(data: Dataset, w0: Array | None, ties: Ties) -> Trace:
    """The run that an example was chosen for, under any rule.

    A sample that the default rule corrects at a score of 0 must lose that tie. If it would win,
    its opposite in the other class takes its place, which has the same p.
    """
    usual = train(data, w0)
    if not (winner := tie_winner(ties)):
        return usual
    y = data.y.copy()
    for w, row in zip(usual.path, usual.rows, strict=False):
        if row not in mistakes(data, w, ties):
            y[row] = -winner
    return train(replace(data, x=data.p * y[:, None], y=y, typed=None), w0, ties=ties)


def side_of(w: Vector, label: int, ties: Ties) -> Vector:
    """The normal of the region in which w predicts that label. At w = 0, every point is a tie."""

    def normal() -> Array:
        if vector(w).any():
            return label * vector(w)
        return np.array([0.0, 0.0, label * tie_winner(ties)])

    return normal
