import io

import av
import numpy as np
import pytest

from production.picture.h264 import Encoder
from production.picture.pixel_rects import PixelRect
from production.picture.quality import QUALITIES, Quality
from production.picture.yuv import YuvFrame, padded_pixels


def decoded(video):
    with av.open(io.BytesIO(video)) as container:
        return [frame.to_ndarray() for frame in container.decode(video=0)]


def encoded(quality, counts):
    """A bright square that moves, and stays at each step for so many frames."""
    pixels = padded_pixels(quality.width, quality.height)
    yuv, encoder = YuvFrame(quality.width, quality.height), Encoder(quality)
    for step, count in enumerate(counts):
        pixels[:] = (20, 30, 40, 255)
        pixels[11 + step : 50 + step, 3 * step : 40 + 3 * step] = (250, 200, 0, 255)
        yuv.update(pixels, [PixelRect(0, 0, quality.width, quality.height)])
        encoder.add(yuv.frame, True, count)
    return encoder.finish()


@pytest.mark.parametrize("quality", [QUALITIES["l"], QUALITIES["h"]], ids=lambda q: q.name)
def test_inserted_frames_repeat_the_picture_exactly_and_disturb_no_other(quality):
    counts = [2, 1, 15, 16, 17, 1, 1, 35, 3]
    plain = decoded(encoded(quality, [1] * len(counts)))
    expected = [frame for frame, count in zip(plain, counts, strict=True) for _ in range(count)]
    held = decoded(encoded(quality, counts))
    assert all(np.array_equal(*pair) for pair in zip(held, expected, strict=True))


def test_a_long_hold_has_a_key_frame_every_ten_seconds():
    with av.open(io.BytesIO(encoded(Quality(128, 72, 15), [7, 400, 1]))) as container:
        frames = list(container.decode(video=0))
    assert len(frames) == 408
    assert [n for n, frame in enumerate(frames) if frame.key_frame] == [0, 150, 300]


def test_only_a_real_rest_after_much_motion_begins_with_a_key_frame():
    quality, moves = Quality(256, 144, 15), [1] * 20
    with av.open(io.BytesIO(encoded(quality, [*moves, 2, 9, 1, 9]))) as container:
        frames = list(container.decode(video=0))
    assert [n for n, frame in enumerate(frames) if frame.key_frame] == [0, 22]
    assert np.array_equal(frames[22].to_ndarray(), frames[30].to_ndarray())


def test_colours_are_converted_as_bt709_defines():
    pixels = padded_pixels(34, 6)
    pixels[:] = np.random.default_rng(0).integers(0, 256, pixels.shape)
    pixels[..., 3] = 255
    yuv = YuvFrame(34, 6)
    assert yuv.update(pixels, [PixelRect(0, 0, 34, 6)])
    assert not yuv.update(pixels, [PixelRect(0, 0, 34, 6)])
    red, green, blue = np.moveaxis(pixels[:, :34, :3] / 255, 2, 0)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    chroma = np.stack([(blue - luma) / 1.8556, (red - luma) / 1.5748], axis=2)
    halved = chroma.reshape(3, 2, 17, 2, 2).mean(axis=(1, 3)).reshape(3, 34)
    expected = np.concatenate([16 + 219 * luma, 128 + 224 * halved])
    assert abs(yuv.frame.to_ndarray() - expected).max() < 0.52
