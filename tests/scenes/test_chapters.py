"""The built-in lecture, held to its own standard."""

from dataclasses import replace
from itertools import groupby

import pytest

from production.script.lines import TICKS_PER_SECOND
from production.script.templates import RECAP
from scenes.beat_plan import beat_counts
from scenes.catalog import OUTSIDE_THE_FILM, scene_class
from scenes.wording import load_script
from tests.scenes.viewer import CHAPTERS, Viewer, watched

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS)


@every_chapter
def test_a_chapter_plays_the_declared_beats_cleanly_and_at_a_good_pace(chapter):
    seen = watched(chapter)
    script = replace(load_script(), repeats=beat_counts(None, None, "mistake"))
    outline = next(each for each in script.chapters if each.id == chapter)
    assert list(seen.beats) == [beat.id for beat in outline.beats]
    assert seen.faults == []
    for name, beat in seen.beats.items():
        assert 5 <= beat.ticks / TICKS_PER_SECOND <= 25, name
        frozen = max(len(list(same)) for _, same in groupby(seen.frames[name]))
        assert frozen / TICKS_PER_SECOND <= 7.5, name


@every_chapter
def test_a_beat_is_the_same_whether_the_one_before_was_played_or_skipped(chapter):
    for parity in (0, 1):
        some = Viewer(lambda index, parity=parity: index % 2 == parity, inspects=False)
        some.view(scene_class(chapter))
        assert some.frames
        for beat, frames in some.frames.items():
            assert frames == watched(chapter).frames[beat], beat


def test_the_film_lasts_fourteen_to_sixteen_minutes():
    film = [watched(chapter) for chapter in CHAPTERS if chapter not in OUTSIDE_THE_FILM]
    ticks = sum(beat.ticks for seen in film for name, beat in seen.beats.items() if name != RECAP)
    assert 14 <= ticks / TICKS_PER_SECOND / 60 <= 16


@pytest.mark.parametrize("chapter", ["demo", "part-a", "part-b"])
def test_no_still_shows_a_false_claim_without_its_tag(chapter):
    entries = load_script().entries
    false = {text for name, text in entries.items() if "words.claim-" in name}
    showing = [texts for texts in watched(chapter).texts.values() if false & set(texts)]
    assert showing
    for texts in showing:
        tags = [text for text in texts if text.startswith(("Conjecture", "False"))]
        assert len(tags) == len(false & set(texts))


@every_chapter
def test_a_beat_has_its_own_headline_from_its_first_frame(chapter):
    seen = watched(chapter)
    for name, beat in seen.beats.items():
        others = {each.headline for each in seen.beats.values()} - {beat.headline}
        assert beat.headline in seen.first_texts[name] and not others & set(seen.first_texts[name])
