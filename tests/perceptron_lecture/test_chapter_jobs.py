from dataclasses import replace

import pytest

from perceptron_lecture.chapter_jobs import chapters_of
from perceptron_lecture.selection import select
from production.cache.store import open_cache
from production.errors import RenderError
from scenes.settings import Settings
from scenes.wording import load_script


def test_code_edited_after_it_was_keyed_is_not_drawn():
    script = load_script()
    with open_cache() as cache:
        chapter = chapters_of(Settings(script), None, select([], script.chapters), cache)[0]
        with pytest.raises(RenderError, match="edited during the render"):
            replace(chapter.scene, scene_key="of the code before the edit")()
