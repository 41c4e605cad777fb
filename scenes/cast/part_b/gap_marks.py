"""What is drawn on the gap: its tint and close-up, the half-planes that make it, and w's turn."""

import math

import numpy as np
from manim import VGroup

from perceptron import Gap, turn
from perceptron.arrays import lengths
from scenes.cast.part_b.moves import Move
from scenes.kit import (
    PICTURE,
    ZERO,
    Array,
    Dial,
    Layer,
    Loupe,
    Plane,
    Shape,
    Words,
    bearing,
    left_of,
    paths,
)

HAIRLINE = math.radians(2.5)
LOUPE = PICTURE.part(left=0.74, bottom=0.36)


def gap_tint(plane: Plane, gap: Gap) -> VGroup:
    """The wedge, and a line along one that is too thin to tint."""
    tint = VGroup(plane.wedge("gap", gap.start, gap.end, plane.theme.best))
    if gap.width < HAIRLINE:
        tint.add(plane.line("thin gap", ZERO, 30 * gap.middle, plane.theme.best, stroke=2.5))
    return tint


def gap_close_up(plane: Plane, move: Move, word: Words) -> tuple[Loupe, VGroup]:
    """A hairline gap, magnified where the move crosses it or ends in it."""
    gap, theme, end = move.gap, plane.theme, move.w + move.p
    aside = left_of(gap.middle)
    lands = gap.contains(end)
    spot = end if lands else move.w - move.p * (move.w @ aside) / (move.p @ aside)
    reach = gap.width * lengths(spot)
    showing = gap.middle * (spot @ gap.middle) + reach * np.array([(-1, -1), (1, 1)])
    loupe = Loupe(plane, showing, LOUPE, lambda times: word("magnified", times=times))
    parts = VGroup(
        loupe.plane.wedge("gap", gap.start, gap.end, theme.best),
        loupe.line("p, magnified", move.w, end, theme.positive, stroke=6),
    )
    if lands:
        parts.add(
            loupe.line("w, magnified", ZERO, end, theme.weight, stroke=6),
            loupe.plane.marks("tip of w", end, theme.weight, 0.09, layer=Layer.WEIGHT),
        )
    return loupe, parts


class Allowed(VGroup):
    """A sample's arrow, and the half-plane of weights that get it right."""

    def __init__(self, plane: Plane, p: Array, tint: float) -> None:
        theme = plane.theme
        self.arrow = plane.arrow("sample p", p, theme.positive, thickness=0.045)
        self.tint = plane.region("allowed", [p], theme.best, tint)
        self.half = VGroup(self.tint, plane.boundary("edge", p, theme.best, stroke=2, strength=0.7))
        # A sample that is all but at the origin has a half like any other, but no arrow to see.
        super().__init__(*[self.arrow] * bool(np.hypot(*p) * plane.zoom()[0] > 0.15), self.half)


class TurnFan(VGroup):
    """The angle through which p turns w. As `laid` goes to 1, it swings on to the gap."""

    def __init__(self, plane: Plane, w: Dial[Array], p: Array, gap: Gap) -> None:
        self.laid, self.w, self.p = Dial(0.0), w, p

        def outline(_: Shape) -> Array:
            centred = bearing(gap.middle) - self.angle() / 2
            start = bearing(w()) * (1 - self.laid()) + centred * self.laid()
            rim = [
                plane.out_from_origin(start + by, 2.4) for by in np.linspace(0, self.angle(), 30)
            ]
            return paths.polygon(plane.at(np.array([ZERO, *rim])))

        colour = plane.theme.mistake
        super().__init__(
            plane.shape("turn", outline, colour, fill=0.45, stroke=2, layer=Layer.REGION + 0.5)
        )

    def angle(self) -> float:
        return turn(self.w(), self.p)
