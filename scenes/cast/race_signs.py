"""The words and numbers that stand beside the race's pictures."""

from manim import DL, UR, Polygon, VGroup, VMobject

from production.script.numbers import Figure
from production.script.templates import Phrase
from scenes.cast.facts import Fact, angle_fact, margin_fact
from scenes.cast.projections import drawn_rows
from scenes.cast.proof import Proof
from scenes.cast.replay import Replay
from scenes.kit import FULL, PICTURE, Array, Box, Text, Words, Writer, plate

# Level with the headline.
TOP_ROW = PICTURE._replace(top=3.6)
FOOTNOTES_TOP = -2.35
FOOTNOTES = Box(1.7, -3.2, 6.5, -2.7)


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

    def under_footnotes(self) -> VGroup:
        """Keeps the wall from running through them."""
        rows = Polygon(*((x, y, 0) for x, y in FOOTNOTES.corners))
        return plate(rows, self.write.theme, opaque=True)

    def remark(self, phrase: Phrase, box: Box, edge: Array) -> VGroup:
        """Says how to read the picture."""
        words = self.write.words(phrase, colour=self.write.theme.muted, size=0.34, room=box.size[0])
        return VGroup(self.backing(box.place(words, edge)), words)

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
        return "R = 1" if self.run.data.unit else self._about("R", Figure(self.guarantee.radius))

    def margin(self) -> str:
        """With enough digits for a viewer who works out 1/δ² to get the bound that is shown."""
        margin = self.guarantee.margin
        decimals = 4 if self.run.data.unit and margin > 0.01 else None
        return self._about("delta", Figure(margin, decimals))

    def thinned(self) -> list[Text]:
        """How many of the samples are drawn, if that is not all."""
        drawn, samples = len(drawn_rows(self.run)), len(self.run.data)
        if drawn == samples:
            return []
        note = self.word("drawn", drawn=drawn, samples=samples)
        return [self.write.words(note, colour=self.write.theme.muted, size=0.34, room=5.4)]

    def no_room(self) -> Phrase:
        return self.word(
            "no-room-huge" if self.guarantee.bound > 1e5 else "no-room", bound=self.allowed
        )

    def crossing(self) -> str:
        return self._about("k", _in_tenths(self.guarantee.bound))

    def worked_out(self) -> str:
        """The theorem's formula with this run's R and δ."""
        ratio = self.guarantee.radius / self.guarantee.margin
        return self._about("(R slash delta)^2", _in_tenths(round(ratio**2, 6)))

    def _about(self, symbol: str, value: Figure) -> str:
        """As mathematics, because the ≈ of the text font is too small."""
        return f'{symbol} approx "{value.written(self.write.language)}"'


def _in_tenths(bound: float) -> Figure:
    """Rounded to a whole number, 389.7 would seem to allow a 390th update."""
    return Figure(bound, 1 if bound % 1 and bound < 1e5 else None)
