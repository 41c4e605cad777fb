"""What the pictures of the gap and of the road are drawn from: the built-in samples, or a table."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from perceptron import Gap, Trace
from scenes.cast.factors import one_digit
from scenes.cast.part_b.cloud import UprightCloud, spread_out
from scenes.cast.part_b.eight_samples import BEST, BETWEEN, DATA, GAP, OTHER, RUN, P
from scenes.cast.part_b.upright import OVER_THE_NOTES, SIDE, TOP, Upright, elevations, gap_above
from scenes.kit import FULL, PICTURE, QUARTER, Array, Box, bearing, left_of, round_factor
from scenes.kit.plane import window_on

# A gap or a margin that is thin is stretched open, though that takes some samples out of view.
THIN_GAP, OPENED_GAP = math.radians(6), math.radians(24)
THIN_MARGIN, AMPLE_MARGIN, OPENED_MARGIN = 0.09, 0.2, 0.27
# Half a road must hold the letter δ.
LEAST_MARGIN = 0.17
SHORTEST_ARROW = 0.2
UP = np.array([0.0, 1.0])

# Once flipped, every sample is above the origin, and the mathematics has the room below it.
ABOVE = PICTURE.part(bottom=0.33)
# Points to show, the padding round them, and the part of the frame that they fill.
Framing = tuple[Array, float, Box]
BOTH_CLASSES: Framing = np.array([*DATA.x, *-DATA.x]), 0.1, PICTURE


@dataclass(frozen=True)
class GapFigure:
    """`first` and `last` set the gap's edges. A table's gap has a `true_width`."""

    cloud: UprightCloud
    gap: Gap
    first: Array
    between: Array
    last: Array
    flipped_view: Framing
    both_classes: Framing
    true_width: float | None = None

    @classmethod
    def built_in(cls) -> "GapFigure":
        view = np.array([(-1.8, 0), (1.8, 1.22)]), 0.15, ABOVE
        return cls(
            UprightCloud(DATA.p, DATA.y), GAP, P, np.array(BETWEEN), OTHER, view, BOTH_CLASSES
        )

    @classmethod
    def of(cls, table: Upright) -> "GapFigure":
        angles = elevations(table.p)
        width = float(angles.min(axis=1).sum())
        factor = round_factor(math.tan(OPENED_GAP) / width) if width < THIN_GAP else 1
        edges = sorted(table.p[angles.argmin(axis=1)] * (1, factor), key=np.linalg.norm)
        wide, tall = abs(table.p).max(axis=0) / (SIDE, TOP)
        unit = max(wide, tall) if factor == 1 else wide
        unit = min(unit, np.linalg.norm(edges[1]) / SHORTEST_ARROW)
        cloud = UprightCloud(table.p / unit, table.run.data.y, factor, (SIDE, TOP))
        corner = np.array([max(1.8, abs(table.p[:, 0] / unit).max().clip(max=SIDE)), TOP])
        return cls(
            cloud,
            gap_above(cloud.p),
            edges[1] / unit,
            spread_out(cloud.p[cloud.rows], 5, edges[1] / unit),
            edges[0] / unit,
            (corner * [(-1, 0), (1, 1.2)], 0.15, PICTURE.part(bottom=0.38)),
            (corner * [(-1, -1), (1, 1.2)], 0.15, OVER_THE_NOTES),
            width,
        )

    @property
    def inset(self) -> float:
        """An angle that takes w just inside an edge."""
        return min(0.06, self.gap.width / 8)


@dataclass(frozen=True)
class RoadFigure:
    """`star` is the direction of w*, and `nearest` a p whose shadow is δ.

    The road is tried at the `bearings` before it is turned to w*. A flattened picture has none,
    since it shows the true distances to no other boundary. `unit` is the picture's length for 1.
    A table's bar of δ moves `aside` to an empty stretch, where it is `bar_length` in the frame.
    """

    run: Trace
    cloud: UprightCloud
    star: Array
    nearest: Array
    bearings: tuple[float, ...]
    lit: Array
    visited: Array
    name_places: tuple[Array, Array]
    both_classes: Framing
    flipped_view: Framing
    unit: float = 1
    aside: float = 0
    bar_length: float = 1

    @classmethod
    def built_in(cls) -> "RoadFigure":
        star = BEST.direction
        along = -left_of(star)
        return cls(
            RUN,
            UprightCloud(DATA.p, DATA.y),
            star,
            P,
            (GAP.start + 0.06, GAP.end - 0.12),
            DATA.p,
            DATA.p[[1, 2]],
            (1.5 * along, 0.95 * along + 0.25 * star),
            BOTH_CLASSES,
            (np.array([*DATA.p, -0.3 * star]), 0.3, PICTURE),
        )

    @classmethod
    def of(cls, table: Upright) -> "RoadFigure":
        y, heights = table.run.data.y, table.p[:, 1]
        unit, factor, kept = _road_scales(table)
        cloud = UprightCloud(table.p / unit, y, factor, (abs(table.p[kept, 0]).max() / unit, TOP))
        p, margin = cloud.p[cloud.rows], table.margin / unit * factor
        touching = p[p[:, 1] == p[:, 1].min()]
        nearest = min(touching, key=lambda each: (each[0] > 0, abs(each[0])))
        top = max(p[:, 1].max(), min(TOP, heights.max() / unit), 0.8)
        # The view holds the origin, and all that is drawn before the stretch as well as after it.
        places = np.append(cloud.x[abs(cloud.p[:, 0]) <= 1.001 * abs(cloud.p[kept, 0]).max(), 0], 0)
        left, right = places.min(), places.max()
        bar = nearest[0] * y[(cloud.p == nearest).all(axis=1).argmax()]
        corners = np.array([(left, -top), (right, 1.1 * top)])
        window = window_on(corners, FULL, OVER_THE_NOTES.grown(-0.25))
        for_bar, for_best, for_road = _clear_places(cloud.x[cloud.rows], bar, window)
        return cls(
            table.run,
            cloud,
            UP,
            nearest,
            _bearings_to_try(cloud) if table.is_whole else (),
            np.array([nearest, *spread_out(p, 5, nearest)]),
            spread_out(p[np.hypot(*p.T) > SHORTEST_ARROW], 2, nearest),
            (np.array([for_best, 0]), np.array([for_road, margin / 2])),
            (corners, 0.25, OVER_THE_NOTES),
            (np.array([*p, -max(margin, 0.25) * UP, 1.25 * top * UP]), 0.25, OVER_THE_NOTES),
            factor / unit,
            for_bar - bar,
            margin * FULL.size[0] / window.size[0],
        )

    @property
    def is_built_in(self) -> bool:
        return self.run is RUN

    @property
    def nearest_unflipped(self) -> Array:
        return np.asarray(self.cloud.x[(self.cloud.p == self.nearest).all(axis=1).argmax()])

    def star_arrow(self) -> tuple[Array, bool]:
        """The tip of w*, and whether that is to scale. A table's unit may be any size at all."""
        top = self.flipped_view[0][:, 1].max()
        if self.is_built_in or max(0.4 * top, 1.5 * self.nearest[1]) <= self.unit <= top:
            return self.unit * self.star, True
        return 0.85 * top * self.star, False


def _road_scales(table: Upright) -> tuple[float, float, NDArray[np.bool_]]:
    """The length of a picture's unit, the stretch, and which samples stay in view."""
    (across, heights), margin = table.p.T, table.margin
    all_fit = margin >= THIN_MARGIN * heights.max() / TOP
    tallest = heights.max() if all_fit else margin * TOP / OPENED_MARGIN
    kept = heights <= tallest
    spans = (np.ptp(np.append(each[kept], 0)) for each in (across, across * table.run.data.y))
    unit = max(max(spans) / (2 * SIDE), tallest / TOP)
    if margin >= AMPLE_MARGIN * unit:
        return unit, 1, kept
    fitting = one_digit(unit * min(TOP / tallest, 2 * OPENED_MARGIN / margin))
    return unit, max(1.0, fitting, one_digit(LEAST_MARGIN * unit / margin, math.ceil)), kept


def _bearings_to_try(cloud: UprightCloud) -> tuple[float, ...]:
    """One to each side of w*, well inside the gap, and too near to meet a sample out of view."""
    gap, most = gap_above(cloud.p), 0.6 / max(abs(cloud.p[:, 0]).max(), SIDE)
    turns = (np.clip(0.7 * (edge - QUARTER), -most, most) for edge in (gap.start, gap.end))
    return tuple(bearing(UP) + float(turn) for turn in turns)


def _clear_places(x: Array, sample: float, window: Box) -> list[float]:
    """Places along the road, away from the samples and each other: for δ's bar, and two names."""
    zoom = FULL.size[0] / window.size[0]
    places = np.linspace(-5.1, 5.1, 69)
    (across, up), sample = (
        ((x - (window.centre[0], 0)) * zoom).T,
        (sample - window.centre[0]) * zoom,
    )
    near = np.append(across[abs(up) < abs(up).min() + 1], -window.centre[0] * zoom)
    room, chosen = abs(places[:, None] - near).min(axis=1), []
    for wanted, towards, breadth in ((0.9, sample, 0.9), (1.7, 0, 1.7), (1.4, 0, 0)):
        place = places[(np.minimum(room, wanted) - 0.01 * abs(places - towards)).argmax()]
        room = np.minimum(room, abs(places - place) - breadth)
        chosen.append(float(window.centre[0] + place / zoom))
    return chosen
