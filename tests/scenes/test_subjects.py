"""The check for specks and for what is out of view, and the two remedies."""

import numpy as np
import pytest
from manim import RIGHT, Circle, Dot

from scenes.cast.signpost import Signpost
from scenes.kit import Box, Loupe, Plane, around_origin, subject
from tests.scenes.sketch import sketch

CLOUD = np.random.default_rng(0).normal(size=(30, 2))


def on_a_plane(make):
    def construct(self):
        plane = Plane(self.write, around_origin(3))
        self.add(plane, plane.line("axis", (-3, -3), (3, -3), "#FFFFFF"), make(plane, self))

    return sketch(construct)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda p, _: p.marks("m", CLOUD, "#FFFFFF"), None),
        (lambda p, _: p.marks("m", CLOUD / 50 + 2, "#FFFFFF"), "30 samples are drawn as a speck"),
        (lambda p, _: p.marks("m", CLOUD / 1e4 + 2 * np.sign(CLOUD[:, :1]), "#FFFFFF"), "dots"),
        (lambda p, _: p.arrow("w", (0.03, 0), "#FFFFFF"), "“w” is a speck"),
        (lambda p, _: p.arrow("w", (0, 0), "#FFFFFF"), None),
        (lambda p, _: subject(p.boundary("edge", (1, 0, 50), "#FFFFFF")), "“edge” is out of view"),
        (lambda p, _: subject(p.circle("ring", 0.2, "#FFFFFF"), least=1), "“ring” is a speck"),
    ],
)
def test_a_subject_must_be_seen(make, fault):
    faults = on_a_plane(make).faults
    assert any(fault in each for each in faults) if fault else faults == []


@pytest.mark.parametrize(
    ("mobject", "fault"),
    [(lambda: Dot(radius=0.02), "speck"), (lambda: Circle().shift(30 * RIGHT), "out of view")],
)
def test_so_must_a_picture_of_manims_own_mobjects(mobject, fault):
    faults = sketch(lambda self: self.add(mobject())).faults
    assert any("the whole picture" in each and fault in each for each in faults)


def test_a_loupe_magnifies_by_what_it_says():
    ends = np.array([(1, 1), (1, 1.0007)])

    def make(plane, scene):
        loupe = Loupe(plane, ends, Box(3, -2.8, 6.3, 0), lambda n: scene.word("magnified", times=n))
        true, seen = (np.ptp(each.at(ends)[:, 1]) for each in (plane, loupe.plane))
        assert seen == pytest.approx(2000 * true) and seen > 1
        return loupe

    assert "magnified 2,000 times" in on_a_plane(make).texts["hook"]


@pytest.mark.parametrize(("normal", "way"), [((1, 0, -50), 1), ((-2, 0, -50), -1), ((1, 0, 0), 0)])
def test_a_signpost_points_to_a_boundary_that_is_out_of_view(normal, way):
    seen = on_a_plane(lambda plane, scene: Signpost(plane, np.array(normal, float), scene.word))
    outline = seen.outlines["hook"]["signpost"]
    assert np.sign(outline[:, 0].sum()) == way
    assert ("to the boundary" in seen.texts["hook"]) == bool(way)
