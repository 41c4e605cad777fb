"""A chapter in Manim's everyday style, which knows nothing of our renderer."""

import manim as m
import numpy as np

from scenes.kit import Chapter


class Tangent(Chapter):
    def construct(self) -> None:
        plane = m.NumberPlane()
        curve = plane.plot(np.sin, color=m.YELLOW)
        formula = m.MathTypst("(dif)/(dif x) sin x = cos x").to_corner(m.UR)
        x = m.ValueTracker(-5)

        def point() -> np.ndarray:
            return plane.c2p(x.get_value(), np.sin(x.get_value()))

        def tangent() -> m.Mobject:
            along = 1.5 * np.array([1, np.cos(x.get_value()), 0])
            return m.DashedLine(point() - along, point() + along)

        slope = m.DecimalNumber(0, mob_class=m.Text)  # type: ignore[arg-type]
        slope.add_updater(lambda it: it.set_value(np.cos(x.get_value())).next_to(point(), m.UP))
        with self.beat("curve"), self.say("line"):
            self.play(m.Create(plane), run_time=2)
            self.play(m.Create(curve), m.Write(formula), run_time=2)
        with self.beat("slide"), self.say("line"):
            dot = m.always_redraw(lambda: m.Dot(point(), color=m.RED))
            self.add(m.always_redraw(tangent), dot, slope)
            self.play(x.animate.set_value(5), run_time=6)
        with self.beat("area"), self.say("line"):
            bars = plane.get_riemann_rectangles(curve, (0, 3), 0.1)
            self.play(m.LaggedStartMap(m.FadeIn, bars), run_time=2)
            self.play(m.Transform(bars, plane.get_area(curve, (0, 3))), m.Indicate(formula))
