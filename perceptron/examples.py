"""The data sets that the lecture is drawn on."""

from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats
from perceptron.datasets import Dataset
from perceptron.errors import DataError


class Example(NamedTuple):
    """A data set with its start, so that `train(*example)` is the lecture's run."""

    data: Dataset
    w0: Floats


def _example(data: Dataset, w0: ArrayLike | None = None) -> Example:
    return Example(data, data.start(w0))


def _unit(degrees: ArrayLike) -> Floats:
    angles = np.radians(degrees)
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def three_points() -> Example:
    """Example 2.1 of Li Hang's Statistical Learning Methods: short enough to work by hand."""
    return _example(Dataset([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).with_bias())


def four_points() -> Example:
    """One false negative and one false positive at w₀. Either correction fixes both."""
    x = [[-0.5, 1], [-1, -0.2], [0.5, -1], [1, -0.2]]
    return _example(Dataset(x, [1, 1, -1, -1]), [0.707, 0.707])


def blobs() -> Example:
    """Fifty positives round (−1, −1) and fifty negatives round (1, 1), with a spread of 0.5."""
    table = _bundled("blobs.csv")
    return _example(Dataset(table[:, :2], table[:, 2]), [-1, 1])


def two_points() -> Example:
    """The counterexample in which w jumps the gap and then turns clockwise."""
    return _example(Dataset([[-3, 1], [-1, -1]], [1, -1]), [1, 0])


def xor() -> Example:
    """Four corners that no line separates, even with a bias."""
    return _example(Dataset([[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]).with_bias())


def basis(d: int) -> Example:
    """The d unit basis vectors, which take exactly as many updates as the bound allows."""
    if d < 1:
        raise DataError(f"A basis needs at least 1 dimension, not {d}.")
    return _example(Dataset(np.eye(d), np.ones(d), unit=True))


def unit_pair(degrees: float) -> Example:
    """Two unit samples whose p's are that far to each side of the first axis, from w₀ at 30°."""
    y = np.array([1, -1])
    return _example(Dataset(_unit([degrees, -degrees]) * y[:, None], y, unit=True), _unit(30))


def narrow_gap() -> Example:
    """Ten samples with a gap of 20° round the first axis. Normalised, they are the race's."""
    degrees = [-80, 61, 71, 80, -75, 66, -71, 29, -39, 76]
    sizes = np.array([1.2, 0.65, 1.5, 1.2, 0.85, 1.25, 1.45, 1.35, 0.6, 0.9])
    y = np.array([1, 1, -1, 1, -1, 1, 1, -1, -1, -1])
    return _example(Dataset(_unit(degrees) * (sizes * y)[:, None], y), _unit(140))


def narrow_gap_from_zero() -> Example:
    """The same ten samples from w = 0, in an order that makes a race of it: 12 updates."""
    data, order = narrow_gap().data, [7, 5, 4, 8, 6, 3, 1, 2, 9, 0]
    return _example(Dataset(data.x[order], data.y[order]))


def off_centre() -> Example:
    """Two clusters that a line separates, though no line through the origin does."""
    near = [(0.5, 0.2), (1.1, -0.4), (0.3, 1.1), (0.9, 1.4), (1.1, 0.6), (0.5, -0.8), (1.6, -0.7)]
    far = [(2.6, 0.9), (3.0, -0.3), (2.2, 1.5), (3.3, 0.6), (2.9, 1.5), (3.5, -0.8), (3.7, 1.2)]
    return _example(Dataset(near + far, [-1] * len(near) + [1] * len(far)))


def close_shave() -> Example:
    """Sixteen samples on which the run from 0 stops with under a third of the best margin."""
    across = [24, 14, -23, -28, -6, 4, 3, 16, -15, -13, -22, -9, -9, 10, 13, -21]
    up = [-1, 12, 5, -19, -16, 14, 8, -21, -11, 10, -1, 4, -11, 17, -4, -14]
    y = [-1, 1, 1, -1, -1, 1, 1, -1, -1, 1, 1, 1, -1, 1, -1, -1]
    return _example(Dataset(np.column_stack([across, up]) / 10, y))


class Digits(NamedTuple):
    training: Dataset
    unseen: Dataset


def digits() -> Digits:
    """Handwritten threes (positive) and eights, as 8 × 8 values from 0 to 16: 250 and 107 more.

    They are from Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak (1998).
    """
    table = _bundled("digits.csv")
    x, y = table[:, :-1], np.where(table[:, -1] == 3, 1, -1)
    parts = (Dataset(x[rows], y[rows], (), "3", "8") for rows in (np.s_[:250], np.s_[250:]))
    return Digits(*parts)


def _bundled(name: str) -> Floats:
    rows = files("perceptron").joinpath(name).read_text("utf-8").splitlines()
    return np.loadtxt(rows, delimiter=",", skiprows=1)
