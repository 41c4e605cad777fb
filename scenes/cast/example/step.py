"""One update of a worked example, tip to tail."""

from manim import VGroup

from scenes.cast.correction import Correction
from scenes.kit import ZERO, Array, Layer, Plane, bearing, left_of, subject

# The tangent of an angle within which two arrows look like one.
IN_LINE = 0.05


class WorkedStep(VGroup):
    """The sample's arrow on its way to the tip of w, and the ghost that w then leaves."""

    def __init__(self, plane: Plane, old: Array, x: Array, y: float) -> None:
        theme, along = plane.theme, y * (x @ old)
        in_line = abs(left_of(x) @ old) <= IN_LINE * abs(along)
        # The step lies over w. If w will run right along it, it is thin enough for both to show.
        self.correction = Correction(plane, old, x, y, 0.04 if in_line and along >= 0 else 0.065)
        self.correction.arrow.layer = Layer.WEIGHT + 0.5
        self.ghost = plane.arrow("old w", old, theme.weight, thickness=0.095, strength=0.4)
        subject(self.ghost, least=0)  # The step's tail shows where it ended.
        if in_line and along < 0:
            # Under a step that comes straight back, the ghost's head would seem to be the step's.
            self.ghost = plane.line("old w", ZERO, old, theme.weight, stroke=15, strength=0.3)
            self.correction.arrow.set_stroke(theme.background, 2.5, background=True)
        outward = left_of(x) * (1 if left_of(x) @ old >= 0 else -1)
        self.name_tag = plane.label(
            "y x",
            old + y * x / 2,
            self.correction.colour,
            bearing(outward),
            size=0.5,
            of=self.correction.arrow,
        )
        super().__init__(self.correction, self.ghost, self.name_tag)
