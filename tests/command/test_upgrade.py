"""What the first release made of the toy lecture, under a second edition of that lecture."""

import shutil
import tarfile
from pathlib import PurePosixPath

import av
import numpy as np
import pytest

from production.script.templates import DECK
from scenes.wording import load_script
from tests.command.project import SCRIPT, TOY_LINES
from tests.released.files import HERE

RATE = 48_000


@pytest.fixture(scope="module")
def second_edition(pristine, tmp_path_factory):
    """It has a new first chapter, the old two in the other order, a recap and a reworded line."""
    project = pristine.copied_to(tmp_path_factory.mktemp("upgrade") / "project")
    shutil.copy(HERE / "toy-script.toml", project.code / "scenes" / "script-1.toml")
    project.add_recap()
    project.edit(SCRIPT, "Look again.", "See it turn.")
    start, part_a = (project.home / SCRIPT).read_text("utf-8").split("[part-a]\n")
    project.write(SCRIPT, start.replace("[demo]\n", f"[part-a]\n{part_a}\n[demo]\n"))
    project.add_chapter("intro", before="part-a")
    project.run("--out", "fresh", "--export", "all")
    shutil.rmtree(project.out)
    with tarfile.open(HERE / "toy-folder.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            project.write(member.name, "").write_bytes(archive.extractfile(member).read())
    return project


@pytest.fixture
def upgraded(second_edition, tmp_path):
    return second_edition.copied_to(tmp_path / "project")


@pytest.mark.parametrize("names", [[], ["demo"]])
def test_an_old_folder_becomes_the_new_lecture_and_keeps_the_old_one(upgraded, names):
    upgraded.write("out/notes.md", "mine")
    upgraded.write("out/slides/lecture.qmd", "my deck")
    before = upgraded.contents()
    told = upgraded.run(*names).stdout
    assert "another version" in told
    assert "kept as lecture.earlier.mp4" in told
    assert ("also makes intro, part-a." in told) == bool(names)

    kept = {f"lecture.earlier.{x}": before[f"lecture.{x}"] for x in ("mp4", "srt", "vtt")}
    kept |= {
        "notes.md": before["notes.md"],
        "slides/lecture.edited.qmd": before["slides/lecture.qmd"],
    }
    after, expected = upgraded.contents(), upgraded.contents("fresh") | kept
    assert after.keys() == expected.keys()
    # These two formats hold the time at which they were written.
    differing = {PurePosixPath(name).suffix for name in after if after[name] != expected[name]}
    assert differing <= {".pptx", ".pdf"}
    assert "Nothing has changed" in upgraded.run(*names).stdout


def test_an_old_folder_in_another_theme_is_still_no_place_for_one_chapter(upgraded):
    before = upgraded.contents()
    assert "part-a in another theme," in upgraded.refuses("demo", "--theme", "light")
    assert upgraded.contents() == before


def test_old_recordings_play_where_the_words_are_the_same_and_the_rest_is_listed(upgraded):
    upgraded.write("takes/read-from.json", (HERE / "toy-read-from.json").read_text("utf-8"))
    for line in TOY_LINES:
        shutil.copy(HERE / "take.wav", upgraded.home / "takes" / f"{line}.wav")
    lacking = ["intro.only.said", "part-a.recap.recall", "part-a.turn.again"]
    for _ in range(2):
        assert ", ".join(lacking) in upgraded.run("--voice", "takes", "--out", "own").stdout
    own = upgraded.home / "own"
    assert "".join(f"- `{name}`\n" for name in lacking) in (own / "transcript.md").read_text(
        "utf-8"
    )
    assert "See it turn." in (own / "lecture.srt").read_text("utf-8")

    with av.open(str(own / "lecture.mp4")) as video:
        sound = np.concatenate([frame.to_ndarray()[0] for frame in video.decode(audio=0)])
    film, start, heard = upgraded.manifest("own").whole(), 0, []
    for beat in film.beats:
        for cue in beat.cues:
            span = slice(*(round(RATE * (start + time)) for time in (cue.start, cue.end)))
            heard += [cue.name] * bool(abs(sound[span]).max() > 0.02)
        start += beat.frames / film.fps
    assert sorted(heard) == sorted(set(TOY_LINES) - set(lacking))


def test_an_old_script_is_told_of_and_carried_into_a_new_one(upgraded):
    upgraded.write("old.toml", (HERE / "toy-script.toml").read_text("utf-8"))
    upgraded.edit("old.toml", "Now it goes.", "Off it goes.")
    told = upgraded.run("--script", "old.toml", "--out", "old").stdout
    for_the_deck = [name for name in load_script().entries if name.startswith(DECK)]
    assert f"newer than your script ({6 + len(for_the_deck)})" in told
    captions = (upgraded.home / "old/lecture.srt").read_text("utf-8")
    assert ("Off it goes." in captions, "Look again." in captions) == (True, False)

    upgraded.run("--write-script", "new.toml", "--script", "old.toml")
    assert 'again = "See it turn."  # NEW' in (upgraded.home / "new.toml").read_text("utf-8")
    told = upgraded.run("--script", "new.toml", "--out", "old").stdout
    assert ("Nothing has changed" in told, "newer" in told) == (True, False)
