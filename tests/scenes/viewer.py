"""Plays a scene without pixels, and notes what a viewer would get."""

import zlib
from collections import defaultdict
from functools import cache, partial

import numpy as np
from manim import ImageMobject

from production.picture.narrated import Director
from production.picture.quality import QUALITIES
from production.picture.renderer import Renderer
from scenes.catalog import scene_class
from scenes.kit.clearance.ink import Ink
from scenes.kit.clearance.inspection import faults
from scenes.kit.fades import parts_of
from scenes.settings import Settings
from scenes.wording import for_course, load_script

CHAPTERS = [chapter.id for chapter in load_script().chapters]


def paint_of(part):
    if isinstance(part, ImageMobject):
        return [part.pixel_array]
    return [part.get_fill_rgbas(), part.get_stroke_rgbas()]


def arrow_vector(outline):
    """From the middle of an arrow's tail to its point."""
    corners = outline[::4]
    return corners[0] - corners[3:5].mean(axis=0)


class Viewer(Director):
    def __init__(self, watches=lambda index: False, inspects=True):
        self.renderer, self.watches = Renderer(QUALITIES["l"]), watches
        self.beats, self.faults, self.first_texts = {}, [] if inspects else None, {}
        self.frames, self.texts, self.outlines = defaultdict(list), {}, {}

    def view(self, scene, settings=None):
        scene(settings or Settings(), director=self, renderer=self.renderer).render()
        return self

    def begin_beat(self, scene, beat):
        self.beat = beat
        self.renderer.expose = self.expose if self.watches(len(self.beats)) else None

    def expose(self, mobjects, count):
        if self.beat not in self.first_texts:
            self.first_texts[self.beat] = [text.name for text in Ink.of(mobjects).texts]
        arrays = [
            array.ravel()
            for part in sorted(parts_of(mobjects), key=lambda part: part.z_index)
            if len(points := part.points)
            for array in (points, *paint_of(part))
        ]
        numbers = np.concatenate([np.empty(0), *arrays]).round(6) + 0.0
        self.frames[self.beat] += [zlib.crc32(numbers)] * count

    def rest(self, scene, settled=False):
        if self.faults is not None:
            self.faults += [f"{self.beat}: {fault}" for fault in faults(scene, settled)]

    def settle(self, scene):
        self.rest(scene, settled=True)

    def end_beat(self, scene, beat):
        self.beats[beat.id] = beat
        self.texts[beat.id] = [text.name for text in Ink.of(scene.mobjects).texts]
        self.outlines[beat.id] = {
            part.name: np.array(part.points[:, :2]) for part in parts_of(scene.mobjects)
        }

    @property
    def narration(self):
        return " ".join(cue.line.caption for beat in self.beats.values() for cue in beat.cues)


def rehearse(chapter, script=None, ties="mistake", notation=None, inspects=True, **settings):
    script = for_course(script or load_script(), ties, notation)
    settings = Settings(script, ties=ties, **settings)
    return Viewer(inspects=inspects).view(scene_class(chapter), settings)


# For tests that leave the layout to others.
hear = partial(rehearse, inspects=False)


@cache
def watched(chapter):
    return Viewer(lambda index: True).view(scene_class(chapter))
