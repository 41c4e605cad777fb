"""The lines of the proof by distance, each checked on the run."""

import math

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup

from scenes.cast.closer.approach import Approach, Step
from scenes.cast.closer.table_approach import BLUR, TableApproach
from scenes.kit import RESULT_SIZE, Text, Words, Writer, at_most, column
from scenes.kit.layout import SYMBOL_SIZE

OLD, NEW = "[old: norm(w - u)^2]", "[new: norm(w + p - u)^2]"
WORKING_SIZE, WORKING_ROOM = 0.6, 6.1


class StepLaws:
    """For one step, whose length is called `stride`."""

    stride, stride_size, size = "1", SYMBOL_SIZE, WORKING_SIZE

    def __init__(self, write: Writer) -> None:
        self.formula, self.write = write.formula, write

    def behind(self, step: Step) -> Text:
        return self.formula("w dot p <= 0", holds=at_most(step.w @ step.p, 0), size=0.85)

    def pythagoras(self, step: Step) -> tuple[Text, Text]:
        """Before the step and after it, where a is what is left along p, and c is across."""
        a, c = step.left, step.width
        before, after = (
            self.formula(
                f"{distance} = [along: {along}] + [across: c^2]",
                holds=np.isclose(math.dist(w, step.u), math.hypot(leg, c)),
                size=self.size,
            )
            for distance, along, w, leg in [
                (OLD, f"({self.stride} + a)^2", step.w, 1 + a),
                (NEW, "a^2", step.after, a),
            ]
        )
        return before, after


class UnitLaws(StepLaws):
    """For samples of length 1, from 0."""

    def __init__(self, write: Writer, run: Approach) -> None:
        super().__init__(write)
        self.run = run
        self.k, self.disc = run.trace.updates, run.squares[0]

    def givens(self) -> VGroup:
        run, size = self.run, 0.5
        unit = np.isclose(np.linalg.norm(run.samples, axis=1), 1)
        least = np.isclose((run.samples @ run.star).min(), run.margin)
        return VGroup(
            self.formula("norm(p) = R = 1", holds=unit, size=size),
            self.formula(f'delta ≈ "{self.write.number(run.margin, 3)}"', holds=least, size=size),
        ).arrange(RIGHT, buff=0.5, aligned_edge=UP)

    def margin(self) -> Text:
        holds = at_most(self.run.margin, self.run.samples @ self.run.star)
        return self.formula("[p: p dot] [far: w^*] >= [margin: delta]", holds=holds, size=0.85)

    def ahead(self) -> Text:
        holds = at_most(1, self.run.samples @ self.run.u)
        return self.formula("[p: p dot] [far: u] >= [margin floor: 1]", holds=holds, size=0.85)

    def fall(self) -> Text:
        return self.formula(
            f"{NEW} <= {OLD} - [step positive: 1]", holds=at_most(1, self.run.falls)
        )

    def ring(self) -> Text:
        return self.formula(">= [step ceiling: pi]", holds=at_most(1, self.run.falls))

    def rings_fit(self) -> Text:
        return self.formula(
            "[k: k] [each ceiling: pi] <= [all ceiling: pi] [disc: (1 slash delta)^2]",
            holds=at_most(self.k, self.disc) and np.isclose(self.disc, self.run.margin**-2),
            size=RESULT_SIZE,
        )

    def bound(self) -> Text:
        holds = at_most(self.k, self.run.margin**-2)
        return self.formula("[k: k] <= [disc: (1 slash delta)^2]", holds=holds, size=RESULT_SIZE)


class TableLaws(StepLaws):
    """For a lecturer's samples as they are, from any start."""

    stride, stride_size, size = "norm(p)", 0.46, 0.52

    def __init__(self, write: Writer, run: TableApproach) -> None:
        super().__init__(write)
        self.run, self.square = run, run.radius**2
        self.shadows = run.samples @ run.star / (1 - BLUR)
        self.each_falls = at_most(self.square, run.falls)
        self.all_fit = at_most(run.trace.updates, run.guarantee.distance_bound)

    def givens(self) -> VGroup:
        radius, margin = map(self._stated, (self.run.radius, self.run.margin))
        return VGroup(self.write.words(f"R {radius} quad delta {margin}", size=0.4))

    def _stated(self, value: float) -> str:
        """To four digits where it is written out, so that the bound can be worked out from it."""
        power = math.floor(math.log10(value))
        if not -3 <= power <= 3:
            return f'≈ "{self.write.number(value)}"'
        for decimals in range(4 - power):
            if math.isclose(round(value, decimals), value, rel_tol=1e-12):
                return f'= "{self.write.number(value, decimals)}"'
        return f'≈ "{self.write.number(value, 3 - power)}"'

    def margin(self) -> Text:
        holds = at_most(self.run.margin, self.shadows)
        return self.formula("[p: p dot] [far: w^*] >= [margin: delta]", holds=holds, size=0.85)

    def ahead(self) -> Text:
        holds = at_most(self.square, self.shadows * np.linalg.norm(self.run.u))
        return self.formula("[p: p dot] [far: u] >= [margin: R^2]", holds=holds, size=0.85)

    def a_step_ahead(self) -> Text:
        holds = at_most(self.square, self.run.far) and at_most(self.run.length, self.square)
        return self.formula(
            "[p: p dot] [far: u] >= [margin: R^2] >= norm(p)^2", holds=holds, size=0.62
        )

    def strip(self) -> VGroup:
        holds = at_most(self.square, self.run.far - self.run.angle)
        area = self.write.words("p dot (u - w)", size=0.5, room=2.6)
        return column(area, self.formula(">= R^2", holds=holds, size=0.55), gap=0.15)

    def fall(self) -> Text:
        return self.formula(f"{NEW} <= {OLD} - [step: R^2]", holds=self.each_falls)

    def ring(self) -> Text:
        return self.formula(">= [step ceiling: pi R^2]", holds=self.each_falls, size=0.6)

    def rings_fit(self) -> Text:
        return self.formula(
            "[k: k] [each ceiling: pi] [step: R^2] <= [all ceiling: pi] [disc: norm(w_0 - u)^2]",
            holds=self.all_fit,
            room=WORKING_ROOM,
        )

    def bound(self) -> Text:
        source = "[k: k] <= [disc: norm(w_0 - u)^2] slash [step: R^2]"
        return self.formula(source, holds=self.all_fit, size=0.8, room=5.4)

    def from_zero(self) -> Text:
        run = self.run
        holds = np.isclose(np.linalg.norm(run.u / run.radius), run.radius / run.margin)
        source = "norm(u)^2 slash R^2 = (R slash delta)^2"
        return self.formula(source, holds=holds, room=WORKING_ROOM)


class GeneralLaws:
    """For samples of any length up to R."""

    def __init__(self, write: Writer, run: Approach | TableApproach) -> None:
        self.formula, self.run, self.write = write.formula, run, write
        self.k, self.square = run.trace.updates, run.guarantee.radius**2

    def fall(self) -> tuple[Text, Text, Text]:
        """The fall in squared distance, the same multiplied out, and the least that it can be."""
        run = self.run
        return (
            self.write.words(f"{OLD} - {NEW}", size=WORKING_SIZE, room=WORKING_ROOM),
            self.formula(
                "= 2 [far: p dot u] - 2 [angle: w dot p] - [length: norm(p)^2]",
                holds=np.isclose(run.falls, 2 * run.far - 2 * run.angle - run.length),
                size=WORKING_SIZE,
                room=WORKING_ROOM,
            ),
            self.formula(
                ">= 2 [far: R^2] - [length: R^2] = [ring: R^2]",
                holds=at_most(self.square, run.falls),
                size=0.72,
            ),
        )

    def far_point(self) -> Text:
        holds = np.allclose(self.run.u, self.square * self.run.star / self.run.margin)
        return self.formula("u = R^2 w^* slash delta", holds=holds, size=0.48)

    def limits(self, word: Words) -> dict[str, VGroup]:
        """For each term of the fall, its limit over the reason for it."""
        sizes = (np.linalg.norm(self.run.w, axis=1) + self.square**0.5) * np.sqrt(self.run.length)
        claims = {
            "far": (">= R^2", at_most(self.square, self.run.far), "by-b"),
            "angle": ("<= 0", at_most(self.run.angle, 0, sizes), "by-a"),
            "length": ("<= R^2", at_most(self.run.length, self.square), "by-length"),
        }
        muted = self.write.theme.muted
        return {
            term: VGroup(
                self.formula(limit, holds=holds, size=0.55),
                self.write.words(word(reason), colour=muted, size=0.36, room=1.5),
            ).arrange(DOWN, buff=0.15)
            for term, (limit, holds, reason) in claims.items()
        }

    def rings_fit(self) -> tuple[Text, Text]:
        """The rings against the disc, and the same with the disc's area factored."""
        holds = at_most(self.k * self.square, self.run.reach**2)
        whole, factored = (
            self.formula(f"[k: k] [ring ceiling: pi R^2] <= {disc}", holds=holds, room=WORKING_ROOM)
            for disc in (
                "[all ceiling: pi] [disc: (R^2 slash delta)^2]",
                "[all ceiling: pi R^2] [disc: (R slash delta)^2]",
            )
        )
        return whole, factored

    def bound(self) -> Text:
        holds = at_most(self.k, self.square / self.run.margin**2)
        return self.formula("[k: k] <= [disc: (R / delta)^2]", holds=holds, size=RESULT_SIZE)
