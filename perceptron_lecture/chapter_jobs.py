"""Puts the scenes into the form that production takes."""

from typing import TYPE_CHECKING

from perceptron_lecture.scene_factory import SceneFactory, scene_key
from perceptron_lecture.selection import Selection
from perceptron_lecture.table_run import TableRun
from production.cache.keys import key_of
from production.cache.store import Cache
from production.picture.shots import ChapterJob
from scenes.catalog import follows_data
from scenes.settings import Settings

if TYPE_CHECKING:
    from manim import Scene


def chapters_of(
    settings: Settings, table: TableRun | None, selection: Selection, cache: Cache
) -> list[ChapterJob]:
    """Every chapter. One that is not selected is whole, in case its files must be made again."""
    script, chapters = settings.script, []
    look = key_of(settings.theme, settings.ties, settings.badge, script.notation)
    for outline in script.chapters:
        code = scene_key(outline.id)
        trace_key = table.trace_key if table and follows_data(outline.id) else None
        scene = SceneFactory(outline.id, code, settings, cache, trace_key)
        key = key_of(code, look, trace_key)
        beats = selection.beats_of(outline) or tuple(beat.id for beat in outline.beats)
        text, openings = script.text_of(outline.id), selection.clean_openings(outline)
        chapters.append(ChapterJob(outline, scene, key, text, beats, openings))
    return chapters


def layout_faults(scene: "Scene", settled: bool) -> list[str]:
    """Workers call this, so that only they import Manim."""
    from scenes.kit.clearance.inspection import faults

    return faults(scene, settled)
