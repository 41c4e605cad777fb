"""The run on the lecturer's table, kept in the cache so that it is made only once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from perceptron_lecture.data_request import DataRequest, run_on
from production.cache.code import code_key
from production.cache.keys import file_key, key_of
from production.cache.store import Cache
from production.progress import Status
from scenes.catalog import passing_over, sampling

if TYPE_CHECKING:
    from perceptron import Ties


@dataclass(frozen=True)
class TableRun:
    name: str
    # Stands for the file's contents and the data options.
    identity: str
    # Workers fetch the trace for themselves, and a run that draws nothing never loads it.
    trace_key: str
    summary: tuple[str, ...]
    separable: bool

    def account(self, chapters: Sequence[str]) -> list[str]:
        """What was chosen and found, and which of these chapters do not show it."""
        return [*self.summary, *passing_over(chapters, self.separable)]


def load_table(
    request: DataRequest, cache: Cache, reuse: bool, ties: "Ties" = "mistake"
) -> TableRun | None:
    if request.path is None:
        return None
    # Output folders are named by this, so an option that is off must leave it as it is.
    options = [replace(request, path=None), *["skip incomplete"] * request.skip_incomplete]
    options += ["standardize"] * request.standardize
    identity = key_of(_contents(request.path), *options)
    trace_key = key_of("trace", identity, ties, request.path.name, code_key(run_on.__module__))
    summary_key = key_of("summary", trace_key, code_key(__name__))
    found = cache.get(summary_key) if reuse and cache.has(trace_key) else None
    if found is None:
        with Status() as status:
            run = run_on(request, ties, status.show, compare=True)
        found = (*run.summary, *sampling(run.trace)), run.trace.guarantee is not None
        cache.put(trace_key, (run.trace, run.standardized))
        cache.put(summary_key, found)
    return TableRun(request.path.stem, identity, trace_key, *found)


def beat_repeats(table: TableRun | None, ties: "Ties", cache: Cache) -> dict[str, int]:
    """Some beats depend on the run, as a worked example has one for each update."""
    key = key_of("repeats", table and table.trace_key, ties, code_key("scenes.beat_plan"))
    if (found := cache.get(key)) is None:
        from scenes.beat_plan import beat_counts

        trace, standardized = cache.get(table.trace_key) if table else (None, None)
        found = beat_counts(trace, standardized, ties)
        cache.put(key, found)
    return dict(found)


def _contents(path: Path) -> str:
    """A file that cannot be hashed matches no other, and the reader will say what is wrong."""
    try:
        return file_key(path) if path.is_file() else uuid4().hex
    except OSError:
        return uuid4().hex
