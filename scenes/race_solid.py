"""The race's beats in space: the bowl, the chart that it is from the side, and the theorem."""

import math

from manim import DOWN, UP, UR, VGroup, Write, linear

from perceptron import Outcome
from scenes.cast.race.arena import Arena, past_the_bound
from scenes.cast.race.bowl import Bowl, Climb
from scenes.cast.race.bowl_tip import SOLID, flat_tip, solid_tip
from scenes.cast.race.laws import SHADOW, Laws, StandingLaws
from scenes.cast.race.profile import Profile
from scenes.cast.race.signs import TOP_ROW, Signs
from scenes.kit import (
    PICTURE,
    Box,
    Chapter,
    Dial,
    Text,
    column,
    dim,
    draw,
    framed,
    hide,
    require,
    show,
    subject,
)

# Where the bowl stands and how it is turned: as it is built, and after the orbit.
BUILT, ORBITED = Box(-4.6, -3.15, 2.8, 3.0), Box(-1.6, -3.15, 5.8, 2.85)
FIRST_SPIN, BUILT_SPIN, ORBITED_SPIN = map(math.radians, (2, 15, 146))
LOWERED = 4 * DOWN
SIDE_ON, CHART = Box(-5.2, -3.1, 5.2, 2.9), Box(-6.0, -2.3, 5.7, 2.3)
BESIDE_TIP = Box(-0.9, -1.9, 5.7, 2.3)
SMALL_CHART, WORKING = Box(-6.0, -2.6, 0.9, 1.3), Box(1.9, -2.4, 6.5, 1.3)


class InSpace(Chapter):
    signs: Signs
    counter: VGroup
    unit: VGroup
    updates_drawn: VGroup

    def stack_the_moments(self, arena: Arena, limits: StandingLaws) -> Profile:
        plane, bowl = arena.plane, Bowl(arena.plane, arena.guarantee, arena.k)
        profile, laws = Profile(bowl, self.word), VGroup(limits.ceiling, limits.floor)
        verdict = bowl.callout(self.signs.no_room(), bowl.tip, self.theme.mistake, 5.15, (0.6, 2.4))
        backing = [self.signs.backing_for_limit(law.copy().shift(LOWERED)) for law in laws]
        # It starts flat, so that the last picture lies down with the plane.
        plane.rise.set(bowl.rise / 1000)
        built = self.signs.clear_of_footnotes(BUILT)
        with self.beat("solid"):
            with self.say("height"):
                self.play(
                    self.clear_all_but(plane.grid, laws, self.counter, self.unit).during(0, 0.2),
                    show(bowl.lid).during(0, 0.15),
                    bowl.view(FIRST_SPIN, built, share=0.42),
                    arena.k.to(0.0),
                    laws.animate.shift(LOWERED),
                    show(*backing).during(0.8, 1),
                    run_time=2,
                )
                self.play(
                    show(bowl.circles, bowl.walls, bowl.rooms, profile.axes).during(0, 0.15),
                    arena.k.to(0.22 * bowl.top, linear),
                    run_time=self.rest_of_line() + 0.6,
                )
            with self.say("stack"):
                self.play(
                    arena.k.to(bowl.top),
                    bowl.view(BUILT_SPIN, built),
                    run_time=self.rest_of_line(4),
                )
            with self.say("sliver") as line:
                self.play(
                    draw(bowl.sliver),
                    dim(bowl.circles, bowl.walls, bowl.lid, to=0.7),
                    hide(self.counter).during(0, 0.3),
                    run_time=3.2,
                )
                self.play(draw(bowl.end, verdict), at=line.word("and it ends"))
        return profile

    def climb_the_sliver(self, arena: Arena, profile: Profile) -> Climb:
        bowl, made, allowed = profile.bowl, arena.trace.updates, self.signs.allowed
        require(made <= arena.guarantee.max_updates, "the run keeps within the bound")
        climb = Climb(bowl, arena, Dial(0.0))
        self.updates_drawn = self.signs.updates_drawn(TOP_ROW, UR)
        stopped = "-stopped" if arena.trace.outcome is Outcome.STOPPED else ""
        this, any_run = (
            self.word("made" + stopped, updates=made),
            self.word("at-most", bound=allowed),
        )
        tip, unit = VGroup(), self.unit
        if arena.is_far_below_bound():
            # The tip covers the corner where the tag has been.
            tip, unit = solid_tip(arena, bowl, climb, ORBITED_SPIN), VGroup()
            middle = SOLID.centre[0]
            ours = VGroup(
                self.write.words(this, (middle, SOLID.top + 0.45), self.theme.weight, room=4.3)
            )
            any_other = bowl.callout(
                any_run, bowl.tip, self.theme.mistake, -3.9, (2.6, 2.6), 5.1, 0.46
            )
        else:
            subject(climb.line, least=0.3, unless=lambda: not made)
            ours = bowl.callout(this, climb.corners[-1], self.theme.weight, -4.9, (-2, -0.2))
            any_other = bowl.callout(any_run, bowl.tip, self.theme.mistake, -4.9, (1, 2.3))
        with self.beat("count", hold=0.3), self.say("count" + stopped, updates=made, bound=allowed):
            self.play(
                self.clear_all_but(bowl.plane.grid, bowl.whole, unit).during(0, 0.08),
                show(climb, self.updates_drawn).during(0, 0.08),
                show(tip).during(0.1, 0.22),
                dim(bowl.rooms, to=0.45).during(0, 0.3),
                dim(bowl.sliver, to=0.8).during(0, 0.3),
                climb.k.to(float(made), linear).during(0.22 if tip else 0.05, 0.6),
                bowl.view(ORBITED_SPIN, self.signs.clear_of_footnotes(ORBITED)),
                draw(ours).during(0.42, 0.55),
                draw(any_other).during(0.87, 1),
                run_time=self.rest_of_line(6),
            )
        return climb

    def look_from_the_side(self, arena: Arena, profile: Profile, climb: Climb, laws: Laws) -> None:
        bowl = profile.bowl
        floor = VGroup(
            profile.name_floor(f"[floor: {laws.floor_term}]"),
            profile.name_floor(self.word("floor"), 0.38),
        )
        ceiling = VGroup(
            profile.name_ceiling(f"[ceiling: {laws.ceiling_term}]"),
            profile.name_ceiling(self.word("ceiling"), 0.75),
        )
        shadow: VGroup = bowl.name(SHADOW, climb.corners[-1], self.theme.best, 2, of=climb.line)
        chart = self.signs.with_room_below(CHART)
        if arena.is_far_below_bound():
            shadow, chart = flat_tip(arena, bowl, climb), BESIDE_TIP
        bound = profile.name_bound(self.signs.crossing())
        # The bowl is about to fill the corner where the tag has been.
        unit = self.signs.corner_tag(laws.unit_length(), TOP_ROW, UR)
        note = self.updates_drawn
        if unit:
            note = self.signs.updates_drawn(TOP_ROW.part(right=0.77), UR, 0.27)
        # Its lower half would run through any footnotes, so then it gives way to the chart.
        shell = bowl.circles, bowl.lid
        fading = hide(*shell).during(0, 0.5) if self.footnotes else dim(*shell, to=0.4)
        side_on = self.signs.clear_of_footnotes(SIDE_ON)
        with self.beat("side", hold=0.4), self.say("chart") as line:
            self.play(
                self.clear_all_but(bowl.whole, climb, note).during(0, 0.25),
                show(profile.axes, unit, note).during(0.2, 0.5),
                bowl.side_view(side_on, -bowl.rim),
                run_time=2.4,
            )
            self.play(
                profile.view(chart),
                fading,
                hide(bowl.sliver),
                show(profile.room),
                run_time=1.2,
            )
            self.play(
                show(shadow).during(0, 0.2),
                draw(profile.floor, floor).during(0.3, 0.6),
                hide(bowl.walls).during(0.3, 0.6),
                draw(profile.ceiling, ceiling).during(0.55, 0.85),
                draw(profile.drop, bound).during(0.85, 1),
                at=line.word("shadow"),
                run_time=2.8,
            )

    def solve_for_k(self, profile: Profile, climb: Climb, laws: Laws) -> tuple[Bowl, Text]:
        run, chart = VGroup(climb), self.signs.with_room_below(SMALL_CHART)
        note = self.updates_drawn if laws.starts_at_zero else VGroup()
        if not laws.starts_at_zero:
            bowl = Bowl(profile.bowl.plane, laws.from_zero, Dial(past_the_bound(laws.from_zero)))
            profile, run = Profile(bowl, self.word), VGroup()
        floor = profile.name_floor("[k floor: k] [delta: delta]")
        ceiling = profile.name_ceiling("[R: R] [root ceiling: sqrt(k)]")
        chain = PICTURE.place(laws.squeeze(), UP, 0.05)
        squared, rooted = map(WORKING.place, laws.ceiling_for_any_length(room=4.4))
        ends, divided, root, theorem = map(WORKING.place, laws.solving())
        with self.beat("solve", hold=0.6):
            if not laws.starts_at_zero:
                with self.say("zero"):
                    self.play(self.clear_all_but(), run_time=0.5)
                    profile.view(chart).finish_now()
                    self.play(draw(profile.whole), run_time=2)
            with self.say("general" if laws.starts_at_zero else "rivals") as line:
                self.play(
                    self.clear_all_but(profile.whole, run, note).during(0, 0.5),
                    profile.view(chart),
                    show(floor, note).during(0.5, 1),
                    run_time=1.2,
                )
                self.play(Write(squared), run_time=0.9)
                self.play(squared.becomes(rooted), at=line.word("ceiling"), run_time=0.9)
                self.play(show(ceiling), run_time=0.4)
            with self.say("solve") as line:
                self.play(hide(rooted).during(0, 0.4), chain.born_from(floor, ceiling), run_time=1)
                self.play(ends.born_from(chain), run_time=1)
                self.play(ends.becomes(divided), at=line.word("Divide"), run_time=1)
                self.wait(0.3)
                self.play(divided.becomes(root), run_time=0.9)
                self.wait(0.3)
                value = profile.name_bound(self.signs.worked_out())
                self.play(root.becomes(theorem), show(value).during(0.6, 1), run_time=1.2)
        return profile.bowl, theorem

    def state_the_theorem(self, bowl: Bowl, theorem: Text, laws: Laws) -> None:
        given = column(self.write.words(self.word("if"), size=0.42, room=6.3), laws.assumptions())
        then, place = self.write.words(self.word("then"), size=0.42, room=6.3), theorem.copy()
        PICTURE.part(left=0.51, bottom=0.12).stack(given, then, place, gap=0.5)
        credit = self.write.words(self.word("credit"), colour=self.theme.muted, size=0.36)
        PICTURE.part(right=0.5).place(credit, DOWN)
        with self.beat("theorem", hold=0.6):
            with self.say("given") as line:
                self.play(
                    self.clear_all_but(theorem, bowl.end).during(0, 0.2),
                    show(bowl.whole).during(0, 0.3),
                    bowl.view(ORBITED_SPIN, Box(-5.7, -2.5, -0.4, 2.6)),
                    theorem.animate.move_to(place),
                    run_time=2.2,
                )
                self.play(Write(given), at=line.word("samples"), run_time=2)
            with self.say("theorem") as line:
                self.play(Write(then))
                box = framed(place, self.theme.text)
                self.play(draw(box), show(credit), at=line.word("at most"))
