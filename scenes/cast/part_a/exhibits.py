"""Which moments of a run Part A shows, each as a w and a sample in a plane."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from perceptron import Trace, mistakes
from perceptron.arrays import lengths
from perceptron.turns import beside, turns
from scenes.catalog import MOST_SAMPLES_DRAWN
from scenes.kit import Array, bearing, heading, paths, round_factor

# The sine of the least angle at which two arrows make a clear triangle.
VISIBLE = 0.3
# Where p is put, as an angle from w, if its sample has to be swung round to be a mistake.
SPARE_ANGLES = math.radians(146), math.radians(118)
# In lengths of x, the longest w that a protractor has room for.
LONGEST_W = 1.15
# Where w points at first, in a plane that has no axes of its own.
ASLANT = math.pi / 4
MOST_COMPARED = 20_000


@dataclass(frozen=True, eq=False)
class Exhibit:
    """Sample `row`, and w after `k` updates. A built-in one has no row."""

    w: Array
    x: Array
    label: int
    row: int | None = None
    k: int = 0
    # Whether the run's next update is on this sample.
    made: bool = True
    # Whether the picture departs from the run: x is swung round, w drawn this many times
    # shorter, or all that is across w magnified.
    swung: bool = False
    shortened: float = 1
    widened: float = 1
    spare_angle: float = SPARE_ANGLES[0]

    @property
    def p(self) -> Array:
        return self.label * self.x

    @property
    def radius(self) -> float:
        return math.hypot(*self.x)

    @property
    def ratio(self) -> float:
        return math.hypot(*self.w) / self.radius

    @property
    def theta(self) -> float:
        """From 0 to 2π for a positive, and from −π to π for a negative."""
        angle = math.remainder(bearing(self.x) - bearing(self.w), math.tau)
        return angle % math.tau if self.label > 0 else angle

    @property
    def turn(self) -> float:
        """The update's true turn, however the picture is stretched."""
        unit = heading(bearing(self.w))
        across, ahead = self.p @ paths.left_of(unit), (self.w * self.shortened + self.p) @ unit
        return math.atan2(across / self.widened, ahead)

    def as_mistake(self) -> "Exhibit":
        return self if self.made else self.swung_round()

    def as_turn(self) -> "Exhibit":
        """A mistake on w's own line has no turn to show."""
        return self if self.made and abs(math.sin(self.theta)) >= VISIBLE else self.swung_round()

    def swung_round(self) -> "Exhibit":
        x = self.label * self.radius * heading(bearing(self.w) + self.spare_angle)
        return replace(self, x=x, swung=True)

    def fitted(self, least: float, most: float) -> "Exhibit":
        """Unless w is between those multiples of x in length, a round factor makes them alike."""
        factor, excess = 1.0, self.ratio / LONGEST_W
        if self.ratio > most:
            factor = math.ceil(excess) if excess <= 10 else round_factor(2.5 * excess)
        elif self.ratio < least:
            factor = 1 / round_factor(1 / self.ratio)
        return replace(self, w=self.w / factor, shortened=self.shortened * factor)


def built_in(run: Trace, label: int) -> Exhibit:
    """The first mistake of that class at the start."""
    row = next(row for row in mistakes(run.data, run.w0, run.ties) if run.data.y[row] == label)
    return Exhibit(run.w0, run.data.x[row], label)


class Evidence:
    """What a lecturer's run has to show."""

    def __init__(self, run: Trace) -> None:
        self.run, self.turns, self.planar = run, turns(run), run.data.dimension == 2
        self.angles = self.turns.angles
        self.positive = self._of_class(+1)
        taken = self.positive.as_turn().theta if self.positive else SPARE_ANGLES[0]
        self.negative = self._of_class(-1, taken)

    @property
    def shown(self) -> list[Exhibit]:
        return [each for each in (self.positive, self.negative) if each]

    @property
    def turns_both_ways(self) -> bool:
        return bool((self.turns.across < 0).any() and (self.turns.across > 0).any())

    def _of_class(self, label: int, taken: float = 0) -> Exhibit | None:
        """Its clearest mistake, or else one of its samples beside the last w that is not 0.

        Its p had better not be at an angle from w that is already `taken`.
        """
        spare = max(SPARE_ANGLES, key=lambda angle: abs(angle - taken))
        run, found = self.run, self.turns
        theirs, merit = self._candidates(run.data.y[run.rows[found.ks]] == label)
        if len(theirs):
            # Other things being equal, the conjecture is not given away before it is made.
            merit -= 0.4 * (found.across[theirs] < 0)
            merit -= 0.3 * (abs(self.angles[theirs] % math.tau - taken) < VISIBLE)
            k = int(found.ks[theirs[merit.argmax()]])
            return self._exhibit(k, int(run.rows[k]), True, spare)
        rows = _some(np.flatnonzero((run.data.y == label) & run.data.x.any(axis=1)))
        if not len(rows) or not (len(found.ks) or run.weights.any()):
            return None
        settled = run.weights.any() and not (run.cycle and len(found.ks))
        k = run.updates if settled else int(found.ks[-1])
        w = run.weights_at([k])[0]
        best = _clarity(lengths(w), *beside(w, run.data.x[rows])).argmax()
        return self._exhibit(k, int(rows[best]), False, spare)

    def counterexample(self) -> Exhibit | None:
        """The clearest clockwise update on separable data, with w upright."""
        run, (clockwise, merit) = self.run, self._candidates(self.turns.across < 0)
        if not (run.guarantee and len(clockwise)):
            return None
        seen = np.isin(self.turns.ks[clockwise], [each.k for each in self.shown if each.made])
        best = clockwise[(merit - 0.5 * seen).argmax()]
        k, size, along, across = (each[best] for each in self.turns)
        longest, row = max(size, math.hypot(along, across)), int(run.rows[k])
        widened = 1 if -across >= VISIBLE / 2 * longest else round_factor(0.6 * longest / -across)
        p, label = np.array([-across * widened, along]) / longest, int(run.data.y[row])
        w = np.array([0, size / longest])
        return Exhibit(w, label * p, label, row, int(k), widened=widened).fitted(0.12, math.inf)

    def others(self, exhibit: Exhibit) -> tuple[Array, Array]:
        """The other samples and their labels, in an exhibit's picture."""
        assert exhibit.row is not None
        data = self.run.data
        rows = _some(np.delete(np.arange(len(data)), exhibit.row))
        return self._flat(exhibit.k, exhibit.row, data.x[rows])[1], data.y[rows]

    def _candidates(self, wanted: NDArray[np.bool_]) -> tuple[NDArray[np.intp], Array]:
        """The first of those turns, and how clear each is."""
        which, found = np.flatnonzero(wanted)[:MOST_COMPARED], self.turns
        return which, _clarity(found.size[which], found.along[which], found.across[which])

    def _exhibit(self, k: int, row: int, made: bool, spare: float) -> Exhibit:
        w, (x,) = self._flat(k, row, self.run.data.x[[row]])
        return Exhibit(w, x, int(self.run.data.y[row]), row, k, made, spare_angle=spare)

    def _flat(self, k: int, row: int, samples: Array) -> tuple[Array, Array]:
        """w and the samples, in units of a power of ten, with lengths and angles from w exact.

        Unless there are two weights, each lies in its own plane with w. Its sides are then a free
        choice, so p is put on the left, where it turns w counter-clockwise.
        """
        w, x = self.run.weights_at([k])[0], self.run.data.x[row]
        unit = 10.0 ** round(math.log10(lengths(x)))
        if self.planar:
            return w / unit, samples / unit
        along, across = beside(w, samples)
        across[samples @ (x - w * (w @ x) / (w @ w)) < 0] *= -1
        across *= self.run.data.y[row]
        ahead = heading(ASLANT) / unit
        return lengths(w) * ahead, np.outer(along, ahead) + np.outer(across, paths.left_of(ahead))


def _clarity(size: Array, along: Array, across: Array) -> Array:
    """A vector is clearest well away from both w's line and its boundary, and as long as w."""
    length = np.hypot(along, across)
    sine, ratio = abs(across) / length, size / length
    shape = np.interp(sine, [0, 0.55, 0.92, 1], [1e-3, 1, 1, 0.6])
    return np.asarray(
        shape * np.minimum(1, np.minimum(ratio / 0.8, 1.2 / ratio)) + (sine >= VISIBLE)
    )


def _some(rows: NDArray[np.intp]) -> NDArray[np.intp]:
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), MOST_SAMPLES_DRAWN - 1), dtype=int)]
