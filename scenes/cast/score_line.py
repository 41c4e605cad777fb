"""A number line of scores, with samples standing on it. It suits any number of dimensions."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from manim import VGroup, linear, smoothstep

from perceptron import Ties
from production.script.templates import Phrase
from scenes.cast.ties import tie_winner
from scenes.cast.tiles import staggered
from scenes.kit import Array, Box, Dial, Layer, Shape, Text, Tween, Writer, paths
from scenes.kit.dials import Turn
from scenes.kit.layout import NOTE_SIZE, TICK_SIZE

TICKS_A_SIDE = 3
# The width of a pile, as a share of the height of what stands in it.
SLIMNESS = 0.78
# The height of a pile, in the same measure.
TALLEST_PILE = 12.5
# A wash behind a few mistakes is easy to miss, and an outline round many is a thicket.
MOST_FENCED = 20
# The farthest score stops this far short of the line's end, as a ratio.
SPARE = 1.06


class ScoreLine(VGroup):
    """It runs along the bottom of `room`, with 0 in the middle and ±`reach` at its ends."""

    def __init__(
        self,
        write: Writer,
        ties: Ties,
        room: Box,
        reach: float,
        below: Phrase,
        name: Phrase,
        above: Phrase,
    ) -> None:
        self.ties, self.room, self.reach, theme = ties, room, Dial(reach), write.theme
        self.axis = VGroup(
            Shape("number line", self._rule, theme.muted, stroke=2.5),
            *(self._number(write, n) for n in range(-TICKS_A_SIDE, TICKS_A_SIDE + 1)),
        )
        self.post_room = Dial(float(room.size[1]))

        def post(shape: Shape) -> Array:
            foot = self.point(0)[None]
            return paths.segments(foot, np.add(foot, (0, shape.drawn() * (self.post_room() - 0.3))))

        def caption(phrase: Phrase, side: int, colour: str) -> Text:
            at = (room.centre[0] + side * room.size[0] / 4, room.bottom - 0.7)
            return write.words(phrase, at, colour, NOTE_SIZE, room=room.size[0] / 3)

        self.post = Shape("zero", post, theme.weight, stroke=4, layer=Layer.REGION)
        self.axis.add(caption(name, 0, theme.muted))
        self.negative_side = caption(below, -1, theme.negative)
        self.positive_side = caption(above, 1, theme.positive)
        super().__init__(self.axis, self.post, self.negative_side, self.positive_side)

    def unit(self, reach: float | None = None) -> float:
        """The length of a score of 1."""
        return float(self.room.size[0] / 2 / (reach or self.reach()))

    def point(self, score: float) -> Array:
        return np.array([self.room.centre[0] + score * self.unit(), self.room.bottom])

    def predictions(self, scores: Array) -> Array:
        return np.where(scores, np.sign(scores), tie_winner(self.ties))

    def piles(self, scores: Array, labels: Array, size: float, reach: float) -> Array:
        """Where samples of that size stand. No pile straddles 0, and tall ones are squeezed."""
        width = SLIMNESS * size
        columns = np.sign(scores) * (np.floor(abs(scores) * self.unit(reach) / width) + 0.6)
        places = np.empty((len(scores), 2))
        for column in np.unique(columns):
            rows = np.flatnonzero(columns == column)
            # Mistakes go to the bottom, where they are seen together.
            rows = rows[np.argsort(labels[rows] * self.predictions(column), kind="stable")]
            step = min(1.08 * size, (self.headroom(size) - size) / len(rows))
            places[rows, 0] = self.room.centre[0] + column * width
            places[rows, 1] = self.room.bottom + 0.04 + size / 2 + step * np.arange(len(rows))
        return places

    def headroom(self, size: float) -> float:
        """Small samples stand in low piles, to leave the frame to something else."""
        return min(float(self.room.size[1]), TALLEST_PILE * size)

    def _step(self) -> float:
        least = self.reach() / (TICKS_A_SIDE + 1)
        decade = 10.0 ** math.floor(math.log10(least))
        return next(decade * n for n in (1, 2, 5, 10) if decade * n >= least)

    def _has_tick(self, n: int) -> bool:
        return abs(n) * self._step() < 0.93 * self.reach()

    def _rule(self, _: Shape) -> Array:
        counts = filter(self._has_tick, range(-TICKS_A_SIDE, TICKS_A_SIDE + 1))
        tops = np.array([self.point(n * self._step()) for n in counts])
        line = paths.polyline(self.room.corners[:2])
        return np.concatenate([line, paths.segments(tops, tops - (0, 0.09))])

    def _number(self, write: Writer, n: int) -> Text:
        number = write.readout(
            None,
            lambda: write.number(n * self._step()),
            lambda: self.point(n * self._step()) - (0, 0.3),
            write.theme.muted,
            TICK_SIZE,
        )
        return number.only_while(partial(self._has_tick, n))


def reach_for(scores: Array) -> float:
    return SPARE * float(abs(scores).max()) or 1.0


class Lineup:
    """The places and the size of labelled samples, for a `Crowd` or any marks to follow.

    `marks` and `fences` pick out the mistakes, but not while the samples move: that is no state.
    """

    def __init__(self, line: ScoreLine, labels: Array, places: Array, size: float, colour: str):
        self.line, self.labels = line, labels
        self.places, self.size = Dial(places), Dial(size)
        self._wrong, self._settled = Dial(np.zeros(len(labels))), Dial(0.0)
        self.marks = Shape("mistakes", self._washes, colour, fill=0.35, layer=Layer.REGION)
        self.fences = Shape("few mistakes", self._fences, colour, stroke=4)

    def is_settled(self) -> bool:
        return bool(self._settled())

    def wrong(self) -> int:
        return int(self._wrong().sum())

    def count(
        self,
        write: Writer,
        name: Phrase,
        reading: Callable[[], float],
        at: tuple[float, float],
        colour: str,
    ) -> VGroup:
        """A name that ends at a point, and after it a number that is blank between states."""
        number = write.readout(
            None, lambda: write.number(reading()), (at[0] + 0.6, at[1]), colour, widest="888"
        )
        return VGroup(
            write.words(name, at, colour, 0.56, align=1, room=at[0] - self.line.room.left),
            number.only_while(self.is_settled),
        )

    def stand_at(self, scores: Array, size: float, reach: float, in_turn: bool = False) -> Tween:
        """Moves every sample to its score, all at once or one after another."""
        end = self.line.piles(scores, self.labels, size, reach)

        def plan() -> Turn:
            start = self.places()
            line = self.line
            changes = (
                self.size.to(size),
                line.reach.to(reach),
                line.post_room.to(line.headroom(size)),
            )
            others = [change.plan() for change in changes]

            def move(alpha: float) -> None:
                eased = smoothstep(alpha)
                share = staggered(alpha, len(end))[:, None] if in_turn else eased
                self.places.set(start * (1 - share) + end * share)
                for turn in others:
                    turn(eased)
                self._settled.set(float(alpha == 1))
                if alpha == 1:
                    self._wrong.set((line.predictions(scores) != self.labels).astype(float))

            return move

        return Tween(plan, linear)

    def _fences(self, shape: Shape) -> Array:
        return self._washes(shape) if self.wrong() <= MOST_FENCED else paths.NOTHING

    def _washes(self, _: Shape) -> Array:
        """One outline for each run of piles with mistakes, since a box apiece would hide them."""
        wrong = self.places()[self._wrong() * self._settled() > 0]
        width, ground = SLIMNESS * self.size(), self.line.room.bottom
        xs, washes = np.unique(wrong[:, 0]), [paths.NOTHING]
        for run in filter(len, np.split(xs, np.flatnonzero(np.diff(xs) > 1.5 * width) + 1)):
            tops = [wrong[wrong[:, 0] == x, 1].max() + 0.54 * self.size() for x in run]
            edges = np.append(run - width / 2, run[-1] + width / 2)
            skyline = np.column_stack([edges.repeat(2), [ground, *np.repeat(tops, 2), ground]])
            washes.append(paths.polygon(skyline))
        return np.concatenate(washes)
