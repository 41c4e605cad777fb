"""A run of any length, played back as a few updates and then a time-lapse."""

import math
from collections.abc import Callable

import numpy as np
from manim import Group, Mobject, linear, smoothstep
from numpy.typing import ArrayLike, NDArray

from perceptron import Trace
from scenes.kit import Array, Computed, Dial, Shape, Tween

# A time-lapse of some ten seconds then swings w no more than three times a second.
MOST_STOPS = 30
FIRST_STOPS = 8
# The shares of a step at which w sets off and arrives, and the share that a mark takes to fade.
LEAVES, ARRIVES, FADE = 0.2, 0.7, 0.15


def stops_of(trace: Trace) -> NDArray[np.integer]:
    """The counts of updates that are shown: each of the first few, and then ever fewer."""
    stops = np.arange(min(trace.updates, MOST_STOPS) + 1)
    if trace.updates > MOST_STOPS:
        extra = np.geomspace(1, trace.updates - MOST_STOPS + 1, MOST_STOPS - FIRST_STOPS + 1)
        stops[FIRST_STOPS:] += np.rint(extra - 1).astype(int)
    return stops


def completed(k: float) -> int:
    """The whole steps in a count that a dial may have left a rounding short of the next."""
    return math.floor(k + 1e-9)


def point_along(path: Array, k: float, stops: ArrayLike | None = None) -> Array:
    """Where a path is at k. Its rows are reached at `stops`, or else at 0, 1, 2 and so on."""
    reached = np.arange(len(path)) if stops is None else np.asarray(stops)
    return np.array([np.interp(k, reached, axis) for axis in path.T])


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
        self.stops = stops_of(trace)
        self.states = view(trace.weights_at(self.stops))
        self.w = w or Dial(self.states[0])
        self.k = Dial(0.0)

    def count(self) -> int:
        """Updates made so far."""
        return completed(self.k())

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


class RestingReplay(Replay):
    """On its way between two states, w passes through weights that the run never has.

    So whatever judges w reads `state`, and is shown `only_at_rest`.
    """

    def __init__(
        self,
        trace: Trace,
        w: Dial[Array] | None = None,
        pose: Callable[[Array], Array] = np.asarray,
    ) -> None:
        super().__init__(trace, w, lambda states: np.array([pose(state) for state in states]))
        self.resting = Dial(1.0)

    def skip_every_other(self, after: int) -> None:
        """Halves a time-lapse, and keeps its end."""
        kept = np.union1d(np.arange(len(self.stops))[: after + 1], np.arange(len(self.stops))[::-2])
        self.stops, self.states = self.stops[kept], self.states[kept]

    def state(self) -> Array:
        """The last state that w has reached."""
        return np.asarray(self.states[np.searchsorted(self.stops, self.count(), "right") - 1])

    def only_at_rest(self, *mobjects: Mobject) -> None:
        """Makes them fade away whenever w is between two states."""
        for part in Group(*mobjects).get_family():
            if isinstance(part, Shape):
                part.strength = Computed(self.resting)

    def _go_to(self, stop: float) -> None:
        pair, phase = [math.floor(stop), math.ceil(stop)], stop % 1
        share = smoothstep((phase - LEAVES) / (ARRIVES - LEAVES))
        self.k.set(float(self.stops[pair[int(phase >= ARRIVES)]]))
        self.w.set((1 - share, share) @ self.states[pair])
        self.resting.set(float(np.clip(max(LEAVES - phase, phase - ARRIVES) / FADE, 0, 1)))
