"""Part B: can an update carry w right over the gap? It can, but the samples leave a margin.

Here are the beats on the gap. Those on the jump are in part_b_jump.py, and the last in
part_b_margin.py.
"""

import math

from manim import UP, LaggedStart, VGroup, Write

from scenes.cast.corridor import Corridor
from scenes.cast.part_b.cloud import UprightCloud
from scenes.cast.part_b.eight_samples import DATA, RUN, P
from scenes.cast.part_b.gap_and_road import GapFigure
from scenes.cast.part_b.gap_marks import Allowed
from scenes.cast.part_b.upright import Upright
from scenes.cast.vectors import NamedArrow, WeightArrow
from scenes.kit import QUARTER, Dial, Plane, bearing, draw, heading, hide, plate, show
from scenes.part_b_jump import Jumps
from scenes.part_b_margin import Margin

PROBE = 0.62


class PartB(Jumps, Margin):
    def construct(self) -> None:
        self.table = Upright.of(self.settings.trace) if self.settings.trace else None
        figure = GapFigure.of(self.flat_table) if self.flat_table else GapFigure.built_in()
        self.recall_the_flip()
        self.overlap_half_planes(figure)
        self.turn_the_gap(figure)
        self.move_the_score()
        card = self.guess_that_w_never_jumps()
        self.break_the_conjecture(card)
        self.lengthen_w()
        road = self.widen_the_road()
        self.cast_shadows(road)
        self.earn_the_fact(road)

    def recall_the_flip(self) -> None:
        plane = Plane(self.write, DATA.x, padding=0.3)
        samples = UprightCloud(DATA.p, DATA.y).samples(plane, flipped=0.0)
        arrows = [plane.arrow("sample p", p, self.theme.positive, thickness=0.04) for p in DATA.p]
        wish = self.write.formula("w dot p > 0", holds=DATA.p @ RUN.weights > 0, size=1)
        self.below.place(wish, UP)
        self.note_built_in(needs_a_wedge=False)
        with self.beat("recap", hold=0.3):
            with self.say("opposite") as line:
                self.play(show(plane), draw(samples))
                self.play(samples.flipped.to(1.0), at=line.word("scores"), run_time=2.2)
            with self.say("wants") as line:
                self.play(LaggedStart(*map(draw, arrows)), show(plane.label("p", P, gap=0.2)))
                self.play(Write(wish), show(plate(wish, self.theme)), at=line.word("positive"))

    def overlap_half_planes(self, figure: GapFigure) -> None:
        showing, padding, room = figure.flipped_view
        self.plane = plane = Plane(self.write, showing, padding=padding, within=room)
        gap, cloud, colour, below = figure.gap, figure.cloud, self.theme.best, self.below
        self.samples = cloud.samples(plane, flipped=1.0)
        p = NamedArrow(plane, "p", figure.first, self.theme.positive)
        first, last = Allowed(plane, figure.first, 0.08), Allowed(plane, figure.last, 0.08)
        others = [Allowed(plane, each, 0.02) for each in figure.between]
        inwards = -1 if bearing(figure.first) > bearing(gap.middle) else 1
        corner = plane.right_angle(figure.first, turn=inwards)
        self.aim = Dial(bearing(figure.first) - 1.2 * inwards)
        self.probe = WeightArrow(plane, lambda: PROBE * heading(self.aim()))
        wedge = plane.wedge("gap", gap.start, gap.end, colour)
        gap_name = self.name_the_gap(gap, self.word("gap"), 1.22 if figure.true_width else 1)
        scores = cloud.p @ gap.middle
        wish = self.write.formula("w dot p > 0", holds=scores > 0, size=1)
        every = self.write.words(self.word("every-sample"), colour=self.theme.muted)
        whose, called = self.word("any-length"), self.word("gap")
        if figure.true_width:
            whose = self.word("own-flipped")
            called = self.word("gap-width", angle=math.degrees(figure.true_width))
            how = self.word("looks-wider" if cloud.factor > 1 else "turned")
            self.note(how, *cloud.count_note(self.word))
        else:
            self.note_built_in()
        below = below.part(bottom=0.2, top=1.2) if figure.true_width else below
        lengths = VGroup(self.write.words(whose, colour=self.theme.positive, room=5))
        works = self.write.words(self.word("weights-that-work"), colour=colour, size=0.6, room=5)
        title = self.write.heading(called, (0, 0), colour, 0.8, below.part(left=0.6))
        below.part(right=0.42).stack(wish, every, gap=0.25)
        below.part(left=0.58).stack(title, works, gap=0.25)
        below.part(left=0.58).place(lengths)
        words = VGroup(wish, every, works)
        if figure.true_width:
            # The edges of a table's half-planes may run anywhere.
            lengths.add(plate(lengths, self.theme, opaque=True))
            words.add(*(plate(each, self.theme, opaque=True) for each in (*words, title)))
        note = cloud.stretch_note(self.write, self.word("stretched-up"))
        with self.beat("gap", hold=0.3):
            if cloud.factor > 1:
                with self.say("stretch", times=cloud.factor) as line:
                    self.play(show(plane, lengths, note), draw(self.samples), run_time=1.2)
                    self.play(cloud.stretched.to(1.0), at=line.word("stretch"), run_time=2)
            with self.say("where"):
                arriving = [self.probe] if cloud.factor > 1 else [self.samples, self.probe]
                self.play(show(plane, lengths, note), draw(*arriving), run_time=1.2)
            with self.say("half") as line:
                self.play(draw(p))
                self.play(draw(first.half, corner), at=line.word("may point"), run_time=0.8)
                self.play(self.aim.to(bearing(gap.middle)), until=line.end, run_time=2)
            with self.say("each") as line:
                halves = LaggedStart(*map(draw, [*others, last]), lag_ratio=0.5)
                self.play(hide(lengths).during(0, 0.15), halves, run_time=2.8)
            with self.say("overlap") as line:
                self.play(show(wedge), hide(*others, first.tint, last.tint))
                self.play(self.aim.to(gap.start + figure.inset), show(words))
                self.play(self.aim.to(gap.end - figure.inset))
                self.play(show(gap_name, title), at=line.word("Call"))
        self.halves = VGroup(first.half, last, corner, words, title, p)

    def turn_the_gap(self, figure: GapFigure) -> None:
        plane, gap = self.plane, figure.gap
        corridor, along = Corridor(plane, gap, turned=0.0), bearing(gap.middle) - QUARTER
        name = plane.label(self.word("corridor"), 1.6 * heading(along), gap=0.02, size=0.5)
        opposite = 1.5 * heading(bearing(gap.middle) + QUARTER + figure.inset)
        gloss = plane.label(self.word("boundaries-that-work"), opposite, gap=0.02, size=0.36)
        boundary = plane.boundary("boundary", lambda: heading(self.aim()), self.theme.weight)
        with self.beat("between"):
            with self.say("corridor") as line:
                self.play(
                    hide(self.halves).during(0, 0.3),
                    plane.frame(*figure.both_classes),
                    self.samples.flipped.to(0.0),
                    run_time=1.7,
                )
                self.play(
                    show(corridor.tint).during(0, 0.2),
                    corridor.turned.to(1.0),
                    at=line.word("Turned"),
                    run_time=2.2,
                )
                self.play(draw(corridor.edges), show(name), at=line.word("corridor"))
            with self.say("inside") as line:
                self.play(draw(boundary), hide(name), run_time=0.6)
                self.play(self.aim.to(gap.start + figure.inset), run_time=2.4)
                self.play(show(name, gloss), run_time=0.5)
        self.probe_tip = PROBE * heading(self.aim())
