"""A run's vectors along w* and across it, with no more of each shadow than floats can vouch for."""

import numpy as np

from perceptron.rounding import worst_score_error
from scenes.cast.projections import beside_best
from scenes.cast.proof import Proof
from scenes.cast.replay import Replay
from scenes.kit import Array, Dial

# An error of this share of δ might show in a stretched picture.
VISIBLE_ERROR = 0.05
IMAGINED_UPDATES = 3


class Shadows:
    """If rounding `hides` them, each is put at the least that it can be.

    `gains` is how far w has come along w* at each stop of `replay`. A run with no updates is given
    a few imagined ones, for the beats that show what an update does.
    """

    def __init__(self, proof: Proof) -> None:
        run, guarantee = self._proof = proof
        self.replay = replay = Replay(run)
        weights = replay.states
        if not run.updates:
            added = np.resize(run.data.p[:IMAGINED_UPDATES], (IMAGINED_UPDATES, len(run.w0)))
            weights = np.cumsum([run.w0, *added], axis=0)
            replay.stops = np.arange(len(weights))
        least = replay.stops * guarantee.margin
        errors = worst_score_error(abs(weights) + abs(run.w0), guarantee.direction)
        self.hides = bool((errors > VISIBLE_ERROR * least)[1:].any())
        replay.states = beside_best(guarantee, weights)
        self.gains = replay.states[:, 0] - replay.states[0, 0]
        if self.hides:
            # No update loses any of w's lead over the wall.
            self.gains = least + np.maximum.accumulate(np.maximum(self.gains - errors - least, 0))
            replay.states[:, 0] = guarantee.floor(0) + self.gains
        replay.w = Dial(replay.states[0])

    def of_samples(self, samples: Array) -> Array:
        guarantee = self._proof.guarantee
        tips = beside_best(guarantee, samples, spread_by=samples)
        tips[:, 0] -= self.hides * worst_score_error(samples, guarantee.direction)
        tips[:, 0] = np.maximum(tips[:, 0], guarantee.margin)
        return tips
