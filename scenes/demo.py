"""The rule at work on a whole data set, in a batch and then online."""

import math
from collections.abc import Iterable

import numpy as np
from manim import DOWN, DR, UP, Group, Indicate, Mobject, VGroup, Write, linear

from perceptron import Outcome, Trace, blobs, train, train_batch
from production.picture.pacing import Moment, SpokenLine
from scenes.beat_plan import has_a_lift
from scenes.cast.correction import Correction
from scenes.cast.demo.chain import Chain, Links
from scenes.cast.demo.cube import Cube
from scenes.cast.demo.run_notes import Notes
from scenes.cast.demo.scatter import Blobs, OneFeature, Scatter, TwoFeatures
from scenes.cast.demo.standardising import standardising
from scenes.cast.demo.standing import Gallery, Standing
from scenes.cast.demo.table_lift import TableLift
from scenes.cast.demo.view import NOTES, Shot, View
from scenes.cast.endings import ending_of, mistakes_left
from scenes.cast.images import are_images
from scenes.cast.large_count import large_count
from scenes.cast.projections import features_of
from scenes.cast.replay import RestingReplay
from scenes.demo_hopes import Hopes
from scenes.kit import FULL, PICTURE, ZERO, Dial, Text, Tween, dim, draw, hide, require, show

SLOW_UPDATES = 4
# Beside a table, the chain has a small panel.
MOST_LINKS = 12
VIEWS: dict[int, type[Scatter | Cube]] = {1: OneFeature, 2: TwoFeatures, 3: Cube}
LEFT_NOTES = NOTES._replace(left=-NOTES.right, right=-NOTES.left)


class Demo(Hopes):
    def construct(self) -> None:
        self.blobs = train(*blobs(), ties=self.settings.ties)
        self.run = run = self.settings.trace or self.blobs
        self.built_in, self.note = run is self.blobs, Notes(self.write, self.word)
        self.scatter = Blobs(self.write, self.word, self.blobs)
        self.view: View = self.scatter if self.built_in else self.view_of_the_table()
        batch = train_batch(run.data, run.w0, ties=run.ties, max_passes=1)
        rings = self.meet_the_data(batch)
        flattening = self.lift_the_plane(self.view) if has_a_lift(run.data) else []
        self.correct_all_at_once(batch, rings, flattening)
        self.correct_one_by_one()
        self.compare(batch)
        self.note_the_sampling(self.view)
        if self.settings.standardized:
            self.standardise(self.settings.standardized)
        # The hopes are raised by the blobs' run, whatever a table's run did.
        self.drop_footnotes()
        if not self.built_in:
            self.footnote(self.word("built-in-example"))
        self.hope_for_no_jump(self.hope_for_one_way())

    def view_of_the_table(self) -> View:
        data = self.run.data
        kind = VIEWS.get(len(data.features)) or (Gallery if are_images(data) else Standing)
        view = kind(self.write, self.word, self.run)
        self.note_the_sampling(view)
        # There is room for one footnote.
        if not self.footnotes and view.hides_the_gap():
            self.footnote(self.word("thin-gap"))
        return view

    def note_the_sampling(self, view: View) -> None:
        self.drop_footnotes()
        if len(view.rows) < (samples := len(self.run.data)):
            self.footnote(self.word("drawn", drawn=len(view.rows), samples=samples))

    def meet_the_data(self, batch: Trace) -> Mobject:
        view, data, w0 = self.view, self.run.data, self.run.w0
        # Rings on every sample would only hide the data.
        all_tied = not w0.any() and batch.updates == len(data)
        rings = VGroup() if all_tied else view.mistakes_of(w0)
        verdict = self.note.verdict(batch.updates, 0.62, "wrong" if w0.any() else "all-wrong")
        NOTES.place(verdict).shift(DOWN * self.built_in)
        with self.beat("data"):
            with self.say(view.opening, samples=len(data), features=len(data.features)) as line:
                self.perform(view.entrance(), line)
            sample = VGroup()
            if data.bias and not has_a_lift(data):
                with self.say("bias"):
                    self.play(Write(sample.add(self.first_sample_lifted())), run_time=0.8)
            with self.say("start" if w0.any() else "start-zero", wrong=batch.updates):
                if moves := [*view.first_guess(), *[hide(sample).during(0, 0.3)] * len(sample)]:
                    self.play(moves)
                self.play(draw(rings), Write(verdict), self.note.clear_behind(verdict))
        return rings

    def first_sample_lifted(self) -> Text:
        return NOTES.place(self.note.lifted(features_of(self.run.data)[0]))

    def lift_the_plane(self, view: View) -> list[Tween]:
        """Returns the moves that put the flat picture back."""
        assert isinstance(view, TwoFeatures)
        lift, sample = TableLift(view), self.first_sample_lifted()
        with self.beat("lift", hold=0.6):
            with self.say("bias"):
                self.play(self.clear_all_but(view.key), show(lift.level), run_time=0.3)
                self.play(lift.rise(), run_time=2.4)
                self.play(Write(sample), run_time=0.8)
            if lift.shows_origin:
                with self.say("cut"):
                    self.play(draw(lift.cut))
        return [hide(sample).during(0, 0.3), *lift.hand_back()]

    def correct_all_at_once(self, batch: Trace, rings: Mobject, flattening: list[Tween]) -> None:
        view, left = self.view, mistakes_left(batch)
        verdict = view.notes.place(self.note.verdict(left), DOWN, 0.68)
        if self.built_in:
            PICTURE.part(right=0.46).place(verdict, DR, 0.1)
        links = None
        if view.holds_w and batch.updates:
            links = Links(batch, batch.updates if self.built_in else MOST_LINKS)
        chained = links is not None and (self.built_in or links.can_be_seen())
        with self.beat("batch"):
            if flattening:
                self.play(flattening, show(view.picture, rings).during(0.8, 1), run_time=1.2)
            if isinstance(view, Standing):
                with self.say("score-line"):
                    self.play(self.clear_all_but(view.picture, view.opener), run_time=0.3)
                    self.play(view.line_up(), run_time=2.2)
            landing = []
            name = "nothing" if not batch.updates else "add" if chained else "sum"
            with self.say(name, corrections=batch.updates) as line:
                self.play(self.clear_all_but(view.picture, rings), run_time=0.4)
                if links and chained:
                    landing = self.lay_the_chain(batch, links, rings, line.word("adds"))
                elif batch.updates:
                    self.add_up(batch, rings, line.word("Then"))
            with self.say("unsolved" if left else "solved", left=left):
                if landing:
                    self.play(landing, run_time=1.3)
                self.pass_verdict(verdict, batch)

    def lay_the_chain(
        self, batch: Trace, links: Links, rings: Mobject, start: Moment
    ) -> list[Tween]:
        """Returns the move of w to the end of the chain."""
        panel = room = NOTES.part(bottom=0.22, top=0.72)
        aside = []
        if self.built_in:
            panel, room = FULL.part(left=0.515), PICTURE.part(left=0.55, right=0.88, bottom=0.03)
            aside = [self.scatter.plane.move_into(FULL.part(right=0.485), self.scatter.fixed, 0.8)]
        chain = Chain(self.view.plane, batch, links, panel, room)
        counter = large_count(self.write, self.word("corrections"), chain.count, batch.updates)
        NOTES.place(counter, DOWN if self.built_in else UP)
        if links.are_sums:
            remark = self.note(self.word("bundled"), self.theme.muted, 0.28)
            aside = [show(remark.next_to((panel.centre[0], panel.top, 0), UP, 0.06))]
        arriving = show(chain.plane, counter), draw(chain.pointer), self.note.clear_behind(counter)
        self.play(*aside, [each.during(0.6, 1) for each in arriving])
        self.add(chain)
        self.play(chain.lay(), at=start, run_time=4)
        landing = chain.w.to(batch.weights), self.view.swing_to(batch.weights)
        return [hide(rings).during(0, 0.2), *landing]

    def add_up(self, batch: Trace, rings: Mobject, start: Moment) -> None:
        """Where no chain could be seen, the mistakes are only counted off."""
        view, found = self.view, Dial(0.0)

        def count() -> int:
            return round(found() * batch.updates)

        counter = large_count(self.write, self.word("corrections"), count, batch.updates)
        counted = view.rings(lambda: batch.rows[: count()], 1.7 * view.radius)
        self.play(show(view.notes.place(counter, UP), counted), hide(rings), run_time=0.4)
        self.play(found.to(1.0, linear), until=start, run_time=1.5)
        if not isinstance(view, Gallery):
            self.play(Write(NOTES.place(self.note.weights(batch.weights))), run_time=0.7)
        self.play(hide(counted).during(0, 0.2), view.swing_to(batch.weights), run_time=2)

    def correct_one_by_one(self) -> None:
        view, run, seen = self.view, self.run, Dial(0.0)
        steps, converged = RestingReplay(run, view.w, view.pose), run.outcome is Outcome.CONVERGED
        if run.updates > 3 * SLOW_UPDATES:
            steps.skip_every_other(after=SLOW_UPDATES)
        # A run that converges ends with one whole pass that finds nothing to correct.
        last = int(run.seen.max(initial=0)) + len(run.data) * converged

        def samples_seen() -> int:
            at_update = int(run.seen[steps.count() - 1]) if steps.count() else 0
            return max(math.floor(seen()), at_update)

        counter = large_count(self.write, self.word("updates"), steps.count, run.updates)
        verdict = self.note.verdict(mistakes_left(run))
        view.notes.stack(counter, verdict, gap=0.55)
        home = []
        if self.built_in:
            VGroup(counter, verdict).align_to(NOTES.place(counter.copy(), UP, 0.5), UP)
            home = [self.scatter.plane.move_into(FULL, [*self.scatter.fixed, ZERO], 0.1)]
        visited = view.among(lambda: np.arange(min(samples_seen(), len(run.data))))
        with self.beat("online"):
            with self.say("online"):
                self.play(self.clear_all_but(view.picture), run_time=0.3)
                self.play(*home, view.w.to(steps.states[0]), run_time=0.9)
                self.play(
                    dim(view.samples, to=0.25 if visited else 1),
                    dim(visited, to=0.3 if self.built_in else 1),
                    self.note.clear_behind(counter),
                    show(counter, view.arrow_for(steps.states)),
                    run_time=0.4,
                )
                for t in run.seen[:SLOW_UPDATES]:
                    self.play(seen.to(float(t), linear), run_time=min(0.4, 0.1 + (t - seen()) / 20))
                    self.correct(steps)
                if remaining := len(steps.stops) - 1 - steps.count():
                    self.play(steps.run_to(run.updates), run_time=min(4.5, 0.5 * remaining))
            with self.say(ending_of(run), updates=run.updates):
                seen.set(float(samples_seen()))
                self.play(seen.to(float(last), linear), run_time=1.4)
                self.pass_verdict(verdict, run)

    def correct(self, steps: RestingReplay) -> None:
        view, data, row = self.view, self.run.data, self.run.rows[steps.count()]
        ring, step = view.spotlight(row), VGroup()
        if isinstance(view, Scatter) and view.has_room_for(steps.states):
            step = Correction(view.plane, view.w(), data.x[row], data.y[row], 0.085)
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
        view, run, theme = self.view, self.run, self.theme
        left = [mistakes_left(each) for each in (batch, run)]
        rival, making_room = view.rival(batch.weights)
        both_work = not any(left) and not np.array_equal(batch.weights, run.weights)
        of_batch = self.note.summary(view, "batch", batch, theme.text, dashed=True)
        of_online = self.note.summary(view, "online", run, theme.weight, dashed=False)
        NOTES.place(Group(of_batch, of_online).arrange(DOWN, 0.5))
        if self.built_in:
            LEFT_NOTES.place(of_batch).shift(1.7 * DOWN)
            NOTES.place(of_online).shift(0.9 * UP)
        with self.beat("compare", "headline" if both_work else "headline-otherwise"):
            with self.say("both-work" if both_work else "otherwise", batch=left[0], online=left[1]):
                self.play(self.clear_all_but(view.picture), show(view.samples), run_time=0.4)
                arriving = show(of_online), self.note.clear_behind(of_online)
                self.play(*making_room, arriving, run_time=1.2 if making_room else 0.5)
                self.play(
                    draw(rival),
                    show(of_batch, view.facings(batch.weights)),
                    self.note.clear_behind(of_batch),
                )
            with self.say("follow") as line:
                # Indicate cannot tint an image.
                stress = [Indicate(of_online, 1.1, theme.weight)] * isinstance(of_online, VGroup)
                chosen = dim(rival, of_batch, to=0.65), *stress
                self.play(chosen, at=line.word("follow"), run_time=0.7)

    def standardise(self, short: Trace) -> None:
        run, change = self.run, standardising(self.view, short)
        require(short.updates < run.updates and not mistakes_left(short), "it is done far sooner")
        before = self.note.cost("as-given", run, short, self.theme.text)
        after = self.note.cost("standard", short, run, self.theme.best)
        NOTES.stack(before, after, gap=0.6)
        with self.beat("scale", hold=0.5):
            with self.say("why") as line:
                moves = change.moves()
                self.play(self.clear_all_but(self.view.key), next(moves).animations, run_time=0.5)
                self.play(show(before), run_time=0.3)
                self.perform(moves, line)
            name = "sooner-than-stopped" if mistakes_left(run) else "sooner"
            with self.say(name, updates=short.updates, before=run.updates):
                self.play(draw(change.result), show(after))
            if short.data.bias != run.data.bias:
                self.tell("bias-gained" if short.data.bias else "bias-lost")

    def pass_verdict(self, verdict: Text, run: Trace) -> None:
        marks = VGroup() if self.built_in else self.view.mistakes_of(run.weights)
        self.play(Write(verdict), self.note.clear_behind(verdict), draw(marks), run_time=0.8)

    def perform(self, moves: Iterable[Shot], line: SpokenLine) -> None:
        for animations, seconds, cue in moves:
            self.play(animations, at=line.word(cue) if cue else None, run_time=seconds)
