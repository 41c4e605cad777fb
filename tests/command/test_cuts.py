"""`--cut`: one video, its captions and its decks, from any beats in any order."""

import av
import pptx
import pytest
import srt

CUT = 'format = 1\nbeats = ["part-a/turn", "demo/enter..leave", "part-a/grow", "part-a/turn"]'
ORDER = ["part-a/turn", "demo/enter", "demo/leave", "part-a/grow", "part-a/turn.2"]


@pytest.fixture(scope="module")
def cut(pristine, tmp_path_factory):
    project = pristine.copied_to(tmp_path_factory.mktemp("cut") / "project")
    project.write("mine.toml", CUT)
    done = project.run("--cut", "mine.toml", "--out", "cut", "--export", "all")
    return project, done


def test_the_video_captions_and_decks_hold_the_beats_in_that_order(cut):
    project, _ = cut
    folder, manifest = project.home / "cut", project.manifest("cut")
    assert manifest.links() == ORDER
    with av.open(str(folder / "lecture.mp4")) as video:
        assert sum(1 for _ in video.decode(video=0)) == manifest.frames
    captions = [each.content for each in srt.parse((folder / "lecture.srt").read_text("utf-8"))]
    assert captions[:2] == ["Look again.", "It made 3 updates."]
    assert captions[-2:] == ["Look at it.", "Look again."]
    slides = pptx.Presentation(folder / "slides/lecture.pptx").slides
    assert [slide.shapes.title.text for slide in slides] == [b.headline for b in manifest.beats]
    for chapter in manifest.chapters:
        with av.open(str(folder / chapter.video)) as video:
            assert video.streams.video[0].frames == chapter.frames


def test_only_the_seam_is_drawn_again(cut):
    assert "Drawing 1 beat:" in cut[1].stderr


def test_a_cut_never_replaces_a_lecture(toy):
    before = toy.contents()
    assert "holds a lecture, which would be replaced by a cut" in toy.refuses("--cut", "demo")
    assert toy.contents() == before


def test_an_edited_cut_leaves_nothing_of_the_old_one(cut, tmp_path):
    project = cut[0].copied_to(tmp_path / "project")
    project.run("--cut", "demo/leave,part-a/grow", "--out", "cut")
    assert project.manifest("cut").links() == ["demo/leave", "part-a/grow"]
    assert not [name for name in project.contents("cut") if "turn" in name or ".2." in name]


def test_a_line_gives_way_to_one_that_does_not_refer_to_what_was_cut(toy):
    alternative = 'again-if-no-part-a-grow = "Here is a bar."\n'
    toy.edit("code/scenes/script.toml", "again = ", alternative + "again = ")
    for beats, said in (("part-a/turn", "Here is a bar."), ("part-a", "Look again.")):
        toy.run("--cut", beats, "--out", "cut")
        assert list(toy.manifest("cut").beats)[-1].narration == said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('beats = ["demo/levae"]', "no beat called demo/levae. Did you mean demo/leave?"),
        ('beats = ["demo/leave..enter"]', "demo/leave..enter runs backwards"),
        ('beats = ["demo/enter..part-a/turn"]', "demo/enter..part-a/turn is no range"),
        ('beats = ["demo/enter..turn"]', "no beat called demo/turn"),
        ("beats = []", "beats must name some"),
        ("beats = [1, 2]", "beats must name some"),
        ('beat = ["demo"]', "no entry called beat. Did you mean beats?"),
    ],
)
def test_a_bad_cut_is_refused_by_its_entry(pristine, tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text)
    error = pristine.refuses("--cut", str(tmp_path / "bad.toml"), "--list")
    assert message in error and "bad.toml" in error
