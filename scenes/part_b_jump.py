"""Part B's middle: how far one update goes, and whether it can carry w over the gap."""

import math

import numpy as np
from manim import DL, LEFT, UP, GrowFromCenter, VGroup, Write

from perceptron import jumps_gap, turn
from perceptron.jumps import jumping_updates
from production.script.templates import Phrase
from scenes.cast.part_b.eight_samples import LONG, OTHER
from scenes.cast.part_b.gap_and_road import ABOVE
from scenes.cast.part_b.gap_marks import HAIRLINE, TurnFan, gap_close_up, gap_tint
from scenes.cast.part_b.moves import (
    BUILT_IN_JUMP,
    BUILT_IN_LANDING,
    Move,
    real_jump,
    real_landing,
    real_step,
)
from scenes.cast.part_b.score_ruler import ScoreRuler
from scenes.cast.vectors import NamedArrow, Turn, Update, WeightArrow
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Conjecture,
    Dial,
    Label,
    Text,
    Tween,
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


class Jumps(Stage):
    probe: WeightArrow
    probe_tip: Array
    p: VGroup

    def move_the_score(self) -> None:
        run = self.settings.trace
        self.move = move = (real_step(run) if run and run.guarantee else None) or BUILT_IN_LANDING
        plane, theme, w, p = self.plane, self.theme, move.w, move.p
        self.w = Dial(self.probe_tip)
        self.pointer = WeightArrow(plane, self.w)
        ruler = ScoreRuler(plane, move, self.word("score"))
        self.p = ruler.sample()
        law = self.write.words(
            "(w + p) dot p = w dot p + norm(p)^2", size=0.5 if move.number else 0.62
        )
        PICTURE.part(bottom=0.35).place(law, LEFT, 0.05)
        room = PICTURE.part(left=0.37, bottom=0.22)
        if move.number:
            room = PICTURE.part(left=0.47, right=0.9, bottom=0.33)
            self.note_the_move(move, "in-a-line" if move.is_flat else "plane-of-w-and-p")
        else:
            self.note_built_in(needs_a_wedge=False)
            self.footnote(self.word("any-length"))
        level = plane.tilt(0, 2 * QUARTER - bearing(p), ruler.extent, 0.4, room)
        # A real triangle may be narrow, so its tips are named on their outer sides.
        outward = bool(move.number) and not move.is_flat
        names = (
            plane.label(
                "w" if w.any() else "w = 0", w, theme.weight, bearing(-p) if outward else None
            ),
            plane.label("w + p", w + p, side=bearing(p) if outward else None),
        )
        with self.beat("step", hold=1.2):
            with self.say("how-far"):
                self.remove(self.probe).add(self.pointer)
                self.play(
                    self.clear_all_but(self.pointer).during(0, 0.6),
                    [level, self.w.to(w)],
                    run_time=1.3,
                )
                self.play(draw(self.p, ruler), run_time=0.6)
                self.play(draw(ruler.pointer(w), ruler.reading(w)), run_time=0.6)
            self.update = Update(plane, self.w, p, theme.positive)
            brace, rise = ruler.rise(w)
            gains = self.write.words(self.word("gain"), room=3).next_to(rise, LEFT)
            with self.say("exactly"):
                self.play(ruler.slide(self.update), hide(self.pointer.label), show(names[0]))
                self.add(ruler.pointer(self.w))
                self.play(self.update.apply(), run_time=1.3)
                found = names[1], self.update.named("p"), ruler.reading(w + p)
                self.play(show(*found), run_time=0.5)
                self.play(GrowFromCenter(brace), show(rise, gains).during(0.4, 1))
                self.play(Write(law), run_time=1.2)

    def guess_that_w_never_jumps(self) -> Conjecture:
        plane = self.plane
        move = (real_landing(self.flat_table) if self.flat_table else None) or BUILT_IN_LANDING
        card = Conjecture(self.write, self.word("claim-never-jumps"), self.word("conjecture"))
        PICTURE.place(card, DL, 0.05)
        require(move.number or move.gap.contains(move.w + move.p), "w lands in the gap")
        view = np.array([(-1.8, 0), (1.8, 1.32)]), 0.15, ABOVE
        upright = self.frame_the_move(move) if move.number else plane.tilt(0, 0, *view)
        self.note_the_move(move)
        with self.beat("conjecture"):
            with self.say("last" if move.number else "inside"):
                if move is self.move:
                    self.wedge = gap_tint(plane, move.gap)
                    self.play(self.clear_all_but(self.p, self.pointer, self.update), run_time=0.4)
                    self.play(upright, show(plane, self.wedge, self.pointer), run_time=1.3)
                else:
                    self.set_out(move, upright)
                    self.update = Update(plane, self.w, move.p, self.theme.positive)
                    self.play(self.update.slide(), run_time=0.6)
                    self.play(self.update.apply(), run_time=0.9)
                    named = [self.update.named("p")] if move.w.any() else []
                    self.play(show(*named), run_time=0.3)
                    self.magnify_the_gap()
            with self.say("claim"):
                self.play(show(card))
        return card

    def break_the_conjecture(self, card: Conjecture) -> None:
        plane, theme, table = self.plane, self.theme, self.flat_table
        jumps = jumping_updates(table.run) if table else np.arange(0)
        move = (real_jump(table, jumps) if table else None) or BUILT_IN_JUMP
        counts = {"jumps": len(jumps), "updates": table.run.updates if table else 0}
        question = self.write.words(self.word("where"), size=0.62, room=5.8)
        self.below.part(left=0.5).place(question)
        backing = plate(question, theme)
        other = plane.arrow("sample p", OTHER, theme.positive, strength=0.45)
        close = [move.p, ZERO, OTHER, 0.92 * UP[:2]], 0.45, ABOVE.grown(0.15)
        self.note_the_move(move)
        with self.beat("test", "headline-own" if move.number else "headline", hold=2):
            if move.number:
                with self.say("own", number=move.number):
                    self.set_out(move, self.frame_the_move(move), card)
            elif table and counts["updates"]:
                with self.say("built-in"):
                    self.set_out(move, plane.frame(*close), card)
                    self.play(draw(other))
            else:
                with self.say("shorter") as line:
                    back = self.w.to(self.move.w)
                    self.play(back, hide(self.update).during(0.6, 1), draw(other))
                    self.play(self.w.to(move.w), at=line.word("with"), run_time=1.2)
            self.move, gap_name = move, self.name_the_gap(move.gap, self.gap_words(move))
            if move.number and move.gap.width < QUARTER / 2:
                gap_name = self.name_beside_the_gap(move)
            with self.say("ask"):
                self.play(*[] if move.number else [plane.frame(*close)], show(gap_name))
                self.play(Write(question), show(backing))
        self.update = jump = Update(plane, self.w, move.p, theme.positive)
        size = 0.62 * min(np.hypot(*move.corners[[1, 3]].T)) * plane.zoom()[0]
        swing = Turn(plane, move.w, self.w, theme.mistake, min(size, 1.7) if move.number else 1.7)
        verdict = self.write.words(self.word("over"), colour=theme.mistake, size=0.62, room=5.8)
        holds = (
            move.number - 1 not in jumps if move.number else not jumps_gap(move.gap, move.w, move.p)
        )
        found = "own" if move.number else "too-flat" if len(jumps) else "none"
        with (
            self.beat("jump", hold=0.7),
            self.say(found if counts["updates"] else "over", **counts),
        ):
            self.play(hide(question, gap_name), jump.slide(), dim(self.p), run_time=0.8)
            self.play(jump.apply(), show(swing).during(0, 0.1), run_time=1.8)
            self.play(
                card.refute(self.word("false"), holds_here=holds),
                Write(verdict.move_to(question)),
                show(jump.named("p")),
            )
            self.magnify_the_gap()

    def lengthen_w(self) -> None:
        longer = self.move.lengthened() if self.move.number else None
        move, long = (BUILT_IN_JUMP, LONG) if longer is None else (self.move, longer)
        plane, theme, old, p = self.plane, self.theme, Dial(move.w), move.p
        name, fan = (
            plane.label("p", lambda: old() + p / 2, side=QUARTER),
            TurnFan(plane, old, p, move.gap),
        )
        readings = self.read_the_angles(fan, move)
        view = (
            np.array([(-1.5, 0), (2.1, 2.35)]),
            0.15,
            PICTURE.part(bottom=0.06 * bool(self.settings.trace)),
        )
        if move.number:
            reach = [ZERO, long, long + p, 0.5 * np.linalg.norm(long) * move.gap.middle]
            view = np.array(reach), 0.5, PICTURE.part(left=0.36, bottom=0.1)
            self.note(self.word("made-longer"))
        else:
            self.note_built_in()
        require(abs(turn(long, p)) < move.gap.width, "a long w turns by less than the gap's width")
        with self.beat("repair", hold=0.3):
            with self.say("longer" if move is self.move else "longer-built-in") as line:
                if move is not self.move:
                    self.play(self.clear_all_but(plane), run_time=0.4)
                    self.recast(move, move.w + p)
                    self.play(plane.frame(move.corners, 0.6, ABOVE), run_time=0.5)
                    self.play(show(self.wedge, self.pointer), run_time=0.3)
                triangle = VGroup(
                    plane.arrow("old w", old, theme.weight, strength=0.45),
                    plane.arrow("update", self.w, theme.positive, old),
                )
                self.remove(self.update).add(triangle)
                self.play(
                    self.clear_all_but(plane, self.wedge, self.pointer, triangle), show(fan, name)
                )
                self.play(show(readings, plate(readings, theme, bool(move.number))), run_time=0.4)
                self.play(
                    old.to(long),
                    self.w.to(long + p),
                    plane.frame(*view),
                    until=line.end,
                    run_time=3,
                )
            with self.say("narrower") as line:
                self.play(fan.laid.to(1.0), at=line.word("that"), run_time=1.6)

    def read_the_angles(self, fan: TurnFan, move: Move) -> VGroup:
        write, theme = self.write, self.theme
        turned: Text = write.readout(
            self.word("turn"), lambda: write.degrees(abs(fan.angle())), colour=theme.mistake
        )
        width = write.readout(
            self.word("gap"), lambda: write.degrees(move.gap.width), colour=theme.best
        )
        return PICTURE.part(right=0.28, top=0.4).stack(turned, width, gap=0.35)

    def set_out(self, move: Move, view: Tween, *kept: VGroup) -> None:
        """Leaves one move for another, of which it shows the gap, w and p."""
        self.play(self.clear_all_but(self.plane, *kept), run_time=0.4)
        self.recast(move, move.w)
        self.play(view, show(self.plane), run_time=0.5)
        self.play(show(self.wedge), draw(self.pointer, self.p), run_time=0.6)

    def recast(self, move: Move, w: Array) -> None:
        self.move, self.w, self.wedge = move, Dial(w), gap_tint(self.plane, move.gap)
        self.pointer = WeightArrow(self.plane, self.w)
        self.p = NamedArrow(self.plane, "p", move.p, self.theme.positive)

    def frame_the_move(self, move: Move) -> Tween:
        room = ABOVE.part(right=0.72) if move.gap.width < HAIRLINE else ABOVE
        return self.plane.tilt(0, 0, [*move.corners, 0.8 * move.gap.middle], 0.35, room)

    def magnify_the_gap(self) -> None:
        if self.move.gap.width < HAIRLINE:
            for part in gap_close_up(self.plane, self.move, self.word):
                self.play(show(part), run_time=0.3)

    def name_beside_the_gap(self, move: Move) -> Label:
        """For a wedge too narrow to hold its name, which goes on the side away from w."""
        plane, gap = self.plane, move.gap
        edge, side = (gap.start, 0) if move.w[0] < 0 else (gap.end, 2 * QUARTER)
        return plane.label(
            self.gap_words(move),
            lambda: min(1, 3.1 / plane.zoom()[0]) * heading(edge),
            self.theme.best,
            side,
            size=0.46,
        )

    def gap_words(self, move: Move) -> Phrase:
        if move.number:
            return self.word("gap-width", angle=math.degrees(move.gap.width))
        return self.word("gap")

    def note_the_move(self, move: Move, *others: str) -> None:
        if not move.number:
            self.note_built_in()
            return
        self.note(*map(self.word, others))
        self.footnote(self.word("own-update", number=move.number))
