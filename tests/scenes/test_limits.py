"""What a viewer of the last chapter gets."""

import numpy as np
from pytest import approx, fixture

from perceptron import digits, train, unit_pair
from scenes.cast.limits.allowance import run_with_margin
from tests.scenes.awkward_tables import AWKWARD
from tests.scenes.viewer import hear, rehearse

POINTS_OF_A_TILE = 16


@fixture(scope="module")
def seen():
    return rehearse("limits")


def test_one_tile_is_lit_for_each_update(seen):
    outlines = seen.outlines
    assert (
        len(outlines["narrow"]["lit tiles"])
        == POINTS_OF_A_TILE * run_with_margin(1 / 16, "mistake").updates
    )
    assert len(outlines["tight"]["lit tiles"]) == POINTS_OF_A_TILE * 3


def test_the_growing_w_ends_where_its_run_does(seen):
    outlines = seen.outlines["grow"]
    rim = outlines["length 1"][::4]
    origin = rim.mean(axis=0)
    tip = (outlines["arrow w"][0] - origin) / np.linalg.norm(rim[0] - origin)
    assert tip == approx(train(*unit_pair(82)).weights)


def test_the_digits_chart_has_the_real_run_and_bound(seen):
    run = train(digits().training)
    assert f"{run.updates} updates" in seen.narration and "past 266" in seen.narration
    chart = seen.outlines["promise"]
    origin, meeting = chart["room"][0], chart["bound"][::4].mean(axis=0)
    shares = (chart["length"][::4].mean(axis=0) - origin) / (meeting - origin)
    best = run.guarantee
    assert shares * (best.bound, best.floor(best.bound)) == approx(
        (run.updates, np.linalg.norm(run.weights))
    )


def test_an_inseparable_table_gets_its_own_witness():
    seen = hear("limits", trace=AWKWARD["inseparable"]())
    assert "Our table fails" in seen.narration
    assert any("of the table" in text for text in seen.texts["witness"])


def test_the_theorem_is_shown_with_its_start(seen):
    assert any("from w = 0" in text for text in seen.texts["moral"])
