"""The race's last beats: from any start, it is a bound on the angle between w and w*."""

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup, Write, linear

from perceptron import narrow_gap, train
from scenes.cast.arena import ALONG, Arena, past_the_bound
from scenes.cast.proof import Proof
from scenes.cast.race_charts import CosineChart
from scenes.cast.race_laws import SHADOW, Laws
from scenes.cast.race_signs import Signs
from scenes.cast.vectors import Angle, NamedArrow
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Chapter,
    Text,
    around_origin,
    bearing,
    dim,
    draw,
    hide,
    show,
)

CHART = Box(-6.0, -2.95, 5.8, 1.35)
FIGURE, WORKING = PICTURE.part(right=0.52), PICTURE.part(left=0.55, bottom=0.14)
EASIEST_ANGLE = 0.6


class FromAnyStart(Chapter):
    signs: Signs

    def start_anywhere(self, proof: Proof) -> None:
        """The built-in samples get a new start. A lecturer's table keeps the one it was given."""
        if proof.trace is not self.settings.trace:
            data, w0 = narrow_gap()
            proof = Proof.of(train(data.normalized(), w0, ties=self.settings.ties))
        laws = Laws(self.write, proof, any_start=True)
        arena = Arena(self.write, self.word, proof)
        start = NamedArrow(
            arena.plane, "w_0", lambda: arena.head_start() * arena.states[0], self.theme.weight
        )
        floor, ceiling, clearing = self.move_the_start(arena, laws, start)
        bound = self.divide(arena, laws, start, floor, ceiling, clearing)
        signs = Signs(self.write, self.word, proof, self.signs.has_footnotes)
        self.pass_one(laws, signs, bound)

    def move_the_start(self, arena: Arena, laws: Laws, start: VGroup) -> tuple[Text, Text, VGroup]:
        plane, clearing = arena.plane, self.signs.clearing(WORKING.left)
        plane.frame(
            around_origin(arena.radius() or arena.guarantee.radius), 0.45, FIGURE
        ).finish_now()
        floor, ceiling = laws.floor(5.7, 0.66), laws.ceiling(5.7, 0.66)
        WORKING.stack(floor, ceiling, gap=0.8)
        arena.head_start.set(0.0)
        with self.beat("start"), self.say("any" if laws.starts_at_zero else "elsewhere"):
            self.play(self.clear_all_but(), run_time=0.3)
            self.play(
                show(plane, clearing, arena.axis, arena.wall, arena.circle).during(0, 0.2),
                show(start, arena.name_axis(-0.6)).during(0.1, 0.4),
                arena.head_start.to(1.0),
                # At w₀ = 0 the circle is a point, until the first update.
                arena.k.to(float(laws.starts_at_zero)),
                run_time=1.9,
            )
            self.play(Write(floor), show(arena.name_floor()), run_time=0.9)
            self.play(Write(ceiling), show(arena.name_ceiling()), run_time=0.9)
        return floor, ceiling, clearing

    def divide(
        self, arena: Arena, laws: Laws, start: VGroup, floor: Text, ceiling: Text, clearing: VGroup
    ) -> Text:
        plane, (k, w) = arena.plane, clearest_moment(arena)
        # Far enough out for its name to fit inside it.
        angle = Angle(plane, "beta", 0, bearing(w), self.theme.text, 3.0)
        shadow_name = plane.label(SHADOW, w * (0.45, 0), side=-QUARTER, gap=0.2)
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
        arena.w.set(w)
        with self.beat("cosine", hold=1.3):
            with self.say("beta") as line:
                self.play(
                    self.clear_all_but(plane, clearing, arena.axis, floor, ceiling).during(0, 0.2),
                    plane.frame([ZERO, w, w * ALONG], 0.8, FIGURE),
                    floor.animate.scale(0.8).move_to(WORKING.place(floor.copy(), UP, 0.2)),
                    ceiling.animate.scale(0.8).move_to(WORKING.place(ceiling.copy(), DOWN, -0.1)),
                    draw(arena.pointer).during(0.3, 1),
                    run_time=1,
                )
                arena.k.set(float(k))
                self.play(draw(arena.shadow, shadow_name), run_time=0.7)
                self.play(draw(angle), Write(cosine), at=line.word("cosine"), run_time=1.3)
                self.play(show(along := arena.name_axis(-0.5)), at=line.word("w*"), run_time=0.5)
            with self.say("divide") as line:
                self.play(
                    plane.frame(np.array(quadrant), 0.15, FIGURE),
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

    def pass_one(self, laws: Laws, signs: Signs, bound: Text) -> None:
        guarantee, panel = laws.guarantee, signs.clear_of_footnotes(CHART)
        chart = CosineChart(self.write, panel, guarantee, past_the_bound(guarantee), laws.cosines)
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
                    show(chart, chart.scales(), chart.lower).during(0, 0.2),
                    draw(chart.real, chart.name_real("cos beta")).during(0, 0.3),
                    show(chart.name_lower(self.word("lower"))).during(0.45, 0.6),
                    chart.k.to(chart.last, linear),
                    run_time=self.rest_of_line(2),
                )
            with self.say("own", bound=signs.allowed) as line:
                zone, warning = chart.beyond_one(self.word("impossible"))
                self.play(show(zone), Write(warning), at=line.word("cosine"), run_time=1)
                self.play(bound.becomes(squeezed), at=line.word("shadow"))
                self.play(draw(chart.crossing(signs.crossing())), at=line.word("start"))
            self.tell("next")


def clearest_moment(arena: Arena) -> tuple[int, Array]:
    """A k and its w, with an angle that is easy to see, and if possible a floor above 0."""
    moments = [
        (int(k), w) for k, w in zip(arena.replay.stops, arena.states, strict=True) if w.any()
    ]
    bounded = [(k, w) for k, w in moments if arena.guarantee.floor(k) > 0]
    return min(bounded or moments, key=lambda each: abs(bearing(each[1]) - EASIEST_ANGLE))
