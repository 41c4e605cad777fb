"""A user's table as a data set, with an account of every choice made on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from perceptron.arrays import Floats, Ints
from perceptron.datasets import Dataset
from perceptron.errors import DataError
from perceptron.progress import Progress, quiet
from perceptron.separability import witness
from perceptron.tables.columns import Column, find_column
from perceptron.tables.features import choose_features, read_values, typed_values
from perceptron.tables.files import read_rows
from perceptron.tables.gathering import read_columns
from perceptron.tables.label import default_label, split_classes
from perceptron.tables.layout import check_upright, declared_layout, find_layout
from perceptron.tables.limits import check_features
from perceptron.tables.messages import listed, quoted, rows_named
from perceptron.tables.spelling import decimal_mark

Bias = Literal["auto", "on", "off"]

LAYOUT_ROWS = 200
SPARE_COLUMNS = 10  # The label and the IDs are numeric without being features.


@dataclass(frozen=True)
class TableOptions:
    """Columns are given by name or by number from 1. What is left as None is chosen."""

    label: str | None = None
    features: Sequence[str] | None = None
    positive: str | None = None
    negative: str | None = None
    bias: Bias = "auto"
    normalize: bool = False
    skip_incomplete: bool = False
    standardize: bool = False


@dataclass(frozen=True, eq=False)
class Table:
    """The samples, the row of the file that each came from, and sentences on what was chosen."""

    data: Dataset
    rows: Ints
    notes: tuple[str, ...]
    given: Dataset  # before any standardising, bias or normalising


def read_table(
    path: str | Path, options: TableOptions | None = None, progress: Progress = quiet
) -> Table:
    """Read a text table or an xlsx workbook. Errors name the file, the row and a remedy."""
    options = options or TableOptions()
    if options.bias not in get_args(Bias):
        raise DataError(f"`bias` must be auto, on or off, not {options.bias}.")
    try:
        table, unused = _as_given(Path(path), options, progress)
        data, notes = prepared(table.given, options, progress)
        if options.features is None:
            _check_nothing_lost(data, unused, progress)
        return Table(data, table.rows, (*table.notes, *notes), table.given)
    except DataError as error:
        raise DataError(f"{path}: {error}") from None


def prepared(
    given: Dataset, options: TableOptions, progress: Progress = quiet
) -> tuple[Dataset, list[str]]:
    """Standardised, lifted and normalised, in that order and as the options say."""
    data = given.standardized() if options.standardize else given
    notes = ["Each feature was standardised, to mean 0 and standard deviation 1."] * data.standard
    data, note = _with_chosen_bias(data, options.bias, progress)
    return data.normalized() if options.normalize else data, [*notes, note]


def _as_given(path: Path, options: TableOptions, progress: Progress) -> tuple[Table, list[Column]]:
    """The table before any bias, and the columns that it does not use."""
    columns, separator, notes = _columns(path, options, progress)
    label = _label(columns, options)
    chosen = choose_features(columns, label, options.features)
    unused = [column for column in columns if column is not label and column not in chosen]
    for column in (label, *chosen):
        column.check_saved()

    y, positive, negative = split_classes(label, options.positive, options.negative)
    if others := int((y == 0).sum()):
        notes.append(f"Rows of other classes, left out: {others:,}.")
    features = [column.with_truths_as_numbers().only(y != 0) for column in chosen]
    label, y = label.only(y != 0), y[y != 0]
    decimal = decimal_mark((column.text for column in features), separator)
    x = read_values(features, decimal, progress)
    if not (whole := ~np.isnan(x).any(axis=1) & ~np.isnan(y)).all():
        notes.append(_incomplete(features, label, x, y, whole, options.skip_incomplete))
        features, x, y = [column.only(whole) for column in features], x[whole], y[whole]

    names, typed = tuple(column.name for column in features), typed_values(features, decimal, x)
    data = Dataset(x, y, names, positive, negative, typed=typed)
    notes += _account(data, label, features, unused)
    return Table(data, label.rows[whole], tuple(notes), data), unused


def _columns(
    path: Path, options: TableOptions, progress: Progress
) -> tuple[list[Column], str, list[str]]:
    rows, separator, notes, has_header = read_rows(path, progress)
    top = list(islice(rows, LAYOUT_ROWS))
    if options.label is None and not has_header and len(top) < LAYOUT_ROWS:
        check_upright(top)
    layout = declared_layout(top[0]) if has_header else find_layout(top, separator)
    if options.features is None:
        check_features(len(layout.numeric) - SPARE_COLUMNS)  # Before the long work of reading.
    columns, remarks = read_columns(chain(top, rows), layout, progress)
    if skipped := layout.titles + remarks:
        notes.append(f"Passed over as titles, units or comments: {rows_named(skipped)}.")
    return columns, separator, notes


def _label(columns: list[Column], options: TableOptions) -> Column:
    if options.label is not None:
        return find_column(columns, options.label, "`label`")
    features = [find_column(columns, name, "`features`") for name in options.features or ()]
    candidates = [column for column in columns if column not in features]
    if not candidates:
        raise DataError("`features` names every column. Leave one out, for the label.")
    named = [name for name in (options.positive, options.negative) if name is not None]
    return default_label(candidates, named)


def _incomplete(
    features: list[Column],
    label: Column,
    x: Floats,
    y: Floats,
    whole: NDArray[np.bool_],
    skip: bool,
) -> str:
    """Says which rows are left out for a missing value, or refuses to leave them out."""
    rows = label.rows[~whole]
    which = f"{len(rows):,} of {len(whole):,} ({rows_named(rows)})"
    if not skip:
        first = int(whole.argmin())
        column = [*features, label][int(np.isnan([*x[first], y[first]]).argmax())]
        raise column.fault(
            first,
            f"is a missing value. Incomplete rows: {which}. Fill them in, leave them out with "
            "`skip_incomplete`, or choose other columns with `features`.",
        )
    if len(set(y[whole])) < 2:
        raise DataError(
            f"Without the incomplete rows, {which}, two classes are not left. "
            "Fill them in, or choose other columns with `features`."
        )
    return f"Incomplete rows, left out: {which}."


def _account(
    data: Dataset, label: Column, features: list[Column], unused: list[Column]
) -> Iterator[str]:
    positives, negatives = (int((data.y == y).sum()) for y in (1, -1))
    yield (
        f"Label: {label}. Positive: {quoted(data.positive)} ({positives:,}). "
        f"Negative: {quoted(data.negative)} ({negatives:,}). `label` and `positive` change that."
    )
    yield f"Features: {listed(features)}."
    if unused:
        yield f"Columns left out: {listed(map(_with_reason, unused))}. `features` changes that."


def _with_reason(column: Column) -> str:
    if column.is_id:
        return f"{column} ({'an ID' if column.header else 'no header'})"
    return str(column) if column.is_numeric else f"{column} (not numbers)"


def _with_chosen_bias(data: Dataset, bias: Bias, progress: Progress) -> tuple[Dataset, str]:
    if bias == "on":
        return data.with_bias(), "A bias was added, as the last weight."
    if bias == "off":
        return data, "No bias was added."
    if witness(data, progress) is None:
        return (
            data,
            "No bias was added, as a separator passes through the origin. `bias` on adds one.",
        )
    return data.with_bias(), (
        "A bias was added, as the last weight, since no separator passes through the origin. "
        "`bias` off leaves it out."
    )


def _check_nothing_lost(data: Dataset, unused: list[Column], progress: Progress) -> None:
    """That no separator exists must be the table's doing, and not that of a choice of ours."""
    lost = [column for column in unused if column.could_be_feature]
    if lost and witness(data, progress):
        raise DataError(
            f"The classes cannot be separated by {listed(map(quoted, data.features))}, but perhaps "
            f"they can with {listed(map(_with_reason, lost))}. Name the columns to use with "
            "`features`, after writing as numbers any others that should count."
        )
