"""The fast search against three oracles: the plain rule, scikit-learn, and exact fractions."""

import pickle
from fractions import Fraction
from itertools import islice

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Perceptron

from perceptron import (
    DataError,
    Dataset,
    Outcome,
    basis,
    four_points,
    gap,
    mistakes,
    theta,
    train,
    train_batch,
    training,
    turn,
    unit_pair,
    xor,
)
from perceptron.rule import learn


def by_hand(x, y, w, ties, updates):
    """The rule in exact arithmetic: the samples seen at each update, and the last w."""
    seen, t = [], 0
    while len(seen) < updates and t < (seen[-1] if seen else 0) + len(y):
        sample, label = x[t % len(y)], y[t % len(y)]
        t += 1
        score = label * sum(a * b for a, b in zip(w, sample, strict=True))
        if score < 0 or (score == 0 and (ties == "mistake" or label < 0)):
            w = [a + label * b for a, b in zip(w, sample, strict=True)]
            seen.append(t)
    return seen, w


@pytest.mark.parametrize("whole", [False, True], ids=["no ties", "many ties"])
@pytest.mark.parametrize(("samples", "d"), [(1, 1), (6, 2), (300, 3), (60, 12)])
def test_the_search_makes_the_updates_of_the_plain_rule(samples, d, whole):
    random = np.random.default_rng(samples)
    for flipped in (0, 0, 0, 0.2):
        x, w0 = 2 * random.standard_normal((samples, d)), random.standard_normal(d)
        x, w0 = (x.round(), 0 * w0) if whole else (x, w0)
        y = np.where((x.sum(axis=1) > 0) ^ (random.random(samples) < flipped), 1, -1)
        data = Dataset(x, y).with_bias()
        w0 = np.append(w0, 0)
        path = np.array([w0, *islice(learn(data.p, w0), 300)])
        assert train(data, w0, max_updates=300).path == approx(path)


@pytest.mark.parametrize(("samples", "d"), [(5, 1), (30, 2), (6000, 2), (40, 3), (400, 12)])
@pytest.mark.parametrize("bias", [False, True])
def test_weights_match_scikit_learn(samples, d, bias):
    random = np.random.default_rng(samples)
    x, w0 = random.standard_normal((samples, d)), random.standard_normal(d + bias)
    data = Dataset(x, np.sign(x.sum(axis=1) + 0.3 * bias))
    trace = train(data.with_bias() if bias else data, w0)
    oracle = Perceptron(shuffle=False, tol=None, fit_intercept=bias, max_iter=trace.passes + 1)
    oracle.fit(x, data.y, coef_init=w0[:d].copy(), intercept_init=w0[d:].copy() if bias else None)
    assert trace.weights == approx([*oracle.coef_[0], *oracle.intercept_[: int(bias)]])
    assert trace.path[-1] == approx(trace.weights)


@pytest.mark.parametrize("ties", ["mistake", "positive"])
@pytest.mark.parametrize("step", ["0.1", "1/3", "1/7000000", "0.000001", "1000000"])
def test_ties_fall_as_in_exact_arithmetic(ties, step):
    random = np.random.default_rng(3)
    for _ in range(30):
        n, d = random.integers(2, 7), random.integers(1, 6)
        *x, w0 = random.integers(-3, 4, (n + 1, d)).astype(object) * Fraction(step)
        y = random.choice([-1, 1], n).tolist()
        seen, w = by_hand(x, y, w0, ties, 60)
        trace = train(Dataset(x, y), w0, ties=ties, max_updates=60)
        assert trace.seen.tolist() == seen
        assert trace.weights == approx(np.array(w, float), abs=1e-12 * float(Fraction(step)))


def test_a_score_of_rounding_error_is_no_convergence():
    data = Dataset([[0.3, 0.1], [0.3, -0.9]], [-1, 1])
    assert mistakes(data, data.p[0]).tolist() == [1]
    assert mistakes(data, data.p[0], ties="positive").tolist() == []
    assert train(data).weights.tolist() == [0, -1]


def test_decimal_weights_do_not_drift():
    x = [["10.1", "7.3"], ["10.2", "7.3"], ["10.1", "7.2"], ["10.3", "7.1"]]
    exact = [[*map(Fraction, row), 1] for row in x]
    seen, w = by_hand(exact, [1, 1, -1, -1], [0, 0, 0], "mistake", 5000)
    trace = train(Dataset(exact, [1, 1, -1, -1]), max_updates=5000)
    assert len(seen) > 500
    assert trace.weights.tolist() == trace.path[-1].tolist() == [float(value) for value in w]


def test_a_run_stops_at_a_million_updates_and_keeps_its_guarantee():
    trace = train(Dataset(np.array([[3, 3], [4, 3], [1, 1]]) + 10_000, [1, 1, -1]).with_bias())
    assert (trace.outcome, trace.updates) == (Outcome.STOPPED, 1_000_000)
    assert trace.guarantee.bound == approx(2.0022e16, rel=1e-4)
    halfway = trace.data.p[trace.rows[:500_000]].sum(axis=0)
    assert np.array_equal(trace.weights_at([10**6, 0, 500_000]), [trace.weights, [0] * 3, halfway])


def test_a_run_stops_at_a_fixed_count_of_work(monkeypatch):
    monkeypatch.setattr(training, "MAX_WORK", 30_000)
    first, second = train(*unit_pair(88)), train(*unit_pair(88))
    assert first.outcome == Outcome.STOPPED
    assert 0 < first.updates == second.updates < 385


def test_an_inseparable_run_ends_at_its_cycle_or_a_modest_cap():
    tenths = train(Dataset([[0.1], [0.2], [0.3]], [1, 1, -1]), [2])
    first, period = tenths.cycle
    assert first > 0 and tenths.updates == first + period
    assert tenths.weights_at([first]).tolist() == [tenths.weights.tolist()]
    random = np.random.default_rng(0)
    noise = train(Dataset(random.standard_normal((50, 2)), random.choice([-1, 1], 50)))
    assert (noise.outcome, noise.updates, noise.cycle) == (Outcome.NOT_SEPARABLE, 1000, None)


def test_a_start_that_is_already_right_makes_no_update():
    for run in (train, train_batch):
        trace = run(four_points().data, [-1, 0])
        assert (trace.outcome, trace.passes, trace.path.tolist()) == ("converged", 0, [[-1, 0]])


def test_a_batch_run_has_all_three_outcomes():
    assert train_batch(*xor(), max_passes=3).outcome == Outcome.NOT_SEPARABLE
    assert train_batch(*unit_pair(88), max_passes=3).outcome == Outcome.STOPPED
    assert train_batch(*unit_pair(78)).outcome == Outcome.CONVERGED


def test_a_trace_cannot_be_changed_even_through_its_inputs():
    x, w0 = np.eye(2), np.zeros(2)
    trace = train(Dataset(x, [1, -1]), w0)
    x[:], w0[:] = 9, 9
    assert pickle.loads(pickle.dumps(trace)).path.tolist() == [[0, 0], [1, 0], [1, -1]]
    for array in (trace.w0, trace.rows, trace.weights, trace.data.p, trace.guarantee.direction):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
    with pytest.raises(AttributeError):
        trace.outcome = Outcome.STOPPED


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Dataset([[1, np.nan]], [1]), r"x\[0, 1\] is nan"),
        (lambda: Dataset([[np.inf]], [1]), "finite"),
        (lambda: Dataset([[1e-200]], [1]), "too small"),
        (lambda: Dataset([], []), "empty"),
        (lambda: Dataset([1, 2], [1, -1]), r"shape \(samples, features\)"),
        (lambda: Dataset([[1, 2], [3]], [1, -1]), "rectangular"),
        (lambda: Dataset([["a"]], [1]), "real numbers"),
        (lambda: Dataset([[1j]], [1]), "complex"),
        (lambda: Dataset([[1], [2]], [1]), r"y must have shape \(2,\)"),
        (lambda: Dataset([[1], [2]], [1, 0]), r"2 \* y - 1"),
        (lambda: Dataset([[1]], [1], ("a", "b")), "names"),
        (lambda: Dataset([[1], [0]], [1, 1]).normalized(), "Sample 2 is at the origin"),
        (lambda: train([[1]], [1]), r"Dataset\(x, y\)"),
        (lambda: train(xor().data, [1, 2]), r"w0 must have shape \(3,\)"),
        (lambda: train(xor().data, [1, 2, np.nan]), r"w0\[2\] is nan"),
        (lambda: train(*xor(), ties="either"), "ties must be"),
        (lambda: train(*xor(), max_updates=-1), "max_updates"),
        (lambda: train(*xor()).weights_at([5]), "from 0 to 4"),
        (lambda: gap(xor().data), "3 coordinates"),
        (lambda: theta([0, 0], [1, 0]), "zero vector"),
        (lambda: turn([1, 0], [-1, 0]), "zero vector"),
        (lambda: basis(0), "at least 1"),
    ],
)
def test_bad_input_gets_a_clear_error(call, message):
    with pytest.raises(DataError, match=message):
        call()
