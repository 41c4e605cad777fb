"""The run that the data options ask for.

numpy is imported only once a run is made, so that the command line starts at once.
"""

from __future__ import annotations

import csv
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from production.errors import InputError

if TYPE_CHECKING:
    from perceptron import Dataset, Ties, Trace
    from perceptron.tables import TableOptions

# Scale is to blame for so many updates, if standardising divides them by so much.
LONG_RUN, MUCH_SHORTER = 30, 3
LONGEST_SHORT = 200_000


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
    standardize: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Run:
    """A trace, the closing summary's lines on it, and each sample's row in the user's file."""

    trace: Trace
    summary: tuple[str, ...]
    file_rows: tuple[int, ...] = ()
    # The run that --standardize would give, if the features' scale is what makes this one long.
    standardized: Trace | None = None


def run_on(
    request: DataRequest,
    ties: Ties = "mistake",
    progress: Callable[[str], None] = lambda status: None,
    compare: bool = False,
) -> Run:
    """Read the table and train on it. `progress` is told often, in a few words, how far that is.

    To `compare` is to try a long run again on the standardised table.
    """
    from perceptron import DataError, narrow_gap, train
    from perceptron.tables import TableOptions, read_table
    from perceptron.tables.messages import with_options

    if request.path is None:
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
    summary = [*(with_options(note, _flag) for note in table.notes), _verdict(trace)]
    shorter = None
    if compare and trace.guarantee and trace.updates >= LONG_RUN and not request.standardize:
        shorter = _much_shorter(trace, table.given, replace(options, standardize=True), progress)
    if shorter:
        summary.append(f"With --standardize it would take {shorter.updates:,}.")
    return Run(trace, tuple(summary), tuple(table.rows.tolist()), shorter)


def _much_shorter(
    long: Trace, given: Dataset, options: TableOptions, progress: Callable[[str], None]
) -> Trace | None:
    from perceptron import DataError, train
    from perceptron.tables.table import prepared

    try:
        data, _ = prepared(given, options, progress)
    except DataError:  # A sample at the mean cannot be normalised.
        return None
    w0, most = [*long.w0, 0][: data.dimension], min(long.updates // MUCH_SHORTER, LONGEST_SHORT)
    run = train(data, w0, ties=long.ties, max_updates=most, progress=progress)
    return run if run.outcome == "converged" and run.guarantee else None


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
        if trace.outcome == "converged":
            return (
                f"The run converged after {updates}, but only because a score of 0 predicts "
                f"{trace.ties}. There is no margin, so the theorem gives no bound."
            )
        if trace.endless:
            return f"No separator exists, so the run never settles. It was followed for {updates}."
        return f"There is no margin, and so no bound. The run was stopped after {updates}."
    most = trace.guarantee.max_updates
    most_text = f"{most:,}" if most < 10**12 else f"{most:.6g}"
    if trace.outcome == "stopped":
        return f"The run was stopped after {updates}. It would converge within {most_text}."
    return f"The run converged after {updates}; the theorem allows {most_text}."
