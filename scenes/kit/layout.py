"""Where things go in the frame, and how large type is. Lengths are Manim's: the frame is 8 high."""

from typing import NamedTuple, TypeVar

import numpy as np
from manim import DOWN, ORIGIN, Mobject, VGroup, VMobject

from scenes.kit.dials import Array

Placed = TypeVar("Placed", bound=Mobject)


def column(*mobjects: VMobject, gap: float = 0.25, aligned: Array = ORIGIN) -> VGroup:
    return VGroup(*mobjects).arrange(DOWN, gap, aligned_edge=aligned)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Array) -> "Box":
        return cls(*points[:, :2].min(axis=0), *points[:, :2].max(axis=0))

    @property
    def low(self) -> Array:
        return np.array([self.left, self.bottom])

    @property
    def high(self) -> Array:
        return np.array([self.right, self.top])

    @property
    def centre(self) -> Array:
        return (self.low + self.high) / 2

    @property
    def size(self) -> Array:
        return self.high - self.low

    @property
    def corners(self) -> Array:
        return np.array([self.low, (self.right, self.bottom), self.high, (self.left, self.top)])

    def place(self, mobject: Placed, edge: Array = ORIGIN, inset: float = 0) -> Placed:
        """Moves a mobject to the middle of the box or, as `to_edge` does, to a side or corner."""
        point = self.centre + edge[:2] * (self.size / 2 - inset)
        return mobject.move_to(np.append(point, 0), aligned_edge=edge)

    def stack(self, *mobjects: VMobject, gap: float = 0.5, edge: Array = ORIGIN) -> VGroup:
        """Places mobjects one under another."""
        return self.place(column(*mobjects, gap=gap), edge)

    def part(self, left: float = 0, right: float = 1, bottom: float = 0, top: float = 1) -> "Box":
        """A part of the box, by shares of its width and its height."""
        return Box(*(self.low + self.size * (left, bottom)), *(self.low + self.size * (right, top)))

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def cut_to(self, other: "Box") -> "Box":
        return Box(*np.maximum(self.low, other.low), *np.minimum(self.high, other.high))

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) > max(self.left, other.left)
        return bool(across and min(self.top, other.top) > max(self.bottom, other.bottom))

    def holds_all(self, points: Array) -> bool:
        return self.holds(Box.around(points))

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return bool(across and self.bottom <= other.bottom and other.top <= self.top)


HEIGHT = 8.0
WIDTH = HEIGHT * 16 / 9
MARGIN = 0.04

FULL = Box(-WIDTH / 2, -HEIGHT / 2, WIDTH / 2, HEIGHT / 2)
SAFE = Box(*(np.array([-WIDTH, -HEIGHT, WIDTH, HEIGHT]) * (0.5 - MARGIN)))
# The bottom tenth belongs to the captions.
TEXT_AREA = SAFE._replace(bottom=-0.4 * HEIGHT)

HEADLINE_AT = (SAFE.left + 0.02, 3.42)
# What is left for a picture's subject, under the headline and above the captions.
PICTURE = TEXT_AREA._replace(top=2.95)

SMALLEST_TEXT = 0.03 * HEIGHT
SMALLEST_FORMULA = 0.05 * HEIGHT
FOOTNOTE_SIZE = 0.26
TICK_SIZE = 0.32
NOTE_SIZE = 0.4
WORD_SIZE = 0.46
SYMBOL_SIZE = 0.62
FORMULA_SIZE = 0.7
RESULT_SIZE = 1.0
HEADLINE_SIZE = 0.37
TITLE_SIZE = 0.95
