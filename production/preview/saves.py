"""Notices when files are saved."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from production.cache.code import files_under

# Asked again after each save, since one file may name another.
Files = Callable[[], Iterable[Path]]


class Saved(Exception):
    """A file has changed, so the work in hand is out of date."""


class Saves:
    """Looks at the files by name each time, so it does not matter how an editor saves them.

    A look takes a millisecond or two, and works on shared drives, which send no notifications.
    """

    def __init__(self, folders: Sequence[Path], files: Files) -> None:
        self._folders = folders
        self._find_files = files
        self._files = list(files())
        self._seen = self._stamps()

    def check(self) -> None:
        if (now := self._stamps()) != self._seen:
            self._files = list(self._find_files())
            # The earlier stamps stand, so that a save while the files were found counts too.
            self._seen = {path: now.get(path, stamp) for path, stamp in self._stamps().items()}
            raise Saved

    def _stamps(self) -> dict[Path, tuple[int, int, int]]:
        paths, stamps = list(self._files), {}
        for folder in self._folders:
            with suppress(OSError):
                paths += files_under(folder)
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        return stamps
