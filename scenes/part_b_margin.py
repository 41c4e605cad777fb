"""Part B's end: the widest road, the margin δ, and Fact B."""

import numpy as np
from manim import DL, LaggedStart, TransformFromCopy, VGroup, Write

from production.script.templates import Phrase
from scenes.cast.facts import margin_fact
from scenes.cast.part_b.eight_samples import GAP
from scenes.cast.part_b.gap_and_road import RoadFigure
from scenes.cast.part_b.road import MarginBar, Road, SampleShadows
from scenes.cast.vectors import NamedArrow, Shadow
from scenes.kit import (
    PICTURE,
    ZERO,
    Dial,
    Layer,
    at_most,
    bearing,
    dim,
    draw,
    heading,
    hide,
    plate,
    require,
    show,
)
from scenes.part_b_stage import Stage


class Margin(Stage):
    def widen_the_road(self) -> RoadFigure:
        table, plane, theme = self.table, self.plane, self.theme
        figure = RoadFigure.of(table) if table else RoadFigure.built_in()
        cloud, star, best = figure.cloud, figure.star, figure.run.guarantee
        assert best
        first, *others = (*figure.bearings, bearing(star))
        aim = Dial(first)
        self.unflipped = cloud.samples(plane, flipped=0.0)
        ring = 0.16 if table and len(cloud.rows) > 12 else 0.25
        self.road = road = Road(plane, cloud.x, cloud.p, aim, ring)
        self.best = plane.boundary("best boundary", star, theme.best, dashed=True)
        boundary = plane.boundary("boundary", lambda: heading(aim()), theme.weight)
        on_best, on_road = figure.name_places
        names = [
            plane.label(
                self.word("best"), on_best, theme.best, bearing(-star), size=0.4, of=self.best
            ),
            plane.label(self.word("road"), on_road, gap=0.02, size=0.46),
        ]
        origin = plane.marks("origin", ZERO, theme.text, 0.07, layer=Layer.WEIGHT)
        self.margin = MarginBar(plane, figure.nearest_unflipped, star, 0.62 if table else 0.85)
        self.road_names = VGroup(*names, road.touched, self.margin.other_half)
        letter = self.margin.letter(figure.bar_length) if table else self.margin.label
        self.road_names.add(letter if table else origin)
        note = cloud.stretch_note(self.write, self.word("stretched-across"))
        shadow = figure.nearest @ star / figure.unit
        require(np.isclose(shadow, best.margin, atol=0), "the bar ends on a nearest sample")
        self.note_the_samples(figure, *cloud.count_note(self.word))
        opening = "finite" if not table else "own-stretched" if cloud.factor > 1 else "own"
        with self.beat("road", hold=0.5):
            with self.say(opening, times=cloud.factor) as line:
                self.play(
                    self.clear_all_but(plane).during(0, 0.4),
                    plane.frame(*figure.both_classes).during(0, 0.5 if table else 1),
                    show(self.unflipped, note).during(0.5, 1),
                    run_time=1.8,
                )
                self.play(draw(boundary if not table else VGroup(), origin), run_time=0.7)
                if cloud.factor > 1:
                    self.play(cloud.stretched.to(1.0), at=line.word("stretch"), run_time=2)
            if table:
                with self.say("room" if others else "edge-on"):
                    self.play(draw(boundary if others else self.best))
            with self.say("widen" if others else "widest") as line:
                self.play(show(road).during(0, 0.2), road.opened.to(1.0), run_time=1.6)
                self.play(draw(road.touched), run_time=0.5)
                if others:
                    self.play(aim.to(others[0]), at=line.word("turn"), run_time=1.8)
                    self.play(aim.to(others[1]), run_time=1.4)
                self.play(hide(boundary), show(self.best, *names), run_time=0.5)
            with self.say("margin") as line:
                self.play(draw(self.margin.bar), at=line.word("distance"), run_time=1.2)
                self.play(draw(self.margin.other_half), self.margin.aside.to(figure.aside))
                self.play(
                    show(letter, *self.state_the_margin(figure)),
                    at=line.word("margin"),
                    run_time=0.7,
                )
            if table and table.run.data.bias:
                self.tell("lifted")
        return figure

    def cast_shadows(self, figure: RoadFigure) -> None:
        plane, theme, cloud, star = self.plane, self.theme, figure.cloud, figure.star
        tip, to_scale = figure.star_arrow()
        name = "w^*" if to_scale else self.word("towards-best")
        self.star = NamedArrow(plane, name, tip, theme.best)
        self.shadows = shadows = SampleShadows(plane, figure.lit, cloud.p[cloud.rows], star)
        if figure.is_built_in:
            solved = plane.wedge("gap", GAP.start, GAP.end, theme.best)
        else:
            solved = plane.region("positive side", [star], theme.positive)
        with self.beat("margin", hold=0.5):
            with self.say("across") as line:
                self.play(draw(self.star), show(shadows.corner), run_time=1.2)
                self.play(show(solved), at=line.word("It"), run_time=0.7)
            with self.say("same") as line:
                self.play(
                    hide(self.road_names, solved).during(0, 0.2),
                    self.unflipped.flipped.to(1.0),
                    self.margin.flipped.to(1.0),
                    self.margin.aside.to(0.0),
                    plane.frame(*figure.flipped_view),
                    run_time=1.6,
                )
                self.play(
                    LaggedStart(*map(draw, shadows.rays)),
                    show(shadows.feet, shadows.axis).during(0.6, 1),
                    dim(self.road, to=0.5),
                    at=line.word("shortest"),
                    run_time=1.4,
                )
                named = [show(self.margin.label).during(0.7, 1)] if self.table else []
                self.play(self.margin.slid.to(1.0), *named, at=line.word("is"), run_time=1.6)

    def earn_the_fact(self, figure: RoadFigure) -> None:
        plane, theme, star, tip = self.plane, self.theme, figure.star, Dial(figure.nearest)
        run, best, noted = figure.run, figure.run.guarantee, bool(self.settings.trace)
        assert best
        p, shadow = (
            NamedArrow(plane, "p", tip, theme.positive),
            Shadow(plane, tip, star, theme.floor),
        )
        shadow.bar.set_stroke(opacity=0.6)
        fact = PICTURE.part(left=0.38).place(margin_fact(self.write, self.word, run).scale(1.5))
        holds = best.margin > 0 and at_most(best.margin, run.data.p @ best.direction, best.radius)
        law = self.write.formula(
            "[shadow: p dot w^*] >= [margin: delta] > 0", holds=holds, size=0.9
        )
        foot = 0.1 if self.table else 0.05 * noted
        backing = plate(PICTURE.part(left=0.5, bottom=foot, top=foot + 0.2).place(law), theme)
        sources = self.star.arrow, p.arrow, shadow.ray, self.margin.bar
        emblem = [ZERO, figure.nearest, figure.star_arrow()[0]]
        room = PICTURE.part(right=0.36, bottom=0.19 * bool(self.table))
        self.note_the_samples(figure)
        with self.beat("fact", hold=0.8):
            with self.say("every"):
                self.play(hide(self.shadows, self.road, self.best), draw(p, shadow), run_time=0.6)
                self.play(Write(law), show(backing), run_time=1.2)
                for sample in (*figure.visited, figure.nearest):
                    self.play(tip.to(sample), run_time=1)
            with self.say("keep"):
                self.play(
                    hide(self.unflipped, backing).during(0, 0.4),
                    plane.tilt(0, -bearing(star), emblem, 0.6, room),
                    dim(plane),
                    run_time=1.4,
                )
                self.play(*map(TransformFromCopy, sources, fact.icon), run_time=1.1)
                self.play(law.becomes(fact.law), run_time=1.1)
                self.play(show(fact), run_time=0.6)

    def note_the_samples(self, figure: RoadFigure, *more: Phrase) -> None:
        if self.table is None:
            self.note_built_in()
        elif self.table.is_whole:
            self.note(self.word("turned"), *more)
        else:
            self.note(self.word("edge-on" if figure.cloud.factor > 1 else "along-across"), *more)

    def state_the_margin(self, figure: RoadFigure) -> list[VGroup]:
        """A table's δ as a number, where no sample can hide it."""
        if self.table is None:
            return []
        value = self.write.formula(
            f'delta = [floor: "{self.write.number(self.table.margin)}"]',
            holds=np.isclose(figure.nearest[1] / figure.unit, self.table.margin, atol=0),
        )
        PICTURE.part(bottom=0.07 * (figure.cloud.factor > 1)).place(value, DL, 0.1)
        return [VGroup(plate(value, self.theme), value)]
