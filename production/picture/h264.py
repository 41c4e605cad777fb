"""Encodes a beat as H.264, in which a frame that repeats the last one costs no encoding.

An unchanged frame is a packet that skips every block. It leaves the decoder's picture as it was,
so x264 need never hear of it: we insert the packet ourselves, and renumber the frames after it.
"""

import io
from fractions import Fraction
from functools import cache

import av
import numpy as np
from av.video.frame import PictureType

from production.errors import RenderError
from production.picture.quality import Quality

KEY_FRAME_SECONDS = 10
# Motion leaves faint specks and smears, which a still picture would keep for all to study. So
# after this much of it, a rest of that length begins with a key frame.
SOILING_SECONDS, REST_SECONDS = 1, 1 / 3

# Each frame refers to the one before it alone, and comes out at once. Renumbering relies on that.
# With one thread, the bytes do not depend on the machine's cores.
STRUCTURE = "ref=1:bframes=0:weightp=0:scenecut=0:keyint=infinite:threads=1"
# Most of a picture stands still, so key frames are worth many bits. Thin lines want their faint
# edges kept. The cheapest search between pixels saves a fifth of a slow camera move's bits.
LINE_ART = "ipratio=2.5:deblock=1,1:deadzone-inter=8:dct-decimate=0:subme=1:me=dia"
COLOUR = "colorprim=bt709:transfer=bt709:colormatrix=bt709:range=tv:chromaloc=1"
# By frame rate. The longer a frame is seen, the finer it is coded.
QUANTISERS = {15: 23, 30: 25, 60: 26}
BT709, LIMITED_RANGE = 1, 1

# A predicted frame opens with a start code, its unit type, and seven fixed bits of slice header.
# The next four bits count the frames since the key frame.
OPENING, OPENING_BYTES = 0x00000001_41_9A00, 7
NUMBER_SHIFT, NUMBERS = 5, 16


class Encoder:
    """Frames in, and an MP4 file in memory out."""

    def __init__(self, quality: Quality) -> None:
        self._quality = quality
        # First, since it takes an encoder of its own, and two are a lot of memory.
        self._repeat = _repeat(quality)
        self._file = io.BytesIO()
        self._container = av.open(self._file, "w", format="mp4")
        self._stream = self._container.add_stream("libx264", rate=quality.fps)
        configure(self._stream.codec_context, quality)
        self._container.start_encoding()
        self.frames = 0
        self._encoded = 0
        # Frames since the last key frame, and those of them that moved.
        self._since_key = self._moves = 0

    def add(self, frame: av.VideoFrame, changed: bool, count: int = 1) -> None:
        """Adds a frame so many times. `changed` is whether it differs from the last."""
        fps = self._quality.fps
        cleaning = count >= REST_SECONDS * fps and self._moves >= SOILING_SECONDS * fps
        for _ in range(count):
            if cleaning or self._since_key % (KEY_FRAME_SECONDS * fps) == 0:
                self._since_key = self._moves = 0
                self._mux(self._encode(frame, PictureType.I), key=True)
            else:
                data = self._encode(frame, PictureType.P) if changed else self._repeat
                self._mux(_renumbered(data, self._since_key), key=False)
                self._moves += changed
            self._since_key += 1
            changed = cleaning = False

    def finish(self) -> bytes:
        self._container.close()
        return self._file.getvalue()

    def _encode(self, frame: av.VideoFrame, kind: PictureType) -> bytes:
        frame.pts, frame.pict_type = self._encoded, kind
        self._encoded += 1
        (packet,) = self._stream.codec_context.encode(frame)
        return bytes(packet)

    def _mux(self, data: bytes, key: bool) -> None:
        packet = av.Packet(data)
        packet.stream = self._stream
        packet.time_base = Fraction(1, self._quality.fps)
        packet.pts = packet.dts = self.frames
        packet.duration = 1
        packet.is_keyframe = key
        self._container.mux(packet)
        self.frames += 1


def configure(codec: av.VideoCodecContext, quality: Quality) -> None:
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, "nv12"
    codec.time_base, codec.framerate = Fraction(1, quality.fps), Fraction(quality.fps)
    codec.colorspace = codec.color_primaries = codec.color_trc = BT709
    codec.color_range = LIMITED_RANGE
    codec.options = {
        "preset": "veryfast",
        "tune": "zerolatency",
        "profile": "high",
        "forced-idr": "1",
        "x264-params": f"qp={QUANTISERS[quality.fps]}:{STRUCTURE}:{LINE_ART}:{COLOUR}",
    }


@cache
def _repeat(quality: Quality) -> bytes:
    """The packet that skips every block: what x264 makes of a second frame of plain grey."""
    codec = av.CodecContext.create("libx264", "w")
    assert isinstance(codec, av.VideoCodecContext)
    configure(codec, quality)
    grey = np.full((quality.height * 3 // 2, quality.width), 128, np.uint8)
    _, (packet,) = (codec.encode(av.VideoFrame.from_ndarray(grey, "nv12")) for _ in range(2))
    return bytes(packet)


def _renumbered(packet: bytes, since_key: int) -> bytes:
    opening = int.from_bytes(packet[:OPENING_BYTES])
    rest = opening % (1 << NUMBER_SHIFT)
    if opening - opening % (NUMBERS << NUMBER_SHIFT) != OPENING:
        raise RenderError("This build of x264 writes frames in a way that we do not know.")
    number = since_key % NUMBERS << NUMBER_SHIFT
    return (OPENING | number | rest).to_bytes(OPENING_BYTES) + packet[OPENING_BYTES:]
