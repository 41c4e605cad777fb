"""The life of the preview's worker, from before one save to the next."""

import sys
from collections.abc import Callable, Sequence
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path

from production.cache.store import Cache
from production.errors import InputError
from production.output.chapter_files import numbered
from production.picture.isolation import import_manim
from production.picture.quality import Quality
from production.picture.shots import ChapterJob
from production.preview.messages import Finished, Idle, Job, Plan, PlannedChapter
from production.preview.problems import Problem, problem_of
from production.workers import ask

# Reads the user's files. Gives the chapters to show, and remarks on them.
Read = Callable[[], tuple[Sequence[ChapterJob], Sequence[str]]]


def warm_up(cache: Cache, modules: Sequence[str]) -> None:
    """Imports, while nobody is waiting, the libraries that the last worker needed."""
    # Python takes two saves of one length in one second for the same file, once it has compiled it.
    sys.dont_write_bytecode = True
    try:
        import_manim(cache.scratch)
    except OSError:
        return  # The disk may have room by the next save. If not, `follow` says so.
    for module in modules:
        # Some modules exist only once another has made them.
        with suppress(Exception):
            import_module(module)


def follow(
    read: Read, cache: Cache, home: Path, folders: Sequence[Path], quality: Quality
) -> Problem:
    """Does jobs until it is killed. It returns only if it cannot begin."""
    try:
        import_manim(cache.scratch)
        with chdir(home):
            chapters, remarks = read()
    except Exception as error:
        return problem_of(error, () if isinstance(error, InputError) else folders)
    from production.picture.drafts import PreviewStills, draw_clip

    ask(Plan([_planned(chapter) for chapter in chapters], remarks))
    by_id = {chapter.id: chapter for chapter in chapters}
    while True:
        job: Job = ask(Idle(list(sys.modules)))
        try:
            if job.beat:
                draw_clip(by_id[job.chapter], job.beat)
            else:
                PreviewStills(by_id[job.chapter], quality).perform()
        except Exception as error:
            ask(Finished(job, problem_of(error, folders)))
        else:
            ask(Finished(job, None))


def _planned(chapter: ChapterJob) -> PlannedChapter:
    key = f"{chapter.rehearsal_key} {chapter.beats}"
    return PlannedChapter(chapter.id, chapter.outline.title, key, numbered(chapter))
