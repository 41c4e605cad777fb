"""The textbook's proof: w's shadow on w* grows like k, and its length only like √k.

Here are the beats in the plane. Those in space are in race_solid.py, and the last in race_coda.py.
"""

import numpy as np
from manim import DL, DOWN, LEFT, RIGHT, UL, UP, UR, LaggedStart, VGroup, Write, linear

from scenes.cast.endings import ending_of
from scenes.cast.proof import proof_for
from scenes.cast.race.arena import ALONG, Arena, past_the_bound
from scenes.cast.race.closeups import NARROWEST_STEP, RunCloseUp, WallCloseUp
from scenes.cast.race.given import Given
from scenes.cast.race.laws import LENGTH, SHADOW, Laws, StandingLaws
from scenes.cast.race.one_update import OneUpdate
from scenes.cast.race.sideways import SidewaysStep, Spiral
from scenes.cast.race.signs import Signs
from scenes.cast.race.stretching import UNDER_TAG
from scenes.cast.race.wall import Stripes, Wall
from scenes.cast.vectors import Shadow, WeightArrow
from scenes.kit import (
    PICTURE,
    QUARTER,
    Array,
    Dial,
    Text,
    around_origin,
    at_most,
    column,
    dim,
    draw,
    framed,
    heading,
    hide,
    require,
    show,
)
from scenes.race_coda import FromAnyStart
from scenes.race_solid import InSpace

WALL_STEPS, SPIRAL_STEPS, EARLY_STEPS = 6, 12, 3
BESIDE = PICTURE.part(left=0.56, bottom=0.12)


class Race(InSpace, FromAnyStart):
    def construct(self) -> None:
        proof = proof_for(self)
        self.signs = Signs(self.write, self.word, proof, bool(self.settings.trace))
        arena = Arena(self.write, self.word, proof, raised=bool(self.footnotes))
        laws = Laws(self.write, proof)
        self.counter = self.signs.counter(arena.replay, max(99, past_the_bound(proof.guarantee)))
        self.unit = self.signs.corner_tag(laws.unit_length())
        self.correct_the_footnotes(arena)
        self.recall_the_facts()
        self.lay_out_the_samples(arena)
        self.measure_w_twice(arena, laws)
        self.gain_a_margin(arena, laws)
        self.push_the_wall(arena, laws)
        gain = self.expand_the_square(arena, laws)
        ceiling = self.grow_the_circle(arena, laws, gain)
        limits = self.run_the_race(arena, laws, ceiling)
        self.close_the_trap(arena, limits)
        profile = self.stack_the_moments(arena, limits)
        climb = self.climb_the_sliver(arena, profile)
        self.look_from_the_side(arena, profile, climb, laws)
        bowl, theorem = self.solve_for_k(profile, climb, laws)
        self.state_the_theorem(bowl, theorem, laws)
        self.start_anywhere(proof)

    def correct_the_footnotes(self, arena: Arena) -> None:
        """The usual one, of a flattening that keeps shadows, may be false."""
        if arena.trace.data.dimension == 1:
            self.drop_footnotes()
            self.footnote(self.word("one-weight"))
        if arena.shadows.hides:
            self.drop_footnotes()
            for name in ["lifted"] * arena.trace.data.bias + ["rounding"]:
                self.footnote(self.word(name))

    def recall_the_facts(self) -> None:
        angle, margin = self.signs.angle_fact().scale(1.45), self.signs.margin_fact().scale(1.45)
        PICTURE.part(bottom=0.1).place(column(angle, margin, gap=-0.3, aligned=LEFT))
        with self.beat("recap"):
            with self.say("angle"):
                self.play(draw(angle), run_time=1.5)
            with self.say("margin"):
                self.play(draw(margin), run_time=1.5)

    def lay_out_the_samples(self, arena: Arena) -> None:
        signs, given = self.signs, Given(arena)
        facts = column(signs.angle_fact(), signs.margin_fact(), gap=0, aligned=LEFT)
        BESIDE.stack(facts, *(note := signs.thinned()), gap=0.1)
        spokes, dots = given.samples()
        with self.beat("given"), self.say("race") as line:
            self.play(show(arena.plane, signs.clearing(0.6)), draw(spokes, dots), run_time=1)
            self.play(draw(given.best(), given.rim(signs.radius())), show(*note), run_time=0.9)
            if given.stretch:
                tag = arena.stretch_tag(given.stretch)
                axis_name = show(arena.name_axis(-5.55)).during(0.8, 1)
                stretch = given.stretch.during(0.15, 1)
                self.play(show(tag).during(0, 0.15), stretch, axis_name, run_time=1.6)
            self.play(draw(given.clearance(signs.margin())), run_time=0.7)
            self.play(
                LaggedStart(*map(draw, facts), lag_ratio=0.5), at=line.word("run"), run_time=1.6
            )

    def measure_w_twice(self, arena: Arena, laws: Laws) -> None:
        plane, size, angle = arena.plane, 1.5 * arena.guarantee.radius, Dial(0.62)

        def w() -> Array:
            return size * heading(angle())

        shadow_name = plane.label(SHADOW, lambda: w() * (0.5, 0), side=-QUARTER, gap=0.2, size=0.8)
        length_name = plane.label(LENGTH, lambda: w() / 2, side=lambda: angle() + QUARTER, size=0.8)
        law = PICTURE.place(laws.shadow_within_length(), RIGHT, 0.05).shift(0.5 * UP)
        view = plane.frame(size * np.array([(0, -0.1), (1, 0.6)]), 0.3, PICTURE.part(right=0.66))
        with self.beat("rivals"):
            with self.say("runner") as line:
                self.play(self.clear_all_but(plane).during(0, 0.5), show(arena.axis), view)
                self.play(draw(WeightArrow(plane, w), arena.name_axis()), run_time=0.7)
                shadow = Shadow(plane, w, ALONG, self.theme.best)
                self.play(draw(shadow, shadow_name), at=line.word("shadow"))
            with self.say("length"):
                self.play(Write(length_name), run_time=0.7)
            with self.say("never"):
                self.play(angle.to(0.08), run_time=1.1)
                self.play(angle.to(0.62), run_time=0.8)
                self.play(
                    show(self.signs.backing(law)),
                    law.born_from(shadow_name, length_name),
                    run_time=1.1,
                )

    def gain_a_margin(self, arena: Arena, laws: Laws) -> None:
        plane, replay, fact = arena.plane, arena.replay, self.signs.margin_fact()
        # From 0 the first update only copies p, so the second is the one to watch.
        k = int(laws.starts_at_zero and arena.trace.updates > 1)
        start = "w" if laws.starts_at_zero else "w = w_0"
        update, counter = OneUpdate(arena, k), self.early_counter(arena)
        w, tag = update.before(), arena.stretch_tag(update.view)
        name = plane.label(start, arena.w, of=w)
        new, split, gain = lines = laws.shadow_gain()
        BESIDE.stack(fact, column(*lines, gap=0.3, aligned=LEFT), gap=0.3)
        with self.beat("shadow"):
            with self.say("zero" if laws.starts_at_zero else "start"):
                self.play(
                    self.clear_all_but(plane, arena.axis).during(0, 0.4),
                    update.view.during(0.4 if tag else 0, 1),
                    show(tag).during(0.3, 0.45),
                )
                self.play(show(w, name, counter, update.far_origin()), run_time=0.3)
                self.play(replay.run_to(k), run_time=0.7)
            with self.say("gain") as line:
                self.play(draw(update.step()), at=line.word("adds"))
                self.play(draw(update.after()), at=line.word("moves"))
                self.play(show(self.signs.backing(*lines)), Write(VGroup(new, split)), run_time=1.2)
                measured = bool(self.settings.trace)
                colour = self.theme.best if measured else self.theme.floor
                self.play(draw(update.gain(colour), fact), at=line.word("shadow"))
                self.play(
                    gain.born_from(split, margin=fact.law["margin"]),
                    *([show(update.least_gain())] if measured else []),
                    at=line.word("at least"),
                )

    def early_counter(self, arena: Arena) -> VGroup:
        """A run that needs no updates is given a few, to show what they would do."""
        if arena.trace.updates:
            return self.counter
        return self.signs.counter(arena.replay, 9, "k-imagined")

    def push_the_wall(self, arena: Arena, laws: Laws) -> None:
        count, foot = min(WALL_STEPS, len(arena.states) - 1), arena.wall.foot
        floor = PICTURE.place(laws.floor(room=4.2), UR, 0.2).shift(0.9 * DOWN)
        within = PICTURE.part(right=0.66, top=0.92)
        view = arena.look_at_updates(count, within._replace(bottom=max(within.bottom, foot)))
        tag, is_lost = arena.stretch_tag(view), arena.step_after(view) < 2 * NARROWEST_STEP
        head = UNDER_TAG.top if tag else arena.wall.head
        wall = Wall(arena.plane, arena.wall_at, arena.k, (foot, head))
        axis_name = VGroup() if is_lost else arena.name_axis()
        cast = wall, arena.pointer, arena.trail, arena.shadow, axis_name, self.early_counter(arena)
        with self.beat("wall"):
            with self.say("wall"):
                self.play(
                    self.clear_all_but(arena.plane, arena.axis).during(0, 0.4),
                    view.during(0.4 if tag else 0, 1),
                    show(tag).during(0.3, 0.45),
                    *arena.replay.rewind(),
                )
                stripes = Stripes(wall, count)
                steps = [WallCloseUp(arena, count)] if is_lost else []
                named = steps[0].stripes.names if steps else stripes.held_to_view().names
                self.play(show(stripes, *cast, *steps), run_time=0.5)
                self.play(arena.replay.run_to(count), run_time=self.rest_of_line(at_least=4))
            with self.say("floor"):
                birth = floor.born_from(floor=named) if named else Write(floor)
                self.play(show(self.signs.backing(floor)), birth, run_time=1.6)
                self.play(draw(framed(floor, self.theme.floor)))

    def expand_the_square(self, arena: Arena, laws: Laws) -> Text:
        plane, step = arena.plane, SidewaysStep(arena.plane, arena.guarantee.radius)
        square, loose, shorter, shortest = lines = laws.expansion()
        for each in lines:
            PICTURE.place(each, UP, 0.1)
        reason = self.write.words(self.word("angle-fact"), colour=self.theme.mistake, size=0.4)
        remark = VGroup(laws.cross_term(), reason).arrange(RIGHT, 0.35)
        lift = 0.035 if self.footnotes else 0
        figure = PICTURE.part(bottom=0.1 + lift, top=0.71 + lift)
        view = plane.frame(step.extent, 0.1, figure)
        with self.beat("length"):
            with self.say("expand") as line:
                self.play(self.clear_all_but(plane).during(0, 0.4), view, run_time=0.7)
                self.play(draw(step.before, step.before_name), run_time=0.5)
                self.play(draw(step.step, step.step_name), at=line.word("Add"), run_time=0.6)
                self.play(draw(step.sum, step.sum_name), run_time=0.5)
                self.play(show(self.signs.backing(square)), Write(square), run_time=1.3)
            with self.say("drop") as line:
                self.play(draw(step.ahead, step.angle), run_time=0.7)
                self.play(square.brace("cross", remark), at=line.word("middle"), run_time=0.7)
                # With a term struck out it is no equation, so the sign changes at that moment.
                self.play(
                    square.becomes(loose), loose.strike("cross"), at=line.word("So"), run_time=0.6
                )
                self.play(loose.becomes(shorter), run_time=0.8)
            with self.say("sideways"):
                self.play(step.lean.to(0.0), draw(step.limit), run_time=1.5)
                self.play(hide(step.angle), draw(step.corner), run_time=0.5)
            with self.say("unit" if laws.unit else "radius") as line:
                measure = step.name_step(laws.step_length())
                self.play(hide(step.step_name), show(measure, self.unit), run_time=0.7)
                self.play(shorter.becomes(shortest), at=line.word("so"), run_time=1)
                self.play(draw(framed(shortest, self.theme.ceiling)), at=line.word("gains"))
        return shortest

    def grow_the_circle(self, arena: Arena, laws: Laws, gain: Text) -> Text:
        plane, side = arena.plane, PICTURE.part(right=0.46, top=0.8)
        within = self.signs.clear_of_footnotes(PICTURE.part(left=0.5, bottom=0.02))
        spiral = Spiral(plane, arena.guarantee, arena.k, SPIRAL_STEPS)
        squared, ceiling = side.place(laws.squared_ceiling(5.3)), side.place(laws.ceiling(5.3))
        caveat = self.write.words(self.word("imagined"), colour=self.theme.muted, size=0.36, room=6)
        PICTURE.part(right=0.46).place(caveat, UP, 0.1)
        with self.beat("circle"):
            with self.say("spiral"):
                self.play(
                    self.clear_all_but(plane, gain, self.unit).during(0, 0.4),
                    gain.animate.scale(min(0.73, side.size[0] / gain.width)).next_to(
                        ceiling, UP, 0.8
                    ),
                    plane.frame(around_origin(arena.guarantee.ceiling(SPIRAL_STEPS)), 0, within),
                    *arena.replay.rewind(),
                    run_time=0.8,
                )
                backing = self.signs.backing(gain, ceiling)
                self.play(show(arena.circle, spiral, self.counter, backing, caveat), run_time=0.3)
                self.play(arena.k.to(SPIRAL_STEPS, linear), run_time=3.9)
            with self.say("ceiling") as line:
                self.play(Write(squared), run_time=1)
                self.play(squared.becomes(ceiling), at=line.word("√k"))
                self.play(draw(framed(ceiling, self.theme.ceiling)))
        return ceiling

    def run_the_race(self, arena: Arena, laws: Laws, earned: Text) -> StandingLaws:
        run, early = arena.trace, min(arena.trace.updates, EARLY_STEPS)
        ceiling = PICTURE.place(laws.ceiling(3.8, 0.7), UL, 0.05).shift(0.1 * DOWN)
        floor = PICTURE.place(laws.floor(3.75, 0.7), UR, 0.05).shift(0.2 * DOWN)
        backing = VGroup(*map(self.signs.backing_for_limit, (ceiling, floor)))
        arena.w.set(arena.states[early])
        moments = {early: arena.states[early], run.updates: arena.real_run()[-1, :2]}
        w: VGroup = arena.pointer
        if any(arena.is_short(tip, arena.make_room(k)) for k, tip in moments.items()):
            w = VGroup(dot := arena.dot(), arena.plane.label("w", arena.w, side=0.5, of=dot))
        starts_lost, ends_lost = (RunCloseUp.is_needed(arena, k) for k in (early, run.updates))
        close_up = [RunCloseUp(arena, early)] if starts_lost or ends_lost else []
        note = self.signs.updates_drawn(PICTURE.part(right=0.22, bottom=0.14), DL)
        with self.beat("run", "headline" if run.updates else "headline-already-right"):
            with self.say("trapped") as line:
                self.play(
                    self.clear_all_but(arena.plane, arena.circle, earned, self.unit).during(0, 0.2),
                    earned.becomes(ceiling),
                    show(backing).during(0.6, 1),
                    arena.make_room(early),
                    arena.k.to(float(early)),
                )
                self.play(draw(arena.axis, w, arena.whole_trail(), self.counter))
                self.play(
                    show(arena.wall, arena.beyond, *close_up), Write(floor), at=line.word("past")
                )
                self.play(show(arena.room), at=line.word("inside"))
            with self.say("real"):
                pull_back = arena.keep_up(early, run.updates)
                replay = arena.replay.run_to(run.updates)
                self.play(replay, pull_back, show(note).during(0, 0.1), run_time=3)
            with self.say(ending_of(run), updates=run.updates):
                if not ends_lost:
                    self.play(show(arena.solutions(self.word("solutions"))), *map(hide, close_up))
        return StandingLaws(floor, ceiling, backing)

    def close_the_trap(self, arena: Arena, limits: StandingLaws) -> None:
        plane, guarantee, last = arena.plane, arena.guarantee, past_the_bound(arena.guarantee)
        require(at_most(guarantee.ceiling(last), guarantee.floor(last)), "the wall gets past")
        alarm, margin = self.theme.mistake, PICTURE.part(left=0.75)
        warning = self.write.words(self.word("if-continued"), colour=alarm, size=0.4, room=3.3)
        verdict = self.write.words(self.signs.no_room(), colour=alarm, size=0.62, room=3.1)
        margin.place(warning, UP, 1.2)
        margin.place(verdict).shift(1.1 * DOWN)
        last_place = plane.rings(
            "last place", guarantee.floor(guarantee.bound) * ALONG, alarm, 0.25
        )
        ghost = arena.ghost()
        kept = plane, arena.axis, arena.wall, arena.beyond, arena.circle, arena.room, self.counter
        with self.beat("trap"):
            with self.say("suppose"):
                self.play(
                    self.clear_all_but(*kept, *limits, self.unit),
                    dim(ghost, to=0.55),
                    show(self.signs.backing(warning)),
                    Write(warning),
                    run_time=1,
                )
                leap = [arena.get_under_way()] if arena.is_lost_in_the_trap() else []
                self.play(
                    arena.make_room(last), *leap, run_time=self.rest_of_line(2) if leap else 1.2
                )
            with self.say("gains"):
                self.play(arena.k.to(guarantee.bound, linear), run_time=self.rest_of_line(4))
            with self.say("nowhere", bound=self.signs.allowed) as line:
                self.play(hide(ghost), draw(last_place))
                self.play(show(self.signs.backing(verdict)), Write(verdict), run_time=1.2)
                self.play(arena.k.to(last), hide(last_place).during(0, 0.3), until=line.end)
