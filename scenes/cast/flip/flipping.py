"""Samples that swing through the origin, and then slide along their own directions."""

import numpy as np
from manim import DOWN, VGroup, linear

from production.script.templates import Phrase
from scenes.cast.factors import one_digit
from scenes.cast.vectors import mark_radius
from scenes.kit import DISC, SQUARE, Array, Box, Dial, Layer, Plane, Shape, Tween, paths, plate
from scenes.kit.clearance.subjects import blur

MOST_SPOKES = 30
MOST_TRAILS = 12
# The share of the flip that passes between the first negative's start and the last one's.
STAGGER = 0.45
# A cloud is stretched until it is about this wide for its height, if that takes this factor.
WIDTH, LEAST_STRETCH = 0.8, 5


def stretch_for(placed: Array) -> float:
    """For samples along w* and across it. A stretch changes no sign, and flips as they do."""
    along, across = abs(placed).max(axis=0)
    factor = one_digit(WIDTH * across / along) if across else 1
    return factor if factor >= LEAST_STRETCH else 1


def blurs(points: Array, reach: float) -> bool:
    """Whether they run together, if the longest is drawn so far from the origin."""
    distinct = np.unique(points, axis=0)
    return bool(blur(distinct * reach / np.hypot(*distinct.T).max()))


class FlippingCloud(VGroup):
    """`given` is each y x at its own length, and `tips` is where it ends up.

    While `widening` is above 1, the first coordinate is drawn that many times too large.
    """

    def __init__(
        self, plane: Plane, given: Array, tips: Array, labels: Array, stretch: float
    ) -> None:
        self.given, self.tips, self.negative = given, tips, labels < 0
        self.flipped, self.slid, self.widening = Dial(0.0), Dial(0.0), Dial(float(stretch))
        theme, radius = plane.theme, 1.2 * mark_radius(len(labels))
        few, homes = len(labels) <= MOST_SPOKES, -given[self.negative] * (stretch, 1)
        self._delays = np.zeros(len(labels))
        self._delays[self.negative] = np.linspace(0, STAGGER, len(homes))

        def moved() -> Array:
            return self.places()[self.negative]

        def trails(_: Shape) -> Array:
            some = slice(None, None, 1 + len(homes) // MOST_TRAILS)
            ends = plane.at(homes[some]), plane.at(moved()[some])
            return np.vstack([paths.NOTHING, *map(paths.dashes, *ends)])

        self.positives = plane.marks(
            "positives", lambda: self.places()[~self.negative], theme.positive, radius
        )
        self.negatives = plane.marks("negatives", moved, theme.negative, radius, SQUARE)
        self.converts = plane.marks("flipped negatives", moved, theme.positive, radius, DISC)
        self.spokes = plane.spokes(
            lambda: self.places()[: len(labels) * few],
            theme.positive,
            stroke=2.5,
            layer=Layer.REGION,
            strength=0.55,
        )
        self.ghosts = plane.marks(
            "where the negatives were",
            homes,
            theme.negative,
            radius,
            SQUARE,
            fill=0,
            stroke=18 * radius,
        )
        self.trails = plane.shape(
            "trails", trails, theme.negative, stroke=2, layer=Layer.REGION, strength=0.7
        )
        super().__init__(self.positives, self.converts, self.spokes)

    def places(self) -> Array:
        return np.asarray(self.true_places() * (self.widening(), 1))

    def true_places(self) -> Array:
        share = np.clip((self.flipped() - self._delays) / (1 - STAGGER), 0, 1)
        eased = share**2 * (3 - 2 * share)
        signs = np.where(self.negative, 2 * eased - 1, 1)
        return np.asarray(signs[:, None] * (self.given + self.slid() * (self.tips - self.given)))

    def longest(self) -> Array:
        """The sample that was longest as it was given, where it is now."""
        return np.asarray(self.true_places()[np.hypot(*self.given.T).argmax()])

    def swing(self) -> Tween:
        return self.flipped.to(1.0, linear)


class StretchedCopy(VGroup):
    """The flipped samples in a panel, still stretched, for when true scale would hide them."""

    def __init__(self, main: Plane, cloud: FlippingCloud, panel: Box, caption: Phrase) -> None:
        write, theme, stretch = main.write, main.theme, cloud.widening()
        glass = panel._replace(bottom=panel.bottom + 0.45)

        def places() -> Array:
            return np.asarray(cloud.true_places() * (stretch, 1) / np.hypot(*cloud.longest()))

        ends = [each * (stretch, 1) / np.hypot(*each.T).max() for each in (cloud.given, cloud.tips)]
        plane = Plane(write, np.vstack([*ends, (0, 0)]), glass, 0.25, ruled=False)
        for line in plane:
            line.set(layer=Layer.REGION)  # Over the plate that clears the grid behind it.
        self.is_legible = not any(blur(plane.at(np.unique(each, axis=0))) for each in ends)
        radius = 0.8 * mark_radius(len(cloud.given))
        note = write.heading(caption, (0, 0), theme.muted, 0.32, panel.grown(0.8))
        super().__init__(
            plane, plane.marks("samples", places, theme.positive, radius), panel.place(note, DOWN)
        )
        self.add(plate(self, theme))
