"""The real default voice, which is downloaded if this computer does not have it yet."""

import gc
import pickle
import re
import shutil
import sys

import av.filter
import numpy as np
import pytest

from production.errors import InputError, RenderError
from production.picture.pacing import pace_of
from production.script.lines import Cue, Line
from production.speech import SAMPLE_RATE, choose_voice, hub, mix
from production.speech.mastering import loudness

SENTENCES = [
    "Every update pushes the shadow of w forward by delta or more.",
    "The length of w grows too, but much more slowly. So something has to give.",
    "Why must the perceptron stop?",
]
LINES = [Line(f"line.{n}", text, text) for n, text in enumerate(SENTENCES)]


def speak(voice, lines, cache, reuse=True, jobs=2):
    return voice.speak(lines, cache, reuse=reuse, jobs=jobs, progress=lambda _: None)


@pytest.fixture(scope="module")
def voice():
    voice = choose_voice(None, "en-GB")
    if voice.silent:
        pytest.skip(voice.notice)
    return voice


@pytest.fixture(scope="module")
def takes(voice, tmp_path_factory):
    return speak(voice, LINES, tmp_path_factory.mktemp("Zoë's 讲义 2"))


def test_a_spoken_line_leaves_no_filters_in_memory(voice, tmp_path):
    gc.collect()
    speak(voice, LINES[2:], tmp_path)
    assert not any(type(each) is av.filter.Graph for each in gc.get_objects())


def test_speech_is_the_same_bytes_whatever_the_jobs(voice, takes, tmp_path):
    again = speak(voice, LINES[2:], tmp_path, jobs=1)["line.2"]
    assert again.key == takes["line.2"].key
    assert again.path.read_bytes() == takes["line.2"].path.read_bytes()


def test_a_line_in_another_language_is_not_read(voice, tmp_path):
    left = Line("left", "Left in English.", "Left in English.", untranslated=True)
    assert list(speak(voice, [left, LINES[2]], tmp_path)) == ["line.2"]


def test_takes_have_a_lecturers_pace_and_no_dead_air(takes):
    minutes = sum(take.seconds for take in takes.values()) / 60
    assert 140 < len(" ".join(SENTENCES).split()) / minutes < 190
    edge = SAMPLE_RATE // 4
    for take in takes.values():
        samples = pickle.loads(pickle.dumps(take)).samples()
        assert samples[0] == samples[-1] == 0
        assert min(np.abs(samples[:edge]).max(), np.abs(samples[-edge:]).max()) > 0.02


def test_a_mixed_beat_has_its_exact_length_and_broadcast_levels(takes):
    from scipy.signal import resample_poly

    cues = [Cue(line, 0.2 + 7 * n, 7 + 7 * n) for n, line in enumerate(LINES)]
    sound = mix(cues, takes, ticks=320)
    assert len(sound) == 320 * SAMPLE_RATE // 15
    second = takes["line.1"].samples()
    assert np.array_equal(sound[round(7.2 * SAMPLE_RATE) :][: len(second)], second)
    assert loudness(sound) == pytest.approx(-16, abs=0.5)
    assert 20 * np.log10(np.abs(resample_poly(sound, 4, 1)).max()) < -1.5


def test_the_cache_follows_the_spoken_words_and_mends_a_cut_file(voice, takes, tmp_path):
    cache = shutil.copytree(takes["line.0"].path.parent, tmp_path / "cache")
    kept, cut = (cache / takes[name].path.name for name in ("line.0", "line.2"))
    identity = kept.stat().st_ino
    cut.write_bytes(cut.read_bytes()[:-1000])
    lines = [Line("renamed", "New caption", SENTENCES[0]), LINES[2], Line("line.1", "", "No.")]
    again = speak(voice, lines, cache)
    assert (again["renamed"].path, kept.stat().st_ino) == (kept, identity)
    assert cut.read_bytes() == takes["line.2"].path.read_bytes()
    assert again["line.1"].seconds < 1


def test_a_long_number_is_not_swallowed_and_a_colon_is_a_pause(voice, tmp_path):
    texts = ["This run took 1,234 updates.", "Keep this: a mistake."]
    number, colon = speak(voice, [Line(text, text, text) for text in texts], tmp_path).values()
    assert number.seconds > 2.8  # fifteen syllables
    assert np.count_nonzero(colon.samples() == 0) > 0.2 * SAMPLE_RATE


def test_a_word_after_a_pause_is_cued_where_its_sound_starts(voice, tmp_path):
    # eSpeak makes many words of a number, and one of "of the".
    text = "Theta of the 1,234 is 0.25: after that, all of the rest. Only then; every one."
    line = Line("line", text, text)
    take = speak(voice, [line], tmp_path)["line"]
    assert [place for place, _ in take.word_starts] == [
        w.start() for w in re.finditer(r"\S+", text)
    ]
    loud = np.flatnonzero(np.abs(take.samples()) > 0.02) / SAMPLE_RATE
    after_pauses = [loud[0], *loud[1:][np.diff(loud) > 0.25]]
    places = tuple(text.index(word) for word in ("Theta", "after", "Only", "every"))
    for ticks in pace_of(Cue(line, 0, 0, places), take).words:
        assert min(abs(ticks / 15 - start) for start in after_pauses) < 0.15
    assert speak(voice, [line], tmp_path)["line"] == take


def test_a_voice_without_timings_sounds_the_same_and_goes_by_proportion(
    voice, takes, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "onnx", None)
    take = speak(voice, LINES[2:], tmp_path)["line.2"]
    assert np.array_equal(take.samples(), takes["line.2"].samples())
    assert take.word_starts == ()
    pace = pace_of(Cue(LINES[2], 0, 0, (14,)), take)
    assert pace.words == (round(pace.spoken / 2),)


def test_one_name_cannot_stand_for_two_texts(voice, tmp_path):
    with pytest.raises(RenderError, match="twice"):
        speak(voice, [Line("a", "1", "one"), Line("a", "2", "two")], tmp_path)


def test_a_model_file_is_checked_for_its_settings_its_language_and_damage(voice, tmp_path):
    model = tmp_path / "mine.onnx"
    model.write_bytes(b"half a download")
    with pytest.raises(InputError, match=r"mine\.onnx\.json"):
        choose_voice(str(model), "en")
    shutil.copy(f"{hub.model_file(voice.name)}.json", f"{model}.json")
    with pytest.raises(InputError, match="speaks en_US, but the script's language is de"):
        choose_voice(str(model), "de")
    with pytest.raises(InputError, match=r"Cannot read .*mine\.onnx as part of a Piper voice"):
        speak(choose_voice(str(model), "en"), LINES, tmp_path)
