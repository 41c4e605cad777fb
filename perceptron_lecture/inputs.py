"""All that the options name, read and checked: script, theme, table and chapters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from perceptron_lecture.chapter_jobs import chapters_of
from perceptron_lecture.options import Options
from perceptron_lecture.selection import Selection, select
from perceptron_lecture.table_run import TableRun, beat_repeats, load_table
from production.cache.store import Cache
from production.picture.shots import ChapterJob
from production.script.editions import History
from production.script.proofreading import new_and_gone
from production.script.templates import Script
from scenes.catalog import OUTSIDE_THE_FILM, on_table
from scenes.theme import Theme, load_theme, poor_contrasts
from scenes.wording import earlier_editions, load_script, tie_conditions


@dataclass(frozen=True)
class Inputs:
    script: Script
    theme: Theme
    table: TableRun | None
    selection: Selection
    chapters: Sequence[ChapterJob]  # all of them

    @property
    def wanted(self) -> list[ChapterJob]:
        return [chapter for chapter in self.chapters if chapter.id in self.selection.chapters]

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
        if self.table:
            yield from self.table.account(self.selection.chapters)
        yield from poor_contrasts(self.theme)


def read_inputs(options: Options, cache: Cache) -> Inputs:
    script, theme = load_script(options.script), load_theme(options.theme)
    table = load_table(options.data, cache, not options.no_cache, options.ties)
    conditions = frozenset(tie_conditions(options.ties))
    script = replace(
        script, conditions=conditions, repeats=beat_repeats(table, options.ties, cache)
    )
    selection = select(options.names or ([] if options.check else _film(script)), script.chapters)
    chapters = chapters_of(script, theme, table, selection, cache, options.ties)
    return Inputs(script, theme, table, selection, chapters)


def _film(script: Script) -> list[str]:
    return [chapter.id for chapter in script.chapters if chapter.id not in OUTSIDE_THE_FILM]
