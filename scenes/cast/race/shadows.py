"""A run's vectors along w* and across it, with no more of each shadow than floats can vouch for."""

import numpy as np

from perceptron.rounding import worst_score_error
from scenes.cast.projections import beside_best
from scenes.cast.proof import Proof
from scenes.cast.race.trail import visits
from scenes.cast.replay import Replay
from scenes.kit import Array, Dial

# An error of this share of δ might show in a stretched picture.
VISIBLE_ERROR = 0.05
IMAGINED_UPDATES = 3


class RunShadows:
    """If rounding `hides` them, each is put at the least that it can be.

    `gains` is how far w has come along w* at each stop of `replay`. A run with no updates is given
    a few imagined ones, for the beats that show what an update does. `visited` has rows of that
    gain, w across w*, and k, for each update in the trail.
    """

    def __init__(self, proof: Proof) -> None:
        run, guarantee = self._proof = proof
        self.replay = replay = Replay(run)
        ks = visits(replay.stops)
        weights = run.weights_at(ks)
        if not run.updates:
            added = np.resize(run.data.p[:IMAGINED_UPDATES], (IMAGINED_UPDATES, len(run.w0)))
            weights = np.cumsum([run.w0, *added], axis=0)
            ks = replay.stops = np.arange(len(weights))
        least = ks * guarantee.margin
        errors = worst_score_error(abs(weights) + abs(run.w0), guarantee.direction)
        self.hides = bool((errors > VISIBLE_ERROR * least)[1:].any())
        states = beside_best(guarantee, weights)
        gains = states[:, 0] - states[0, 0]
        if self.hides:
            # No update loses any of w's lead over the wall.
            gains = least + np.maximum.accumulate(np.maximum(gains - errors - least, 0))
            states[:, 0] = guarantee.floor(0) + gains
        self.visited = np.column_stack([gains, states[:, 1], ks])
        at_stops = np.isin(ks, replay.stops)
        replay.states, self.gains = states[at_stops], gains[at_stops]
        replay.w = Dial(replay.states[0])

    def of_samples(self, samples: Array) -> Array:
        guarantee = self._proof.guarantee
        tips = beside_best(guarantee, samples, spread_by=samples)
        tips[:, 0] -= self.hides * worst_score_error(samples, guarantee.direction)
        tips[:, 0] = np.maximum(tips[:, 0], guarantee.margin)
        return tips
