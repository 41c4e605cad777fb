"""A learning rate, a product feature and the clearance of a separator."""

import numpy as np
import pytest
from pytest import approx

from perceptron import DataError, Dataset, guarantee, train, witness, xor
from perceptron.examples import close_shave, off_centre
from perceptron.variations import clearance, path_at_rate, with_product


def separable_sets(count):
    random = np.random.default_rng(3)
    for _ in range(count):
        d = random.integers(2, 6)
        x, u = random.standard_normal((20, d)), random.standard_normal(d)
        x = x[np.abs(x @ u) > 0.1 * np.linalg.norm(u)]
        yield Dataset(x, np.sign(x @ u)), random


def by_the_textbook(data, rate, w0):
    path = [w0]
    while (data.p @ path[-1] <= 0).any():
        for p in data.p:
            if path[-1] @ p <= 0:
                path.append(path[-1] + rate * p)
    return np.array(path)


def test_a_rate_multiplies_each_step_from_any_start():
    for data, random in separable_sets(20):
        rate, w0 = 10 ** random.uniform(-1, 1), random.standard_normal(data.dimension)
        assert path_at_rate(data, rate, w0) == approx(by_the_textbook(data, rate, w0))


def test_from_zero_a_rate_only_rescales_the_run():
    for data, random in separable_sets(20):
        rate = 10 ** random.uniform(-3, 3)
        assert path_at_rate(data, rate) / rate == approx(train(data).path)


def test_from_another_start_a_rate_changes_the_run():
    data = Dataset([[1, 0]], [1])
    assert [len(path_at_rate(data, rate, [-2.5, 1])) - 1 for rate in (1, 0.5)] == [3, 6]


def test_the_product_separates_xor():
    run = train(with_product(xor().data))
    assert run.guarantee.direction == approx([0, 0, -1])
    assert (run.guarantee.margin, run.guarantee.bound, run.updates) == approx((1, 3, 2))


def test_the_product_separates_any_samples_that_are_labelled_by_quadrant():
    random = np.random.default_rng(4)
    for _ in range(10):
        x = random.uniform(0.1, 2, (40, 2)) * random.choice([-1, 1], (40, 2))
        data = Dataset(x, -np.sign(x.prod(axis=1)))
        assert witness(data.with_bias()) and not witness(with_product(data))
        assert with_product(data.with_bias().normalized()).x == approx(with_product(data).x)


def test_no_boundary_has_more_clearance_than_the_best():
    for data, random in separable_sets(20):
        run = train(data)
        best = run.guarantee
        assert clearance(data, 7 * best.direction) == approx(best.margin)
        assert 0 < clearance(data, run.weights) <= best.margin + 1e-9
        for nudge in 0.05 * random.standard_normal((10, data.dimension)):
            assert clearance(data, best.direction + nudge) <= best.margin + 1e-9


def test_with_a_bias_the_best_lifted_boundary_is_not_the_widest_road():
    # The widest road between these two is upright, so its weights have no second part.
    data = Dataset([[1, 5], [3, 5]], [-1, 1]).with_bias()
    assert abs(guarantee(data).direction[1]) > 0.1


def test_the_examples_make_their_points():
    run = train(*close_shave())
    assert run.updates == 4
    assert clearance(run.data, run.weights) < run.guarantee.margin / 3
    assert witness(off_centre().data) and not witness(off_centre().data.with_bias())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: path_at_rate(xor().data, 0), "above 0"),
        (lambda: path_at_rate(xor().data, np.nan), "above 0"),
        (lambda: with_product(Dataset([[1, 2, 3]], [1])), "needs 2 features"),
        (lambda: clearance(xor().data, [0, 0, 0]), "zero vector"),
        (lambda: clearance(xor().data, [1, 0]), "shape"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(DataError, match=message):
        call()
