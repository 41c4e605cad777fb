"""The last beats of `demo`: two hopes that the run on the blobs raises."""

import numpy as np
from manim import DOWN, DR, RIGHT, UR, VGroup

from perceptron import Trace, turn
from scenes.cast.corridor import Corridor
from scenes.cast.demo.hopes import Hope, corrections_so_far, old_arrows, sweep
from scenes.cast.demo.scatter import PADDING, Blobs
from scenes.cast.replay import RestingReplay
from scenes.cast.vectors import Turn, gap_of
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Chapter,
    bearing,
    dim,
    draw,
    heading,
    hide,
    plate,
    require,
    show,
)
from scenes.kit.layout import FOOTNOTE_SIZE

BESIDE_HOPES = PICTURE.part(right=0.54)


class Hopes(Chapter):
    blobs: Trace
    scatter: Blobs
    built_in: bool

    def hope_for_one_way(self) -> Hope:
        scatter, plane, path = self.scatter, self.scatter.plane, self.blobs.path
        turns = [turn(w, p) for w, p in zip(path, self.blobs.data.p[self.blobs.rows], strict=False)]
        require(np.array(turns) > 0, "on the blobs, w only turns counter-clockwise")
        steps = RestingReplay(self.blobs, scatter.w)
        behind = VGroup(old_arrows(plane, steps), corrections_so_far(plane, steps, self.blobs))
        turned = Turn(plane, self.blobs.w0, scatter.w, self.theme.text, 1.9)
        hope = Hope(self.write, self.word("claim-never-back"), self.word("hope-a"))
        PICTURE.place(hope, RIGHT)
        with self.beat("hopes", hold=0.5):
            with self.say("one-way" if self.built_in else "one-way-blobs") as line:
                if not self.built_in:
                    self.play(self.clear_all_but(), run_time=0.4)
                    self.play(show(scatter.picture), run_time=0.6)
                    self.hold_until(line.word("Here"))
                self.play(self.clear_all_but(plane), run_time=0.4)
                scatter.w.set(self.blobs.w0)
                self.play(
                    plane.frame([*path, ZERO], 0.4, BESIDE_HOPES),
                    draw(scatter.pointer(None, 0.095)),
                    run_time=1,
                )
                self.add(behind, turned)
                self.play(steps.run_to(self.blobs.updates), run_time=2.4)
            with self.say("always"):
                self.play(show(hope), run_time=0.6)
        return hope

    def hope_for_no_jump(self, one_way: Hope) -> None:
        scatter, plane, gap = self.scatter, self.scatter.plane, gap_of(self.blobs.data)
        require(gap.contains(self.blobs.weights), "the boundary stops in the corridor")
        steps = RestingReplay(self.blobs, scatter.w)
        inside = 3.7 * heading(bearing(gap.middle) + QUARTER + 0.15)
        name = self.write.words(self.word("corridor"), lambda: plane.at(inside), size=0.5, room=3)
        corridor = Corridor(plane, gap, turned=1.0).add(name)
        hope = Hope(self.write, self.word("claim-never-across"), self.word("hope-b"))
        upper = PICTURE.place(one_way.copy(), UR).shift((-0.2, -0.1, 0))
        hope.next_to(upper, DOWN, buff=0.05)
        # The corridor's edge runs through the corner where a footnote stands.
        notes = (PICTURE.place(self.write.words(n, size=FOOTNOTE_SIZE), DR) for n in self.footnotes)
        backing = [plate(note, self.theme, opaque=True) for note in notes]
        with self.beat("corridor", hold=0.8):
            with self.say("stops") as line:
                self.play(
                    self.clear_all_but(plane, one_way).during(0, 0.3),
                    plane.frame(scatter.fixed, PADDING, BESIDE_HOPES),
                    one_way.animate.move_to(upper),
                    run_time=1,
                )
                self.play(draw(scatter.samples, scatter.boundary), run_time=0.6)
                self.play(show(corridor, *backing), at=line.word("empty"))
            with self.say("hope") as line:
                self.play(hide(scatter.boundary), dim(scatter.samples, to=0.6), run_time=0.3)
                scatter.w.set(self.blobs.w0)
                self.play(show(scatter.boundary), run_time=0.3)
                self.add(sweep(plane, steps))
                self.play(
                    steps.run_to(self.blobs.updates),
                    show(hope).during(0.35, 0.5),
                    until=line.word("Can"),
                    run_time=3,
                )
