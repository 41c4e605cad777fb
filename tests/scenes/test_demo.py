"""What a viewer gets from the batch and online runs."""

import numpy as np
import pytest

from perceptron import blobs, train_batch
from tests.scenes.awkward_tables import AWKWARD
from tests.scenes.viewer import rehearse, watched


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
        ("many features", False),
    ],
)
def test_tip_to_tail_is_spoken_only_over_a_chain(case, chained):
    seen = rehearse("demo", trace=AWKWARD[case]())
    assert ("tip to tail" in seen.narration) == ("chain" in seen.outlines["batch"]) == chained


def test_a_footnote_on_the_table_does_not_stay_over_the_blobs():
    texts = rehearse("demo", trace=AWKWARD["many samples"]()).texts
    noted = [beat for beat in texts if any(text.endswith("drawn") for text in texts[beat])]
    assert noted == ["data", "batch", "online", "compare"]
