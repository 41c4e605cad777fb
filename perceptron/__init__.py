"""The perceptron and its convergence theorem, in any dimension.

>>> trace = train(Dataset([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).with_bias())
>>> trace
<Trace: converged, updates=7, bound=117, weights=[ 1.,  1., -3.]>
"""

from perceptron.bounds import Guarantee, guarantee
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.examples import (
    Example,
    basis,
    blobs,
    digits,
    four_points,
    narrow_gap,
    narrow_gap_from_zero,
    three_points,
    two_points,
    unit_pair,
    xor,
)
from perceptron.geometry import Gap, angle_between, gap, jumps_gap, theta, turn
from perceptron.rule import Ties, mistakes
from perceptron.separability import Witness, witness
from perceptron.trace import Outcome, Trace, Visit
from perceptron.training import rescaled_path, train, train_batch
from perceptron.variations import clearance, path_at_rate, with_product

__all__ = [
    "DataError",
    "Dataset",
    "Example",
    "Gap",
    "Guarantee",
    "Outcome",
    "Ties",
    "Trace",
    "Visit",
    "Witness",
    "angle_between",
    "basis",
    "blobs",
    "clearance",
    "digits",
    "four_points",
    "gap",
    "guarantee",
    "jumps_gap",
    "mistakes",
    "narrow_gap",
    "narrow_gap_from_zero",
    "path_at_rate",
    "rescaled_path",
    "theta",
    "three_points",
    "train",
    "train_batch",
    "turn",
    "two_points",
    "unit_pair",
    "with_product",
    "witness",
    "xor",
]
