"""Which beats `example` has, and which visits it shows. That is needed before any scene loads."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from perceptron import Dataset, Outcome, Ties, Trace, three_points, train
from perceptron.trace import Visit

UPDATES_WORKED = 8
RIGHT_VISITS_WORKED = 2
CLEAN_VISITS_WORKED = 4
LAPSE_STOPS = 10


class Stretch(NamedTuple):
    """Visits in a row with no mistake: the first few, and how many more there are."""

    worked: list[Visit]
    more: int

    @property
    def length(self) -> int:
        return len(self.worked) + self.more


class Lesson(NamedTuple):
    """An update, and the right answers since the one before."""

    rights: Stretch
    mistake: Visit


class Stop(NamedTuple):
    """An update at which the time-lapse rests, and how many visits it passed over to get there."""

    updates: int
    passed_over: int
    mistake: Visit


class Plan:
    def __init__(self, run: Trace) -> None:
        self.run = run
        worked = min(run.updates, UPDATES_WORKED)
        self.lessons = [self._lesson(k) for k in range(1, worked + 1)]
        ks = _lapse(run.updates)
        self.stops = [
            Stop(k, self._seen(k) - self._seen(last) - 1, self._mistake(k))
            for last, k in zip([worked, *ks], ks, strict=False)
        ]
        # The pass that has the last update must be finished before a clean one can begin.
        self.rest_of_pass, self.clean_pass = 0, Stretch([], 0)
        if run.outcome is Outcome.CONVERGED:
            start = run.visit_count - len(run.data)
            self.rest_of_pass = start - self._seen(run.updates)
            self.clean_pass = self._stretch(start, run.visit_count, CLEAN_VISITS_WORKED)

    @property
    def worked(self) -> list[Visit]:
        """The visits whose arithmetic is written out."""
        early = (visit for rights, mistake in self.lessons for visit in (*rights.worked, mistake))
        return [*early, *self.clean_pass.worked]

    @property
    def listed(self) -> list[Visit]:
        """The visits that get a row in the table of the run."""
        return [*self.worked, *(stop.mistake for stop in self.stops)]

    def _seen(self, updates: int) -> int:
        return int(self.run.seen[updates - 1]) if updates else 0

    def _mistake(self, k: int) -> Visit:
        return next(self.run.visits(self._seen(k) - 1))

    def _lesson(self, k: int) -> Lesson:
        rights = self._stretch(self._seen(k - 1), self._seen(k) - 1, RIGHT_VISITS_WORKED)
        return Lesson(rights, self._mistake(k))

    def _stretch(self, start: int, end: int, most: int) -> Stretch:
        # A summary takes the place of a visit, and so always stands for two or more.
        count = end - start if end - start <= most else most - 1
        return Stretch(list(islice(self.run.visits(start), count)), end - start - count)


def _lapse(updates: int) -> list[int]:
    """Every remaining update or, if there are too many, ever fewer of them up to the last."""
    left = updates - UPDATES_WORKED
    if left <= LAPSE_STOPS:
        return list(range(UPDATES_WORKED + 1, updates + 1))
    extra = np.rint(np.geomspace(1, left - LAPSE_STOPS + 1, LAPSE_STOPS))
    return [UPDATES_WORKED + place + int(each) for place, each in enumerate(extra)]


def has_separate_bias(data: Dataset) -> bool:
    """Normalising scales the bias coordinate too, and then an update no longer adds y to b."""
    return data.bias and not data.unit


def worked_run(trace: Trace | None, ties: Ties) -> Trace:
    return trace or train(*three_points(), ties=ties)


def repeats(run: Trace) -> dict[str, int]:
    """How often each beat is played, where that depends on the run."""
    converged = run.outcome is Outcome.CONVERGED
    return {
        "example.bias": int(has_separate_bias(run.data)),
        "example.update": min(run.updates, UPDATES_WORKED),
        "example.faster": int(run.updates > UPDATES_WORKED),
        "example.clean": int(converged),
        "example.unfinished": int(not converged),
    }
