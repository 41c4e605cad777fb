"""Gathers the samples' rows into columns, a batch at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from perceptron.errors import DataError
from perceptron.progress import Progress
from perceptron.tables.columns import JOINT, Column
from perceptron.tables.layout import Layout
from perceptron.tables.limits import check_rows
from perceptron.tables.rows import Row

BATCH_ROWS = 500


def read_columns(
    rows: Iterator[Row], layout: Layout, progress: Progress
) -> tuple[list[Column], list[int]]:
    """The columns that hold anything, and the numbers of the rows that are only remarks."""
    remarks: list[int] = []
    samples = _samples(rows, layout, remarks)
    numbers: list[int] = []
    pieces = []
    while batch := list(islice(samples, BATCH_ROWS)):
        numbers += [row.number for row in batch]
        check_rows(len(numbers))
        pieces.append(
            [JOINT.join(cells) for cells in zip(*(row.cells for row in batch), strict=True)]
        )
        progress(f"Reading the table: {len(numbers):,} rows")
    if not numbers:
        raise DataError("It has a header but no samples. Add a row for each sample below it.")
    file_rows = np.array(numbers)
    headers: Sequence[str | None] = layout.header or [None] * layout.width
    columns = [
        Column(place + 1, headers[place], JOINT.join(texts), file_rows)
        for place, texts in enumerate(zip(*pieces, strict=True))
    ]
    return [
        column for column in columns if column.header or column.text.strip(JOINT + " ")
    ], remarks


def _samples(rows: Iterator[Row], layout: Layout, remarks: list[int]) -> Iterator[Row]:
    for row in rows:
        if row.number < layout.first:
            continue
        if layout.is_remark(row):
            remarks.append(row.number)
        else:
            yield row if len(row.cells) == layout.width else layout.fitted(row)
