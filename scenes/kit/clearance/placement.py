"""Finds each label a spot that is clear of lines and of other text."""

import math
from collections.abc import Iterator
from functools import lru_cache
from heapq import merge
from operator import itemgetter

import numpy as np

from scenes.kit import paths
from scenes.kit.clearance.ink import Ink
from scenes.kit.dials import Array
from scenes.kit.text.labels import Label

CLEARANCE = 0.07
TURNS = np.radians([0, *(sign * step for step in range(20, 181, 20) for sign in (1, -1))])
FURTHER = (0, 0.12, 0.28, 0.5, 0.8, 1.2, 1.8, 2.6, 3.6)

# What a spot costs, in radians away from the preferred side.
PER_UNIT_FURTHER = 7.0
FOR_MOVING = 0.5
FOR_A_LEADER = 5.0
FOR_COVERING_SAMPLES = 6.0
FOR_COLLIDING = 1000.0


def clear_spots(ink: Ink) -> dict[Label, Array]:
    labels = [text for text in ink.texts if isinstance(text, Label) and text.places_itself]
    if not labels:
        return {}
    taken = [box for text, box in ink.texts.items() if text not in labels]
    lines, samples = ink.all_lines, ink.all_samples

    def judged(label: Label, spot: Array) -> tuple[float, bool]:
        """What is wrong with a spot, and whether the label needs a leader there."""
        box = label.box_at(spot)
        roomy = box.grown(CLEARANCE)
        if any(roomy.overlaps(other) for other in taken) or paths.crosses(roomy, *lines):
            return FOR_COLLIDING, False
        misleads = ink.rival_of(label, box) is not None
        covers = paths.crosses(roomy, *samples)
        return FOR_COVERING_SAMPLES * covers + FOR_A_LEADER * misleads, misleads

    spots = {}
    for label in labels:
        best = math.inf
        for cost, spot in _candidates(label):
            if cost >= best:
                break
            penalty, led = judged(label, spot)
            if cost + penalty < best:
                best, spots[label] = cost + penalty, np.append(spot[:2], float(led))
        taken.append(label.box_at(spots[label]).grown(CLEARANCE))
    return spots


def _candidates(label: Label) -> Iterator[tuple[float, Array]]:
    """Spots and their costs, cheapest first. Most labels take the first, so they come lazily."""
    here = label.spot()
    moves = ((cost, np.array(spot)) for cost, spot in _moves(label.nearest))
    return merge([(_cost(here[0], here[1] - label.nearest), here)], moves, key=itemgetter(0))


@lru_cache(256)
def _moves(nearest: float) -> list[tuple[float, tuple[float, float]]]:
    spots = [(turn, nearest + extra) for extra in FURTHER for turn in TURNS.tolist()]
    priced = [(_cost(turn, far - nearest) + FOR_MOVING, (turn, far)) for turn, far in spots]
    return sorted(priced, key=itemgetter(0))


def _cost(turn: float, further: float) -> float:
    return float(abs(turn) + PER_UNIT_FURTHER * further)
