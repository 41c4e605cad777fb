"""A run of any length, played back as a few updates and then a time-lapse."""

import math
from collections.abc import Callable

import numpy as np
from manim import linear, smoothstep

from perceptron.training import Trace
from scenes.kit import Array, Dial, Tween

# A time-lapse of some ten seconds then swings w no more than three times a second.
MOST_STOPS = 30
FIRST_STOPS = 8


class Replay:
    """Drives `w`, and `k`, the count of updates. From stop to stop, w goes in a straight line.

    `states` is w at each stop, as `view` draws it.
    """

    def __init__(
        self,
        trace: Trace,
        w: Dial[Array] | None = None,
        view: Callable[[Array], Array] = np.asarray,
    ) -> None:
        self.stops = np.arange(min(trace.updates, MOST_STOPS) + 1)
        if trace.updates > MOST_STOPS:
            extra = np.geomspace(1, trace.updates - MOST_STOPS + 1, MOST_STOPS - FIRST_STOPS + 1)
            self.stops[FIRST_STOPS:] += np.rint(extra - 1).astype(int)
        self.states = view(trace.weights_at(self.stops))
        self.w = w or Dial(self.states[0])
        self.k = Dial(0.0)

    def count(self) -> int:
        """Updates made so far."""
        return math.floor(self.k() + 1e-9)

    def run_to(self, k: float) -> Tween:
        """Passes each stop on the way to k, settling briefly on each."""

        def plan() -> Callable[[float], None]:
            first, last = np.interp([self.k(), k], self.stops, np.arange(len(self.stops)))
            return lambda alpha: self._go_to(first + (last - first) * alpha)

        return Tween(plan, linear)

    def rewind(self) -> list[Tween]:
        return [self.k.to(0.0), self.w.to(self.states[0])]

    def _go_to(self, stop: float) -> None:
        pair, share = [math.floor(stop), math.ceil(stop)], smoothstep(stop % 1)
        self.k.set(float((1 - share, share) @ self.stops[pair]))
        self.w.set((1 - share, share) @ self.states[pair])
