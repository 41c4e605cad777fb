"""The angles and turns of a run, against the slow way and against exact fractions."""

import numpy as np
import pytest

from perceptron import Dataset, angle_between, theta, train, turn, unit_pair
from perceptron.turns import MOST_EXAMINED, turns


def random_run(seed, features, updates=60):
    random = np.random.default_rng(seed)
    x = random.normal(size=(12, features)) * 10 ** random.uniform(-6, 6)
    w0 = x[0] * random.normal() if seed % 2 else None
    return train(Dataset(x, np.resize([1, -1], 12)), w0, max_updates=updates)


@pytest.mark.parametrize("features", [1, 2, 5])
@pytest.mark.parametrize("seed", range(4))
def test_lengths_and_angles_are_the_runs_and_never_acute(seed, features):
    run = random_run(seed, features)
    found = turns(run)
    w, p = run.weights_at(found.ks), run.data.p[run.rows[found.ks]]
    assert list(found.ks) == [k for k, before in enumerate(run.path[:-1]) if before.any()]
    assert found.size == pytest.approx(np.linalg.norm(w, axis=1))
    assert np.hypot(found.along, found.across) == pytest.approx(np.linalg.norm(p, axis=1))
    assert abs(found.angles) == pytest.approx(list(map(angle_between, w, p)))
    assert (abs(found.angles) >= np.pi / 2).all()


@pytest.mark.parametrize("seed", range(0, 12, 2))
def test_in_the_plane_the_side_of_p_is_the_way_that_w_turns(seed):
    run = random_run(seed, 2)
    found = turns(run)
    w, p = run.weights_at(found.ks), run.data.p[run.rows[found.ks]]
    assert found.angles % (2 * np.pi) == pytest.approx(list(map(theta, w, p)))
    sided = found.across != 0
    assert (np.sign(found.across) == np.sign(list(map(turn, w, p))))[sided].all()


def test_rounding_makes_no_turn_of_samples_on_one_line():
    x = np.outer(np.random.default_rng(0).uniform(0.1, 1, 9), (1 / 3, 1 / 7))
    found = turns(train(Dataset(x, np.resize([1, -1], 9))))
    assert len(found.ks) > 100
    assert not found.across.any()


def test_the_slightest_turn_of_whole_numbers_has_its_side():
    stamps = Dataset([[1_700_000_000], [1_700_000_001]], [-1, 1]).with_bias()
    run = train(stamps, max_updates=50)
    found = turns(run)
    pairs = zip(
        run.weights_at(found.ks).tolist(), stamps.p[run.rows[found.ks]].tolist(), strict=True
    )
    exact = [int(w[0]) * int(p[1]) - int(w[1]) * int(p[0]) for w, p in pairs]
    assert min(exact) < 0
    assert list(np.sign(found.across)) == list(np.sign(exact))


def test_a_long_run_is_examined_whole_only_in_the_plane():
    flat, solid = train(*unit_pair(89.5)), random_run(1, 3, updates=1500)
    assert len(turns(flat).ks) == flat.updates > MOST_EXAMINED
    ks = turns(solid).ks
    assert (len(set(ks)), ks[0], ks[-1]) == (MOST_EXAMINED, 0, solid.updates - 1)
