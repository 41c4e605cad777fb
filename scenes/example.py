"""One run worked by hand, a visit at a time, on the lecturer's table if there is one."""

from collections import Counter

from manim import Animation, LaggedStart, VGroup, Write

from perceptron import Outcome, Visit, mistakes
from production.script.lines import whole_ticks
from scenes.cast.example.board import Board, Working, flown_in, terms_of
from scenes.cast.example.figure import EDGE, PlaneFigure, WorkedFigure
from scenes.cast.example.image_figure import EDGE as IMAGES_EDGE
from scenes.cast.example.image_figure import ImageFigure
from scenes.cast.example.ledger import Ledger, Row, SampleTable
from scenes.cast.example.notes import Reminder, bias_notes, counter, result, weights_written
from scenes.cast.example.numerals import FEWEST_KEPT, MOST_KEPT, Numerals, figure, unrounded
from scenes.cast.images import are_images
from scenes.example_plan import Lesson, Plan, Stretch, worked_run
from scenes.kit import PICTURE, Chapter, Dial, Tween, draw, hide, require, show

BESIDE_THE_FIGURE = PICTURE._replace(left=EDGE + 0.4)
UPDATES_EXPLAINED = 2
SHORTEST_BEAT = 4.7
FOOTNOTE_HEIGHT = 0.3
# A score with more characters than this takes too long to say, as does a larger sample's number.
LONGEST_SPOKEN, LARGEST_CALLED = 4, 99


class Example(Chapter):
    def construct(self) -> None:
        self.run = worked_run(self.settings.trace, self.settings.ties)
        self.plan, self.named = Plan(self.run), self.settings.trace is not None
        images = are_images(self.run.data)
        self.numerals = Numerals(self.write, self.plan, FEWEST_KEPT if images else MOST_KEPT)
        self.figure, self.room = WorkedFigure(), PICTURE
        if self.numerals.features <= 2:
            self.figure = PlaneFigure(self.numerals, self.word, self.plan, self.named)
            self.room = BESIDE_THE_FIGURE
        elif images:
            self.figure = ImageFigure(self.write, self.run)
            self.room = PICTURE._replace(left=IMAGES_EDGE + 0.4)
        self.board = Board(self.numerals, self.word, self.run.data, self.plan.worked, self.room)
        self.on_board, self.said = VGroup(), Counter[str]()

        self.recall_the_rule()
        self.meet_the_samples()
        if self.numerals.bias:
            self.explain_the_bias()
        self.start()
        for number, lesson in enumerate(self.plan.lessons, start=1):
            with self.beat(f"update-{number}", hold=0.3):
                self.wipe()
                if number <= UPDATES_EXPLAINED:
                    self.explain(lesson, first=number == 1)
                else:
                    self.work_briskly(lesson, self.plan.lessons[number - 2].mistake)
        if self.plan.stops:
            self.speed_up()
        if self.run.outcome is Outcome.CONVERGED:
            self.pass_cleanly()
        else:
            self.leave_unfinished()

    def recall_the_rule(self) -> None:
        cast = Reminder(self.write, self.word)
        with self.beat("recap"), self.say("rule") as line:
            self.play(show(cast.plane), draw(cast.pointer, cast.sample))
            self.play(show(cast.rule), draw(cast.step.correction), at=line.word("mistake"))
            self.play(cast.step.correction.slide(), at=line.word("times"))
            self.play(show(cast.step).during(0, 0.2), cast.w.to(cast.new))

    def add_footnotes(self) -> float:
        """Returns the height that they take."""
        numerals, samples, notes = self.numerals, len(self.run.data), []
        if isinstance(self.figure, PlaneFigure) and len(self.figure.rows) < samples:
            notes.append(self.word("drawn", drawn=len(self.figure.rows), samples=samples))
        if numerals.elided:
            name = "elided-rounded" if numerals.rounds else "elided"
            notes.append(self.word(name, kept=numerals.kept, coordinates=numerals.features))
        elif numerals.rounds:
            notes.append(self.word("rounded"))
        for note in notes:
            self.footnote(note)
        return FOOTNOTE_HEIGHT * len(notes)

    def meet_the_samples(self) -> None:
        data = self.run.data
        self.room = self.room._replace(bottom=self.room.bottom + self.add_footnotes())
        table = SampleTable(self.numerals, self.word, data, self.room, self.named)
        if not self.named:
            self.footnote(self.word("credit"))
        with self.beat("samples"):
            with self.say("by-hand", samples=len(data)) as line:
                self.play(self.figure.introduce(), show(table.head, table.key))
                rows = LaggedStart(*map(Write, table.rows), lag_ratio=0.5)
                self.play(rows, at=line.word("{samples}"), run_time=2)
            if data.unit:
                self.tell("unit-bias" if data.bias else "unit")
        if not self.named:
            self.drop_footnotes()

    def explain_the_bias(self) -> None:
        score, boundary, update = bias_notes(self.write, self.word, self.room)
        lines, slide = self.figure.leave_the_origin()
        with self.beat("bias"), self.say("bias") as line:
            self.play(self.clear_all_but(self.figure.standing), run_time=0.3)
            self.play(Write(score), draw(lines), at=line.word("bias"))
            self.play(Write(boundary), slide, at=line.word("boundary"), run_time=1.5)
            self.play(Write(update), at=line.word("mistake"))

    def start(self) -> None:
        area, w0 = self.board.area, self.run.w0
        below = self.room._replace(top=area.bottom)
        self.ledger = Ledger(self.numerals, self.word, self.plan, below)
        weights = weights_written(self.numerals, w0, float(area.size[0]))
        ties = self.write.words(self.word("ties"), size=0.52, room=float(area.size[0]))
        area.stack(weights, ties, gap=0.55)
        with self.beat("start"):
            with self.say("given" if w0.any() else "zero"):
                self.play(self.clear_all_but(self.figure.standing), run_time=0.3)
                self.play(self.figure.begin(), Write(weights))
                self.play(show(self.ledger.frame, self.ledger.start()), run_time=0.6)
            with self.say("ties"):
                self.play(Write(ties))

    def explain(self, lesson: Lesson, first: bool) -> None:
        rights, visit = lesson
        if rights.length:
            name = "right" if rights.length == 1 else "rights"
            with self.say(name, sample=rights.worked[0].row + 1, count=rights.length):
                self.pass_over(rights, hold=0.6)
        work, positive = self.board.work(visit), self.run.data.y[visit.row] > 0
        score = figure(visit.score)
        short = unrounded([visit.score]) and len(self.numerals.text(visit.score)) <= LONGEST_SPOKEN
        name = ("first-" if first else "next-") + ("score" if short else "sum")
        with self.say(name, sample=visit.row + 1, score=score) as line:
            self.play(self.take_up(visit, work), run_time=0.6)
            self.play(self.multiply(work), until=line.end, run_time=1.2)
        with self.say({0: "tied", 1: "too-high", -1: "too-low"}[visit.prediction]):
            row = self.find_wrong(visit, work, 0.9)
        with self.say("add" if positive else "subtract") as line:
            written = flown_in(work.update, **terms_of(work.sample))
            self.play(written, run_time=1.3)
            self.play(self.figure.lay_tip_to_tail(), at=line.word("so"), run_time=1.4)
            if not self.numerals.bias:
                self.play(self.figure.move(visit.weights), show(row), run_time=1.2)
        if self.numerals.bias:
            # The picture waits for b, or its boundary would rest where the run never has it.
            with self.say("bias-up" if positive else "bias-down"):
                self.play(flown_in(work.bias_update, **terms_of(work.sample)), run_time=0.9)
                self.play(self.figure.move(visit.weights), show(row), run_time=1.3)

    def work_briskly(self, lesson: Lesson, previous: Visit) -> None:
        rights, visit = lesson
        self.pass_over(rights, hold=0.4)
        work = self.board.work(visit)
        with self.say(self.remark_on(visit, previous), sample=visit.row + 1):
            self.play(self.take_up(visit, work), show(*work.score).during(0.5, 1), run_time=0.6)
            row = self.find_wrong(visit, work, 0.6)
            updates = flown_in([*work.update, *work.bias_update], **terms_of(work.sample))
            self.play(updates, self.figure.lay_tip_to_tail(), run_time=1.2)
            self.play(self.figure.move(visit.weights), show(row), run_time=1.1)
        self.hold(whole_ticks(SHORTEST_BEAT) - self.tick)

    def remark_on(self, visit: Visit, previous: Visit) -> str:
        """Of the lines that are true of this update, the one that has been said least."""
        kind = "positive" if self.run.data.y[visit.row] > 0 else "negative"
        again = visit.row == previous.row
        fitting = ["once-more", "stubborn"] if again else ["same-rule", "trips", "fails"]
        if visit.row + 1 <= LARGEST_CALLED:
            fitting.insert(0, f"{kind}-again" if again else kind)
        if not visit.weights[: self.numerals.features].any() and not self.said["vanishes"]:
            fitting = ["vanishes"]
        name = min(fitting, key=self.said.__getitem__)
        self.said[name] += 1
        return name

    def speed_up(self) -> None:
        stops, last = self.plan.stops, self.plan.lessons[-1].mistake
        updates, passes = Dial(float(len(self.plan.lessons))), Dial(float(last.pass_number))
        left, right = self.board.area.part(right=0.5), self.board.area.part(left=0.5)
        counters = VGroup(
            counter(self.write, self.word("updates"), updates, self.run.updates, left),
            counter(self.write, self.word("passes"), passes, self.run.passes, right),
        )
        with self.beat("faster", hold=0.5), self.say("faster"):
            self.wipe()
            self.play(show(counters), self.figure.widen(), run_time=0.7)
            for count, passed_over, visit in stops:
                rows = []
                if passed_over:
                    gap = self.word("passed-over", visits=passed_over)
                    rows.append(self.ledger.remark(gap, self.theme.muted))
                rows.append(self.ledger.enter(visit))
                moves = [*self.figure.move(visit.weights), *self.figure.keep_up_with(visit)]
                # The counts jump, since the numbers between two stops would match no picture.
                jumps = updates.to(float(count), _jump), passes.to(float(visit.pass_number), _jump)
                self.play(self.list_rows(*rows), moves, jumps, run_time=max(0.45, 4 / len(stops)))

    def pass_cleanly(self) -> None:
        run, plan = self.run, self.plan
        require(not len(mistakes(run.data, run.weights, run.ties)), "the last pass is clean")
        verdict = self.word("converged", updates=run.updates, visits=run.visit_count)
        ending = "stops" if run.updates else "never-moved"
        with self.beat("clean", hold=0.6):
            with self.say("check" if run.updates else "check-start"):
                self.wipe()
                self.pass_over(Stretch([], plan.rest_of_pass))
                self.pass_over(plan.clean_pass, hold=0.7)
            with self.say(ending, updates=run.updates):
                self.play(hide(self.on_board), self.figure.conclude([]), run_time=0.5)
                self.play(draw(result(self.numerals, run.weights, verdict, True, self.board.area)))
            if len(mistakes(run.data, run.weights, "mistake")):
                self.tell("by-a-tie")

    def leave_unfinished(self) -> None:
        run = self.run
        wrong = mistakes(run.data, run.weights, run.ties)
        verdict = self.word("still-wrong", updates=run.updates, wrong=len(wrong))
        if run.cycle:
            reason = "cycle"
        elif run.endless:
            reason = "endless" if run.data.bias else "endless-origin"
        else:
            reason = "would-settle" if run.guarantee else "undecided"
        with self.beat("unfinished", "headline-never" if run.endless else "headline", hold=0.6):
            with self.say("halt", updates=run.updates):
                self.wipe()
                summary = result(self.numerals, run.weights, verdict, False, self.board.area)
                self.play(show(summary), self.figure.conclude(wrong))
            self.tell(reason, period=run.cycle[1] if run.cycle else 0)

    def wipe(self) -> None:
        self.play(self.clear_all_but(self.figure.standing, self.ledger.standing), run_time=0.25)
        self.on_board, self.figure.passing = VGroup(), VGroup()

    def pass_over(self, rights: Stretch, hold: float = 0) -> None:
        """Visits that find no mistake, each at a glance, and one row for any more."""
        for visit in rights.worked:
            work, row = self.board.work(visit), self.ledger.enter(visit)
            found = show(*work.score, work.verdict).during(0.5, 1)
            self.play(self.take_up(visit, work), found, self.list_rows(row), run_time=0.5)
            self.wait(hold)
        if rights.more:
            row = self.ledger.remark(self.word("more-right", visits=rights.more), self.theme.best)
            self.play(self.list_rows(row), run_time=0.5)

    def take_up(self, visit: Visit, work: Working) -> list[Tween]:
        old, self.on_board = self.on_board, work.all
        arriving = show(*work.sample).during(0.35, 0.8)
        return [hide(old).during(0, 0.35), arriving, *self.figure.point_at(visit)]

    def multiply(self, work: Working) -> list[Animation]:
        """The score's numbers come from the sample, and from the table's last w."""
        state, places = self.ledger.state, self.numerals.places
        sources = {f"feature{place}": terms_of(work.sample)["sample"] for place in places}
        sources |= {f"weight{place}": state.w for place in places}
        return flown_in(work.score, **sources, offset=state.b)

    def find_wrong(self, visit: Visit, work: Working, seconds: float) -> Row:
        row = self.ledger.enter(visit)
        listed = self.list_rows(row.verdict)
        self.play(Write(work.verdict), self.figure.judge(visit), listed, run_time=seconds)
        return row

    def list_rows(self, *rows: VGroup) -> list[Tween]:
        return [*self.ledger.make_room(), show(*rows).during(0.55, 1)]


def _jump(share: float) -> float:
    return float(share >= 0.75)
