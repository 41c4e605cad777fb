"""Which updates of a run jump the gap."""

import numpy as np
import pytest

from perceptron import DataError, Dataset, gap, jumps_gap, train, xor
from perceptron.jumps import jumping_updates


def random_run(seed, ties):
    """Small whole numbers, so that w often meets an edge, the origin or the line of w*."""
    random = np.random.default_rng(seed)
    x = random.integers(-4, 5, size=(6, 2))
    x = x[x.any(axis=1)]
    data = Dataset(x / 10 ** (seed % 2), np.sign(x @ random.normal(size=2)))
    return train(data, random.integers(-4, 5, size=2) * (seed % 3 > 0), ties=ties)


@pytest.mark.parametrize("ties", ["mistake", "positive", "negative"])
def test_they_are_those_that_jump_one_by_one_and_do_not_end_the_run(ties):
    found = 0
    for seed in range(60):
        run = random_run(seed, ties)
        wedge, path, steps = gap(run.data), run.path, run.data.p[run.rows]
        jumps = [k for k in range(run.updates - 1) if jumps_gap(wedge, path[k], steps[k])]
        assert jumping_updates(run).tolist() == jumps
        found += len(jumps)
    assert found > 20


def test_the_last_update_of_a_stopped_run_counts():
    run = train(Dataset([[-3, 1], [-1, -1]], [1, -1]), [1, 0], max_updates=1)
    assert jumping_updates(run).tolist() == [0]


def test_a_step_through_the_origin_is_no_jump():
    run = train(Dataset([[0.3, 0.9], [0.9, 0.4]], [1, -1]), [-0.1, -0.3])
    assert 0 not in jumping_updates(run)


def test_a_run_without_a_wedge_is_refused():
    with pytest.raises(DataError, match="two weights"):
        jumping_updates(train(xor().data))
