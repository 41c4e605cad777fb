"""What the race's pictures show, against the runs that they are drawn from."""

import numpy as np
import pytest

from perceptron import Dataset, narrow_gap, narrow_gap_from_zero, train
from production.script.numbers import Figure
from scenes.cast.race.trail import MOST_DOTS, is_dotted
from scenes.kit import ZERO, paths
from tests.scenes.awkward_tables import AWKWARD
from tests.scenes.viewer import arrow_vector, hear, rehearse, watched


def run_of(example):
    return train(example.data.normalized(), example.w0)


def corners(outline):
    return np.vstack([outline[::4], outline[-1]])


def middle(outline):
    return (outline.min(axis=0) + outline.max(axis=0)) / 2


def dots(outline):
    return np.array([middle(dot) for dot in outline.reshape(-1, len(paths.circle(ZERO, 1)), 2)])


@pytest.fixture(scope="module", params=["built in", "long run", "w passes through no line"])
def run_and_picture(request):
    if request.param == "built in":
        return run_of(narrow_gap_from_zero()), watched("race").outlines
    run = AWKWARD[request.param]()
    return run, rehearse("race", trace=run).outlines


def test_w_the_wall_and_the_circle_are_drawn_to_one_scale(run_and_picture):
    run, outlines = run_and_picture
    best, drawn = run.guarantee, outlines["run"]
    origin = middle(drawn["rim"])
    scale = np.linalg.norm(drawn["rim"][0] - origin) / best.ceiling(run.updates)
    along, across = (drawn["arrow w"][0] - origin) / scale
    assert (along, abs(across)) == pytest.approx(best.along_across(run.weights))
    wall = (drawn["face of the wall"][0, 0] - origin[0]) / scale
    assert wall == pytest.approx(best.floor(run.updates))


def test_the_trap_ends_with_no_room(run_and_picture):
    drawn = run_and_picture[1]["trap"]
    assert drawn["face of the wall"][0, 0] > drawn["rim"][:, 0].max()
    assert not len(drawn["room for w"])


def test_from_the_side_the_bowl_is_the_ceiling_and_the_path_is_the_shadow(run_and_picture):
    run, outlines = run_and_picture
    best, drawn = run.guarantee, outlines["side"]
    origin = np.array([drawn["line of the floor"][0, 0], drawn["k axis"][0, 1]])
    if "edge of the bowl" in drawn:
        origin[1] = middle(drawn["edge of the bowl"])[1]
    end = middle(drawn["end of the sliver"])
    scale = (end - origin) / (best.bound, best.floor(best.bound))
    # Above footnotes, the bowl has given way to the chart.
    ceiling = drawn.get("edge of the bowl", drawn["line of the ceiling"])
    ks, heights = ((corners(ceiling) - origin) / scale).T
    assert abs(heights) == pytest.approx(best.ceiling(np.maximum(ks, 0)), abs=0.02)
    visited = (dots if is_dotted(run.updates) else corners)(drawn["the run"])
    ks, heights = ((visited - origin) / scale).T
    assert ks[-1] == pytest.approx(run.updates, abs=0.01)
    assert heights == pytest.approx(run.weights_at(ks.round()) @ best.direction, abs=0.01)


def test_the_run_climbs_inside_the_sliver(run_and_picture):
    drawn = run_and_picture[1]["count"]
    hull = corners(drawn["edge of the sliver"])
    sides, offsets = np.diff(hull, axis=0), corners(drawn["the run"])[:, None] - hull[:-1]
    assert (sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0] > -0.01).all()


def test_each_start_is_given_its_own_bound():
    seen = watched("race")
    assert run_of(narrow_gap()).guarantee.max_updates == 42
    assert "Past 33 updates" in seen.narration and "own bound, 42" in seen.narration
    assert '(R slash delta)^2 approx "33.2"' in seen.texts["solve"]


def test_r_is_left_out_only_beside_the_tag_that_says_it_is_1():
    seen, tag = watched("race").texts, "norm(p) = R = 1"
    assert all(tag in seen[beat] for beat in ("length", "circle", "run", "trap", "solid", "side"))
    for beat in ("start", "cosine", "impossible"):
        assert any("k R^2" in text for text in seen[beat])
    assert tag not in hear("race", trace=AWKWARD["w passes through no line"]()).texts["circle"]


def test_the_wall_and_the_circle_start_at_the_tip_of_w0():
    drawn = watched("race").outlines["start"]
    tip, origin = drawn["arrow w_0"][0], middle(drawn["rim"])
    assert drawn["face of the wall"][0, 0] == pytest.approx(tip[0])
    assert np.linalg.norm(drawn["rim"][0] - origin) == pytest.approx(np.linalg.norm(tip - origin))


def test_the_formula_for_zero_is_not_claimed_of_another_start():
    seen = hear("race", trace=AWKWARD["long run"]())
    assert "start from zero" in seen.narration
    assert any("w_0" in text for text in seen.texts["run"])
    assert "the run" not in seen.outlines["solve"]


@pytest.fixture(scope="module")
def thin():
    """Years and a bias: δ is under a millionth of R, and the run is far below its bound."""
    data = Dataset([[2010], [2012], [2016], [2019]], [-1, -1, 1, 1]).with_bias()
    run = train(data, max_updates=3000)
    return run, rehearse("race", trace=run)


def width(outline):
    return np.ptp(outline[:, 0])


def test_a_thin_margin_is_seen_and_the_stretch_is_stated(thin):
    run, seen = thin
    best, given = run.guarantee, seen.outlines["given"]
    assert seen.faults == []
    assert width(given["margin"]) > 0.3
    reach = given["spokes"][:, 0].max() - given["margin"][:, 0].min()
    shadows = run.data.p @ best.direction
    assert reach / width(given["margin"]) == pytest.approx(shadows.max() / best.margin)
    for beat in seen.beats:
        is_stated = any(text.startswith("stretched") for text in seen.texts[beat])
        assert is_stated == (beat in ("given", "shadow", "wall"))


def test_the_gain_and_the_walls_steps_are_measured_in_margins(thin):
    run, seen = thin
    shadows = run.weights_at([1, 2, 6]) @ run.guarantee.direction / run.guarantee.margin
    gain, wall = seen.outlines["shadow"], seen.outlines["wall"]
    assert width(gain["gain"]) / width(gain["least gain"]) == pytest.approx(shadows[1] - shadows[0])
    assert width(wall["stride"]) > 0.3
    assert width(wall["shadow"]) / width(wall["stride"]) == pytest.approx(shadows[2])


def test_a_run_far_below_its_bound_is_magnified(thin):
    run, seen = thin
    best, side = run.guarantee, seen.outlines["side"]
    lead = run.weights @ best.direction / best.floor(run.updates)
    heights = [np.ptp(side[name][:, 1]) for name in ("the run, magnified", "floor, magnified")]
    assert heights[0] > 2 and heights[0] / heights[1] == pytest.approx(lead)
    close = seen.outlines["run"]
    along = arrow_vector(close["w, magnified"])[0]
    wall = close["face of the wall, magnified"][0, 0] - (close["w, magnified"][0, 0] - along)
    assert along / wall == pytest.approx(lead)
    assert np.ptp(seen.outlines["count"]["the run, magnified"][:, 1]) > 1.5
    assert width(seen.outlines["impossible"]["cos β"]) > 2
    assert any(text.startswith("an imagined") for text in seen.texts["cosine"])


def test_a_thinned_run_is_unjoined_dots_and_says_how_many(thin):
    seen = thin[1]
    # The start and the tip have a dot too.
    assert len(dots(seen.outlines["run"]["trail, magnified"])) == MOST_DOTS + 2
    for beat in ("run", "count", "side"):
        assert f"{MOST_DOTS} of 3,000 updates drawn" in seen.texts[beat]


def test_a_huge_bound_is_written_as_it_is_said(thin):
    run, seen = thin
    said = Figure(run.guarantee.max_updates, round_up=True).written("en")
    for beat in ("trap", "count", "side", "solve", "impossible"):
        assert any(said in text for text in seen.texts[beat])


def test_shadows_that_rounding_hides_are_drawn_at_their_least():
    times = 1.7e9 + np.array([[0, 0], [172_801, 172_799], [86_401, 86_400]])
    seen = hear("race", trace=train(Dataset(times, [1, 1, -1]).with_bias(), max_updates=50))
    wall = seen.outlines["wall"]
    assert wall["arrow w"][0, 0] >= wall["face of the wall"][0, 0] - 1e-6
    for texts in seen.texts.values():
        assert any(text.startswith("Rounding hides") for text in texts)
        assert not any("exact" in text for text in texts)
