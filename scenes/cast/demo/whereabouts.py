"""What a table's picture says while it has no boundary in it."""

from collections.abc import Callable

import numpy as np
from manim import DOWN

from scenes.cast.demo.view import NOTES
from scenes.cast.signpost import LENGTH, Signpost
from scenes.kit import Array, Layer, Plane, Shape, Vector, Words, paths


class Whereabouts(Signpost):
    """The signpost's words stand among the notes, since on the samples they could not be read."""

    def __init__(self, plane: Plane, normal: Vector, word: Words, exists: Callable[[], bool]):
        super().__init__(plane, normal, word)
        _, label = self.submobjects
        colour, room = plane.theme.weight, NOTES._replace(left=NOTES.left + 0.5)
        beyond = room.place(
            plane.write.heading(word("boundary-beyond"), (0, 0), colour, 0.36, room), DOWN
        )
        nowhere = NOTES.place(
            plane.write.heading(word("no-boundary"), (0, 0), colour, 0.36, NOTES), DOWN
        )
        middle = beyond.get_left()[:2] - (0.33, 0)

        def likeness(_: Shape) -> Array:
            half = 0.2 * np.diff(self._ends(), axis=0)[0] / LENGTH
            return (
                paths.arrow(middle - half, middle + half, 0.05)
                if self.is_needed()
                else paths.NOTHING
            )

        self.remove(label).add(
            Shape("key", likeness, colour, fill=1, layer=Layer.SAMPLE),
            beyond.only_while(self.is_needed),
            nowhere.only_while(lambda: not exists()),
        )
