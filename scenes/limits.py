"""What the theorem says, where it stops saying it, and what it says of the digits."""

import math
from itertools import pairwise

import numpy as np
from manim import DL, DOWN, DR, UP, UR, Circumscribe, LaggedStart, VGroup, Write, linear

from perceptron import Outcome, Trace, basis, digits, train, unit_pair, witness, xor
from perceptron.examples import off_centre
from scenes.cast.endings import marginless
from scenes.cast.limits.allowance import Allowance, Narrowing, run_with_margin
from scenes.cast.limits.bias_lift import BiasLift
from scenes.cast.limits.cycle import Cycle
from scenes.cast.limits.digit_race import DigitChart, Misread, WeightImage
from scenes.cast.limits.rescaling import Rescaling
from scenes.cast.limits.sorted_digits import SortedDigits
from scenes.cast.limits.unit_samples import CORNERS, SqueezedGap, UnitCube, orbit
from scenes.cast.limits.witness import VERDICT_ROOM, WitnessPicture
from scenes.cast.proof import Proof
from scenes.cast.replay import Replay
from scenes.cast.ties import same_run, side_of
from scenes.cast.vectors import NamedArrow, WeightArrow
from scenes.kit import (
    PICTURE,
    RESULT_SIZE,
    ZERO,
    Box,
    Chapter,
    Dial,
    Layer,
    Plane,
    Text,
    around_origin,
    dim,
    draw,
    heading,
    hide,
    plate,
    require,
    show,
)

INVERSE_MARGINS = (4, 16)
SWINGING_DEGREES = 82
# Seconds to an update, each time round the cycle.
LAP_PACES = (0.8, 0.45, 0.34)
LEFT_HALF, RIGHT_HALF = PICTURE.part(right=0.5), PICTURE.part(left=0.54)


class Limits(Chapter):
    def construct(self) -> None:
        self.ties = self.settings.ties
        self.recall_the_theorem()
        self.meet_the_bound(*self.narrow_the_gap())
        self.lift_for_a_bias()
        self.let_w_grow(*self.hold_w_at_length_one())
        self.prove_inseparable(self.cycle_on_xor())
        proof = Proof.of(train(digits().training, ties=self.ties))
        self.close(proof, self.find_the_deadline(proof, self.race_on_the_digits(proof.trace)))

    def recall_the_theorem(self) -> None:
        plane = Plane(self.write, around_origin(1), padding=0.2, within=LEFT_HALF)
        givens = SqueezedGap(plane, self.word, Dial(float(INVERSE_MARGINS[0])))
        circle = plane.circle("radius", 1, self.theme.ceiling)
        radius = plane.line("R", ZERO, heading(2.6), self.theme.ceiling)
        name = plane.label("R", heading(2.6) / 2, side=1.0, of=radius)
        run = run_with_margin(1 / INVERSE_MARGINS[0], self.ties)
        theorem = RIGHT_HALF.place(self.theorem(Proof.of(run)))
        proviso = self.write.words(self.word("from-zero"), room=5.5).next_to(theorem, DOWN, 0.4)
        clearing = plate(VGroup(theorem, proviso), self.theme)
        with self.beat("recap", hold=0.6), self.say("theorem") as line:
            self.play(show(plane), LaggedStart(*map(draw, givens.samples)))
            self.play(draw(circle, radius, name), at=line.word("longer"))
            self.play(draw(givens.star, givens.margin, givens.margin_name), at=line.word("margin"))
            self.play(show(clearing, proviso), Write(theorem), at=line.word("need"))

    def narrow_the_gap(self) -> tuple[Plane, SqueezedGap]:
        plane = Plane(self.write, [(-0.1, -1), (1.75, 1)], padding=0.15, within=LEFT_HALF)
        first, narrowest = INVERSE_MARGINS
        side = Dial(float(first))
        givens = SqueezedGap(plane, self.word, side)
        square = Narrowing(self.write, self.word, side, narrowest, self.ties)
        with self.beat("narrow", hold=0.3):
            with self.say("tiles") as line:
                self.play(show(plane), draw(givens), show(square).during(0.3, 1), run_time=1.2)
                self.play(square.lit.to(1.0, linear), show(square.tally), at=line.word("lit"))
            with self.say("narrow") as line:
                self.play(side.to(float(narrowest)), until=line.end, run_time=4)
        return plane, givens

    def meet_the_bound(self, plane: Plane, givens: SqueezedGap) -> None:
        run, best = Proof.of(same_run(*basis(3), self.ties))
        d, replay, theme = run.data.dimension, Replay(run), self.theme
        names = [plane.label(f"[positive: p_{n}]", p) for n, p in enumerate(run.data.p, 1)]
        # w ends up right behind w*, so the shorter of the two is drawn thicker, and on top.
        star = NamedArrow(plane, "w^*", best.direction, theme.best, 0.13, Layer.HALO)
        pointer = WeightArrow(plane, replay.w)
        tiles = Allowance(theme, np.array([2.0, -0.4]), (best.bound, 1), 1.35, replay.k)
        margin = self.write.formula(
            f"delta = 1 slash sqrt({d})", holds=math.isclose(best.margin, d**-0.5)
        ).next_to(tiles, UP, 0.6)
        met = self.write.formula(
            f"k = {run.updates} = 1 slash delta^2",
            holds=math.isclose(run.updates, best.margin**-2),
            size=0.8,
        ).next_to(tiles, DOWN, 0.6)
        likewise = self.write.words(self.word("any-n"), colour=theme.muted, size=0.38, room=4)
        likewise.next_to(met, DOWN, 0.3)
        with self.beat("tight", hold=0.4):
            with self.say("basis", d=d):
                self.play(
                    self.clear_all_but(plane, givens.samples).during(0, 0.2),
                    plane.tilt(1.2, -0.9, CORNERS, 0.35, PICTURE.part(right=0.6)).during(0.15, 1),
                    givens.risen.to(1.0).during(0.2, 1),
                    run_time=2.5,
                )
                self.play(draw(UnitCube(plane), *names), orbit(plane, -0.05))
                self.play(draw(star), Write(margin), show(tiles), orbit(plane, -0.05))
            with self.say("exact", updates=run.updates):
                self.add(pointer.arrow)
                for k, (start, end) in enumerate(pairwise(run.path), 1):
                    step = plane.line("update", start, end, theme.positive, dashed=True, stroke=6)
                    self.play(replay.run_to(k), draw(step), orbit(plane, -0.05))
                self.play(Write(met), show(pointer, likewise), orbit(plane, -0.08), run_time=1.5)

    def lift_for_a_bias(self) -> None:
        flat = off_centre().data
        require(witness(flat) is not None, "no boundary through the origin separates them")
        plane, turn = Plane(self.write, flat.x), Dial(0.5)
        lift = BiasLift(plane, self.word, flat)
        pinned = plane.boundary("boundary", lambda: heading(turn()), self.theme.weight)
        rule = self.write.words("x -> (x, 1)", size=0.8)
        note = self.write.words(self.word("measured-lifted"), colour=self.theme.muted, size=0.36)
        score = self.write.words("w dot x + b", size=0.8)
        for each in (score, rule):
            PICTURE._replace(top=3.3).place(each, UR, 0.1)
        extra = PICTURE.place(self.write.words(self.word("its-weight"), room=6), DR)
        clearing = VGroup(plate(PICTURE.place(note, DL), self.theme), plate(extra, self.theme))
        room = PICTURE._replace(top=2.8, bottom=-3.0)
        with self.beat("bias", hold=0.5):
            with self.say("added") as line:
                self.play(self.clear_all_but(), run_time=0.4)
                self.play(show(plane, lift.origin, pinned), draw(lift.samples.dots), run_time=0.6)
                self.play(turn.to(2.3), run_time=1.5)
                self.play(hide(pinned).during(0, 0.4), draw(lift.wanted), at=line.word("bias"))
                self.play(Write(score), at=line.word("number"), run_time=0.8)
            with self.say("lift") as line:
                self.play(
                    plane.tilt(1.22, -0.2, lift.extent, 0, room),
                    hide(lift.wanted, score),
                    run_time=1.5,
                )
                self.play(
                    lift.risen.to(1.0),
                    show(lift.shelf, lift.samples.stalks),
                    Write(rule),
                    run_time=1.7,
                )
                self.play(draw(lift.height), show(clearing, note, extra), at=line.word("Up there"))
            with self.say("cut"):
                self.play(show(lift.sheet).during(0, 0.2), lift.reach.to(1.0), run_time=1.4)
                self.play(
                    draw(lift.cut).during(0, 0.4),
                    plane.tilt(1.27, -0.5, lift.extent, 0, room),
                    run_time=2.2,
                )

    def hold_w_at_length_one(self) -> tuple[Rescaling, VGroup, Text]:
        plane = Plane(self.write, around_origin(1), padding=0.15, within=PICTURE.part(right=0.5))
        swings = Rescaling(plane, self.word, train(*unit_pair(SWINGING_DEGREES), ties=self.ties))
        rule = self.write.words("[old: w] <- ([sum: w + p]) slash norm(w + p)")
        method = self.write.words(self.word("rescaled"), colour=self.theme.muted)
        clearing = plate(
            PICTURE._replace(top=3.2).stack(method, rule, gap=0.25, edge=UR), self.theme
        )
        outcome = self.write.words(self.word("swings"), colour=self.theme.mistake, size=0.62)
        outcome.move_to(rule).set_y(-2.4)
        with self.beat("rescale"):
            with self.say("rescale") as line:
                self.play(self.clear_all_but(), run_time=0.4)
                self.play(draw(swings), dim(swings.samples, to=0.55))
                self.play(
                    show(clearing, method), Write(rule), at=line.word("matters"), run_time=1.2
                )
                for move in swings.held_updates(0, 2):
                    self.play(*move, run_time=0.8)
            with self.say("never"):
                for move in swings.held_updates(2, 5):
                    self.play(*move, run_time=0.38)
                self.play(Write(outcome), show(swings.rut(5)), run_time=0.7)
        return swings, clearing, rule

    def let_w_grow(self, swings: Rescaling, clearing: VGroup, held: Text) -> None:
        run, replay = swings.run, swings.replay
        rule = self.write.words("[old: w] <- [sum: w + p]").move_to(held)
        method = self.write.words(self.word("unscaled"), colour=self.theme.muted)
        stops = self.word("stops", updates=run.updates)
        outcome = PICTURE.place(self.write.words(stops, colour=self.theme.best, size=0.62), DR, 0.4)
        counter = self.write.counter(self.word("updates"), replay.count).move_to(outcome)
        with self.beat("grow", hold=0.7), self.say("grow", updates=run.updates):
            self.play(
                self.clear_all_but(swings, swings.samples, clearing, held).during(0, 0.5),
                held.becomes(rule),
                show(method.next_to(rule, UP, 0.25)).during(0.5, 1),
                swings.w.to(run.w0),
                swings.plane.frame([*run.path, *run.data.p], 0.15, PICTURE.part(right=0.85)),
                run_time=0.9,
            )
            self.add(swings.trail, counter)
            self.play(replay.run_to(run.updates), run_time=4.6)
            self.play(
                hide(counter).during(0, 0.5),
                show(outcome, swings.arrival).during(0.5, 1),
                run_time=0.6,
            )

    def cycle_on_xor(self) -> WitnessPicture:
        run = train(*xor(), ties=self.ties)
        picture = WitnessPicture(self.write, self.word, run, numbered=False)
        plane, cycle = picture.plane, Cycle(self.write, self.word, run, RIGHT_HALF)
        plane.move_into(PICTURE.part(right=0.48), picture.points, 1.3).finish_now()
        boundary = plane.boundary("boundary", cycle.w, self.theme.weight, stroke=5)
        side = plane.region(
            "positive side", [side_of(cycle.w, 1, run.ties)], self.theme.positive, 0.16
        )
        ring = cycle.culprit(plane, picture.points)
        with self.beat("xor"), self.say("xor", period=cycle.period):
            self.play(self.clear_all_but(), run_time=0.4)
            self.play(show(plane, boundary, side, cycle, ring), draw(picture.samples), run_time=0.6)
            for k, seconds in enumerate([*np.repeat(LAP_PACES, cycle.period), LAP_PACES[-1]], 1):
                self.play(*cycle.update_number(k), run_time=seconds)
        return picture

    def prove_inseparable(self, corners: WitnessPicture) -> None:
        picture, own = corners, self.settings.trace
        headline, line, moral = "headline", "xor", "no-wall"
        if own and own.witness:
            picture = WitnessPicture(self.write, self.word, own, numbered=True)
            line = "table" if own.data.bias else "table-origin"
            if marginless(own):
                headline, line = "headline-no-margin", "table-no-margin"
            if own.outcome is Outcome.CONVERGED:
                line = "table-converged-origin" if len(picture.rows) == 1 else "table-converged"
                moral = "no-promise"
        elif own:
            self.footnote(self.word("not-the-table"))
        bound = self.write.words("(R slash delta)^2", size=RESULT_SIZE)
        verdict = self.write.words(self.word("no-bound"), room=VERDICT_ROOM.size[0])
        clearing = plate(VERDICT_ROOM.stack(bound, verdict), self.theme)
        with self.beat("witness", headline):
            with self.say(line, samples=len(picture.rows)):
                if picture is corners:
                    others = self.clear_all_but(picture.plane, picture.samples)
                    self.play(others.during(0, 0.4), *picture.spread_out(), run_time=0.9)
                else:
                    self.play(self.clear_all_but(), run_time=0.4)
                    self.play(show(picture.plane, picture.samples, picture.remarks), run_time=0.8)
                for spokes in picture.spokes:
                    self.play(draw(spokes), run_time=0.65)
                self.play(draw(picture.ring, picture.name), run_time=0.6)
                if picture is corners:
                    self.play(draw(picture.attempt(np.array([-1, -1, 0.7]))))
            with self.say(moral):
                self.play(show(clearing), Write(bound), run_time=0.8)
                self.play(dim(bound), Write(verdict))

    def race_on_the_digits(self, run: Trace) -> DigitChart:
        self.drop_footnotes()
        k, room = Dial(0.0), Box(-6.3, -2.55, -2.4, -1.3)
        weights = WeightImage(self.write, run, k, np.array([room.centre[0], 0.85]), room.size[0])
        race, misread = DigitChart(self.write, self.word, run, k), Misread(self.write, run, k, room)
        note = self.write.words(self.word("misread"), colour=self.theme.muted, size=0.36, room=4)
        note.next_to((room.centre[0], room.bottom, 0), DOWN, 0.15)
        with self.beat("digits", hold=0.3):
            with self.say("again"):
                self.play(self.clear_all_but(), run_time=0.4)
                self.play(LaggedStart(*map(show, misread), lag_ratio=0.06), run_time=1.4)
            with self.say("race", d=run.data.dimension):
                self.play(misread.filed.to(1.0), run_time=0.9)
                self.play(show(weights, race.chart, race.now, note), draw(race.laws), run_time=0.8)
                self.add(race.runners, race.names)
                self.play(k.to(float(run.updates), linear), run_time=self.rest_of_line(at_least=6))
        return race

    def find_the_deadline(self, proof: Proof, race: DigitChart) -> Text:
        run, best = proof
        radius, margin = self.write.number(best.radius), self.write.number(best.margin)
        value = self.write.formula(
            f'≈ ([ceiling: "{radius}"] slash [floor: "{margin}"])^2',
            holds=math.isclose((best.radius / best.margin) ** 2, best.bound),
            size=0.52,
        )
        bound = self.write.words("[bound: (R slash delta)^2]")
        race.chart.panel.part(left=0.48, right=0.9, top=0.36).stack(bound, value, gap=0.15)
        with self.beat("promise", hold=0.8):
            with self.say("stopped", updates=run.updates):
                self.play(Circumscribe(race.count, color=self.theme.weight), run_time=1.3)
            with self.say("bound", bound=best.max_updates):
                self.play(hide(race.names).during(0, 0.1), race.pull_back(), run_time=2.8)
                self.play(draw(race.deadline))
                self.play(Write(bound), Write(value), run_time=1.2)
        return bound

    def close(self, proof: Proof, bound: Text) -> None:
        crowd = SortedDigits(self.write, proof.trace, PICTURE._replace(bottom=-3.1, top=0.15), 0.24)
        theorem = PICTURE._replace(top=2.95).place(self.theorem(proof).scale(1.45), UP)
        proviso = self.write.words(self.word("from-zero")).next_to(theorem, DOWN, 0.25)
        with self.beat("moral", hold=1.5):
            with self.say("size") as line:
                self.play(self.clear_all_but(bound), run_time=0.4)
                self.play(bound.animate.match_height(theorem["bound"]).move_to(theorem["bound"]))
                self.add(crowd)
                rain = crowd.fallen.to(1.0, linear)
                self.play(show(crowd.axes).during(0, 0.3), rain, until=line.end, run_time=2)
            with self.say("luck"):
                self.play(bound.becomes(theorem), Write(proviso), run_time=2)
            with self.say("why"):
                self.play(show(crowd.light), run_time=1.6)

    def theorem(self, proof: Proof) -> Text:
        run, best = proof
        holds = not run.w0.any() and run.updates <= (best.radius / best.margin) ** 2
        return self.write.formula("k <= [bound: (R slash delta)^2]", holds=holds, size=RESULT_SIZE)
