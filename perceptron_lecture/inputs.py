"""All that the options name, read and checked: course, script, theme, table and chapters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from perceptron_lecture.chapter_jobs import chapters_of
from perceptron_lecture.course import Course, load_course
from perceptron_lecture.cut import left_out, read_cut
from perceptron_lecture.options import Options
from perceptron_lecture.selection import Selection, select
from perceptron_lecture.table_run import TableRun, beat_repeats, load_table
from production.cache.store import Cache
from production.picture.shots import ChapterJob
from production.script.editions import History
from production.script.proofreading import new_and_gone, passed_over
from production.script.templates import Script
from scenes.catalog import OUTSIDE_THE_FILM, on_table
from scenes.settings import Badge, Settings
from scenes.theme import load_theme, poor_contrasts
from scenes.wording import earlier_editions, for_course, load_script


@dataclass(frozen=True)
class Inputs:
    settings: Settings  # without the trace, which only workers load
    table: TableRun | None
    selection: Selection
    chapters: Sequence[ChapterJob]  # all of them

    @property
    def script(self) -> Script:
        return self.settings.script

    @property
    def wanted(self) -> list[ChapterJob]:
        by_id = {chapter.id: chapter for chapter in self.chapters}
        return [by_id[chapter] for chapter in self.selection.chapters]

    @property
    def film(self) -> list[str]:
        return _film(self.script)

    @property
    def history(self) -> History:
        chapters = [chapter.id for chapter in self.chapters]
        following = on_table(chapters, self.table.separable) if self.table else ()
        return History(self.script, earlier_editions(), following)

    def remarks(self) -> Iterator[str]:
        """What the user should know of the script, the table and the theme."""
        if news := list(new_and_gone(self.script, self.selection.chapters)):
            yield from news
            yield "To see them all, marked among your words: --write-script NEW --script YOURS"
        yield from passed_over(self.script, self.selection.chapters)
        if self.table:
            yield from self.table.account(self.selection.chapters)
        yield from poor_contrasts(self.settings.theme)


def read_inputs(options: Options, cache: Cache) -> Inputs:
    course, theme = load_course(options.course, options.ties), load_theme(options.theme)
    script, badge = course_script(options, course), _badge(course)
    table = load_table(options.data, cache, not options.no_cache, course.ties)
    repeats = beat_repeats(table, course.ties, cache)
    script, selection = planned(options, script, repeats, everything=options.check)
    settings = Settings(script, theme, ties=course.ties, badge=badge)
    return Inputs(settings, table, selection, chapters_of(settings, table, selection, cache))


def course_script(options: Options, course: Course) -> Script:
    return for_course(load_script(options.script), course.ties, course.notation)


def planned(
    options: Options, script: Script, repeats: Mapping[str, int], everything: bool
) -> tuple[Script, Selection]:
    """The beats to play, and the script for those. By default they are the film, or everything."""
    script = replace(script, repeats=repeats)
    if options.cut is None:
        names = options.names or ([] if everything else _film(script))
        return script, select(names, script.chapters)
    cut = read_cut(options.cut, script.chapters)
    conditions = script.conditions.union(left_out(cut, script.chapters))
    return replace(script, conditions=conditions), cut


def _badge(course: Course) -> Badge:
    if course.logo is None:
        return Badge(course.name)
    from perceptron_lecture.logo import logo_png  # It needs Pillow.

    return Badge(course.name, logo_png(course.logo))


def _film(script: Script) -> list[str]:
    return [chapter.id for chapter in script.chapters if chapter.id not in OUTSIDE_THE_FILM]
