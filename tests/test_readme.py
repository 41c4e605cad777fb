"""The README's commands work, and the docs name only pages, options and beats that exist."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from shutil import copytree

import av
import pytest

from scenes.wording import load_script

PROJECT = Path(__file__).parents[1]
README = (PROJECT / "README.md").read_text(encoding="utf-8")
PAGES = [*sorted(PROJECT.glob("*.md")), *sorted(PROJECT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run(folder, *arguments):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_commands_work_in_turn(tmp_path):
    copytree(PROJECT / "docs", tmp_path / "docs")
    # These two are the whole lecture and these tests. The set-up before them has its own.
    assert [shlex.split(line, comments=True) for line in re.findall(r"(?m)^\./run.*", README)] == [
        ["./run"],
        ["./run", "test"],
    ]
    for command in re.findall(r"`\./run (.*?)`", README):
        # A cut lasts minutes, so it is only listed.
        quick = ["--list"] if "--cut" in command else ["-q", "l"]
        assert run(tmp_path, PROJECT / "render.py", *shlex.split(command), *quick)
    assert len(list(tmp_path.glob("media/*/chapters/*.mp4"))) == 2
    assert list(tmp_path.glob("media/*/slides/flip.pptx"))


def test_plain_manim_plays_a_chapter_for_as_long_as_we_do(tmp_path):
    run(tmp_path, "-m", "manim", "-ql", "-r", "160,90", PROJECT / "scenes" / "flip.py", "Flip")
    run(tmp_path, PROJECT / "render.py", "flip", "-q", "l", "--voice", "none", "--out", "ours")
    lengths = []
    for video in (next(tmp_path.rglob("Flip.mp4")), tmp_path / "ours/chapters/flip.mp4"):
        with av.open(str(video)) as container:
            lengths.append(container.streams.video[0].frames)
    assert lengths[0] == lengths[1] > 0


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_options_page_has_every_option_and_no_other():
    helped = set(re.findall(r"--[a-z][\w-]+", run(PROJECT, "render.py", "--help")))
    page = (PROJECT / "docs/options.md").read_text(encoding="utf-8")
    assert set(re.findall(r"--[a-z][\w-]+", page)) == helped - {"--standardise"}


@each_page
def test_files_of_beats_have_their_present_numbers(page):
    beats = {chapter.id: [beat.id for beat in chapter.beats] for chapter in load_script().chapters}
    beats["rule"].append("double")  # The tutorial's
    named = re.findall(r"([a-z-]+)/(?:posters/)?(\d\d)-([a-z-]+)", page.read_text(encoding="utf-8"))
    assert [each for each in named if beats[each[0]].index(each[2]) + 1 != int(each[1])] == []
