"""The three unit samples on which the bound is tried at every margin."""

import numpy as np

from perceptron import Dataset, Ties, Trace, unit_pair
from scenes.cast.ties import same_run


def trio(degrees: float, ties: Ties = "mistake") -> Trace:
    """A hard run from w = 0: two unit samples that far to each side of w*, after an easy one.

    The pair alone would take two updates from 0. The easy sample sets w off to one side.
    """
    pair, easy = unit_pair(degrees)
    return same_run(Dataset(np.vstack([easy, pair.x]), np.append(1, pair.y), unit=True), None, ties)
