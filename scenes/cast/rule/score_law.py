"""The score written two ways: as products added up, and as a shadow times a length."""

import math
from collections.abc import Callable

import numpy as np
from manim import DOWN, DR, RIGHT, UP, CapStyleType, VGroup

from production.script.templates import Phrase
from scenes.cast.rule.lesson import coordinates
from scenes.kit import (
    PICTURE,
    ZERO,
    Array,
    Layer,
    Plane,
    Shape,
    Vector,
    Words,
    bearing,
    heading,
    paths,
    plate,
    require,
    vector,
)


class SignedShadow(VGroup):
    """The shadow of x on the line of w, in the colour of the class that its sign predicts."""

    def __init__(self, plane: Plane, x: Vector, w: Array, name: Phrase) -> None:
        self._x, self._along, theme = x, heading(bearing(w)), plane.theme
        self.ray = plane.line("drop", x, self.foot, theme.muted, dashed=True, stroke=3)
        self.line = plane.line("line of w", -0.85 * w, ZERO, theme.weight, stroke=2, strength=0.5)
        self.bars, self.shades = VGroup(), VGroup()
        for sign, colour in ((1, theme.positive), (-1, theme.negative)):

            def shown(sign: int = sign) -> float:
                return float(sign * self.length() > 1e-6)

            self.bars.add(plane.line("shadow", ZERO, self.foot, colour, stroke=24, strength=shown))
            self.shades.add(
                plane.shape(
                    "shade",
                    self._shade(plane),
                    colour,
                    fill=0.2,
                    layer=Layer.REGION,
                    strength=shown,
                )
            )
        for bar in self.bars:
            bar.set_cap_style(CapStyleType.BUTT)
        self.label = plane.label(
            name, lambda: self.foot() / 2, None, bearing(w) - math.pi / 2, gap=0.25, size=0.5
        )
        super().__init__(self.ray, self.line, self.bars, self.shades, self.label)

    def length(self) -> float:
        return float(vector(self._x) @ self._along)

    def foot(self) -> Array:
        return self.length() * self._along

    def _shade(self, plane: Plane) -> Callable[[Shape], Array]:
        return lambda _: paths.polygon(plane.at([ZERO, vector(self._x), self.foot()]))


class ScoreLaw(VGroup):
    """`products` stands after the equals sign until `by_shadow` takes its place."""

    def __init__(
        self, plane: Plane, word: Words, w: Array, x: Callable[[], Array], shadow: SignedShadow
    ) -> None:
        write, theme, length = plane.write, plane.theme, float(np.linalg.norm(w))
        require(np.isclose(w @ x(), shadow.length() * length), "score = shadow · ‖w‖")

        def reading(value: float) -> str:
            return write.number(value, 2)

        self.score, self.equals = write.words("[weights: w] dot [sample: x]"), write.words("=")
        name, times = write.words(word("shadow"), size=0.6, room=2), write.words("times norm(w)")
        self.by_shadow = VGroup(name, times)
        self.numbers = VGroup(
            write.readout(None, lambda: reading(float(w @ x())), widest="−0.00"),
            write.words("≈"),
            write.readout(None, lambda: reading(shadow.length()), widest="−0.00"),
            write.words(f'times [weight: "{reading(length)}"]', size=0.62),
        )
        super().__init__(self.score, self.equals, name, times, *self.numbers)
        self.arrange_in_grid(2, 4, buff=(0.2, 0.4))
        name.align_to(self.score, DOWN)
        PICTURE.place(self, DR, 0.15)
        self.backing = plate(self, theme)
        self.length = write.words(word("length"), colour=theme.weight, size=0.4, room=2.4)
        self.length.next_to(times, UP, buff=0.18).align_to(times, RIGHT)
        self.add(self.backing, self.length)
        self.pairs = VGroup(
            coordinates(plane, ZERO, w, theme.weight, x()),
            coordinates(plane, ZERO, x(), theme.text, w),
        )
        terms = (f"[weight: {a:.0f}] times {b:.0f}" for a, b in zip(w, x(), strict=True))
        self.products = write.words(" + ".join(terms), size=0.62).next_to(self.equals, buff=0.2)
