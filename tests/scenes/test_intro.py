"""What a viewer of the opening gets, held against the run on the digits."""

from functools import cache
from itertools import groupby

import numpy as np
import pytest

from perceptron import Outcome, digits, mistakes, train
from production.script.lines import TICKS_PER_SECOND
from scenes.cast.intro.two_pixels import INVENTED
from scenes.catalog import scene_class
from scenes.kit import Pixels
from scenes.kit.fades import parts_of
from tests.scenes.viewer import Viewer

EXAMPLES, UNSEEN = digits()
RUN = train(EXAMPLES)


class CrowdWatcher(Viewer):
    """Notes, for every frame, where the crowd stands and whether anything is marked wrong."""

    def __init__(self):
        super().__init__(lambda index: True)
        self.first_images, self.lapse = None, []

    def begin_beat(self, scene, beat):
        self.scene = scene
        super().begin_beat(scene, beat)

    def expose(self, mobjects, count):
        if self.first_images is None:
            self.first_images = [p.height for p in parts_of(mobjects) if isinstance(p, Pixels)]
        if self.beat == "stops":
            lineup = self.scene.lineup
            xs = np.array([image.get_x() for image in self.scene.crowd])
            counted = lineup.wrong() if lineup.is_settled() else None
            frame = xs, lineup.line.unit(), counted, bool(len(lineup.marks.points))
            self.lapse += [frame] * count


@cache
def seen():
    return CrowdWatcher().view(scene_class("intro"))


def test_the_first_frame_has_handwriting_over_half_its_height():
    assert len(seen().first_images) == 2 and min(seen().first_images) > 4


def test_mistakes_are_counted_and_marked_only_where_the_run_puts_the_crowd():
    all_scores, states = RUN.path @ EXAMPLES.x.T, []
    for xs, unit, counted, marked in seen().lapse:
        if counted is None:
            assert not marked
            continue
        errors = abs(all_scores * unit - xs).max(axis=1)
        states.append(k := int(errors.argmin()))
        assert errors[k] < 0.15
        assert np.array_equal(np.sign(xs), np.sign(all_scores[k]))
        assert counted == len(mistakes(EXAMPLES, RUN.path[k])) and marked == bool(counted)
    assert states == sorted(states) and len(set(states)) > 8 and states[-1] == RUN.updates


def test_the_counts_blink_no_more_than_three_times_a_second():
    spells = [len(list(same)) for _, same in groupby(frame[2] is None for frame in seen().lapse)]
    assert min(np.add(spells[:-1], spells[1:])) >= TICKS_PER_SECOND / 3


def test_the_products_laid_end_to_end_finish_at_the_tip_of_the_score():
    outlines = seen().outlines["score"]
    assert outlines["term"][:, 0].min() == pytest.approx(outlines["score"][:, 0].max())


def test_it_owns_up_to_the_unseen_images_that_it_misreads_and_credits_the_digits():
    assert "105 of 107 right" in seen().texts["unseen"]
    assert any("Alpaydin" in text for text in seen().texts["handwriting"])


def test_weights_from_the_middle_of_the_run_are_named_as_part_trained():
    texts = seen().texts
    assert [beat for beat in texts if "part-trained weights" in texts[beat]] == ["score", "crowd"]


def test_the_invented_images_can_be_separated_too():
    assert train(INVENTED).outcome is Outcome.CONVERGED
