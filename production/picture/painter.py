"""Keeps a picture up to date with a scene by repainting only what has changed."""

import cairo
import numpy as np
from manim import Camera, Mobject

from production.picture.marks import Mark
from production.picture.pixel_rects import PixelRect, merged
from production.picture.sketches import Sketch, Sketcher
from production.picture.yuv import padded_pixels

# A scene whose masks could take more memory than this is rasterised afresh in each frame.
MASK_BYTES = 120_000_000


class Painter:
    """`pixels` is what the stock camera would draw, but for rounding and the sampling of images."""

    def __init__(self, camera: Camera) -> None:
        self.frame = PixelRect(0, 0, camera.pixel_width, camera.pixel_height)
        self.pixels = padded_pixels(camera.pixel_width, camera.pixel_height)
        self.sketch = Sketch((), [])
        self._sketcher = Sketcher(camera)
        height, width, _ = self.pixels.shape
        self._surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )

    def paint(self, mobjects: list[Mobject]) -> list[PixelRect]:
        """Brings the picture up to date, and says where it may have changed."""
        before, self.sketch = self.sketch, self._sketcher.sketch(mobjects)
        if before.ground == self.sketch.ground:
            damage = merged([mark.box for mark in _changed(before.marks, self.sketch.marks)])
        else:
            damage = [self.frame]
        masks_fit = sum([mark.area for mark in self.sketch.marks]) <= MASK_BYTES
        for box in damage:
            self._repaint(box, masks_fit)
        return damage

    def _repaint(self, box: PixelRect, keep_masks: bool) -> None:
        left, top, right, bottom = box
        ground = np.frombuffer(bytes(self.sketch.ground), np.uint32)[0]
        self.pixels.view(np.uint32)[top:bottom, left:right] = ground
        context = cairo.Context(self._surface)
        context.rectangle(left, top, box.width, box.height)
        context.clip()
        for mark in self.sketch.marks:
            x0, y0, x1, y1 = mark.box
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                mark.paint(context, keep_masks)


def _changed(before: list[Mark], after: list[Mark]) -> list[Mark]:
    """The marks that went, came, or changed places with another."""
    if before == after:
        return []
    kept = set(before).intersection(after)
    then, now = ([mark for mark in marks if mark in kept] for marks in (before, after))
    reordered = [] if then == now else [b for a, b in zip(then, now, strict=True) if a is not b]
    return [mark for mark in before + after if mark not in kept] + reordered
