"""The first proof: every mistake brings w closer to a point u, deep in the gap."""

import math

import numpy as np
from manim import DOWN, DR, LEFT, RIGHT, UP, UR, LaggedStart, VGroup, Write, linear

from scenes.cast.approach import (
    Approach,
    Beyond,
    Disc,
    GlowingPoint,
    Reading,
    Rings,
    SwungShadow,
    Tile,
    Triangle,
    poster,
    square,
)
from scenes.cast.distance_laws import GeneralLaws, UnitLaws
from scenes.cast.facts import angle_fact, margin_fact
from scenes.cast.proof import built_in_proof
from scenes.cast.vectors import NamedArrow, fan
from scenes.kit import (
    PICTURE,
    ZERO,
    Chapter,
    Dial,
    Plane,
    Text,
    at_most,
    bearing,
    column,
    dim,
    draw,
    framed,
    hide,
    require,
    show,
)
from scenes.kit.layout import TEXT_AREA

DISC_ROOM, BESIDE_THE_DISC = PICTURE.part(right=0.48), PICTURE.part(left=0.52)
OVERHANG = 1.1


class Closer(Chapter):
    def construct(self) -> None:
        self.run = run = Approach(built_in_proof(self.settings.ties))
        require(run.trace.w0 == 0, "the run starts from 0")
        self.step, self.laws = run.clearest_step(), UnitLaws(self.write, run)
        self.disc = [run.u - math.sqrt(run.squares[0]), run.u + math.sqrt(run.squares[0])]
        self.recall_the_facts()
        self.go_far()
        self.look_along_p()
        self.compare_squares()
        self.use_up_rings()
        self.count_the_rings()
        self.reach_the_bound(*self.allow_any_length())

    def recall_the_facts(self) -> None:
        with self.beat("recap"):
            for name, fact, arrow, room in (
                ("angle", angle_fact, "w", PICTURE.part(right=0.5)),
                ("margin", margin_fact, "w^*", PICTURE.part(left=0.5)),
            ):
                emblem = fact(self.write, self.word, self.run.trace)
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

    def look_along_p(self) -> None:
        plane, step, theme, w = self.plane, self.step, self.theme, Dial(self.step.w)
        start = GlowingPoint(plane, "w", step.w, theme.weight, 1.0)
        end = GlowingPoint(plane, "w + p", w, theme.weight, 0.2)
        self.ends = VGroup(start, end)
        p = NamedArrow(plane, "p", step.p, theme.positive)
        axis = plane.line("line of p", -0.6 * step.p, 2.1 * step.p, theme.muted, stroke=2)
        behind = Beyond(plane, step, 0, -1, theme.mistake)
        ahead = Beyond(plane, step, 1, 1, theme.floor)
        of_w, of_u = Reading(plane, step, w, theme.weight), Reading(plane, step, step.u, theme.best)
        back = self.write.words(self.word("behind"), (-1.3, 2.3), theme.mistake, 0.62, room=2.4)
        front = self.write.words(self.word("ahead"), (-1.3, -2.4), theme.floor, 0.62, room=2.4)
        fact_a = self.laws.behind(step).move_to((1.8, back.get_y(), 0))
        by_a = self.note("by-a").next_to(fact_a, RIGHT, 0.5)
        self.triangle = triangle = Triangle(plane, step, w)
        self.stride = plane.arrow("update", w, theme.positive, step.w, 0.09)
        self.old = plane.line("old distance", step.w, step.u, theme.ceiling, dashed=True)
        middle, up = (2 * step.corner + step.u) / 3, -bearing(step.p)
        across = plane.label(self.word("across"), middle, side=up, of=triangle.base)
        view = [-0.25 * step.across, step.w, step.u]
        require(at_most(0, step.left), "the step does not pass u")
        with self.beat("along"):
            with self.say("measure") as line:
                self.play(
                    self.clear_all_but(plane, self.u, self.unit, self.ahead, self.by_b),
                    draw(p, start),
                    run_time=0.8,
                )
                self.play(
                    plane.tilt(0, step.spin, view, 0.3, PICTURE.part(bottom=0.2, top=0.87)),
                    hide(plane),
                    draw(axis),
                    self.ahead.animate.move_to(fact_a).set_y(front.get_y()),
                    self.by_b.animate.move_to(by_a).set_y(front.get_y()),
                    run_time=1.8,
                )
            with self.say("behind") as line:
                self.play(show(of_w, fact_a, by_a), of_w.slid.to(1.0))
                self.play(draw(behind), Write(back), at=line.word("zero"))
                self.play(show(of_u), of_u.slid.to(1.0), at=line.word("B"), run_time=1.2)
                self.play(draw(ahead), Write(front))
            with self.say("step") as line:
                self.play(draw(triangle), run_time=0.8)
                self.add(self.stride, self.old)
                self.play(w.to(step.after), show(end).during(0.5, 1), run_time=2)
                self.play(show(across), at=line.word("nothing"))

    def compare_squares(self) -> None:
        plane, step, theme, triangle = self.plane, self.step, self.theme, self.triangle
        a, inward = step.left, bearing(step.across)
        one = plane.label("1", step.w + step.p / 2, theme.positive, inward, of=self.stride)
        left = plane.label("a", (step.after + step.corner) / 2, side=inward, of=triangle.leg)
        across = plane.label(
            "c", (step.corner + step.u) / 2, side=bearing(step.p), of=triangle.base
        )
        corners = step.square(step.w, 1 + a)
        big = square(plane, corners, theme.text, 0.07)
        big_area = plane.label("(1 + a)^2", corners[[0, 3]].mean(axis=0), side=bearing(-step.p))
        small = Tile(plane, "a^2", step.square(step.after, a), theme.ceiling)
        unit = Tile(plane, "1", step.square(step.w, 1, outward=a), theme.positive)
        before, after = self.laws.pythagoras(step)
        PICTURE.place(column(before, after), UR, 0.25)
        after.shift((before["along"].get_left() - after["along"].get_left()) * RIGHT)
        # A course's longer symbols would reach over the picture.
        after.shift(max(0, before.get_left()[0] - OVERHANG - after.get_left()[0]) * RIGHT)
        self.fall = PICTURE.place(self.laws.fall(), DOWN, 0.1)
        kept = self.u, self.unit, self.stride, self.old, self.ends, triangle
        with self.beat("squares", hold=0.6):
            with self.say("pythagoras"):
                self.play(
                    self.clear_all_but(*kept),
                    plane.frame([*corners, step.u], 0.35, PICTURE.part(bottom=0.19, top=0.85)),
                )
                self.play(LaggedStart(*map(Write, (one, left, across))), run_time=0.8)
                self.play(before.born_from(along=VGroup(one, left), across=across), run_time=1.2)
                self.play(after.born_from(along=left, across=before["across"]), run_time=1.2)
            with self.say("fits") as line:
                self.play(show(big), Write(big_area))
                self.play(draw(small), at=line.word("new"), run_time=0.8)
                self.play(draw(unit), at=line.word("unit"), run_time=0.8)
            with self.say("falls"):
                self.play(self.fall.born_from(before, after, step=unit.area))
                self.play(draw(framed(self.fall, theme.ceiling)), run_time=0.6)

    def use_up_rings(self) -> None:
        plane, run, theme, write = self.plane, self.run, self.theme, self.write
        self.rings = rings = Rings(plane, run)
        self.rim = plane.circle("circle through w", rings.radius, theme.ceiling, run.u, stroke=4)
        self.tip = GlowingPoint(plane, "w", rings.w, theme.weight, 0)
        spoke = plane.line("distance", rings.w, run.u, theme.ceiling, stroke=6)
        area = write.words("[pi ceiling: pi] [old: norm(w - u)^2]", size=0.9)
        name = write.words(self.word("circle-area"), room=5)
        BESIDE_THE_DISC.stack(name, area, gap=0.2)
        self.least_ring = self.laws.ring()
        self.each = each = VGroup(
            write.words(self.word("ring-area"), size=0.55, room=4), self.least_ring
        )
        PICTURE.place(each.arrange(RIGHT), DR, 0.35)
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

    def count_the_rings(self) -> None:
        plane, run, disc = self.plane, self.run, self.round_u
        fit, bound = self.laws.rings_fit(), self.laws.bound()
        tally = column(
            self.note("these"),
            self.note("allowed", updates=math.floor(run.guarantee.distance_bound)),
            self.note("made", updates=run.trace.updates),
            gap=0.15,
        )
        self.unit_count = BESIDE_THE_DISC.stack(fit, bound, tally, gap=0.65)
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

    def allow_any_length(self) -> tuple[VGroup, Text]:
        laws, disc = GeneralLaws(self.write, self.run), self.round_u
        (drop, terms, least), limits = laws.fall(), laws.limits(self.word)
        name = self.write.words(self.word("fall"), colour=self.theme.ceiling, room=6)
        BESIDE_THE_DISC.stack(name, drop, terms, gap=0.35, edge=UP).shift(0.15 * LEFT)
        BESIDE_THE_DISC.place(least, DOWN, 0.45).match_x(terms)
        box, rings = framed(least, self.theme.ceiling), VGroup(self.rings.bands, self.rim)
        far = laws.far_point()
        with self.beat("general", hold=1.2):
            with self.say("multiply"):
                unit_proof = self.plane, self.unit, self.unit_count, rings
                self.play(hide(*unit_proof), show(disc.tint), run_time=0.5)
                # Samples √2 times as long have the same rings, drawn to a smaller scale.
                self.play(disc.reach.to(0.5), show(name, drop))
                self.play(Write(terms), run_time=1.2)
            with self.say("cost") as line:
                self.play(terms.brace("angle", limits["angle"]))
                self.play(terms.brace("length", limits["length"]), at=line.word("last"))
            with self.say("twice") as line:
                self.play(
                    hide(disc.near).during(0, 0.15),
                    disc.reach.to(1.0),
                    show(disc.far).during(0.8, 1),
                    run_time=1.8,
                )
                self.play(Write(far.move_to(np.append(self.plane.at(self.run.u), 0) + 0.6 * UP)))
                self.play(terms.brace("far", limits["far"]), at=line.word("first"), run_time=0.8)
                self.play(Write(least))
                self.play(draw(box), hide(disc.tint), show(rings), at=line.word("keep"))
        return VGroup(name, drop, terms, box), least

    def reach_the_bound(self, working: VGroup, least: Text) -> None:
        laws = GeneralLaws(self.write, self.run)
        fit, factored = (BESIDE_THE_DISC.part(bottom=0.7).place(each) for each in laws.rings_fit())
        bound = BESIDE_THE_DISC.part(top=0.85).place(laws.bound())
        proviso = self.write.words(self.word("from-zero")).next_to(bound, DOWN, 0.5)
        with self.beat("bound", hold=1.5), self.say("bound"):
            self.play(hide(working).during(0, 0.4), fit.born_from(least, disc=self.round_u.far))
            self.play(hide(least), fit.becomes(factored))
            self.play(factored.strike("ring"), factored.strike("all"), run_time=0.6)
            self.play(bound.born_from(factored), show(proviso).during(0.6, 1), run_time=1.2)
            self.play(draw(framed(bound, self.theme.ceiling)), run_time=0.7)

    def note(self, name: str, **values: int) -> Text:
        return self.write.words(self.word(name, **values), colour=self.theme.muted, room=6)
