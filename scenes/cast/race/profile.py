"""The bowl from the side: floor and ceiling as a chart against k, the number of updates."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from manim import VGroup

from production.script.templates import Phrase
from scenes.cast.race.bowl import Bowl
from scenes.kit import Array, Box, Content, Label, Layer, Tween, paths

# Crowded near 0, where a square root bends most.
SHARES = np.linspace(1e-4, 1, 80) ** 2


class Profile:
    """The chart that the bowl is from the side. It is drawn in the bowl's own space."""

    def __init__(self, bowl: Bowl, word: Callable[[str], Phrase]) -> None:
        self.bowl, plane, theme = bowl, bowl.plane, bowl.theme
        guarantee, top = bowl.guarantee, bowl.top
        self.lowest = min(0.0, guarantee.floor(0))

        # The axes keep a little ahead of the bowl as it is built.
        def k_end() -> Array:
            return np.array([0, 0, min(1.03 * top, bowl.k() + 0.25 * top)])

        def along_end() -> Array:
            k = max(bowl.k(), 0.3 * top)
            return np.array([max(guarantee.floor(k), guarantee.ceiling(k)), 0, 0])

        axis = partial(plane.arrow, colour=theme.muted, thickness=0.025, layer=Layer.LINE)
        self.axes = VGroup(
            axis("k axis", k_end, tail=(0, 0, 0)),
            axis("w* axis", along_end, tail=(self.lowest, 0, 0)),
            plane.label("k", k_end),
            plane.label(word("along"), along_end, theme.muted),
        )
        floor, ceiling = (
            _upright(top * SHARES, height) for height in (guarantee.floor, guarantee.ceiling)
        )
        self.floor = plane.curve("line of the floor", floor, theme.floor, stroke=7)
        self.ceiling = plane.curve("line of the ceiling", ceiling, theme.ceiling, stroke=7)
        ks = guarantee.bound * SHARES
        between = np.vstack([_upright(ks, guarantee.floor), _upright(ks[::-1], guarantee.ceiling)])
        self.room = plane.shape(
            "room",
            lambda _: paths.polygon(plane.at(between)),
            theme.weight,
            fill=0.2,
            layer=Layer.REGION,
        )
        self.foot = bowl.tip * (0, 0, 1)
        self.drop = plane.line("bound", bowl.tip, self.foot, theme.mistake, dashed=True)
        self.whole = VGroup(self.axes, self.floor, self.ceiling, self.room, self.drop, bowl.end)

    def view(self, within: Box) -> Tween:
        return self.bowl.side_view(within, self.lowest)

    def name_floor(self, content: Content, share: float = 0.5) -> Label:
        k, bowl = share * self.bowl.top, self.bowl
        point = np.array([bowl.guarantee.floor(k), 0, k])
        return bowl.name(content, point, bowl.theme.floor, -1.1, of=self.floor, gap=0.2)

    def name_ceiling(self, content: Content, share: float = 0.62) -> Label:
        k, bowl = share * self.bowl.top, self.bowl
        point = np.array([bowl.guarantee.ceiling(k), 0, k])
        return bowl.name(content, point, bowl.theme.ceiling, 1.9, of=self.ceiling, gap=0.2)

    def name_bound(self, content: Content) -> Label:
        return self.bowl.name(content, self.foot, self.bowl.theme.mistake, -math.pi / 2, size=0.5)


def _upright(ks: Array, height: Callable[[Array], Array]) -> Array:
    return np.column_stack([height(ks), np.zeros_like(ks), ks])
