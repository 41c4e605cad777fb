"""A run visit by visit, and its predictions, under each rule for ties."""

from fractions import Fraction
from itertools import islice

import numpy as np
import pytest
from pytest import approx

from perceptron import DataError, Dataset, basis, digits, three_points, train

RULES = ("mistake", "positive", "negative")
OR = Dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, 1])


def at_the_board(x, y, ties):
    """Pass after pass in exact fractions, until one has no mistake."""
    w, clean = [Fraction(0)] * len(x[0]), False
    while not clean:
        clean = True
        for sample, label in zip(x, y, strict=True):
            score = sum(a * b for a, b in zip(w, sample, strict=True))
            at_zero = {"mistake": 0, "positive": 1, "negative": -1}[ties]
            prediction = at_zero if score == 0 else 1 if score > 0 else -1
            if prediction != label:
                w, clean = [a + label * b for a, b in zip(w, sample, strict=True)], False
            yield float(score), prediction, prediction != label, [float(a) for a in w]


@pytest.mark.parametrize("ties", RULES)
@pytest.mark.parametrize("denominator", [1, 10, 3])
def test_the_visits_are_those_of_exact_arithmetic(ties, denominator):
    random = np.random.default_rng(denominator)
    for _ in range(40):
        whole = random.integers(-2, 3, (random.integers(2, 6), random.integers(1, 4)))
        y = random.choice([1, -1], len(whole))
        trace = train(Dataset(whole / denominator, y), ties=ties, max_updates=60)
        exact = [[Fraction(int(value), denominator) for value in row] for row in whole]
        expected = list(islice(at_the_board(exact, y.tolist(), ties), trace.visit_count + 1))
        assert (len(expected) == trace.visit_count) == (trace.outcome == "converged")
        assert not (trace.endless and trace.outcome == "converged")
        for visit, (score, prediction, mistake, w) in zip(trace.visits(), expected, strict=False):
            assert (visit.prediction, visit.mistake) == (prediction, mistake)
            assert (visit.score == 0) == (score == 0)
            assert [visit.score, *visit.weights] == approx([score, *w])


def test_visits_can_start_anywhere():
    trace = train(*three_points())
    whole = [(each.pass_number, each.row, each.score) for each in trace.visits()]
    assert whole[-3:] == [(6, 0, 3), (6, 1, 4), (6, 2, -1)]
    for start in range(len(whole)):
        assert [(e.pass_number, e.row, e.score) for e in trace.visits(start)] == whole[start:]


def test_a_run_can_converge_with_no_margin():
    trace = train(OR, ties="negative")
    assert (trace.outcome, trace.bound, trace.endless) == ("converged", None, False)
    assert trace.predict(OR.x).tolist() == OR.y.tolist()
    assert train(OR).endless and train(OR, ties="positive").endless


def test_a_run_with_no_margin_is_not_given_up_after_a_thousand_updates():
    narrow = [[0, 0], [1, 1], [1.001, 1]]
    trace = train(Dataset(narrow, [-1, -1, 1]), [0, 3], ties="negative")
    assert trace.outcome == "converged" and trace.updates > 1000 and trace.bound is None


def test_ties_that_predict_positive_change_the_lectures_runs():
    assert train(*basis(3), ties="positive").updates == 0
    assert train(digits().training, ties="positive").updates == 49


@pytest.mark.parametrize(("ties", "at_zero"), [("mistake", 0), ("positive", 1), ("negative", -1)])
def test_predict_adds_the_bias_and_follows_the_rule(ties, at_zero):
    trace = train(three_points().data, [1, 1, -3], ties=ties)
    assert trace.predict([[4, 0], [0, 0], [2.9, 0.1]]).tolist() == [1, -1, at_zero]
    assert trace.predict([4, 0]) == trace.predict([4, 0, 1]) == 1
    with pytest.raises(DataError, match=r"shape \(2,\) or \(samples, 2\)"):
        trace.predict([1])


def test_the_bound_is_the_one_that_the_repr_shows():
    trace = train(*three_points())
    assert trace.bound == 117 and "bound=117" in repr(trace)
