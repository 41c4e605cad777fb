"""Where a picture of Part A comes from, and how it departs from the run."""

import math
from dataclasses import replace

from manim import DOWN, VGroup

from perceptron import turn
from production.script.templates import Phrase, Piece
from scenes.cast.part_a.exhibits import Evidence, Exhibit
from scenes.kit import PICTURE, Box, Words, Writer, column


def in_degrees(angle: float) -> float:
    """Its size in whole degrees, unless that would pass for no turn or for a half turn."""
    size = abs(math.degrees(angle))
    return round(size) if 2 <= size <= 179 else size


class Sources:
    """Without a table, there is nothing to say."""

    def __init__(self, write: Writer, word: Words, evidence: Evidence | None) -> None:
        self.write, self.word, self.evidence = write, word, evidence

    def notes(self, exhibit: Exhibit, turned: bool = False) -> list[Phrase]:
        """A line on what it is, and perhaps another on how it is drawn."""
        if not self.evidence:
            return []
        if exhibit.row is None:
            return [self.word("built-in-example")]
        word, sample, factor = self.word, exhibit.row + 1, exhibit.shortened
        if exhibit.swung:
            what = [word("swung", sample=sample)]
        elif exhibit.made:
            what = [word("update-on", update=exhibit.k + 1, sample=sample)]
            if turned and factor != 1:
                true, drawn = in_degrees(exhibit.turn), in_degrees(turn(exhibit.w, exhibit.p))
                name = "true-turn" if true == drawn else "turn-drawn"
                what.append(word(name, angle=true, drawn=drawn))
        else:
            what = [word("beside-w", sample=sample, updates=exhibit.k)]
        weights = self.evidence.run.data.dimension
        how = [] if weights == 2 else [word("one-weight" if weights == 1 else "own-plane")]
        if factor != 1:
            how.append(word("shorter" if factor > 1 else "longer", times=max(factor, 1 / factor)))
        if exhibit.widened != 1:
            how.append(word("widened", times=exhibit.widened))
        return [_joined(line) for line in (what, how) if line]

    def on_others(self, drawn: int) -> list[Phrase]:
        """For a picture with that many samples beside x."""
        assert self.evidence
        data, notes = self.evidence.run.data, []
        if drawn and data.dimension > 2:
            notes.append(self.word("others-flat"))
        if drawn + 1 < len(data):
            notes.append(self.word("drawn", drawn=drawn + 1, samples=len(data)))
        return notes + [self.word("lifted")] * data.bias

    def under(self, exhibit: Exhibit, middle: float, turned: bool = False) -> list[VGroup]:
        """The same, set at the foot of the picture."""
        write, room = self.write, Box(middle - 3, PICTURE.bottom, middle + 3, PICTURE.top)
        lines = [
            write.heading(note, (0, 0), write.theme.muted, size, room)
            for note, size in zip(self.notes(exhibit, turned), (0.34, 0.28), strict=False)
        ]
        return [room.place(column(*lines, gap=0.06), DOWN)] if lines else []


def _joined(phrases: list[Phrase]) -> Phrase:
    pieces = [piece for each in phrases for piece in (Piece("; ", verbatim=True), *each.pieces)]
    return replace(phrases[0], pieces=tuple(pieces[1:]))
