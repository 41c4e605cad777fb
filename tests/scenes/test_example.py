"""The worked example, against the same run done with fractions."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from perceptron import Dataset, three_points, train
from production.script.lines import TICKS_PER_SECOND
from scenes.example_plan import Plan, repeats
from scenes.wording import load_script
from tests.scenes.awkward_tables import AWKWARD
from tests.scenes.viewer import arrow_vector, hear, rehearse

OR = Dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, 1])
DECIMALS = Dataset([[5.1, 1.4], [7.0, 4.7], [4.9, 1.5]], [-1, 1, -1]).with_bias()


@cache
def built_in(ties="mistake"):
    return rehearse("example", ties=ties)


@cache
def awkward(case):
    return rehearse("example", trace=AWKWARD[case]())


def by_hand(data, ties):
    """Each mistake's sample, label, score, and weights before and after."""
    samples = [[Fraction(str(value)) for value in x] for x in data.x.tolist()]
    w, clean = [Fraction(0)] * data.dimension, False
    while not clean:
        clean = True
        for x, y in zip(samples, map(int, data.y), strict=True):
            score = sum(a * b for a, b in zip(w, x, strict=True))
            at_zero = {"mistake": 0, "positive": 1, "negative": -1}[ties]
            if (np.sign(score) or at_zero) != y:
                old, w, clean = w, [a + y * b for a, b in zip(w, x, strict=True)], False
                yield x, y, score, old, w


def formulas(texts):
    return " ".join(text for text in texts if '"' in text)


def read(texts, term):
    """The numbers in the terms whose names match."""
    bodies = re.findall(rf"\[{term}(?: \w+)?:([^\]]*)\]", formulas(texts))
    return [Fraction(n.replace("−", "-")) for n in re.findall(r'"([−+\d.]+)"', " ".join(bodies))]


def assert_worked_as_by_hand(seen, data, ties):
    for k, (x, y, score, old, new) in enumerate(list(by_hand(data, ties))[:8], start=1):
        texts = seen.texts[f"update-{k}"]
        assert read(texts, r"feature\d") == x[:2] and read(texts, r"weight\d") == old[:2]
        assert read(texts, "score") == [score] and set(read(texts, "label")) == {y}
        assert read(texts, "old") == old and read(texts, "sum") == new
        assert "approx" not in formulas(texts)


@pytest.mark.parametrize("ties", ["mistake", "positive"])
def test_each_update_shows_the_numbers_of_a_run_by_hand(ties):
    seen = built_in(ties)
    assert_worked_as_by_hand(seen, three_points().data, ties)
    assert "7 updates in 18 visits" in seen.texts["clean"] and seen.faults == []
    named = {"mistake": "zero counts as a mistake", "positive": "zero predicts positive"}[ties]
    assert seen.narration.count(named) == 1


def test_typed_decimals_are_worked_in_full():
    assert_worked_as_by_hand(rehearse("example", trace=train(DECIMALS)), DECIMALS, "mistake")


def test_the_arrows_are_tip_to_tail_at_true_length():
    for k, (x, y, _, _, new) in enumerate(by_hand(three_points().data, "mistake"), start=1):
        drawn = built_in().outlines[f"update-{k}"]
        origin, sample = (drawn[name][::4].mean(axis=0) for name in ("origin", "negatives"))
        unit = sample[0] - origin[0]  # The negative is at (1, 1).
        step, tip = drawn["correction"], origin + unit * np.array(new[:2], dtype=float)
        assert arrow_vector(step) == pytest.approx(unit * y * np.array(x[:2], float), abs=0.01)
        assert step[0] == pytest.approx(tip, abs=0.01)
        if any(new[:2]):
            assert drawn["arrow w"][0] == pytest.approx(tip, abs=0.01)


def test_where_w_is_zero_there_is_no_line_and_the_viewer_is_told():
    seen = built_in()
    for k in range(1, 8):
        told = "w = 0: no boundary line" in seen.texts[f"update-{k}"]
        assert told == (k == 4) == (not len(seen.outlines[f"update-{k}"]["boundary"]))
    assert "no boundary" in seen.beats["update-4"].cues[0].line.caption


def test_it_fits_a_short_cut_and_uses_no_later_term():
    seen = built_in()
    assert sum(beat.ticks for beat in seen.beats.values()) <= 110 * TICKS_PER_SECOND
    assert not re.search(r"\b(p|k|δ|gap|margin|bound)\b", seen.narration)


def test_rounded_numbers_are_never_called_equal():
    texts = awkward("normalised").texts["update-2"]
    assert "approx [score" in formulas(texts) and "approx [sum" in formulas(texts)
    assert len(read(texts, "sum")) == 3 and "[bias" not in formulas(texts)


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("already right", "no update at all"),
        ("far away", "would finish in the end"),
        ("one point, both labels", "the same 2 updates, over and over"),
        ("inseparable, many features", "never finish"),
    ],
)
def test_the_ending_fits_the_run(case, words):
    seen = awkward(case)
    assert words in seen.narration and seen.faults == []
    assert [*seen.beats][-1] == ("clean" if case == "already right" else "unfinished")
    assert sum(beat.ticks for beat in seen.beats.values()) <= 135 * TICKS_PER_SECOND
    assert not any("Li Hang" in text for texts in seen.texts.values() for text in texts)


def test_a_run_that_ends_on_a_tie_says_so():
    seen = hear("example", trace=train(OR, ties="negative"), ties="negative")
    assert "right only as a tie" in seen.narration
    assert "right only as a tie" not in built_in().narration


def test_a_decimal_comma_never_parts_coordinates():
    script = replace(load_script(), language="de")
    trace = train(Dataset([[0.5, 1.5], [-1, -1]], [1, -1]))
    assert "(0,5; 1,5)" in hear("example", trace=trace, script=script).texts["update-1"]


@pytest.mark.parametrize("case", ["two points", "already right", "long run", "many samples"])
def test_every_visit_is_either_listed_or_counted(case):
    run = AWKWARD[case]()
    plan = Plan(run)
    counted = sum(lesson.rights.more for lesson in plan.lessons) + plan.clean_pass.more
    counted += sum(stop.passed_over for stop in plan.stops) + plan.rest_of_pass
    assert len(plan.listed) + counted == run.visit_count
    assert len(plan.listed) <= 40
    assert repeats(run)["example.faster"] == bool(plan.stops)
