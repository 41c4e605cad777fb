"""The chapters that follow a lecturer's table."""

import numpy as np
import pytest

from perceptron import Dataset, train, unit_pair
from production.errors import InputError
from scenes.cast.projections import beside_best, drawn_rows
from scenes.catalog import MOST_SAMPLES_DRAWN
from tests.scenes.awkward_tables import AWKWARD, named, random_run, split
from tests.scenes.viewer import hear, rehearse


def assert_presentable(trace, turn):
    """Some chapters take turns, since all of them on every table would take minutes."""
    always, in_turn = ["demo", "limits"], ["part-a", "example"]
    if trace.guarantee:
        always, in_turn = ["demo", "flip", "race"], [*in_turn, "part-b", "closer"]
    for chapter in (*always, in_turn[turn % len(in_turn)]):
        assert rehearse(chapter, trace=trace).faults == []


@pytest.mark.parametrize(("turn", "case"), list(enumerate(AWKWARD)))
def test_awkward_tables_pass_the_check(turn, case):
    assert_presentable(AWKWARD[case](), turn)


@pytest.mark.parametrize("seed", range(6))
def test_random_tables_pass_the_check(seed):
    assert_presentable(random_run(seed), seed + 5)


def test_a_long_range_of_values_keeps_off_the_axes_of_the_box():
    assert rehearse("demo", trace=random_run(226)).faults == []


def test_a_bound_of_zero_leaves_the_cosine_chart_readable():
    trace = random_run(230)
    assert trace.guarantee.bound == 0
    assert rehearse("race", trace=trace).faults == []


@pytest.mark.parametrize(
    ("case", "chapter", "words"),
    [
        ("two points", "demo", "After 1 update,"),
        ("already right", "demo", "already right"),
        ("far away", "demo", "We stop it after 2,000 updates"),
        ("inseparable", "demo", "It never settles"),
        ("w passes through no line", "race", "Past 117 updates"),
        ("w passes through no line", "race", "R²"),
        ("w passes through no line", "flip", "about 5.1"),
        ("normalised", "flip", "length one"),
    ],
)
def test_the_narration_fits_the_case(case, chapter, words):
    assert words in hear(chapter, trace=AWKWARD[case]()).narration


def test_every_still_of_the_race_says_when_it_is_not_the_lecturers_table():
    for texts in hear("race", trace=AWKWARD["inseparable"]()).texts.values():
        assert any(text.startswith("Built-in points") for text in texts)


def test_a_long_run_makes_the_race_hardly_longer():
    short, long = (
        sum(beat.ticks for beat in hear("race", trace=train(*unit_pair(angle))).beats.values())
        for angle in (78, 89.7)
    )
    assert long < 1.1 * short


def test_a_large_table_is_thinned_but_keeps_the_samples_that_matter():
    run = train(Dataset(*split(0, 20_000, 3, 0.02)))
    rows, best = drawn_rows(run), run.guarantee
    assert len(rows) == MOST_SAMPLES_DRAWN
    assert set(run.rows) <= set(rows)
    assert (run.data.p[rows] @ best.direction).min() == pytest.approx(best.margin)
    assert np.linalg.norm(run.data.p[rows], axis=1).max() == pytest.approx(best.radius)


@pytest.mark.parametrize("features", [1, 2, 9])
def test_the_picture_beside_w_star_keeps_lengths_shadows_and_opposites(features):
    run = train(Dataset(*split(1, 30, features)))
    p, best = run.data.p, run.guarantee
    drawn = beside_best(best, p, spread_by=p)
    assert np.hypot(*drawn.T) == pytest.approx(np.linalg.norm(p, axis=1))
    assert drawn[:, 0] == pytest.approx(p @ best.direction)
    assert beside_best(best, -p, spread_by=p) == pytest.approx(-drawn)


def test_names_are_shown_as_typed():
    name = "#panic() $x$ <a> @b \\ \" ' // *c* _d_ w"
    assert name in hear("demo", trace=train(named(name))).texts["data"]


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(InputError, match=r"U\+10FFF0"):
        hear("demo", trace=train(named("mass \U0010fff0")))
