"""The frames of one beat, from mobjects to finished bytes."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor

from manim import Camera, Mobject

from production.picture import stills
from production.picture.h264 import Encoder
from production.picture.painter import Painter
from production.picture.quality import Quality
from production.picture.yuv import YuvFrame

# x264 encodes one frame while the next is painted, so even a single beat can use a second core.
_ENCODING = ThreadPoolExecutor(1)
# Between frames it needs the interpreter for a moment, and would by default wait 5 ms for that.
sys.setswitchinterval(0.0003)


class Film:
    """It starts from nothing, so its bytes cannot depend on what was filmed before it."""

    def __init__(self, camera: Camera, quality: Quality) -> None:
        self.painter = Painter(camera)
        self.encoder = Encoder(quality)
        self.poster = b""
        self.frames = 0
        self._yuv = YuvFrame(quality.width, quality.height)
        self._last: Future[None] | None = None

    def expose(self, mobjects: list[Mobject], frames: int) -> None:
        damage = self.painter.paint(mobjects)
        self.poster = self.poster or stills.png(self.painter)
        self._wait_for_the_encoder()
        changed = self._yuv.update(self.painter.pixels, damage)
        self._last = _ENCODING.submit(self.encoder.add, self._yuv.frame, changed, frames)
        self.frames += frames

    def finish(self) -> bytes:
        self._wait_for_the_encoder()
        video = self.encoder.finish()
        del self.encoder, self._yuv  # The stills need their memory.
        return video

    def _wait_for_the_encoder(self) -> None:
        if self._last:
            self._last.result()
