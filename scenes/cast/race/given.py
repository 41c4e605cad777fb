"""What the race is given: samples that are no longer than R, and reach δ or more along w*."""

import math

import numpy as np
from manim import DOWN, LEFT, ORIGIN, BraceBetweenPoints, VGroup

from scenes.cast.projections import drawn_rows
from scenes.cast.race.arena import ALONG, Arena
from scenes.cast.race.closeups import ABOVE_RULER, NARROWEST_STEP, Ruler
from scenes.cast.vectors import NamedArrow, mark_radius
from scenes.kit import PICTURE, QUARTER, Array, Box, Layer, Shape, paths, subject

FIGURE = PICTURE.part(right=0.52)
# Stretched, the samples keep between these, and leave the names the room on their left.
CLOUD_STARTS, RIM_ENDS, WIDEST_MARGIN = -3.7, 0.2, 1.8
# Samples that reach less than this share of R along w* are a smear.
SMEAR = 0.4


class Given:
    """It frames them to one scale. `stretch` is the move that then spreads a smear of them out."""

    def __init__(self, arena: Arena) -> None:
        self.arena, self.plane, self.theme = arena, arena.plane, arena.theme
        self.radius, self.margin = radius, margin = arena.guarantee.radius, arena.guarantee.margin
        self.tips = arena.shadows.of_samples(arena.trace.data.p[drawn_rows(arena.trace)])
        reach = self.tips[:, 0].max()
        self.stretch = None
        for within, lowest in ((FIGURE, -1.38), (FIGURE.cut_to(ABOVE_RULER), -1.05)):
            extent = radius * np.array([(-0.2, lowest), (1.3, 1)])
            view = self.plane.frame(extent, 0.05, within)
            view.finish_now()
            if reach < SMEAR * radius:
                cloud = [(0, 1.04 * lowest * radius), (reach, 1.05 * radius)]
                room, widest = within._replace(left=CLOUD_STARTS), WIDEST_MARGIN * reach / margin
                view = self.stretch = self.plane.spread(cloud, 0.1, room, widest)
            with self.plane.after(view):
                self.needs_ruler = within is not FIGURE
                if margin * self.plane.zoom()[0] >= NARROWEST_STEP:
                    break

    def samples(self) -> VGroup:
        tips, colour = self.tips, self.theme.positive
        return VGroup(
            self.plane.spokes(tips, colour, stroke=1.6, strength=min(0.6, 12 / len(tips))),
            self.plane.marks("samples p", tips, colour, mark_radius(len(tips)), layer=Layer.WEIGHT),
        )

    def best(self) -> VGroup:
        """w* at its true length or, where that is not the samples' scale, only its direction."""
        if self.stretch:
            return VGroup()
        if self.arena.trace.data.unit:
            return NamedArrow(self.plane, "w^*", ALONG, self.theme.best)
        name = self.arena.word("rightwards")
        return VGroup(self.plane.label(name, self.radius * ALONG, self.theme.best, 0.5))

    def rim(self, name: str) -> VGroup:
        """The half circle that no sample passes. Stretched, only its two ends are in view."""
        plane, radius, colour = self.plane, self.radius, self.theme.ceiling
        if not self.stretch:
            return VGroup(
                plane.arc("longest", -QUARTER, math.pi, radius * plane.zoom()[0], colour),
                plane.label(name, radius * paths.heading(0.85), gap=0.25),
            )

        def upper(shares: Array) -> Array:
            in_view = (RIM_ENDS - plane.at((0, 0))[0]) / plane.zoom()[0] / radius
            angles = shares * math.asin(min(1, in_view))
            return np.asarray(radius * np.column_stack([np.sin(angles), np.cos(angles)]))

        def outline(shape: Shape) -> Array:
            half = upper(np.linspace(0, shape.drawn(), 40))
            return np.concatenate([paths.polyline(plane.at(half * (1, y))) for y in (1, -1)])

        def slant() -> float:
            """The name slides up the rim as that is stretched, and ends on its left."""
            return max(0, 2 - plane.factor())

        arc = plane.shape("longest", outline, colour, stroke=3.5)
        label = plane.label(
            name,
            lambda: radius * paths.heading(0.7 * slant())[::-1],
            side=lambda: math.pi - 2.3 * slant(),
            gap=0.2,
            size=0.48,
            of=arc,
        )
        with plane.after(self.stretch):
            last = plane.factor()
        # On its way it would pass through the words that give the stretch.
        return VGroup(arc, label.only_while(lambda: not 1.2 < plane.factor() < 0.99 * last))

    def clearance(self, name: str) -> VGroup:
        """The strip that every sample reaches across, and its width."""
        plane, colour, half = self.plane, self.theme.floor, 1.05 * self.radius
        strip = Box(0, -half, self.margin, half)

        def outline(_: Shape) -> Array:
            return paths.polygon(plane.at(strip.corners))

        return VGroup(
            plane.shape("margin", outline, colour, fill=0.25, layer=Layer.REGION),
            plane.line("δ", strip.corners[1], strip.corners[2], colour, stroke=4),
            *self._width_of(strip, name),
        )

    def _width_of(self, strip: Box, name: str) -> VGroup:
        plane = self.plane
        if self.needs_ruler:
            ruler = Ruler(self.arena, strip.corners[0], name)
            return VGroup(ruler.add(ruler.dots(self.tips[:, 0])))
        left, right = (np.append(corner, 0) for corner in plane.at(strip.corners[:2]))
        brace = BraceBetweenPoints(left, right, DOWN, buff=0.04, color=self.theme.floor)
        words = plane.write.words(name, size=0.55, align=0)
        words.next_to(brace, DOWN, 0.08, ORIGIN if self.stretch else LEFT)
        return VGroup(subject(brace), words)
