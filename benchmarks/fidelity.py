"""Replays a chapter beside finished videos of it, to see how true they are and what x264 costs."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import Interpolation
from manim import Mobject

from production.picture.film import Film
from production.picture.h264 import Encoder
from production.picture.quality import Quality
from production.picture.renderer import Renderer
from production.picture.yuv import Pixels
from scenes.catalog import scene_class

# FFmpeg's quick conversion to RGB has errors of its own, larger than those that we look for.
CAREFUL = Interpolation.BILINEAR | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


@dataclass
class Fidelity:
    x264_seconds: float = 0
    moving_frames: int = 0
    # For each video, the mean squared error in RGB of about one frame a second.
    errors: list[list[float]] = field(default_factory=list)


def psnr(errors: Sequence[float]) -> float:
    return 10 * math.log10(255**2 * len(errors) / sum(errors))


def measure(chapter: str, quality: Quality, videos: Sequence[Path]) -> Fidelity:
    """The frames that the videos are held to are drawn by Manim's own camera."""
    result = Fidelity(errors=[[] for _ in videos])
    renderer = Renderer(quality)
    scene = scene_class(chapter)(renderer=renderer)
    step = quality.fps + 1
    film = Film(renderer.camera, quality)
    film.encoder = _TimedEncoder(quality, result)
    samples = [_every(step, video) for video in videos]

    def expose(mobjects: list[Mobject], frames: int) -> None:
        first = film.frames
        film.expose(mobjects, frames)
        for _ in range(first + -first % step, first + frames, step):
            truth = renderer.stock_pixels(mobjects)[..., :3].astype(np.float32)
            for errors, decoded in zip(result.errors, samples, strict=True):
                errors.append(float(np.square(next(decoded) - truth).mean()))

    renderer.expose = expose
    scene.render()
    return result


class _TimedEncoder(Encoder):
    def __init__(self, quality: Quality, result: Fidelity) -> None:
        super().__init__(quality)
        self._result = result

    def _encode(self, frame: av.VideoFrame, kind: PictureType) -> bytes:
        start = time.thread_time()
        packet = super()._encode(frame, kind)
        self._result.x264_seconds += time.thread_time() - start
        self._result.moving_frames += 1
        return packet


def _every(step: int, video: Path) -> Iterator[Pixels]:
    with av.open(str(video)) as container:
        container.streams.video[0].thread_count = 1
        for frame in islice(container.decode(video=0), 0, None, step):
            rgb = frame.reformat(format="rgb24", interpolation=CAREFUL, threads=1)
            yield np.asarray(rgb.to_ndarray(), np.uint8)
