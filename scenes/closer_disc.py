"""What the proof by distance writes beside its disc, on the built-in samples or on a table."""

import math

from manim import DOWN, LEFT, UP, VGroup

from perceptron import Outcome
from production.script.numbers import Figure
from scenes.cast.closer.disc import Disc
from scenes.cast.closer.distance_laws import GeneralLaws
from scenes.cast.proof import Proof
from scenes.closer_step import OneStep
from scenes.kit import PICTURE, Shape, Text, column, draw, framed, hide, show

DISC_ROOM, BESIDE_THE_DISC = PICTURE.part(right=0.48), PICTURE.part(left=0.52)


class BesideTheDisc(OneStep):
    round_u: Disc
    # The part of BESIDE_THE_DISC that the footnotes leave.
    beside = BESIDE_THE_DISC

    def make_room_for_footnotes(self, rows: int) -> None:
        self.beside = BESIDE_THE_DISC.cut_to(self.above_notes(rows))

    def circle_area(self) -> tuple[Text, Text]:
        """The area of the circle through w: in words, over its formula."""
        area = self.write.words("[pi ceiling: pi] [old: norm(w - u)^2]", size=0.9)
        name = self.write.words(self.word("circle-area"), room=5)
        BESIDE_THE_DISC.stack(name, area, gap=0.2)
        return name, area

    def tally(self, proof: Proof, heading: str) -> VGroup:
        trace, guarantee = proof
        allowed = Figure(math.floor(guarantee.distance_bound), round_up=True)
        made = "made-stopped" if trace.outcome is Outcome.STOPPED else "made"
        apart = heading == "the-table"
        room = 8 if apart else 6
        lines = column(
            self.note(heading, room),
            self.note("allowed", room, updates=allowed),
            self.note(f"table-{made}" if apart else made, room, updates=trace.updates),
            gap=0.15,
        )
        if not apart:
            return lines
        # The picture and the formulas beside it are of the built-in points.
        return VGroup(lines.scale(min(0.85, 5.4 / lines.width)), framed(lines, self.theme.muted))

    def lay_out_the_algebra(
        self, laws: GeneralLaws
    ) -> tuple[Text, Text, Text, Text, Shape, dict[str, VGroup]]:
        drop, terms, least = laws.fall()
        name = self.write.words(self.word("fall"), colour=self.theme.ceiling, room=6)
        BESIDE_THE_DISC.stack(name, drop, terms, gap=0.35, edge=UP).shift(0.15 * LEFT)
        self.beside.place(least, DOWN, 0.45 if self.beside == BESIDE_THE_DISC else 0.1)
        box = framed(least.match_x(terms), self.theme.ceiling)
        return name, drop, terms, least, box, laws.limits(self.word)

    def limit_the_costs(self, terms: Text, limits: dict[str, VGroup]) -> None:
        with self.say("cost") as line:
            self.play(terms.brace("angle", limits["angle"]))
            self.play(terms.brace("length", limits["length"]), at=line.word("last"))

    def reach_the_bound(self, laws: GeneralLaws, working: VGroup, least: Text) -> None:
        fit, factored = (BESIDE_THE_DISC.part(bottom=0.7).place(each) for each in laws.rings_fit())
        bound = self.beside.part(top=0.85).place(laws.bound())
        proviso = self.write.words(self.word("from-zero")).next_to(
            bound, DOWN, 0.5 if self.beside == BESIDE_THE_DISC else 0.3
        )
        with self.beat("bound", hold=1.5), self.say("bound"):
            self.play(hide(working).during(0, 0.4), fit.born_from(least, disc=self.round_u.far))
            self.play(hide(least), fit.becomes(factored))
            self.play(factored.strike("ring"), factored.strike("all"), run_time=0.6)
            self.play(bound.born_from(factored), show(proviso).during(0.6, 1), run_time=1.2)
            self.play(draw(framed(bound, self.theme.ceiling)), run_time=0.7)
