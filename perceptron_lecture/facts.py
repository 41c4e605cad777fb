"""The run that the data options ask for, and its facts as a table or as JSON.

numpy is imported only once a run is made, so that the command line starts at once.
"""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from production.errors import InputError

if TYPE_CHECKING:
    from perceptron import Dataset, Ties, Trace, Witness
    from perceptron.arrays import Floats

UPDATES_LISTED = 20
COORDINATES_LISTED = 8


@dataclass(frozen=True)
class DataRequest:
    """`--data` and its options, as typed. Without a path, it asks for the built-in race."""

    path: Path | None = None
    label: str | None = None
    features: str | None = None
    positive: str | None = None
    negative: str | None = None
    bias: Literal["auto", "on", "off"] = "auto"
    normalize: bool = False
    skip_incomplete: bool = field(default=False, repr=False)
    w0: str | None = None


@dataclass(frozen=True)
class Run:
    """A trace, the closing summary's lines on it, and each sample's row in the user's file."""

    trace: Trace
    summary: tuple[str, ...]
    file_rows: tuple[int, ...] = ()


def run_on(
    request: DataRequest,
    ties: Ties = "mistake",
    progress: Callable[[str], None] = lambda status: None,
) -> Run:
    """Read the table and train on it. `progress` is told often, in a few words, how far that is."""
    from perceptron import DataError, narrow_gap, train
    from perceptron.tables import TableOptions, read_table
    from perceptron.tables.messages import with_options

    if request.path is None:
        if request != DataRequest():
            raise InputError("The data options need a table. Name it with --data FILE.")
        data, w0 = narrow_gap()
        trace = train(data.normalized(), w0, ties=ties)
        return Run(trace, ("This is the run that ends the built-in race; --data FILE uses yours.",))

    start = None if request.w0 is None else _numbers(request.w0)
    features = None if request.features is None else _items(request.features)
    given = {each.name: getattr(request, each.name) for each in fields(TableOptions)}
    options = replace(TableOptions(**given), features=features)
    try:
        table = read_table(request.path, options, progress)
        trace = train(table.data, _fitted(start, table.data), ties=ties, progress=progress)
    except DataError as error:
        raise InputError(with_options(str(error), _flag)) from error
    notes = (with_options(note, _flag) for note in table.notes)
    return Run(trace, (*notes, _verdict(trace)), tuple(table.rows.tolist()))


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _items(text: str) -> list[str]:
    """A list typed with commas, in which a name that holds a comma is in quotation marks."""
    return [
        item.strip()
        for item in next(csv.reader([text.replace("\n", " ")], skipinitialspace=True), [])
    ]


def _numbers(text: str) -> list[float]:
    from perceptron.tables.spelling import number

    values = [number(item) for item in text.strip("()[] ").split(",")]
    if None in values:
        raise InputError(
            f"--w0 must be numbers with commas between them, as in 1,-0.5, not {text}."
        )
    return [value for value in values if value is not None]


def _fitted(w0: list[float] | None, data: Dataset) -> list[float] | None:
    count = len(data.features)
    if w0 is None or len(w0) == data.dimension:
        return w0
    if len(w0) == count:
        return [*w0, 0]
    for_bias = "then perhaps one for the bias" if data.bias else "and one more only with --bias on"
    raise InputError(
        f"--w0 needs a number for each feature ({count}), {for_bias}. It has {len(w0)}."
    )


def _verdict(trace: Trace) -> str:
    updates = f"{trace.updates:,} update{'s' * (trace.updates != 1)}"
    if trace.guarantee is None:
        return f"No separator exists, so the run never settles. It was followed for {updates}."
    most = _figure(trace.guarantee.max_updates)
    if trace.outcome == "stopped":
        return f"The run was stopped after {updates}. It would converge within {most}."
    return f"The run converged after {updates}; the theorem allows {most}."


def facts_json(run: Run) -> dict[str, Any]:
    trace = run.trace
    data, guarantee, witness = trace.data, trace.guarantee, trace.witness
    return {
        "samples": len(data),
        "features": list(data.features),
        "positive": data.positive,
        "bias": data.bias,
        "separable": guarantee is not None,
        "outcome": trace.outcome.value,
        "updates": trace.updates,
        "weights": trace.weights.tolist(),
        "radius": data.radius,
        "margin": guarantee.margin if guarantee else None,
        "bound": guarantee.bound if guarantee else None,
        "witness": (witness.rows + 1).tolist() if witness else None,
    }


def facts_table(run: Run) -> str:
    """An answer key: the choices made, the theorem's numbers, and the first updates."""
    trace = run.trace
    parts = ["\n".join(run.summary), _aligned(list(_totals(trace)))]
    if trace.witness:
        parts.append(_proof(run, trace.witness))
    if trace.updates:
        parts.append(_first_updates(run))
    return "\n\n".join(parts)


def _totals(trace: Trace) -> Iterator[tuple[str, str]]:
    data = trace.data
    yield "Samples", f"{len(data):,}" + ", normalised" * data.unit
    yield "Outcome", trace.outcome
    yield "Updates", f"{trace.updates:,}"
    if trace.cycle:
        yield "Cycle", "from update {:,}, with period {:,}".format(*trace.cycle)
    yield "Start w₀", _vector(trace.w0)
    yield "Weights w", _vector(trace.weights)
    yield "Radius R", _figure(data.radius)
    if trace.guarantee:
        yield "Margin δ", _figure(trace.guarantee.margin)
        yield "Best direction w*", _vector(trace.guarantee.direction, digits=6)
        yield "Bound on updates", _figure(trace.guarantee.bound)


def _proof(run: Run, witness: Witness) -> str:
    rows = [
        (_sample(run, row), _figure(share), _vector(run.trace.data.p[row]))
        for row, share in zip(witness.rows[:UPDATES_LISTED], witness.coefficients, strict=False)
    ]
    table = _aligned([("Sample", "Share", "p = y·x"), *rows])
    claim = "In these shares the p's add up to 0, so no w scores them all above 0:"
    return f"{claim}\n{table}{_and_more(len(witness.rows))}"


def _first_updates(run: Run) -> str:
    trace = run.trace
    path = trace.weights_at(range(min(trace.updates, UPDATES_LISTED) + 1))
    rows = [("Update", "Pass", "Sample", "p = y·x", "w·p before", "w after")]
    for k, row in enumerate(trace.rows[:UPDATES_LISTED]):
        p, in_pass = trace.data.p[row], (trace.seen[k] - 1) // len(trace.data) + 1
        score = _figure(_score(path[k], p))
        rows.append(
            (str(k + 1), str(in_pass), _sample(run, row), _vector(p), score, _vector(path[k + 1]))
        )
    return _aligned(rows) + _and_more(trace.updates)


def _score(w: Floats, p: Floats) -> float:
    from perceptron.rounding import score_error

    # A mistake's score is never above 0, and a tie must not be listed as 1.4e-17.
    return 0.0 if w @ p >= -score_error(p, w) else float(w @ p)


def _sample(run: Run, index: int) -> str:
    return f"{index + 1}" + (f" (row {run.file_rows[index]})" if run.file_rows else "")


def _and_more(count: int) -> str:
    return f"\n… and {count - UPDATES_LISTED:,} more" if count > UPDATES_LISTED else ""


def _figure(value: float, digits: int = 6) -> str:
    whole = value == int(value) and abs(value) < 1e12
    return f"{int(value):,}" if whole else f"{value:.{digits}g}"


def _vector(values: Floats, digits: int = 10) -> str:
    shown = [f"{value + 0:.{digits}g}" for value in values[:COORDINATES_LISTED]]
    return f"({', '.join(shown)}{', …' * (len(values) > COORDINATES_LISTED)})"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
