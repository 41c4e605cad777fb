"""The empty double wedge between the classes, in which a working boundary lies."""

from manim import VGroup

from perceptron import Gap
from scenes.kit import QUARTER, Dial, Plane, Shape, heading


class Corridor(VGroup):
    """Two copies of the gap, in grey, which `turned` takes a right angle each way."""

    def __init__(self, plane: Plane, gap: Gap, turned: float) -> None:
        self.turned, theme = Dial(turned), plane.theme

        def half(side: int) -> Shape:
            def by() -> float:
                return side * QUARTER * self.turned()

            return plane.wedge(
                "corridor", lambda: gap.start + by(), lambda: gap.end + by(), theme.muted, 0.22
            )

        self.tint = VGroup(half(1), half(-1))
        self.edges = VGroup(
            *(
                plane.boundary("edge of the corridor", heading(edge), theme.muted, True, stroke=2)
                for edge in (gap.start, gap.end)
            )
        )
        super().__init__(self.tint, self.edges)
