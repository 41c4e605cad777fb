"""Which of a table's samples to draw, and how to draw many dimensions in two."""

import numpy as np
from numpy.typing import NDArray

from perceptron import Dataset, Guarantee, Trace
from scenes.catalog import MOST_SAMPLES_DRAWN
from scenes.kit import Array

EXTREMES = 20


def drawn_rows(trace: Trace) -> NDArray[np.intp]:
    """The samples that set δ and R, prove inseparability or cause updates, then a fair draw."""
    data = trace.data
    if len(data) <= MOST_SAMPLES_DRAWN:
        return np.arange(len(data))
    telling: list[NDArray[np.integer]] = [
        np.arange(EXTREMES),
        np.array(
            [data.y.argmin(), data.y.argmax(), np.einsum("ij,ij->i", data.x, data.x).argmax()]
        ),
        data.x[:, :2].argmin(axis=0),
        data.x[:, :2].argmax(axis=0),
    ]
    if trace.guarantee:
        telling.append(np.argsort(data.p @ trace.guarantee.direction)[:EXTREMES])
    if trace.witness:
        telling.append(trace.witness.rows)
    telling.append(_first_distinct(trace.rows)[: MOST_SAMPLES_DRAWN // 2])
    telling.append(np.random.default_rng(0).permutation(len(data)))
    return np.sort(_first_distinct(np.concatenate(telling))[:MOST_SAMPLES_DRAWN])


def _first_distinct(rows: NDArray[np.integer]) -> NDArray[np.intp]:
    return rows[np.sort(np.unique(rows, return_index=True)[1])].astype(np.intp)


def widest_directions(points: Array) -> Array:
    """Two orthonormal columns that keep the most of the points' spread about the origin."""
    directions = np.linalg.svd(points, full_matrices=False)[2][:2]
    # An SVD may return either sign, and the picture should not depend on which.
    largest = directions[np.arange(len(directions)), abs(directions).argmax(axis=1)]
    upright = directions * np.sign(largest)[:, None]
    return np.vstack([upright, np.zeros((2 - len(upright), points.shape[1]))]).T


def beside_best(guarantee: Guarantee, vectors: Array, spread_by: Array | None = None) -> Array:
    """Vectors along w* and across it, where lengths and shadows on w* are exact.

    In the plane this is a rotation. In more dimensions "across" has no sign, unless it takes
    one from the widest direction of `spread_by`, so that opposite vectors are drawn opposite.
    """
    placed, star = guarantee.along_across(vectors), guarantee.direction
    if len(star) == 2:
        placed[..., 1] = vectors @ (-star[1], star[0])
    elif spread_by is not None:
        widest = widest_directions(spread_by - np.outer(spread_by @ star, star))[:, 0]
        placed[..., 1] *= np.where(vectors @ widest < 0, -1, 1)
    return placed


def features_of(data: Dataset) -> Array:
    """The samples without their bias coordinate, undoing any normalising that scaled it."""
    return data.x[:, :-1] / data.x[:, -1:] if data.bias else data.x
