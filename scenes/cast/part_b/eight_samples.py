"""Eight samples with a wide gap, and one mistake among them that three weights make."""

import numpy as np

from perceptron import Dataset, train
from scenes.cast.proof import Proof
from scenes.cast.vectors import gap_of
from scenes.kit import bearing

POSITIVES = [(-1.4, 0.2), (-1.0, 0.95), (0.45, 0.73), (1.45, 1.1)]
NEGATIVES = [(-1.67, -0.77), (-0.5, -1.15), (0.7, -0.43), (1.7, -0.42)]
DATA = Dataset([*POSITIVES, *NEGATIVES], np.repeat([1, -1], 4))
GAP = gap_of(DATA)
# The two samples at the ends of the fan set the edges of the gap.
P, *BETWEEN, OTHER = sorted(DATA.p, key=bearing, reverse=True)
# Three weights in one direction, which all get P wrong. Adding it lands, jumps, and falls short.
LANDING, SHORT, LONG = np.outer([1.0, 0.6, 2.1], (1.0, 1.0))
RUN, BEST = Proof.of(train(DATA, LANDING))
