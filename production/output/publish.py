"""Brings an output folder up to date with a lecture, doing only the work that this takes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from production import slides
from production.cache.keys import key_of
from production.cache.tools import file_tools, sound_tools, stream_format
from production.output import writers
from production.output.chapter_files import drawn_entry, file_names, planned_entry
from production.output.cuts import stretches
from production.output.drafting import make_files, write_files
from production.output.folder import Folder
from production.output.ledger import ChapterRecord
from production.output.manifest import ChapterEntry, Manifest
from production.picture.quality import Quality
from production.picture.shots import ChapterJob, DrawnBeat
from production.script.loading import FORMAT as EDITION
from production.script.templates import Script
from production.slides import Export
from production.speech import Voice
from production.studio import Studio

WHOLE = "(lecture)"


@dataclass(frozen=True)
class Lecture:
    script: Script
    chapters: Sequence[ChapterJob]  # all of them, in order
    quality: Quality
    voice: Voice
    background: str
    # What the chapters of one folder must agree in, by the name that a user knows it by.
    variant: Mapping[str, str]
    # The same, as the first edition spelt it.
    first_variant: Mapping[str, str]
    # The chapters that are joined into one video, once they are all there.
    film: Collection[str]
    # For a cut, its chapters' and beats' ids in the order in which they are joined.
    cut: Sequence[tuple[str, str]] = ()

    def key_of(self, chapter: ChapterJob) -> str:
        """Stands for all of a chapter's files."""
        beats = chapter.beats, sorted(chapter.clean_openings), self.cut
        tools = sound_tools(), file_tools()
        return key_of(chapter.rehearsal_key, beats, tools, self.quality, self._voice_key)

    def manifest(self, entries: Mapping[str, ChapterEntry]) -> Manifest:
        held = [each.id for each in self.chapters if each.id in entries]
        chapters = tuple(replace(entries[each], in_film=each in self.film) for each in held)
        if self.cut:
            chapters = tuple(stretches(self.cut, entries))
        return Manifest(
            title=self.script.title,
            language=self.script.language,
            voice=self.voice.name,
            background=self.background,
            width=self.quality.width,
            height=self.quality.height,
            fps=self.quality.fps,
            lecture=writers.LECTURE if self.film and set(self.film) <= set(held) else None,
            chapters=chapters,
            deck_words=self.script.deck_words,
        )

    @cached_property
    def _voice_key(self) -> str:
        return self.voice.fingerprint


@dataclass(frozen=True)
class Plan:
    stale: Sequence[ChapterJob]
    formats: Sequence[str]
    remarks: Sequence[str]  # on work that was not asked for


@dataclass(frozen=True)
class Publisher:
    lecture: Lecture
    studio: Studio
    folder: Folder

    def plan(self, wanted: Collection[str], formats: Collection[str], sound: bool) -> Plan:
        """What the wanted chapters and exports take, if the folder can hold them.

        Its other chapters stay as they are, unless they are of another edition. A finished
        lecture stays finished, and its exports are kept in step, asked for or not.
        """
        ledger = self.folder.ledger
        ledger.export_sound |= dict.fromkeys(formats, sound)
        formats = [each for each in slides.FORMATS if each in formats or self._has_export(each)]
        self._adopt_variant(wanted)
        stale = [chapter for chapter in self.lecture.chapters if self._is_due(chapter, wanted)]
        self._reserve(stale, formats)
        unasked = [chapter.id for chapter in stale if chapter.id not in wanted]
        return Plan(stale, formats, list(self._remarks(unasked)))

    def publish(self, plan: Plan) -> Manifest:
        ledger, stale = self.folder.ledger, plan.stale
        drawn = self.studio.draw(stale, self.lecture.quality, self.lecture.voice)
        for chapter in stale:
            entry = drawn_entry(chapter, drawn[chapter.id], self.lecture.quality)
            key = self.lecture.key_of(chapter)
            ledger.chapters[chapter.id] = ChapterRecord(key, stream_format(), entry)
        manifest = self.lecture.manifest(self._entries())
        self._write_chapters(manifest, drawn)
        whole = {WHOLE: list(writers.of_lecture(manifest, self.folder.current))}
        make_files("Finishing", whole, self.studio, self.folder)
        if self._is_of_another_edition():
            self._keep_earlier_lecture()
        ledger.edition = EDITION
        self.folder.commit()

        make_files("Exporting", self._exports(manifest, plan.formats), self.studio, self.folder)
        self.folder.commit()
        return manifest

    def _is_of_another_edition(self) -> bool:
        return self.folder.ledger.edition != EDITION and bool(self.folder.committed.chapters)

    def _remarks(self, unasked: Sequence[str]) -> Iterator[str]:
        if self._is_of_another_edition():
            yield "The folder holds another version of the lecture, and all of it is made again."
        if unasked:
            yield (
                f"To keep the folder whole, this run also makes {', '.join(unasked)}. "
                "For only what you named, choose another folder with --out."
            )

    def _keep_earlier_lecture(self) -> None:
        """This version could not make it again, least of all in the user's own words and voice."""
        names = writers.LECTURE, writers.LECTURE_SRT, writers.LECTURE_VTT
        if copies := [copy.name for copy in map(self.folder.keep_copy, names) if copy]:
            self.folder.notices.append(f"The earlier lecture is kept as {', '.join(copies)}.")

    def _has_export(self, name: str) -> bool:
        return any(self.folder.current(file).exists() for file in self.folder.names_in(name))

    def _adopt_variant(self, wanted: Collection[str]) -> None:
        """Lets go of all that belongs to another variant, or to a chapter that is no more."""
        ledger = self.folder.ledger
        known = [chapter.id for chapter in self.lecture.chapters]
        gone = [chapter for chapter in ledger.chapters if chapter not in known]
        if self._is_of_another_edition():
            same = ledger.variant.items() & self.lecture.first_variant.items()
            ledger.variant |= {trait: self.lecture.variant[trait] for trait, _ in same}
        if ledger.variant != self.lecture.variant:
            gone += slides.FORMATS
        self.folder.adopt(self.lecture.variant, known, wanted)
        for group in gone:
            ledger.chapters.pop(group, None)
            self.folder.keep_only(group, ())

    def _is_due(self, chapter: ChapterJob, wanted: Collection[str]) -> bool:
        record = self.folder.ledger.chapters.get(chapter.id)
        if record is None:
            was_finished = writers.LECTURE in self.folder.ledger.files
            return chapter.id in wanted or (was_finished and chapter.id in self.lecture.film)
        if self._is_of_another_edition() or record.stream_format != stream_format():
            return True
        if not self.folder.is_intact(chapter.id):
            return True
        fresh = self.studio.reuse and record.key == self.lecture.key_of(chapter)
        return chapter.id in wanted and not fresh

    def _entries(self) -> dict[str, ChapterEntry]:
        return {name: record.entry for name, record in self.folder.ledger.chapters.items()}

    def _reserve(self, stale: Sequence[ChapterJob], formats: Collection[str]) -> None:
        """Finds out now, and not after the long work, whether anything is in the way."""
        planned = {chapter.id: planned_entry(chapter) for chapter in stale}
        manifest = self.lecture.manifest(self._entries() | planned)
        names = [*writers.EVERY_FOLDER, *(writers.WHOLE_LECTURE if manifest.lecture else ())]
        names += [name for chapter in planned for name in _names_of(chapter, manifest)]
        names += [
            file.path for files in self._exports(manifest, formats).values() for file in files
        ]
        self.folder.reserve(names)

    def _write_chapters(self, manifest: Manifest, drawn: Mapping[str, list[DrawnBeat]]) -> None:
        cache, silent = self.studio.cache, self.lecture.voice.silent
        beats = [] if silent else [beat for each in drawn.values() for beat in each]
        unheard = [beat for beat in beats if self.studio.lacks(beat.sound_key)]
        self.studio.run("Mixing", [partial(writers.encode_sound, cache, beat) for beat in unheard])

        entries = self._entries()
        clips = {
            chapter: [
                file
                for entry, beat in zip(entries[chapter].beats, its_beats, strict=True)
                for file in writers.of_beat(
                    cache, manifest, entry, None if silent else beat.sound_key
                )
            ]
            for chapter, its_beats in drawn.items()
        }
        write_files("Writing clips", clips, self.studio, self.folder)
        videos: dict[str, list[Export]] = {chapter: [] for chapter in drawn}
        for each in manifest.chapters:
            if each.id in drawn:
                videos[each.id] += writers.of_chapter(manifest, each, self.folder.current)
        write_files("Joining chapters", videos, self.studio, self.folder)
        for chapter in drawn:
            self.folder.keep_only(chapter, _names_of(chapter, manifest))

    def _exports(self, manifest: Manifest, formats: Collection[str]) -> dict[str, list[Export]]:
        root, sound = self.folder.root, self.folder.ledger.export_sound
        return {
            each: slides.plan(manifest, root, [each], sound=sound[each]) if each in formats else []
            for each in slides.FORMATS
        }


def _names_of(chapter: str, manifest: Manifest) -> list[str]:
    return [name for each in manifest.chapters if each.id == chapter for name in file_names(each)]
