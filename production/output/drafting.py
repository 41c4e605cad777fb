"""Has the workers write those of a folder's files that are out of date, for its next commit."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from production.atomic import naming
from production.output.folder import Folder
from production.slides import Export
from production.studio import Studio


def make_files(
    label: str, groups: Mapping[str, Sequence[Export]], studio: Studio, folder: Folder
) -> None:
    """Makes each group consist of exactly these files."""
    write_files(label, groups, studio, folder)
    for group, files in groups.items():
        folder.keep_only(group, (file.path for file in files))


def write_files(
    label: str, groups: Mapping[str, Sequence[Export]], studio: Studio, folder: Folder
) -> None:
    due = [
        (group, file)
        for group, files in groups.items()
        for file in files
        if not (studio.reuse and folder.has(file.path, file.key))
    ]
    studio.run(label, [partial(_write, file, folder.draft(file.path)) for _, file in due])
    for group, file in due:
        folder.record(file.path, group, file.key)


def _write(file: Export, draft: Path) -> None:
    with naming(draft):
        file.write(draft)
