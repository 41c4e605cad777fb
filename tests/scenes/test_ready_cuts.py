"""The cuts that come with the lecture."""

from dataclasses import replace

import pytest

from perceptron_lecture.cut import left_out, read_cut
from production.script.lines import TICKS_PER_SECOND
from production.script.templates import IF
from scenes.beat_plan import beat_counts
from scenes.wording import load_script
from tests.scenes.viewer import rehearse

SCRIPT = replace(load_script(), repeats=beat_counts(None, None, "mistake"))
# What only beats that both cuts lack explain.
UNEXPLAINED = ("Fact A", "Fact B", "the gap", "corridor", "textbook", "conjecture", "It was not.")


@pytest.mark.parametrize(("name", "minutes"), [("proof", 5), ("class", 9)])
def test_a_cut_is_short_enough_and_stands_alone(name, minutes):
    cut = read_cut(name, SCRIPT.chapters)
    script = replace(SCRIPT, conditions=frozenset(left_out(cut, SCRIPT.chapters)))
    seen = {chapter: rehearse(chapter, script) for chapter in cut.chapters}
    beats = [seen[chapter].beats[beat] for chapter, beat in cut.places]
    assert 0.85 * minutes < sum(beat.ticks for beat in beats) / TICKS_PER_SECOND / 60 < minutes
    words = [cue.line.caption for beat in beats for cue in beat.cues]
    words += [text for chapter, beat in cut.places for text in seen[chapter].texts[beat]]
    assert [text for text in words if any(term in text for term in UNEXPLAINED)] == []
    assert [fault for each in seen.values() for fault in each.faults] == []


@pytest.mark.parametrize(
    ("beats", "recap"), [("flip,race", True), ("closer,race", False), ("race/given..", False)]
)
def test_a_chapter_keeps_its_recap_unless_it_follows_the_one_before(beats, recap):
    assert (("race", "recap") in read_cut(beats, SCRIPT.chapters).places) == recap


def test_every_alternative_has_a_condition_that_can_hold():
    nothing = replace(read_cut("flip", SCRIPT.chapters), places=())
    known = {"product", "ties-positive", "ties-negative", "ties-decided"}
    known |= set(left_out(nothing, SCRIPT.chapters))
    for name in SCRIPT.entries:
        entry, *conditions = name.split(IF)
        assert entry in SCRIPT.entries and known.issuperset(conditions), name
