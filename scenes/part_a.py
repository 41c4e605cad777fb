"""Part A: a mistake makes at least a right angle with w. Which way does that turn w?"""

import math
from typing import NamedTuple

import numpy as np
from manim import UR, Indicate, LaggedStart, TransformFromCopy, VGroup, Write

from perceptron.datasets import Dataset, four_points
from perceptron.geometry import turn
from perceptron.training import Trace, mistakes, train
from production.picture.pacing import Moment
from scenes.cast.dome import Dome
from scenes.cast.facts import angle_fact
from scenes.cast.probe import Interval, Pin, Probe, Wave, pins_for
from scenes.cast.protractor import Paint, Protractor
from scenes.cast.swings import BoldTurn, Roamer, Swing, WayBack, either_way, turn_home
from scenes.cast.vectors import NamedArrow, Update, WeightArrow, Weights
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Chapter,
    Conjecture,
    Dial,
    Text,
    at_most,
    bearing,
    dim,
    draw,
    glow,
    hide,
    plate,
    require,
    show,
)

INTRUDER_THETA = math.radians(210)
# The angle in the emblem of Fact A, at which p comes to rest.
EMBLEM_THETA = 2.1
# Where the origin is in the frame, and how large the protractor's circle is there.
CENTRE = (0.0, -0.2), 2.65
BESIDE_GRAPH = (-3.55, -0.25), 2.25
LEFT_HALF, RIGHT_HALF = ((-3.4, -0.05), 2.5), ((3.4, -0.05), 2.5)
BESIDE_RULES = (-2.7, -0.55), 3.3
MERGED = (-1.3, -0.2), 2.8
CLOSE_UP = (-3.6, -1.9), 4.4
PULLED_BACK = (0.0, 0.1), 2.45
BESIDE_TEXT = (-2.9, -0.2), 2.6
UNDER_CARD = 3.6, -1.7
CORRECTIONS = "+ [positive: x]", "- [negative: x]"


class Law(NamedTuple):
    formula: Text
    proviso: Text


class PartA(Chapter):
    def construct(self) -> None:
        run = train(*four_points(), ties=self.settings.ties)
        self.recap(run)
        positive, negative = self.probe_for(run, +1), self.probe_for(run, -1)
        plane, weights = positive.plane, Weights(positive.plane, run.w0)
        self.measure_the_angle(run, weights, positive)
        self.sweep_a_positive(weights, positive)
        self.sweep_a_negative(weights, positive, negative)
        added, subtracted = self.add_x(weights, positive, negative), self.subtract_x(negative)
        self.name_p(weights, positive.paint, added, subtracted)
        self.test_the_conjecture(run, plane, weights)
        law = self.keep_the_angle(plane, weights)
        dome = self.add_a_dimension(plane, law)
        self.earn_the_fact(run, dome, law)

    def probe_for(self, run: Trace, label: int) -> Probe:
        """The first mistake of that class, on a protractor of its own."""
        wrong = mistakes(run.data, run.w0, run.ties)
        x = next(run.data.x[row] for row in wrong if run.data.y[row] == label)
        return Probe(Protractor(self.write, run.w0, math.hypot(*x)), x, label)

    def recap(self, run: Trace) -> None:
        probes = self.probe_for(run, +1), self.probe_for(run, -1)
        plane = probes[0].plane
        plane.view(*BESIDE_RULES, upright=False).finish_now()
        weights = Weights(plane, run.w0)
        weights.pointer.label.side = 3 * QUARTER / 2
        marks = [Pin(plane, probe.sample, probe.label).mark for probe in probes]
        rules = [self.write.words(f"w <- w {each}", size=0.9) for each in CORRECTIONS]
        backing = plate(PICTURE.part(left=0.66, top=0.38).stack(*rules, gap=0.55), self.theme)
        with self.beat("recap", hold=0.3), self.say("rule") as line:
            self.play(show(plane, backing), draw(weights, *marks), run_time=1.5)
            for probe, rule, cue in zip(probes, rules, ("adds", "subtracts"), strict=True):
                x = NamedArrow(plane, "x", probe.sample, probe.pin.colour)
                update = Update(plane, weights.w, probe.label * probe.sample, probe.pin.colour)
                name = update.named("+x" if probe.label > 0 else "-x", probe.pin.colour)
                self.play(draw(x), run_time=0.6)
                self.play(update.slide(), show(name), Write(rule), at=line.word(cue), run_time=1)
                self.play(update.apply(), run_time=0.8)
                if probe is probes[0]:
                    self.play(hide(x, update), weights.w.to(run.w0), run_time=0.5)

    def measure_the_angle(self, run: Trace, weights: Weights, probe: Probe) -> None:
        plane, pins = probe.plane, pins_for(probe.plane, run.data)
        plane.view(*CENTRE, upright=False).finish_now()
        same = (run.data.x == probe.sample).all(axis=1)
        twins = [pin for pin, is_probe in zip(pins, same, strict=True) if is_probe]
        with self.beat("angle"):
            with self.say("arrows") as line:
                self.play(show(plane), draw(weights, *(pin.mark for pin in pins)), run_time=1.5)
                arrows = LaggedStart(*(draw(pin.arrow) for pin in pins), lag_ratio=0.3)
                self.play(arrows, at=line.word("Draw"), run_time=1.5)
            with self.say("upright") as line:
                self.play(
                    plane.view(*CENTRE),
                    hide(plane).during(0.4, 1),
                    show(plane.web).during(0.4, 1),
                    at=line.word("picture"),
                    run_time=2.2,
                )
            with self.say("theta") as line:
                self.add(probe.pin).remove(*twins)
                others = [pin for pin in pins if pin not in twins]
                self.play(dim(*others), show(probe.tag, probe.light), run_time=0.6)
                self.play(draw(probe.arc), at=line.word("counter-clockwise"), run_time=1.8)

    def sweep_a_positive(self, weights: Weights, probe: Probe) -> None:
        plane = probe.plane
        with self.beat("false-negatives", hold=0.7):
            with self.say("sweep"):
                self.play(
                    self.clear_all_but(plane.web, weights, probe).during(0, 0.4),
                    [plane.view(*BESIDE_GRAPH), plane.confine(right=0.52)],
                    probe.angle.to(probe.first),
                    run_time=1.3,
                )
                wave = self.lap(probe, seconds=5)
            self.name_the_interval(wave, "false-negative", ("π/2", "3π/2"))

    def sweep_a_negative(self, weights: Weights, positive: Probe, probe: Probe) -> None:
        probe.plane.view(*BESIDE_GRAPH).finish_now()
        probe.angle.set(probe.first)
        with self.beat("false-positives", hold=0.7):
            with self.say("sweep"):
                self.play(
                    self.clear_all_but(positive.plane.web, weights), draw(probe), run_time=0.6
                )
                wave = self.lap(probe, seconds=3.8)
            self.name_the_interval(wave, "false-positive", ("from", "to"))

    def lap(self, probe: Probe, seconds: float) -> Wave:
        wave = Wave(probe)
        self.play(show(wave, probe.paint), run_time=0.3)
        self.play(probe.go_round(), run_time=seconds)
        return wave

    def name_the_interval(self, wave: Wave, kind: str, cues: tuple[str, str]) -> None:
        """`cues` are the words on which the two ends of the paint are named."""
        probe, found = wave.probe, Interval(wave, self.settings.ties)
        name = self.write.words(self.word(kind), wave.on_middle(2.35), self.theme.mistake, 0.5)
        with self.say("range") as line:
            self.play(probe.angle.to(probe.home), Write(found.score), show(name), run_time=1)
            for end, dots, cue in zip((found.low, found.high), found.dots, cues, strict=True):
                self.play(Write(end), map(draw, dots), at=line.word(cue), run_time=0.5)
            self.play(found.angles.born_from(low=found.low, high=found.high, angle=probe.arc.label))

    def add_x(self, weights: Weights, probe: Probe, other: Probe) -> Swing:
        plane, beside = probe.plane, other.plane
        beside.confine(left=1).finish_now()
        waiting = VGroup(other.pin, other.tag, other.paint)
        swing = Swing(plane, probe.sample, probe.pin.colour)
        with self.beat("add", hold=0.2):
            self.play(
                self.clear_all_but(plane.web, weights, waiting).during(0, 0.3),
                show(beside.web, WeightArrow(beside, beside.w)).during(0, 0.1),
                show(probe.pin, probe.tag, probe.paint).during(0.5, 1),
                dim(waiting).during(0.6, 1),
                [plane.view(*LEFT_HALF), plane.confine(right=0.5)],
                [beside.view(*RIGHT_HALF), beside.confine(left=0.5)],
                run_time=1.3,
            )
            with self.say("add") as line:
                self.play(Write(self.caption(probe, "added")))
                self.play(show(swing.step).during(0, 0.1), swing.slide(), at=line.word("to w"))
                self.swing_out(swing, "w + x", line.word("It"))
        return swing

    def subtract_x(self, probe: Probe) -> Swing:
        plane, colour, p = probe.plane, probe.pin.colour, Dial(probe.sample)
        swing = Swing(plane, p, colour, size=1.2)
        caption = self.caption(probe, "subtracted")
        with self.beat("subtract", hold=0.6), self.say("instead") as line:
            self.play(show(probe.pin, probe.tag, probe.paint, caption), run_time=0.7)
            self.play(show(swing.step).during(0, 0.1), p.to(-probe.sample), run_time=0.8)
            self.play(swing.slide(), run_time=0.8)
            self.swing_out(swing, "w - x", line.word("turns"))
        return swing

    def caption(self, probe: Probe, word: str) -> Text:
        place = probe.plane.at(ZERO)[0], PICTURE.bottom + 0.2
        return self.write.words(self.word(word), place, probe.pin.colour, room=6)

    def swing_out(self, swing: Swing, name: str, at: Moment) -> None:
        require(turn(swing.plane.w, swing.added()) > 0, "it turns w counter-clockwise")
        self.play(swing.out(), show(swing.named(name)).during(0.7, 1), at=at, run_time=1.5)

    def name_p(self, weights: Weights, paint: Paint, added: Swing, subtracted: Swing) -> None:
        plane, beside, colour = added.plane, subtracted.plane, self.theme.positive
        steps, leftward = VGroup(added.step, subtracted.step), bearing(plane.w) + QUARTER
        copies = [Swing(plane, each.added(), colour, bold=True) for each in (added, subtracted)]
        sources = "[step: p] = [positive: x]", "[step: p] = [negative: -x]"
        names = [
            plane.label(name, each.added(), gap=0.25, size=0.8, side=leftward, of=each.step)
            for each, name in zip(copies, sources, strict=True)
        ]
        rule = self.write.words("w <- w + [step: p]", (3.3, 1.4), size=1.25)
        with self.beat("both", hold=1), self.say("name") as line:
            self.play(
                self.clear_all_but(plane.web, beside.web, weights, paint, steps).during(0, 0.4),
                [plane.view(*MERGED), plane.confine(), dim(paint, to=0.45)],
                [beside.view(*MERGED), beside.confine(left=1)],
                run_time=1.3,
            )
            self.play(steps.animate.set_color(colour), hide(beside.web), run_time=0.4)
            for each in copies:
                each.slide().finish_now()
                self.add(each.step)
            self.play([each.tail.to(ZERO) for each in copies], hide(steps).during(0, 0.3))
            self.play(*map(Write, names), at=line.word("Call"), run_time=0.8)
            self.play(rule.born_from(step=names[0]["step"]), run_time=1.1)

    def test_the_conjecture(self, run: Trace, plane: Protractor, weights: Weights) -> None:
        x = plane.towards(INTRUDER_THETA)
        samples = Dataset(np.vstack([x, run.data.x]), np.append(1, run.data.y))
        five = train(samples, run.w0, ties=run.ties)
        intruder, *others = pins_for(plane, five.data)
        card = Conjecture(self.write, self.word("claim-never-clockwise"), self.word("conjecture"))
        PICTURE.place(card, UR)
        question = self.write.words(self.word("which-way"), UNDER_CARD, size=0.6, room=5.8)
        with self.beat("conjecture", hold=2):
            with self.say("claim"):
                self.play(self.clear_all_but(plane.web, weights), run_time=0.4)
                self.play(plane.view(*BESIDE_TEXT), show(*(pin.mark for pin in others)))
                arrows = LaggedStart(*(draw(pin.arrow) for pin in others), lag_ratio=0.4)
                self.play(show(card).during(0, 0.4), arrows, run_time=1.8)
            with self.say("fifth") as line:
                self.play(dim(*others), draw(intruder), at=line.word("fifth"))
            with self.say("ask"):
                self.play(Write(question), draw(either_way(plane, 1.9)))
        step = self.turn_clockwise(five, plane, weights, card)
        self.swing_back(five, plane, weights, step)

    def turn_clockwise(
        self, run: Trace, plane: Protractor, weights: Weights, card: Conjecture
    ) -> Update:
        w0, p, colour = run.w0, run.data.p[run.rows[0]], self.theme.mistake
        update = Update(plane, weights.w, p, self.theme.positive)
        turned = BoldTurn(plane, w0, weights.w, colour, 1.6)
        size = self.word("clockwise", angle=round(-math.degrees(turn(w0, p))))
        verdict = self.write.words(size, UNDER_CARD, colour, 0.85, room=5.8)
        with self.beat("clockwise", hold=0.6):
            self.add(update.step)
            self.play(self.clear_all_but(plane.web, weights, card, update.step), run_time=0.4)
            self.play(update.tail.to(w0), plane.view(*CLOSE_UP), run_time=1.3)
            self.play(update.apply(), show(turned).during(0, 0.1), run_time=0.9)
            with self.say("turns") as line:
                self.play(Write(verdict), run_time=0.7)
                refuted = card.refute(self.word("false"), holds_here=turn(w0, p) >= 0)
                self.play(refuted, at=line.word("claim"), run_time=0.6)
        return update

    def swing_back(self, run: Trace, plane: Protractor, weights: Weights, first: Update) -> None:
        later = list(zip(run.path[1:-1], run.rows[1:], strict=True))
        require([turn(old, run.data.p[row]) > 0 for old, row in later], "w swings back")
        require(run.data.p @ run.weights > 0, "w ends by separating the five samples")
        way = WayBack(plane, run, weights.w, first.step, self.word)
        with self.beat("back", hold=0.5):
            with self.say("run-on"):
                self.play(
                    self.clear_all_but(plane.web, weights, first).during(0, 0.3),
                    [plane.view(*PULLED_BACK), show(way.samples, way.away).during(0.6, 1)],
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

    def keep_the_angle(self, plane: Protractor, weights: Weights) -> Law:
        roamer = Roamer(plane, EMBLEM_THETA)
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
                self.play(roamer.theta.to(EMBLEM_THETA), run_time=1.6)
                born = law.formula.born_from(w=weights.pointer.label, p=roamer.arrow.label)
                self.play(born, show(law.proviso).during(0.5, 1), run_time=1.1)
        return law

    def add_a_dimension(self, plane: Protractor, law: Law) -> Dome:
        dome = Dome(plane, EMBLEM_THETA)
        with self.beat("dimensions", hold=0.5), self.say("space") as line:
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
