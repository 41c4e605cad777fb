"""What a viewer of Part A gets."""

import math
import re
from functools import cache

import numpy as np
import pytest

from perceptron import Dataset, angle_between, four_points, theta, train, turn
from scenes.cast.part_a.exhibits import Evidence
from tests.scenes.awkward_tables import AWKWARD, random_run
from tests.scenes.viewer import arrow_vector, rehearse, watched


def arrow(beat, name):
    """From the middle of an arrow's tail to its point, in the frame."""
    corners = watched("part-a").outlines[beat][name][::4]
    return corners[0] - corners[3:5].mean(axis=0)


def test_w_is_upright_and_the_probe_is_at_the_false_negatives_angle():
    data, w0 = four_points()
    w, x = arrow("false-negatives", "arrow w"), arrow("false-negatives", "sample")
    assert w[0] == pytest.approx(0, abs=1e-9)
    assert theta(w, x) == pytest.approx(theta(w0, data.x[1]))


@pytest.mark.parametrize(("beat", "side"), [("false-negatives", -1), ("false-positives", 1)])
def test_the_paint_covers_exactly_the_half_where_that_class_is_wrong(beat, side):
    outlines = watched("part-a").outlines[beat]
    level = outlines["boundary"][0, 1]
    for name in ("mistakes", "wrong scores"):
        heights = side * (outlines[name][:, 1] - level)
        assert heights[[0, -1]] == pytest.approx([0, 0], abs=1e-6)
        assert (heights > -1e-6).all()


def test_adding_the_false_negative_lands_where_the_run_does():
    run = train(*four_points())
    old, new = arrow("add", "arrow w"), arrow("add", "new w")
    assert theta(old, new) == pytest.approx(theta(run.w0, run.weights))
    ratio = math.hypot(*run.weights) / math.hypot(*run.w0)
    assert math.hypot(*new) / math.hypot(*old) == pytest.approx(ratio)


def test_the_counterexample_turns_clockwise_by_the_angle_shown():
    degrees = 360 - math.degrees(theta(arrow("clockwise", "old w"), arrow("clockwise", "arrow w")))
    assert 0 < degrees < 180
    assert f"{round(degrees)}° clockwise" in watched("part-a").texts["clockwise"]


def test_the_emblem_keeps_the_pictures_angle():
    large = angle_between(arrow("survives", "arrow w"), arrow("survives", "arrow p"))
    assert large > np.pi / 2
    assert angle_between(arrow("fact", "w"), arrow("fact", "p")) == pytest.approx(large)


def test_no_still_mixes_degrees_with_radians():
    for texts in watched("part-a").texts.values():
        shown = " ".join(texts)
        assert not ("°" in shown and "pi/2" in shown)


TABLES = {
    "both ways": lambda: train(Dataset([[5, 1.4], [4.6, 1], [7, 4.7], [5, 3.3]], [-1, -1, 1, 1])),
    "three weights": AWKWARD["w passes through no line"],
    "no update": AWKWARD["already right"],
}


@cache
def on_table(name):
    run = TABLES[name]()
    seen = rehearse("part-a", trace=run)
    assert seen.faults == []
    return run, seen


def named_update(run, seen, beat):
    """The w and the p of the update that a still names."""
    named = re.search(r"update (\d+), on sample (\d+)", " ".join(seen.texts[beat]))
    k, row = int(named[1]) - 1, int(named[2]) - 1
    assert run.rows[k] == row
    return run.weights_at([k])[0], run.data.p[row], run.data.y[row]


def drawn(seen, beat, *names):
    return [arrow_vector(seen.outlines[beat][name]) for name in names]


def said(seen, beat):
    return " ".join(cue.line.caption for cue in seen.beats[beat].cues)


@pytest.mark.parametrize("table", ["both ways", "three weights"])
@pytest.mark.parametrize(("beat", "label"), [("false-negatives", 1), ("false-positives", -1)])
def test_a_tables_mistake_is_at_the_angle_at_which_it_was_made(table, beat, label):
    run, seen = on_table(table)
    w, p, y = named_update(run, seen, beat)
    measure = theta if len(w) == 2 else angle_between
    assert y == label
    assert measure(*drawn(seen, beat, "arrow w", "sample")) == pytest.approx(measure(w, y * p))
    assert ("in the plane of w and x" in " ".join(seen.texts[beat])) == (len(w) > 2)


def test_the_voice_says_which_way_a_tables_mistakes_turn_w():
    run, seen = on_table("both ways")
    for source, beat in (("false-negatives", "add"), ("false-positives", "subtract")):
        w, p, _ = named_update(run, seen, source)
        assert said(seen, beat).endswith(" clockwise.") == (turn(w, p) < 0)


def test_a_tables_own_clockwise_update_is_the_counterexample():
    run, seen = on_table("both ways")
    w, p, _ = named_update(run, seen, "clockwise")
    old, new = drawn(seen, "clockwise", "old w", "arrow w")
    assert turn(old, new - old) == pytest.approx(turn(w, p))
    assert f"{round(-math.degrees(turn(w, p)))}° clockwise" in seen.texts["clockwise"]
    ways = np.sign(list(map(turn, run.path[1:-1], run.data.p[run.rows[1:]])))
    assert f"{sum(ways < 0)} clockwise, and {sum(ways > 0)} the other" in said(seen, "back")


@pytest.mark.parametrize(
    ("table", "reason"), [("three weights", "needs two weights"), ("no update", "no proof")]
)
def test_the_built_in_counterexample_says_why_it_stands_in(table, reason):
    _, seen = on_table(table)
    assert reason in said(seen, "conjecture")
    for beat in ("conjecture", "clockwise", "back"):
        assert any("built-in" in text for text in seen.texts[beat])


def test_a_sample_that_was_no_mistake_and_a_shortened_w_are_owned_up_to():
    run, seen = on_table("no update")
    shown = " ".join(seen.texts["add"])
    row, times = map(int, re.search(r"sample (\d+), swung .* drawn (\d+) times", shown).groups())
    new, step = drawn(seen, "add", "new w", "update")
    ratio = times * math.dist(new, step) / math.hypot(*step)
    assert ratio == pytest.approx(math.hypot(*run.w0) / math.hypot(*run.data.x[row - 1]))


@pytest.mark.parametrize("seed", range(12))
def test_an_exhibit_keeps_the_runs_angle_and_proportion(seed):
    run = random_run(seed)
    for exhibit in Evidence(run).shown:
        w, x = run.weights_at([exhibit.k])[0], run.data.x[exhibit.row]
        assert angle_between(exhibit.w, exhibit.x) == pytest.approx(angle_between(w, x))
        assert exhibit.ratio == pytest.approx(np.linalg.norm(w) / np.linalg.norm(x))
        assert not exhibit.made or run.rows[exhibit.k] == exhibit.row


def test_a_tiny_clockwise_turn_is_magnified_and_keeps_its_true_size():
    run = train(Dataset([[1, -0.1], [-1, -1]], [1, -1]), [0, 3000], max_updates=1)
    found = Evidence(run).counterexample()
    assert found.turn == pytest.approx(turn(run.w0, run.data.p[0]))
    assert found.widened > 1
    assert turn(found.w, found.p) < -0.2


def test_inseparable_data_refute_nothing():
    evidence = Evidence(AWKWARD["inseparable, no bias"]())
    assert (evidence.turns.across < 0).any()
    assert evidence.counterexample() is None


def test_where_the_sides_are_a_free_choice_no_update_is_drawn_clockwise():
    shown = Evidence(TABLES["three weights"]()).shown
    assert [turn(each.w, each.p) > 0 for each in shown] == [True, True]


def test_p_comes_to_rest_on_one_of_the_runs_updates():
    run, seen = on_table("both ways")
    rest = theta(*drawn(seen, "survives", "arrow w", "arrow p"))
    assert np.isclose(Evidence(run).angles % math.tau, rest).any()
