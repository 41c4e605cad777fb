"""A sample that goes right round w, painting the angles at which it would be a mistake."""

import math

import numpy as np
from manim import VGroup, linear

from perceptron import Dataset, Ties, theta
from scenes.cast.part_a.exhibits import LONGEST_W, Exhibit
from scenes.cast.part_a.protractor import Paint, Protractor
from scenes.cast.ties import tie_winner
from scenes.cast.vectors import Angle
from scenes.kit import (
    DISC,
    FULL,
    QUARTER,
    SQUARE,
    Array,
    Box,
    Dial,
    Layer,
    Plane,
    Shape,
    Text,
    Tween,
    Vector,
    Writer,
    at_most,
    bearing,
    glow,
    paths,
)

HEIGHT = float(FULL.size[1])
GRAPH_LEFT, GRAPH_WIDTH = 0.3, 5.9
END_DOT = 0.13
# For each class: where the lap starts, where its mistakes begin and end, and where it finishes.
ANGLE_NAMES = {+1: ("0", "pi/2", "(3 pi)/2", "2 pi"), -1: ("-pi", "-pi/2", "pi/2", "pi")}


class Pin(VGroup):
    """A sample as an arrow to its mark: a disc for a positive, and a square for a negative."""

    def __init__(self, plane: Plane, x: Vector, label: float) -> None:
        theme = plane.theme
        self.colour, self.stamp = (theme.positive, DISC) if label > 0 else (theme.negative, SQUARE)
        self.arrow = plane.arrow("sample", x, self.colour)
        self.mark = plane.marks("mark", x, self.colour, 0.11, self.stamp, layer=Layer.ARROW)
        super().__init__(self.arrow, self.mark)


def pins_for(plane: Plane, data: Dataset) -> list[Pin]:
    return [Pin(plane, x, y) for x, y in zip(data.x, data.y, strict=True)]


class Probe(VGroup):
    """An exhibit on a protractor of its own. It stands at `sample`, where it is a mistake.

    Its lap begins where its class is most plainly right. Meanwhile w is drawn as in `short`.
    """

    def __init__(self, write: Writer, exhibit: Exhibit) -> None:
        self.exhibit, self.short = exhibit, exhibit.as_mistake().fitted(0, LONGEST_W)
        plane = Protractor(write, exhibit.w, exhibit.radius)
        sample, label = self.short.x, exhibit.label
        self.plane, self.sample, self.label = plane, sample, label
        self.first = 0.0 if label > 0 else -math.pi
        self.wrong = (self.first + QUARTER, self.first + 3 * QUARTER)
        self.home = self.first + (theta(plane.w, sample) - self.first) % math.tau
        self.angle, self.reached = Dial(self.home), Dial(self.first)
        self.pin = Pin(plane, self.x, label)
        self.tag = plane.label("x", self.x, self.pin.colour, gap=0.22, of=self.pin)
        self.arc = Angle(plane, "theta", bearing(plane.w), self.angle, plane.theme.text, 0.75)
        self.paint = Paint(plane, self.wrong[0], self.painted)
        self.light = glow(self.pin.mark)
        super().__init__(self.pin, self.tag, self.arc, self.light)

    def at_angle(self, angle: float) -> Array:
        return self.plane.towards(angle) * math.hypot(*self.sample) / self.plane.radius

    def x(self) -> Array:
        return self.at_angle(self.angle())

    def go_round(self) -> list[Tween]:
        return [dial.to(self.first + math.tau, linear) for dial in (self.angle, self.reached)]

    def painted(self) -> float:
        return float(np.clip(self.reached(), *self.wrong) - self.wrong[0])

    def wrong_scores(self) -> Array:
        return np.array([self.plane.w @ self.at_angle(each) for each in np.linspace(*self.wrong)])


class Wave(VGroup):
    """The probe's score against θ, drawn as far as it has been.

    With w upright, the score goes with the height of the probe's tip. So the graph is level with
    the tip, and the boundary is its axis.
    """

    def __init__(self, probe: Probe) -> None:
        self.probe, theme = probe, probe.plane.theme
        # Where the dashed level breaks off for some text.
        self.gap: Box | None = None
        (start, end), colour = probe.wrong, probe.pin.colour
        quarters = probe.first + QUARTER * np.arange(5)

        def valley(_: Shape) -> Array:
            curve = self._curve(start, end)
            if not len(curve):
                return paths.NOTHING
            return paths.polygon(np.vstack([curve, self.foot(start + probe.painted())]))

        def stroke(name: str, first: float, last: float, colour: str, width: float) -> Shape:
            return Shape(
                name, lambda _: paths.polyline(self._curve(first, last)), colour, stroke=width
            )

        def uprights(half: float) -> Array:
            feet, reach = np.array([self.foot(each) for each in quarters]), np.array([0, half])
            return paths.segments(feet - reach, feet + reach)

        def pen(_: Shape) -> Array:
            return 0.11 * probe.pin.stamp + self.point(probe.angle())

        def level(_: Shape) -> Array:
            tip, end, gap = probe.plane.at(probe.x), self.point(probe.angle()), self.gap
            if not (gap and gap.bottom < end[1] < gap.top and gap.left < end[0]):
                return paths.dashes(tip, end)
            left, right = np.array([(gap.left, end[1]), (gap.right, end[1])])
            beyond = [paths.dashes(right, end)] if gap.right < end[0] else []
            return np.concatenate([paths.dashes(tip, left), *beyond])

        def axis(_: Shape) -> Array:
            foot, reach = self.foot(probe.first), np.array([0, probe.plane.span() + 0.15])
            return paths.arrow(foot - reach, foot + reach + (0, 0.1), 0.025)

        wrong = stroke("wrong scores", start, end, theme.mistake, 7)
        names, above = ANGLE_NAMES[probe.label], np.array([0, probe.plane.span() + 0.55])
        super().__init__(
            Shape("valley", valley, theme.mistake, fill=0.2, layer=Layer.REGION),
            stroke("scores", quarters[0], quarters[-1], colour, 5),
            wrong,
            glow(wrong, reach=0.2),
            Shape("score axis", axis, theme.muted, fill=1, layer=Layer.GRID + 0.75),
            Shape("notches", lambda _: uprights(0.1), theme.text, stroke=3),
            Shape("pen", pen, colour, fill=1, layer=Layer.ARROW),
            Shape("level", level, theme.muted, stroke=2.5, layer=Layer.GRID + 0.75),
            probe.plane.shape(
                "rulings", lambda _: uprights(HEIGHT), theme.grid, stroke=1.6, layer=Layer.GRID
            ),
            probe.plane.write.words("w dot x", self.foot(probe.first) + above, size=0.52),
            self._axis_name(names[0], quarters[0], aside=0.3 if probe.label > 0 else 0.42),
            self._axis_name(names[-1], quarters[-1]),
        )

    def foot(self, angle: float) -> Array:
        """Where an angle is on the axis, in the frame."""
        along = (angle - self.probe.first) / math.tau
        return np.array([GRAPH_LEFT + GRAPH_WIDTH * along, self.probe.plane.at((0, 0))[1]])

    def point(self, angle: float) -> Array:
        return np.array([self.foot(angle)[0], self.probe.plane.at(self.probe.at_angle(angle))[1]])

    def on_middle(self, height: float) -> Array:
        """A place over the middle of the axis: away from the mistakes, or among them if below 0."""
        return np.asarray(
            self.foot(self.probe.first + math.pi) + np.array([0, self.probe.label * height])
        )

    def _axis_name(self, name: str, angle: float, aside: float = 0) -> Text:
        write = self.probe.plane.write
        place = self.foot(angle) + np.array([aside, 0.45 * self.probe.label])
        return write.words(name, place, write.theme.muted, 0.5)

    def _curve(self, first: float, last: float) -> Array:
        last = min(last, self.probe.reached())
        angles = np.linspace(first, last, 60 * (last > first))
        return np.array([self.point(each) for each in angles]).reshape(-1, 2)


class Interval:
    """What a lap finds: the ends of the paint, the angles between them, and the score there.

    Where one class wins ties, the ends have `dots`: full if they are mistakes, or else hollow.
    """

    def __init__(self, wave: Wave, ties: Ties) -> None:
        probe, plane, write = wave.probe, wave.probe.plane, wave.probe.plane.write
        _, low, high, _ = ANGLE_NAMES[probe.label]
        self.low, self.high = (
            plane.label(
                f"[mistake: {name}]",
                plane.towards(angle),
                side=bearing(probe.label * plane.w),
                gap=0.25,
                size=0.55,
            )
            for name, angle in zip((low, high), probe.wrong, strict=True)
        )
        closed, scores = probe.label != tie_winner(ties), probe.label * probe.wrong_scores()
        wrong = at_most(scores, 0, 1) if closed else scores[1:-1] < 0
        below, above = ("<=", ">=") if closed else ("<", ">")
        angles = f"[low mistake: {low}] {below} [angle: theta] {below} [high mistake: {high}]"
        self.angles = write.formula(angles, wave.on_middle(1.25), holds=wrong, size=0.62)
        sign = f"w dot x {below if probe.label > 0 else above} 0"
        self.score = write.formula(sign, wave.on_middle(-0.48), holds=wrong, size=0.52)
        if probe.exhibit.row is not None:
            wave.gap = Box.around(self.score.get_all_points()).grown(0.08)
        self.dots = [
            _end_dots(wave, end, closed) if tie_winner(ties) else [] for end in probe.wrong
        ]


def _end_dots(wave: Wave, angle: float, closed: bool) -> list[Shape]:
    """One on the circle, and one on the graph."""
    plane = wave.probe.plane

    def dots(name: str, colour: str, radius: float) -> Shape:
        def outline(shape: Shape) -> Array:
            places = np.array([plane.at(plane.towards(angle)), wave.foot(angle)])
            return paths.stamped(radius * shape.drawn() * DISC, places)

        return Shape(name, outline, colour, fill=1, layer=Layer.WEIGHT)

    hole = [] if closed else [dots("open end", plane.theme.background, 0.6 * END_DOT)]
    return [dots("end", plane.theme.mistake, END_DOT), *hole]
