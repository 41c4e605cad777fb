"""The words and numbers that stand beside the race's pictures."""

import math

from manim import DL, UR, Polygon, VGroup, VMobject

from production.script.numbers import Figure
from production.script.templates import BUILT_IN_LANGUAGE, Phrase
from scenes.cast.facts import Fact, angle_fact, margin_fact
from scenes.cast.projections import drawn_rows
from scenes.cast.proof import Proof
from scenes.cast.race.trail import MOST_DOTS
from scenes.cast.replay import Replay
from scenes.kit import FULL, PICTURE, Array, Box, Text, Words, Writer, plate

# Level with the headline.
TOP_ROW = PICTURE._replace(top=3.6)
FOOTNOTES_TOP = -2.35
# From here on a bound has no tenths, and is written as the voice says it.
HUGE = 1e5


class Signs:
    def __init__(self, write: Writer, word: Words, proof: Proof, has_footnotes: bool) -> None:
        self.write, self.word, self.has_footnotes = write, word, has_footnotes
        self.run, self.guarantee = proof
        self.allowed = Figure(self.guarantee.max_updates, round_up=True)

    def backing(self, *texts: VMobject) -> VGroup:
        return plate(VGroup(*texts), self.write.theme)

    def clearing(self, left: float) -> VGroup:
        """Takes the grid away from there to the frame's right edge."""
        side = Polygon(*((x, y, 0) for x, y in FULL._replace(left=left).corners))
        # The line of w* is brighter than the grid, and would show through one plate.
        return VGroup(self.backing(side), self.backing(side))

    def corner_tag(self, texts: list[Text], box: Box = PICTURE, corner: Array = DL) -> VGroup:
        placed = [box.place(text, corner, 0.03) for text in texts]
        return VGroup(*map(self.backing, placed), *placed)

    def backing_for_limit(self, law: VMobject) -> VGroup:
        """With w₀ in it a law is long, and the wall or the circle may pass under it."""
        return plate(law, self.write.theme, opaque=bool(self.run.w0.any()))

    def clear_of_footnotes(self, box: Box) -> Box:
        return box._replace(bottom=FOOTNOTES_TOP) if self.has_footnotes else box

    def with_room_below(self, chart: Box) -> Box:
        """A table's bound may be too long to be written anywhere but under the axis."""
        return chart._replace(bottom=-1.9) if self.has_footnotes else chart

    def remark(self, phrase: Phrase, box: Box, edge: Array, size: float = 0.34) -> VGroup:
        """Says how to read the picture."""
        words = self.write.words(phrase, colour=self.write.theme.muted, size=size, room=box.size[0])
        return VGroup(self.backing(box.place(words, edge)), words)

    def updates_drawn(self, box: Box, edge: Array, size: float = 0.34) -> VGroup:
        """How many of the updates are in the trail, if that is not all."""
        if self.run.updates <= MOST_DOTS:
            return VGroup()
        note = self.word("updates-drawn", drawn=MOST_DOTS, updates=self.run.updates)
        return self.remark(note, box, edge, size)

    def counter(self, replay: Replay, most: float, name: str = "k") -> VGroup:
        """Smaller than the kit's, so that a count of 10³⁰ still fits beside the headline."""
        number = self.write.number
        # On its way to a short number, such as 10⁸, it passes longer ones.
        widest = number(most if most < 1e7 else 8.88e38)
        count = self.write.readout(
            self.word(name), lambda: number(replay.count()), size=0.42, widest=widest
        )
        TOP_ROW.place(count, UR)
        return VGroup(self.backing(count), count)

    def angle_fact(self) -> Fact:
        return angle_fact(self.write, self.word, self.run)

    def margin_fact(self) -> Fact:
        return margin_fact(self.write, self.word, self.run)

    def radius(self) -> str:
        return "R = 1" if self.run.data.unit else self._about("R", self.guarantee.radius)

    def margin(self) -> str:
        """With enough digits for a viewer who works out 1/δ² to get the bound that is shown."""
        margin = self.guarantee.margin
        shown = Figure(margin, 4) if self.run.data.unit and margin > 0.01 else None
        return self._about("delta", margin, shown)

    def thinned(self) -> list[Text]:
        """How many of the samples are drawn, if that is not all."""
        drawn, samples = len(drawn_rows(self.run)), len(self.run.data)
        if drawn == samples:
            return []
        note = self.word("drawn", drawn=drawn, samples=samples)
        return [self.write.words(note, colour=self.write.theme.muted, size=0.34, room=5.4)]

    def no_room(self) -> Phrase:
        return self.word(
            "no-room-huge" if self.guarantee.bound > HUGE else "no-room", bound=self.allowed
        )

    def crossing(self) -> str:
        bound = self.guarantee.bound
        return self._about("k", bound, _in_tenths(bound) if bound < HUGE else self.allowed)

    def worked_out(self) -> str:
        """The theorem's formula with this run's R and δ."""
        bound = round((self.guarantee.radius / self.guarantee.margin) ** 2, 6)
        whole = Figure(math.floor(bound), round_up=True) if self.run.w0.any() else self.allowed
        return self._about("(R slash delta)^2", bound, _in_tenths(bound) if bound < HUGE else whole)

    def _about(self, symbol: str, value: float, shown: Figure | None = None) -> str:
        """As mathematics, because the ≈ of the text font is too small."""
        shown = shown or _in_four_digits(value)
        digits, exponent = shown.parts(BUILT_IN_LANGUAGE)
        read = float(f"{digits.replace(',', '')}e{exponent or 0}")
        exact = exponent is None and math.isclose(read, value, rel_tol=1e-14)
        if exact:
            shown = Figure(read, len(digits.partition(".")[2].rstrip("0")))
        return f'{symbol} {"=" if exact else "approx"} "{shown.written(self.write.language)}"'


def _in_four_digits(value: float) -> Figure:
    """In three, R = √101 would be 10, and (R/δ)² would seem to be less than the bound."""
    exponent = math.floor(math.log10(value))
    return Figure(value, 3 - exponent if -3 <= exponent < 3 else None)


def _in_tenths(bound: float) -> Figure:
    """Rounded to a whole number, 389.7 would seem to allow a 390th update."""
    return Figure(bound, 1 if bound % 1 else None)
