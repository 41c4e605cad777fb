"""The finished files, decoded."""

import io
import shutil
import subprocess
from fractions import Fraction
from itertools import pairwise, zip_longest

import av
import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from benchmarks.fidelity import CAREFUL
from perceptron import four_points, train
from scenes.part_a import LEFT_HALF
from scenes.theme import DARK
from tests.browsers import chromium
from tests.command.project import CHECKOUT, TOY_LINES, Project

RATE = 48_000


@pytest.fixture(scope="module")
def part_a(tmp_path_factory):
    project = Project(CHECKOUT, tmp_path_factory.mktemp("real"))
    project.run("part-a", "--jobs", "2")
    return project


@pytest.fixture(scope="module")
def spoken(pristine, tmp_path_factory):
    project = pristine.copied_to(tmp_path_factory.mktemp("spoken") / "project")
    for number, line in enumerate(TOY_LINES):
        project.record(line, 0.83 + 0.37 * number)
    project.run("--voice", "takes")
    return project


def frames(path):
    with av.open(str(path)) as container:
        yield from container.decode(video=0)


def rgb(frame):
    return frame.reformat(format="rgb24", interpolation=CAREFUL).to_ndarray().astype(int)


def image(file):
    return np.asarray(Image.open(file).convert("RGB"), int)


def colour(text):
    return np.array(list(bytes.fromhex(text[1:])))


def onsets(path):
    """When each tone starts, and how many samples there are."""
    with av.open(str(path)) as container:
        samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])
    loud = np.flatnonzero(abs(samples) > 0.02)
    return loud[np.diff(loud, prepend=-RATE) > RATE // 10] / RATE, len(samples)


def test_a_chapter_has_the_manifests_frames_at_even_times_with_key_frames(part_a):
    manifest = part_a.manifest()
    (chapter,) = manifest.chapters
    with av.open(str(part_a.out / chapter.video)) as container:
        packets = [(p.pts * p.time_base, p.is_keyframe) for p in container.demux() if p.size]
    assert [time for time, _ in packets] == [Fraction(n, 15) for n in range(chapter.frames)]
    keys = [n for n, (_, key) in enumerate(packets) if key]
    assert set(np.cumsum([0] + [beat.frames for beat in chapter.beats[:-1]])) <= set(keys)
    assert max(b - a for a, b in pairwise([*keys, chapter.frames])) <= 10 * manifest.fps


def test_the_clips_add_up_to_their_chapter_and_match_their_posters_and_stills(part_a):
    (chapter,) = part_a.manifest().chapters
    whole = frames(part_a.out / chapter.video)
    for beat in chapter.beats:
        clip = list(frames(part_a.out / beat.clip))
        assert len(clip) == beat.frames
        for own, joined in zip(clip, whole, strict=False):
            assert np.array_equal(own.to_ndarray(), joined.to_ndarray())
        for frame, picture in ((clip[0], beat.poster), (clip[-1], beat.still)):
            assert abs(rgb(frame) - image(part_a.out / picture)).mean() < 2
    assert next(whole, None) is None


def test_w_is_drawn_where_the_trace_says(part_a):
    data, w0 = four_points()
    trace = train(data, w0)
    (origin, radius), sample = LEFT_HALF, data.x[trace.rows[0]]
    # The picture is turned until w₀ points up, and the sample reaches the protractor's rim.
    upright = np.array([(w0[1], -w0[0]), w0]) / np.linalg.norm(w0)
    tip = upright @ trace.weights_at([1])[0] * radius / np.linalg.norm(sample)
    beat = next(beat for beat in part_a.manifest().beats if beat.id == "add")
    *_, last = frames(part_a.out / beat.clip)
    picture = rgb(last)

    def is_weight(share):
        x, y = (origin + share * tip) * 60
        return abs(picture[int(240 - y), int(427 + x)] - colour(DARK.weight)).max() < 60

    assert [is_weight(share) for share in (0.3, 0.6, 0.8, 1.15)] == [True, True, True, False]


def test_theme_colours_survive(pristine):
    *_, last = frames(pristine.out / "lecture.mp4")
    picture = rgb(last)
    assert abs(picture[240, 427] - colour(DARK.weight)).max() <= 3
    assert abs(picture[10, 10] - colour(DARK.background)).max() <= 3


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_each_pdf_is_vector_art_that_matches_its_still(part_a):
    for beat in list(part_a.manifest().beats)[::3]:
        pdf = part_a.out / beat.pdf
        assert not PdfReader(pdf).pages[0].images
        command = ["pdftoppm", "-png", "-scale-to-x", "854", "-scale-to-y", "480", pdf]
        page = image(io.BytesIO(subprocess.check_output(command)))
        assert abs(page - image(part_a.out / beat.still)).mean() < 2


def test_the_lecture_plays_everywhere(spoken):
    data = (spoken.out / "lecture.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(io.BytesIO(data)) as container:
        video, audio = (container.streams[i].codec_context for i in (0, 1))
        assert (video.name, video.profile, video.pix_fmt) == ("h264", "High", "yuv420p")
        assert {video.colorspace, video.color_primaries, video.color_trc, video.color_range} == {1}
        assert (audio.name, audio.profile, audio.sample_rate) == ("aac", "LC", RATE)


def test_sound_keeps_in_step_to_the_end(spoken):
    manifest = spoken.manifest()
    due, start = [], 0
    for beat in manifest.beats:
        heard, samples = onsets(spoken.out / beat.clip)
        assert heard == pytest.approx([cue.start for cue in beat.cues], abs=0.01)
        assert samples * manifest.fps == beat.frames * RATE
        due += list(heard + start / manifest.fps)
        start += beat.frames
    heard, samples = onsets(spoken.out / manifest.lecture)
    assert heard == pytest.approx(due, abs=0.001)
    assert samples * manifest.fps == start * RATE


def test_the_lecture_holds_its_subtitles_and_chapter_marks(spoken):
    manifest = spoken.manifest()
    with av.open(str(spoken.out / manifest.lecture)) as container:
        marks = [
            (m["metadata"]["title"], m["start"] * m["time_base"]) for m in container.chapters()
        ]
        assert container.streams.subtitles[0].language == "eng"
        texts = [(bytes(p)[2:].decode(), p) for p in container.demux(subtitles=0) if p.size > 2]
        starts = [float(packet.pts * packet.time_base) for _, packet in texts]
    second = pytest.approx(manifest.chapters[0].frames / manifest.fps, abs=0.001)
    assert marks == [("Zoë's demo", 0), ("Part A", second)]
    cues = [cue.text for beat in manifest.beats for cue in beat.cues]
    assert all(text == cue for (text, _), cue in zip_longest(texts, cues))
    assert starts == pytest.approx(onsets(spoken.out / manifest.lecture)[0], abs=0.01)


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs the ffmpeg program")
def test_ffmpeg_has_no_complaint(part_a, spoken):
    for video in (part_a.out / "chapters/part-a.mp4", spoken.out / "lecture.mp4"):
        strict = [
            "ffmpeg",
            "-v",
            "warning",
            "-err_detect",
            "explode",
            "-i",
            video,
            "-f",
            "null",
            "-",
        ]
        done = subprocess.run(strict, capture_output=True, check=True)
        assert done.stderr == b""


SEEK_AND_PLAY = """
const [time, done] = arguments, video = document.querySelector("video");
video.muted = true;
video.onerror = () => done(video.error.message);
video.onended = () => done(video.currentTime);
video.currentTime = time;
video.play();
"""


def test_chromium_seeks_into_a_hold_and_plays_to_the_end(spoken):
    length = sum(chapter.frames for chapter in spoken.manifest().chapters) / 15
    page = spoken.write("page.html", '<video src="out/lecture.mp4" width="427"></video>')
    with chromium() as browser:
        browser.get(page.as_uri())
        assert browser.execute_async_script(SEEK_AND_PLAY, length - 1) == pytest.approx(
            length, 0.01
        )
        seen = image(io.BytesIO(browser.find_element("tag name", "video").screenshot_as_png))
    # Without a GPU, Chromium converts blue with a capped coefficient.
    assert (abs(seen[120, 213] - colour(DARK.weight)) <= (3, 3, 8)).all()
