"""The rule worked in whole numbers: its three lines, its samples, and arrows' coordinates."""

import math

import numpy as np
from manim import DOWN, UR, Animation, VGroup

from scenes.cast.vectors import class_colour
from scenes.kit import (
    DISC,
    PICTURE,
    SQUARE,
    Array,
    Dial,
    Label,
    Plane,
    Shape,
    Text,
    Words,
    Writer,
    at_most,
    bearing,
    column,
    paths,
)

# For each label: its name, the sign of its scores, and a point where there is room to say so.
SIDES = {1: ("positive", ">", (3.0, 0.0)), -1: ("negative", "<", (-2.7, 0.0))}


def three_lines(write: Writer, word: Words) -> tuple[VGroup, list[Text]]:
    """When each line of the rule applies, and what it does."""
    cases = [
        write.words(word(case), colour=colour, room=2.5, size=0.42)
        for case, colour in (
            ("right", write.theme.text),
            ("false-negative", write.theme.mistake),
            ("false-positive", write.theme.mistake),
        )
    ]
    actions = [
        write.words(f"[new: w] <- [old: w] {step}", size=0.62)
        for step in ("", "+ [x positive: x]", "- [x negative: x]")
    ]
    cells = (cell for row in zip(cases, actions, strict=True) for cell in row)
    table = VGroup(*cells).arrange_in_grid(3, 2, buff=(0.35, 0.45), col_alignments="rl")
    PICTURE.place(table, UR).shift(0.1 * DOWN)
    return VGroup(*cases), actions


class SideName(VGroup):
    """The class that one side of the boundary predicts, over the sign of the score there."""

    def __init__(self, plane: Plane, word: Words, w: Array, label: int) -> None:
        self._write, self._w, self.label = plane.write, w, label
        self.role, self._sign, point = SIDES[label]
        self.colour = class_colour(plane.theme, label)
        title = plane.write.words(word(self.role), colour=self.colour, size=0.7, room=3.2)
        self._law = self._formula(self._sign, label * float(w @ point) > 0)
        column(title, self._law).move_to(np.append(plane.at(point), 0))
        super().__init__(title, self._law)

    def take_in(self, tie: Array) -> Animation:
        """Widens the inequality to hold on the boundary too, where that point is."""
        wider = self._formula(f"{self._sign}=", at_most(abs(self._w @ tie), 0, 1))
        return self._law.becomes(wider.move_to(self._law))

    def _formula(self, sign: str, holds: bool) -> Text:
        return self._write.formula(f"w dot x {sign} 0", holds=holds)


def in_brackets(point: Array) -> str:
    """Whole coordinates, as Typst mathematics."""
    return "(" + ", ".join(str(round(each)) for each in point) + ")"


def coordinates(
    plane: Plane,
    tail: Array,
    tip: Array,
    colour: str,
    away_from: Array,
    of: Shape | None = None,
    negated: bool = False,
) -> Label:
    """An arrow's coordinates beside its middle. A negated one is named as minus its opposite."""
    span = tip - tail
    outward = paths.left_of(span) * np.sign(paths.left_of(span) @ (tail - away_from))
    name = f"-{in_brackets(-span)}" if negated else in_brackets(span)
    return plane.label(name, tail + 0.6 * span, colour, bearing(outward), size=0.5, of=of)


class Pupil:
    """One sample of the worked lesson, and what can be written beside it."""

    def __init__(self, plane: Plane, x: Array, y: float, w: Dial[Array]) -> None:
        self.x, self.y, self.colour = x, y, class_colour(plane.theme, y)
        self.mark = plane.marks("sample", x, self.colour, 0.14, DISC if y > 0 else SQUARE)
        # What marks it as a mistake: a ring, and the score that is added when it is visited.
        self.verdict = VGroup(plane.rings("mistake", x, plane.theme.mistake, 0.28))
        self._plane, self._w = plane, w

    def score(self) -> Label:
        """For w as it stands."""
        return self.beside(f"w dot x = {round(float(self._w() @ self.x))}", self._plane.theme.text)

    def beside(self, formula: str, colour: str) -> Label:
        # w and its boundary keep to the middle, so the outside of the picture is free.
        side = math.pi if self.y > 0 else 0.0
        return self._plane.label(formula, self.x, colour, side, gap=0.36, size=0.55, of=self.mark)
