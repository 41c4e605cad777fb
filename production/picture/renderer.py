"""Manim's Cairo renderer, with its drawing and its files taken out of its hands."""

import threading
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from manim import Camera, Mobject, Scene, config
from manim.renderer.cairo_renderer import CairoRenderer
from tqdm import tqdm

from production.picture.opening import CleanOpening
from production.picture.quality import Quality
from production.picture.shortcuts import take_shortcuts
from production.picture.yuv import Pixels

# Takes what a `Painter` is to paint, and the number of frames that it stands so for. That is the
# scene's mobjects, except in a clean opening, where it is one `Snapshot`.
Expose = Callable[[list[Mobject], int], None]


class Renderer(CairoRenderer):
    """Hands each frame to `expose`. While that is None, animations jump to their ends."""

    def __init__(self, quality: Quality) -> None:
        config.pixel_width, config.pixel_height = quality.width, quality.height
        config.frame_rate = quality.fps
        config.dry_run = True
        config.verbosity, config.progress_bar = "ERROR", "none"
        # Even a hidden bar takes a lock of the operating system's, which a killed worker leaks.
        tqdm.set_lock(threading.RLock())
        take_shortcuts()
        super().__init__()
        self.seconds_in_motion = 0.0
        self._expose: Expose | None = None
        self._opening: CleanOpening | None = None

    @property
    def expose(self) -> Expose | None:
        return self._expose

    @expose.setter
    def expose(self, expose: Expose | None) -> None:
        # A very short beat can end before its opening does.
        self._catch_up()
        self._expose = expose

    def init_scene(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        """A scene that asks for a camera of another kind gets it."""
        if type(self.camera) is not scene.camera_class:
            self.camera: Camera = scene.camera_class()
        # It seldom draws, and zeros take no memory until it does.
        self.camera.pixel_array = np.zeros(self.camera.pixel_array.shape, np.uint8)
        super().init_scene(scene, *args, **kwargs)

    def begin_beat(self, scene: Scene, opens_cleanly: bool) -> None:
        self._catch_up()
        self._opening = CleanOpening(scene, self.camera) if opens_cleanly else None

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        self.skip_animations = self.expose is None
        if opening := self._opening:
            opening.before_play()
        scene.compile_animation_data(*args, **kwargs)
        scene.begin_animations()
        if opening:
            opening.play_begun()
        if self.skip_animations:
            self.time += scene.duration
        if scene.is_current_animation_frozen_frame():
            # Stock's own arithmetic, so that the count is rounded as it is there.
            self._add(scene, int(scene.duration / (1 / self.camera.frame_rate)))
        else:
            self.seconds_in_motion += scene.duration
            scene.play_internal()
        if opening:
            opening.after_play()
            self._opening = None if opening.decided else opening
        self.num_plays += 1

    def render(
        self, scene: Scene, time: float, moving_mobjects: Iterable[Mobject] | None = None
    ) -> None:
        self._add(scene, 1)

    def scene_finished(self, scene: Scene) -> None:
        self._catch_up()

    def stock_pixels(self, mobjects: list[Mobject]) -> Pixels:
        """What Manim's own camera draws, to compare ours with."""
        self.camera.reset()
        self.camera.capture_mobjects(mobjects)
        return np.array(self.camera.pixel_array, np.uint8)

    def _add(self, scene: Scene, frames: int) -> None:
        if self.expose and frames:
            mobjects = scene.mobjects + scene.foreground_mobjects
            if self._opening:
                self._opening.keep_back(mobjects, frames)
                if self._opening.decided:
                    self._catch_up()
            else:
                self.expose(mobjects, frames)
            self.time += frames / self.camera.frame_rate

    def _catch_up(self) -> None:
        if self._opening and self.expose:
            for mobjects, frames in self._opening.release():
                self.expose(mobjects, frames)
