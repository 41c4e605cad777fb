"""A table's samples, the shortest of their shadows on w*, and the long way from them to u."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.closer.disc import GlowingPoint
from scenes.cast.closer.step_marks import break_mark
from scenes.cast.closer.table_approach import BLUR, TableApproach
from scenes.cast.vectors import MOST_ARROWS, NamedArrow, mark_radius
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Loupe,
    Plane,
    Words,
    Writer,
    heading,
    subject,
)

# How far off u can be drawn to scale, and the shortest length that is plain, in units of R.
FARTHEST, PLAIN = 4.3, 0.11
LOUPE = Box(-2.9, -3.1, 0.5, -0.75)


class FarPoint:
    """Lengths are in units of R, and w* points right."""

    def __init__(self, write: Writer, word: Words, run: TableApproach) -> None:
        self.write, self.word, self.theme = write, word, write.theme
        self.plane = Plane(write, [(-0.2, -1), (4.5, 1)], padding=0, ruled=False, within=PICTURE)
        self.tips, self.margin = run.beside_best(), run.margin / run.radius
        nearest = self.tips[self.tips[:, 0] <= self.tips[:, 0].min() * (1 + BLUR)]
        self.p = nearest[abs(nearest[:, 1]).argmax()]
        self.foot, self.side = self.p * (1, 0), math.copysign(1, self.p[1])
        self.is_cut_short = 1 / self.margin > FARTHEST
        self.end, self.tip = np.array([min(1 / self.margin, FARTHEST), 0]), Dial(ZERO)

    def samples(self) -> VGroup:
        count, colour = len(self.tips), self.theme.positive
        strength = float(np.interp(math.log(count), np.log([MOST_ARROWS, 1000]), [0.7, 0.15]))
        # Samples far from the origin may all but coincide. Only their lengths matter here.
        ends = self.plane.marks(
            "ends", self.tips, colour, 0.6 * mark_radius(count), fill=0, stroke=2
        )
        spokes = self.plane.spokes(self.tips, colour, stroke=2, strength=strength)
        return VGroup(subject(spokes, 2), ends)

    def rim(self) -> VGroup:
        plane, colour = self.plane, self.theme.ceiling
        arc = plane.arc("rim", -QUARTER, math.pi, plane.zoom()[0], colour, stroke=2.5)
        return VGroup(arc, plane.label("R", heading(0.7), of=arc))

    def axis(self) -> VGroup:
        line = self.plane.line("line of w*", ZERO, (FARTHEST, 0), self.theme.best, stroke=1.5)
        name = self.plane.label(self.word("rightwards"), (1.6, 0), side=QUARTER, of=line)
        return VGroup(line, name)

    def shadow(self) -> list[VGroup]:
        """The sample with the shortest shadow, and then that shadow, magnified if need be."""
        plane, theme = self.plane, self.theme
        sample = VGroup()
        if np.hypot(*self.p) > PLAIN:
            sample.add(NamedArrow(plane, "p", self.p, theme.positive))
        if self.margin > PLAIN:
            drop = plane.line("drop", self.p, self.foot, theme.text, dashed=True, stroke=2.5)
            return [sample, VGroup(drop, *self._bar(plane))]
        view = self.margin * np.array([(-0.3, -0.4 * self.side), (1.3, 0.5 * self.side)])
        loupe = Loupe(plane, view, LOUPE, lambda factor: self.word("magnified", times=factor))
        top = self._within(loupe, self.p)
        drop_top = self.foot + self._within(loupe, self.p - self.foot) * (0, 1)
        ray = loupe.plane.line("p", ZERO, top, theme.positive, stroke=6, layer=Layer.ARROW)
        inside = VGroup(
            loupe.line("line of w*", -2 * self.foot, 4 * self.foot, theme.best, stroke=1.5),
            loupe.plane.line("drop", drop_top, self.foot, theme.text, dashed=True, stroke=2.5),
            ray,
            loupe.plane.label("p", 0.6 * top, side=math.pi, size=0.5, of=ray),
            *self._bar(loupe.plane),
        )
        return [VGroup(sample, loupe), inside]

    def stretched(self) -> VGroup:
        return VGroup(self.plane.arrow("stretched w*", self.tip, self.theme.best, thickness=0.04))

    def u(self) -> GlowingPoint:
        return GlowingPoint(self.plane, "u", self.end, self.theme.best, QUARTER)

    def cut(self) -> VGroup:
        return VGroup(*[break_mark(self.plane, ZERO, self.end, 0.7)] * self.is_cut_short)

    def _bar(self, plane: Plane) -> VGroup:
        bar = plane.line("shadow", ZERO, self.foot, self.theme.floor, stroke=12, layer=Layer.WEIGHT)
        name = plane.label("delta", self.foot / 2, side=-self.side * QUARTER, size=0.55, of=bar)
        return VGroup(subject(bar, 0.3), name)

    def _within(self, loupe: Loupe, way: Array) -> Array:
        """As much of a vector from the origin as the loupe shows."""
        limits = np.where(way > 0, loupe.plane.window()[2:], loupe.plane.window()[:2])
        return np.asarray(way * min([1, *(limits[way != 0] / way[way != 0])]))
