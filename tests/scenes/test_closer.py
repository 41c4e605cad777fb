"""What a viewer of the proof by distance gets."""

import math

import numpy as np
from pytest import approx

from perceptron import Dataset, narrow_gap_from_zero, train
from scenes.cast.closer.table_approach import TableApproach
from scenes.cast.proof import Proof
from tests.scenes.viewer import rehearse, watched

RUN = train(narrow_gap_from_zero().data.normalized())


def centre(outline):
    return outline[::4].mean(axis=0)


def test_the_step_leaves_the_distance_across_p_as_it_was():
    outlines = watched("closer").outlines["squares"]
    w, after, u = (centre(outlines[f"point {name}"]) for name in ("w", "w + p", "u"))
    across = outlines["across"][-1] - outlines["across"][0]
    assert (after - w) @ across == approx(0, abs=1e-9)
    squares = np.array([(w - u) @ (w - u), (after - u) @ (after - u)]) / ((after - w) @ (after - w))
    assert squares == approx(RUN.guarantee.squared_distance(RUN.path[1:3]))


def test_the_rings_end_where_the_run_does_in_a_disc_of_radius_one_over_delta():
    outlines = watched("closer").outlines["count"]
    u = centre(outlines["point u"])
    inner, outer = (np.linalg.norm(outlines[name][0] - u) for name in ("circle through w", "disc"))
    left = np.linalg.norm(RUN.weights - RUN.guarantee.far_point)
    assert inner / outer == approx(left * RUN.guarantee.margin)


def test_the_frame_says_r_is_one_for_as_long_as_the_proof_needs_that():
    texts = watched("closer").texts
    marked = [beat for beat in texts if "norm(p) = R = 1" in texts[beat]]
    assert marked == ["far", "along", "squares", "rings", "count"]


LI_HANG = Dataset([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).with_bias()
YEARS = Dataset([[2010], [2011], [2014], [2015]], [-1, -1, 1, 1]).with_bias()


def test_a_table_keeps_its_own_start_rings_and_bound():
    run = train(LI_HANG, [4, -9, 2])
    seen, best = rehearse("closer", trace=run), run.guarantee
    outlines = seen.outlines["count"]
    u = centre(outlines["point u"])
    inner, outer = (np.linalg.norm(outlines[name][0] - u) for name in ("circle through w", "disc"))
    first, last = best.squared_distance([run.w0, run.weights])
    assert (inner / outer) ** 2 == approx(last / first)
    assert f"at most {int(best.distance_bound)} updates" in seen.texts["count"]
    assert f"this run: {run.updates} updates" in seen.texts["count"]
    assert any("w_0" in text for text in seen.texts["bound"])
    assert "length one" not in seen.narration
    assert seen.faults == []


def test_a_tiny_margin_is_magnified_by_as_much_as_the_picture_says():
    run = train(YEARS, max_updates=500)
    seen, best = rehearse("closer", trace=run), run.guarantee
    tag = next(text for text in seen.texts["far"] if text.startswith("magnified"))
    shadow, rim = (np.ptp(seen.outlines["far"][name], axis=0).max() for name in ("shadow", "rim"))
    factor = float(tag.split()[1].replace(",", ""))
    assert shadow / (rim / 2) == approx(factor * best.margin / best.radius)
    assert any("not to scale" in text for text in seen.texts["squares"])
    assert any(text.startswith("rings up to k = 8, magnified") for text in seen.texts["rings"])
    assert "this run: stopped at 500" in seen.texts["count"]
    assert seen.faults == []


def test_the_step_that_is_shown_is_a_real_update():
    run = train(LI_HANG)
    step = TableApproach(Proof.of(run)).clearest_step()
    w = run.path[step.number - 1 : step.number + 1]
    legs = np.array([1 + step.real_left, step.real_left])
    squares = (legs**2 + step.real_width**2) * math.dist(*w) ** 2
    assert squares == approx(run.guarantee.squared_distance(w))


def test_rings_that_rounding_hides_are_not_drawn():
    assert not TableApproach(Proof.of(train(LI_HANG, [-1e30, 0, 0], max_updates=20))).can_be_drawn()


def test_without_an_update_the_built_in_samples_stand_in_and_the_tally_is_the_tables():
    seen = rehearse("closer", trace=train(LI_HANG, [1, 1, -3]))
    for beat in seen.texts.keys() - {"recap"}:
        assert any(text.startswith("Built-in points") for text in seen.texts[beat])
    assert "the table’s run: 0 updates" in seen.texts["count"]
    assert seen.faults == []
