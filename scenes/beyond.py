"""What most courses teach next: a learning rate, new features, and the widest road."""

import math
from itertools import pairwise

import numpy as np
from manim import DL, DR, LEFT, RIGHT, UP, LaggedStart, VGroup, Write

from perceptron import Trace, clearance, path_at_rate, train, with_product, witness, xor
from perceptron.examples import close_shave
from scenes.cast.beyond.clearance_road import ClearanceRoad
from scenes.cast.beyond.saddle import saddle
from scenes.cast.proof import Proof
from scenes.cast.raised import RaisedSamples, level, pane
from scenes.cast.replay import Replay
from scenes.cast.ties import same_run
from scenes.cast.vectors import NamedArrow, Samples, WeightArrow, Weights
from scenes.kit import (
    PICTURE,
    Array,
    Box,
    Chapter,
    Dial,
    Plane,
    Scalar,
    Shape,
    Text,
    around_origin,
    bearing,
    draw,
    heading,
    hide,
    plate,
    require,
    scalar,
    show,
)

RATES = (0.7, 0.4)
# The text is laid out round these, even if the rule for ties swaps one for its opposite.
IN_VIEW = close_shave().data.x


class Beyond(Chapter):
    def construct(self) -> None:
        proof = Proof.of(same_run(*close_shave(), self.settings.ties))
        self.recall_the_rule(proof.trace)
        self.change_the_rate(proof.trace)
        self.lift_xor()
        self.widen_the_road(proof, *self.stop_anywhere(proof.trace))

    def recall_the_rule(self, run: Trace) -> None:
        plane = self.plane_for(run)
        weights = Weights(plane, run.w0, run.ties)
        replay, rule = Replay(run, weights.w), self.write.words("w <- w + p", size=0.85)
        with self.beat("recap", hold=0.3), self.say("rule") as line:
            self.play(show(plane), draw(Samples(plane, run.data.x, run.data.y)))
            clearing = plate(PICTURE.place(rule, RIGHT).set_y(-1.4), self.theme)
            self.play(show(clearing), Write(rule), at=line.word("Each mistake"))
            self.add(weights)
            for k, step in enumerate(self.steps(plane, run, 1), 1):
                self.play(draw(step).during(0, 0.5), replay.run_to(k).during(0.4, 1), run_time=1.5)

    def change_the_rate(self, run: Trace) -> None:
        plane, rate, theme = self.plane_for(run), Dial(1.0), self.theme
        samples, steps = Samples(plane, run.data.x, run.data.y), self.steps(plane, run, rate)
        boundary = plane.boundary("boundary", run.weights, theme.weight)
        pointer = WeightArrow(plane, lambda: rate() * run.weights)
        rays = plane.spokes(run.path[1:], theme.weight, stroke=1.8, strength=0.6)
        plain = self.write.words("[old: w] <- [same: w] + [step: p]", size=0.8)
        rule = self.write.words("[old: w] <- [same: w] + η [step: p]", size=0.8)
        clearing = plate(PICTURE.place(rule, RIGHT).set_y(1.45), theme)
        plain.move_to(rule, LEFT)
        same = self.write.words(self.word("same-boundary"), colour=theme.weight)
        PICTURE.place(same, RIGHT, 0.3).set_y(-1.1)
        corner = run.path[run.path[:, 0].argmax()]

        def named(value: float) -> Text:
            return plane.label(
                f'η = "{self.write.number(value)}"', value * corner, side=-0.3, size=0.55
            )

        with self.beat("rate", hold=0.6):
            with self.say("rate") as line:
                self.play(show(plane, samples), run_time=0.5)
                self.play(LaggedStart(*map(draw, steps), lag_ratio=0.8), run_time=1.6)
                self.play(draw(pointer, boundary), show(clearing, plain), run_time=0.7)
                self.play(plain.becomes(rule), at=line.word("learning rate"))
                closer = plane.frame(run.path, 0.4, PICTURE.part(right=0.55))
                self.play(
                    hide(samples).during(0, 0.5),
                    closer,
                    show(named(1)).during(0.7, 1),
                    at=line.word("Does"),
                    run_time=1.6,
                )
            with self.say("same") as line:
                for smaller in RATES:
                    scaled = path_at_rate(run.data, smaller, ties=run.ties)
                    require(np.allclose(scaled, smaller * run.path), "a rate only rescales the run")
                    self.add(self.steps(plane, run, rate(), strength=0.4))
                    self.play(rate.to(smaller), show(named(smaller)).during(0.8, 1), run_time=1.4)
                self.play(draw(rays), at=line.word("points"))
                self.play(Write(same), at=line.word("so the mistakes"))

    def lift_xor(self) -> None:
        lifted, risen, theme = with_product(xor().data), Dial(0.0), self.theme
        best = Proof.of(train(lifted)).guarantee
        require(witness(xor().data) is not None, "no line separates XOR")
        require(np.allclose(best.direction, (0, 0, -1)), "the ground is the best boundary")
        plane, turn = Plane(self.write, around_origin(1), padding=0.8), Dial(0.5)
        samples, surface = RaisedSamples(plane, lifted, risen, 0.18), saddle(plane, risen)
        attempt = plane.boundary("boundary", lambda: (*heading(turn()), -0.6), theme.weight)
        extent = Box(-1.3, -1.3, 1.3, 1.3)
        ground = pane(plane, "boundary plane", level(extent, 0), theme.weight, 0.16)
        feature = self.write.words("x_3 = x_1 x_2", size=0.85)
        PICTURE.place(feature, DL, 0.2)
        # A bare 1 or −1 would be taken for the sample's label.
        heights = [
            plane.label(f'x_3 = "{self.write.number(x[2])}"', x, gap=0.3, size=0.52)
            for x in lifted.x
        ]
        plane.rise.set(0.8)
        with self.beat("product", hold=0.8):
            with self.say("stuck") as line:
                self.play(self.clear_all_but(), run_time=0.4)
                self.play(show(plane), draw(samples.dots))
                self.play(draw(attempt), run_time=0.5)
                self.play(turn.to(2.9), until=line.end)
            with self.say("lift") as line:
                solid = [*level(extent, 0), *lifted.x]
                self.play(plane.tilt(1.15, -0.35, solid, 0.3), hide(attempt), run_time=1.8)
                self.play(Write(feature), show(surface), at=line.word("product"))
            with self.say("apart") as line:
                self.play(risen.to(1.0), show(samples.stalks), run_time=2.2)
                self.play(show(ground, *heights), at=line.word("flat plane"), run_time=0.7)
                self.play(plane.tilt(1.4, -0.5, solid, 0.3), run_time=2)

    def stop_anywhere(self, run: Trace) -> tuple[Plane, ClearanceRoad]:
        plane = Plane(self.write, IN_VIEW, padding=0.25, within=PICTURE.part(right=0.78))
        road, theme = ClearanceRoad(plane, run.data, run.weights), self.theme
        # A boundary that swung from one to the next would pass through some that work.
        attempts = [*map(road.attempt, run.path[1:-1]), road.boundary]
        name = self.write.words(self.word("perceptron"), colour=theme.weight, size=0.42)
        PICTURE.place(name, RIGHT).set_y(0.24)
        room = self.write.readout(
            self.word("clearance"),
            lambda: self.write.number(road.half_width(), 2),
            colour=theme.floor,
            size=0.55,
        )
        clearing = plate(PICTURE.place(room, RIGHT).set_y(-1.7), theme)
        with self.beat("any", hold=0.5), self.say("first"):
            self.play(self.clear_all_but(), run_time=0.4)
            self.play(show(plane, attempts[0]), draw(road.samples), run_time=0.7)
            for old, new in pairwise(attempts):
                self.play(hide(old).during(0.5, 0.8), show(new).during(0.7, 1), run_time=0.9)
            self.play(
                show(road.strip, name, plate(name, theme), clearing, room), draw(road.nearest)
            )
        return plane, road

    def widen_the_road(self, proof: Proof, plane: Plane, road: ClearanceRoad) -> None:
        (run, best), theme = proof, self.theme
        require(math.isclose(clearance(run.data, best.direction), best.margin), "w* has most room")
        earlier = plane.boundary("first boundary", run.weights, theme.weight, dashed=True)
        star = NamedArrow(plane, "w^*", best.direction, theme.best, 0.08)
        widest = plane.boundary("best boundary", best.direction, theme.best, stroke=4.5)
        machine = self.write.words(self.word("machine"), colour=theme.best, room=3)
        beside = road.along(best.direction, 2.75) + 1.12 * best.direction
        machine.move_to(np.append(plane.at(beside), 0))
        foot = road.along(best.direction, 3.2)
        half = plane.line(
            "margin", foot, foot + best.margin * best.direction, theme.floor, stroke=9
        )
        margin = plane.label("delta", foot + best.margin * best.direction / 2, side=0.3, of=half)
        note = self.write.words(self.word("through-origin"), colour=theme.muted, size=0.36)
        PICTURE.place(note, DR).shift(0.3 * UP)
        with self.beat("widest", hold=1):
            with self.say("widest") as line:
                self.add(earlier)
                self.play(road.angle.to(bearing(best.direction)), run_time=3.2)
                self.play(hide(road.boundary), show(widest), Write(machine))
                self.play(draw(star), at=line.word("answer"))
                self.play(draw(half, margin))
            with self.say("bias") as line:
                self.play(show(plate(note, theme)), Write(note), at=line.word("differ"))

    def plane_for(self, run: Trace) -> Plane:
        points = [*IN_VIEW, *run.path]
        return Plane(self.write, points, padding=0.25, within=PICTURE.part(right=0.75))

    def steps(self, plane: Plane, run: Trace, rate: Scalar, strength: float = 1) -> VGroup:
        """The updates, tip to tail."""

        def step(start: Array, end: Array) -> Shape:
            tip, tail = (lambda: scalar(rate) * end), (lambda: scalar(rate) * start)
            return plane.arrow("update", tip, self.theme.positive, tail, strength=strength)

        return VGroup(*(step(start, end) for start, end in pairwise(run.path)))
