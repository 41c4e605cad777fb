"""The lines of the proof by distance, each checked on a run from 0."""

import math

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup

from scenes.cast.approach import Approach, Step
from scenes.kit import RESULT_SIZE, Text, Words, Writer, at_most

OLD, NEW = "[old: norm(w - u)^2]", "[new: norm(w + p - u)^2]"
WORKING_SIZE, WORKING_ROOM = 0.6, 6.1


class UnitLaws:
    """For samples of length 1."""

    def __init__(self, write: Writer, run: Approach) -> None:
        self.formula, self.run, self.write = write.formula, run, write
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

    def behind(self, step: Step) -> Text:
        return self.formula("w dot p <= 0", holds=at_most(step.w @ step.p, 0), size=0.85)

    def pythagoras(self, step: Step) -> tuple[Text, Text]:
        """Before the step and after it, where a is what is left along p, and c is across."""
        a, c = step.left, step.width
        before, after = (
            self.formula(
                f"{distance} = [along: {along}] + [across: c^2]",
                holds=np.isclose(math.dist(w, step.u), math.hypot(leg, c)),
                size=WORKING_SIZE,
            )
            for distance, along, w, leg in [
                (OLD, "(1 + a)^2", step.w, 1 + a),
                (NEW, "a^2", step.after, a),
            ]
        )
        return before, after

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


class GeneralLaws:
    """For samples of any length up to R."""

    def __init__(self, write: Writer, run: Approach) -> None:
        self.formula, self.run, self.write = write.formula, run, write
        self.k, self.square = run.trace.updates, run.guarantee.radius**2
        w, self.p = run.path[:-1], np.diff(run.path, axis=0)
        self.angle, self.length = (w * self.p).sum(axis=1), (self.p**2).sum(axis=1)

    def fall(self) -> tuple[Text, Text, Text]:
        """The fall in squared distance, the same multiplied out, and the least that it can be."""
        run = self.run
        return (
            self.write.words(f"{OLD} - {NEW}", size=WORKING_SIZE, room=WORKING_ROOM),
            self.formula(
                "= 2 [far: p dot u] - 2 [angle: w dot p] - [length: norm(p)^2]",
                holds=np.isclose(run.falls, 2 * self.p @ run.u - 2 * self.angle - self.length),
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
        claims = {
            "far": (">= R^2", at_most(self.square, self.p @ self.run.u), "by-b"),
            "angle": ("<= 0", at_most(self.angle, 0), "by-a"),
            "length": ("<= R^2", at_most(self.length, self.square), "by-length"),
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
        holds = at_most(self.k * self.square, self.run.squares[0])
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
