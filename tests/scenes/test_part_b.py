"""What a viewer of Part B gets."""

import re
from functools import cache

import numpy as np
import pytest
from pytest import approx

from perceptron import Dataset, angle_between, gap, jumps_gap, train
from scenes.cast.part_b.eight_samples import BEST, DATA, GAP, LANDING, LONG, SHORT, P
from scenes.cast.part_b.upright import Upright
from tests.scenes.viewer import arrow_vector, rehearse, watched


def test_one_mistake_lands_in_the_gap_jumps_it_or_falls_short_by_the_length_of_w():
    assert all(w @ P < 0 for w in (LANDING, SHORT, LONG))
    assert GAP.contains(LANDING + P) and not GAP.contains(LONG + P)
    assert [jumps_gap(GAP, w, P) for w in (LANDING, SHORT, LONG)] == [False, True, False]


def test_the_counterexample_is_drawn_to_scale_as_a_fat_triangle():
    outlines = watched("part-b").outlines["jump"]
    old, new = (arrow_vector(outlines[name]) for name in ("old w", "arrow w"))
    assert new * np.linalg.norm(SHORT) / np.linalg.norm(old) == approx(SHORT + P)
    corners = [angle_between(*sides) for sides in ((old, new), (old, old - new), (new, new - old))]
    assert np.degrees(min(corners)) > 35


def test_the_bar_of_the_margin_is_the_shortest_shadow_on_w_star():
    outlines = watched("part-b").outlines["margin"]
    star, bar = arrow_vector(outlines["arrow w^*"]), outlines["margin"]
    assert bar[-1] - bar[0] == approx((DATA.p @ BEST.direction).min() * star)
    assert bar[0] + star == approx(outlines["arrow w^*"][0])


TABLES = {
    "jumps": lambda: train(Dataset([[-3, 1], [-1, -1]], [1, -1]), [1, 0]),
    "no jump": lambda: train(Dataset([[1, 2], [-1, -1], [3, 1]], [1, -1, 1])),
    "thin": lambda: train(Dataset([[100, 101], [90, 93], [125, 123], [75, 73]], [1, 1, -1, -1])),
    "bias": lambda: train(Dataset([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).with_bias()),
    "inseparable": lambda: train(Dataset([[1, 1], [1, 1]], [1, -1]).with_bias()),
}


@cache
def seen(table):
    run = TABLES[table]()
    viewer = rehearse("part-b", trace=run)
    assert viewer.faults == []
    return run, viewer


def built_in_beats(viewer):
    return {beat for beat, texts in viewer.texts.items() if "Built-in points" in " ".join(texts)}


def triangle(outlines):
    """The lengths of w, p and w + p, as shares of the length of p."""
    sides = [np.linalg.norm(arrow_vector(outlines[n])) for n in ("old w", "update", "arrow w")]
    return np.array(sides) / sides[1]


def update_named_in(viewer, beat, run):
    k = int(re.search(r"Update (\d+) of", " ".join(viewer.texts[beat]))[1]) - 1
    return run.weights_at([k])[0], run.data.p[run.rows[k]]


@pytest.mark.parametrize(
    ("table", "beat"),
    [("jumps", "jump"), ("thin", "jump"), ("jumps", "conjecture"), ("bias", "step")],
)
def test_a_real_update_is_drawn_to_scale(table, beat):
    run, viewer = seen(table)
    w, p = update_named_in(viewer, beat, run)
    sides = np.linalg.norm([w, p, w + p], axis=1)
    assert triangle(viewer.outlines[beat]) == approx(sides / sides[1])
    assert beat != "jump" or jumps_gap(gap(run.data), w, p)


def test_the_step_shows_the_real_scores():
    run, viewer = seen("bias")
    w, p = update_named_in(viewer, "step", run)
    scores = {f"{score:g}".replace("-", "−") for score in (w @ p, (w + p) @ p)}
    assert scores <= set(viewer.texts["step"])


def test_built_in_points_are_named_as_such_wherever_they_stand_in():
    assert built_in_beats(seen("jumps")[1]) == {"recap"}
    assert built_in_beats(seen("no jump")[1]) == {"recap", "test", "jump", "repair"}
    assert "never does that" in seen("no jump")[1].narration
    lifted, inseparable = seen("bias")[1], seen("inseparable")[1]
    assert set(lifted.beats) - built_in_beats(lifted) == {"step", "road", "margin", "fact"}
    assert built_in_beats(inseparable) == set(inseparable.beats)


@pytest.mark.parametrize("table", ["thin", "bias"])
def test_the_bar_is_the_real_margin_times_the_stretch_that_is_stated(table):
    run, viewer = seen(table)
    stated = re.search(r"unflipped\. To see .* (\d+) times", viewer.narration)
    assert bool(stated) == (table == "thin")
    across, along = arrow_vector(viewer.outlines["fact"]["arrow p"])[::-1]
    bar = np.ptp(viewer.outlines["fact"]["margin"][:, 0])
    assert bar == approx(along) and bar > 0.2
    drawn = abs(across) / bar * (int(stated[1]) if stated else 1)
    shadows, widths = run.guarantee.along_across(run.data.p).T
    assert np.isclose(drawn, widths / shadows)[np.isclose(shadows, run.guarantee.margin)].any()


def test_a_lifted_margin_is_not_passed_off_as_a_flat_distance():
    viewer = seen("bias")[1]
    assert any("0.471" in text for text in viewer.texts["road"])
    assert "bias coordinate" in viewer.narration and "turn it about" not in viewer.narration


def test_a_margin_that_rounding_would_hide_is_not_drawn():
    x = 1.7e9 + np.array([[0, 1], [1, 2], [3, 4]])
    run = train(Dataset(x, [1, 1, -1]).with_bias(), max_updates=5)
    assert run.guarantee and Upright.of(run) is None
