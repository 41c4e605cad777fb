"""The heart of the proof by distance: one step along its p, and what that takes off a square."""

import numpy as np
from manim import DL, DOWN, LEFT, RIGHT, UR, LaggedStart, VGroup, Write

from production.script.numbers import Figure
from scenes.cast.closer.approach import Step
from scenes.cast.closer.disc import GlowingPoint
from scenes.cast.closer.distance_laws import TableLaws, UnitLaws
from scenes.cast.closer.step_marks import (
    NamedSquare,
    PastMark,
    Reading,
    Triangle,
    break_mark,
    square,
)
from scenes.cast.closer.table_approach import Sketch
from scenes.cast.vectors import NamedArrow
from scenes.kit import (
    PICTURE,
    ZERO,
    Box,
    Chapter,
    Dial,
    Plane,
    Text,
    at_most,
    bearing,
    column,
    draw,
    framed,
    hide,
    require,
    show,
)

OVERHANG, NOTE_ROW = 1.1, 0.32


class OneStep(Chapter):
    """It takes over these from the beat that finds u."""

    plane: Plane
    laws: UnitLaws | TableLaws
    u: GlowingPoint
    unit: VGroup
    ahead: Text
    by_b: Text

    def look_along_p(self, step: Step) -> None:
        plane, theme, w = self.plane, self.theme, Dial(step.w)
        on_table = isinstance(step, Sketch)
        self.scale_note, self.breaks = self.own_up_to_the_scale(step)
        start = GlowingPoint(plane, "w", step.w, theme.weight, 1.0)
        if on_table:
            # To the right, a table's flat triangle leaves no room near the dot.
            end = GlowingPoint(plane, "w + p", w, theme.weight, -2.5, gap=0.12, size=0.44)
        else:
            end = GlowingPoint(plane, "w + p", w, theme.weight, 0.2)
        # Later, a table's step needs the room of its end's name for the name of its length.
        self.ends = VGroup(start, *(part for part in end if part is not end.label or not on_table))
        p = NamedArrow(plane, "p", step.p, theme.positive)
        if on_table and step.w @ step.p > -0.25:
            p.label.side = 0.8  # Away from the name of w + p.
        ends = (step.w @ step.p - 0.3, step.u @ step.p + 0.3) if on_table else (-0.6, 2.1)
        axis = plane.line("line of p", ends[0] * step.p, ends[1] * step.p, theme.muted, stroke=2)
        aside = 0.16 * (1 + step.left) if on_table else 0.16
        behind = PastMark(plane, step, 0, "0", theme.mistake, aside)
        ahead = PastMark(plane, step, 1, self.laws.stride, theme.floor, aside)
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
        view = [-aside / 0.64 * step.across, step.w, step.farthest]
        room = PICTURE.part(bottom=0.2, top=0.87)
        require(at_most(0, step.left), "the step does not pass u")
        with self.beat("along"):
            with self.say("measure"):
                kept = self.unit, self.ahead, self.by_b
                if isinstance(self.laws, TableLaws):
                    plane.frame(view, 0.3, room).finish_now()
                    lead = self.laws.a_step_ahead().move_to(fact_a, LEFT).set_y(front.get_y())
                    lead.shift(0.2 * LEFT)
                    self.play(self.clear_all_but(*kept), run_time=0.6)
                    self.play(
                        self.ahead.becomes(lead),
                        self.by_b.animate.next_to(lead, RIGHT, 0.3),
                        draw(p, start, axis, self.u),
                        show(self.scale_note),
                        run_time=1.8,
                    )
                else:
                    self.play(
                        self.clear_all_but(plane, self.u, *kept), draw(p, start), run_time=0.8
                    )
                    self.play(
                        plane.tilt(0, step.spin, view, 0.3, room),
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
                self.play(draw(triangle, *self.breaks), run_time=0.8)
                self.add(self.stride, self.old)
                self.play(w.to(step.after), show(end).during(0.5, 1), run_time=2)
                self.play(show(across), at=line.word("nothing"))

    def compare_squares(self, step: Step) -> None:
        plane, laws, theme, triangle = self.plane, self.laws, self.theme, self.triangle
        a, inward = step.left, bearing(step.across)
        one = plane.label(
            laws.stride,
            step.w + step.p / 2,
            theme.positive,
            inward,
            size=laws.stride_size,
            of=self.stride,
        )
        left = plane.label("a", (step.after + step.corner) / 2, side=inward, of=triangle.leg)
        across = plane.label(
            "c", (step.corner + step.u) / 2, side=bearing(step.p), of=triangle.base
        )
        corners = step.square(step.w, 1 + a)
        big = square(plane, corners, theme.text, 0.07)
        big_area = plane.label(
            f"({laws.stride} + a)^2", corners[[0, 3]].mean(axis=0), side=bearing(-step.p)
        )
        small = NamedSquare(plane, "a^2", step.square(step.after, a), theme.ceiling)
        before, after = self.laws.pythagoras(step)
        PICTURE.place(column(before, after), UR, 0.25)
        after.shift((before["along"].get_left() - after["along"].get_left()) * RIGHT)
        # A course's longer symbols would reach over the picture.
        after.shift(max(0, before.get_left()[0] - OVERHANG - after.get_left()[0]) * RIGHT)
        room = self.above_notes(bool(self.settings.trace))
        self.fall = room.place(laws.fall(), DOWN, 0.1)
        figure = room.part(right=1 if room == PICTURE else 0.93, bottom=0.19, top=0.85)
        kept = self.u, self.unit, self.stride, self.old, self.ends, triangle
        headline = "headline-radius" if isinstance(laws, TableLaws) else "headline"
        with self.beat("squares", headline, hold=0.6):
            with self.say("pythagoras"):
                self.play(
                    self.clear_all_but(*kept, self.scale_note, self.breaks),
                    plane.frame([*corners, step.farthest], 0.35, figure),
                )
                self.play(LaggedStart(*map(Write, (one, left, across))), run_time=0.8)
                self.play(before.born_from(along=VGroup(one, left), across=across), run_time=1.2)
                self.play(after.born_from(along=left, across=before["across"]), run_time=1.2)
            with self.say("strip" if isinstance(laws, TableLaws) else "fits") as line:
                self.play(show(big), Write(big_area))
                self.play(draw(small), at=line.word("new"), run_time=0.8)
                if isinstance(laws, TableLaws):
                    strip = np.array([step.w, step.after, corners[3] + step.p, corners[3]])
                    area = laws.strip().move_to(np.append(plane.at(strip.mean(axis=0)), 0))
                    tint = square(plane, strip, theme.positive, 0.25)
                    self.play(draw(tint), at=line.word("strip"), run_time=0.8)
                    self.play(Write(area), at=line.word("area"))
                    spare = area[-1]
                else:
                    unit = NamedSquare(
                        plane, "1", step.square(step.w, 1, outward=a), theme.positive
                    )
                    self.play(draw(unit), at=line.word("unit"), run_time=0.8)
                    spare = unit.area
            with self.say("falls-radius" if isinstance(laws, TableLaws) else "falls"):
                self.play(self.fall.born_from(before, after, step=spare))
                self.play(draw(framed(self.fall, theme.ceiling)), run_time=0.6)

    def own_up_to_the_scale(self, step: Step) -> tuple[VGroup, VGroup]:
        """A table's step has its real lengths written under it, and a break in a shortened leg."""
        if not isinstance(step, Sketch):
            return VGroup(), VGroup()
        scale = "to-scale" if step.to_scale else "not-to-scale"
        words = self.word(
            "schematic" if step.is_schematic else scale,
            k=step.number,
            along=1 + step.real_left,
            across=step.real_width,
        )
        note = self.write.heading(words, ZERO, self.theme.muted, 0.34, PICTURE)
        breaks = VGroup()
        if not (step.is_schematic or at_most(step.real_left, step.left)):
            breaks.add(break_mark(self.plane, step.corner, step.after, 0.35))
        if not (step.is_schematic or at_most(step.real_width, step.width)):
            # So near to u, one break cuts both distances too.
            breaks.add(break_mark(self.plane, step.corner, step.u, 0.87, up=0.65))
        return VGroup(PICTURE.place(note, DL, 0.02)), breaks

    def above_notes(self, rows: int) -> Box:
        return PICTURE._replace(bottom=PICTURE.bottom + 0.2 * bool(rows) + NOTE_ROW * rows)

    def note(self, name: str, room: float = 6, **values: int | Figure) -> Text:
        return self.write.words(self.word(name, **values), colour=self.theme.muted, room=room)
