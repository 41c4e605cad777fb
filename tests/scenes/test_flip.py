"""What a viewer of the flip gets."""

import numpy as np
import pytest

from perceptron import Dataset, train
from scenes.kit import DISC, SQUARE
from tests.scenes.viewer import hear, rehearse, watched


def centres(outline, stamp=DISC):
    return outline.reshape(-1, len(stamp), 2).mean(axis=1)


def test_each_negative_lands_opposite_where_it_was():
    outlines = watched("flip").outlines["flip"]
    origin = outlines["boundary"][0, 0], outlines["axes"][-1, 1]
    before = centres(outlines["where the negatives were"], SQUARE) - origin
    assert centres(outlines["flipped negatives"]) - origin == pytest.approx(-before)


def test_every_sample_ends_on_the_circle():
    outlines = watched("flip").outlines["lengths"]
    rim = outlines["rim"][::4]
    samples = np.vstack([centres(outlines[name]) for name in ("positives", "flipped negatives")])
    distances = np.linalg.norm(np.vstack([rim, samples]) - rim.mean(axis=0), axis=1)
    assert distances == pytest.approx(distances[0])


def test_w_stops_where_a_tables_run_does_at_the_scale_of_its_circle():
    run = train(Dataset([[1, 2], [3, -1], [-1, 1]], [1, 1, -1]))
    outlines = hear("flip", trace=run).outlines["run"]
    rim = outlines["rim"][::4]
    origin = rim.mean(axis=0)
    scale = np.linalg.norm(rim[0] - origin) / run.guarantee.radius
    assert (outlines["arrow w"][0] - origin) / scale == pytest.approx(run.weights)


def test_samples_that_true_scale_would_hide_are_stretched_by_the_factor_shown():
    x = [[2001, 3], [2004, 9], [2006, 5], [2013, 4], [2015, 8], [2019, 6]]
    run = train(Dataset(x, [-1, -1, -1, 1, 1, 1]).with_bias(), max_updates=50)
    seen = rehearse("flip", trace=run)
    assert seen.faults == []
    (note,) = (text for text in seen.texts["flip"] if "stretched" in text)
    factor = float(note.split()[-2].replace(",", ""))
    marks = seen.outlines["flip"]["positives"].reshape(3, -1, 2)
    centres = (marks.min(axis=1) + marks.max(axis=1)) / 2
    along, across = run.guarantee.along_across(run.data.p[3:]).T
    assert abs(centres[:, 0] / centres[:, 1]) == pytest.approx(factor * along / across, rel=0.06)
