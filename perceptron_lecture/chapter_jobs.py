"""Puts the scenes into the form that production takes."""

from typing import TYPE_CHECKING

from perceptron_lecture.scene_factory import SceneFactory, scene_key
from perceptron_lecture.selection import Selection
from perceptron_lecture.table_run import TableRun
from production.cache.keys import key_of
from production.cache.store import Cache
from production.picture.shots import ChapterJob
from production.script.templates import Script
from scenes.catalog import follows_data
from scenes.theme import Theme

if TYPE_CHECKING:
    from manim import Scene

    from perceptron import Ties


def chapters_of(
    script: Script,
    theme: Theme,
    table: TableRun | None,
    selection: Selection,
    cache: Cache,
    ties: "Ties" = "mistake",
) -> list[ChapterJob]:
    """Every chapter. One that is not selected is whole, in case its files must be made again."""
    chapters = []
    for outline in script.chapters:
        code = scene_key(outline.id)
        trace_key = table.trace_key if table and follows_data(outline.id) else None
        scene = SceneFactory(outline.id, code, script, theme, cache, trace_key, ties)
        key = key_of(code, theme, trace_key, ties)
        beats = selection.beats_of(outline) or tuple(beat.id for beat in outline.beats)
        text, openings = script.text_of(outline.id), selection.clean_openings(outline)
        chapters.append(ChapterJob(outline, scene, key, text, beats, openings))
    return chapters


def layout_faults(scene: "Scene") -> list[str]:
    """Workers call this, so that only they import Manim."""
    from scenes.kit.clearance.inspection import faults

    return faults(scene)
