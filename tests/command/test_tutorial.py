"""docs/add-a-beat.md, followed in a copy of the project. Its code and commands are the page's."""

import os
import re
import shlex

import av
import numpy as np
import pytest
from PIL import Image

from tests.command.preview import settled, watching
from tests.command.project import Project, finish
from tools.tutorial import PAGE, PICTURES, copy_code, follow_edits

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

TEXT = PAGE.read_text("utf-8")


def thumbnail(path):
    return np.asarray(Image.open(path).convert("RGB").resize((64, 36), Image.Resampling.BOX), int)


def test_the_page_leads_to_a_beat_and_a_chapter_that_look_as_it_shows(tmp_path):
    clone = Project(tmp_path, tmp_path)
    copy_code(clone.code)
    follow_edits(clone.code)
    watch, check, *renders = (shlex.split(line) for line in re.findall(r"(?m)^\./run(.*)", TEXT))

    with watching(clone.start_bare(*watch, start_new_session=True)) as address:
        board = settled(address)
    (beat,) = board["chapters"][0]["beats"]
    assert board["problems"] == [] and beat["still"] and beat["clip"]
    assert beat["lines"][0].endswith("Make it 2 times as long.")

    assert "no faults" in finish(clone.start_bare(*check)).stdout

    videos = re.findall(r"[Pp]lay `(.*?\.mp4)`", TEXT)
    for arguments, video, (beat, shown) in zip(renders, videos, PICTURES.items(), strict=True):
        finish(clone.start_bare(*arguments, "--voice", "none", "--jobs", "1"))
        with av.open(str(clone.home / video)) as container:
            assert container.streams.video[0].frames > 100
        (still,) = clone.home.glob(f"media/*/clips/{beat.replace('/', '/*-')}.png")
        assert abs(thumbnail(still) - thumbnail(shown)).mean() < 2, "python -m tools.tutorial"
