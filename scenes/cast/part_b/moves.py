"""Single updates to look at closely: the built-in ones, or the clearest that a table's run has."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from perceptron import Gap, Trace, mistakes, turn
from perceptron.arrays import lengths
from perceptron.rounding import score_error
from perceptron.rule import loses_ties
from scenes.cast.part_b.eight_samples import GAP, LANDING, SHORT, P
from scenes.cast.part_b.upright import Upright, gap_above, stood_up
from scenes.kit import ZERO, Array

Counts = NDArray[np.integer]

MOST_TRIED = 200
# Shares of a triangle's longest side: the shortest arrow that shows, and the least height.
SHORTEST, FLATTEST = 0.07, 0.12


@dataclass(frozen=True, eq=False)
class Move:
    """w and the p that is added to it, in a picture's units. Only a real update has a `number`."""

    w: Array
    p: Array
    gap: Gap = GAP
    number: int | None = None
    # The run's length for one of the picture's.
    unit: float = 1
    zero_is_wrong: bool = True

    @property
    def corners(self) -> Array:
        return np.array([ZERO, self.w, self.p, self.w + self.p])

    @property
    def is_flat(self) -> bool:
        return bool(_heights(self.w[None], self.p[None])[0] < FLATTEST)

    def lengthened(self) -> Array | None:
        """A w in this direction that p turns by less than the gap's width, if p still shows."""
        for times in np.geomspace(1.3, 200, 80):
            if lengths(longer := times * self.w) * 1.5 * SHORTEST > lengths(self.p):
                break
            if abs(turn(longer, self.p)) < 0.85 * self.gap.width:
                return np.asarray(longer)
        return None


BUILT_IN_LANDING, BUILT_IN_JUMP = Move(LANDING, P), Move(SHORT, P)


def real_step(run: Trace) -> Move | None:
    """An update in the plane of its own w and p, with p pointing left."""
    ks = _some_of(np.arange(run.updates))
    w, p = run.weights_at(ks), run.data.p[run.rows[ks]]
    scores, sizes = np.einsum("ij,ij->i", w, p), lengths(p)
    scores[scores > -np.array([*map(score_error, p, w)])] = 0
    behind = -scores / sizes**2
    # In lengths of p, so that a score of 0, before or after, is exactly that.
    flat = np.column_stack([behind, lengths(w + behind[:, None] * p) / sizes])
    flat[flat[:, 1] < 1e-9 * behind, 1] = 0
    step = np.tile([-1.0, 0.0], (len(ks), 1))
    # Best is a tall triangle, with a score that is plainly wrong before and plainly right after.
    merit = np.minimum(_heights(flat, step), 0.2 + np.minimum(behind, 1 - behind).clip(0))
    if (best := _clearest(flat, step, merit + 0.01 * (behind > 0))) is None:
        return None
    loses = bool(loses_ties(run.data, run.ties)[run.rows[ks[best]]])
    return Move(flat[best], step[best], GAP, int(ks[best]) + 1, float(sizes[best]), loses)


def real_landing(table: Upright) -> Move | None:
    """The last update, if it ends strictly inside the gap."""
    run = table.run
    if not run.updates or len(mistakes(run.data, run.weights, "mistake")):
        return None
    return _in_the_plane(table, np.array([run.updates - 1]))


def real_jump(table: Upright, jumps: Counts) -> Move | None:
    return _in_the_plane(table, _some_of(jumps))


def _in_the_plane(table: Upright, ks: Counts) -> Move | None:
    run = table.run
    assert run.guarantee
    w, p = stood_up(run.guarantee, run.weights_at(ks)), table.p[run.rows[ks]]
    # A jump is plainest when both its ends are well to the side of w*.
    aside = np.minimum(abs(w[:, 0]), abs((w + p)[:, 0])) / _sides(w, p).max(axis=0)
    tall = _heights(w, p)
    merit = np.where((tall >= FLATTEST / 3) | ~w.any(axis=1), np.minimum(tall, aside), -1)
    if (best := _clearest(w, p, merit)) is None:
        return None
    unit = float(_sides(w, p)[:, best].max()) / 1.5
    return Move(w[best] / unit, p[best] / unit, gap_above(table.p), int(ks[best]) + 1, unit)


def _some_of(ks: Counts) -> Counts:
    if len(ks) <= MOST_TRIED:
        return ks
    # Mistakes often alternate, so each is taken with the next.
    places = np.geomspace(1, len(ks) - 1, MOST_TRIED // 2).astype(int)
    return np.asarray(ks[np.union1d(places - 1, places)])


def _sides(w: Array, p: Array) -> Array:
    return np.array([np.hypot(*each.T) for each in (w, p, w + p)])


def _heights(w: Array, p: Array) -> Array:
    """Of each triangle, as a share of its longest side."""
    return np.asarray(abs(w[:, 0] * p[:, 1] - w[:, 1] * p[:, 0]) / _sides(w, p).max(axis=0) ** 2)


def _clearest(w: Array, p: Array, merit: Array) -> int | None:
    """The one of most merit, which may not be negative, among those with no arrow too short."""
    sides = _sides(w, p)
    fit = ((sides == 0) | (sides >= SHORTEST * sides.max(axis=0))).all(axis=0) & (merit >= 0)
    return int(np.where(fit, merit, -1).argmax()) if fit.any() else None
