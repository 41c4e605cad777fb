"""What is drawn over what, when the kit's shapes and Manim's mobjects share a scene."""

from collections.abc import Iterable

from manim import Mobject, VMobject

from scenes.kit.shape import Layer

ABOVE_ALL_LAYERS = max(Layer) + 1
# All of it stays between z-indices −1 and 0, so that any that an author sets has the last word.
STEP = 1e-5


def restack(parts: Iterable[Mobject]) -> None:
    """As in Manim, what is added later lies on top. Shapes added in a row go by their layers.

    A mere line of Manim's hides nothing, and so does not end the row.
    """
    heights, row, after_cover = {}, 0, False
    for part in parts:
        layer = getattr(part, "layer", None)
        if layer is not None:
            row, after_cover = row + after_cover, False
        else:
            after_cover |= not isinstance(part, VMobject) or bool(part.get_fill_opacity())
            # It must count while it is still fading in.
            after_cover |= hasattr(part, "is_a_cover")
        heights[part] = (row, ABOVE_ALL_LAYERS if layer is None else layer)
    for part, (its_row, layer) in heights.items():
        if part.z_index in (0, getattr(part, "stacked_at", 0)):
            z = ((its_row - row) * (ABOVE_ALL_LAYERS + 1) + layer - ABOVE_ALL_LAYERS) * STEP
            part.set(z_index=z, stacked_at=z)
