"""A table's columns, still as text, and their values as numbers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from perceptron.arrays import LARGEST, Floats, Ints
from perceptron.errors import DataError
from perceptron.tables.messages import listed, quoted
from perceptron.tables.rows import UNSAVED
from perceptron.tables.spelling import NO_NUMBER, TRUTHS, folded, is_missing, is_number, number

JOINT = "\0"  # No file that is read holds this character.
NUMERIC_SHARE = 0.1  # With this many numbers, a column's words are faults rather than names.
REMARKS = frozenset(["remark", "remarks", "comment", "comments", "notes", "description"])

_PLAIN = dict.fromkeys(map(ord, "0123456789+-eE. " + JOINT))
_ID = re.compile(
    r"(?i:|#|№|n[°º]|no\.?|nr\.?|idx|index|level_0|unnamed: ?\d+(\.\d)?|\.\.\.1|obs|sample|serial"
    r"|row(id|[ ._]?names?)?|(.*[ ._-])?id|id[ ._-].*"
    r"|(row|s|sl|sr|serial|case|record|student|sample( code)?)[ ._]*(no|nr|num|number|index|#)\.?)"
    r"|.*[a-z]I[dD]"
)
# These head an ID only if it counts the rows.
_COUNTER = re.compile(
    r"[ijkmn]|num(ber)?\.?|(data[ _]?)?point|pt|example|instance|item|case|entry|line|record"
    r"|pattern|observation|student|subject|patient|participant|person",
    re.IGNORECASE,
)
# In this shape, any 16 digits in a row are more than a float is sure to keep.
_SHAPE = str.maketrans(dict.fromkeys("123456789", "0") | dict.fromkeys(".,' ", None))


@dataclass(frozen=True, eq=False)
class Column:
    """The cells are kept joined, so that a large table takes no more memory than its file."""

    place: int  # From 1.
    header: str | None  # None if the table has no header.
    text: str
    rows: Ints

    def __str__(self) -> str:
        return quoted(self.header) if self.header else f"column {self.place}"

    @property
    def name(self) -> str:
        return self.header or f"x{self.place}"

    @property
    def cells(self) -> list[str]:
        return self.text.split(JOINT)

    @property
    def present(self) -> list[str]:
        """The cells that are not missing, in one letter case."""
        return [folded(cell) for cell in self.cells if not is_missing(cell)]

    @property
    def is_margin(self) -> bool:
        """Whether it holds notes beside the table: its header says so, or it is mostly empty."""
        if self.header:
            return folded(self.header) in REMARKS
        return 2 * self.cells.count("") >= len(self.rows)

    @property
    def is_id(self) -> bool:
        if self.header is None or not _COUNTER.fullmatch(self.header):
            return self.header is not None and bool(_ID.fullmatch(self.header))
        counts = [(place, cell) for place, cell in enumerate(self.cells) if not is_missing(cell)]
        return any(all(number(cell) == first + i for i, cell in counts) for first in (0, 1))

    @property
    def is_numeric(self) -> bool:
        if not self.text.translate(_PLAIN) and is_number(self.text.partition(JOINT)[0]):
            return True
        spread = (cells := self.cells)[:: len(cells) // 50 + 1]
        present = [cell for cell in spread if not is_missing(cell)]
        present = present or [cell for cell in set(cells) if not is_missing(cell)][:50]
        numbers = sum(is_number(cell) or cell == UNSAVED for cell in present)
        return numbers >= max(1, NUMERIC_SHARE * len(present)) or self._is_yes_or_no

    @property
    def could_be_feature(self) -> bool:
        """Whether leaving it out may lose something that tells the classes apart.

        Nothing is lost with a name for each sample, or with one value for all.
        """
        present = self.present
        if self.is_margin or len(set(present)) < 2:
            return False
        if self.is_id:
            return any((number(cell) or 0) % 1 for cell in present)
        return len(set(present)) < len(present) or not all(c[0].isalpha() for c in present)

    @property
    def outruns_floats(self) -> bool:
        """Whether it may hold a number that no float stands for: a fraction, or a long one."""
        return (
            not self.text.isascii() or "/" in self.text or "0" * 16 in self.text.translate(_SHAPE)
        )

    @property
    def _is_yes_or_no(self) -> bool:
        words = {folded(cell) for cell in set(self.cells) if not is_missing(cell)}
        # Single letters may be anything, such as grades, unless there are just the two.
        letters = ({"y", "n"}, {"t", "f"})
        return {"yes", "no"} <= words or {"true", "false"} <= words or words in letters

    def with_truths_as_numbers(self) -> "Column":
        if not self.text.translate(_PLAIN) or not self._is_yes_or_no:
            return self
        return replace(self, text=JOINT.join(str(TRUTHS.get(folded(c), c)) for c in self.cells))

    def only(self, keep: NDArray[np.bool_]) -> "Column":
        if keep.all():
            return self
        return replace(self, text=JOINT.join(compress(self.cells, keep)), rows=self.rows[keep])

    def fault(self, index: int, what: str) -> DataError:
        where = f"column {self.place}" + (f" ({self})" if self.header else "")
        cell = self.cells[index].strip()
        content = quoted(cell) if cell else "an empty cell"
        return DataError(f"Row {self.rows[index]}, {where}: {content} {what}")

    def check_saved(self) -> None:
        if UNSAVED in self.text and UNSAVED in (cells := self.cells):
            raise DataError(
                f"The formulas of {self} have no saved values, from row "
                f"{self.rows[cells.index(UNSAVED)]} on. Open the workbook in a spreadsheet "
                "program, let it calculate, and save it again."
            )

    def values(self, decimal: str | None) -> Floats:
        """NaN where a value is missing."""
        values = self._plain_values(decimal)
        if values is None:
            values = self._spelled_values(decimal)
        if (huge := np.abs(values) > LARGEST).any():
            raise self.fault(int(huge.argmax()), f"is beyond {LARGEST:g}. Use larger units.")
        return values

    def _plain_values(self, decimal: str | None) -> Floats | None:
        """The values at numpy's speed, if they are all spelled without ornament."""
        if decimal != "." and "." in self.text:
            return None
        text = self.text.replace(decimal or ".", ".").replace("−", "-")
        if not text.translate(_PLAIN):
            with suppress(ValueError):
                return np.array(text.split(JOINT), dtype=np.float64)
        return None

    def _spelled_values(self, decimal: str | None) -> Floats:
        known: dict[str, float] = {}
        for index, cell in enumerate(cells := self.cells):
            if cell not in known:
                known[cell] = self._value(cell, index, decimal)
        return np.array([known[cell] for cell in cells], dtype=np.float64)

    def _value(self, cell: str, index: int, decimal: str | None) -> float:
        if (value := number(cell, decimal)) is None:
            if is_missing(cell) or folded(cell) in NO_NUMBER:
                return np.nan
            raise self.fault(
                index,
                "is not a number. Correct the cell, delete the row, "
                "or choose other columns with `features`.",
            )
        if np.isnan(value):
            raise self.fault(
                index,
                "could be written with a decimal mark or a thousands separator. Use one "
                "decimal mark throughout, and no thousands separators; or save it as xlsx.",
            )
        return value


def find_column(columns: Sequence[Column], name: str, option: str) -> Column:
    """The column of that name, in any letter case if need be; or else at that place, from 1."""
    found = (
        [column for column in columns if column.name == name]
        or [column for column in columns if folded(column.name) == folded(name)]
        or [column for column in columns if str(column.place) == name.strip()]
    )
    if len(found) > 1:
        places = listed(column.place for column in found)
        raise DataError(f"Columns {places} are all named {quoted(name)}. Give {option} a number.")
    if not found:
        names = [column.name for column in columns]
        near = "".join(f" Did you mean {quoted(n)}?" for n in get_close_matches(name, names, n=1))
        raise DataError(
            f"{option} names {quoted(name)}, but the columns are "
            f"{listed(map(quoted, names))}.{near}"
        )
    return found[0]
