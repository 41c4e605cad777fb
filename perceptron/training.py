"""Runs of the rule: online, in batches, and wrongly rescaled."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats, lengths, read_only
from perceptron.bounds import guarantee
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.progress import Progress, quiet
from perceptron.rule import Ties, mistakes
from perceptron.search import Learner
from perceptron.separability import witness
from perceptron.trace import Outcome, Trace, rules_out

MAX_UPDATES = 1_000_000
MAX_WORK = 25_000_000_000  # In multiplications, not seconds, so that every machine agrees.
HOPELESS_UPDATES = 1_000  # Enough to watch a run that is known never to end.
UPDATES_AT_ONCE = 2_048


def train(
    data: Dataset,
    w0: ArrayLike | None = None,
    *,
    ties: Ties = "mistake",
    max_updates: int | None = None,
    progress: Progress = quiet,
) -> Trace:
    """Visit the samples cyclically from w0 (by default 0), and add p to w at each mistake.

    Without `max_updates`, a run stops at a million updates, or sooner on a large table; and a
    run that can never converge stops when it repeats itself, or at a thousand updates.
    """
    start = _start(data, w0)
    learner = Learner(data, start, ties)
    inseparable = witness(data, progress) is not None
    hopeless = rules_out(witness(data), data, ties)
    by_default = max_updates is None
    cap = _count(max_updates, "max_updates", HOPELESS_UPDATES if hopeless else MAX_UPDATES)
    repeats = _Repeats(learner.w)
    while not learner.settled and (made := len(learner.seen)) < cap:
        if by_default and (learner.work > MAX_WORK or repeats.cycle):
            break
        progress(f"Training: {made:,} updates")
        watching = inseparable and not repeats.cycle and (hopeless or made < HOPELESS_UPDATES)
        learner.advance(1 if watching else min(cap - made, made + 1, UPDATES_AT_ONCE))
        if watching and len(learner.seen) > made:
            repeats.visit(learner.w, learner.seen[-1] % len(data))
    return _trace(data, start, learner, ties, repeats.cycle)


def train_batch(
    data: Dataset, w0: ArrayLike | None = None, *, ties: Ties = "mistake", max_passes: int = 1_000
) -> Trace:
    """In each pass, find all the mistakes of one w, and only then add them all.

    The trace lists each correction, so its path chains them tip to tail. The theorem's ceiling
    and bound are for the online rule, and do not hold for this one.
    """
    start = _start(data, w0)
    learner = Learner(data, start, ties)
    for _ in range(_count(max_passes, "max_passes")):
        if not learner.settled:
            learner.batch_pass()
    return _trace(data, start, learner, ties)


def rescaled_path(
    data: Dataset, w0: ArrayLike | None, updates: int, *, ties: Ties = "mistake"
) -> Floats:
    """w at the start and after each update, if it is put back to length 1 every time.

    That is not the perceptron rule, and it may never settle. If it does, its last w repeats.
    """
    path, position = [data.start(w0)], 0
    for _ in range(_count(updates, "updates")):
        w = path[-1]
        if (wrong := mistakes(data, w, ties)).size:
            row = wrong[np.searchsorted(wrong, position) % wrong.size]
            w, position = w + data.p[row], row + 1
            w = w / (lengths(w) or 1)
        path.append(w)
    return np.array(path)


class _Repeats:
    """Notices when w and the place in the table are both what they were before."""

    def __init__(self, w0: Floats) -> None:
        self.cycle: tuple[int, int] | None = None
        self._first_at = {(w0.tobytes(), 0): 0}

    def visit(self, w: Floats, position: int) -> None:
        k = len(self._first_at)
        first = self._first_at.setdefault((w.tobytes(), position), k)
        if first < k:
            self.cycle = (first, k - first)


def _start(data: object, w0: ArrayLike | None) -> Floats:
    if not isinstance(data, Dataset):
        raise DataError("Train on a Dataset(x, y), or unpack an example: train(*xor()).")
    return data.start(w0)


def _count(value: int | None, name: str, default: int = 0) -> int:
    if value is None:
        return default
    if not (value >= 0 and value % 1 == 0):
        raise DataError(f"{name} must be a whole number, 0 or more, not {value}.")
    return int(value)


def _trace(
    data: Dataset, w0: Floats, learner: Learner, ties: Ties, cycle: tuple[int, int] | None = None
) -> Trace:
    otherwise = Outcome.NOT_SEPARABLE if witness(data) else Outcome.STOPPED
    return Trace(
        data=data,
        w0=w0,
        rows=read_only(learner.rows()),
        seen=read_only(np.array(learner.seen, dtype=np.int64)),
        weights=read_only(learner.w),
        outcome=otherwise if learner.wrong().any() else Outcome.CONVERGED,
        guarantee=guarantee(data, w0),
        witness=witness(data),
        cycle=cycle,
        ties=ties,
    )
