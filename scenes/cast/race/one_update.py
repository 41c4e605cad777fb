"""One update of the race, and how far it moves w along w*."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.race.arena import ALONG, Arena, tail_within
from scenes.cast.race.closeups import ABOVE_RULER, NARROWEST_STEP, Ruler
from scenes.kit import PICTURE, QUARTER, ZERO, Array, Shape, subject

FIGURE = PICTURE.part(right=0.44, bottom=0.14)


class OneUpdate:
    """Update k + 1. Its parts are made once the plane has moved to `view`."""

    def __init__(self, arena: Arena, k: int) -> None:
        self.arena, self.plane, self.theme, self.k = arena, arena.plane, arena.theme, k
        self.tips = before, after = arena.states[k : k + 2]
        # Beside a very long w₀ the update would be lost, so then only the tips are in view.
        self.with_origin = not arena.is_short(after - before, arena.look_at_updates(k + 1, FIGURE))
        self.with_origin |= not arena.states[0].any()
        self.view = arena.look_at_updates(k + 1, FIGURE, self.with_origin)
        self.needs_ruler = arena.step_after(self.view) < NARROWEST_STEP
        if self.needs_ruler:
            above = FIGURE._replace(bottom=ABOVE_RULER.bottom + 0.6)
            self.view = arena.look_at_updates(k + 1, above, self.with_origin)

    def before(self) -> Shape:
        """w: its arrow or, if that is too short, its tip."""
        if not self.with_origin:
            return self._arrow("arrow w", self.tips[0], self.theme.weight, 0.095)
        is_short = self.tips[0].any() and self.arena.is_short(self.tips[0], self.view)
        return self.arena.dot() if is_short else self.arena.pointer.arrow

    def after(self) -> VGroup:
        tip, colour = self.tips[1], self.theme.text
        arrow = self._arrow("arrow w + p", tip, colour, 0.065)
        return VGroup(arrow, self.plane.label("w + p", tip, colour, of=arrow))

    def far_origin(self) -> VGroup:
        """Says so, if the arrow of w is cut short."""
        if self.with_origin:
            return VGroup()
        name, tail = self.arena.word("far-origin"), self._tail(self.tips[0])
        return VGroup(self.plane.label(name, tail, self.theme.muted, -QUARTER, size=0.34))

    def step(self) -> VGroup:
        """Flattened, the move has the shadow of p, but only from 0 has it the length of p."""
        plane, (start, end) = self.plane, self.tips
        arrow = plane.arrow("update", end, self.theme.positive, start)
        if self.arena.trace.data.dimension > 2 and start.any():
            name, colour = self.arena.word("not-to-scale"), self.theme.positive
            return VGroup(arrow, plane.label(name, 0.75 * start + 0.25 * end, colour, 0, of=arrow))
        return VGroup(arrow, plane.label("p", 0.75 * start + 0.25 * end, side=0, of=arrow))

    def gain(self, colour: str) -> VGroup:
        """The shadow of p."""
        plane, feet = self.plane, self._feet()
        return VGroup(
            *(
                plane.line("drop", tip, foot, self.theme.muted, dashed=True, stroke=2.5)
                for tip, foot in zip(self.tips, feet, strict=True)
            ),
            plane.line("gain", feet[0], feet[1], colour, stroke=12),
            plane.label("p dot w^*", feet.mean(axis=0), side=-QUARTER, gap=0.18),
        )

    def least_gain(self) -> VGroup:
        """δ, laid beside that gain to measure it."""
        arena, plane = self.arena, self.plane
        if self.needs_ruler:
            ruler, gain = (
                Ruler(arena, self._feet()[0], "delta"),
                np.diff(arena.shadows.gains)[self.k],
            )
            return ruler.add(ruler.bar(gain, self.theme.best, 12))
        start = self._feet()[0] + (0, 0.16 / plane.zoom()[1])
        end = start + arena.guarantee.margin * ALONG
        bar = subject(plane.line("least gain", start, end, self.theme.floor, stroke=12))
        return VGroup(bar, plane.label("delta", start, side=math.pi, of=bar, gap=0.18))

    def _arrow(self, name: str, tip: Array, colour: str, thickness: float) -> Shape:
        return self.plane.arrow(name, tip, colour, self._tail(tip), thickness)

    def _tail(self, tip: Array) -> Array:
        if self.with_origin:
            return ZERO
        with self.plane.after(self.view):
            origin, place = self.plane.at(np.array([ZERO, tip]))
            return np.asarray(
                tip + (tail_within(FIGURE, origin, place) - place) / self.plane.zoom()
            )

    def _feet(self) -> Array:
        lowest = self.tips[:, 1].min()
        level = (min(0, lowest) if self.with_origin else lowest) - 0.55 / self.plane.zoom()[1]
        return np.column_stack([self.tips[:, 0], (level, level)])
