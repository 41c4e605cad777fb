"""What raises the two hopes: the trail that a run leaves, and the sweep of its boundary."""

from collections.abc import Callable

from manim import VGroup

from perceptron import Trace
from production.script.templates import Phrase
from scenes.cast.replay import RestingReplay
from scenes.cast.vectors import Turn, class_colour
from scenes.kit import QUARTER, Array, Plane, Shape, Writer, bearing, column, left_of, plate

SWEEP = 2.65


class Hope(VGroup):
    """A conjecture as a short question, under the tag that says it is not proved."""

    def __init__(self, write: Writer, question: Phrase, tag: Phrase) -> None:
        words = column(
            write.words(tag, colour=write.theme.mistake, size=0.38, room=5.6),
            write.words(question, size=0.64, room=5.9),
            gap=0.2,
        )
        super().__init__(plate(words, write.theme), words)


def _once_left(steps: RestingReplay, k: int, strength: float) -> Callable[[], float]:
    return lambda: strength * (k <= steps.count())


def old_arrows(plane: Plane, steps: RestingReplay) -> VGroup:
    """Each state that the run has left behind, as a faint arrow."""
    return VGroup(
        plane.arrow("old w", w, plane.theme.weight, strength=_once_left(steps, k, 0.45))
        for k, w in zip(steps.stops[:-1], steps.states, strict=False)
    )


def sweep(plane: Plane, steps: RestingReplay) -> VGroup:
    """The boundary's turn so far, as a curved arrow with a tick wherever it has rested."""
    colour = plane.theme.weight

    def tick(k: int, w: Array) -> Shape:
        inner, outer = (
            plane.out_from_origin(bearing(w) + QUARTER, SWEEP + by) for by in (-0.2, 0.2)
        )
        return plane.line("old boundary", inner, outer, colour, strength=_once_left(steps, k, 1))

    arrow = Turn(plane, left_of(steps.states[0]), lambda: left_of(steps.w()), colour, SWEEP)
    return VGroup(arrow, *map(tick, steps.stops[:-1], steps.states))


def corrections_so_far(plane: Plane, steps: RestingReplay, run: Trace) -> VGroup:
    """The updates of a short run, tip to tail. Each grows as w follows it."""

    def arrow(k: int) -> Shape:
        def tip() -> Array:
            made = steps.count()
            return steps.w() if made == k else steps.states[k + (made > k)]

        colour = class_colour(plane.theme, run.data.y[run.rows[k]])
        return plane.arrow("correction", tip, colour, steps.states[k])

    return VGroup(*map(arrow, range(run.updates)))
