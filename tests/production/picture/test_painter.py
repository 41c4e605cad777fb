"""Our frames against those of Manim's own camera, before any encoding."""

import manim as m
import numpy as np
import pytest

from production.picture.painter import Painter
from production.picture.quality import QUALITIES, Quality
from production.picture.renderer import Renderer
from production.picture.yuv import YuvFrame
from scenes.catalog import scene_class

SMALL = Quality(426, 240, 15)
# Each coat of paint is rounded to 8 bits, and a mask rounds it once more.
ROUNDING = 3


def worst_difference(make_scene, quality=SMALL, every=1):
    renderer = Renderer(quality)
    scene = make_scene(renderer=renderer)
    painter = Painter(renderer.camera)
    yuv = YuvFrame(quality.width, quality.height)
    differences, pictures = [], set()
    count = 0

    def expose(mobjects, _):
        nonlocal count
        yuv.update(painter.pixels, painter.paint(mobjects))
        count += 1
        if count % every == 0:
            ours = painter.pixels[:, : quality.width].astype(np.int16)
            stock = renderer.stock_pixels(mobjects)
            differences.append(abs(ours - stock).max())
            pictures.add(hash(stock.tobytes()))

    renderer.expose = expose
    scene.render()
    assert len(pictures) > 1
    anew = YuvFrame(quality.width, quality.height)
    anew.update(painter.pixels, [painter.frame])
    assert bytes(anew.frame.to_ndarray()) == bytes(yuv.frame.to_ndarray())
    return max(differences)


def overlapping():
    colours = (m.RED, m.GREEN, m.BLUE)
    return [
        m.Circle(1.5, colour, fill_opacity=0.7).shift(n * m.UR / 2)
        for n, colour in enumerate(colours)
    ]


def fades(scene):
    first, second, third = overlapping()
    scene.add(m.NumberPlane(), first, third)
    scene.play(m.FadeIn(second, shift=m.UP))
    scene.play(m.FadeOut(first), third.animate.set_opacity(0))
    scene.play(third.animate.shift(m.LEFT))
    scene.play(third.animate.set_opacity(1))


def reordering(scene):
    first, second, third = overlapping()
    scene.add(first, second, third)
    for change in (
        lambda: scene.bring_to_front(first),
        lambda: scene.bring_to_back(third),
        lambda: second.set_z_index(2),
        lambda: scene.add_foreground_mobject(third),
        lambda: scene.mobjects.append(m.VGroup(first, second)),
    ):
        scene.wait(0.1)
        change()
    scene.wait(0.1)


def removal(scene):
    group = m.VGroup(*overlapping())
    scene.add(group).wait(0.1)
    group.remove(group[1])
    scene.wait(0.1)
    group[0].clear_points()
    scene.play(m.Succession(m.Uncreate(group[1]), m.Create(m.Square())))
    scene.clear().wait(0.1)


def mitres(scene):
    spike = m.VMobject(stroke_width=60).set_points_as_corners(
        [(-2, 0.4, 0), (1.6, 0, 0), (-2, -0.4, 0)]
    )
    capped = m.Line(m.DL, m.UR, stroke_width=90, cap_style=m.CapStyleType.SQUARE).shift(4 * m.LEFT)
    scene.add(m.Square(6, fill_opacity=0.3))
    scene.play(m.Rotate(spike, 2), m.Rotate(capped, 1))
    scene.play(spike.animate.set_stroke(width=5), capped.animate.shift(9 * m.UP))
    spike.joint_type = m.LineJointType.ROUND
    spike.set_stroke(m.RED, 40, background=True)
    scene.wait(0.1)


def gradients(scene):
    square = m.Square(4, fill_opacity=1, stroke_width=20).set_color([m.RED, m.BLUE, m.YELLOW])
    scene.add(square)
    scene.play(m.Dot(3 * m.LEFT).animate.shift(6 * m.RIGHT))
    square.set_sheen_direction(m.DOWN)
    scene.wait(0.1)
    scene.play(m.Rotate(square))


def colours(scene):
    formula = m.MathTypst("sum_k w_k^2", font_size=150)
    scene.add(*overlapping(), formula)
    scene.play(formula.animate.set_color(m.YELLOW))
    formula[0].fill_rgbas[0, 0] = 0
    scene.wait(0.1)
    scene.camera.background_color = m.DARK_BLUE
    scene.wait(0.1)


def point_clouds(scene):
    cloud = m.PointCloudDot(radius=1)
    scene.add(*overlapping()).wait(0.1)
    scene.play(cloud.animate.shift(m.UP), run_time=0.3)
    scene.remove(cloud).wait(0.1)


def twin_strokes(scene):
    square = m.Square(fill_opacity=1).set_stroke(m.RED, 9).set_stroke(m.RED, 9, 1, background=True)
    scene.play(square.animate.set_fill(m.BLUE), run_time=0.3)


def backdrop(scene):
    pixels = scene.camera.background.copy()
    pixels[..., 0] = np.arange(pixels.shape[1]) % 256
    scene.camera.set_background(pixels)
    scene.play(m.Dot().animate.shift(m.UP), run_time=0.3)


def crowd(scene):
    dots = m.VGroup(m.Dot() for _ in range(60)).arrange_in_grid(buff=0.7)
    scene.add(m.ValueTracker(1), *overlapping())
    scene.play(dots.animate.shift(0.1 * m.UR), run_time=0.3)


def changes_under_what_moves(scene):
    first, second, third = overlapping()
    scene.add(m.NumberPlane(), first, second, third)
    for change in (lambda: first.shift(m.LEFT), lambda: scene.remove(second), scene.clear):
        scene.play(third.animate.shift(m.UP / 2), run_time=0.5)
        change()
    scene.play(third.animate.shift(m.DOWN), run_time=0.5)


def camera_moves(scene):
    scene.add(m.NumberPlane(), *overlapping()).wait(0.1)
    scene.play(scene.camera.frame.animate.scale(0.4).shift(m.UR))
    scene.play(m.Dot().animate.shift(m.UR))


@pytest.mark.parametrize(
    "case",
    [
        fades,
        reordering,
        removal,
        mitres,
        gradients,
        colours,
        point_clouds,
        twin_strokes,
        backdrop,
        crowd,
        changes_under_what_moves,
    ],
)
def test_hard_cases(case):
    assert worst_difference(type("Case", (m.Scene,), {"construct": case})) <= ROUNDING


def test_camera_moves():
    case = type("Case", (m.MovingCameraScene,), {"construct": camera_moves})
    assert worst_difference(case) <= ROUNDING


def orbit(scene):
    sphere, label = m.Sphere(radius=2, resolution=(6, 6)), m.Square(1).shift(3 * m.OUT)
    scene.add(m.ThreeDAxes(num_axis_pieces=2), sphere, m.Cube(1).shift(2 * m.RIGHT))
    scene.add_fixed_in_frame_mobjects(m.Triangle().to_corner(m.UL))
    scene.add_fixed_orientation_mobjects(label)
    scene.move_camera(phi=1, theta=0.5, zoom=1.3, run_time=0.3)
    scene.play(m.Rotate(sphere, 1, m.RIGHT), run_time=0.2)
    scene.camera.light_source.shift(20 * m.UP)
    scene.wait(0.1)


def test_three_dimensions():
    assert worst_difference(type("Case", (m.ThreeDScene,), {"construct": orbit})) <= ROUNDING


def test_a_camera_that_we_do_not_know_draws_for_itself():
    def construct(scene):
        scene.add(*overlapping())
        scene.activate_zooming()
        scene.play(scene.zoomed_camera.frame.animate.shift(1.5 * m.LEFT), run_time=0.2)

    assert worst_difference(type("Case", (m.ZoomedScene,), {"construct": construct})) <= ROUNDING


@pytest.mark.parametrize("chapter", ["demo", "part-b", "race"])
def test_real_chapters(chapter):
    assert worst_difference(scene_class(chapter), QUALITIES["l"], every=29) <= ROUNDING
