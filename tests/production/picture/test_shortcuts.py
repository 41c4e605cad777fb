"""Each quicker form of a Manim method against the method itself."""

from functools import partial, wraps

import manim as m
import numpy as np
import pytest

from production.picture.shortcuts import SHORTCUTS, STOCK, STYLE, take_shortcuts
from production.picture.updaters import members


def state(mobject):
    return [
        (
            type(each),
            each.points.tobytes(),
            [np.asarray(vars(each).get(name)).tolist() for name in STYLE],
        )
        for each in members([mobject])
    ]


def as_in_stock(build):
    take_shortcuts()
    build()  # Manim makes a formula in another way the first time.
    with pytest.MonkeyPatch.context() as patch:
        for owner, name in SHORTCUTS:
            patch.setattr(owner, name, STOCK[name])
        theirs = build()
    assert build() == theirs
    return theirs


def shapes():
    shared, loose_end = m.Dot(m.UP), m.VMobject().start_new_path(np.array([1.0, 2, 0]))
    return [
        m.VMobject(),
        m.VGroup(),
        m.VectorizedPoint(m.LEFT),
        m.VGroup(m.Square(), loose_end),
        m.VGroup(shared, m.VGroup(m.Circle(), shared), m.Arrow(m.DL, m.UR)),
        m.Group(m.ImageMobject(np.zeros((2, 2), np.uint8)), m.Square().shift(m.OUT)),
        m.DashedLine(m.LEFT, 2 * m.UP, color=[m.RED, m.BLUE]),
        m.DashedVMobject(m.Circle(sheen_factor=0.3), dash_offset=0.7),
        m.MathTypst("x^2 slash 2").set_fill(opacity=0.5).set_stroke(m.RED, 2, 0),
        m.Axes((-1, 1), (-1, 1)).get_area(m.Axes((-1, 1), (-1, 1)).plot(np.exp)),
    ]


def test_building_measuring_and_copying():
    def build():
        return [
            (
                state(each),
                state(each.copy()),
                [members([each]).index(member) for member in each.get_family()],
                [each.get_critical_point(way).tolist() for way in (m.UL, m.DR + m.OUT, m.ORIGIN)],
                (each.width, each.height, each.depth),
            )
            for each in shapes()
        ]

    assert len(as_in_stock(build)) == 10


def test_a_copy_shares_nothing_with_its_original_but_shares_within_itself_as_that_does():
    def build():
        line = m.Line()
        line.set(same_points=line.points, parts=line.submobjects, me=line, notes={})
        twin = line.copy()
        names = ("points", "submobjects", "updaters", "notes", "background_stroke_color")
        apart = [vars(twin)[name] is not vars(line)[name] for name in names]
        within = twin.same_points is twin.points, twin.parts is twin.submobjects, twin.me is twin
        return [*apart, *within, twin.background_stroke_color == line.background_stroke_color]

    assert all(as_in_stock(build))


def test_a_mobject_that_contains_itself():
    def build():
        outer, inner = m.VGroup(), m.VGroup(m.Dot())
        outer.submobjects, inner.submobjects = [inner], [*inner, outer]
        return len(outer.get_family())

    assert as_in_stock(build) == 3


def test_an_everyday_scene_is_the_same_in_every_frame():
    def build():
        x = m.ValueTracker(0.5)
        line = m.always_redraw(lambda: m.DashedLine(m.ORIGIN, x.get_value() * m.UR))
        number = m.DecimalNumber(mob_class=m.Typst)
        number.add_updater(lambda it: it.set_value(x.get_value()).next_to(line))
        group, frames = m.VGroup(line, number, square := m.Square()), []
        change = m.Transform(square, m.Circle(color=m.GREEN, fill_opacity=0.5))
        change.begin()
        for alpha in np.linspace(0, 1, 5):
            x.set_value(1.5 - 2.7 * alpha)
            change.interpolate(alpha)
            frames.append(state(group.update()))
        return frames

    frames = as_in_stock(build)
    assert frames[0] != frames[1]


def test_only_an_updater_that_asks_for_the_time_gets_it():
    def build():
        calls = []

        def timed(_, dt):
            calls.append(dt)

        def local(_):
            dt = "local"
            calls.append(dt)

        wrapped = wraps(timed)(lambda *arguments: timed(*arguments))
        dot = m.Dot()
        for updater in (timed, local, wrapped, partial(timed), partial(local)):
            dot.add_updater(updater)
        m.VGroup(dot).update(0.5).update(9, recursive=False).suspend_updating().update(9)
        return calls

    assert as_in_stock(build) == [0.5, "local", 0.5, 0.5, "local"]


@pytest.mark.parametrize("size", [0, 1, 1e3, np.inf, np.nan])
def test_points_are_equal_within_the_same_tolerance(size):
    point = np.full(3, size, float)
    others = [point + np.array([0, 10.0**power, 0]) for power in range(-8, 0)] + [np.zeros(3)]
    as_in_stock(lambda: [m.VMobject().consider_points_equals(other, point) for other in others])


def test_a_camera_starts_from_the_same_pixels():
    def build():
        camera = m.Camera(pixel_width=16, pixel_height=9, background_color=m.TEAL)
        camera.capture_mobjects([m.Square(4, fill_opacity=1)])
        return camera.background.tolist(), camera.pixel_array.tolist()

    background, pixels = as_in_stock(build)
    assert background != pixels
