"""Labelled samples."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import SMALLEST, Floats, finite, lengths, read_only, vector
from perceptron.errors import DataError
from perceptron.rounding import Scaled

# Gives the exact values of the features in some rows.
Typed = Callable[[Sequence[int]], list[list[Fraction]]]


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Dataset:
    """Samples `x`, one to a row, with labels `y` of +1 or −1.

    With `bias`, x ends in the bias coordinate, which `features` does not name. With `unit`,
    the samples have length 1; if `normalized` made them so, it kept their `original_lengths`.
    With `standard`, the features were standardised.
    A float stands for the shortest decimal that gives it, such as 0.1, unless `typed` knows better.
    """

    x: Floats
    y: Floats
    features: tuple[str, ...]
    positive: str
    negative: str
    bias: bool
    unit: bool
    original_lengths: Floats | None
    typed: Typed | None
    standard: bool

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        features: tuple[str, ...] = (),
        positive: str = "+1",
        negative: str = "−1",
        bias: bool = False,
        unit: bool = False,
        original_lengths: Floats | None = None,
        typed: Typed | None = None,
        standard: bool = False,
    ) -> None:
        samples = _samples(x)
        vars(self).update(
            x=samples,
            y=_labels(y, len(samples)),
            features=_names(features, samples.shape[1] - bias),
            positive=positive,
            negative=negative,
            bias=bias,
            unit=unit,
            original_lengths=original_lengths,
            typed=typed,
            standard=standard,
        )

    def __len__(self) -> int:
        return len(self.y)

    def __repr__(self) -> str:
        traits = (
            ", standardised" * self.standard
            + ", with a bias" * self.bias
            + ", normalised" * self.unit
        )
        return f"<Dataset: {len(self)} × {len(self.features)}{traits}>"

    @property
    def dimension(self) -> int:
        """The number of weights, which counts the bias."""
        return int(self.x.shape[1])

    @cached_property
    def p(self) -> Floats:
        """The samples with the negatives flipped through the origin: P′."""
        return read_only(self.x * self.y[:, None])

    @cached_property
    def radius(self) -> float:
        """R, the length of the longest sample."""
        return float(lengths(self.x).max())

    def as_typed(self, rows: Sequence[int]) -> list[list[Fraction]]:
        """Those rows of x, with no rounding."""
        if self.typed is None:
            return [[shortest_decimal(value) for value in x] for x in self.x[rows].tolist()]
        return [x + [Fraction(1)] * (self.dimension - len(x)) for x in self.typed(rows)]

    def with_bias(self) -> "Dataset":
        """The samples lifted by a last coordinate of 1."""
        if self.bias:
            return self
        lifted = np.column_stack([self.x, np.ones(len(self))])
        return replace(self, x=lifted, bias=True, unit=False, original_lengths=None)

    def standardized(self) -> "Dataset":
        """Each feature with mean 0 and standard deviation 1, dividing by n. A constant one is 0."""
        if self.bias or self.original_lengths is not None:
            raise DataError("Standardise the features before adding a bias or normalising.")
        scaled, count = Scaled.of(self.x, np.zeros(1)), len(self)
        centred = self.x - self.x.mean(axis=0)
        if scaled.exact and 2 * count * abs(scaled.p).max() < 2**53:
            # Whole numbers keep a sample that is at the mean, or between two others, exactly there.
            centred = count * scaled.p - scaled.p.sum(axis=0)
        varies = np.ptp(self.x, axis=0) > 0
        factors = np.divide(
            math.sqrt(count), lengths(centred.T), np.zeros(len(varies)), where=varies
        )
        typed = partial(_stretched, centred, factors)
        return replace(self, x=centred * factors + 0.0, unit=False, typed=typed, standard=True)

    def normalized(self) -> "Dataset":
        """The samples at length 1. The solutions stay; the run, δ and the bound change."""
        if self.unit:
            return self
        sizes = read_only(lengths(self.x))
        if not sizes.all():
            raise DataError(
                f"Sample {sizes.argmin() + 1} is at the origin, so it has no direction to "
                "normalise. Add a bias first, or leave the samples as they are."
            )
        x, typed = self.x / sizes[:, None], partial(_rescaled, self, 1 / sizes)
        return replace(self, x=x, unit=True, original_lengths=sizes, typed=typed)

    def start(self, w0: ArrayLike | None) -> Floats:
        """`w0` checked against these samples, or zeros for None."""
        return vector(np.zeros(self.dimension) if w0 is None else w0, "w0", self.dimension)


def shortest_decimal(value: float) -> Fraction:
    return Fraction(Decimal(repr(value)))


def _rescaled(data: Dataset, factors: Floats, rows: Sequence[int]) -> list[list[Fraction]]:
    """Each row times a positive number, which changes no solution however that was rounded."""
    pairs = zip(data.as_typed(rows), map(Fraction, factors[rows].tolist()), strict=True)
    return [[value * factor for value in x] for x, factor in pairs]


def _stretched(x: Floats, factors: Floats, rows: Sequence[int]) -> list[list[Fraction]]:
    exact = list(map(Fraction, factors.tolist()))
    return [list(map(operator.mul, map(Fraction, row), exact)) for row in x[rows].tolist()]


def _samples(x: ArrayLike) -> Floats:
    samples = finite(x, "x")
    if samples.size == 0:
        raise DataError("x is empty. It needs at least one sample with at least one feature.")
    if samples.ndim != 2:
        raise DataError(f"x must have shape (samples, features), but its shape is {samples.shape}.")
    if samples[lengths(samples) < SMALLEST].any():
        raise DataError(f"x has a sample too small to work with (below {SMALLEST:g}). Rescale x.")
    return samples


def _labels(y: ArrayLike, count: int) -> Floats:
    labels = vector(y, "y", count)
    wrong = np.flatnonzero(np.abs(labels) != 1)
    if wrong.size:
        raise DataError(
            f"y[{wrong[0]}] is {labels[wrong[0]]:g}, but every label must be +1 or -1. "
            "For labels of 0 and 1, pass 2 * y - 1."
        )
    return labels


def _names(features: tuple[str, ...], count: int) -> tuple[str, ...]:
    names = tuple(features) or tuple(f"x{i + 1}" for i in range(count))
    if len(names) != count:
        raise DataError(f"x has {count} features, so it needs {count} names, not {len(names)}.")
    return names
