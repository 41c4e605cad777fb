"""A run's numbers as they are written by hand: in full where that is short, and else rounded."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

import numpy as np

from production.script.numbers import MINUS, Figure
from production.script.templates import BUILT_IN_LANGUAGE
from scenes.example_plan import Plan, has_separate_bias
from scenes.kit import Array, Writer

# Closer than usual, so that a product reads as one term of a sum.
TIMES = "#h(-0.07em) times #h(-0.07em)"
THIN_SPACE = "\u2009"
MOST_DIGITS, MOST_WHOLE_DIGITS, MOST_DECIMALS = 7, 10, 6
SNAPPED_DIGITS = 4  # of the largest sample in each column
# About how many characters of a long vector are written, and the limits in coordinates.
VECTOR_CHARACTERS, FEWEST_KEPT, MOST_KEPT = 25, 3, 6


def meant(value: float) -> Decimal:
    """The decimal that a float stands for, without the noise in its last digits."""
    return Decimal(f"{value:.14g}").normalize()


def figure(value: float) -> Figure:
    _, digits, exponent = meant(value).as_tuple()
    decimals = max(0, -int(exponent))
    short = len(digits) <= MOST_DIGITS or not decimals
    in_full = short and decimals <= MOST_DECIMALS and abs(value) < 10**MOST_WHOLE_DIGITS
    return Figure(float(value), decimals if in_full else None)


def as_read(value: float) -> Fraction:
    """The number that a viewer reads where this one is written."""
    digits, exponent = figure(value).parts(BUILT_IN_LANGUAGE)
    return Fraction(digits.replace(MINUS, "-").replace(",", "")) * Fraction(10) ** (exponent or 0)


def unrounded(values: Iterable[float]) -> bool:
    return all(as_read(value) == meant(value) for value in values)


def signed(label: float) -> str:
    return "+1" if label > 0 else f"{MINUS}1"


def _first_telling(vectors: Array) -> int:
    """Where to start a long vector, since an image's first pixels are always blank."""
    if vectors.shape[1] <= MOST_KEPT:
        return 0
    filled = np.convolve((vectors != 0).mean(axis=0), np.ones(MOST_KEPT), "valid")
    return 0 if filled[0] >= 0.8 * filled.max() else int(filled[:-1].argmax())


class Numerals:
    """Writes all the vectors of one run alike. `kept` of their coordinates are written out.

    A vector here is the features' part. A bias that is separate is written apart from it.
    """

    def __init__(self, write: Writer, plan: Plan, most: int = MOST_KEPT) -> None:
        self.write, data = write, plan.run.data
        self._thousands = write.number(1000)[1:-3]
        self.bias = has_separate_bias(data)
        self.features = data.dimension - self.bias
        vectors = [
            plan.run.w0,
            *(v for each in plan.listed for v in (data.x[each.row], each.weights)),
        ]
        known = np.array(vectors)[:, : self.features]
        self.first = _first_telling(known)
        entries = known[:, self.first : self.first + MOST_KEPT]
        # Next to rounded neighbours, a number in full would make the sums look wrong.
        self.snaps = not unrounded(entries.flat)
        sizes = abs(known).max(axis=0).clip(max=abs(data.x[:, : self.features]).max(axis=0))
        self._decimals = SNAPPED_DIGITS - np.ceil(np.log10(np.where(sizes > 0, sizes, 1)))
        places = range(self.first, self.first + entries.shape[1])
        written = [self.text(self.entry(vector, place)) for vector in known for place in places]
        fitting = VECTOR_CHARACTERS // (1 + max(map(len, written)))
        self.kept = min(self.features, most, max(FEWEST_KEPT, fitting))
        self.elided = self.kept < self.features
        self.places = range(self.first, self.first + self.kept)
        self.rounds = not unrounded([*entries.flat, *(each.score for each in plan.listed)])
        self.separator = ";" if "," in write.number(0.5) else ","

    def entry(self, vector: Array, place: int) -> float:
        """A coordinate as it is written: with its column's decimals, if any must be rounded."""
        value = float(vector[place])
        return round(value, int(self._decimals[place])) + 0.0 if self.snaps else value

    def text(self, value: float) -> str:
        return self._ungrouped(self.write.number(value, figure(value).decimals), value)

    def vector_text(self, vector: Array, kept: int | None = None) -> str:
        return self._listed([self.text(self.entry(vector, place)) for place in self.places[:kept]])

    def number(self, value: float) -> str:
        """As Typst mathematics, like all that follows."""
        digits, exponent = figure(value).parts(self.write.language)
        digits = self._ungrouped(digits, value)
        return f'"{digits}"' if exponent is None else f'"{digits}" {TIMES} 10^({exponent})'

    def operand(self, value: float) -> str:
        """In brackets, if it would be misread after a sign."""
        source = self.number(value)
        return f"({source})" if value < 0 or TIMES in source else source

    def vector(self, vector: Array) -> str:
        return self._listed([self.number(self.entry(vector, place)) for place in self.places])

    def equals(self, *vectors: Array) -> str:
        """The sign between a symbol and what is written for it."""
        return "=" if all(map(self.is_exact, vectors)) else "approx"

    def is_exact(self, vector: Array) -> bool:
        if len(vector) < self.places.stop:  # a bias, alone
            return unrounded(vector)
        return all(as_read(self.entry(vector, n)) == meant(vector[n]) for n in self.places)

    def _listed(self, shown: list[str]) -> str:
        after = self.features - self.first - len(shown)
        entries = ["…"] * bool(self.first) + shown + ["…"] * bool(after)
        return f"{self.separator} ".join(entries).join("()") if self.features > 1 else shown[0]

    def _ungrouped(self, digits: str, value: float) -> str:
        """Among coordinates, a mark between thousands would be taken for the end of one."""
        return digits.replace(self._thousands, THIN_SPACE * bool(abs(value) >= 10_000))
