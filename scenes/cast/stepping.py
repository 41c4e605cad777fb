"""A run that rests on each of its states, and the counts that are read while it rests."""

import math
from collections.abc import Callable

import numpy as np
from manim import Group, Mobject, VGroup, smoothstep

from perceptron.training import Trace
from production.script.templates import Phrase
from scenes.cast.replay import Replay
from scenes.kit import Array, Computed, Dial, Shape, Writer, column

# The shares of a step at which w sets off and arrives, and the share that a mark takes to fade.
LEAVES, ARRIVES, FADE = 0.2, 0.7, 0.15
COUNT_ROOM = 3.2


class Steps(Replay):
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


def tally(
    write: Writer, name: Phrase, count: Callable[[], int], most: int, colour: str | None = None
) -> VGroup:
    """A large live count under its name."""
    widest = write.number(most)
    size = min(1.0, COUNT_ROOM / (0.55 * len(widest)))
    title = write.words(name, colour=write.theme.muted, size=0.42, room=COUNT_ROOM)
    number = write.readout(
        None, lambda: write.number(count()), colour=colour, size=size, widest=widest
    )
    return column(title, number, gap=0.2)
