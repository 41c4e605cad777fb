"""Keeps a picture up to date with a scene by repainting only what has changed."""

from itertools import takewhile
from operator import is_

import cairo
import numpy as np
from manim import Camera, Mobject

from production.picture.marks import Mark
from production.picture.pixel_rects import PixelRect, merged
from production.picture.sketches import Sketch, Sketcher
from production.picture.yuv import padded_pixels

# A scene whose masks could take more memory than this is rasterised afresh in each frame.
MASK_BYTES = 120_000_000
# Marks that have lain still, under all that moves, for so many frames are likely to go on so.
FRAMES_TO_SETTLE = 4


class Sheet:
    """Pixels that Cairo can draw on."""

    def __init__(self, frame: PixelRect) -> None:
        self.pixels = padded_pixels(frame.width, frame.height)
        self.words = self.pixels.view(np.uint32)
        height, width, _ = self.pixels.shape
        self._surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )

    def clear(self, box: PixelRect, ground: tuple[int, ...]) -> None:
        self.words[box.slices] = np.frombuffer(bytes(ground), np.uint32)[0]

    def paint(self, box: PixelRect, marks: list[Mark], keep_masks: bool) -> None:
        left, top, right, bottom = box
        context = cairo.Context(self._surface)
        context.rectangle(left, top, box.width, box.height)
        context.clip()
        for mark in marks:
            x0, y0, x1, y1 = mark.box
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                mark.paint(context, keep_masks)


class Painter:
    """`pixels` is what the stock camera would draw, but for rounding and the sampling of images."""

    def __init__(self, camera: Camera) -> None:
        self.frame = PixelRect(0, 0, camera.pixel_width, camera.pixel_height)
        self.sketch = Sketch((), [])
        self._sketcher = Sketcher(camera)
        self._picture = Sheet(self.frame)
        self.pixels = self._picture.pixels
        # The lowest marks, such as a grid and its tints, painted once for as long as they last.
        self._backdrop = Sheet(self.frame)
        self._settled = 0
        self._lately_still: list[int] = []

    def paint(self, mobjects: list[Mobject]) -> list[PixelRect]:
        """Brings the picture up to date, and says where it may have changed."""
        before, self.sketch = self.sketch, self._sketcher.sketch(mobjects)
        ground, marks = self.sketch
        if before.ground != ground:
            damage, still = [self.frame], 0
        elif before.marks == marks:
            return []
        else:
            still = sum(takewhile(bool, map(is_, before.marks, marks)))
            damage = merged([mark.box for mark in _changed(before.marks[still:], marks[still:])])
        masks_fit = sum([mark.area for mark in marks]) <= MASK_BYTES
        self._settle(still, masks_fit)
        above = marks[self._settled :]
        for box in damage:
            if self._settled:
                self._picture.words[box.slices] = self._backdrop.words[box.slices]
            else:
                self._picture.clear(box, ground)
            self._picture.paint(box, above, masks_fit)
        return damage

    def _settle(self, still: int, keep_masks: bool) -> None:
        """Brings the backdrop up to date, given how many of the lowest marks have not changed."""
        self._lately_still = [*self._lately_still[1 - FRAMES_TO_SETTLE :], still]
        if still < self._settled:
            self._settled, self._lately_still = 0, [0]
        if (lasting := min(self._lately_still)) > self._settled:
            if not self._settled:
                self._backdrop.clear(self.frame, self.sketch.ground)
            self._backdrop.paint(self.frame, self.sketch.marks[self._settled : lasting], keep_masks)
            self._settled = lasting


def _changed(before: list[Mark], after: list[Mark]) -> list[Mark]:
    """The marks that went, came, or changed places with another."""
    kept = set(before).intersection(after)
    then, now = ([mark for mark in marks if mark in kept] for marks in (before, after))
    reordered = [] if then == now else [b for a, b in zip(then, now, strict=True) if a is not b]
    return [mark for mark in before + after if mark not in kept] + reordered
