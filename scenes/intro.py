"""A perceptron learns to read handwriting, and stops. Was that luck?"""

import numpy as np
from manim import UP, Group, Indicate, LaggedStart, Mobject, TransformFromCopy, VGroup, Write

from perceptron import Outcome, mistakes
from production.picture.pacing import Moment
from scenes.cast.images import crowd_of, steady_zoom
from scenes.cast.intro.mistake_bars import MistakeBars
from scenes.cast.intro.tile_arithmetic import (
    PRODUCT_ROW,
    PRODUCT_SIZE,
    UPDATE_ROW,
    UPDATE_SIZE,
    ImageCorrection,
    Product,
)
from scenes.cast.intro.two_pixels import INVENTED, TwoPixelPlot
from scenes.cast.score_line import Lineup, reach_for
from scenes.cast.tiles import Numbers, Tile, as_image, in_a_row
from scenes.intro_stage import EARLY, EIGHT, EXAMPLES, THREE, UNSEEN, DigitStage
from scenes.kit import PICTURE, RESULT_SIZE, Box, Dial, Pixels, draw, hide, require, show
from scenes.kit.layout import NOTE_SIZE, SYMBOL_SIZE

SECONDS_A_STOP = 0.53
# For each label, the line that corrects it and its digit. Ties decide which is misread first.
UPDATE_LINES = {1: ("add", "3"), -1: ("subtract", "8")}
# The rows and columns in which an 8 closes its loops.
LOOPS = range(2, 6), range(2, 4)

SMALL, MEDIUM, LARGE = 0.135, 0.22, 0.26
OVER_ZERO, OVER_ZERO_SIZE = np.array([0, 1.55]), 2.0
OUT_OF_SIGHT = np.array([0, 7])


class Intro(DigitStage):
    opens_with_title = False

    def construct(self) -> None:
        self.set_the_stage()
        self.show_handwriting()
        image, numbers = self.read_as_numbers()
        working = self.score(image, numbers)
        wrong = self.line_up(image, working)
        correction = self.learn_from_mistakes(wrong)
        bars = self.run_to_the_end(correction, wrong)
        self.read_the_weights()
        self.read_unseen_images()
        self.ask_if_it_was_luck(bars)
        self.promise()
        self.plot_two_pixels()

    def show_handwriting(self) -> None:
        require(EXAMPLES.y[[THREE, EIGHT]] == (1, -1), "one is a 3 and the other an 8")
        places, size = self.lineup.places, self.lineup.size
        size.set(4.8)
        places.set(self.wall.close_up([THREE, EIGHT], (0, 0.1), size()))
        three, eight = (
            Pixels(as_image(EXAMPLES.x[row]), self.theme.text, places()[row], size())
            for row in (THREE, EIGHT)
        )
        with self.beat("handwriting"):
            self.add(three, eight, self.credit)
            with self.say("which") as line:
                self.play(hide(three), show(self.crowd[THREE]), at=line.word("3"), run_time=0.6)
                self.play(hide(eight), show(self.crowd[EIGHT]), at=line.word("8"), run_time=0.6)
            with self.say("machine", examples=len(EXAMPLES)) as line:
                back = self.zoom(self.wall.places, self.wall.size)
                self.play(back, show(self.crowd).during(0.05, 0.45), until=line.end, run_time=2)

    def read_as_numbers(self) -> tuple[Tile, Numbers]:
        x, wall, at, size = EXAMPLES.x[THREE], self.wall, np.array([-3.2, 0.1]), 5.4
        image = self.example(THREE, wall.places[THREE], wall.size, self.theme.text)
        pace = steady_zoom(wall.size, size)
        with self.beat("numbers", hold=0.4), self.say("ink", pixels=len(x)) as line:
            self.play(
                self.zoom(wall.close_up([THREE], at, size), size),
                [image.at.to(at, pace), image.size.to(size, pace)],
                [hide(self.crowd).during(0.2, 0.7), show(image).during(0, 0.3)],
                run_time=1.7,
            )
            numbers = Numbers(self.write, image, x, at=at * (-1, 1))
            self.add(numbers).play(numbers.fly_out(), until=line.word("each"), run_time=2)
        return image, numbers

    def score(self, image: Tile, numbers: Numbers) -> Group:
        theme, write, weights = self.theme, self.write, self.weights
        x, w = EXAMPLES.x[THREE], self.path[EARLY]
        self.line.reach.set(reach_for(np.append(self.scores[EARLY], x @ w.clip(0))))
        product = Product(write, self.word, (image, weights), x, w, self.line)
        name = image.title(write, self.word("ink"))
        positive = write.words(self.word("positive"), colour=theme.positive, room=2.2)
        negative = write.words(self.word("negative"), colour=theme.negative, room=2.2)
        key = VGroup(positive, negative).arrange(buff=0.7, aligned_edge=UP)
        key.move_to(np.append(weights.below(), 0))
        with self.beat("score", hold=0.5):
            with self.say("weights") as line:
                self.play(hide(numbers, self.credit), image.glide((-3.2, -0.1), 4.7), run_time=0.7)
                self.play(show(weights, name), Write(self.early_name), run_time=1.2)
                self.play(Write(positive), at=line.word("positive"), run_time=0.6)
                self.play(Write(negative), at=line.word("negative"), run_time=0.6)
            with self.say("multiply") as line:
                self.play(
                    hide(key).during(0, 0.3),
                    image.glide(PRODUCT_ROW[0], PRODUCT_SIZE),
                    weights.glide(PRODUCT_ROW[1], PRODUCT_SIZE),
                    show(product.result).during(0.65, 1),
                    run_time=0.9,
                )
                self.play(LaggedStart(*map(show, product.one_pixel), lag_ratio=0.5), run_time=0.9)
                adding = product.terms.lay_out(), show(self.line.axis).during(0, 0.3)
                self.add(product.terms).play(adding, at=line.word("add"), run_time=2)
                self.play(draw(product.arrow), Write(product.total), run_time=0.7)
        return Group(product, name)

    def line_up(self, three: Tile, working: Group) -> VGroup:
        line, lineup, scores = self.line, self.lineup, self.scores[EARLY]
        require(scores[THREE] > 0 > scores[EIGHT], "both are predicted rightly")
        over = {row: line.point(scores[row]) + np.array([0, 1.15]) for row in (THREE, EIGHT)}
        eight = self.example(EIGHT, over[EIGHT] + (0, 1), 2.1, self.theme.text)
        stands = line.piles(scores, EXAMPLES.y, LARGE, reach_for(scores))
        lineup.size.set(LARGE)
        lineup.places.set(stands + OUT_OF_SIGHT)
        wrong = lineup.count(
            self.write, self.word("mistakes"), lineup.wrong, (-3.2, 1.1), self.theme.mistake
        )
        with self.beat("crowd"):
            with self.say("sign") as said:
                self.play(
                    hide(working).during(0, 0.3),
                    three.glide(over[THREE], 2.1),
                    self.weights.glide(OVER_ZERO, OVER_ZERO_SIZE),
                    draw(line.post).during(0.6, 1),
                )
                self.play(Write(line.positive_side), at=said.word("predicts"), run_time=0.7)
                self.play(
                    show(eight),
                    eight.glide(over[EIGHT]),
                    Write(line.negative_side),
                    at=said.word("below"),
                    run_time=0.8,
                )
            with self.say("part-trained", wrong=self.wrong_after(EARLY)):
                self.add(self.crowd).play(
                    lineup.stand_at(scores, LARGE, reach_for(scores), in_turn=True),
                    [three.glide(stands[THREE], LARGE), eight.glide(stands[EIGHT], LARGE)],
                    hide(three, eight).during(0.5, 0.9),
                    run_time=1.9,
                )
                self.play(show(lineup.marks, lineup.fences, wrong, self.headcount), run_time=0.5)
        return wrong

    def learn_from_mistakes(self, wrong: VGroup) -> Group:
        (opening, _), (closing, digit) = (UPDATE_LINES[y] for y in EXAMPLES.y[self.run.rows[:2]])
        require(opening != closing, "the first two mistakes are a 3 and an 8")
        remark = self.write.words(
            self.word("all-zero", examples=len(EXAMPLES)), (0.5, -1.45), align=0, room=4.6
        )
        so_far = self.word("so-far", wrong=self.wrong_after(2), updates=2)
        upshot = self.write.words(so_far, (3.8, -1.35), self.theme.mistake, 0.54, room=5.4)
        with self.beat("update", hold=0.6):
            with self.say("zero"):
                self.play(
                    hide(wrong, self.headcount, self.early_name).during(0, 0.3),
                    self.go_to(0, SMALL, self.scores[1]),
                    self.weights.glide(UPDATE_ROW[0], UPDATE_SIZE),
                    show(self.weights_name).during(0.6, 1),
                    run_time=1.2,
                )
                self.play(Write(remark), run_time=0.7)
            with self.say(opening) as line:
                first = self.update_once(0, line.word(opening), remark, self.weights_name)
            with self.say(closing) as line:
                self.play(
                    hide(first, self.new_name).during(0, 0.4),
                    self.weights.glide(UPDATE_ROW[0]),
                    run_time=0.6,
                )
                second = self.update_once(1, line.word(digit))
                self.play(show(upshot), run_time=0.3)
        return Group(second, upshot, self.new_name)

    def update_once(self, k: int, moment: Moment, *stale: Mobject) -> ImageCorrection:
        """The mistake rises from the crowd, and the weights pass over it and take it in."""
        row = self.run.rows[k]
        x, y, place = EXAMPLES.x[row], EXAMPLES.y[row], self.lineup.places()[row]
        correction = ImageCorrection(self.write, self.word, self.path[k], x, y, place)
        rising = correction.mistake.glide(UPDATE_ROW[1], UPDATE_SIZE)
        self.add(correction.mistake).play(rising, show(correction.labels).during(0.7, 1))
        self.hold_until(moment)
        taking_in, shuffling = self.go_to(k + 1, SMALL, self.scores[k + 1])
        self.add(correction.before).play(
            self.weights.glide(UPDATE_ROW[2]),
            hide(*stale).during(0, 0.2),
            taking_in.during(0.42, 0.58),
            shuffling.during(0.42, 1),
            show(correction.before_name, self.new_name).during(0.75, 1),
            run_time=1.8,
        )
        return correction

    def run_to_the_end(self, correction: Group, wrong: VGroup) -> MistakeBars:
        theme, write, lineup, run, made = self.theme, self.write, self.lineup, self.run, Dial(2.0)
        require(run.outcome is Outcome.CONVERGED, "it stops for good")
        counts = np.array([self.wrong_after(k + 1) for k in range(run.updates)])
        bars = MistakeBars(theme, counts, made, Box(2, 0.8, PICTURE.right, 2.2))
        name = write.words(self.word("history"), (4.25, 2.55), theme.muted, NOTE_SIZE, room=4.5)
        updates = lineup.count(write, self.word("updates"), made, (-3.2, 2), theme.text)
        with self.beat("stops"):
            with self.say("repeat"):
                self.play(
                    hide(correction).during(0, 0.3),
                    self.weights.glide(OVER_ZERO, OVER_ZERO_SIZE),
                    show(updates, wrong, bars, name, self.weights_name).during(0.6, 1),
                    run_time=0.6,
                )
                for k in self.stops():
                    # Until the end the line only widens, so that its scale does not pulse.
                    size, in_view = (MEDIUM, np.s_[: k + 1]) if k < run.updates else (LARGE, k)
                    moves = [*self.go_to(k, size, self.scores[in_view]), made.to(float(k))]
                    self.play([move.during(0, 0.42) for move in moves], run_time=SECONDS_A_STOP)
            with self.say("stops", updates=run.updates) as line:
                self.play(Indicate(updates, 1.12, theme.weight), at=line.word("{updates}"))
                self.play(Indicate(wrong, 1.12, theme.text), at=line.word("stops"))
        return bars

    def read_the_weights(self) -> None:
        theme, weights = self.theme, self.weights
        eight = self.example(EIGHT, (-4.7, -0.25), 3.5, theme.negative)
        three = self.example(THREE, (4.7, -0.25), 3.5, theme.positive)
        names = (
            eight.title(self.write, self.word("closed"), theme.negative),
            three.title(self.write, self.word("open"), theme.positive),
        )
        require(as_image(self.run.weights)[np.ix_(*LOOPS)] < 0, "ink there counts for an 8")
        patch, *copies = (tile.outline(*LOOPS, theme.text) for tile in (weights, eight, three))
        with self.beat("learned"), self.say("loops") as line:
            self.play(
                self.clear_all_but(weights, self.weights_name).during(0, 0.4),
                weights.glide((0, -0.25), 5.2),
                show(eight, three).during(0.5, 1),
                run_time=1.3,
            )
            self.play(show(patch), at=line.word("left"), run_time=0.4)
            flights = (TransformFromCopy(patch, copy) for copy in copies)
            self.play(flights, show(*names).during(0.5, 1), at=line.word("where"))

    def read_unseen_images(self) -> None:
        theme, write, scores, size = self.theme, self.write, UNSEEN.x @ self.run.weights, 0.36
        wrong, reach = mistakes(UNSEEN, self.run.weights, self.run.ties), self.line.reach()
        stands = self.line.piles(scores, UNSEEN.y, size, reach)
        lineup = Lineup(self.line, UNSEEN.y, stands + OUT_OF_SIGHT, size, theme.mistake)
        crowd = crowd_of(theme, UNSEEN, lineup.places, size)
        require(UNSEEN.y[wrong] > 0, "those that it misreads are threes")
        misread = [
            Tile(theme, as_image(UNSEEN.x[row]), stands[row], size, theme.positive, theme.mistake)
            for row in wrong[np.argsort(scores[wrong])]
        ]
        counts = {"unseen": len(UNSEEN), "right": len(UNSEEN) - len(wrong)}
        tally = write.words(self.word("tally", **counts), (4, 1.9), size=0.7, room=4.8)
        caveat = write.words(self.word("caveat"), (4, 1.2), theme.muted, NOTE_SIZE, room=4.8)
        remark = write.words(self.word("misread"), (-4.1, 2.5), theme.mistake, 0.42, room=4.6)
        with self.beat("unseen", hold=0.5), self.say("reads", **counts) as line:
            self.play(
                self.clear_all_but(self.weights, self.weights_name).during(0, 0.4),
                self.weights.glide(OVER_ZERO, OVER_ZERO_SIZE),
                show(self.line).during(0.5, 1),
                run_time=0.7,
            )
            self.add(crowd).play(lineup.stand_at(scores, size, reach, in_turn=True), run_time=1.6)
            self.play(
                Write(tally), show(lineup.marks, lineup.fences), at=line.word("reads"), run_time=0.6
            )
            self.add(*misread).play(
                in_a_row(misread, (-4.1, 1.35), largest=1.6, room=4.9),
                show(remark, caveat).during(0.6, 1),
            )

    def ask_if_it_was_luck(self, bars: MistakeBars) -> None:
        require(np.diff(bars.counts).max() > 0, "the mistakes went up as well as down")
        write = self.write
        question = write.words(self.word("luck"), (2.2, 2), size=RESULT_SIZE, room=7)
        name = write.words(self.word("history"), (0, -2.85), self.theme.muted)
        with self.beat("luck", hold=0.5), self.say("luck") as line:
            self.play(
                self.clear_all_but().during(0, 0.3),
                show(bars).during(0.2, 0.4),
                bars.move_into(PICTURE.part(0.01, 0.99, 0.13, 0.93)).during(0.2, 1),
                show(name).during(0.7, 1),
                run_time=1.2,
            )
            last = (bars.figure_over(write, k) for k in self.stops()[-3:])
            self.play(LaggedStart(*map(Write, last), lag_ratio=0.7), run_time=1.3)
            self.play(Write(question), at=line.word("Was"))

    def promise(self) -> None:
        guarantee = self.run.guarantee
        require(guarantee is not None and self.run.updates <= guarantee.bound, "it had to stop")
        write = self.write
        condition = write.words(self.word("condition"), (0, 2.3), size=SYMBOL_SIZE, room=12)
        conclusion = write.words(self.word("conclusion"), (0, 1.3), self.theme.weight, RESULT_SIZE)
        with self.beat("promise", hold=0.5), self.say("theorem") as line:
            self.play(self.clear_all_but(), run_time=0.4)
            self.play(Write(condition), show(self.line, self.crowd), at=line.word("If"), run_time=2)
            self.play(Write(conclusion), at=line.word("this rule"), run_time=1.2)

    def plot_two_pixels(self) -> None:
        title = self.write.words(self.script.phrase("title"), (0, 2.1), size=RESULT_SIZE)
        plot, aside = TwoPixelPlot(self.write, self.word, (0, -0.8)), np.array([-4.0, 0])
        plot.places.set(np.tile(aside, (len(INVENTED), 1)))
        with self.beat("two-pixels", hold=0.4):
            with self.say("invent") as line:
                self.play(self.clear_all_but().during(0, 0.4), show(title).during(0.4, 1))
                self.play(show(plot.large), Write(plot.name), at=line.word("invent"), run_time=0.8)
                self.play(map(Write, plot.numbers), at=line.word("two"), run_time=0.5)
                self.play(
                    hide(title).during(0, 0.4),
                    plot.at.to(aside),
                    show(plot.plane, plot.axis_names).during(0.5, 1),
                    at=line.end,
                    run_time=0.7,
                )
            with self.say("point"):
                self.play(
                    map(TransformFromCopy, plot.numbers, plot.coordinates),
                    [draw(guide).during(0.5, 1) for guide in plot.guides],
                )
                self.play(
                    show(plot.small).during(0, 0.2), plot.places.to(plot.plane.at(INVENTED.x))
                )
                self.wait(0.6)
                self.play(plot.size.to(0.1), hide(plot.small), draw(plot.points), run_time=0.8)
