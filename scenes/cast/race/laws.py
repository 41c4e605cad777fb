"""The inequalities of the race, each checked against the run before it can be shown."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from manim import VGroup

from perceptron import Dataset, Guarantee, Trace, train
from perceptron.arrays import lengths
from scenes.cast.proof import Proof
from scenes.cast.replay import stops_of
from scenes.kit import RESULT_SIZE, Text, Writer, at_most

SHADOW = "[shadow best: w dot w^*]"
LENGTH = "[length weight: norm(w)]"
LARGE = 0.85
# The theorem is about runs from 0. If the lecture's is not one, so much of one is made to check it.
TRIAL_SAMPLES = TRIAL_UPDATES = 200


class StandingLaws(NamedTuple):
    """The two results that stay in the frame while the race is run."""

    floor: Text
    ceiling: Text
    backing: VGroup


class Laws:
    """They mention w₀ if the run has one, and R unless it is 1. For `any_start` they have both."""

    def __init__(self, write: Writer, proof: Proof, any_start: bool = False) -> None:
        self._run = run = proof.trace
        self.guarantee, self.write = proof.guarantee, write
        self.unit, self.starts_at_zero = run.data.unit, not run.w0.any()
        self.from_zero: Guarantee = replace(self.guarantee, w0=np.zeros_like(run.w0))
        self._samples = run.data.p
        # Every update that the pictures show is checked, with the one that follows it.
        self._ks = stops_of(run)
        self._w = run.weights_at(self._ks)
        self._p = run.data.p[run.rows[self._ks[:-1]]]
        self._shadows, self._lengths = self._w @ self.guarantee.direction, lengths(self._w)
        self._scale = self.guarantee.ceiling(self._ks) + self.guarantee.radius
        self.floor_term, self.ceiling_term = "k delta", "sqrt(k)" if self.unit else "R sqrt(k)"
        if any_start or not self.starts_at_zero:
            self.floor_term = "w_0 dot w^* + k delta"
            self.ceiling_term = f"sqrt(norm(w_0)^2 + k {'R^2' * (any_start or not self.unit)})"
        # At w = 0 there is no angle.
        self._angled = self._lengths > 0
        self.cosines = np.column_stack(
            [self._ks, self._shadows / np.where(self._angled, self._lengths, 1)]
        )[self._angled]

    def shadow_within_length(self) -> Text:
        holds = at_most(self._shadows, self._lengths)
        return self.write.formula(f"{SHADOW} <= {LENGTH}", holds=holds, size=0.95)

    def shadow_gain(self) -> tuple[Text, Text, Text]:
        """The new shadow, what that equals, and what it is at least."""
        w, star = self._w[:-1], self.guarantee.direction
        holds = at_most(w @ star + self.guarantee.margin, (w + self._p) @ star, self._scale[:-1])
        return (
            self.write.words("(w + p) dot w^*"),
            self.write.words("= [old: w dot w^*] + p dot w^*"),
            self.write.formula(">= [old: w dot w^*] + [margin: delta]", holds=holds),
        )

    def floor(self, room: float, size: float = RESULT_SIZE) -> Text:
        holds = at_most(self.guarantee.floor(self._ks), self._shadows, self._scale)
        source = f"{SHADOW} >= [floor: {self.floor_term}]"
        return self.write.formula(source, holds=holds, size=size, room=room)

    def unit_length(self) -> list[Text]:
        """The condition for leaving R out, if the samples meet it."""
        holds = np.isclose(lengths(self._samples), 1)
        return [self.write.formula("norm(p) = R = 1", holds=holds, size=0.5)] if self.unit else []

    def step_length(self) -> Text:
        holds = at_most(lengths(self._p), self.guarantee.radius)
        source = "norm(p) = [ceiling: 1]" if self.unit else "norm(p) <= R"
        return self.write.formula(source, holds=holds)

    def expansion(self) -> list[Text]:
        """‖w + p‖² in full, as an inequality, without its middle term, and for the longest p."""
        w, scale = self._w[:-1], self._scale[:-1] ** 2
        after, before, own = (lengths(each) ** 2 for each in (w + self._p, w, self._p))
        whole = before + 2 * (w * self._p).sum(axis=1) + own
        equal = at_most(abs(after - whole), 0, scale)
        middle, gain = "+ [cross: 2 w dot p]", "+ [gain: norm(p)^2]"
        longest = f"+ [longest ceiling: {1 if self.unit else 'R^2'}]"
        lines = [
            ("=", middle + gain, equal),
            ("<=", middle + gain, equal),
            ("<=", gain, at_most(after, before + own, scale)),
            ("<=", longest, at_most(after, before + self.guarantee.radius**2, scale)),
        ]
        return [
            self.write.formula(
                f"[new: norm(w + p)^2] {sign} [old: norm(w)^2] {rest}", holds=holds, size=LARGE
            )
            for sign, rest, holds in lines
        ]

    def cross_term(self) -> Text:
        holds = at_most((self._w[:-1] * self._p).sum(axis=1), 0, self._scale[:-1] ** 2)
        return self.write.formula("[mistake: <= 0]", holds=holds)

    def squared_ceiling(self, room: float) -> Text:
        start = "" if self.starts_at_zero else "norm(w_0)^2 +"
        source = f"{LENGTH}^2 <= [ceiling: {start} k {'' if self.unit else 'R^2'}]"
        return self.write.formula(source, holds=self._is_under(), size=RESULT_SIZE, room=room)

    def ceiling(self, room: float, size: float = RESULT_SIZE) -> Text:
        source = f"{LENGTH} <= [ceiling: {self.ceiling_term}]"
        return self.write.formula(source, holds=self._is_under(), size=size, room=room)

    def cosine(self) -> Text:
        """True of the angle in the picture because w* has length 1."""
        holds = np.isclose(np.linalg.norm(self.guarantee.direction), 1)
        source = f"cos [angle: beta] = frac({SHADOW}, {LENGTH})"
        return self.write.formula(source, holds=holds, size=LARGE)

    def cosine_bound(self, room: float, capped: bool = False) -> Text:
        lower = self.guarantee.cosine_bound(self._ks)[self._angled]
        real = self.cosines[:, 1]
        holds = at_most(lower[lower >= 0], real[lower >= 0], 1) and at_most(real, 1)
        fraction = f"frac([floor: {self.floor_term}], [ceiling: {self.ceiling_term}])"
        source = f"{'[mistake: 1 >=]' * capped} cos [angle: beta] >= {fraction}"
        return self.write.formula(source, holds=holds, size=0.62, room=room)

    def assumptions(self) -> Text:
        guarantee, samples = self.guarantee, self._samples
        holds = [
            at_most(lengths(samples), guarantee.radius),
            guarantee.margin > 0,
            at_most(guarantee.margin, samples @ guarantee.direction, guarantee.radius),
        ]
        source = "norm(p) <= R, quad p dot w^* >= delta > 0"
        return self.write.formula(source, holds=holds, size=0.6, room=6.3)

    def ceiling_for_any_length(self, room: float) -> list[Text]:
        """From 0: the bound on the squared length, and its square root."""
        run = self._run_from_zero
        ks = stops_of(run)
        ceiling = self.from_zero.ceiling(ks)
        holds = at_most(lengths(run.weights_at(ks)), ceiling, ceiling)
        lines = (
            f"{LENGTH}^2 <= [k ceiling: k] [square ceiling: R^2]",
            f"{LENGTH} <= [R: R] [ceiling: sqrt(k)]",
        )
        return [self.write.formula(line, holds=holds, size=LARGE, room=room) for line in lines]

    def squeeze(self) -> Text:
        run, guarantee = self._run_from_zero, self.from_zero
        ks = stops_of(run)
        w = run.weights_at(ks)
        chain = np.array(
            [guarantee.floor(ks), w @ guarantee.direction, lengths(w), guarantee.ceiling(ks)]
        )
        floor, ceiling = "[k floor: k] [delta: delta]", "[R: R] [root ceiling: sqrt(k)]"
        source = f"{floor} <= {SHADOW} <= {LENGTH} <= {ceiling}"
        holds = at_most(chain[:-1], chain[1:], chain[-1])
        return self.write.formula(source, holds=holds, size=LARGE)

    def solving(self) -> list[Text]:
        """From the two ends of the squeeze to the theorem, a move at a time."""
        guarantee, k = self.from_zero, self._run_from_zero.updates
        ratio = "frac([R: R], [delta: delta])"
        lines = [
            "[k floor: k] [delta: delta] <= [R: R] [root ceiling: sqrt(k)]",
            f"frac([k floor: k], [root ceiling: sqrt(k)]) <= {ratio}",
            f"[k: sqrt(k)] <= {ratio}",
            f"[k: k] <= ({ratio})^2",
        ]
        holds = at_most(k, (guarantee.radius / guarantee.margin) ** 2)
        return [self.write.formula(line, holds=holds, size=0.9) for line in lines]

    def _is_under(self) -> bool:
        return at_most(self._lengths, self.guarantee.ceiling(self._ks), self._scale)

    @cached_property
    def _run_from_zero(self) -> Trace:
        if self.starts_at_zero:
            return self._run
        data = self._run.data
        some = Dataset(data.x[:TRIAL_SAMPLES], data.y[:TRIAL_SAMPLES])
        return train(some, ties=self._run.ties, max_updates=TRIAL_UPDATES)
