"""The names of a chapter's files, and its entry in the manifest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from production.cache.keys import key_of
from production.cache.tools import file_tools
from production.output.manifest import BeatEntry, ChapterEntry, CueEntry
from production.picture.quality import Quality
from production.picture.shots import ChapterJob, DrawnBeat
from production.script.templates import BeatOutline


def numbered(chapter: ChapterJob) -> dict[str, BeatOutline]:
    """The wanted beats, by the names of their files, which hold their places in the chapter."""
    places = map(chapter.outline.numbered, chapter.beats)
    return {f"{number:02}-{beat.id}": beat for number, beat in places}


def video_names(stem: str) -> list[str]:
    """A chapter's video, and its captions as SRT and as WebVTT."""
    return [f"chapters/{stem}.{kind}" for kind in ("mp4", "srt", "vtt")]


def planned_entry(chapter: ChapterJob) -> ChapterEntry:
    """The entry of a chapter that is not drawn yet: it has its files' names, and no frames."""
    clips, (video, srt, vtt) = f"clips/{chapter.id}", video_names(chapter.id)
    beats = tuple(_planned_beat(clips, name, beat) for name, beat in numbered(chapter).items())
    return ChapterEntry(chapter.id, chapter.outline.title, video, srt, vtt, 0, beats)


def drawn_entry(chapter: ChapterJob, drawn: Sequence[DrawnBeat], quality: Quality) -> ChapterEntry:
    planned = planned_entry(chapter)
    pairs = zip(planned.beats, drawn, strict=True)
    beats = tuple(_drawn_beat(entry, beat, quality) for entry, beat in pairs)
    return replace(planned, beats=beats, frames=sum(beat.frames for beat in beats))


def file_names(chapter: ChapterEntry) -> Iterator[str]:
    yield from (chapter.video, chapter.srt, chapter.vtt)
    for beat in chapter.beats:
        yield from (beat.clip, beat.poster, beat.still, beat.pdf, beat.captions)


def _planned_beat(folder: str, name: str, outline: BeatOutline) -> BeatEntry:
    stem = f"{folder}/{name}"
    return BeatEntry(
        id=outline.id,
        headline=outline.headline,
        frames=0,
        narration="",
        cues=(),
        clip=f"{stem}.mp4",
        poster=f"{folder}/posters/{name}.png",
        still=f"{stem}.png",
        pdf=f"{stem}.pdf",
        captions=f"{stem}.vtt",
        key="",
        picture_key="",
        recap=outline.recap,
        question=outline.question,
    )


def _drawn_beat(planned: BeatEntry, beat: DrawnBeat, quality: Quality) -> BeatEntry:
    played = beat.played
    cues = tuple(
        CueEntry(cue.line.name, cue.line.caption, cue.start, cue.end, cue.line.name in beat.takes)
        for cue in played.cues
    )
    return replace(
        planned,
        headline=played.headline,
        frames=quality.frames(played.ticks),
        narration=" ".join(cue.text for cue in cues),
        cues=cues,
        key=key_of(file_tools(), beat.picture_key, beat.sound_key, cues),
        picture_key=beat.picture_key,
    )
