"""Two classes and the room between them: the corridor, and the road round a boundary."""

import numpy as np
from manim import VGroup

from perceptron import Gap, turn
from scenes.cast.vectors import Shadow
from scenes.kit import (
    SQUARE,
    ZERO,
    Array,
    Computed,
    Dial,
    Layer,
    Plane,
    Shape,
    Text,
    Vector,
    bearing,
    heading,
    paths,
    subject,
    vector,
)

FEW = 8


class FlippingSamples(VGroup):
    """At `flipped` = 0 the two classes, and at 1 every sample as its p."""

    def __init__(
        self, plane: Plane, positives: Vector, negatives: Vector, flipped: float, radius: float
    ) -> None:
        self.flipped, theme = Dial(flipped), plane.theme

        def moving() -> Array:
            return np.asarray(vector(negatives) * (1 - 2 * self.flipped()))

        def arrived() -> float:
            return float(np.clip(4 * self.flipped() - 2.5, 0, 1))

        super().__init__(
            plane.marks("positives", positives, theme.positive, radius),
            plane.marks("flipped", moving, theme.positive, radius, strength=arrived),
            plane.marks(
                "negatives", moving, theme.negative, radius, SQUARE, strength=lambda: 1 - arrived()
            ),
        )


class Road(VGroup):
    """The strip round a boundary whose normal points at `angle`.

    Once `opened` is 1, it is as wide as the samples allow.
    """

    def __init__(self, plane: Plane, x: Array, p: Array, angle: Dial[float], ring: float) -> None:
        self._plane, self._ring = plane, ring
        self.x, self.angle, self.opened = x, angle, Dial(0.0)
        self._distances = Computed(lambda: p @ self.normal())
        colour = plane.theme.floor
        sides = [
            lambda: np.append(self.normal(), self.half_width()),
            lambda: np.append(-self.normal(), self.half_width()),
        ]
        self.tint = plane.region("road", sides, colour, 0.15)
        self.kerbs = VGroup(*(plane.boundary("kerb", side, colour, stroke=3) for side in sides))
        self.touched = plane.rings("nearest samples", self._touched, plane.theme.text, ring)
        super().__init__(self.tint, self.kerbs)

    def normal(self) -> Array:
        return heading(self.angle())

    def half_width(self) -> float:
        return self.opened() * float(self._distances().min())

    def _touched(self) -> Array:
        distances = self._distances()
        touched = self.x[np.isclose(distances, distances.min())]
        # In many dimensions, scores of samples touch the road, and rings would hide them.
        if len(touched) > FEW:
            return np.asarray(touched[:0])
        places = self._plane.at(touched)
        overlaps = np.linalg.norm(places[:, None] - places, axis=2) < 2 * self._ring
        return np.asarray(touched[~np.tril(overlaps, -1).any(axis=1)])


class MarginBar(VGroup):
    """From the best boundary to a sample, with which it is `flipped` if that is a negative.

    As `slid` goes to 1, it moves along to the origin. `aside` is a shift to the right.
    """

    def __init__(self, plane: Plane, sample: Array, star: Array, size: float) -> None:
        self.slid, self.flipped, self.aside = Dial(0.0), Dial(0.0), Dial(0.0)
        height = sample @ star

        def sign() -> float:
            return 1 - 2 * self.flipped() if height < 0 else 1

        def rise() -> Array:
            return np.asarray(sign() * height * star)

        def foot() -> Array:
            return np.asarray((sign() * sample - rise()) * (1 - self.slid()) + (self.aside(), 0))

        self._plane, self._middle = plane, Computed(lambda: foot() + rise() / 2)

        self.bar = plane.line(
            "margin",
            foot,
            lambda: foot() + rise(),
            plane.theme.floor,
            stroke=12,
            layer=Layer.WEIGHT,
        )
        subject(self.bar)
        self.label = plane.label("delta", self._middle, side=0.2, gap=0.22, size=size, of=self.bar)
        self.other_half = plane.line(
            "other half", foot, lambda: foot() - rise(), plane.theme.floor, dashed=True, stroke=5
        )
        super().__init__(self.bar, self.label)

    def letter(self, length: float) -> Text:
        """δ beside a bar that is so long in the frame, or at its end if the road is too thin."""
        plane, size = self._plane, float(np.clip(length, 0.4, 0.62))
        beyond = np.sign(self._middle()[1]) * (length / 2 + 0.3)
        by = np.array((0.3, 0) if length > 0.37 else (0, beyond))
        return plane.write.words("delta", lambda: plane.at(self._middle()) + by, size=size)


class SampleShadows(VGroup):
    """Where each sample's shadow ends on the line of w*, with rays from those that are `lit`."""

    def __init__(self, plane: Plane, lit: Array, samples: Array, star: Array) -> None:
        theme = plane.theme
        self.rays = [Shadow(plane, p, star, theme.floor).ray for p in lit]
        shadows = samples @ star
        # Of those that would be drawn on one spot, one is enough.
        spots = shadows if len(samples) <= FEW else (20 * shadows).round()
        ends = np.outer(shadows[np.sort(np.unique(spots, return_index=True)[1])], star)
        # A crowd of them in δ's own colour would look like more of its bar.
        colour, radius = (theme.floor, 0.07) if len(samples) <= FEW else (theme.text, 0.035)
        self.feet = plane.marks("ends of the shadows", ends, colour, radius, layer=Layer.WEIGHT)
        furthest = max(ends, key=lambda end: end @ star)
        self.axis = plane.line("line of w*", ZERO, furthest, theme.muted, stroke=1.5)
        self.corner = plane.right_angle(star)
        super().__init__(*self.rays, self.feet, self.axis, self.corner)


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
