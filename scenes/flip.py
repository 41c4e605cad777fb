"""Tidying the problem: one kind of sample, one bound on their length, and one line of the rule."""

import math

import numpy as np
from manim import (
    DOWN,
    RIGHT,
    UP,
    GrowFromCenter,
    Indicate,
    Rectangle,
    SurroundingRectangle,
    VGroup,
    Write,
)

from production.script.templates import Phrase
from scenes.cast.flip.flipping import FlippingCloud, StretchedCopy, blurs, stretch_for
from scenes.cast.flip.tally import Tally
from scenes.cast.projections import beside_best, drawn_rows
from scenes.cast.proof import Proof, proof_for
from scenes.cast.vectors import NamedArrow, Update, WeightArrow
from scenes.kit import (
    FULL,
    PICTURE,
    RESULT_SIZE,
    ZERO,
    Array,
    Chapter,
    Dial,
    Layer,
    Plane,
    Shape,
    Text,
    Tween,
    Writer,
    around_origin,
    at_most,
    draw,
    heading,
    hide,
    left_of,
    paths,
    plate,
    require,
    show,
)

MOST_VISITS = 8
MIDDLE, FIGURE = PICTURE.part(0.29, 0.71), PICTURE.part(right=0.48)
WORKINGS = PICTURE.part(left=0.53)
# The angle from a sample to a w that gets it wrong, and whose correction stays inside the circle.
ASTRAY = 2.2
# Samples that need this much stretching are a mere line at true scale.
HIDDEN_UNSTRETCHED = 10
INSET = WORKINGS.part(0.2, 0.8, 0.12, 0.68)
# Next to R, a shorter w is hardly an arrow.
SHORTEST_W = 0.1


class Branch(VGroup):
    """A line of pseudocode: a test, and under it what is then done."""

    def __init__(self, write: Writer, test: Phrase, step: str, size: float = 0.85) -> None:
        self.test = write.words(test, size=size, room=5.3)
        self.action = write.words(f"[rule: w <- w] {step}", size=1)
        super().__init__(self.test, self.action)
        self.arrange(DOWN, buff=0.4)

    def becomes(self, other: "Branch") -> list[Tween]:
        tests = hide(self.test).during(0, 0.5), show(other.test).during(0.5, 1)
        return [self.action.becomes(other.action), *tests]

    def moved_onto(self, other: "Branch") -> "Branch":
        self.test.move_to(other.test, DOWN).shift(0.05 * DOWN)
        self.action.move_to(other.action)
        return self


class Flip(Chapter):
    def construct(self) -> None:
        proof = proof_for(self)
        data, rows = proof.trace.data, drawn_rows(proof.trace)
        if len(rows) < len(data):
            self.footnote(self.word("drawn", drawn=len(rows), samples=len(data)))
        own = data.original_lengths
        if own is not None and own.argmax() not in rows:
            rows = np.append(rows[:-1], own.argmax())
        lengths = np.ones((len(rows), 1)) if own is None else own[rows, None]
        stretch = stretch_for(beside_best(proof.guarantee, data.p[rows]) * lengths)
        self.is_turned = data.dimension != 2 or stretch > 1
        tips = self.drawn(proof, data.p[rows])
        self.hides_its_samples = stretch >= HIDDEN_UNSTRETCHED or (
            stretch > 1 and any(blurs(each, FIGURE.size[1] / 3) for each in (tips, tips * lengths))
        )
        spread = tips * lengths * (stretch, 1)
        padding = 0.55 if self.settings.trace else 0.25
        plane = Plane(self.write, [*spread, *-spread], padding=padding, within=MIDDLE)
        cloud = FlippingCloud(plane, tips * lengths, tips, data.y[rows], stretch)
        self.flip_negatives(plane, proof, cloud)
        samples, rim = self.bound_the_lengths(plane, proof, cloud)
        beside = Rectangle(height=FULL.size[1], width=FULL.size[0])
        beside.next_to(WORKINGS.left * RIGHT, RIGHT, 0)
        picture = VGroup(samples, rim, plate(beside, self.theme, opaque=True))
        rule = self.merge_the_branches(plane, picture, cloud.longest())
        self.run_the_line(plane, proof, picture, rule, tips)

    def drawn(self, proof: Proof, vectors: Array) -> Array:
        data = proof.trace.data
        if not self.is_turned:
            return vectors
        return beside_best(proof.guarantee, vectors, data.p[drawn_rows(proof.trace)])

    def boundary(self, plane: Plane, w: Dial[Array], left: float, right: float) -> VGroup:
        """A boundary and its positive side. The line keeps between the frame's columns of text."""

        def outline(_: Shape) -> Array:
            ends, room = plane.boundary_ends(w), FULL._replace(left=left, right=right)
            return paths.segments(*paths.trimmed(ends[:1], ends[1:], room))

        line = plane.shape("boundary", outline, self.theme.weight, stroke=2.5)
        return VGroup(line, plane.region("positive side", [w], self.theme.positive))

    def flip_negatives(self, plane: Plane, proof: Proof, cloud: FlippingCloud) -> None:
        solution = self.drawn(proof, proof.guarantee.direction)
        require(proof.trace.data.p @ proof.guarantee.direction > 0, "every p can score above zero")
        separator = self.boundary(plane, Dial(solution), MIDDLE.left, MIDDLE.right)
        definition = "p" if "product" in self.script.conditions else "p = y x"
        name = self.write.words(definition, size=RESULT_SIZE)
        union = self.write.words(
            "[all positive: P'] = [positive: P] union [negative: N^-]", room=3.75
        )
        gloss = [
            self.write.words(self.word(word), colour=colour, size=0.36, room=3.75)
            for word, colour in (
                ("positives", self.theme.positive),
                ("flipped", self.theme.negative),
            )
        ]
        meaning = self.write.words(self.word("signed"), colour=self.theme.muted, room=3.6)
        PICTURE.part(right=0.29, bottom=0.5).stack(name, meaning, gap=0.3)
        PICTURE.part(left=0.71, bottom=0.5).stack(union, *gloss, gap=0.3)
        caveat = VGroup()
        if cloud.widening() > 1:
            stretched = self.word("stretched", times=cloud.widening())
            caveat.add(self.write.words(stretched, colour=self.theme.muted, size=0.4, room=3.4))
            PICTURE.part(right=0.29, top=0.4).place(caveat)
        with self.beat("flip", hold=0.4):
            with self.say("tidy") as line:
                self.play(show(plane, caveat), draw(cloud.positives, cloud.negatives))
                self.play(show(separator), at=line.word("separable"))
            with self.say("flip") as line:
                self.play(
                    show(cloud.ghosts, cloud.trails).during(0, 0.05),
                    cloud.swing(),
                    at=line.word("opposite"),
                    run_time=2.8,
                )
            with self.say("set") as line:
                self.play(hide(cloud.negatives), draw(cloud.converts), run_time=0.6)
                self.play(Write(name), show(meaning), at=line.word("p"))
                self.play(Write(union), show(*gloss), at=line.word("Call"))

    def bound_the_lengths(
        self, plane: Plane, proof: Proof, cloud: FlippingCloud
    ) -> tuple[VGroup, Shape]:
        """Returns the samples that stay in the picture, and the circle that holds them."""
        data, colour = proof.trace.data, self.theme.ceiling
        longest = math.hypot(*cloud.longest())
        rim = plane.circle(
            "rim", lambda: math.hypot(*cloud.longest()), colour, stroke=5, layer=Layer.SAMPLE - 0.5
        )
        ruler = plane.line(
            "radius", ZERO, cloud.longest, colour, stroke=7, layer=Layer.SAMPLE - 0.5
        )
        name = plane.label(
            "R", lambda: cloud.longest() / 2, side=paths.bearing(left_of(cloud.longest())), of=ruler
        )
        short = at_most(np.linalg.norm(data.p, axis=1), proof.guarantee.radius)
        law = self.write.formula("[length: norm(p)] <= [bound: R]", holds=short, size=1.2)
        size = self.write.words(self.word("radius", radius=longest), colour=colour, size=0.56)
        self.stack_beside(law, size)
        samples, inset = VGroup(cloud), VGroup()
        if self.hides_its_samples:
            samples = VGroup(
                plane.marks("longest sample", cloud.longest, self.theme.positive, 0.13)
            )
            caption = self.word("all-stretched", times=cloud.widening())
            copy = StretchedCopy(plane, cloud, INSET, caption)
            inset = copy if copy.is_legible else VGroup()
        with self.beat("lengths", "headline" if data.unit else "headline-radius", hold=0.2):
            with self.say("radius", radius=longest):
                self.play(
                    self.clear_all_but(plane, cloud).during(0, 0.5),
                    show(cloud.spokes),
                    cloud.widening.to(1.0),
                    plane.frame(around_origin(longest), 0.15, FIGURE),
                )
                if self.hides_its_samples:
                    self.play(hide(cloud), show(samples, inset), run_time=0.5)
                self.play(draw(ruler, name, rim), run_time=1.2)
                self.play(law.born_from(bound=name), show(size).during(0.7, 1), run_time=1.2)
            if data.unit:
                self.slide_to_length_one(plane, proof, cloud, law, size)
        return VGroup() if self.hides_its_samples else samples, rim

    def stack_beside(self, law: Text, remark: Text) -> None:
        bottom, gap = (0.7, 0.12) if self.hides_its_samples else (0.5, 0.5)
        WORKINGS.part(bottom=bottom).stack(law, remark, gap=gap)

    def slide_to_length_one(
        self, plane: Plane, proof: Proof, cloud: FlippingCloud, law: Text, size: Text
    ) -> None:
        unit = np.allclose(np.linalg.norm(proof.trace.data.p, axis=1), 1)
        equal = self.write.formula(
            "[length: norm(p)] = [bound: R] = [ceiling: 1]", holds=unit, size=1.1
        )
        remark = self.write.words(self.word("same-solutions"), colour=self.theme.muted, room=6)
        self.stack_beside(equal, remark)
        both = around_origin(max(1, math.hypot(*cloud.longest())))
        with self.say("unit") as line:
            self.play(cloud.slid.to(1.0), plane.frame(both, 0.15, FIGURE), hide(size), run_time=1.8)
            self.play(law.becomes(equal), plane.frame(around_origin(1), 0.15, FIGURE))
            self.play(Write(remark), at=line.word("not"))

    def merge_the_branches(self, plane: Plane, picture: VGroup, p: Array) -> Branch:
        write, word, colour = self.write, self.word, self.theme.positive
        cases = [
            Branch(write, word("if-positive"), "+ [step positive: x]", 0.42),
            Branch(write, word("if-negative"), "- [step negative: x]", 0.42),
        ]
        WORKINGS.stack(*cases, gap=1.4)
        rule, twin = (Branch(write, word("if"), "+ [step: p]").moved_onto(case) for case in cases)
        merged = WORKINGS.place(rule.copy())
        box = SurroundingRectangle(merged, color=colour, buff=0.35, corner_radius=0.15)
        w = Dial(0.9 * math.hypot(*p) * heading(paths.bearing(p) + ASTRAY))
        update = Update(plane, w, p, colour)
        require(w() @ p <= 0, "the sample that is added is a mistake")
        with self.beat("merge", hold=0.4), self.say("merge") as line:
            self.play(self.clear_all_but(plane, picture), show(picture), run_time=0.3)
            self.play(show(*cases), run_time=0.3)
            self.play(
                [case.becomes(new) for case, new in zip(cases, (rule, twin), strict=True)],
                at=line.word("into"),
                run_time=1,
            )
            self.play(
                rule.animate.move_to(merged),
                twin.animate.move_to(merged).set_opacity(0),
                run_time=0.8,
            )
            self.remove(twin)
            arrows = WeightArrow(plane, w), NamedArrow(plane, "p", p, colour)
            self.play(draw(box, *arrows), run_time=0.7)
            self.play(update.slide(), at=line.word("positive"), run_time=0.8)
            self.play(update.apply(), show(update.named("p")), run_time=0.8)
        return rule

    def run_the_line(
        self, plane: Plane, proof: Proof, picture: VGroup, rule: Branch, samples: Array
    ) -> None:
        run = proof.trace
        # A run ends with one clean pass after its last update.
        visits = min(MOST_VISITS, int(run.seen.max(initial=0)) + len(run.data))
        # Two nearly opposite samples leave a w too short to see, which is no picture to end on.
        after = run.weights_at(np.searchsorted(run.seen, np.arange(1, visits + 1), side="right"))
        sizes = np.linalg.norm(after, axis=1) / max(
            proof.guarantee.radius, *map(np.linalg.norm, after)
        )
        visits = int(np.flatnonzero((sizes == 0) | (sizes >= SHORTEST_W)).max(initial=0)) + 1
        times = np.arange(1, visits + 1)
        counts = np.searchsorted(run.seen, [0, *times], side="right")
        path, wrong = self.drawn(proof, run.weights_at(counts)), (np.diff(counts) > 0).tolist()
        tips = self.drawn(proof, run.data.p[(times - 1) % len(run.data)])
        w, tally = (
            Dial(path[0]),
            Tally(self.write, self.word, wrong, WORKINGS.part(left=0.04, top=0.81)),
        )
        pointer = VGroup() if 0 < sizes[visits - 1] < SHORTEST_W else VGroup(WeightArrow(plane, w))
        if run.data.dimension == 2:
            pointer.add(self.boundary(plane, w, FULL.left, FIGURE.right))
        law = self.write.formula(
            "k <= t", holds=np.arange(1, run.updates + 1) <= run.seen, size=0.95
        )
        WORKINGS.part(bottom=0.14, top=0.3).place(law)  # Above the footnotes that a table may need.
        listing = VGroup(rule.test.copy(), rule.action.copy().scale(0.8)).arrange(RIGHT, buff=0.4)
        WORKINGS.place(listing.scale_to_fit_width(0.92 * WORKINGS.size[0]), UP, 0.1)
        reach = max(proof.guarantee.radius, *np.hypot(*path.T))
        if blurs(samples, 0.35 * FIGURE.size[1] * proof.guarantee.radius / reach):
            self.hides_its_samples, picture = True, VGroup(*picture[1:])
        with self.beat("run", hold=0.2):
            with self.say("count"):
                self.play(
                    self.clear_all_but(plane, picture, rule).during(0, 0.4),
                    [part.animate.replace(to) for part, to in zip(rule, listing, strict=True)],
                    plane.frame(
                        [*around_origin(proof.guarantee.radius), *path],
                        0.3,
                        FIGURE.part(right=0.93),
                    ),
                    run_time=0.8,
                )
                self.play(show(pointer, tally.seen, tally.made), run_time=0.5)
                for time in range(visits):
                    self.visit(plane, tally, tips[time], w.to(path[time + 1]))
            with self.say("only") as line:
                self.play(GrowFromCenter(law), run_time=0.7)
                self.play(Indicate(tally.made, color=self.theme.mistake), at=line.word("k", 2))

    def visit(self, plane: Plane, tally: Tally, p: Array, update: Tween) -> None:
        """The next sample is looked at, and the update is made if it is a mistake."""
        wrong = tally.wrong[round(tally.t())]
        sample = plane.arrow("sample p", p, self.theme.mistake if wrong else self.theme.positive)
        self.play(draw(sample), tally.see(), run_time=0.4)
        if wrong:
            self.play(update, tally.count(), run_time=0.55)
        if self.hides_its_samples:
            # With no dots in the picture, each sample that was seen leaves a ray.
            self.add(plane.line("seen", ZERO, p, self.theme.positive, strength=0.6))
        self.remove(sample)
