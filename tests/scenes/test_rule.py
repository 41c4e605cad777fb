"""What a viewer gets from the chapter that teaches the rule."""

import numpy as np
import pytest

from perceptron import mistakes, train
from scenes.cast.replay import RestingReplay
from scenes.rule import CROWD, LESSON, THRASH
from tests.scenes.viewer import watched


@pytest.mark.parametrize(("beat", "k"), [("add", 1), ("subtract", 2)])
def test_each_correction_is_drawn_tip_to_tail_where_the_run_puts_it(beat, k):
    outlines = watched("rule").outlines[beat]
    old, step, new = (outlines[name][::4] for name in ("old w", "correction", "arrow w"))
    origin = old[3:5].mean(axis=0)
    scale = np.linalg.norm(old[0] - origin) / np.linalg.norm(train(*LESSON).path[k - 1])
    assert (new[0] - origin) / scale == pytest.approx(train(*LESSON).path[k])
    assert step[3:5].mean(axis=0) == pytest.approx(old[0])
    assert step[0] == pytest.approx(new[0])


def test_no_mistakes_are_counted_for_weights_that_the_run_never_has():
    run = train(*THRASH)
    steps, crossings = RestingReplay(run), 0
    play = steps.run_to(run.updates).plan()
    for alpha in np.linspace(0, 1, 2000):
        play(alpha)
        assert steps.state() == pytest.approx(run.path[steps.count()])
        if steps.resting() > 1e-9:
            assert steps.w() == pytest.approx(steps.state())
        crossings += steps.count() < run.updates - 1 and not len(mistakes(CROWD, steps.w()))
    assert crossings, "the boundary should swing through the corridor on its way"
