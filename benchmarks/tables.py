"""How fast `--facts` is, as a whole process. `python -m benchmarks.tables [--limits]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.stopwatch import Cost, Row, cost
from perceptron import Trace
from perceptron.training import MAX_UPDATES
from perceptron_lecture.data_request import DataRequest, run_on

RENDER = Path(__file__).parents[1] / "render.py"
REPEATS = 3

SCIKIT_LEARN = """
import sys, numpy
from sklearn.linear_model import Perceptron
table = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
model = Perceptron(max_iter=int(sys.argv[2]), fit_intercept=sys.argv[3] == "True",
                   shuffle=False, tol=None)
model.fit(table[:, :-1], table[:, -1])
"""


class Kind(NamedTuple):
    """Normal samples labelled by a plane, with a strip round it cleared or some labels flipped."""

    name: str
    strip: float = 0
    flipped: float = 0
    offset: float = 0


WIDE, NARROW, NOISY = Kind("wide gap", 0.1), Kind("no gap cleared"), Kind("inseparable", 0, 0.05)
FAR = Kind("far from the origin", offset=20)


def rows(*, limits: bool = False) -> Iterator[Row]:
    """The rows of the benchmark's table. With `limits`, the slow tables at the size limits too."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for kind in (WIDE, FAR):
            write_table(path, 30, 2, kind)
            seconds = median(_facts(path).seconds for _ in range(REPEATS))
            yield Row(_case((30, 2), kind), f"{seconds:.2f} s", "under 1 s", seconds < 1)
        for shape in [(100_000, 2), (10_000, 100)]:
            for kind in (WIDE, NARROW, NOISY, FAR):
                write_table(path, *shape, kind)
                yield _large(_case(shape, kind), path)
        for shape, decimals in [((100_000, 100), 6), ((35_000, 1_000), 0)] if limits else []:
            for kind in (NARROW, NOISY):
                write_table(path, *shape, kind, decimals)
                seconds = _facts(path).seconds
                yield Row(_case(shape, kind), f"{seconds:.0f} s", "under 2 min", seconds < 120)


def write_table(path: Path, samples: int, features: int, kind: Kind, decimals: int = 4) -> None:
    random = np.random.default_rng(0)
    normal = random.standard_normal(features)
    normal /= np.linalg.norm(normal)
    x = random.standard_normal((samples, features))
    x += np.outer(np.sign(x @ normal + 0.25) * kind.strip, normal)
    x = x.round(decimals) + 0.0
    y = np.sign(x @ normal + 0.25) * np.where(random.random(samples) < kind.flipped, -1, 1)
    header = ",".join([*(f"x{i + 1}" for i in range(features)), "label"])
    table = np.column_stack([x + kind.offset, y])
    np.savetxt(path, table, fmt=f"%.{decimals}f", delimiter=",", header=header, comments="")


def _case(shape: tuple[int, int], kind: Kind) -> str:
    return f"--facts, {shape[0]:,} × {shape[1]:,}, {kind.name}"


def _large(case: str, path: Path) -> Row:
    trace = run_on(DataRequest(path)).trace
    if trace.updates < MAX_UPDATES:
        return _against_scikit_learn(case, path, trace)
    runs = [_facts(path) for _ in range(REPEATS)]
    seconds, peak = median(run.seconds for run in runs), max(run.megabytes for run in runs)
    return Row(
        f"{case} (stopped at {trace.updates:,} updates)",
        f"{seconds:.2f} s; {peak:.0f} MB",
        "under 10 s; under 1 GB",
        seconds < 10 and peak < 1000,
    )


def _against_scikit_learn(case: str, path: Path, trace: Trace) -> Row:
    passes = trace.passes + (trace.outcome == "converged")  # It takes a clean pass to know.
    theirs = ["-c", SCIKIT_LEARN, str(path), str(passes), str(trace.data.bias)]
    pairs = [(_facts(path), cost(*theirs)) for _ in range(REPEATS)]
    ours, reference = (median(run.seconds for run in side) for side in zip(*pairs, strict=True))
    peak = max(run.megabytes for run, _ in pairs)
    return Row(
        f"{case} (updates: {trace.updates:,}; passes: {passes:,})",
        f"{ours:.2f} s against {reference:.2f} s; {peak:.0f} MB",
        "no slower than scikit-learn; under 1 GB",
        ours <= reference and peak < 1000,
    )


def _facts(path: Path) -> Cost:
    return cost(str(RENDER), "--data", str(path), "--facts")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limits", action="store_true", help="also time tables of 100 MB")
    for row in rows(limits=parser.parse_args().limits):
        print(row, flush=True)
