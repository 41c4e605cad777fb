"""Features with mean 0 and standard deviation 1."""

import numpy as np
import pytest
from pytest import approx
from sklearn.preprocessing import StandardScaler

from perceptron import DataError, Dataset, train, witness


@pytest.mark.parametrize("decimals", [0, 2, 17])
def test_it_agrees_with_scikit_learn(decimals):
    random = np.random.default_rng(decimals)
    x = (random.normal(size=(40, 4)) * (1, 50, 1e4, 0) + (0, 2000, -1e6, 0.1)).round(decimals)
    data = Dataset(x, np.resize([1, -1], 40)).standardized()
    assert data.x[:, :3] == approx(StandardScaler().fit_transform(x)[:, :3], abs=1e-9)
    assert not data.x[:, 3].any() and data.standard


def test_rounding_makes_no_separator_where_there_was_none():
    random = np.random.default_rng(0)
    for _ in range(50):
        ends = random.integers(1000, 9000, (2, 2)) * 2
        x = np.vstack([ends, ends.mean(axis=0), random.integers(0, 9000, (1, 2))]) / 10
        assert witness(Dataset(x, [1, 1, -1, 1]).standardized().with_bias())


def test_a_sample_at_the_mean_is_exactly_at_the_origin():
    data = Dataset([[0.1], [0.2], [0.3]], [-1, 1, 1]).standardized()
    assert data.x[1, 0] == 0 and train(data, ties="positive").outcome == "converged"


def test_it_comes_before_the_bias():
    with pytest.raises(DataError, match="before adding a bias"):
        Dataset([[1], [2]], [1, -1]).with_bias().standardized()
