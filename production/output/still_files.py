"""A folder of stills: each beat's last frame, and a contact sheet for each chapter."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from production.cache.code import code_key
from production.cache.keys import key_of
from production.cache.store import Cache
from production.output.chapter_files import numbered
from production.output.drafting import make_files
from production.output.folder import Folder
from production.picture.quality import Quality
from production.picture.shots import ChapterJob
from production.slides import Export
from production.studio import Studio


def publish_stills(
    chapters: Sequence[ChapterJob], quality: Quality, studio: Studio, folder: Folder
) -> None:
    files = {chapter.id: list(_files_of(chapter, quality, studio.cache)) for chapter in chapters}
    folder.reserve([file.path for its_files in files.values() for file in its_files])
    stale = [
        chapter
        for chapter in chapters
        if not (studio.reuse and all(folder.has(f.path, f.key) for f in files[chapter.id]))
    ]
    studio.draw_stills(stale, quality)
    make_files("Writing stills", files, studio, folder)
    folder.commit()


def sheet_name(chapter: ChapterJob) -> str:
    return f"{chapter.id}.png"


def _files_of(chapter: ChapterJob, quality: Quality, cache: Cache) -> Iterator[Export]:
    stills = {
        f"{chapter.id}/{name}": chapter.still_key(beat.id, quality)
        for name, beat in numbered(chapter).items()
    }
    sheet_key = key_of(code_key("production.output.contact_sheet"), stills)
    yield Export(sheet_name(chapter), sheet_key, partial(_write_sheet, cache, stills))
    for name, key in stills.items():
        yield Export(f"{name}.png", key, partial(_write_still, cache, key))


def _write_still(cache: Cache, key: str, target: Path) -> None:
    target.write_bytes(cache.get(key))


def _write_sheet(cache: Cache, stills: dict[str, str], target: Path) -> None:
    # It needs Pillow, which a run with nothing to do does without.
    from production.output import contact_sheet

    contact_sheet.write(cache, stills, target)
