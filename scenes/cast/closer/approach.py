"""How w approaches the far point u: the numbers of a whole run, and the geometry of one step."""

import math
from itertools import pairwise

import numpy as np

from scenes.cast.projections import beside_best
from scenes.cast.proof import Proof
from scenes.kit import Array, bearing


class Step:
    """One update, and the right triangle that has a leg along its p and ends at u."""

    def __init__(self, w: Array, after: Array, u: Array) -> None:
        self.w, self.after, self.u, self.p = w, after, u, after - w
        self.along = self.p / np.linalg.norm(self.p)
        self.corner = w + ((u - w) @ self.along) * self.along
        self.width = math.dist(u, self.corner)
        self.across = (u - self.corner) / self.width
        # How far short of u the step ends, along p.
        self.left = float((u - after) @ self.along)
        self.farthest = u

    @property
    def spin(self) -> float:
        """The turn of the plane that makes p upright, with u on the right."""
        return -bearing(self.across)

    def square(self, start: Array, side: float, outward: float = 0) -> Array:
        """The corners of a square that runs along p from `start`, on the side away from u."""
        units = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * side + (0, outward)
        return np.asarray(start + units @ np.array([self.along, -self.across]))


class Approach:
    """A run in the plane, turned so that w* lies along the first axis."""

    def __init__(self, proof: Proof) -> None:
        self.trace, self.guarantee = trace, guarantee = proof
        self.samples, self.path, self.star, self.u = (
            beside_best(guarantee, each)
            for each in (trace.data.p, trace.path, guarantee.direction, guarantee.far_point)
        )
        self.margin, self.squares = guarantee.margin, guarantee.squared_distance(trace.path)
        self.falls = -np.diff(self.squares)
        self.w, self.p = self.path[:-1], np.diff(self.path, axis=0)
        self.far, self.angle = self.p @ self.u, (self.w * self.p).sum(axis=1)
        self.length, self.reach = (self.p**2).sum(axis=1), math.sqrt(self.squares[0])

    def clearest_step(self) -> Step:
        """The update that leaves the most to see, both behind the origin and short of u."""
        steps = (Step(w, after, self.u) for w, after in pairwise(self.path))
        return max(steps, key=lambda step: -(step.w @ step.p) * step.left)
