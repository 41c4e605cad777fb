"""The user's cache of rehearsals, pictures and speech. Any number of runs may share it."""

import os
import pickle
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from production.atomic import replacing
from production.errors import InputError, is_disk_full
from production.typed_paths import typed_path

LOCATION_VARIABLE = "PERCEPTRON_LECTURE_CACHE"
LIMIT_BYTES = 2 * 10**9
CHECKSUM_BYTES = 4
# The location may be a folder with other things in it. We write and prune only under this name.
OWN_FOLDER = "renders"


@dataclass(frozen=True)
class Store:
    """Values by their keys."""

    entries: Path

    def get(self, key: str) -> Any:
        """The value, or None if it is missing or damaged."""
        data = self._read(key)
        return None if data is None else pickle.loads(data)

    def has(self, key: str) -> bool:
        return self._read(key) is not None

    def put(self, key: str, value: object) -> None:
        data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        with replacing(self.entries / key) as draft, draft.open("wb") as file:
            file.writelines([_checksum(data), data])

    def _read(self, key: str) -> memoryview | None:
        path = self.entries / key
        try:
            stored = memoryview(path.read_bytes())
        except FileNotFoundError:
            return None
        os.utime(path)
        checksum, data = stored[:CHECKSUM_BYTES], stored[CHECKSUM_BYTES:]
        return data if data and checksum == _checksum(data) else None


@dataclass(frozen=True)
class Cache(Store):
    """One run's access to the store, in which nothing is pruned. Workers get a copy."""

    scratch: Path  # this run's own, and removed after it


def shared_store() -> Store:
    """For values that are cheap to make again. It may not exist, or be pruned at any time."""
    return Store(location() / "entries")


def location() -> Path:
    chosen = os.environ.get(LOCATION_VARIABLE)
    base = typed_path(chosen) if chosen else user_cache_path("perceptron-lecture", False)
    return base.absolute() / OWN_FOLDER


@contextmanager
def open_cache(limit: int = LIMIT_BYTES) -> Iterator[Cache]:
    """Holds a lock for as long as the run lasts. The last run to leave tidies up."""
    root = location()
    cache = Cache(shared_store().entries, root / "runs" / uuid4().hex)
    door, presence = FileLock(root / "lock"), FileLock(cache.scratch / "lock")
    try:
        cache.entries.mkdir(parents=True, exist_ok=True)
        with door:
            cache.scratch.mkdir(parents=True)
            presence.acquire()
    except OSError as error:
        if is_disk_full(error):
            raise
        raise InputError(
            f"Cannot write to the cache {root}: {error.strerror}. "
            f"Set {LOCATION_VARIABLE} to a folder that you can write to."
        ) from error
    try:
        yield cache
    finally:
        with suppress(OSError), door:
            presence.release()
            if not [run for run in cache.scratch.parent.iterdir() if not _cleared_away(run)]:
                _prune(cache.entries, limit)


def _cleared_away(run: Path) -> bool:
    """Removes a run's scratch folder, unless the run is still going."""
    try:
        with FileLock(run / "lock", blocking=False):
            pass
    except Timeout:
        return False
    shutil.rmtree(run, ignore_errors=True)
    return True


def _prune(entries: Path, limit: int) -> None:
    """Keeps the most recently used entries that fit, and no drafts of killed runs."""
    room = limit
    files = [(path, path.stat()) for path in entries.iterdir()]
    for path, status in sorted(files, key=lambda file: -file[1].st_mtime):
        room -= status.st_size
        if room < 0 or path.suffix == ".part":
            path.unlink()


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(CHECKSUM_BYTES)
