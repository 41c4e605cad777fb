"""What a viewer gets from the batch and online runs."""

import numpy as np
import pytest

from perceptron import Dataset, blobs, digits, train, train_batch
from scenes.cast.images import are_images
from tests.scenes.awkward_tables import AWKWARD, split
from tests.scenes.viewer import hear, rehearse, watched


def test_the_samples_stay_large_through_the_batch_pass():
    before, after = (
        np.ptp(watched("demo").outlines[beat]["positives"], axis=0) for beat in ("data", "batch")
    )
    assert (after > 0.9 * before).all()


def test_the_summed_w_points_where_the_batch_pass_ends():
    corners = watched("demo").outlines["batch"]["summed w"][::4]
    drawn = corners[0] - corners[3:5].mean(axis=0)
    summed = train_batch(*blobs(), max_passes=1).weights
    assert drawn / np.linalg.norm(drawn) == pytest.approx(summed / np.linalg.norm(summed))


@pytest.mark.parametrize(
    ("case", "chained"),
    [
        ("two points", True),
        ("already right", False),
        ("normalised", False),
    ],
)
def test_tip_to_tail_is_spoken_only_over_a_chain(case, chained):
    seen = hear("demo", trace=AWKWARD[case]())
    assert ("tip to tail" in seen.narration) == ("chain" in seen.outlines["batch"]) == chained


def test_a_footnote_on_the_table_does_not_stay_over_the_blobs():
    texts = hear("demo", trace=AWKWARD["many samples"]()).texts
    noted = [beat for beat in texts if any(text.endswith("drawn") for text in texts[beat])]
    assert noted == ["data", "batch", "online", "compare"]


def middles(outline, count):
    corners = outline.reshape(count, -1, 2)
    return (corners.min(axis=1) + corners.max(axis=1)) / 2


def test_years_fill_the_view_and_are_then_standardised():
    table = Dataset([[2010, 12], [2012, 15], [2016, 13], [2020, 18]], [-1, -1, 1, 1], ("year", "b"))
    long, short = train(table.with_bias(), max_updates=500), train(table.standardized())
    seen = rehearse("demo", trace=long, standardized=short)
    assert seen.faults == []
    assert {"2010", "2020"} <= set(seen.texts["data"])
    marks = [seen.outlines["data"][name] for name in ("positives", "negatives")]
    assert (np.ptp(np.vstack(marks), axis=0) > (6, 3)).all()
    assert "to the boundary" in seen.texts["batch"]
    assert {
        "500 updates",
        "stopped, unfinished",
        "with no bias",
        "year, standardised",
        f"bound: {short.guarantee.max_updates}",
    } <= set(seen.texts["scale"])


def test_a_threshold_stands_where_the_score_is_zero():
    run = AWKWARD["one feature"]()
    drawn = hear("demo", trace=run).outlines["online"]
    four, five = middles(drawn["positives"], 2)[:, 0]
    threshold = 4 + (drawn["boundary"][0, 0] - four) / (five - four)
    assert threshold == pytest.approx(-run.weights[1] / run.weights[0])


def test_with_many_features_samples_stand_on_the_side_of_their_scores():
    run = train(Dataset(*split(4, 30, 9), positive="a", negative="≠ a"), max_updates=2)
    seen = hear("demo", trace=run)
    drawn, plus = seen.outlines["online"], run.data.x[run.data.y > 0]
    sides = middles(drawn["positives"], len(plus))[:, 0] > drawn["zero"][0, 0]
    assert (sides == (plus @ run.weights > 0)).all()
    assert "all other classes are negative" in seen.texts["online"]


def test_only_pixels_are_taken_for_images():
    random = np.random.default_rng(0)
    series = random.normal(size=(40, 64)).cumsum(axis=1)
    others = series, random.integers(0, 256, (40, 64)), random.random((40, 16))
    images = digits()[0]
    assert are_images(images) and are_images(images.standardized())
    assert not any(are_images(Dataset(x, np.resize([1, -1], 40))) for x in others)
