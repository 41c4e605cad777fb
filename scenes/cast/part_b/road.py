"""The road round a boundary, the bar of δ across it, and the samples' shadows on w*."""

import numpy as np
from manim import VGroup

from scenes.cast.vectors import Shadow
from scenes.kit import ZERO, Array, Computed, Dial, Layer, Plane, Text, heading, subject

FEW = 8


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
