"""The rule at work on a whole data set, in a batch and then online."""

import math

import numpy as np
from manim import DOWN, DR, RIGHT, UP, UR, Indicate, VGroup, VMobject, Write, linear

from perceptron.datasets import blobs
from perceptron.geometry import turn
from perceptron.training import Outcome, Trace, train, train_batch
from production.picture.pacing import Moment
from production.script.templates import Phrase
from scenes.cast.chain import Chain
from scenes.cast.correction import Correction
from scenes.cast.endings import ending_of, mistakes_left
from scenes.cast.hopes import Corridor, Hope, corrections_so_far, sweep, trail
from scenes.cast.scatter import NOTES, PADDING, Scatter, swatch
from scenes.cast.stepping import Steps, tally
from scenes.cast.vectors import Turn, gap_of
from scenes.kit import (
    FULL,
    PICTURE,
    ZERO,
    Array,
    Chapter,
    Dial,
    Shape,
    Text,
    Tween,
    column,
    dim,
    draw,
    hide,
    plate,
    require,
    show,
)

SLOW_UPDATES = 4
MOST_RINGS = 150
NOTE_ROOM = float(NOTES.size[0])
LEFT_NOTES = NOTES._replace(left=-NOTES.right, right=-NOTES.left)
BESIDE_HOPES = PICTURE.part(right=0.54)


class Demo(Chapter):
    def construct(self) -> None:
        self.blobs = train(*blobs(), ties=self.settings.ties)
        self.run = run = self.settings.trace or self.blobs
        self.built_in = run is self.blobs
        self.scatter = Scatter(self.write, self.word, run, named=not self.built_in)
        batch = train_batch(run.data, run.w0, ties=run.ties, max_passes=1)
        if len(self.scatter.rows) < len(run.data):
            self.footnote(self.word("drawn", drawn=len(self.scatter.rows), samples=len(run.data)))
        self.correct_all_at_once(batch, self.meet_the_data(batch))
        self.correct_one_by_one()
        self.compare(batch)
        self.return_to_the_blobs()
        self.hope_for_no_jump(self.hope_for_one_way())

    def meet_the_data(self, batch: Trace) -> Shape:
        scatter, data, w0, theme = self.scatter, self.run.data, self.run.w0, self.theme
        # Rings on every sample, or on hundreds, would only hide the data.
        all_tied = not w0.any() and batch.updates == len(data)
        ringed = batch.rows[:0] if all_tied or batch.updates > MOST_RINGS else batch.rows
        rings = scatter.rings(lambda: ringed, theme.mistake, 2 * scatter.samples.radius)
        count = self.word("wrong" if w0.any() else "all-wrong", wrong=batch.updates)
        verdict = NOTES.place(self.note(count, self.verdict_colour(batch.updates), 0.62))
        legend = VGroup(scatter.names, scatter.ticks())
        if not scatter.is_plane:
            caveat = self.write.words(self.word("projection"), colour=theme.muted, room=7)
            legend = VGroup(caveat.next_to(scatter.plane, DOWN))
        if self.built_in:
            legend = VGroup(
                scatter.plane.label(self.word(name), at, colour, side, size=0.55)
                for name, at, colour, side in (
                    ("positive", (-1.9, -0.9), theme.positive, math.pi),
                    ("negative", (2.3, 1.3), theme.negative, 0),
                )
            )
            verdict.shift(DOWN)
        with self.beat("data"):
            with self.say("samples" if scatter.is_plane else "projection", samples=len(data)):
                self.play(show(scatter.plane), draw(scatter.samples))
                self.play(show(legend, scatter.key), run_time=0.7)
            if data.bias:
                self.tell("bias")
            with self.say("start" if w0.any() else "start-zero", wrong=batch.updates):
                if scatter.is_plane:
                    self.play(draw(scatter.boundary, self.pointer(w0[None])), show(scatter.sides))
                self.play(draw(rings), Write(verdict), self.clear_behind(verdict))
        return rings

    def correct_all_at_once(self, batch: Trace, rings: Shape) -> None:
        scatter, left = self.scatter, mistakes_left(batch)
        verdict = NOTES.place(self.verdict(left), DOWN, 0.55)
        if self.built_in:
            PICTURE.part(right=0.46).place(verdict, DR, 0.1)
        with self.beat("batch"):
            if not scatter.is_plane:
                with self.say("scores"):
                    self.play(self.clear_all_but(scatter.picture), run_time=0.5)
                    ticks = scatter.ticks()
                    self.play(scatter.scored.to(1.0), show(scatter.picture, ticks), run_time=2)
            landing = []
            name = "nothing" if not batch.updates else "add" if scatter.holds_w else "sum"
            with self.say(name, corrections=batch.updates) as line:
                self.play(
                    self.clear_all_but(scatter.picture, rings), show(scatter.ticks()), run_time=0.4
                )
                if name == "add":
                    landing = self.lay_the_chain(batch, rings, line.word("adds"))
                elif name == "sum":
                    self.add_up(batch, rings, line.word("Then"))
            with self.say("unsolved" if left else "solved", left=left):
                if landing:
                    self.play(landing, run_time=1.3)
                self.play(Write(verdict), self.clear_behind(verdict), run_time=0.8)

    def lay_the_chain(self, batch: Trace, rings: Shape, start: Moment) -> list[Tween]:
        """Returns the move of w to the end of the chain."""
        scatter = self.scatter
        panel = room = NOTES.part(bottom=0.22, top=0.72)
        aside = []
        if self.built_in:
            panel, room = FULL.part(left=0.515), PICTURE.part(left=0.55, right=0.88, bottom=0.03)
            aside = [scatter.plane.move_into(FULL.part(right=0.485), scatter.fixed, 0.8)]
        chain = Chain(scatter.plane, batch, panel, room)
        counter = tally(self.write, self.word("corrections"), chain.count, batch.updates)
        NOTES.place(counter, DOWN if self.built_in else UP)
        arriving = show(chain.plane, counter), draw(chain.pointer), self.clear_behind(counter)
        self.play(*aside, [each.during(0.6, 1) for each in arriving])
        self.add(chain)
        self.play(chain.lay(), at=start, run_time=4)
        return [
            hide(rings).during(0, 0.2),
            chain.w.to(batch.weights),
            scatter.swing_to(batch.weights),
        ]

    def add_up(self, batch: Trace, rings: Shape, start: Moment) -> None:
        """With more than two weights no arrow is drawn, so the mistakes are only counted off."""
        scatter, found = self.scatter, Dial(0.0)

        def count() -> int:
            return round(found() * batch.updates)

        counter = NOTES.place(tally(self.write, self.word("corrections"), count, batch.updates), UP)
        total = NOTES.place(self.note(self.coordinates(batch.weights), size=0.42))
        counted = scatter.rings(
            lambda: batch.rows[: count()], self.theme.mistake, 1.7 * scatter.samples.radius
        )
        self.play(show(counter, counted), hide(rings), run_time=0.4)
        self.play(found.to(1.0, linear), until=start, run_time=1.5)
        self.play(Write(total))
        self.play(hide(counted).during(0, 0.2), scatter.swing_to(batch.weights), run_time=2)

    def correct_one_by_one(self) -> None:
        scatter, run, seen = self.scatter, self.run, Dial(0.0)
        steps, converged = Steps(run, scatter.w), run.outcome is Outcome.CONVERGED
        # A run that converges ends with one whole pass that finds nothing to correct.
        last = int(run.seen.max(initial=0)) + len(run.data) * converged

        def samples_seen() -> int:
            at_update = int(run.seen[steps.count() - 1]) if steps.count() else 0
            return max(math.floor(seen()), at_update)

        counter = tally(self.write, self.word("updates"), steps.count, run.updates)
        verdict = self.verdict(mistakes_left(run))
        NOTES.stack(counter, verdict, gap=0.55)
        home = []
        if self.built_in:
            VGroup(counter, verdict).align_to(NOTES.place(counter.copy(), UP, 0.5), UP)
            home = [scatter.plane.move_into(FULL, [*scatter.fixed, ZERO], 0.1)]
        visited = scatter.among(lambda: np.arange(min(samples_seen(), len(run.data))))
        with self.beat("online"):
            with self.say("online"):
                self.play(self.clear_all_but(scatter.picture), show(scatter.ticks()), run_time=0.3)
                self.play(*home, scatter.w.to(run.w0), run_time=0.9)
                self.play(
                    dim(scatter.samples, to=0.25),
                    dim(visited, to=0.3 if self.built_in else 1),
                    self.clear_behind(counter),
                    show(counter, self.pointer(steps.states)),
                    run_time=0.4,
                )
                for t in run.seen[:SLOW_UPDATES]:
                    self.play(seen.to(float(t), linear), run_time=min(0.4, 0.1 + (t - seen()) / 20))
                    self.correct(steps)
                if remaining := len(steps.stops) - 1 - steps.count():
                    self.play(steps.run_to(run.updates), run_time=min(8, 0.6 * remaining))
            with self.say(ending_of(run), updates=run.updates):
                seen.set(float(samples_seen()))
                self.play(seen.to(float(last), linear), run_time=1.4)
                self.play(Write(verdict), self.clear_behind(verdict), run_time=0.8)

    def correct(self, steps: Steps) -> None:
        scatter, data, row = self.scatter, self.run.data, self.run.rows[steps.count()]
        ring = VGroup(
            scatter.rings(lambda: row, self.theme.mistake, 0.2), scatter.among(lambda: row)
        )
        step = VGroup()
        if scatter.has_room_for(steps.states):
            step = Correction(scatter.plane, scatter.w(), data.x[row], data.y[row], 0.085)
            self.play(
                draw(ring, step).during(0, 0.3),
                step.turn_round().during(0.35, 0.8),
                step.slide().during(0.4, 1),
                run_time=0.85,
            )
        else:
            self.play(draw(ring), run_time=0.5)
        self.play(
            steps.run_to(steps.count() + 1),
            hide(ring).during(0.1, 0.3),
            dim(step, to=float(self.built_in)).during(0.8, 1),
            run_time=0.6,
        )

    def compare(self, batch: Trace) -> None:
        scatter, run, theme = self.scatter, self.run, self.theme
        left = [mistakes_left(each) for each in (batch, run)]
        both_work = not any(left) and not np.array_equal(batch.weights, run.weights)
        rival: VMobject = VGroup()
        if scatter.is_plane:
            rival = scatter.plane.boundary("batch boundary", batch.weights, theme.text, dashed=True)
        of_batch = self.summary("batch", batch, theme.text, dashed=True)
        of_online = self.summary("online", run, theme.weight, dashed=False)
        NOTES.stack(of_batch, of_online, gap=0.5)
        if self.built_in:
            LEFT_NOTES.place(of_batch).shift(1.7 * DOWN)
            NOTES.place(of_online).shift(0.9 * UP)
        with self.beat("compare", "headline" if both_work else "headline-otherwise"):
            with self.say("both-work" if both_work else "otherwise", batch=left[0], online=left[1]):
                restored = show(scatter.ticks(), scatter.samples)
                self.play(self.clear_all_but(scatter.picture), restored, run_time=0.4)
                self.play(show(of_online), self.clear_behind(of_online), run_time=0.5)
                self.play(draw(rival), show(of_batch), self.clear_behind(of_batch))
            with self.say("follow") as line:
                chosen = dim(rival, of_batch, to=0.65), Indicate(of_online, 1.1, theme.weight)
                self.play(chosen, at=line.word("follow"), run_time=0.7)

    def summary(self, method: str, run: Trace, colour: str, dashed: bool) -> VGroup:
        """It has a swatch of its boundary only if that is in the picture."""
        drawn = self.scatter.is_plane and len(self.scatter.plane.boundary_ends(run.weights))
        return column(
            *([swatch(colour, dashed)] if drawn else []),
            self.note(self.word(method), colour),
            self.note(self.coordinates(run.weights), size=0.42),
            self.verdict(mistakes_left(run), 0.42),
        )

    def return_to_the_blobs(self) -> None:
        """The hopes are raised by the blobs' run, whatever a table's run did."""
        if not self.built_in:
            self.drop_footnotes()
            self.scatter = Scatter(self.write, self.word, self.blobs, named=False)

    def hope_for_one_way(self) -> Hope:
        scatter, plane, path = self.scatter, self.scatter.plane, self.blobs.path
        turns = [turn(w, p) for w, p in zip(path, self.blobs.data.p[self.blobs.rows], strict=False)]
        require(np.array(turns) > 0, "on the blobs, w only turns counter-clockwise")
        steps = Steps(self.blobs, scatter.w)
        behind = VGroup(trail(plane, steps), corrections_so_far(plane, steps, self.blobs))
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
        scatter, plane = self.scatter, self.scatter.plane
        require(
            gap_of(self.blobs.data).contains(self.blobs.weights),
            "the boundary stops in the corridor",
        )
        steps = Steps(self.blobs, scatter.w)
        corridor = Corridor(plane, self.blobs.data, self.word("corridor"))
        hope = Hope(self.write, self.word("claim-never-across"), self.word("hope-b"))
        upper = PICTURE.place(one_way.copy(), UR).shift((-0.2, -0.1, 0))
        hope.next_to(upper, DOWN, buff=0.05)
        with self.beat("corridor", hold=0.8):
            with self.say("stops") as line:
                self.play(
                    self.clear_all_but(plane, one_way).during(0, 0.3),
                    plane.frame(scatter.fixed, PADDING, BESIDE_HOPES),
                    one_way.animate.move_to(upper),
                    run_time=1,
                )
                self.play(draw(scatter.samples, scatter.boundary), run_time=0.6)
                self.play(show(corridor), at=line.word("empty"))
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

    def pointer(self, states: Array) -> VGroup:
        """The arrow w, if the picture has room for these states of it, or else its direction."""
        scatter = self.scatter
        if not scatter.holds_w or not states.any():
            return VGroup()
        return scatter.pointer(None if scatter.has_room_for(states) else self.word("direction"))

    def coordinates(self, w: Array) -> Phrase:
        shown = [self.write.number(float(each)) for each in w[:3]] + ["…"] * (len(w) > 3)
        separator = "; " if "," in "".join(shown) else ", "
        return self.word("weights", weights=separator.join(shown))

    def note(self, phrase: Phrase, colour: str | None = None, size: float = 0.5) -> Text:
        return self.write.words(phrase, colour=colour, size=size, room=NOTE_ROOM)

    def clear_behind(self, *notes: VMobject) -> Tween:
        return show(*(plate(each, self.theme) for each in notes))

    def verdict(self, left: int, size: float = 0.5) -> Text:
        return self.note(self.word("left", left=left), self.verdict_colour(left), size)

    def verdict_colour(self, wrong: int) -> str:
        return self.theme.mistake if wrong else self.theme.best
