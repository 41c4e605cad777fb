import json
import shutil
from pathlib import Path

import av
import numpy as np
import pytest

from production.captions.transcript import markdown_text
from production.errors import InputError
from production.script.lines import Line
from production.speech import choose_voice
from production.speech.mastering import loudness

SEVEN = Line("race.count.total", "It took 7 updates.", "It took 7 updates.", varies=True)
NINE = Line("race.count.total", "It took 9 updates.", "It took 9 updates.", varies=True)


def record(path, codec="pcm_s16le", rate=44_100, gains=(0.3,), pitch=220, noise=1e-4, title="a"):
    """Two seconds of humming between stretches of room noise."""
    time = np.arange(round(3.5 * rate)) / rate
    hum = np.sin(2 * np.pi * pitch * time) * (1 + np.sin(25 * time) / 2) * (abs(time - 2) < 1)
    room = np.random.default_rng(0).normal(0, noise, len(time))
    channels = np.array([gain * hum + room for gain in gains], np.float32)
    layout = "mono" if len(gains) == 1 else "stereo"
    frame = av.AudioFrame.from_ndarray(channels, "fltp", layout)
    frame.sample_rate = rate
    with av.open(str(path), "w") as file:
        file.metadata["title"] = title
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Zoë's 讲义 2").mkdir()
    read_from(tmp_path / "Zoë's 讲义 2", SEVEN)
    return tmp_path / "Zoë's 讲义 2"


def read_from(folder, line):
    text = f"# Title\n\n`{line.name}`  \n{markdown_text(line.caption)}\n\n## Next\n"
    (folder / "transcript.md").write_text(text, "utf-8-sig", newline="\r\n")


def speak(folder, *lines):
    voice = choose_voice(str(folder), "de")
    return voice.speak(lines, folder.parent / "cache", reuse=True, jobs=2, progress=lambda _: None)


def refusal(folder, *lines):
    with pytest.raises(InputError) as error:
        speak(folder, *lines)
    return str(error.value)


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("race.count.total.wav", {"rate": 8000}),
        ("RACE.COUNT.TOTAL.WAV", {"codec": "pcm_s24le", "rate": 96_000, "gains": (0.3, 0.3)}),
        ("race.count.total.wav", {"codec": "pcm_f32le", "gains": (0, 0.01)}),
        ("race.count.total.wav", {"noise": 0.006}),
        ("race.count.total.Mp3", {"codec": "libmp3lame", "rate": 22_050}),
        ("race.count.total.m4a", {"codec": "aac", "gains": (0.6, 0.2)}),
        ("race.count.total.flac", {"codec": "flac"}),
    ],
)
def test_a_recording_is_trimmed_and_levelled_however_it_was_saved(folder, name, how):
    record(folder / name, **how)
    (folder / f"._{name}").write_bytes(b"what macOS leaves on a memory stick")
    take = speak(folder, SEVEN)[SEVEN.name]
    samples = take.samples()
    assert take.seconds == pytest.approx(2.19, abs=0.06)
    assert loudness(samples) == pytest.approx(-15.7, abs=0.3)
    assert np.abs(np.fft.rfft(samples)).argmax() / take.seconds == pytest.approx(220, abs=1)


def test_every_fault_is_named_at_once(folder):
    names = ["twice", "broken", "empty", "silent", "cut", "good"]
    record(folder / "twice.wav")
    record(folder / "twice.mp3", "libmp3lame")
    (folder / "broken.m4a").write_bytes(b"not sound" * 99)
    (folder / "empty.wav").touch()
    record(folder / "silent.wav", gains=(0,))
    (folder / "cut.wav").write_bytes(record(folder / "good.wav").read_bytes()[:150_000])
    message = refusal(folder, *(Line(name, f"Say {name}.", "") for name in names))
    for expected in (
        "twice.mp3, twice.wav",
        *("broken.m4a: it cannot be read", "empty.wav: it cannot be read"),
        *("silent.wav: it is silent", "cut.wav: it is cut short"),
    ):
        assert expected in message
    assert "good" not in message


def test_a_line_with_no_recording_goes_unspoken_unless_none_has_one(folder):
    lost = Line("lost", "Say lost.", "")
    record(folder / "lots.wav")
    assert "  lost: Say lost.\n  race.count.total: It took 7" in refusal(folder, lost, SEVEN)
    record(folder / "race.count.total.wav")
    assert list(speak(folder, lost, SEVEN)) == [SEVEN.name]


def test_half_an_mp3_is_refused(folder):
    file = record(folder / "race.count.total.mp3", "libmp3lame")
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert "cut short" in refusal(folder, SEVEN)


def test_a_wav_written_into_a_pipe_is_not_taken_for_a_cut_one(folder):
    file = record(folder / "race.count.total.wav")
    content = bytearray(file.read_bytes())
    for size in (4, content.index(b"data") + 4):
        content[size : size + 4] = b"\xff" * 4
    file.write_bytes(content)
    assert speak(folder, SEVEN)[SEVEN.name].seconds == pytest.approx(2.19, abs=0.06)


def test_a_take_is_never_played_over_new_figures(folder, tmp_path):
    file = record(folder / "race.count.total.wav")
    old = speak(folder, SEVEN)[SEVEN.name]
    backup = shutil.copy(file, tmp_path / "backup.wav")
    stale = "race.count.total.wav\n    was: It took 7 updates.\n    now: It took 9 updates."
    assert stale in refusal(folder, NINE)
    assert stale in refusal(shutil.copytree(folder, tmp_path / "elsewhere"), NINE)
    record(file, title="the same sound with another tag")
    assert stale in refusal(folder, NINE)

    record(file, pitch=300)
    read_from(folder, NINE)
    assert speak(folder, NINE)[NINE.name].key != old.key
    shutil.copy(backup, file)
    assert stale in refusal(folder, NINE)
    assert speak(folder, SEVEN)[SEVEN.name] == old


def test_a_new_take_of_a_line_with_figures_needs_the_transcript_that_it_was_read_from(folder):
    record(folder / "race.count.total.wav")
    assert "was: It took 7 updates." in refusal(folder, NINE)
    (folder / "transcript.md").unlink()
    assert "Copy the transcript.md that you read them from" in refusal(folder, NINE)
    marked = Line(SEVEN.name, "1. w* is <b>, 2\u00a0×\u00a010⁷ \\.", "", varies=True)
    read_from(folder, marked)
    first = speak(folder, marked)
    (folder / "transcript.md").unlink()
    assert speak(folder, marked) == first


def test_a_refused_run_notes_nothing(folder):
    record(folder / "hello.wav")
    (folder / "race.count.total.wav").touch()
    assert "Unusable" in refusal(folder, Line("hello", "Guten Tag.", ""), SEVEN)
    assert not (folder / "read-from.json").exists()
    assert speak(folder, Line("hello", "Hello.", ""))


def test_the_fingerprint_follows_the_recordings_alone(folder):
    record(folder / "race.count.total.wav")
    before = choose_voice(str(folder), "en").fingerprint
    speak(folder, SEVEN)
    assert choose_voice(str(folder), "en").fingerprint == before
    record(folder / "race.count.total.wav", pitch=300)
    assert choose_voice(str(folder), "en").fingerprint != before


def test_the_memory_survives_an_editor_and_is_never_guessed_at(folder):
    record(folder / "race.count.total.wav")
    speak(folder, SEVEN)
    memory = folder / "read-from.json"
    text = memory.read_text("utf-8")
    for encoding in ("utf-8-sig", "utf-16"):
        memory.write_text(text, encoding, newline="\r\n")
        assert "was: It took 7 updates." in refusal(folder, NINE)
    for damaged in (text[:30], "[]", '{"format": 1, "lines": {"a": 1}}'):
        memory.write_text(damaged)
        assert f"Cannot read {memory}" in refusal(folder, SEVEN)
    memory.write_text(json.dumps({"format": 2}))
    assert "upgrade" in refusal(folder, SEVEN)


def test_a_read_only_folder_serves_the_takes_it_remembers_and_no_others(folder, monkeypatch):
    record(folder / "race.count.total.wav")
    speak(folder, SEVEN)

    def refuse(*_):  # Permissions would not stop root, as whom tests often run.
        raise PermissionError(13, "Permission denied")

    record(folder / "new.wav")
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert speak(folder, SEVEN)[SEVEN.name].seconds > 2
    assert "Make the folder writable" in refusal(folder, Line("new", "New.", "New."))
