"""What all voices share: takes are made once, side by side, and then come from the cache."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from production.cache.code import code_key
from production.cache.keys import key_of
from production.errors import RenderError
from production.script.lines import Line
from production.speech.takes import Sound, Take

LinesDone = Callable[[int], None]


class Voice(ABC):
    name: str
    silent = False
    notice: str | None = None  # for the closing summary
    cause: str | None = None  # why it is silent, if nobody asked for that

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Changes whenever any line could sound different."""

    def warm_up(self) -> None:  # noqa: B027
        """May be called from another thread, ahead of `speak`, which reports any fault."""

    @abstractmethod
    def speak(
        self, lines: Sequence[Line], cache: Path, *, reuse: bool, jobs: int, progress: LinesDone
    ) -> dict[str, Take]:
        """A take for each line that it can say, by name. `progress` hears of those done."""


class Silence(Voice):
    name = "none"
    silent = True

    def __init__(self, cause: str | None = None, remedy: str = "") -> None:
        self.cause = cause
        self.notice = cause and f"The lecture is silent, with captions: {cause}. {remedy}"

    @property
    def fingerprint(self) -> str:
        return self.name

    def speak(
        self, lines: Sequence[Line], cache: Path, *, reuse: bool, jobs: int, progress: LinesDone
    ) -> dict[str, Take]:
        return {}


def by_name(lines: Sequence[Line]) -> dict[str, Line]:
    named: dict[str, Line] = {}
    for line in lines:
        if named.setdefault(line.name, line) != line:
            raise RenderError(f"The line {line.name} is said twice, with different words.")
    return named


def sound_key(*sources: object) -> str:
    """A hash of the sources of a sound, and of the code that shapes it."""
    return key_of(code_key("production.speech"), *sources)


def file_stamp(path: Path) -> tuple[str, int, int, int]:
    """Tells versions of a file apart without reading it."""
    status = path.stat()
    return path.name, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def cached_takes(
    keys: Mapping[str, str],
    sound_of: Callable[[str], Sound],
    cache: Path,
    *,
    reuse: bool,
    jobs: int,
    progress: LinesDone,
) -> dict[str, Take]:
    """The take of each named line, made from `sound_of(name)` unless its key is in the cache."""

    def take(name: str) -> Take:
        path = cache / f"{keys[name]}.wav"
        if reuse and (stored := Take.stored(path)):
            return stored
        sound = sound_of(name)
        # PyAV's filter graphs refer to themselves, and hold some 20 MB a line until collected.
        gc.collect()
        return Take.store(path, sound)

    cache.mkdir(parents=True, exist_ok=True)
    takes = {}
    # Threads are enough: the model and FFmpeg's filters run outside the interpreter's lock.
    pool = ThreadPoolExecutor(jobs)
    try:
        for name, made in zip(keys, pool.map(take, keys), strict=True):
            takes[name] = made
            progress(1)
    finally:
        pool.shutdown(cancel_futures=True)
    return takes
