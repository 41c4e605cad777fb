"""What a real table makes too small to see in the race's plane: δ, the wall's steps, and w."""

import numpy as np
from manim import VGroup

from scenes.cast.factors import one_digit
from scenes.cast.race.arena import ALONG, Arena, tail_within
from scenes.cast.race.insets import Inset, glass_of
from scenes.cast.race.trail import is_dotted, trail
from scenes.cast.race.wall import Stripes, Wall
from scenes.cast.replay import point_along
from scenes.kit import PICTURE, ZERO, Array, Box, Canvas, Content, Layer, Shape, paths, subject

# Lengths in the frame.
NARROWEST_STEP, SHORTEST_START, SHORTEST_RUN = 0.14, 0.35, 0.7
RULER = Box(-6.45, -3.2, -0.6, -1.95)
ABOVE_RULER = PICTURE._replace(bottom=RULER.top + 0.1)
STEPS, RUN = Box(2.45, -2.35, 6.5, 0.5), Box(2.6, -2.45, 6.4, 1.6)


def _sheet(arena: Arena, glass: Box) -> Canvas:
    """A canvas whose coordinates are the frame's."""
    return Canvas(arena.plane.write, glass, glass)


def _magnified(arena: Arena, panel: Box, start: Array, widest: float) -> tuple[Inset, float]:
    """An inset on the line from `start` along w*, and the length of δ in it."""
    plane = arena.plane
    step = arena.guarantee.margin * plane.zoom()[0]
    factor = one_digit(widest / step)
    detail = plane.at(start) + np.outer((0, panel.size[0] / factor), ALONG)
    tag = arena.word("magnified-along"), lambda: factor
    return Inset(plane.write, panel, lambda: detail, tag), factor * step


class Ruler(VGroup):
    """One δ along w* from a point, magnified, to measure shadows against."""

    def __init__(self, arena: Arena, start: Array, name: Content) -> None:
        inset, self.step = _magnified(arena, RULER, start, 1.5)
        self.arena, self.glass, self.sheet = arena, inset.glass, _sheet(arena, inset.glass)
        self.zero = np.array([self.glass.left + 0.25, self.glass.top - 0.18])
        ends = self.zero - (0, 0.36) + np.outer((0, self.step), ALONG)
        bar = self.sheet.line("δ, magnified", ends[0], ends[1], arena.theme.floor, stroke=12)
        words = arena.plane.write.words(name, ends[1] + (0.2, -0.02), size=0.42, align=0)
        super().__init__(inset, subject(bar), words)

    def dots(self, shadows: Array) -> VGroup:
        """Those of the samples' shadows that are in view."""
        theme, lengths = self.arena.theme, self._lengths(shadows)
        places = self.zero + np.outer(lengths[lengths < self.glass.size[0] - 0.4], ALONG)
        dots = paths.stamped(paths.circle(ZERO, 0.07), places)
        return VGroup(
            self.bar(np.inf, theme.best, 2),
            self.sheet.shape("nearest shadows", lambda _: dots, theme.positive, fill=1),
        )

    def bar(self, shadow: float, colour: str, stroke: float) -> Shape:
        """As much of a shadow as is in view."""
        length = min(self._lengths(np.array(shadow)), self.glass.right - self.zero[0])
        end = self.zero + length * ALONG
        return self.sheet.line("shadow, magnified", self.zero, end, colour, stroke=stroke)

    def _lengths(self, shadows: Array) -> Array:
        return shadows / self.arena.guarantee.margin * self.step


class WallCloseUp(VGroup):
    """The wall's first steps, magnified, for when w is so far ahead that they are lost."""

    def __init__(self, arena: Arena, count: int) -> None:
        start = arena.guarantee.floor(0) * ALONG
        inset, step = _magnified(arena, STEPS, start, (STEPS.size[0] - 0.35) / max(count, 3))
        glass = inset.glass
        heights = glass.bottom + 0.03, glass.top - 0.03
        wall = Wall(_sheet(arena, glass), lambda k: glass.left + 0.2 + k * step, arena.k, heights)
        self.stripes = Stripes(wall, count, narrowest_named=0.3).held_to_view()
        super().__init__(inset, self.stripes, wall)


class RunCloseUp(VGroup):
    """The tip of w, its trail and the wall. From `first` updates on, the view keeps up with them.

    Along w* it measures from the start, beside which the whole run may be less than rounding.
    """

    def __init__(self, arena: Arena, first: int) -> None:
        self.arena, self.first, self.glass = arena, first, glass_of(RUN, 2)
        self.path = np.column_stack([arena.shadows.gains, arena.states[:, 1]])
        self._visited, self._ks = arena.shadows.visited[:, :2], arena.shadows.visited[:, 2]
        self._extremes = np.hstack([f.accumulate(self._visited) for f in (np.minimum, np.maximum)])
        plane, theme, sheet = arena.plane, arena.theme, _sheet(arena, self.glass)
        start, margin = arena.states[0] * ALONG, arena.guarantee.margin
        inset = Inset(
            plane.write,
            RUN,
            lambda: plane.at(self._seen().corners + start),
            (arena.word("magnified-along"), lambda: self._zoom()[0] / plane.zoom()[0]),
            (arena.word("magnified-across"), lambda: self._zoom()[1] / plane.zoom()[1]),
        )
        heights = self.glass.bottom + 0.03, self.glass.top - 0.03
        wall = Wall(
            sheet,
            lambda k: self._at(k * margin * ALONG)[0],
            arena.k,
            heights,
            "the wall, magnified",
        )

        def beyond(_: Shape) -> Array:
            return paths.polygon(self.glass._replace(left=wall.at(arena.k())).corners)

        def arrow(_: Shape) -> Array:
            return paths.arrow(
                tail_within(self.glass, self._at(-start), self._tip()), self._tip(), 0.07
            )

        dotted = is_dotted(arena.trace.updates)
        passed = trail(
            sheet, "trail, magnified", self._so_far, theme.weight, dotted, stroke=2, strength=0.6
        )
        tip = sheet.marks("tip of w, magnified", self._tip, theme.weight, 0.06, layer=Layer.WEIGHT)
        super().__init__(
            inset,
            sheet.shape("past the wall", beyond, theme.weight, fill=0.12, layer=Layer.REGION),
            wall,
            subject(passed, least=1),
            sheet.shape("w, magnified", arrow, theme.weight, fill=1, layer=Layer.ARROW),
            tip,
            sheet.label("w", self._tip, side=0, size=0.5, of=tip),
        )

    @staticmethod
    def is_needed(arena: Arena, k: int) -> bool:
        """Whether, beside the circle, w has hardly moved along w* after that many updates."""
        least = SHORTEST_RUN if k == arena.trace.updates else SHORTEST_START
        with arena.plane.after(arena.make_room(k)):
            gain = np.interp(k, arena.replay.stops, arena.shadows.gains)
            return bool(k and gain * arena.plane.zoom()[0] < least)

    def _w_at(self, k: float) -> Array:
        return point_along(self.path, k, self.arena.replay.stops)

    def _seen(self) -> Box:
        k = max(self.arena.k(), self.first)
        passed = Box(*point_along(self._extremes, k, self._ks))
        return Box.around(np.vstack([passed.corners, self._w_at(k)]))

    def _room(self) -> Box:
        return self.glass.grown(-0.35)._replace(right=self.glass.right - 0.65)

    def _zoom(self) -> Array:
        return 1 / np.maximum.accumulate(self._seen().size / self._room().size)

    def _at(self, points: Array) -> Array:
        return np.asarray(self._room().centre + (points - self._seen().centre) * self._zoom())

    def _tip(self) -> Array:
        return self._at(self._w_at(self.arena.k()))

    def _so_far(self) -> Array:
        passed = self._visited[self._ks <= self.arena.k()]
        return np.vstack([self._at(passed), self._tip()])
