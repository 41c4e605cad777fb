"""One visit's arithmetic, as on a blackboard: the sample, its score, the verdict and the update."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from manim import Animation, Mobject, VGroup

from perceptron import Dataset, Visit
from production.script.notation import Notation
from scenes.cast.example.numerals import TIMES, Numerals, as_read, signed, unrounded
from scenes.kit import Array, Box, Text, Words, at_most, show
from scenes.kit.text.formulas import typeset_formula

SIZES = np.linspace(0.66, 0.4, 27)
# Type is made this small before a line is broken.
SMALLEST_UNBROKEN = 0.44
# The usual and the greatest height of the board. The table of the run has the rest.
USUAL_HEIGHT, HIGHEST = 3.4, 4.25
# In ems: from line to line, before a continued one, round a sign, and between two statements.
LEADING, INDENT, JOINT, APART = 1.34, 0.8, 0.4, 1.4
# The ems that are kept for "sample 12", and at the end of a line.
NAME, SLACK = 4.6, 0.5


class Statement(NamedTuple):
    """Typst mathematics, in the pieces between which a line may be broken."""

    pieces: list[str]
    holds: bool
    notation: Notation

    def ems(self, source: str) -> float:
        return _ems(source, self.notation)

    def lines(self, ems: float) -> list[str]:
        lines, used = [self.pieces[0]], self.ems(self.pieces[0])
        for piece in self.pieces[1:]:
            used += JOINT + self.ems(piece)
            if used <= ems:
                lines[-1] += f" {piece}"
            else:
                # With nothing before it, a plus would be set as the sign of its number.
                lines.append(f'"" {piece}')
                used = INDENT + JOINT + self.ems(piece)
        return lines


@cache
def _ems(source: str, notation: Notation) -> float:
    return typeset_formula(source, notation)[0].advance


def _role(y: float) -> str:
    return "positive" if y > 0 else "negative"


class Sums:
    """What is written at a visit. A sign is = only if the numbers as written bear it out."""

    def __init__(self, numerals: Numerals, data: Dataset, visit: Visit) -> None:
        self.numerals, self.visit, self.notation = numerals, visit, numerals.write.notation
        self.x, self.y = data.x[visit.row], float(data.y[visit.row])

    @cached_property
    def sample(self) -> Statement:
        numerals, role = self.numerals, _role(self.y)
        x = f"x {numerals.equals(self.x)} [sample {role}: {numerals.vector(self.x)}]"
        return Statement([x, f'quad y = [label {role}: "{signed(self.y)}"]'], True, self.notation)

    @cached_property
    def score(self) -> Statement:
        numerals, w, x, score = self.numerals, self.visit.before, self.x, self.visit.score
        terms = [
            f"[weight{place} weight: {numerals.operand(numerals.entry(w, place))}] {TIMES} "
            f"[feature{place} {_role(self.y)}: {numerals.operand(numerals.entry(x, place))}]"
            for place in numerals.places
        ]
        terms = ["⋯"] * bool(numerals.first) + terms
        others = [f"+ {term}" for term in terms[1:] + ["⋯"] * numerals.elided]
        if numerals.bias:
            others += [
                f"{'-' if w[-1] < 0 else '+'} [offset weight: {numerals.number(abs(w[-1]))}]"
            ]
        adds_up = sum(as_read(a) * as_read(b) for a, b in zip(w, x, strict=True)) == as_read(score)
        adds_up &= numerals.equals(w, x) == "=" or not w.any()
        first = f"w dot x{' + b' * numerals.bias} {numerals.equals(w, w[-1:], x)} {terms[0]}"
        last = f"{'=' if adds_up else 'approx'} [score: {numerals.number(score)}]"
        holds = at_most(abs(w @ x - score), 0, scale=abs(w) @ abs(x) + x @ x)
        return Statement([first, *others, last], holds, self.notation)

    @cached_property
    def update(self) -> Statement:
        numerals, role, features = self.numerals, _role(self.y), slice(self.numerals.features)
        written = slice(numerals.places.start, numerals.places.stop)
        exact = numerals.equals(self.visit.before, self.x, self.visit.weights) == "="
        sign = self._sign(written) if exact else "approx"
        x = (
            numerals.vector(self.x)
            if numerals.features > 1
            else f"{TIMES} {numerals.operand(numerals.entry(self.x, 0))}"
        )
        pieces = [
            f"[new: w] <- [old weight: {numerals.vector(self.visit.before)}]",
            f'+ [label {role}: ("{signed(self.y)}")] [sample {role}: "" {x}]',
            f"{sign} [sum weight: {numerals.vector(self.visit.weights)}]",
        ]
        return Statement(pieces, self._adds(features), self.notation)

    @cached_property
    def bias_update(self) -> Statement:
        old, new = (self.numerals.number(w[-1]) for w in (self.visit.before, self.visit.weights))
        last = slice(-1, None)
        source = (
            f'b <- [old weight: {old}] + [label {_role(self.y)}: ("{signed(self.y)}")] '
            f"{self._sign(last)} [sum weight: {new}]"
        )
        return Statement([source], self._adds(last) and self.x[-1] == 1, self.notation)

    def _columns(self, part: slice) -> Array:
        return np.array([self.visit.before, self.y * self.x, self.visit.weights])[:, part]

    def _sign(self, part: slice) -> str:
        columns = self._columns(part).T
        adds_up = all(as_read(old) + as_read(step) == as_read(new) for old, step, new in columns)
        return "=" if adds_up and unrounded(columns.flat) else "approx"

    def _adds(self, part: slice) -> bool:
        old, step, new = self._columns(part)
        return at_most(abs(old + step - new), 0, scale=abs(old) + abs(step))


class Working(NamedTuple):
    """The lines of one visit. The updates are empty where there are none."""

    sample: list[Text]
    score: list[Text]
    verdict: Text
    update: list[Text]
    bias_update: list[Text]

    @property
    def all(self) -> VGroup:
        return VGroup(*self.sample, *self.score, self.verdict, *self.update, *self.bias_update)


def terms_of(lines: Sequence[Text]) -> dict[str, VGroup]:
    return {name: term for line in lines for name, term in line.terms.items()}


def flown_in(lines: Sequence[Text], **sources: Mobject) -> list[Animation]:
    """The lines arrive, with those terms flying in from their sources."""
    arrivals: list[Animation] = []
    for line in lines:
        own = {name: source for name, source in sources.items() if name in line.terms}
        arrivals.append(line.born_from(**own) if own else show(line).during(0.6, 1))
    return arrivals


class Board:
    """Takes the top of its room, and writes every visit at one size: the largest that suits all."""

    def __init__(
        self, numerals: Numerals, word: Words, data: Dataset, visits: Sequence[Visit], room: Box
    ) -> None:
        self.numerals, self.word, self.data, self.room = numerals, word, data, room
        self._sums = [Sums(numerals, data, visit) for visit in visits]
        unbroken = (s for s in SIZES if s >= SMALLEST_UNBROKEN and self._fits(s, broken=False))
        broken = (s for s in SIZES if self._fits(s, broken=True))
        self.size = float(next(unbroken, None) or next(broken, SIZES[-1]))
        ems = self._ems(self.size)
        lines = max(self._line_count(each, ems) for each in self._sums)
        height = float(np.clip(lines * LEADING * self.size, USUAL_HEIGHT, HIGHEST))
        self.area = room._replace(bottom=room.top - height)
        self._pitch = min(height / lines, 0.9)
        # The table gives the sample's number too, and the verdict its label, so these can go.
        self._has_name = all(len(each.sample.lines(ems - NAME)) == 1 for each in self._sums)

    def work(self, visit: Visit) -> Working:
        write, theme = self.numerals.write, self.numerals.write.theme
        sums, size = Sums(self.numerals, self.data, visit), self.size
        sample = self._set(sums.sample, 0, NAME * self._has_name)[:1]
        if self._has_name:
            name = self.word("sample-number", sample=visit.row + 1)
            room = (NAME - 0.4) * size
            sample.append(write.words(name, self._at(0), theme.muted, 0.9 * size, 0, room))
        score = self._set(sums.score, 1)
        row = 1 + len(score)
        outcome = "right" if not visit.mistake else "wrong" if visit.prediction else "tied"
        said = self.word(outcome, prediction=signed(visit.prediction), label=signed(sums.y))
        colour = theme.mistake if visit.mistake else theme.best
        verdict = write.heading(said, self._at(row), colour, 0.9 * size, self.room, 0)
        update = self._set(sums.update, row + 1) if visit.mistake else []
        bias_update = []
        if update and self.numerals.bias:
            beside = self._has_bias_beside(sums, self._ems(size))
            indent = (update[-1].get_right()[0] - self.room.left) / size + APART
            row += len(update) + (not beside)
            bias_update = self._set(sums.bias_update, row, indent * beside)
        return Working(sample, score, verdict, update, bias_update)

    def _at(self, row: int, indent: float = 0) -> Array:
        left, top = self.room.left, self.room.top
        return np.array([left + indent * self.size, top - (row + 0.3) * self._pitch])

    def _set(self, statement: Statement, row: int, indent: float = 0) -> list[Text]:
        texts = []
        for place, source in enumerate(statement.lines(self._ems(self.size) - indent)):
            start = self._at(row + place, indent + INDENT * bool(place))
            room = self.room.right - start[0]
            text = self.numerals.write.formula(
                source, start, holds=statement.holds, size=self.size, room=room
            )
            texts.append(text.shift((text.advance / 2, 0, 0)))
        return texts

    def _ems(self, size: float) -> float:
        return float(self.room.size[0]) / size - SLACK

    def _fits(self, size: float, broken: bool) -> bool:
        ems = self._ems(size)
        return all(
            self._line_count(each, ems) * LEADING * size <= USUAL_HEIGHT
            and len(each.sample.lines(ems)) == 1
            and (broken or len(each.score.lines(ems)) == 1)
            and (broken or not each.visit.mistake or len(each.update.lines(ems)) == 1)
            for each in self._sums
        )

    def _line_count(self, sums: Sums, ems: float) -> int:
        lines = 2 + len(sums.score.lines(ems))
        if not sums.visit.mistake:
            return lines
        bias_apart = self.numerals.bias and not self._has_bias_beside(sums, ems)
        return lines + len(sums.update.lines(ems)) + bias_apart

    @staticmethod
    def _has_bias_beside(sums: Sums, ems: float) -> bool:
        taken = INDENT + sums.update.ems(sums.update.lines(ems)[-1]) + APART
        return taken + sums.update.ems(sums.bias_update.pieces[0]) <= ems
