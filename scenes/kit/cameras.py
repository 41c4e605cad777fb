"""Manim's moving and three-dimensional cameras, as far as the headline and the check need them."""

import numpy as np
from manim import Mobject, MovingCamera, Scene, ThreeDCamera

from scenes.kit.clearance.ink import Lens
from scenes.kit.fades import parts_of
from scenes.kit.layout import HEIGHT


def lens_of(scene: Scene) -> Lens:
    camera = scene.camera
    if isinstance(camera, ThreeDCamera):
        camera.reset_rotation_matrix()
        return lambda part: camera.transform_points_pre_display(part, part.points)
    if isinstance(camera, MovingCamera):
        centre, zoom = camera.frame.get_center(), HEIGHT / camera.frame.height
        return lambda part: np.asarray((part.points - centre) * zoom)
    return lambda part: part.points


def fix_in_frame(scene: Scene, mobject: Mobject) -> None:
    """Keeps a mobject where it is in the frame, whatever the camera does."""
    camera = scene.camera
    if isinstance(camera, ThreeDCamera):
        camera.add_fixed_in_frame_mobjects(mobject)
    elif isinstance(camera, MovingCamera):
        homes = [
            (part, part.points.copy(), getattr(part, "background_stroke_width", 0))
            for part in parts_of([mobject])
        ]

        def follow(_: Mobject) -> None:
            centre, scale = camera.frame.get_center(), camera.frame.height / HEIGHT
            for part, points, halo in homes:
                part.set(points=points * scale + centre, background_stroke_width=halo * scale)

        mobject.add_updater(follow, call_updater=True)
