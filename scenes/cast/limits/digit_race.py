"""The race on the handwritten digits: the weights as an image, the misread ones, and the chart."""

import math
from functools import partial

import numpy as np
from manim import Group, VGroup

from perceptron import Trace
from scenes.cast.images import images_of
from scenes.cast.replay import completed
from scenes.cast.vectors import class_colour
from scenes.kit import (
    PICTURE,
    Array,
    Box,
    Chart,
    Dial,
    Layer,
    Pixels,
    Shape,
    Text,
    Tween,
    Words,
    Writer,
    at_most,
    glow,
    paths,
    require,
)

SIDE_PIXELS = 8
# The misread images stand in a grid of about this many columns to a line.
GRID_SHAPE = 3.6
HEADROOM = 1.25
# The least height between the names of the two runners.
NAMES_APART = 0.52
CHART = Box(-1.3, -2.45, 6.3, 2.75)


class WeightImage(Group):
    """w after `k` updates, on one scale of brightness for the whole run."""

    def __init__(self, write: Writer, run: Trace, k: Dial[float], at: Array, height: float) -> None:
        theme = write.theme
        states = run.path.reshape(-1, SIDE_PIXELS, SIDE_PIXELS) / (0.8 * abs(run.path).max())

        def rulings(_: Shape) -> Array:
            offsets = np.linspace(-0.5, 0.5, SIDE_PIXELS + 1)
            lines = np.array([[(offset, -0.5), (offset, 0.5)] for offset in offsets])
            ends = at + height * np.vstack([lines, lines[..., ::-1]])
            return paths.segments(ends[:, 0], ends[:, 1])

        def border(_: Shape) -> Array:
            return paths.polygon(at + height * Box(-0.5, -0.5, 0.5, 0.5).corners)

        super().__init__(
            Pixels(lambda: states[completed(k())], theme.positive, at, height, theme.negative),
            Shape("pixels", rulings, theme.background, stroke=2),
            Shape("weights", border, theme.weight, stroke=3.5),
            write.words("w", at + height / 2 + np.array([0.4, -0.22])),
        )


class Misread(Group):
    """The image behind each update. They fill the frame until they are `filed` in `room`.

    There each is faint until `k` reaches it.
    """

    def __init__(self, write: Writer, run: Trace, k: Dial[float], room: Box) -> None:
        theme, images, self.filed = write.theme, images_of(run.data), Dial(0.0)
        page = PICTURE.grown(-0.15).part(bottom=0.08, top=0.92)
        columns = math.ceil(math.sqrt(GRID_SHAPE * run.updates))
        lines = math.ceil(run.updates / columns)

        def box() -> Box:
            return Box(*(np.array(page) + self.filed() * (np.array(room) - page)))

        def digit(update: int, row: int) -> Pixels:
            line, column = divmod(update, columns)
            share = np.array([(column + 0.5) / columns, 1 - (line + 0.5) / lines])
            return Pixels(
                lambda: images[row] * (1 - 0.85 * self.filed() * (completed(k()) <= update)),
                class_colour(theme, run.data.y[row]),
                lambda: box().low + share * box().size,
                lambda: 1.05 * box().size[0] / columns,
            )

        super().__init__(*(digit(update, row) for update, row in enumerate(run.rows)))


class DigitChart(VGroup):
    """Floor and ceiling as far as `reach`, and between them the run as far as `k`."""

    def __init__(self, write: Writer, word: Words, run: Trace, k: Dial[float]) -> None:
        assert run.guarantee
        best, theme, ks = run.guarantee, write.theme, np.arange(run.updates + 1.0)
        lengths, shadows = np.linalg.norm(run.path, axis=1), run.path @ best.direction
        require(at_most(lengths, best.ceiling(ks)), "the length stays under the ceiling")
        require(at_most(best.floor(ks), shadows), "the shadow stays above the floor")
        self.best, self.reach = best, Dial(float(run.updates))
        self.chart = chart = Chart(write, CHART, self.window(HEADROOM * run.updates))

        def law(which: str) -> Array:
            # Bunched near 0, where the ceiling is steep.
            along = self.reach() * np.linspace(0, 1, 60) ** 2
            return np.column_stack([along, getattr(best, which)(along)])

        def so_far(values: Array) -> Array:
            along = np.append(ks[: completed(k()) + 1], k())
            return np.column_stack([along, np.interp(along, ks, values)])

        def room(_: Shape) -> Array:
            return paths.polygon(chart.at(np.vstack([law("ceiling"), law("floor")[::-1]])))

        def named_law(which: str, colour: str, side: float) -> VGroup:
            curve = chart.curve(which, lambda: law(which), colour, stroke=5.5)
            name = chart.label(
                word(which), lambda: law(which)[48], colour, side, of=curve, size=0.46
            )
            return VGroup(curve, name)

        def runner(name: str, values: Array, colour: str) -> VGroup:
            return VGroup(
                chart.curve(name, lambda: so_far(values), colour, stroke=5),
                chart.marks(name, lambda: so_far(values)[-1], colour, 0.07, layer=Layer.ARROW),
            )

        apart = chart.at((0, lengths[-1]))[1] - chart.at((0, shadows[-1]))[1]
        parting = max(0, NAMES_APART - apart) / 2

        def name_of(source: str, values: Array, lift: float) -> Text:
            name = write.words(
                source,
                lambda: chart.at(so_far(values)[-1]) + np.array([0.2, 0.08 + lift]),
                size=0.52,
                align=0,
            )
            # Before that, the curves are too close together for a name to fit between them.
            return name.only_while(lambda: k() > run.updates / 3)

        def under(at: float) -> Array:
            return np.asarray(chart.at((at, 0)) - (0, 0.42))

        self.laws = VGroup(
            chart.shape("room", room, theme.muted, fill=0.09, layer=Layer.REGION),
            named_law("ceiling", theme.ceiling, 2.1),
            named_law("floor", theme.floor, -1.1),
        )
        self.runners = VGroup(
            runner("length", lengths, theme.weight), runner("shadow", shadows, theme.best)
        )
        self.names = VGroup(
            name_of("[weight: norm(w)]", lengths, parting),
            name_of("[best: w dot w^*]", shadows, -parting),
        )
        self.count = write.readout(
            word("updates"),
            lambda: write.number(completed(k())),
            lambda: np.maximum(under(k()), (CHART.left + 0.4, -9)),
            theme.weight,
            0.46,
            write.number(run.updates),
        )
        drop = partial(chart.line, dashed=True, stroke=2.5, colour=theme.muted)
        self.now = VGroup(drop("now", lambda: so_far(shadows)[-1], lambda: (k(), 0)), self.count)
        meeting = (best.bound, best.floor(best.bound))
        dot = chart.marks("bound", meeting, theme.text, 0.09, layer=Layer.ARROW)
        limit = write.words(
            word("at-most", bound=best.max_updates),
            lambda: under(best.bound) + np.array([0.6, 0]),
            size=0.52,
            align=1,
            room=4,
        )
        self.deadline = VGroup(drop("deadline", meeting, (best.bound, 0)), dot, glow(dot), limit)
        super().__init__(chart, self.laws, self.runners)

    def window(self, last: float) -> Box:
        return Box(0, 0, last, self.best.ceiling(last))

    def pull_back(self) -> Tween:
        """Floor and ceiling run on until they meet, and the view widens with them."""
        start = self.reach()

        def move(alpha: float) -> None:
            self.reach.set(start * (self.best.bound / start) ** alpha)
            self.chart.look_at(self.window((HEADROOM - 0.17 * alpha) * self.reach())).finish_now()

        return Tween(lambda: move)
