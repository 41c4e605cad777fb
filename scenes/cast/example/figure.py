"""The picture beside a worked example: the samples, the boundary, and each update tip to tail."""

import math

import numpy as np
from manim import Group, VGroup
from numpy.typing import ArrayLike

from perceptron import Visit
from production.script.templates import Phrase
from scenes.cast.example.numerals import Numerals
from scenes.cast.example.step import WorkedStep
from scenes.cast.projections import drawn_rows
from scenes.cast.signpost import Signpost
from scenes.cast.table_axes import clear_of
from scenes.cast.vectors import WARM_TINT, Samples, WeightArrow
from scenes.example_plan import Plan
from scenes.kit import (
    FULL,
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Text,
    Tween,
    Words,
    draw,
    glow,
    hide,
    numbered_ticks,
    show,
    subject,
)

EDGE = -1.0
# The built-in points run off the frame. A table's picture leaves room for ticks and names.
OPEN = FULL._replace(right=EDGE)
FRAMED = Box(-5.05, -2.15, EDGE, PICTURE.top)
UPPER, LOWER = FRAMED._replace(bottom=0.3), FRAMED._replace(bottom=PICTURE.bottom, top=-0.75)
# Kept clear at the top of the picture, for saying that there is no boundary in it.
NOTE_BAND = 0.4
# The least that the samples may span in the frame, the long way and the short, beside w's arrow.
LEGIBLE_SPAN = (0.5, 2.0)
SHORTEST_STEP = 0.25
RING = 0.22
MOST_NUMBERED = 6
# More samples than this would hide an arrow, or be hidden by their rings.
CROWD = 150


class WorkedFigure:
    """With more than two features there is nothing to draw, and every move is empty."""

    def __init__(self) -> None:
        self.standing, self.passing = Group(), VGroup()

    def introduce(self) -> list[Tween]:
        return []

    def leave_the_origin(self) -> tuple[VGroup, list[Tween]]:
        return VGroup(), []

    def begin(self) -> list[Tween]:
        return []

    def point_at(self, visit: Visit) -> list[Tween]:
        return []

    def judge(self, visit: Visit) -> list[Tween]:
        return []

    def lay_tip_to_tail(self) -> list[Tween]:
        return []

    def move(self, w: Array) -> list[Tween]:
        return []

    def widen(self) -> list[Tween]:
        return []

    def keep_up_with(self, visit: Visit) -> list[Tween]:
        return []

    def conclude(self, wrong: ArrayLike) -> list[Tween]:
        return []


class PlaneFigure(WorkedFigure):
    """w is an arrow among the samples if one scale suits both. If not, it has a panel of its own.

    One feature lies along the first axis. `passing` is what belongs to the present visit.
    """

    def __init__(self, numerals: Numerals, word: Words, plan: Plan, named: bool) -> None:
        super().__init__()
        self.numerals, self.word, self.named = numerals, word, named
        self.write, self.theme, self.data = numerals.write, numerals.write.theme, plan.run.data
        self.rows = drawn_rows(plan.run)
        self.w = Dial(plan.run.w0)
        self._points = self.flat(self.data.x[self.rows])
        self._states = self.flat(np.array([plan.run.w0, *(each.weights for each in plan.listed)]))
        self._steps = self.flat(self.data.x[plan.run.rows[: len(plan.lessons)]])
        self.plane, self.arrows = self._planes()
        plane, theme = self.plane, self.theme
        self.samples = Samples(plane, self._points, self.data.y[self.rows])
        self.boundary = plane.boundary("boundary", self._normal, theme.weight, stroke=3.5)
        self._sides = VGroup(
            plane.region("positive side", [self._normal], theme.positive),
            plane.region("negative side", [lambda: -self._normal()], theme.negative, WARM_TINT),
        )
        self._pointer = WeightArrow(self.arrows, lambda: self.flat(self.w()))
        # To or from w = 0 the boundary is far away for a moment, which needs no remark.
        self._vanishing = Dial(0.0)
        self._spot = Dial(self._points[0])
        self._ring = plane.rings("visited", self._spot, theme.text, RING)
        self._axes = self._axis_marks(FRAMED)
        self._step: WorkedStep | None = None
        self._names = self._numbers()
        self.standing.add(plane, self.samples, self._names, self._axes)

    def flat(self, vectors: Array) -> Array:
        """The features' part of one vector or several, as points of the plane."""
        return np.asarray(
            vectors[..., : self.numerals.features] @ np.eye(2)[: self.numerals.features]
        )

    def introduce(self) -> list[Tween]:
        return [
            show(self.plane, self._axes).during(0, 0.6),
            draw(self.samples, self._names).during(0.3, 1),
        ]

    def leave_the_origin(self) -> tuple[VGroup, list[Tween]]:
        """Any line, to show what a bias does, and its slide to the middle of the samples."""
        plane, labels = self.plane, self.data.y[self.rows]
        means = [self._points[labels == y].mean(axis=0) for y in np.unique(labels)]
        normal = (means[-1] - means[0]) * plane.zoom() ** 2
        normal = normal if normal.any() else np.array([1.0, 0.0])
        middle = np.mean(means, axis=0)
        first = np.append(normal, 0)
        if not len(plane.boundary_ends(first)):
            first[2] = -(self._points @ normal).min()
        line = Dial(first)
        moving = plane.boundary("a boundary", line, self.theme.weight, stroke=3.5)
        left = plane.boundary("no bias", np.append(normal, 0), self.theme.muted, True, stroke=2)
        return VGroup(left, moving), [line.to(np.append(normal, -normal @ middle))]

    def begin(self) -> list[Tween]:
        """Brings in w as it starts, and all that follows it."""
        plane, moves = self.plane, []
        origin = self.arrows.marks("origin", ZERO, self.theme.weight, 0.075, layer=Layer.WEIGHT)
        arriving = VGroup(self._sides, self.boundary, origin, self._pointer, self._absence())
        arriving.add(self._shortness())
        if self.arrows is not plane:
            zoom, old = plane.zoom(), self._axes
            smaller = zoom * UPPER.size / FRAMED.size
            # Ticks are made for the view as it stands, so it is put there for a moment.
            plane.edges.set(np.array(UPPER))
            plane.zoom.set(smaller)
            self._axes = self._axis_marks(UPPER)
            plane.edges.set(np.array(FRAMED))
            plane.zoom.set(zoom)
            self.standing.remove(old)
            arriving.add(self._axes, self.arrows, self._upright(self.word("own-scale"), LOWER, 0.4))
            moves = [plane.edges.to(np.array(UPPER)), plane.zoom.to(smaller)]
            moves = [hide(old).during(0, 0.2), *(each.during(0, 0.6) for each in moves)]
        self.standing.add(arriving)
        return [*moves, show(arriving).during(0.6, 1)]

    def point_at(self, visit: Visit) -> list[Tween]:
        x = self.flat(self.data.x[visit.row])
        if self._ring not in self.passing:
            self._spot.set(x)
            self.passing.add(self._ring)
        moves = [show(self._ring), self._spot.to(x)]
        if visit.mistake and self.arrows is not self.plane:
            ends = [ZERO, x, self.flat(visit.before), self.flat(visit.weights)]
            moves.append(self.arrows.frame(ends, 0.5))
        return moves

    def judge(self, visit: Visit) -> list[Tween]:
        """Marks a mistake, and draws the sample as an arrow."""
        x, y = self.flat(self.data.x[visit.row]), self.data.y[visit.row]
        alarm = self.plane.rings("mistake", x, self.theme.mistake, RING)
        self._step = WorkedStep(self.arrows, self.flat(visit.before), x, y)
        self.passing.remove(self._ring).add(alarm, self._step)
        moves: list[Tween] = [hide(self._ring), show(alarm), draw(self._step.correction)]
        if 0 < math.hypot(*x) * self.arrows.zoom()[0] < SHORTEST_STEP:
            subject(self._step.correction.arrow, least=0)
            self.passing.add(note := self._remark("step-too-short"))
            moves.append(show(note))
        return moves

    def lay_tip_to_tail(self) -> list[Tween]:
        assert self._step
        arrow, name = self._step.correction, self._step.name_tag
        return [
            arrow.turn_round().during(0, 0.6),
            arrow.slide().during(0.3, 1),
            show(name).during(0.85, 1),
        ]

    def move(self, w: Array) -> list[Tween]:
        step, self._step = self._step, None
        moves = [self.w.to(w), *([show(step.ghost).during(0, 0.1)] if step else [])]
        if not (self.flat(w).any() and self.flat(self.w()).any()):
            moves.append(self._vanishing.to(1.0, lambda share: float(0 < share < 1)))
        return moves

    def widen(self) -> list[Tween]:
        """Makes room for every w that is still to come."""
        return [] if self.arrows is self.plane else [self.arrows.frame([ZERO, *self._states], 0.5)]

    def conclude(self, wrong: ArrayLike) -> list[Tween]:
        """Lights a boundary that works, or rings what it still gets wrong."""
        if not np.size(wrong):
            return [show(glow(self.boundary, reach=0.2)), hide(self.passing)]
        points = self._points[np.isin(self.rows, wrong)]
        radius = 2 * self.samples.radius if len(points) <= CROWD else 1.3 * self.samples.radius
        return [draw(self.plane.rings("mistakes", points, self.theme.mistake, radius))]

    def _normal(self) -> Array:
        return np.append(self.flat(self.w()), self.w()[-1] * self.numerals.bias)

    def _planes(self) -> tuple[Plane, Plane]:
        write, panel = self.write, FRAMED if self.named else OPEN
        room = panel.cut_to(PICTURE)
        room = room._replace(top=room.top - NOTE_BAND)
        everything = np.array([ZERO, *self._points, *self._states])
        shared = Plane(write, everything, panel, 0.5, within=room)
        spans = np.sort(np.ptp(self._points, axis=0)) * shared.zoom()[0]
        steps = np.hypot(*self._steps.T) * shared.zoom()[0]
        legible = ((spans >= LEGIBLE_SPAN) | (spans == 0)).all()
        legible &= ((steps >= SHORTEST_STEP) | (steps == 0)).all()
        if legible and self.numerals.features == 2 and len(self.rows) <= CROWD:
            return shared, shared
        # It is squeezed to half its height later, and must still have room for rings and the note.
        room = Box(panel.left + 0.4, panel.bottom + 0.65, panel.right - 0.4, panel.top - 1.4)
        first = [ZERO, self._states[0], self._points[0]]
        return Plane(write, self._points, panel, 0, False, within=room), Plane(write, first, LOWER)

    def _numbers(self) -> VGroup:
        """The samples' numbers, if they are few and stand apart."""
        if len(self._points) > MOST_NUMBERED:
            return VGroup()
        placed = self.plane.at(self._points) * (1, 1 if self.arrows is self.plane else 0.5)
        if any(math.dist(a, b) < 0.6 for n, a in enumerate(placed) for b in placed[:n]):
            return VGroup()
        return VGroup(
            self.plane.label(
                self.write.plain(str(n)),
                point,
                self.theme.muted,
                -QUARTER,
                gap=0.33,
                of=self.samples,
            )
            for n, point in enumerate(self._points, start=1)
        )

    def _axis_marks(self, panel: Box) -> VGroup:
        if not self.named:
            return VGroup()
        write, data = self.write, self.data
        kind = "normalised" if data.unit else "standardised" if data.standard else None
        names = [self.word(kind, name=n) if kind else write.plain(n) for n in data.features]
        across, up, *_ = [*names, self.word("bias-axis")]
        at = (panel.centre[0], panel.bottom - 0.7)
        bottom = numbered_ticks(self.plane, 0)
        marks = VGroup(bottom, write.words(across, at, size=0.34, room=panel.size[0]))
        if self.numerals.features == 2:
            left = clear_of(numbered_ticks(self.plane, 1), bottom)
            marks.add(left, self._upright(up, panel, 1.2))
        return marks

    def _upright(self, name: Phrase, panel: Box, away: float) -> Text:
        text = self.write.words(name, size=0.34, room=panel.size[1]).rotate(QUARTER)
        text.move_to((panel.left - away, panel.centre[1], 0))
        return text.shift((max(0, PICTURE.left - text.get_left()[0]), 0, 0))

    def _absence(self) -> VGroup:
        """Says why there is no boundary in the picture, which would otherwise look like a fault."""
        room = self.plane.panel.cut_to(PICTURE)
        at = (room.centre[0], room.top - 0.27)
        none, beyond = (
            self.write.heading(self.word(name), at, colour, 0.46, room.grown(-0.1))
            for name, colour in [("no-boundary", self.theme.weight), ("out-of-view", None)]
        )
        way = Signpost(
            self.plane, lambda: self._normal() * (not self._vanishing()), self.word, NOTE_BAND
        )
        none.only_while(lambda: not self.flat(self.w()).any())
        return VGroup(none, beyond.only_while(way.is_needed), way.arrow.set_color(self.theme.text))

    def _shortness(self) -> Text:
        """Two nearly opposite samples leave a w that no view of their sum could show."""

        def is_lost() -> bool:
            length = math.hypot(*self.flat(self.w())) * float(self.arrows.zoom()[0])
            return 0 < length < SHORTEST_STEP

        subject(self._pointer.arrow, unless=lambda: is_lost() or not self.flat(self.w()).any())
        return self._remark("too-short").only_while(is_lost)

    def _remark(self, name: str) -> Text:
        room = self.arrows.panel.cut_to(PICTURE)
        at = (room.centre[0], room.bottom + 0.2)
        return self.write.heading(self.word(name), at, self.theme.muted, 0.3, room)
