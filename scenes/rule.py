"""The perceptron in the plane: its score, its boundary, and the rule that moves them."""

import math

import numpy as np
from manim import (
    DL,
    DR,
    RIGHT,
    UP,
    UR,
    FadeOut,
    Indicate,
    LaggedStart,
    SurroundingRectangle,
    VGroup,
    Write,
)

from perceptron import Dataset, Example, Outcome, Trace, mistakes, train
from production.picture.pacing import Moment
from scenes.cast.correction import Correction, turned
from scenes.cast.large_count import large_count
from scenes.cast.replay import RestingReplay
from scenes.cast.rule.lesson import Pupil, SideName, coordinates, in_brackets, three_lines
from scenes.cast.rule.score_law import ScoreLaw, SignedShadow
from scenes.cast.rule.squared_paper import squared_paper, sunflower
from scenes.cast.ties import tie_winner
from scenes.cast.vectors import WARM_TINT, NamedArrow, Samples, Weights
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Chapter,
    Dial,
    Layer,
    Plane,
    Text,
    bearing,
    dim,
    draw,
    framed,
    glow,
    heading,
    hide,
    left_of,
    plate,
    require,
    show,
)

# One sample for each line of the rule, in the order in which a real run meets them.
LESSON = Example(Dataset([[1, 3], [-1, 1], [3, 1]], [1, 1, -1]), np.array([2.0, 1.0]))
RIGHT_ALREADY, FALSE_NEGATIVE, FALSE_POSITIVE = range(3)
CROWD = sunflower(LESSON.w0)
THRASH = Example(CROWD, heading(math.radians(15)))
PROBE = np.array([1.0, 2.0])
DESK = PICTURE.part(left=0.03, right=0.675, bottom=0.13, top=0.96)


class Rule(Chapter):
    def construct(self) -> None:
        self.ties = self.settings.ties
        self.lesson = train(*LESSON, ties=self.ties)
        self.plane: Plane = squared_paper(self.write, CROWD.x)
        self.weights = Weights(self.plane, THRASH.w0)
        self.other_side = self.plane.region(
            "negative side", [lambda: -self.weights.w()], self.theme.negative, WARM_TINT
        )
        self.thrash_then_stop(train(*THRASH, ties=self.ties))
        swing = Dial(0.0)
        self.find_the_boundary(swing, *self.score_by_shadow(swing))
        self.pupils = [
            Pupil(self.plane, x, y, self.weights.w)
            for x, y in zip(LESSON.data.x, LESSON.data.y, strict=True)
        ]
        self.cases, self.actions = three_lines(self.write, self.word)
        marks = (each.mark for each in self.pupils)
        self.stage = VGroup(self.plane, self.weights, self.other_side, *marks)
        self.leave_alone()
        self.add_a_false_negative()
        self.subtract_a_false_positive()
        self.merge_by_label()

    def thrash_then_stop(self, run: Trace) -> None:
        require(run.outcome is Outcome.CONVERGED, "the boundary stops for good")
        plane, theme, line = self.plane, self.theme, self.weights.boundary.set_stroke(width=5)
        steps = RestingReplay(run, self.weights.w)

        def wrong() -> Array:
            return np.asarray(CROWD.x[mistakes(CROWD, steps.state(), run.ties)])

        rings = plane.rings("mistakes", wrong, theme.mistake, 0.19)
        updates = large_count(self.write, self.word("updates"), steps.count, run.updates)
        left = large_count(
            self.write, self.word("mistakes"), lambda: len(wrong()), 99, theme.mistake
        )
        _, number_wrong = left
        steps.only_at_rest(rings, number_wrong)
        PICTURE.place(updates, DR, 0.05)
        PICTURE.place(left, DL, 0.05)
        name = self.write.words(self.word("through-origin"), size=0.46, room=5.8)
        PICTURE.place(name, UR).shift(0.55 * UP)
        origin = plane.marks("origin", ZERO[None], theme.text, 0.11, layer=Layer.WEIGHT)
        classes = [
            PICTURE.place(self.write.words(self.word(word), colour=colour, size=0.62, room=3), at)
            for word, colour, at in (
                ("positives", theme.positive, DR),
                ("negatives", theme.negative, DL),
            )
        ]
        samples = Samples(plane, CROWD.x, CROWD.y)
        for marks in samples:
            marks.set_stroke(width=5)
        with self.beat("hook"):
            with self.say("samples") as spoken:
                self.play(show(plane), draw(samples), run_time=1)
                for each, word in zip(classes, ("positives", "negatives"), strict=True):
                    self.play(Write(each), at=spoken.word(word), run_time=0.5)
            with self.say("learning") as spoken:
                arriving = show(line, rings, updates, left).during(0.5, 1)
                self.play(hide(*classes).during(0, 0.5), arriving, run_time=0.5)
                self.play(steps.run_to(run.updates - 1), until=spoken.end, run_time=3.6)
            with self.say("stops", updates=run.updates):
                self.play(steps.run_to(run.updates), run_time=0.7)
                self.play(show(self.weights.side, self.other_side, glow(line)))
            with self.say("origin") as spoken:
                self.play(Write(name), at=spoken.word("separable"), run_time=0.8)
                self.play(draw(origin), at=spoken.word("through"), run_time=0.5)

    def score_by_shadow(self, swing: Dial[float]) -> tuple[SignedShadow, ScoreLaw]:
        plane, weights, w = self.plane, self.weights, LESSON.w0

        def x() -> Array:
            return turned(PROBE, swing())

        sample = NamedArrow(plane, "x", x, self.theme.text)
        shadow = SignedShadow(plane, x, w, self.word("shadow"))
        law = ScoreLaw(plane, self.word, w, x, shadow)
        view = plane.frame([(-2.3, -1.1), (2.3, 2.3)], 0.2, PICTURE.part(right=0.72))
        with self.beat("score"):
            with self.say("weights") as line:
                self.play(
                    self.clear_all_but(plane, weights.boundary).during(0, 0.5),
                    dim(weights.boundary),
                    weights.w.to(w),
                    view,
                    run_time=1.4,
                )
                self.play(draw(weights.pointer), at=line.word("vector"), run_time=0.9)
            with self.say("dot") as line:
                self.play(draw(sample), show(law.pairs), at=line.word("score"), run_time=0.7)
                self.play(Write(law.products), show(law.backing), at=line.word("multiply"))
                birth = law.score.born_from(weights=weights.pointer.label, sample=sample.label)
                self.play(birth, Write(law.equals), at=line.word("dot"), run_time=0.8)
            with self.say("projection") as line:
                self.play(hide(law.pairs), run_time=0.3)
                self.play(draw(shadow), at=line.word("shadow"))
                self.play(hide(law.products), at=line.word("projection"), run_time=0.4)
                self.play(Write(law.by_shadow), show(law.length), at=line.word("times"))
                self.play(show(law.numbers), run_time=0.5)
            with self.say("backwards") as line:
                closer = plane.frame(
                    [(-2.3, -0.9), (2.3, 1.4)], 0.2, PICTURE.part(right=0.8, bottom=0.08)
                )
                self.play(swing.to(QUARTER), closer.during(0.55, 1), until=line.end, run_time=2.5)
        return shadow, law

    def find_the_boundary(self, swing: Dial[float], shadow: SignedShadow, law: ScoreLaw) -> None:
        plane, weights, theme, w = self.plane, self.weights, self.theme, LESSON.w0
        on_the_line = left_of(w)
        name = plane.label(self.word("boundary"), -0.62 * on_the_line, theme.weight, 0.4, size=0.5)
        with self.beat("boundary"):
            with self.say("zero") as line:
                self.play(
                    swing.to(bearing(on_the_line) - bearing(PROBE)),
                    hide(shadow.label, shadow.line).during(0, 0.4),
                    plane.frame([(-2, -1.4), (2, 2.2)], 0.2, PICTURE.part(right=0.8)),
                    run_time=1.8,
                )
                self.play(draw(plane.right_angle(w)), hide(shadow), run_time=0.6)
                self.play(show(weights.boundary), at=line.word("That line"), run_time=0.6)
                self.play(
                    hide(law).during(0, 0.4),
                    plane.pan_to((0, 0.45)),
                    run_time=0.8,
                )
                self.play(Write(name), at=line.word("boundary"), run_time=0.6)
            with self.say("sides") as line:
                names = [SideName(plane, self.word, w, label) for label in (1, -1)]
                for side, each in zip((weights.side, self.other_side), names, strict=True):
                    tinting = show(side, plate(each, theme))
                    self.play(tinting, Write(each), at=line.word(each.role), run_time=0.7)
            with self.say("tie") as line:
                winner = next((each for each in names if each.label == tie_winner(self.ties)), None)
                colour = winner.colour if winner else theme.mistake
                self.play(draw(plane.rings("tie", on_the_line, colour, 0.26)), at=line.word("zero"))
                if winner:
                    self.play(winner.take_in(on_the_line), at=line.word("predicts"), run_time=0.7)

    def leave_alone(self) -> None:
        plane, weights, pupil = self.plane, self.weights, self.pupils[RIGHT_ALREADY]
        w, theme = LESSON.w0, self.theme
        credit = self.write.words(self.word("credit"), colour=theme.muted, size=0.34, room=6)
        PICTURE.place(credit, RIGHT).set_y(self.cases.get_top()[1] + 0.62)
        arrow = plane.arrow("sample", pupil.x, pupil.colour, thickness=0.08)
        names = (
            coordinates(plane, ZERO, w, theme.weight, pupil.x, weights.pointer.arrow),
            coordinates(plane, ZERO, pupil.x, pupil.colour, w, arrow),
        )
        score = self.sum_on_the_desk(
            f"[w weight: {in_brackets(w)}] dot [x positive: {in_brackets(pupil.x)}]"
            f" = {w @ pupil.x:.0f} > 0",
            RIGHT_ALREADY not in mistakes(LESSON.data, w, self.ties),
        )
        with self.beat("leave"):
            with self.say("three"):
                self.play(
                    self.clear_all_but(self.stage).during(0, 0.4),
                    plane.frame([(-2, 0), (3, 3)], 0, DESK),
                    dim(weights.boundary, to=0.6),
                    run_time=1.2,
                )
                marks = LaggedStart(*(draw(each.mark) for each in self.pupils), lag_ratio=0.3)
                self.play(marks, show(credit), run_time=0.7)
                self.play(draw(arrow, *names), run_time=0.8)
            with self.say("leave") as line:
                birth = score.born_from(w=names[0], x=names[1])
                self.play(birth, show(plate(score, theme)))
                self.play(show(self.cases[RIGHT_ALREADY]), run_time=0.5)
                self.play(Write(self.actions[RIGHT_ALREADY]), at=line.word("do nothing"))

    def sum_on_the_desk(self, source: str, holds: bool) -> Text:
        return PICTURE.place(self.write.formula(source, holds=holds, size=0.76), DR)

    def add_a_false_negative(self) -> None:
        with self.beat("add", hold=0.3):
            with self.say("wrong") as line:
                step = self.point_out(FALSE_NEGATIVE, line.word("false negative"))
            with self.say("add") as line:
                self.correct(FALSE_NEGATIVE, step, line.word("pulls"))

    def subtract_a_false_positive(self) -> None:
        with self.beat("subtract", hold=0.4):
            with self.say("negative") as line:
                step = self.point_out(FALSE_POSITIVE, line.word("false positive"))
            with self.say("away") as line:
                self.play(step.turn_round(), run_time=0.9)
                self.correct(FALSE_POSITIVE, step, line.word("pushes"))

    def point_out(self, row: int, named: Moment) -> Correction:
        pupil, w = self.pupils[row], self.weights.w()
        require(row in mistakes(LESSON.data, w, self.ties), "this one is a mistake")
        earlier = VGroup(*self.cases[:row], *self.actions[:row])
        step = Correction(self.plane, w, pupil.x, pupil.y)
        self.play(self.clear_all_but(self.stage, earlier), dim(earlier, to=0.5), run_time=0.5)
        pupil.verdict.add(pupil.score())
        self.play(draw(step, pupil.verdict), run_time=0.8)
        self.play(show(self.cases[row]), at=named, run_time=0.6)
        return step

    def correct(self, row: int, step: Correction, moving: Moment) -> None:
        """The sum is born from the arrows, and w then goes where it says."""
        plane, theme, pupil = self.plane, self.theme, self.pupils[row]
        old, new = self.lesson.path[row - 1], self.lesson.path[row]
        role, sign = ("positive", "+") if pupil.y > 0 else ("negative", "-")
        total = self.sum_on_the_desk(
            f"[old weight: {in_brackets(old)}] {sign} [x {role}: {in_brackets(pupil.x)}]"
            f" = [new weight: {in_brackets(new)}]",
            np.array_equal(old + pupil.y * pupil.x, new),
        )
        ghost = plane.arrow("old w", old, theme.weight, thickness=0.095, strength=0.5)
        of_old = coordinates(plane, ZERO, old, theme.weight, new)
        of_step = coordinates(plane, old, new, step.colour, ZERO, step.arrow, negated=pupil.y < 0)
        self.play(step.slide(), Write(self.actions[row]))
        self.play(show(of_old, of_step), run_time=0.3)
        self.play(total.born_from(old=of_old, x=of_step), show(plate(total, theme)), run_time=1.2)
        self.play(
            hide(pupil.verdict).during(0, 0.2),
            show(ghost).during(0, 0.1),
            self.weights.w.to(new),
            at=moving,
            run_time=1.3,
        )
        self.play(show(pupil.score()), Indicate(total["new"], color=theme.weight), run_time=0.7)

    def merge_by_label(self) -> None:
        write, theme = self.write, self.theme
        labels = [each.beside(f"y = [y: {each.y:+.0f}]", each.colour) for each in self.pupils]
        signed = [
            write.words(f"[new: w] <- [old: w] + ([y {role}: {sign}1]) [x {role}: x]")
            for role, sign in (("positive", "+"), ("negative", "-"))
        ]
        result = PICTURE.part(left=0.42, right=0.98, top=0.42)
        result.stack(*signed, gap=0.45)
        rule = write.words("[new: w] <- [old: w] + [y: y] [x: x]", size=1)
        when = write.words(self.word("on-a-mistake"), colour=theme.mistake, size=0.6, room=5)
        PICTURE.part(left=0.55, right=0.98, bottom=0.5, top=0.85).place(rule)
        when.next_to(rule, UP, buff=0.35)
        steps = np.diff(self.lesson.path, axis=0)
        require(steps == LESSON.data.p[self.lesson.rows], "each adds y x")
        require(self.lesson.outcome is Outcome.CONVERGED, "none of the three is wrong now")
        with self.beat("label", hold=1):
            with self.say("label") as line:
                self.play(
                    self.clear_all_but(self.stage, self.cases, *self.actions).during(0, 0.4),
                    show(self.cases, *self.actions),
                    self.plane.frame([(-2, 0), (3, 3)], 0, PICTURE.part(0.06, 0.54, 0.33, 0.96)),
                    run_time=1,
                )
                for sign, word in ((1, "plus"), (-1, "minus")):
                    named = (
                        label
                        for label, pupil in zip(labels, self.pupils, strict=True)
                        if pupil.y == sign
                    )
                    self.play(*map(Write, named), at=line.word(word), run_time=0.6)
            with self.say("one-line") as line:
                self.play(
                    *(
                        new.born_from(self.actions[row], labels[row])
                        for row, new in zip(self.lesson.rows, signed, strict=True)
                    ),
                    run_time=1.3,
                )
                larger = self.plane.frame([(-2, 0), (3, 3)], 0, DESK.grown(-0.15).part(left=0.04))
                rising = VGroup(*signed).animate.move_to(rule)
                self.play(
                    hide(self.cases, *self.actions).during(0, 0.4), rising, larger, run_time=0.8
                )
                upper, lower = signed
                self.play(
                    upper.becomes(rule),
                    FadeOut(lower, target_position=rule),
                    at=line.word("add y"),
                    run_time=1.2,
                )
                box = framed(SurroundingRectangle(when, rule, buff=0.12), theme.text)
                self.play(Write(when), draw(box), show(plate(box, theme)), run_time=0.7)
