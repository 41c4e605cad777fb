"""`manifest.json`: what an output folder holds. Captions and slides are made from this alone.

Paths are relative to the folder, with forward slashes.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

FILE_NAME = "manifest.json"
FORMAT = 1


@dataclass(frozen=True)
class CueEntry:
    """A line of narration. Times are seconds from its beat's first frame."""

    name: str
    text: str
    start: float
    end: float
    spoken: bool = True  # or only captioned


@dataclass(frozen=True)
class BeatEntry:
    id: str
    headline: str
    frames: int
    narration: str
    cues: tuple[CueEntry, ...]
    clip: str
    poster: str  # the first frame, as PNG
    still: str  # the last frame, as PNG
    pdf: str  # the last frame, as vector art
    captions: str
    key: str  # changes whenever any of the beat's files does
    picture_key: str  # changes whenever its frames do, but not with its sound or captions
    recap: bool = False  # and so only in its chapter's own video and deck
    question: bool = False  # it ends by asking for a prediction


@dataclass(frozen=True)
class ChapterEntry:
    id: str
    title: str
    video: str
    srt: str
    vtt: str
    frames: int
    beats: tuple[BeatEntry, ...]
    in_film: bool = True

    @property
    def name(self) -> str:
        """Its id, or `race.2` where a cut comes back to it."""
        return PurePosixPath(self.video).stem

    def without_recap(self) -> "ChapterEntry":
        beats = tuple(beat for beat in self.beats if not beat.recap)
        recap_frames = sum(beat.frames for beat in self.beats if beat.recap)
        return replace(self, beats=beats, frames=self.frames - recap_frames)


@dataclass(frozen=True)
class Manifest:
    title: str
    language: str
    voice: str  # "none" if the videos have no sound track
    background: str
    width: int
    height: int
    fps: int
    lecture: str | None  # None until all the film's chapters are there
    chapters: tuple[ChapterEntry, ...]
    deck_words: dict[str, str] = field(default_factory=dict)

    @property
    def beats(self) -> Iterator[BeatEntry]:
        return (beat for chapter in self.chapters for beat in chapter.beats)

    @property
    def frames(self) -> int:
        return sum(chapter.frames for chapter in self.chapters)

    @property
    def unspoken(self) -> list[str]:
        """The names of the lines that a spoken lecture has no sound for."""
        names = (cue.name for beat in self.beats for cue in beat.cues if not cue.spoken)
        return [] if self.voice == "none" else list(dict.fromkeys(names))

    def whole(self) -> "Manifest":
        """What is seen from start to end: the film, or until it is complete, all there is of it.

        Until then the recaps stay, since the chapters that they recall may be missing.
        """
        if not self.lecture:
            return self
        return replace(self, chapters=tuple(c.without_recap() for c in self.chapters if c.in_film))

    def links(self) -> list[str]:
        """A name for each beat, such as `race/wall`. Where a cut repeats it, `race/wall.2`."""
        names = [f"{chapter.id}/{beat.id}" for chapter in self.chapters for beat in chapter.beats]
        times = (names[: index + 1].count(name) for index, name in enumerate(names))
        return [name + f".{n}" * (n > 1) for name, n in zip(names, times, strict=True)]

    def alone(self, chapter: ChapterEntry) -> "Manifest":
        return replace(self, title=chapter.title, lecture=None, chapters=(chapter,))

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1, ensure_ascii=False) + "\n"

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        fields = json.loads(path.read_bytes())
        del fields["format"]
        chapters = tuple(map(chapter_entry, fields.pop("chapters")))
        return cls(**fields, chapters=chapters)


def chapter_entry(fields: dict[str, Any]) -> ChapterEntry:
    """A chapter, back from its JSON."""
    return replace(ChapterEntry(**fields), beats=tuple(map(_beat_entry, fields["beats"])))


def _beat_entry(fields: dict[str, Any]) -> BeatEntry:
    return replace(BeatEntry(**fields), cues=tuple(CueEntry(**cue) for cue in fields["cues"]))
