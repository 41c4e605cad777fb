"""What courses teach next: a learning rate, a product feature, and a separator's clearance."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats, lengths, vector
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.rule import Ties
from perceptron.training import train


def path_at_rate(
    data: Dataset, rate: float, w0: ArrayLike | None = None, *, ties: Ties = "mistake"
) -> Floats:
    """w at the start and after each update, if an update adds `rate` times p."""
    if not 0 < rate < math.inf:
        raise DataError(f"A learning rate must be a finite number above 0, not {rate}.")
    # Scaling every sample scales the step, and changes the sign of no score.
    return train(Dataset(rate * data.x, data.y), w0, ties=ties).path


def with_product(data: Dataset) -> Dataset:
    """Samples of two features, with x₁x₂ as a third. A bias coordinate is left out."""
    if len(data.features) != 2:
        raise DataError(f"The product needs 2 features, and there are {len(data.features)}.")
    x = data.x[:, :2] / data.x[:, 2:] if data.bias else data.x
    names = (*data.features, "·".join(data.features))
    return Dataset(
        np.column_stack([x, x.prod(axis=1)]), data.y, names, data.positive, data.negative
    )


def clearance(data: Dataset, w: ArrayLike) -> float:
    """From w's boundary to the nearest sample. It is δ at w*, and 0 or less if w errs."""
    weights = vector(w, "w", data.dimension)
    if not weights.any():
        raise DataError("w is the zero vector, which has no boundary and so no clearance.")
    return float((data.p @ weights).min() / lengths(weights))
