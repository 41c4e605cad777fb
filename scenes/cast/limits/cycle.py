"""The cycle that w goes round in a run that cannot end."""

import math

import numpy as np
from manim import DOWN, Arc, VGroup
from numpy.typing import NDArray

from perceptron import Trace
from perceptron.rule import is_mistake, loses_ties
from scenes.cast.replay import completed, point_along
from scenes.cast.vectors import class_colour
from scenes.kit import (
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Scalar,
    Shape,
    Text,
    Tween,
    Words,
    Writer,
    around_origin,
    draw,
    glow,
    heading,
    require,
)


class Cycle(VGroup):
    """The weights that a run keeps coming back to, set round a dial. `k` counts the updates."""

    def __init__(self, write: Writer, word: Words, run: Trace, room: Box) -> None:
        assert run.cycle
        theme, (first, self.period) = write.theme, run.cycle
        self.states = run.weights_at(np.arange(first, first + self.period + 1))
        require(np.array_equal(self.states[0], self.states[-1]), "w returns to where it was")
        self.rows, self.k = run.rows[first : first + self.period], Dial(0.0)
        self._p, self._loses_ties = run.data.p[self.rows], loses_ties(run.data, run.ties)[self.rows]
        view = Plane(write, around_origin(1), padding=0.8, within=room.part(bottom=0.1))
        centre, sweep = np.append(view.at(ZERO), 0), -math.tau / self.period

        def angle(k: float) -> float:
            return 1.5 * QUARTER + k * sweep

        def step(k: int) -> Arc:
            colour = class_colour(theme, run.data.y[self.rows[k]])
            start, radius = angle(k + 0.08), view.zoom()[0]
            arc = Arc(radius, start, 0.84 * sweep, arc_center=centre, color=colour, stroke_width=7)
            return arc.add_tip(tip_length=0.28, tip_width=0.28)

        def name(k: int) -> Text:
            numbers = write.plain(f"({', '.join(map(write.number, self.states[k]))})")
            at = view.at(heading(angle(k)) * (1.3, 1.62))
            return write.words(numbers, at, theme.weight)

        self.steps = [step(k) for k in range(self.period)]
        self.names = [name(k) for k in range(self.period)]
        stops = view.marks("stops", [heading(angle(k)) for k in range(self.period)], theme.muted)
        tip = view.marks(
            "w", lambda: heading(angle(self.k())), theme.weight, 0.15, layer=Layer.WEIGHT
        )
        counter = write.counter(word("updates"), lambda: first + self.count()).move_to(centre)
        note = room.place(write.words(word("triples"), colour=theme.muted, size=0.38), DOWN, 0.1)
        super().__init__(stops, tip, glow(tip), counter, note, self.names[0])

    def count(self) -> int:
        return completed(self.k())

    def w(self) -> Array:
        return point_along(self.states, self.k() % self.period)

    def culprit(self, plane: Plane, points: Array) -> VGroup:
        """Rings on all that w gets wrong, and a heavy one on the sample of the update under way."""

        def verdicts() -> NDArray[np.bool_]:
            return is_mistake(self._p @ self.w(), np.zeros(self.period), self._loses_ties)

        def all_wrong() -> Array:
            return np.asarray(points[self.rows[verdicts()]])

        def wrong() -> bool:
            return bool(verdicts()[self.count() % self.period])

        def ring(name: str, colour: str, strength: Scalar) -> Shape:
            def at() -> Array:
                return np.asarray(points[self.rows[self.count() % self.period]])

            return plane.marks(name, at, colour, 0.38, fill=0, stroke=7, strength=strength)

        return VGroup(
            plane.marks("mistakes", all_wrong, plane.theme.mistake, 0.38, fill=0, stroke=2),
            ring("mistake", plane.theme.mistake, wrong),
            ring("corrected", plane.theme.muted, lambda: not wrong()),
        )

    def update_number(self, k: int) -> list[Tween]:
        """The first time round, each update leaves its arrow and the name of where it ends."""
        new = [*self.steps[k - 1 : k], *self.names[k : k + 1]]
        return [move.during(0.35, 1) for move in (self.k.to(float(k)), *map(draw, new))]
