"""The first proof: every mistake brings w closer to a point u, deep in the gap.

Here are the beats for the built-in unit samples. A table has its own in closer_table.py, and what
the two share is in closer_step.py and closer_disc.py.
"""

import numpy as np
from manim import DR, LEFT, RIGHT, UP, UR, LaggedStart, VGroup, Write, linear

from scenes.cast.closer.approach import Approach
from scenes.cast.closer.disc import Disc, GlowingPoint, Rings
from scenes.cast.closer.distance_laws import GeneralLaws, UnitLaws
from scenes.cast.closer.step_marks import SwungShadow
from scenes.cast.closer.table_approach import TableApproach
from scenes.cast.facts import angle_fact, margin_fact, poster
from scenes.cast.proof import Proof, built_in_proof, proof_for
from scenes.cast.vectors import NamedArrow, fan
from scenes.closer_disc import DISC_ROOM
from scenes.closer_table import OnATable
from scenes.kit import PICTURE, ZERO, Dial, Plane, Text, bearing, dim, draw, hide, require, show
from scenes.kit.layout import TEXT_AREA


class Closer(OnATable):
    def construct(self) -> None:
        self.recall_the_facts()
        proof = proof_for(self)
        if proof.trace is not self.settings.trace:
            self.prove_for_unit_samples(proof, "these")
        elif proof.trace.updates and (table := TableApproach(proof)).can_be_drawn():
            self.prove_on_the_table(table)
        else:
            self.drop_footnotes()
            self.footnote(self.word("too-fine" if proof.trace.updates else "no-updates"))
            self.prove_for_unit_samples(proof, "the-table")

    def prove_for_unit_samples(self, tallied: Proof, heading: str) -> None:
        self.run = run = Approach(built_in_proof(self.settings.ties))
        require(run.trace.w0 == 0, "the run starts from 0")
        step, laws = run.clearest_step(), UnitLaws(self.write, run)
        self.laws, self.disc = laws, [run.u - run.reach, run.u + run.reach]
        self.make_room_for_footnotes(bool(self.settings.trace))
        self.go_far()
        self.look_along_p(step)
        self.compare_squares(step)
        self.use_up_rings()
        self.count_the_rings(self.tally(tallied, heading))
        self.reach_the_bound(GeneralLaws(self.write, run), *self.allow_any_length(run))

    def recall_the_facts(self) -> None:
        with self.beat("recap"):
            for name, fact, arrow, room in (
                ("angle", angle_fact, "w", PICTURE.part(right=0.5)),
                ("margin", margin_fact, "w^*", PICTURE.part(left=0.5)),
            ):
                emblem = fact(self.write, self.word, built_in_proof(self.settings.ties).trace)
                picture, wording = poster(self.write, emblem, arrow, room)
                with self.say(name):
                    self.play(LaggedStart(*map(draw, picture), lag_ratio=0.4), run_time=1.8)
                    self.play(LaggedStart(*map(Write, wording), lag_ratio=0.4), run_time=1.5)

    def go_far(self) -> None:
        run, theme, tip = self.run, self.theme, Dial(self.run.star)
        self.plane = plane = Plane(self.write, run.samples, padding=0.2, within=DISC_ROOM)
        self.wedge = plane.region("gap", list(run.samples), theme.best, 0.12)
        gap = plane.label(
            self.word("gap"), lambda: plane.out_from_origin(-0.08, 7.5), theme.best, gap=0.02
        )
        self.round_u = Disc(plane, run.u)
        self.u, self.unit = self.round_u.u, TEXT_AREA.place(self.laws.givens(), UR, 0.03)
        arrows, worst = fan(plane, run.samples), max(run.samples, key=bearing)
        p = NamedArrow(plane, "p", worst, theme.positive)
        star = NamedArrow(plane, "w^*", run.star, theme.best)
        shadow = SwungShadow(plane, worst, run.star, tip)
        on_star, on_p, whole = shadow.names
        fact_b = PICTURE.part(left=0.2, bottom=0.72).place(self.laws.margin())
        self.ahead, self.by_b = self.laws.ahead().move_to(fact_b, LEFT), self.note("by-b")
        u_is = PICTURE.part(left=0.76, bottom=0.46, top=0.6).place(
            self.write.words("u = w^* slash delta")
        )
        require(np.isclose(worst @ run.star, run.margin), "this sample's shadow is δ")
        with self.beat("far", hold=0.4):
            with self.say("plan") as line:
                self.play(show(plane, self.wedge, gap), run_time=0.6)
                self.play(LaggedStart(*map(draw, arrows)), run_time=2.2)
                self.play(show(self.unit), draw(star), at=line.word("Take"))
            with self.say("either-way") as line:
                self.play(
                    show(p, fact_b, self.by_b.next_to(fact_b, RIGHT, 0.5)),
                    hide(arrows).during(0, 0.5),
                    plane.frame([ZERO, worst, run.star], 0.45, DISC_ROOM.part(bottom=0.1)),
                )
                self.play(draw(shadow.from_p, shadow.bar), show(on_star), run_time=0.8)
                self.play(
                    hide(on_star).during(0, 0.2),
                    dim(shadow.from_p),
                    shadow.swung.to(1.0),
                    draw(shadow.from_tip).during(0.4, 1),
                    show(on_p).during(0.8, 1),
                    at=line.word("either"),
                    run_time=1.3,
                )
                self.wait(0.7)
            with self.say("stretch"):
                self.add(plane.arrow("stretched w*", tip, theme.best, thickness=0.04))
                self.play(
                    hide(on_p, shadow.from_p).during(0, 0.1),
                    tip.to(run.u),
                    plane.frame([ZERO, worst, run.u], 0.65, PICTURE.part(top=0.95)),
                    show(whole).during(0.9, 1),
                    run_time=3,
                )
                self.play(draw(self.u), show(u_is), run_time=0.7)
                self.play(fact_b.becomes(self.ahead), run_time=1.2)

    def use_up_rings(self) -> None:
        plane, run, theme, write = self.plane, self.run, self.theme, self.write
        self.rings = rings = Rings(plane, run)
        self.rim = plane.circle("circle through w", rings.radius, theme.ceiling, run.u, stroke=4)
        self.tip = GlowingPoint(plane, "w", rings.w, theme.weight, 0)
        spoke = plane.line("distance", rings.w, run.u, theme.ceiling, stroke=6)
        name, area = self.circle_area()
        self.least_ring = self.laws.ring()
        self.each = each = VGroup(
            write.words(self.word("ring-area"), size=0.55, room=4), self.least_ring
        )
        self.beside.place(each.arrange(RIGHT), DR, 0.35)
        counter = PICTURE.place(write.counter(self.word("k"), rings.count), UR, 0.35)
        gap = plane.label(self.word("gap"), 0.9 * run.u + (0, 0.5), theme.best, gap=0.02)
        self.passing = VGroup(spoke, counter, gap, self.tip, rings.steps)
        require(run.samples @ run.path[-1] > 0, "the run ends in the gap")
        with self.beat("rings", hold=0.3):
            with self.say("area") as line:
                self.play(
                    self.clear_all_but(self.u, self.unit, self.fall).during(0, 0.3),
                    dim(plane),
                    plane.tilt(0, 0, self.disc, 0, DISC_ROOM),
                    show(self.wedge, self.tip, spoke).during(0.4, 1),
                    self.fall.becomes(area),
                    run_time=1.8,
                )
                self.play(draw(self.rim), show(name), at=line.word("circle"), run_time=1.2)
            with self.say("ring") as line:
                self.add(rings)
                self.play(rings.k.to(1.0), at=line.word("each"), run_time=1.3)
                self.play(rings.k.to(2.0), run_time=0.9)
                self.play(Write(each), at=line.word("area"))
            with self.say("ends"):
                self.play(
                    hide(area, name).during(0, 0.3),
                    plane.frame([*run.path, run.u], 0.7),
                    show(counter, gap).during(0.7, 1),
                    run_time=1.3,
                )
                self.play(rings.k.to(float(run.trace.updates), linear), run_time=3.6)

    def count_the_rings(self, tally: VGroup) -> None:
        plane, disc = self.plane, self.round_u
        fit, bound = self.laws.rings_fit(), self.laws.bound()
        self.unit_count = self.beside.stack(fit, bound, tally, gap=0.65)
        with self.beat("count", hold=1), self.say("disc") as line:
            self.play(
                hide(self.passing, self.wedge).during(0, 0.5),
                plane.frame(self.disc, 0, DISC_ROOM),
                show(disc.edge),
                run_time=1.5,
            )
            self.play(draw(disc.radius, disc.near), run_time=0.8)
            self.play(
                fit.born_from(disc=disc.near, each=self.least_ring["step"]),
                at=line.word("radius"),
                run_time=1.2,
            )
            # A strike shows as soon as it is made, so it cannot wait for its word with `at`.
            self.hold_until(line.word("mistakes"))
            self.play(fit.strike("each"), fit.strike("all"), hide(self.each), run_time=0.6)
            self.play(bound.born_from(fit), run_time=1.1)
            self.play(show(tally), run_time=0.6)

    def allow_any_length(self, run: Approach) -> tuple[VGroup, Text]:
        laws, disc = GeneralLaws(self.write, run), self.round_u
        name, drop, terms, least, box, limits = self.lay_out_the_algebra(laws)
        rings = VGroup(self.rings.bands, self.rim)
        far = laws.far_point()
        with self.beat("general", hold=1.2):
            with self.say("multiply"):
                unit_proof = self.plane, self.unit, self.unit_count, rings
                self.play(hide(*unit_proof), show(disc.tint), run_time=0.5)
                # Samples √2 times as long have the same rings, drawn to a smaller scale.
                self.play(disc.reach.to(0.5), show(name, drop))
                self.play(Write(terms), run_time=1.2)
            self.limit_the_costs(terms, limits)
            with self.say("twice") as line:
                self.play(
                    hide(disc.near).during(0, 0.15),
                    disc.reach.to(1.0),
                    show(disc.far).during(0.8, 1),
                    run_time=1.8,
                )
                self.play(Write(far.move_to(np.append(self.plane.at(run.u), 0) + 0.6 * UP)))
                self.play(terms.brace("far", limits["far"]), at=line.word("first"), run_time=0.8)
                self.play(Write(least))
                self.play(draw(box), hide(disc.tint), show(rings), at=line.word("keep"))
        return VGroup(name, drop, terms, box), least
