"""Part A's conjecture, that w never turns clockwise: refuted by a table's run, if that can."""

import math

import numpy as np
from manim import UR, LaggedStart, VGroup, Write

from perceptron import Dataset, Trace, train, turn
from scenes.cast.part_a.exhibits import Evidence, Exhibit, built_in
from scenes.cast.part_a.probe import pins_for
from scenes.cast.part_a.protractor import Protractor, Rays
from scenes.cast.part_a.sources import Sources, in_degrees
from scenes.cast.part_a.swings import BoldTurn, WayBack, either_way, turn_size
from scenes.cast.vectors import NamedArrow, Update, Weights
from scenes.kit import (
    PICTURE,
    ZERO,
    Chapter,
    Conjecture,
    Tween,
    dim,
    draw,
    glow,
    hide,
    require,
    show,
)

INTRUDER_THETA = math.radians(210)
# Where the origin is in the frame, and how large the protractor's circle is there.
CLOSE_UP = (-3.6, -1.9), 4.4
PULLED_BACK = (0.0, 0.1), 2.45
CLEAR_OF_FOOTNOTE = (1.3, 0.1), 2.45
BESIDE_TEXT = (-2.9, -0.2), 2.6
BETWEEN_COUNTS = (0.0, -0.1), 2.55
BESIDE_CARD = PICTURE.part(right=0.52).grown(-0.55)
UNDER_CARD = 3.6, -1.7


class OneWay(Chapter):
    evidence: Evidence | None
    sources: Sources

    def test_the_conjecture(
        self, run: Trace, plane: Protractor, weights: Weights
    ) -> tuple[Protractor, Weights]:
        """Gives the protractor that is left on stage, with its w."""
        card = Conjecture(self.write, self.word("claim-never-clockwise"), self.word("conjecture"))
        PICTURE.place(card, UR)
        own = self.evidence
        if own and own.turns_both_ways and (found := own.counterexample()):
            for note in self.sources.notes(found):
                self.footnote(note)
            radius = max(1, found.ratio) * found.radius
            plane, weights = self.take_over(plane, weights, Protractor(self.write, found.w, radius))
            self.offer_an_update(found, plane, weights, card)
            view = plane.fit(np.array([found.w, found.w + found.p]), BESIDE_CARD)
            self.turn_clockwise(found, weights, card, plane, view)
            self.drop_footnotes()
            return self.count_the_turns(own, built_in(run, +1))
        if self.evidence:
            self.footnote(self.word("built-in-example"))
            usual = Protractor(self.write, run.w0, built_in(run, +1).radius)
            plane, weights = self.take_over(plane, weights, usual)
        x = plane.towards(INTRUDER_THETA)
        samples = Dataset(np.vstack([x, run.data.x]), np.append(1, run.data.y))
        five = train(samples, run.w0, ties=run.ties)
        self.offer_a_fifth(five, plane, weights, card)
        first = Exhibit(five.w0, five.data.p[five.rows[0]], +1)
        step = self.turn_clockwise(first, weights, card, plane, plane.view(*CLOSE_UP))
        self.swing_back(five, plane, weights, step)
        self.drop_footnotes()
        return plane, weights

    def take_over(
        self, old: Protractor, weights: Weights, new: Protractor
    ) -> tuple[Protractor, Weights]:
        """Puts a protractor with other coordinates in the old one's place, unseen."""
        x, y = old.at(ZERO)
        new.view((x, y), old.span()).finish_now()
        successor = Weights(new, math.hypot(*weights.w()) / old.radius * new.towards(0))
        self.remove(*old.web, *weights.get_family()).add(new.web, successor)
        return new, successor

    def offer_a_fifth(
        self, five: Trace, plane: Protractor, weights: Weights, card: Conjecture
    ) -> None:
        intruder, *others = pins_for(plane, five.data)
        marks = show(*(pin.mark for pin in others))
        arrows = LaggedStart(*(draw(pin.arrow) for pin in others), lag_ratio=0.4)
        with self.beat("conjecture", hold=2):
            if self.evidence:
                self.state_the_claim(plane, weights, card)
                weight_count = self.evidence.run.data.dimension
                with self.say(_why_built_in(self.evidence), weights=weight_count) as line:
                    self.play(marks, arrows, at=line.word("four"), run_time=1.5)
            else:
                with self.say("claim"):
                    self.play(self.clear_all_but(plane.web, weights), run_time=0.4)
                    self.play(plane.view(*BESIDE_TEXT), marks)
                    self.play(show(card).during(0, 0.4), arrows, run_time=1.8)
            with self.say("fifth") as line:
                self.play(dim(*others), draw(intruder), at=line.word("fifth"))
            self.ask(plane)

    def offer_an_update(
        self, found: Exhibit, plane: Protractor, weights: Weights, card: Conjecture
    ) -> None:
        with self.beat("conjecture", hold=2):
            self.state_the_claim(plane, weights, card)
            with self.say("own", update=found.k + 1) as line:
                p = NamedArrow(plane, "p", found.p, self.theme.positive)
                self.play(draw(p), at=line.word("p"))
            self.ask(plane)

    def state_the_claim(self, plane: Protractor, weights: Weights, card: Conjecture) -> None:
        assert self.evidence
        shown = self.evidence.shown if self.evidence.planar else []
        doubted = any(each.as_turn().turn < 0 for each in shown)
        with self.say("claim-doubted" if doubted else "claim-named"):
            self.play(self.clear_all_but(plane.web, weights), run_time=0.4)
            self.play(plane.view(*BESIDE_TEXT), weights.w.to(plane.w))
            self.play(show(card), run_time=0.7)

    def ask(self, plane: Protractor) -> None:
        question = self.write.words(self.word("which-way"), UNDER_CARD, size=0.6, room=5.8)
        with self.say("ask"):
            self.play(Write(question), draw(either_way(plane, 1.9)))

    def turn_clockwise(
        self, found: Exhibit, weights: Weights, card: Conjecture, plane: Protractor, view: Tween
    ) -> Update:
        colour, own = self.theme.mistake, found.row is not None
        update = Update(plane, weights.w, found.p, self.theme.positive)
        to_scale = found.shortened == found.widened == 1
        size = self.word(
            "clockwise" if to_scale else "truly-clockwise", angle=in_degrees(found.turn)
        )
        verdict = self.write.words(size, UNDER_CARD, colour, 0.85 if to_scale else 0.55, room=5.8)
        with self.beat("clockwise", "headline-own" if own else "headline", hold=0.6):
            self.add(update.step)
            self.play(self.clear_all_but(plane.web, weights, card, update.step), run_time=0.4)
            self.play(update.tail.to(found.w), view, run_time=1.3)
            reach = turn_size(found, found.radius * plane.zoom()[0]) if own else 1.6
            turned = BoldTurn(plane, found.w, weights.w, colour, reach)
            names = [show(update.named("p", self.theme.positive))] if own else []
            # The boundary of a table's w may swing to where the words are.
            names += [hide(weights.boundary, weights.side).during(0, 0.2)] * own
            self.play(update.apply(), show(turned).during(0, 0.1), names, run_time=0.9)
            with self.say("turns") as line:
                self.play(Write(verdict), run_time=0.7)
                refuted = card.refute(self.word("false"), holds_here=found.turn >= 0)
                self.play(refuted, at=line.word("claim"), run_time=0.6)
        return update

    def swing_back(self, run: Trace, plane: Protractor, weights: Weights, first: Update) -> None:
        later = list(zip(run.path[1:-1], run.rows[1:], strict=True))
        require([turn(old, run.data.p[row]) > 0 for old, row in later], "w swings back")
        require(run.data.p @ run.weights > 0, "w ends by separating the five samples")
        way = WayBack(plane, run, weights.w, first.step, self.word)
        view = CLEAR_OF_FOOTNOTE if self.evidence else PULLED_BACK
        with self.beat("back", hold=0.5):
            with self.say("run-on"):
                self.play(
                    self.clear_all_but(plane.web, weights, first).during(0, 0.3),
                    [plane.view(*view), show(way.samples, way.away).during(0.6, 1)],
                )
                self.add(way.back)
                for _, row in later:
                    update, ring = way.correction(row)
                    self.play(draw(ring, update.step), dim(*way.trail, to=0.7), run_time=0.35)
                    self.play(update.tail.to(weights.w()), run_time=0.5)
                    self.play(weights.w.to(weights.w() + update.p()), hide(ring), run_time=0.55)
                    way.trail.add(update.step)
            with self.say("separable"):
                lit = glow(weights.boundary, reach=0.2)
                self.play(show(way.back_name, lit), dim(*way.trail, to=0.7))

    def count_the_turns(self, evidence: Evidence, usual: Exhibit) -> tuple[Protractor, Weights]:
        plane, theme = Protractor(self.write, usual.w, usual.radius), self.theme
        plane.view(*BETWEEN_COUNTS).finish_now()
        weights, sides = Weights(plane, usual.w), np.sign(evidence.turns.across)
        counts = {side: int((sides == side).sum()) for side in (-1, +1)}
        tallies = []
        for side, name, colour in ((-1, "away", theme.mistake), (+1, "counter", theme.text)):
            ends = (plane.towards(side * angle) for angle in (0.15, 0.8))
            count = self.write.plain(self.write.number(counts[side], 0))
            tallies.append(
                VGroup(
                    Rays(plane, evidence.angles[sides == side]),
                    BoldTurn(plane, next(ends), next(ends), colour, 1.9),
                    self.write.words(count, (-4.3 * side, 1.8), colour, 1.1, room=4),
                    self.write.words(self.word(name), (-4.3 * side, 0.9), colour, 0.55, room=4.2),
                )
            )
        self.footnote(self.word("rays"))
        with self.beat("back", "headline-own", hold=0.5):
            with self.say("own"):
                self.play(self.clear_all_but(), run_time=0.4)
                self.play(show(plane.web), draw(weights))
                self.play([draw(rays) for rays, *_ in tallies], run_time=1.5)
            with self.say("counts", clockwise=counts[-1], counter=counts[+1]) as line:
                for (_, *tally), cue in zip(tallies, ("{clockwise}", "{counter}"), strict=True):
                    self.play(draw(*tally), at=line.word(cue))
        self.drop_footnotes()
        return plane, weights


def _why_built_in(evidence: Evidence) -> str:
    if not evidence.planar:
        return "no-plane"
    if not evidence.run.guarantee:
        return "inseparable"
    return "only-clockwise" if (evidence.turns.across < 0).any() else "unrefuted"
