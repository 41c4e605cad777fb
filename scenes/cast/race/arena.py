"""The race in the plane: a wall that advances, a circle that grows, and w between them."""

import math

import numpy as np
from manim import RIGHT, VGroup, linear

from perceptron import Guarantee
from production.script.templates import Phrase
from scenes.cast.proof import Proof
from scenes.cast.race.shadows import RunShadows
from scenes.cast.race.stretching import TAG_HEIGHT, StretchyPlane
from scenes.cast.race.trail import is_dotted, trail
from scenes.cast.race.wall import HEIGHTS, NARROWEST_NAMED, Wall
from scenes.cast.vectors import Shadow, WeightArrow, gap_of
from scenes.kit import (
    PICTURE,
    QUARTER,
    ZERO,
    Array,
    Box,
    Dial,
    Label,
    Layer,
    Shape,
    Tween,
    Words,
    Writer,
    around_origin,
    paths,
)

ALONG = np.array([1.0, 0.0])
# The circle's place in the frame. Its law goes on its left, and the wall's on its right.
RING = Box(-3.6, -3.15, 2.5, 2.95)
FOOT, HEAD = HEIGHTS
# Where the wall ends, if it must keep above footnotes.
RAISED_FOOT = -2.5
TINTED_PAST_WALL = 3.5
# Lengths in the frame.
SHORTEST_ARROW, WIDEST_STEP = 0.3, 1.3
NARROWEST_GAP = math.radians(1.5)
# This share of the way from 0 to the bound, the circle has a quarter of its last size.
UNDER_WAY = 1 / 16
# A run that takes less than this share of its bound is lost at the foot of the bowl.
FAR_BELOW = 0.1


def past_the_bound(guarantee: Guarantee) -> float:
    """A count of updates at which the wall has left the circle."""
    return float(max(math.floor(1.12 * guarantee.bound), guarantee.max_updates + 1))


def shade(shape: Shape, opacities: list[float]) -> None:
    """Fills a shape in its own colour, at these opacities from left to right."""
    shape.fill_rgbas = np.array([shape.get_fill_color().to_rgba_with_alpha(a) for a in opacities])
    shape.set_sheen_direction(RIGHT)


def tail_within(box: Box, tail: Array, tip: Array) -> Array:
    """Where an arrow to a tip in the box starts, or comes into it."""
    near = tip + (tail - tip) / max(1, math.dist(tail, tip) / box.size.sum())
    return next(iter(paths.trimmed(tip[None], near[None], box.grown(-0.06))[1]), tip)


class Arena:
    """The plane turned so that w* points right. After k updates, w is in the lit room."""

    def __init__(self, write: Writer, word: Words, proof: Proof, raised: bool = False) -> None:
        self.trace, self.guarantee = proof
        self.ring = RING._replace(bottom=RAISED_FOOT + 0.2) if raised else RING
        self.theme = theme = write.theme
        self.word = word
        self.shadows = RunShadows(proof)
        self.replay = self.shadows.replay
        self.w, self.k, self.states = self.replay.w, self.replay.k, self.replay.states
        # The wall and the circle start at this w₀.
        self.start = Dial(self.states[0])
        self.plane = plane = StretchyPlane(write, around_origin(self.guarantee.ceiling(1)))
        self.axis = plane.boundary(
            "line of w*", (0, 1), theme.best, stroke=2, strength=0.55, layer=Layer.GRID + 0.2
        )
        self.pointer = WeightArrow(plane, self.w)
        self.shadow = Shadow(plane, self.w, ALONG, theme.best)
        self.trail = plane.curve(
            "trail", self._so_far, theme.weight, stroke=2.5, strength=0.6, layer=Layer.REGION
        )
        self.wall = Wall(plane, self.wall_at, self.k, (RAISED_FOOT if raised else FOOT, HEAD))
        self.beyond = plane.shape("past the wall", self._beyond, theme.floor, layer=Layer.REGION)
        shade(self.beyond, [0.17, 0])
        self.circle = VGroup(
            plane.circle(
                "disc", self.radius, theme.ceiling, stroke=0, fill=0.1, layer=Layer.REGION
            ),
            plane.circle("rim", self.radius, theme.ceiling, stroke=6),
        )
        self.room = plane.shape(
            "room for w", self._room, theme.weight, fill=0.2, layer=Layer.REGION + 0.1
        )

    def radius(self) -> float:
        return math.hypot(*self.start(), math.sqrt(self.k()) * self.guarantee.radius)

    def real_run(self) -> Array:
        """Rows of w along w*, w across it, and k."""
        stops = self.replay.stops
        return np.column_stack([self.states, stops])[stops <= self.trace.updates]

    def visited(self) -> Array:
        """The same for each update in the trail, of which a long run has more than it has stops."""
        rows = self.shadows.visited + np.array([self.states[0, 0], 0, 0])
        return np.asarray(rows[rows[:, 2] <= self.trace.updates])

    def whole_trail(self) -> Shape:
        """`trail` is true only for as long as the replay stops at every update."""
        if not is_dotted(self.trace.updates):
            return self.trail
        rows, colour = self.visited(), self.theme.weight
        return trail(self.plane, "trail", lambda: rows[rows[:, 2] <= self.k(), :2], colour, True)

    def is_far_below_bound(self) -> bool:
        return 0 < self.trace.updates < FAR_BELOW * self.guarantee.bound

    def make_room(self, k: float) -> Tween:
        """Pulls the view to where the wall and the circle will be after k updates."""
        reach = max(self.guarantee.ceiling(max(k, 1)), self.guarantee.floor(k))
        return self.plane.frame(around_origin(reach), 0, self.ring)

    def keep_up(self, first: int, last: int) -> Tween:
        """Pulls back during a run. Ahead of a long one, the circle would dwindle to a speck."""
        if self.guarantee.ceiling(last) < 3 * self.guarantee.ceiling(max(first, 1)):
            return self.make_room(last).during(0, 0.45)

        def move(alpha: float) -> None:
            slack = 1 + 0.5 * math.sin(math.pi * alpha)
            self.plane.frame(around_origin(slack * self.radius()), 0, self.ring).finish_now()

        return Tween(lambda: move, linear)

    def is_lost_in_the_trap(self) -> bool:
        """Whether the run's last w is too short to see beside the last circle."""
        reach = self.guarantee.ceiling(past_the_bound(self.guarantee))
        return math.hypot(*self.real_run()[-1, :2]) < 0.15 * reach

    def get_under_way(self) -> Tween:
        """Takes k on from the run's end at a steady ratio, to keep up as the view pulls back."""
        first, last = self._leap()
        return Tween(lambda: lambda alpha: self.k.set(math.expm1(first + alpha * (last - first))))

    def _leap(self) -> Array:
        made = self.trace.updates
        return np.log1p([made, made + UNDER_WAY * (self.guarantee.bound - made)])

    def look_at_updates(self, count: int, within: Box, with_origin: bool = True) -> Tween:
        """Frames the first few states of w, stretched if δ is hard to see."""
        states, margin = self.states[: count + 1], self.guarantee.margin
        points = np.array([*states, (0, -0.15 * abs(states).max())])
        if not with_origin:
            step = np.ptp(states, axis=0)
            points = np.vstack([states, states.min(axis=0) - (step[0], 0.15 * step.max())])
        view = self.plane.frame(points, 0.55, within)
        if self.step_after(view) > NARROWEST_NAMED:
            return view
        lower = within._replace(top=within.top - TAG_HEIGHT)
        return self.plane.spread(points, 0.55, lower, WIDEST_STEP * np.ptp(points[:, 0]) / margin)

    def step_after(self, view: Tween) -> float:
        """How long δ will be in the frame."""
        with self.plane.after(view):
            return float(self.guarantee.margin * self.plane.zoom()[0])

    def is_short(self, w: Array, view: Tween) -> bool:
        """Whether that w will be too short to be drawn as an arrow."""
        with self.plane.after(view):
            return math.hypot(*w * self.plane.zoom()) < SHORTEST_ARROW

    def dot(self) -> Shape:
        """The tip of w."""
        return self.plane.marks("tip of w", self.w, self.theme.weight, 0.08, layer=Layer.WEIGHT)

    def stretch_tag(self, view: Tween | None) -> VGroup:
        """Says how much a view stretches the plane, if it does."""
        with self.plane.after(view or self.plane.zoom_by(1)):
            stretched = self.plane.is_stretched()
        return self.plane.tag(self.word("stretched")) if stretched else VGroup()

    def name_floor(self) -> Label:
        def top() -> Array:
            return np.array([self.wall_at(self.k()), HEAD - 1.1])

        return self.plane.write.label(self.word("floor"), top, 0, self.theme.floor, size=0.5)

    def name_ceiling(self) -> Label:
        def rim() -> Array:
            return self.radius() * paths.heading(0.8)

        return self.plane.label(self.word("ceiling"), rim, self.theme.ceiling, size=0.5)

    def limits_on(self, w: Array, k: float) -> VGroup:
        """After k updates, the shortest that this w's shadow can be, and the longest that w can."""
        plane, theme = self.plane, self.theme
        least = self.guarantee.floor(k) * ALONG
        most = self.guarantee.ceiling(k) * paths.heading(paths.bearing(w))
        return VGroup(
            plane.line("floor", ZERO, least, theme.floor, stroke=14, layer=Layer.WEIGHT + 0.1),
            plane.line("ceiling", w, most, theme.ceiling, dashed=True, stroke=6),
        )

    def name_axis(self, x: float = PICTURE.right - 1.1) -> Label:
        def end() -> Array:
            return np.array([x, self.plane.at(ZERO)[1]])

        return self.plane.write.label(self.word("rightwards"), end, -QUARTER, self.theme.best)

    def solutions(self, name: Phrase) -> VGroup:
        """The gap, which only the plane has, unless it is too narrow to see."""
        if self.trace.data.dimension != 2:
            return VGroup()
        found, star = gap_of(self.trace.data), paths.bearing(self.guarantee.direction)
        if found.end - found.start < NARROWEST_GAP:
            return VGroup()
        return VGroup(
            self.plane.wedge("gap", found.start - star, found.end - star, self.theme.best, 0.16),
            self.plane.label(name, 1.3 * self.radius() * ALONG, self.theme.best, 0.7),
        )

    def ghost(self) -> VGroup:
        """A w that might have been: it keeps the real one's place in the room as that shrinks.

        If the real one would be lost from sight, it first moves out into the room.
        """

        def room() -> tuple[float, float]:
            return max(self.guarantee.floor(self.k()), -self.radius()), self.radius()

        back, front = room()
        along, across = self.w()
        depth = (along - back) / ((front - back) or 1)
        height = across / (math.sqrt(max(0, front**2 - along**2)) or 1)
        ends, moves = self._leap(), self.is_lost_in_the_trap()

        def tip() -> Array:
            back, front = room()
            out = moves * np.interp(math.log1p(self.k()), ends, (0, 1))
            x = min(front, back + (depth + out * (0.5 - depth)) * (front - back))
            return np.array(
                [x, (height + out * (0.5 - height)) * math.sqrt(max(0, front**2 - x**2))]
            )

        return WeightArrow(self.plane, tip)

    def _so_far(self) -> Array:
        return np.vstack([self.states[self.replay.stops <= self.k()], self.w()])

    def wall_at(self, k: float) -> float:
        """How far across the frame the wall stands."""
        return float(self.plane.at((self.start()[0] + k * self.guarantee.margin) * ALONG)[0])

    def _beyond(self, _: Shape) -> Array:
        x = self.wall_at(self.k())
        return paths.polygon(Box(x, self.wall.foot, x + TINTED_PAST_WALL, HEAD).corners)

    def _room(self, _: Shape) -> Array:
        floor, radius = self.guarantee.floor(self.k()), self.radius()
        if floor >= radius or not radius:
            return paths.NOTHING
        half = math.acos(max(-1, floor / radius))
        rim = self.plane.laid(paths.arc(ZERO, radius * self.plane.zoom()[0], -half, 2 * half))
        return np.concatenate([rim, paths.polyline(rim[[-1, 0]])])
