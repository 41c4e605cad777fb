"""Rectangles of whole pixels."""

from collections.abc import Sequence
from typing import NamedTuple

# Keeping more boxes than this apart costs more than painting the space between them.
MOST_APART = 24


class PixelRect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


def merged(boxes: Sequence[PixelRect]) -> list[PixelRect]:
    """A few boxes that do not overlap, and that each of the given ones lies wholly within."""
    apart: list[PixelRect] = []
    for box in boxes:
        while met := _meeting(box, apart):
            apart = [other for other in apart if other not in met]
            box = _around([box, *met])
        apart.append(box)
        if len(apart) > MOST_APART:
            return [_around(boxes)]
    return apart


def _meeting(box: PixelRect, others: list[PixelRect]) -> list[PixelRect]:
    left, top, right, bottom = box
    return [o for o in others if o[0] < right and left < o[2] and o[1] < bottom and top < o[3]]


def _around(boxes: Sequence[PixelRect]) -> PixelRect:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return PixelRect(min(lefts), min(tops), max(rights), max(bottoms))
