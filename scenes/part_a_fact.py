"""Part A's last beats: the angle survives the conjecture, in any dimension, as Fact A."""

import math
from typing import NamedTuple

import numpy as np
from manim import Indicate, LaggedStart, TransformFromCopy, VMobject

from perceptron import Trace
from scenes.cast.facts import angle_fact
from scenes.cast.part_a.dome import Dome
from scenes.cast.part_a.exhibits import Evidence
from scenes.cast.part_a.protractor import Paint, Protractor, Rays
from scenes.cast.part_a.swings import Roamer, turn_home
from scenes.cast.vectors import Weights
from scenes.kit import PICTURE, QUARTER, Chapter, Text, at_most, draw, hide, require, show
from scenes.part_a_conjecture import BESIDE_TEXT

# The angle in the emblem of Fact A, at which p comes to rest without a table.
EMBLEM_THETA = 2.1
# What rounding can take from a right angle, over a long run.
SLACK = 1e-6


class Law(NamedTuple):
    formula: Text
    proviso: Text


class WhatSurvives(Chapter):
    evidence: Evidence | None
    roamer: Roamer
    real: list[VMobject]

    def keep_the_angle(self, plane: Protractor, weights: Weights) -> Law:
        self.roamer = roamer = Roamer(plane, EMBLEM_THETA)
        scores = [plane.w @ plane.towards(each) for each in np.linspace(QUARTER, 3 * QUARTER)]
        law = Law(
            self.write.formula(
                "[w: w] dot [p: p] <= 0", (3.7, 1.9), holds=at_most(scores, 0, 1), size=1.2
            ),
            self.write.words(self.word("on-a-mistake"), (3.7, 0.8), self.theme.mistake, 0.55),
        )
        with self.beat("survives", hold=0.5):
            with self.say("either") as line:
                self.play(self.clear_all_but(plane.web, weights), run_time=0.3)
                self.play(turn_home(plane, weights.w), plane.view(*BESIDE_TEXT), run_time=0.9)
                self.play(show(Paint(plane, QUARTER), roamer.arrow, roamer.swing), run_time=0.5)
                self.play(roamer.theta.to(math.tau - EMBLEM_THETA), until=line.end, run_time=2.4)
            with self.say("keep"):
                self.play(hide(roamer.swing), roamer.length.to(1.0), draw(roamer.angle))
                self.play(roamer.theta.to(3 * QUARTER))
                self.play(draw(plane.right_angle(plane.w, turn=-1)), run_time=0.4)
                self.play(roamer.theta.to(self.resting_angle()), run_time=1.6)
                born = law.formula.born_from(w=weights.pointer.label, p=roamer.arrow.label)
                self.play(born, show(law.proviso).during(0.5, 1), run_time=1.1)
            if self.evidence and len(self.evidence.angles):
                self.real = self.real_mistakes(self.evidence, plane)
                with self.say("own"):
                    self.play(draw(*self.real), run_time=1.2)
        return law

    def resting_angle(self) -> float:
        """Among a run's own updates, p is one of them."""
        if not (self.evidence and len(self.evidence.angles)):
            return EMBLEM_THETA
        angles = self.evidence.angles
        return float(angles[abs(abs(angles) - EMBLEM_THETA).argmin()] % math.tau)

    def real_mistakes(self, evidence: Evidence, plane: Protractor) -> list[VMobject]:
        require(abs(evidence.angles) >= QUARTER - SLACK, "each p is at least a right angle from w")
        rays, write = Rays(plane, evidence.angles), self.write
        count = self.word("rays-of", drawn=len(evidence.angles))
        keys = (
            write.key(count, rays, self.theme.positive, 5.8),
            write.key(self.word("rays"), rays, self.theme.muted, 5.8),
        )
        return [rays, PICTURE.part(left=0.55, top=0.45).stack(*keys, gap=0.2)]

    def add_a_dimension(self, plane: Protractor, law: Law) -> Dome:
        dome = Dome(plane, EMBLEM_THETA)
        with self.beat("dimensions", hold=0.5), self.say("space") as line:
            if self.resting_angle() != EMBLEM_THETA:
                self.play(hide(*self.real), self.roamer.theta.to(EMBLEM_THETA), run_time=0.6)
            self.add(dome.w, dome.p, dome.angle)
            self.play(
                self.clear_all_but(*law, dome.w, dome.p, dome.angle),
                show(dome.floor, dome.names, dome.outline),
                run_time=0.5,
            )
            self.play(dome.view((-2.7, -0.05), 2.75), run_time=1.2)
            self.play(dome.spin(), run_time=2.4)
            self.play(LaggedStart(*map(draw, dome.others)), at=line.word("p"), run_time=1.3)
        return dome

    def earn_the_fact(self, run: Trace, dome: Dome, law: Law) -> None:
        fact, room = angle_fact(self.write, self.word, run), PICTURE.part(left=0.52)
        room.place(fact.scale(min(1.55, (room.size[0] + 0.6) / fact.width)))
        parts = zip((dome.w, dome.p, dome.angle), fact.icon, strict=True)
        with self.beat("fact", hold=0.3):
            with self.say("fact"):
                self.play(
                    hide(*dome.others, dome.floor), dome.view((-3.7, -0.05), 2.5), run_time=0.8
                )
                self.play(
                    [TransformFromCopy(whole, small, path_arc=QUARTER) for whole, small in parts],
                    run_time=1.5,
                )
                self.play(law.formula.becomes(fact.law), hide(law.proviso), run_time=1)
                self.play(show(fact), run_time=0.5)
            with self.say("next"):
                self.play(Indicate(fact.icon, 1.15, self.theme.text), run_time=1.5)
