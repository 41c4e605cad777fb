"""An output folder, which may hold the user's own files too, and changes all at once or not at all.

New files wait in a hidden staging folder. To commit is to write the next ledger, and then to move
them into place. If that is cut short, whoever opens the folder next completes it.
"""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from production.atomic import replacing
from production.errors import InputError, is_disk_full
from production.output.ledger import Ledger, Record
from production.output.manifest import FILE_NAME as MANIFEST

OWN_FOLDER = ".perceptron-lecture"
# Nobody edits one of these by deleting its last bytes, as they may a text.
RUINED_IF_CUT = (".mp4", ".png", ".gif", ".pdf", ".pptx")
# The trait of a variant that says what a folder is for. A lecture's folder has none.
CONTENTS, LECTURE = "contents", "a lecture"


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.notices: list[str] = []
        self.written = 0
        self._staging = root / OWN_FOLDER / "staging"
        self._ledger_file = root / OWN_FOLDER / "ledger.json"
        self._next_file = root / OWN_FOLDER / "next.json"
        self.committed = Ledger.read(self._ledger_file)
        self.settle()
        # The folder as it will be after the next commit.
        self.ledger = deepcopy(self.committed)

    def adopt(
        self, variant: Mapping[str, str], chapters: Sequence[str], wanted: Collection[str]
    ) -> None:
        """Takes on a variant, of which the wanted chapters are about to be written."""
        old, self.ledger.variant = self.ledger.variant, dict(variant)
        held, coming = (traits.get(CONTENTS, LECTURE) for traits in (old, variant))
        if self.ledger.files and held != coming:
            raise InputError(
                f"{self.root} holds {held}, which would be replaced by {coming}. "
                "Choose another folder with --out, or leave that option out."
            )
        differences = [name for name in {**variant, **old} if old.get(name) != variant.get(name)]
        left = [each for each in chapters if self.names_in(each) and each not in wanted]
        if differences and left:
            raise InputError(
                f"{self.root} holds {', '.join(left)} in another "
                f"{' and '.join(differences)}, and a folder is never a mix. Choose another "
                "folder with --out, or name those chapters too and they will be replaced."
            )

    def reserve(self, names: Collection[str]) -> None:
        """Makes sure that these names can be written without harm to a file that is not ours."""
        paths = [self.root / name for name in names if name not in self.committed.files]
        if taken := [path for path in paths if os.path.lexists(path)]:
            more = f" (and {len(taken) - 1} more)" if taken[1:] else ""
            raise InputError(
                f"{taken[0]}{more} is in the way, and this program did not write it. "
                "Move it, or choose another folder with --out."
            )
        for folder in {(self.root / name).parent for name in names}:
            require_writable(folder)

    def has(self, name: str, key: str) -> bool:
        record = self.ledger.files.get(name)
        return record is not None and record.key == key and record.describes(self.current(name))

    def is_intact(self, group: str) -> bool:
        return all(self.has(name, self.ledger.files[name].key) for name in self.names_in(group))

    def names_in(self, group: str) -> list[str]:
        return [name for name, record in self.ledger.files.items() if record.group == group]

    def current(self, name: str) -> Path:
        """Where the newest version of a file is."""
        staged = self._staging / name
        return staged if staged.exists() else self.root / name

    def draft(self, name: str) -> Path:
        """Where to write a new version of a file, before `record`."""
        path = self._staging / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def record(self, name: str, group: str, key: str) -> None:
        self.ledger.files[name] = Record.of(self._staging / name, group, key)
        self.written += 1

    def keep_only(self, group: str, names: Iterable[str]) -> None:
        for name in set(self.names_in(group)).difference(names):
            del self.ledger.files[name]

    def keep_copy(self, name: str) -> Path | None:
        """Gives the user a copy of a file that is to be replaced. One that they edited is safe."""
        if not self._is_ours(name):
            return None
        path, record = self.root / name, self.committed.files[name]
        spares = _spare_names(path, "earlier")
        copy = next(each for each in spares if not os.path.lexists(each) or record.describes(each))
        with replacing(copy) as draft:
            shutil.copy2(path, draft)
        return copy

    def commit(self) -> None:
        if self.ledger != self.committed or self._staging.exists():
            self.ledger.write(self._next_file)
            self.settle()

    def settle(self) -> None:
        """Completes a commit, if one was begun, and throws away all other drafts."""
        if self._next_file.exists():
            ledger = Ledger.read(self._next_file)
            for name in sorted(ledger.files, key=lambda name: name == MANIFEST):
                if (self._staging / name).exists():
                    self._put_in_place(name)
            for name in self.committed.files.keys() - ledger.files.keys():
                self._remove(name)
            self._next_file.replace(self._ledger_file)
            self.committed = ledger
        shutil.rmtree(self._staging, ignore_errors=True)

    def _put_in_place(self, name: str) -> None:
        draft, path = self._staging / name, self.root / name
        if os.path.lexists(path) and not self._is_ours(name) and not _adds_nothing(path, draft):
            aside = next(each for each in _spare_names(path, "edited") if not os.path.lexists(each))
            path.rename(aside)
            self.notices.append(
                f"{name} had been changed by hand. That version is now {aside.name}."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)

    def _remove(self, name: str) -> None:
        if self._is_ours(name):
            (self.root / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.root / parent).rmdir()

    def _is_ours(self, name: str) -> bool:
        record = self.committed.files.get(name)
        return record is not None and record.describes(self.root / name)


@contextmanager
def open_folder(root: Path) -> Iterator[Folder]:
    """The folder, once no other run is using it."""
    require_writable(root)
    require_writable(root / OWN_FOLDER)
    with _locked(root):
        folder = Folder(root.resolve())
        try:
            yield folder
        finally:
            folder.settle()


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    lock = FileLock(root.resolve() / OWN_FOLDER / "lock")
    try:
        (root / OWN_FOLDER).mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another run that is writing to {root}", file=sys.stderr, flush=True)
        lock.acquire()
    except OSError as error:
        if is_disk_full(error):
            raise
        raise InputError(
            f"Cannot write to {root}: {error.strerror}. Choose another folder with --out."
        ) from error
    try:
        yield
    finally:
        lock.release()


def require_writable(folder: Path) -> None:
    """The folder need not exist yet."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise InputError(f"{nearest} is not a folder. Move it, or choose another with --out.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(
            f"Cannot write to {nearest.absolute()}: it is read-only. Choose another with --out."
        )


def _adds_nothing(path: Path, whole: Path) -> bool:
    """Whether a file is the same as the other one, or is that one broken off."""
    if not path.is_file() or (missing := whole.stat().st_size - path.stat().st_size) < 0:
        return False
    if missing and path.suffix not in RUINED_IF_CUT:
        return False
    with whole.open("rb") as file:
        start = path.read_bytes()
        return file.read(len(start)) == start


def _spare_names(path: Path, mark: str) -> Iterator[Path]:
    for number in count(1):
        yield path.with_stem(f"{path.stem}.{mark}{number if number > 1 else ''}")
