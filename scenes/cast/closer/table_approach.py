"""How w approaches u on a lecturer's table, in forms that floats can work out however far u is."""

import math

import numpy as np

from perceptron.arrays import lengths
from scenes.cast.closer.approach import Step
from scenes.cast.projections import beside_best, drawn_rows
from scenes.cast.proof import Proof
from scenes.cast.replay import FIRST_STOPS, Replay
from scenes.kit import Array, left_of

UPDATES_TRIED = 200
# The share of δ, or of R², by which rounding may blur what is drawn.
BLUR = 1e-3
# What a step can be drawn with: what is left along p, in steps, and the triangle's width to height.
LEFT, WIDTH = (0.65, 1.1), (2.4, 2.8)


class Sketch(Step):
    """A real update, in units of its own length. A leg that could not be seen is not to scale."""

    def __init__(self, number: int, behind: float, left: float, width: float) -> None:
        self.number, self.real_left, self.real_width = number, left, width
        a = float(np.clip(left, *LEFT))
        c = float(np.clip(width, WIDTH[0] * (1 + a), WIDTH[1] * (1 + a)))
        b = min(behind, a / 2 if a < left else a)
        self.to_scale = (a, c) == (left, width)
        # Across is drawn as the longer leg. Where it is not, the figures would belie the picture.
        self.is_schematic = width < 1 + left
        w = np.array([0.55 * (1 + a), b])
        super().__init__(w, w - (0, 1), w + np.array([c, -1 - a]))
        # A narrow triangle is framed as a wide one, so that the formulas keep their room.
        self.farthest = self.corner + WIDTH[1] * (1 + a) * self.across


class TableApproach:
    """The samples, and the first updates: each adds its row of `p` to its row of `w`."""

    def __init__(self, proof: Proof) -> None:
        self.trace, self.guarantee = trace, guarantee = proof
        self.margin, self.radius = guarantee.margin, guarantee.radius
        self.star, self.u = guarantee.direction, guarantee.far_point
        self.samples = trace.data.p[drawn_rows(trace)]
        ks = np.arange(min(trace.updates, UPDATES_TRIED))
        self.w, self.p = trace.weights_at(ks), trace.data.p[trace.rows[ks]]
        self.angle, self.length = (self.w * self.p).sum(axis=1), (self.p**2).sum(axis=1)
        self.far = self.shadows(self.p) / self.margin * self.radius**2
        # Subtracting one squared distance from the next would leave only rounding.
        self.falls = 2 * self.far - 2 * self.angle - self.length
        self.reach = float(lengths(self.u - trace.w0))
        self.replay = Replay(trace, view=self.in_the_disc)

    def shadows(self, samples: Array) -> Array:
        """On w*. The margin is known more exactly than this product is."""
        return np.asarray(np.maximum(samples @ self.star, self.margin))

    def can_be_drawn(self) -> bool:
        """Whether floats resolve the shadows, and the first rings agree with their falls."""
        rounding = np.finfo(float).eps * (abs(self.samples) @ abs(self.star)).max()
        drawn = np.diff(share_used(self.replay.states[: FIRST_STOPS + 1])) * self.reach**2
        agree = np.allclose(drawn, self.falls[:FIRST_STOPS], rtol=10 * BLUR, atol=0)
        return bool(rounding < BLUR * self.margin and agree)

    def beside_best(self) -> Array:
        """The samples along w* and across it, in units of R."""
        placed = beside_best(self.guarantee, self.samples, spread_by=self.samples)
        placed[:, 0] = self.shadows(self.samples)
        return placed / self.radius

    def in_the_disc(self, weights: Array) -> Array:
        """With w₀ at the origin and u at (1, 0), so that every distance to u is exact."""
        unit = self.reach or 1
        way, moved = (self.u - self.trace.w0) / unit, (weights - self.trace.w0) / unit
        along = moved @ way
        across = moved @ left_of(way) if len(way) == 2 else lengths(moved - np.outer(along, way))
        return np.stack([along, across], axis=-1)

    def clearest_step(self) -> Sketch:
        """The update that is nearest to scale, and has w well behind zero if that can be had."""
        behind = np.maximum(-self.angle / self.length, 0)
        left = np.maximum(self.far / self.length + behind - 1, 0)
        size = np.sqrt(self.length)
        width = lengths(self.u - self.w - (1 + left)[:, None] * self.p) / size
        # What is left of an exact 0 is no length to report.
        left[left < 1e-9], width[width < 1e-9 * (1 + left)] = 0, 0
        strain = 4 * _outside(left, LEFT) + _outside(width / (1 + left), WIDTH)
        best = int(np.argmin(strain - 3 * np.minimum(behind / (1 + left), 0.2)))
        return Sketch(best + 1, float(behind[best]), float(left[best]), float(width[best]))


def share_used(w: Array) -> Array:
    """How much of the disc's area lies farther from u than w does."""
    return np.asarray(2 * w[..., 0] - (w**2).sum(axis=-1))


def depth_of(w: Array) -> float:
    """How far w is inside the disc's rim."""
    return float(share_used(w) / (1 + math.dist(w, (1, 0))))


def _outside(values: Array, limits: tuple[float, float]) -> Array:
    """By how many powers of e."""
    return np.asarray(abs(np.log(np.maximum(values, 1e-3) / np.clip(values, *limits))))
