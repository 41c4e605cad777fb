"""Part A: a mistake makes at least a right angle with w. Which way does that turn w?

Here are the two updates. The angle is measured in part_a_angles.py, the conjecture is tested in
part_a_conjecture.py, and what survives it is in part_a_fact.py.
"""

import math

from manim import VGroup, Write

from perceptron import Trace, four_points, theta, train
from production.picture.pacing import Moment
from scenes.cast.part_a.exhibits import Evidence, Exhibit, built_in
from scenes.cast.part_a.probe import Pin, Probe
from scenes.cast.part_a.protractor import Paint
from scenes.cast.part_a.sources import Sources
from scenes.cast.part_a.swings import TURN_SIZE, Swing, turn_size
from scenes.cast.vectors import NamedArrow, Update, WeightArrow, Weights
from scenes.kit import PICTURE, QUARTER, ZERO, Dial, Tween, bearing, dim, draw, hide, plate, show
from scenes.part_a_angles import Angles
from scenes.part_a_conjecture import OneWay
from scenes.part_a_fact import WhatSurvives

# Where the origin is in the frame, and how large the protractor's circle is there.
LEFT_HALF, RIGHT_HALF = ((-3.4, -0.05), 2.5), ((3.4, -0.05), 2.5)
LEVEL_OVER_NOTES, SPAN_OVER_NOTES = 0.3, 2.15
BESIDE_RULES = (-2.7, -0.55), 3.3
MERGED = (-1.3, -0.2), 2.8
CORRECTIONS = "+ [positive: x]", "- [negative: x]"
# The lengths of w, in lengths of x, at which an update is drawn true to scale.
TO_SCALE = 0.3, 3
# Two p's that are nearer than this angle have smaller names.
CROWDED = 0.45


class PartA(Angles, OneWay, WhatSurvives):
    def construct(self) -> None:
        run, own = train(*four_points(), ties=self.settings.ties), self.settings.trace
        self.evidence = Evidence(own) if own else None
        self.sources = Sources(self.write, self.word, self.evidence)
        self.recap(run)
        positive, negative = self.probe_for(run, +1), self.probe_for(run, -1)
        weights = Weights(positive.plane, positive.plane.w)
        self.measure_the_angle(run, weights, positive)
        self.sweep_a_positive(weights, positive)
        self.sweep_a_negative(weights, positive, negative)
        added = self.add_x(weights, positive, negative)
        subtracted = self.subtract_x(positive, negative)
        self.name_p(run, weights, positive.paint, added, subtracted)
        plane, weights = self.test_the_conjecture(run, positive.plane, weights)
        law = self.keep_the_angle(plane, weights)
        dome = self.add_a_dimension(plane, law)
        self.earn_the_fact(own or run, dome, law)

    def probe_for(self, run: Trace, label: int) -> Probe:
        own = self.evidence and (self.evidence.positive if label > 0 else self.evidence.negative)
        return Probe(self.write, (own or built_in(run, label)).fitted(*TO_SCALE))

    def recap(self, run: Trace) -> None:
        probes = [Probe(self.write, built_in(run, label)) for label in (+1, -1)]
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

    def add_x(self, weights: Weights, probe: Probe, other: Probe) -> Swing:
        plane, beside, exhibit = probe.plane, other.plane, probe.exhibit.as_turn()
        beside.confine(left=1).finish_now()
        waiting = VGroup(other.pin, other.tag, other.paint)
        swing = Swing(plane, exhibit.x, probe.pin.colour, self.turn_size(exhibit, TURN_SIZE))
        way = self.way_of(exhibit)
        other_w = Dial(other.short.w)
        with self.beat("add", f"headline{way}", hold=0.2):
            self.play(
                self.clear_all_but(plane.web, weights, waiting).during(0, 0.3),
                show(beside.web, WeightArrow(beside, other_w)).during(0, 0.1),
                show(probe.pin, probe.tag, probe.paint).during(0.5, 1),
                dim(waiting).during(0.6, 1),
                [self.to_half(probe, LEFT_HALF), plane.confine(right=0.5)],
                [self.to_half(other, RIGHT_HALF), beside.confine(left=0.5)],
                [self.retouch(weights.w, plane.w), self.retouch(other_w, beside.w)],
                run_time=1.3,
            )
            with self.say(f"add{way}") as line:
                caption, *notes = self.captions(probe, "added")
                self.play(Write(caption), map(show, notes))
                self.play(show(swing.step).during(0, 0.1), swing.slide(), at=line.word("to w"))
                self.swing_out(swing, "w + x", line.word("It"))
        return swing

    def subtract_x(self, positive: Probe, probe: Probe) -> Swing:
        exhibit = probe.exhibit.as_turn()
        plane, colour, p = probe.plane, probe.pin.colour, Dial(exhibit.x)
        swing, way = Swing(plane, p, colour, self.turn_size(exhibit, 1.2)), self.way_of(exhibit)
        if not way and self.way_of(positive.exhibit.as_turn()):
            way = "-counter"
        captions = self.captions(probe, "subtracted")
        with self.beat("subtract", f"headline{way}", hold=0.6), self.say(f"instead{way}") as line:
            self.play(show(probe.pin, probe.tag, probe.paint, *captions), run_time=0.7)
            self.play(show(swing.step).during(0, 0.1), p.to(exhibit.p), run_time=0.8)
            self.play(swing.slide(), run_time=0.8)
            self.swing_out(swing, "w - x", line.word("turns"))
        return swing

    def way_of(self, exhibit: Exhibit) -> str:
        """How the names of the lines end that say which way it turns w."""
        if self.evidence and not self.evidence.planar:
            return "-flat"
        return "" if exhibit.turn > 0 else "-clockwise"

    def to_half(self, probe: Probe, half: tuple[tuple[float, float], float]) -> list[Tween]:
        exhibit, ((middle, _), _) = probe.exhibit.as_turn(), half
        if not self.evidence:
            return [probe.plane.view(*half)]
        view = probe.plane.view((middle, LEVEL_OVER_NOTES), _span_over_notes(exhibit))
        return [view, probe.angle.to(exhibit.theta)]

    def turn_size(self, exhibit: Exhibit, usual: float) -> float:
        return turn_size(exhibit, _span_over_notes(exhibit)) if self.evidence else usual

    def captions(self, probe: Probe, word: str) -> list[VGroup]:
        middle = probe.plane.at(ZERO)[0]
        notes = self.sources.under(probe.exhibit.as_turn(), middle, turned=True)
        place = middle, notes[0].get_top()[1] + 0.3 if notes else PICTURE.bottom + 0.2
        return [self.write.words(self.word(word), place, probe.pin.colour, room=6), *notes]

    def swing_out(self, swing: Swing, name: str, at: Moment) -> None:
        self.play(swing.out(), show(swing.named(name)).during(0.7, 1), at=at, run_time=1.5)

    def name_p(
        self, run: Trace, weights: Weights, paint: Paint, added: Swing, subtracted: Swing
    ) -> None:
        plane, beside, colour = added.plane, subtracted.plane, self.theme.positive
        steps = VGroup(added.step, subtracted.step)
        ps = added.added(), plane.towards(theta(beside.w, subtracted.added()))
        copies = [Swing(plane, p, colour, bold=True) for p in ps]
        sources = "[step: p] = [positive: x]", "[step: p] = [negative: -x]"
        sides = [bearing(plane.w) + math.copysign(QUARTER, math.pi - theta(plane.w, p)) for p in ps]
        size = (
            0.6
            if self.evidence and abs(theta(plane.w, ps[0]) - theta(plane.w, ps[1])) < CROWDED
            else 0.8
        )
        names = [
            plane.label(name, each.added(), gap=0.25, size=size, side=side, of=each.step)
            for each, name, side in zip(copies, sources, sides, strict=True)
        ]
        rule = self.write.words("w <- w + [step: p]", (3.3, 1.4), size=1.25)
        # Two updates of a table have different w's and scales, so only their angles can be merged.
        share = built_in(run, +1).ratio
        tips = [share * each.plane.towards(0) for each in (added, subtracted)]
        caveat = []
        if self.evidence:
            note = self.word("two-updates")
            caveat.append(self.write.words(note, (4.0, 2.55), self.theme.muted, 0.3, room=5))
        with self.beat("both", hold=1), self.say("name") as line:
            self.play(
                self.clear_all_but(plane.web, beside.web, weights, paint, steps).during(0, 0.4),
                [plane.view(*MERGED), plane.confine(), dim(paint, to=0.45)],
                [beside.view(*MERGED), beside.confine(left=1)],
                [
                    self.retouch(weights.w, tips[0]),
                    map(self.retouch, (added.tail, subtracted.tail), tips),
                ],
                [show(note).during(0.4, 1) for note in caveat],
                run_time=1.3,
            )
            self.play(steps.animate.set_color(colour), hide(beside.web), run_time=0.4)
            for each in copies:
                each.tail.set(weights.w())
                self.add(each.step)
            self.play([each.tail.to(ZERO) for each in copies], hide(steps).during(0, 0.3))
            self.play(*map(Write, names), at=line.word("Call"), run_time=0.8)
            self.play(rule.born_from(step=names[0]["step"]), run_time=1.1)


def _span_over_notes(exhibit: Exhibit) -> float:
    """The circle shrinks to make room for a longer w."""
    return SPAN_OVER_NOTES / max(1, exhibit.ratio)
