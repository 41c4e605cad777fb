"""The proof by distance on a lecturer's table: with R from the first, and from the run's own w₀."""

from manim import DOWN, LEFT, RIGHT, UP, UR, VGroup, Write

from perceptron import Outcome
from scenes.cast.closer.disc import Disc, GlowingPoint
from scenes.cast.closer.distance_laws import GeneralLaws, TableLaws
from scenes.cast.closer.far_point import FarPoint
from scenes.cast.closer.table_approach import Sketch, TableApproach
from scenes.cast.closer.table_rings import TableRings, U
from scenes.cast.proof import Proof
from scenes.closer_disc import BESIDE_THE_DISC, DISC_ROOM, BesideTheDisc
from scenes.kit import PICTURE, Box, Plane, Text, column, dim, draw, framed, hide, show
from scenes.kit.layout import TEXT_AREA

FIRST_RINGS = Box(0.5, -1.55, 6.45, 2.15)
# Rings that need this loupe leave room for it inside the disc.
ALL_RINGS = Box(-4.9, 0.2, -1.9, 1.85)
UNDER_TWO_LINES = Box(-4.9, 0.1, -1.9, 1.5)


class OnATable(BesideTheDisc):
    def prove_on_the_table(self, run: TableApproach) -> None:
        self.laws = laws = TableLaws(self.write, run)
        general, step = GeneralLaws(self.write, run), run.clearest_step()
        self.stretch_w_star(run, laws)
        self.set_the_step_apart(step)
        self.look_along_p(step)
        self.compare_squares(step)
        self.magnify_the_rings(run, laws)
        self.fit_the_rings(run, laws)
        working, least = self.check_by_algebra(general)
        if run.trace.w0.any():
            self.reach_the_bound_from_w0(laws, working, least)
        else:
            self.reach_the_bound(general, working, least)

    def stretch_w_star(self, run: TableApproach, laws: TableLaws) -> None:
        far, right = FarPoint(self.write, self.word, run), PICTURE.part(left=0.58)
        self.unit = TEXT_AREA.place(laws.givens(), UR, 0.03)
        fact_b = PICTURE.part(left=0.3, bottom=0.66).place(laws.margin())
        self.ahead, self.by_b = laws.ahead().move_to(fact_b, LEFT), self.note("by-b")
        if (drawn := len(run.samples)) < len(run.trace.data):
            self.footnote(self.word("drawn", drawn=drawn, samples=len(run.trace.data)))
        sample, shadow = far.shadow()
        away = "cut-short" if far.is_cut_short else "away"
        u_is = column(
            self.write.words("u = R^2 w^* slash delta", room=5),
            self.write.words(
                self.word(away, times=1 / far.margin), colour=self.theme.muted, size=0.36, room=5.3
            ),
        )
        right.part(top=0.43).place(u_is, UP)
        with self.beat("far", "headline-radius", hold=0.4):
            with self.say("plan-radius") as line:
                self.play(draw(samples := far.samples(), far.axis()), run_time=2.2)
                self.play(draw(far.rim()), show(self.unit), at=line.word("No"))
            with self.say("shortest") as line:
                self.play(show(fact_b, self.by_b.next_to(fact_b, RIGHT, 0.9)))
                self.play(dim(samples, to=0.7), show(sample), at=line.word("shortest"))
                self.play(draw(shadow))
            with self.say("stretch-radius") as line:
                self.add(far.stretched())
                self.play(far.tip.to(far.end), show(far.cut()).during(0.3, 0.5), run_time=2.2)
                self.play(draw(far.u()), show(u_is), run_time=0.7)
                self.play(fact_b.becomes(self.ahead), at=line.word("Then"), run_time=1.2)

    def set_the_step_apart(self, step: Sketch) -> None:
        """It has a plane of its own, which holds p and the way to u, and flattens nothing."""
        self.drop_footnotes()
        self.plane = Plane(self.write, [step.w, step.u], ruled=False)
        self.u = GlowingPoint(self.plane, "u", step.u, self.theme.best, 1.2)

    def magnify_the_rings(self, run: TableApproach, laws: TableLaws) -> None:
        theme, write, replay, trace = self.theme, self.write, run.replay, run.trace
        notes = ["lifted"] * trace.data.bias + ["flat-disc"] * (trace.data.dimension != 2)
        for note in notes:
            self.footnote(self.word(note))
        self.make_room_for_footnotes(len(notes))
        plane = Plane(write, [U - 1, U + 1], padding=0.12, ruled=False, within=DISC_ROOM)
        self.round_u, rings = Disc(plane, U), TableRings(plane, replay)
        rim = plane.circle(
            "circle through w", lambda: 1 - rings.depth(), theme.ceiling, U, stroke=2
        )
        # Its name keeps between the spoke and the pointer of the loupe.
        tip = GlowingPoint(plane, "w", replay.w, theme.weight, 0.38, gap=0.5)
        spoke = plane.line("distance", replay.w, U, theme.ceiling, stroke=4)
        name, area = self.circle_area()
        self.least_ring = laws.ring()
        self.each = VGroup(write.words(self.word("ring-area"), room=3.6), self.least_ring)
        BESIDE_THE_DISC.place(self.each.arrange(RIGHT)).set_y(FIRST_RINGS.bottom - 0.45)
        counter = write.counter(self.word("k"), replay.count, most=trace.updates)
        BESIDE_THE_DISC.place(counter, UP, 0.2)
        shown = len(rings.first) - 1
        first = rings.first_magnified(
            FIRST_RINGS,
            lambda factor: self.word("first-rings", k=shown, times=factor),
            trace.data.dimension == 2,
        )
        self.all_rings = rings.all_magnified(
            UNDER_TWO_LINES if rings.merged else ALL_RINGS,
            lambda factor: self.word("magnified", times=factor),
            self.word("all-rings"),
            self.word("all-rings-merged"),
        )
        steps = VGroup() if first else VGroup(rings.steps(plane))
        if not first:
            VGroup(counter, self.each).arrange(DOWN, 0.7).move_to(area)
        self.passing = VGroup(spoke, counter, tip, first, steps)
        with self.beat("rings", hold=0.3):
            self.remove(self.scale_note)  # The footnotes are back in its place.
            with self.say("area") as line:
                self.play(
                    self.clear_all_but(self.unit, self.fall).during(0, 0.3),
                    show(self.round_u.u, tip, spoke).during(0.4, 1),
                    self.fall.becomes(area),
                    run_time=1.8,
                )
                self.play(draw(rim), show(name), at=line.word("circle"), run_time=1.2)
            with self.say("ring-radius") as line:
                self.play(hide(area, name), run_time=0.4)
                self.add(rings.bands(), steps)
                self.play(show(counter, first, self.round_u.edge), run_time=0.8)
                self.play(replay.run_to(shown), at=line.word("Each"), run_time=min(shown + 0.3, 3))
                self.play(Write(self.each), at=line.word("area"))
            stopped = trace.outcome is Outcome.STOPPED
            with self.say("stopped" if stopped else "ends-after", updates=trace.updates):
                if trace.updates > shown:
                    self.play(show(self.all_rings), run_time=0.5)
                    self.play(replay.run_to(trace.updates), run_time=3.6)

    def fit_the_rings(self, run: TableApproach, laws: TableLaws) -> None:
        disc, fit, bound = self.round_u, laws.rings_fit(), laws.bound()
        proof = Proof(run.trace, run.guarantee)
        tally = self.tally(proof, "this-start" if run.trace.w0.any() else "these")
        self.counted = self.beside.stack(fit, bound, tally, gap=0.6)
        self.radius_name = disc.from_start
        with self.beat("count", hold=1), self.say("disc-from-start") as line:
            self.play(hide(self.passing, self.each), show(self.all_rings))
            self.play(draw(disc.radius, self.radius_name), run_time=0.8)
            self.play(fit.born_from(disc=self.radius_name), at=line.word("radius"), run_time=1.2)
            self.hold_until(line.word("mistakes"))
            self.play(fit.strike("each"), fit.strike("all"), run_time=0.6)
            self.play(bound.born_from(fit), run_time=1.1)
            self.play(show(tally), run_time=0.6)

    def check_by_algebra(self, laws: GeneralLaws) -> tuple[VGroup, Text]:
        name, drop, terms, least, box, limits = self.lay_out_the_algebra(laws)
        with self.beat("general", "headline-check", hold=1.2):
            with self.say("check"):
                self.play(hide(self.counted), run_time=0.5)
                self.play(show(name, drop))
                self.play(Write(terms), run_time=1.2)
            self.limit_the_costs(terms, limits)
            with self.say("pays") as line:
                self.play(terms.brace("far", limits["far"]), at=line.word("first"), run_time=0.8)
                self.play(Write(least))
                self.play(draw(box), at=line.word("keep"))
                if not laws.run.trace.w0.any():
                    self.play(hide(self.radius_name), run_time=0.3)
                    self.play(show(self.round_u.far), run_time=0.3)
        return VGroup(name, drop, terms, box), least

    def reach_the_bound_from_w0(self, laws: TableLaws, working: VGroup, least: Text) -> None:
        bound, usual = laws.bound(), column(self.note("were-zero"), laws.from_zero())
        self.beside.stack(bound, usual, gap=1)
        with self.beat("bound", "headline-start", hold=1.5), self.say("from-start") as line:
            self.play(hide(working), run_time=0.4)
            self.play(
                hide(least).during(0, 0.5),
                bound.born_from(disc=self.radius_name, step=least["ring"]),
            )
            self.play(draw(framed(bound, self.theme.ceiling)), run_time=0.7)
            self.play(show(usual), at=line.word("From"))
