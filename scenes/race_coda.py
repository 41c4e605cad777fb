"""The race's last beats: from any start, it is a bound on the angle between w and w*."""

import math

import numpy as np
from manim import DL, DOWN, RIGHT, UP, UR, VGroup, Write, linear

from perceptron import narrow_gap, train
from scenes.cast.proof import Proof
from scenes.cast.race.arena import ALONG, Arena
from scenes.cast.race.cosine_chart import CosineChart, LogCosineChart
from scenes.cast.race.laws import SHADOW, Laws
from scenes.cast.race.signs import TOP_ROW, Signs
from scenes.cast.vectors import Angle, NamedArrow
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Chapter,
    Layer,
    Text,
    around_origin,
    at_most,
    bearing,
    dim,
    draw,
    heading,
    hide,
    require,
    show,
)

CHART = Box(-6.0, -2.95, 5.8, 1.35)
FIGURE, WORKING = PICTURE.part(right=0.52), PICTURE.part(left=0.55, bottom=0.14)
EASIEST_ANGLE, EASIEST_FLOOR = 0.6, 0.35
# Less than these cannot be seen: an angle, and a shadow and a floor as shares of the ceiling.
LEAST_ANGLE, LEAST_SHADOW, LEAST_FLOOR = 0.3, 0.2, 0.05
# In units of R, for showing what any other start would do.
OTHER_START = heading(2.4)
REMARK = TOP_ROW.part(left=0.45)
LOG_CHART = Box(-5.6, -2.05, 5.8, 1.35)


class FromAnyStart(Chapter):
    signs: Signs

    def start_anywhere(self, proof: Proof) -> None:
        """The built-in samples get a new start. A lecturer's table keeps the one it was given."""
        if proof.trace is not self.settings.trace:
            data, w0 = narrow_gap()
            proof = Proof.of(train(data.normalized(), w0, ties=self.settings.ties))
        laws = Laws(self.write, proof, any_start=True)
        arena = Arena(self.write, self.word, proof)
        start = NamedArrow(arena.plane, "w_0", arena.start, self.theme.weight)
        floor, ceiling, clearing = self.move_the_start(arena, laws, start)
        bound = self.divide(arena, laws, start, floor, ceiling, clearing)
        signs = Signs(self.write, self.word, proof, self.signs.has_footnotes)
        self.pass_one(arena, laws, signs, bound)

    def move_the_start(self, arena: Arena, laws: Laws, start: VGroup) -> tuple[Text, Text, VGroup]:
        plane, clearing = arena.plane, self.signs.clearing(WORKING.left)
        w0 = arena.guarantee.radius * OTHER_START if laws.starts_at_zero else arena.states[0]
        plane.frame(around_origin(math.hypot(*w0)), 0.45, FIGURE).finish_now()
        floor, ceiling = laws.floor(5.7, 0.66), laws.ceiling(5.7, 0.66)
        WORKING.stack(floor, ceiling, gap=0.8)
        arena.start.set(ZERO)
        with self.beat("start"), self.say("any" if laws.starts_at_zero else "elsewhere"):
            self.play(self.clear_all_but(), run_time=0.3)
            self.play(
                show(plane, clearing, arena.axis, arena.wall, arena.circle).during(0, 0.2),
                show(start, arena.name_axis(-0.6)).during(0.1, 0.4),
                arena.start.to(w0),
                run_time=1.9,
            )
            self.play(Write(floor), show(arena.name_floor()), run_time=0.9)
            self.play(Write(ceiling), show(arena.name_ceiling()), run_time=0.9)
            if laws.starts_at_zero:
                self.return_to_zero(arena, start)
        return floor, ceiling, clearing

    def return_to_zero(self, arena: Arena, start: VGroup) -> None:
        """At w₀ = 0 the circle is a point, so it goes on to the first update."""
        plane, counter = arena.plane, self.signs.counter(arena.replay, 99)
        dot = plane.marks("w₀", ZERO, self.theme.weight, 0.09, layer=Layer.WEIGHT)
        name = plane.label("w_0 = 0", ZERO, self.theme.weight, 2.5, of=dot)
        self.play(
            arena.start.to(ZERO),
            hide(start).during(0.7, 1),
            show(dot, name, counter).during(0.85, 1),
            run_time=1.2,
        )
        self.play(arena.k.to(1.0), run_time=0.9)

    def divide(
        self, arena: Arena, laws: Laws, start: VGroup, floor: Text, ceiling: Text, clearing: VGroup
    ) -> Text:
        plane, real = arena.plane, clearest_moment(arena)
        k, w = real or imagined_moment(arena)
        remark = VGroup()
        if not real:
            remark = self.signs.remark(self.word("imagined-w", updates=k), REMARK, UR)
        # Far enough out for its name to fit inside it.
        angle: VGroup = Angle(plane, "beta", 0, bearing(w), self.theme.text, 3.0)
        if not bearing(w):
            angle = VGroup(plane.label("beta = 0", 0.75 * w, self.theme.text, QUARTER, gap=0.2))
        outside = QUARTER if w[1] < 0 else -QUARTER
        shadow_name = plane.label(SHADOW, w * (0.45, 0), side=outside, gap=0.2)
        cosine, bound = WORKING.place(laws.cosine()), WORKING.place(laws.cosine_bound(room=5.7))
        proviso = self.write.words(self.word("proviso"), colour=self.theme.muted, size=0.34)
        proviso.next_to(bound, DOWN, 0.15)
        least, most = arena.limits_on(w, k)
        reach = arena.guarantee.ceiling(k)
        quadrant = [
            arena.states[0],
            w,
            (reach, -0.12 * reach),
            (0, reach),
            arena.guarantee.floor(k) * ALONG,
        ]
        view = plane.frame(np.array(quadrant), 0.15, FIGURE)
        if arena.is_short(arena.states[0], view):
            start = VGroup()
        arena.w.set(w)
        with self.beat("cosine", hold=1.3):
            with self.say("beta") as line:
                self.play(
                    self.clear_all_but(plane, clearing, arena.axis, floor, ceiling).during(0, 0.2),
                    plane.frame([ZERO, w, w * ALONG], 0.8, FIGURE),
                    floor.animate.scale(0.8).move_to(WORKING.place(floor.copy(), UP, 0.2)),
                    ceiling.animate.scale(0.8).move_to(WORKING.place(ceiling.copy(), DOWN, -0.1)),
                    draw(arena.pointer, remark).during(0.3, 1),
                    run_time=1,
                )
                arena.k.set(float(k))
                self.play(draw(arena.shadow, shadow_name), run_time=0.7)
                self.play(draw(angle), Write(cosine), at=line.word("cosine"), run_time=1.3)
                self.play(show(along := arena.name_axis(-0.5)), at=line.word("w*"), run_time=0.5)
            with self.say("divide") as line:
                self.play(
                    view,
                    dim(most, to=0.5),
                    hide(along).during(0, 0.3),
                    dim(start, to=0.75).during(0.7, 1),
                    run_time=0.9,
                )
                self.play(
                    show(arena.wall, arena.name_floor()),
                    draw(least),
                    at=line.word("floor"),
                    run_time=0.6,
                )
                self.play(
                    show(arena.circle, arena.name_ceiling(), most),
                    at=line.word("length"),
                    run_time=0.7,
                )
                self.play(
                    hide(cosine).during(0, 0.3),
                    bound.born_from(floor, ceiling),
                    hide(floor, ceiling).during(0, 0.3),
                    show(proviso).during(0.6, 1),
                    run_time=1.3,
                )
        return bound

    def pass_one(self, arena: Arena, laws: Laws, signs: Signs, bound: Text) -> None:
        run = arena.real_run()
        run = run[run[:, :2].any(axis=1)]
        cosines = np.column_stack([run[:, 2], run[:, 0] / np.hypot(run[:, 0], run[:, 1])])
        chart, note = (
            CosineChart(self.write, signs.clear_of_footnotes(CHART), laws.guarantee, cosines),
            VGroup(),
        )
        if arena.is_far_below_bound():
            chart = LogCosineChart(self.write, LOG_CHART, laws.guarantee, cosines)
            note = signs.remark(self.word("logarithmic"), PICTURE.part(right=0.5), DL)
        squeezed = laws.cosine_bound(room=6.1, capped=True)
        caveat = self.write.words(self.word("proviso"), colour=self.theme.muted, size=0.36, room=3)
        PICTURE.place(VGroup(squeezed, caveat).arrange(RIGHT, 0.7), UP, -0.04)
        with self.beat("impossible"):
            with self.say("grows"):
                self.play(
                    self.clear_all_but(bound).during(0, 0.5),
                    bound.animate.move_to(squeezed, RIGHT),
                    show(caveat).during(0.5, 1),
                    run_time=0.6,
                )
                self.play(
                    show(chart, chart.scales(), chart.lower, note).during(0, 0.2),
                    draw(chart.real, chart.name_real("cos beta")).during(0, 0.3),
                    show(chart.name_lower(self.word("lower"))).during(0.45, 0.6),
                    chart.k.to(chart.last, linear),
                    run_time=self.rest_of_line(2),
                )
            with self.say("own", bound=signs.allowed) as line:
                zone, warning = chart.beyond_one(self.word("impossible"))
                self.play(show(zone), Write(warning), at=line.word("cosine"), run_time=1)
                self.play(bound.becomes(squeezed), at=line.word("shadow"))
                self.play(
                    draw(chart.crossing(signs.crossing())),
                    at=line.word("start"),
                )
            self.tell("next")


def clearest_moment(arena: Arena) -> tuple[int, Array] | None:
    """A k and its w, if the run has one with an angle, a shadow and a floor that can be seen."""
    guarantee = arena.guarantee
    moments = [(int(row[2]), row[:2]) for row in arena.real_run() if row[:2].any()]
    # With one weight there is no angle, even to imagine.
    if arena.trace.data.dimension > 1 or not moments:
        moments = [
            (k, w)
            for k, w in moments
            if abs(bearing(w)) > LEAST_ANGLE
            and w[0] > LEAST_SHADOW * guarantee.ceiling(k)
            and guarantee.floor(k) > LEAST_FLOOR * guarantee.ceiling(k)
        ]
    bounded = [(k, w) for k, w in moments if guarantee.floor(k) > 0]
    return min(
        bounded or moments, key=lambda each: abs(bearing(each[1]) - EASIEST_ANGLE), default=None
    )


def imagined_moment(arena: Arena) -> tuple[int, Array]:
    """A k that the bound allows, and a w in the middle of the room that it then has."""
    guarantee = arena.guarantee
    ks = np.floor(np.linspace(0, float(guarantee.max_updates), 200))
    lowers = np.nan_to_num(guarantee.cosine_bound(ks), nan=-1)
    k = ks[abs(lowers - EASIEST_FLOOR).argmin()]
    lower = np.clip(guarantee.floor(k) / guarantee.ceiling(k), 0, 1)
    angle = min(EASIEST_ANGLE, 0.6 * math.acos(lower))
    w = guarantee.ceiling(k) * (0.6 + 0.4 * lower / math.cos(angle)) * heading(angle)
    require(at_most(guarantee.floor(k), w[0]), "the imagined w is past the wall")
    return int(k), w
