"""Which beats the names on the command line mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from production.errors import InputError
from production.script.templates import RECAP, ChapterOutline
from production.script.toml_files import suggestion

# A chapter's id and a beat's.
Place = tuple[str, str]


@dataclass(frozen=True)
class Selection:
    places: tuple[Place, ...]  # in the order in which they are seen
    names_beats: bool  # and not only chapters
    cut: str = ""  # its name, if the beats are joined into one video

    @property
    def chapters(self) -> list[str]:
        return list(dict.fromkeys(chapter for chapter, _ in self.places))

    def beats_of(self, outline: ChapterOutline) -> tuple[str, ...]:
        """In the chapter's own order."""
        return tuple(place[1] for place in _places_in(outline) if place in self.places)

    def clean_openings(self, outline: ChapterOutline) -> frozenset[str]:
        """The beats that are seen without the one that comes before them in their chapter."""
        own = {after: before for before, after in pairwise(_places_in(outline))}
        return frozenset(
            place[1]
            for seen_before, place in pairwise([None, *self.places])
            # The stage is cleared after a recap in any case.
            if place in own and own[place] != seen_before and own[place][1] != RECAP
        )


def select(names: Sequence[str], outlines: Sequence[ChapterOutline]) -> Selection:
    """The named chapters and beats in the lecture's order, or all of them if none is named."""
    named = [meaning(name, outlines) for name in names]
    places = tuple(
        (chapter, beat)
        for outline in outlines
        for chapter, beat in _places_in(outline)
        if not named or (chapter, beat) in named or (chapter, None) in named
    )
    return Selection(places, any(beat for _, beat in named))


def _places_in(outline: ChapterOutline) -> list[Place]:
    return [(outline.id, beat.id) for beat in outline.beats]


def meaning(name: str, outlines: Sequence[ChapterOutline]) -> tuple[str, str | None]:
    """The chapter, and the beat if one is named."""
    typed = name.lower().rstrip("/")
    for outline in outlines:
        if typed == outline.id.lower():
            return outline.id, None
        for number, (chapter, beat) in enumerate(_places_in(outline), 1):
            if typed in (f"{chapter}/{beat}".lower(), f"{chapter}/{number:02}-{beat}".lower()):
                return chapter, beat
    raise InputError(_complaint(name, typed, outlines))


def _complaint(name: str, typed: str, outlines: Sequence[ChapterOutline]) -> str:
    chapters = {outline.id: [beat.id for beat in outline.beats] for outline in outlines}
    beats = [f"{chapter}/{beat}" for chapter, its_beats in chapters.items() for beat in its_beats]
    chapter, slash, beat = typed.partition("/")
    namesakes = [each for each in beats if each.endswith(f"/{beat or chapter}")]
    nearest = suggestion(typed, beats if slash else chapters)
    if namesakes:
        nearest = f" Did you mean {' or '.join(namesakes)}?"
    choices = (
        f"The beats of {chapter} are {', '.join(chapters[chapter])}"
        if chapter in chapters
        else f"The chapters are {', '.join(chapters)}"
    )
    return f"There is no {'beat' if slash else 'chapter'} called {name}.{nearest} {choices}."
