"""Outlines as arrays of cubic Bézier control points, four to a curve, in the frame's plane."""

import math

import numpy as np

from scenes.kit.dials import Array
from scenes.kit.layout import Box

NOTHING: Array = np.empty((0, 2))
THIRDS = np.linspace(0, 1, 4)[None, :, None]
HALF_WAY = np.array([1, 3, 3, 1]) / 8
DASH = 0.17
QUARTER = math.pi / 2


def heading(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])


def bearing(direction: Array) -> float:
    return math.atan2(direction[1], direction[0])


def left_of(direction: Array) -> Array:
    return np.array([-direction[1], direction[0]])


def segments(starts: Array, ends: Array) -> Array:
    straight: Array = starts[:, None] * (1 - THIRDS) + ends[:, None] * THIRDS
    return straight.reshape(-1, 2)


def polyline(corners: Array) -> Array:
    return segments(corners[:-1], corners[1:])


def polygon(corners: Array) -> Array:
    return polyline(np.concatenate([corners, corners[:1]]))


def dashes(start: Array, end: Array) -> Array:
    count = max(1, round(math.dist(start, end) / DASH))
    along = (np.arange(count)[:, None] + 0.2) / count
    return segments(start + along * (end - start), start + (along + 0.6 / count) * (end - start))


def arc(centre: Array, radius: float, start: float, sweep: float) -> Array:
    count = max(1, math.ceil(abs(sweep) / (math.pi / 4)))
    spokes = radius * np.exp(1j * (start + sweep * np.arange(count + 1) / count))
    handle = 4j / 3 * math.tan(sweep / count / 4)
    first, last = spokes[:-1], spokes[1:]
    controls = np.stack([first, first * (1 + handle), last * (1 - handle), last], axis=1)
    return np.asarray(controls.view(float).reshape(-1, 2) + centre)


def circle(centre: Array, radius: float) -> Array:
    return arc(centre, radius, 0, math.tau)


def arrow(tail: Array, tip: Array, thickness: float) -> Array:
    """One filled outline whose point is exactly at `tip`. A short arrow shrinks as a whole."""
    length = math.dist(tail, tip)
    if length < 1e-3:
        return NOTHING
    head = min(0.12 + 2.6 * thickness, 0.55 * length)
    shaft, barb = min(thickness / 2, head / 5), 0.42 * head
    back = np.array([0, head, head, length, length, head, head])[:, None]
    aside = np.array([0, barb, shaft, shaft, -shaft, -shaft, -barb])[:, None]
    along = (tip - tail) / length
    return polygon(tip - back * along + aside * left_of(along))


def stamped(outline: Array, centres: Array) -> Array:
    copies: Array = centres[:, None] + outline
    return copies.reshape(-1, 2)


def cut(corners: Array, heights: Array) -> tuple[Array, Array]:
    """The part of a convex polygon where a linear function is positive, and the cut's ends."""
    kept, ends = [], []
    for here in range(len(corners)):
        before, now = heights[here - 1], heights[here]
        if (before > 0) != (now > 0):
            share = before / (before - now)
            ends.append(corners[here - 1] + share * (corners[here] - corners[here - 1]))
            kept.append(ends[-1])
        if now > 0:
            kept.append(corners[here])
    return np.array(kept).reshape(-1, 2), np.array(ends).reshape(-1, 2)


def clipped(corners: Array, box: Box) -> Array:
    """The part of a convex polygon that is in a box."""
    for axis in (0, 1):
        corners = cut(corners, corners[:, axis] - box.low[axis])[0]
        corners = cut(corners, box.high[axis] - corners[:, axis])[0]
    return corners


def trimmed(starts: Array, ends: Array, box: Box) -> tuple[Array, Array]:
    """The parts of some segments that are in a box."""
    along = ends - starts
    shares = np.stack([box.low - starts, box.high - starts]) / np.where(along, along, 1e-12)
    enter = np.maximum(shares.min(axis=0).max(axis=1), 0)[:, None]
    leave = np.minimum(shares.max(axis=0).min(axis=1), 1)[:, None]
    inside = (enter < leave)[:, 0]
    return (starts + enter * along)[inside], (starts + leave * along)[inside]


def rounded(box: Box, radius: float = 0.14) -> Array:
    centres = np.roll(box.grown(-radius).corners, 2, axis=0)
    bends = [arc(centre, radius, n * QUARTER, QUARTER) for n, centre in enumerate(centres)]
    sides = [polyline(np.array([bends[n - 1][-1], bends[n][0]])) for n in range(4)]
    return np.concatenate([piece for pair in zip(sides, bends, strict=True) for piece in pair])


def chords(controls: Array) -> tuple[Array, Array]:
    """Each curve as two straight pieces: near enough to tell what it touches."""
    curves = controls[:, :2].reshape(-1, 4, 2)
    middles = HALF_WAY @ curves
    return np.concatenate([curves[:, 0], middles]), np.concatenate([middles, curves[:, 3]])


def crosses(box: Box, starts: Array, ends: Array) -> bool:
    """Whether any of the segments enters the box, by the separating axis test."""
    half, reach = box.size / 2, (ends - starts) / 2
    offset = starts + reach - box.centre
    near = (abs(offset) < half + abs(reach)).all(axis=1)
    moment = abs(offset[:, 0] * reach[:, 1] - offset[:, 1] * reach[:, 0])
    return bool((near & (moment <= abs(reach[:, ::-1]) @ half)).any())


def distance(box: Box, starts: Array, ends: Array) -> float:
    """From a box to the nearest of some segments that do not cross it."""
    along, corners = ends - starts, box.corners[:, None]
    squares = np.maximum((along * along).sum(axis=1), 1e-18)
    shares = np.clip(((corners - starts) * along).sum(axis=2) / squares, 0, 1)
    points = np.concatenate([starts, ends, *(starts + shares[..., None] * along)])
    outside = np.maximum(abs(points - box.centre) - box.size / 2, 0)
    return float(np.hypot(*outside.T).min(initial=math.inf))
