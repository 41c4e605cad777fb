"""A line along a sample, on which the score of any w can be read."""

import numpy as np
from manim import DL, DOWN, DR, RIGHT, Brace, Line, VGroup

from scenes.cast.part_b.moves import Move
from scenes.cast.vectors import NamedArrow, Update
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Content,
    Layer,
    Plane,
    Text,
    Tween,
    Vector,
    bearing,
    left_of,
    show,
    vector,
)

DOT = 0.16
# How far apart arrows in one line are drawn, as a share of the ruler.
LANE = 0.2


class ScoreRuler(VGroup):
    """Its places are values of w·p, so that p itself reaches from 0 to ‖p‖².

    If w lies nearly along it, the ruler runs in a lane below w, and the added p in one above.
    """

    def __init__(self, plane: Plane, move: Move, name: Content) -> None:
        self.plane, self.move, self.p = plane, move, move.p
        w, p = move.w, move.p
        end = (w @ p / (p @ p) - 0.4) * p
        self.lane = LANE * left_of(p - end) if move.is_flat else ZERO
        self.extent = [p + self.lane, w - self.lane, w + p, end + self.lane]
        side = bearing(p) + (-1.5 if move.number else 1) * QUARTER
        super().__init__(
            plane.line("ruler", end + self.lane, p + self.lane, plane.theme.muted, stroke=3),
            plane.label(name, end + self.lane, plane.theme.muted, side),
        )

    def sample(self) -> VGroup:
        """p, along the ruler."""
        plane, colour, tip = self.plane, self.plane.theme.positive, self.p + self.lane
        if not self.move.is_flat:
            return NamedArrow(plane, "p", tip, colour)
        arrow = plane.arrow("arrow p", tip, colour, self.lane)
        return VGroup(arrow, plane.label("p", tip, colour, bearing(self.p), gap=0.25, of=arrow))

    def slide(self, update: Update) -> list[Tween]:
        update.tail.set(self.lane)
        return [show(update.step).during(0, 0.15), update.tail.to(update.before - self.lane)]

    def foot(self, w: Vector) -> Array:
        return np.asarray((vector(w) @ self.p) * self.p / (self.p @ self.p) + self.lane)

    def is_wrong(self, w: Vector) -> bool:
        score = vector(w) @ self.p
        return bool(score < 0 or (score == 0 and self.move.zero_is_wrong))

    def pointer(self, w: Vector) -> VGroup:
        """Drops from the tip of w to its score, and is marked while that is a mistake."""
        plane, theme = self.plane, self.plane.theme

        def foot() -> Array:
            return self.foot(w)

        def wrong() -> float:
            return float(self.is_wrong(w))

        return VGroup(
            plane.line("drop", w, foot, theme.muted, dashed=True, stroke=2.5),
            plane.marks("score", foot, theme.text, DOT - 0.01, layer=Layer.WEIGHT),
            plane.marks("wrong", foot, theme.mistake, DOT, layer=Layer.WEIGHT, strength=wrong),
        )

    def reading(self, w: Array) -> Text:
        """The score as a number. A real one may be long, and goes beside the brace's end."""
        plane, theme, score = self.plane, self.plane.theme, w @ self.p * self.move.unit**2
        number = plane.write.plain(plane.write.number(score))
        colour = theme.mistake if self.is_wrong(w) else theme.text
        if self.move.number:
            text = plane.write.words(
                number, colour=colour, size=0.55 if len(number.text) < 6 else 0.42
            )
            way = DR if np.array_equal(w, self.move.w) else DL
            text.next_to(np.append(plane.at(self.foot(w)), 0), way, 0.17)
            return text.shift(min(0, PICTURE.right - text.get_right()[0]) * RIGHT)
        side = bearing(self.p) - (0.5 if score > 0 else 1.5) * QUARTER
        return plane.label(number, self.foot(w), colour, side, gap=0.25, size=0.62)

    def rise(self, w: Array) -> tuple[Brace, Text]:
        """A brace under what adding p does to the score, and its size. The ruler must be level."""
        plane, write, gain = self.plane, self.plane.write, (w + self.p) @ self.p - w @ self.p
        start, end = (np.append(plane.at(self.foot(each)), 0) for each in (w, w + self.p))
        brace = Brace(Line(start, end), DOWN, buff=0.25, color=plane.theme.positive)
        size = write.formula(
            f'[rise: norm(p)^2] = [positive: "{write.number(gain * self.move.unit**2)}"]',
            holds=np.isclose(gain, self.p @ self.p),
        )
        return brace, size.next_to(brace, DOWN, 0.25 if self.move.number else 0.15)
