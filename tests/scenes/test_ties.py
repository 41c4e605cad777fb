"""What a viewer gets when a score of 0 predicts one class."""

from functools import cache

import numpy as np
import pytest

from perceptron import Dataset, basis, digits, mistakes, narrow_gap_from_zero, train
from perceptron.examples import close_shave
from scenes.cast.endings import ending_of
from scenes.cast.limits.trio import trio
from scenes.cast.score_line import Lineup, ScoreLine
from scenes.cast.ties import same_run, side_of
from scenes.catalog import passing_over
from scenes.kit import PICTURE, Writer, vector
from scenes.theme import DARK
from tests.scenes.viewer import rehearse

either_rule = pytest.mark.parametrize("ties", ["positive", "negative"])
OR = Dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, 1])
# Under `negative`, only a first weight of exactly 0 gets both negatives right.
KNIFE_EDGE = Dataset([[2, 0], [-2, 0], [0, 1]], [-1, -1, 1])
# Under `positive`, the run ends at (1, 0), with the last sample on its boundary.
GRAZING = Dataset([[-1, 0], [0, 1]], [-1, 1])


@cache
def under(ties, chapter):
    seen = rehearse(chapter, ties=ties)
    assert seen.faults == []
    return seen


@either_rule
@pytest.mark.parametrize(
    "example", [narrow_gap_from_zero(), close_shave(), basis(3), (trio(80).data, None)]
)
def test_an_example_keeps_its_run_and_that_run_obeys_the_rule(example, ties):
    run = same_run(*example, ties)
    assert run.path == pytest.approx(train(*example).path)
    for w, row in zip(run.path, run.rows, strict=False):
        assert row in mistakes(run.data, w, ties)


def test_the_opening_follows_the_digits_longer_run():
    seen, (training, unseen) = under("positive", "intro"), digits()
    run = train(training, ties="positive")
    assert f"After {run.updates} updates" in seen.narration
    assert f"reads {len(unseen) - len(mistakes(unseen, run.weights, 'positive'))}" in seen.narration
    assert seen.narration.index("misreads an 8") < seen.narration.index("misreads a 3")
    assert "a misread 3" in seen.texts["update"]
    assert "with no score of zero, this rule must stop" in seen.narration


@pytest.mark.parametrize(("ties", "wrong"), [("mistake", 3), ("positive", 1), ("negative", 2)])
def test_at_zero_the_crowd_counts_only_those_that_lose_ties(ties, wrong):
    write = Writer(DARK, "en")
    line = ScoreLine(write, ties, PICTURE, 1, *map(write.plain, "abc"))
    lineup = Lineup(line, np.array([1, -1, 1]), np.zeros((3, 2)), 0.2, DARK.mistake)
    lineup.stand_at(np.zeros(3), 0.2, 1).finish_now()
    assert lineup.wrong() == wrong


@pytest.mark.parametrize(
    ("ties", "tinted"), [("mistake", []), ("positive", [1]), ("negative", [-1])]
)
def test_at_zero_the_whole_plane_has_the_tint_of_the_class_that_wins_ties(ties, tinted):
    assert [y for y in (1, -1) if vector(side_of(np.zeros(2), y, ties))[-1] > 0] == tinted


@pytest.mark.parametrize(
    ("ties", "sides"),
    [("positive", {"w dot x >= 0", "w dot x < 0"}), ("negative", {"w dot x > 0", "w dot x <= 0"})],
)
def test_the_boundary_belongs_to_one_side(ties, sides):
    seen = under(ties, "rule")
    assert {text for text in seen.texts["boundary"] if text.startswith("w dot x")} == sides
    assert f"is a tie, and predicts {ties}" in seen.narration


@pytest.mark.parametrize(
    ("ties", "open_beat", "closed_beat"),
    [
        ("positive", "false-negatives", "false-positives"),
        ("negative", "false-positives", "false-negatives"),
    ],
)
def test_only_the_class_that_loses_ties_has_its_intervals_ends(ties, open_beat, closed_beat):
    seen = under(ties, "part-a")
    for beat, closed in ((open_beat, False), (closed_beat, True)):
        said = " ".join(cue.line.caption for cue in seen.beats[beat].cues)
        assert any("<= [angle: theta] <=" in text for text in seen.texts[beat]) == closed
        assert ("open end" not in seen.outlines[beat]) == ("ends included" in said) == closed


@either_rule
def test_the_merged_line_does_not_define_a_mistake_by_its_score(ties):
    texts = under(ties, "flip").texts["merge"]
    assert "on a mistake:" in texts and "if w·p ≤ 0:" not in texts


@either_rule
def test_the_tight_case_takes_the_class_that_loses_ties(ties):
    seen, loser = under(ties, "limits"), {"positive": "negatives", "negative": "positives"}[ties]
    assert f"perpendicular unit {loser}" in seen.narration
    assert "k = 3 = 1 slash delta^2" in seen.texts["tight"]


@pytest.mark.parametrize(
    ("run", "ending"),
    [
        (train(OR), "not-separable-origin"),
        (train(OR, ties="positive"), "not-separable-origin"),
        (train(OR, ties="negative"), "converged-no-margin"),
        (train(KNIFE_EDGE, [1, 1], ties="negative"), "repeats-no-margin"),
        (train(KNIFE_EDGE, [9, 1], ties="negative", max_updates=2), "stopped-no-margin"),
        (train(GRAZING, ties="positive"), "converged-on-a-tie"),
        (train(GRAZING), "converged"),
    ],
)
def test_each_ending_is_told_apart(run, ending):
    assert ending_of(run) == ending


def test_a_run_that_converges_with_no_margin_is_never_called_a_failure():
    run = train(OR, ties="negative")
    demo, flip, limits = (
        rehearse(chapter, trace=run, ties="negative") for chapter in ("demo", "flip", "limits")
    )
    assert demo.faults == flip.faults == limits.faults == []
    assert "only thanks to ties" in demo.narration and "never settles" not in demo.narration
    assert "0 mistakes left" in demo.texts["online"]
    assert any("converged, no margin" in text for text in flip.texts["flip"])
    assert "run converged" in limits.narration and "fails" not in limits.narration
    assert "no separator" not in " ".join(passing_over(["flip", "race"], separable=False))
