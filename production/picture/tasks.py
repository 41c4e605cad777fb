"""What workers do with scenes. Naming these tasks imports no Manim; running one does."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from production.cache.store import Cache
from production.picture.isolation import import_manim
from production.picture.pacing import Pace
from production.picture.quality import Quality
from production.picture.shots import ChapterJob, Picture
from production.script.lines import PlayedBeat
from production.workers import ask


class Claim(NamedTuple):
    chapter: str
    beat: str


class Delivery(NamedTuple):
    chapter: str
    beat: str


def warm_up(cache: Cache) -> None:
    import_manim(cache.scratch)


def rehearse(cache: Cache, chapter: ChapterJob) -> None:
    import_manim(cache.scratch)
    from production.picture.directors import Rehearsal

    rehearsal = Rehearsal(chapter)
    rehearsal.perform()
    cache.put(chapter.rehearsal_key, rehearsal.beats)


def inspect(
    cache: Cache, chapter: ChapterJob, faults: Callable[[Any, bool], list[str]]
) -> tuple[str, list[str]]:
    import_manim(cache.scratch)
    from production.picture.directors import Inspection

    inspection = Inspection(chapter, faults)
    inspection.perform()
    return chapter.id, inspection.faults


def draw_stills(cache: Cache, chapter: ChapterJob, quality: Quality) -> None:
    import_manim(cache.scratch)
    from production.picture.directors import StillShoot

    def deliver(beat: PlayedBeat, still: bytes) -> None:
        cache.put(chapter.still_key(beat.id, quality), still)

    StillShoot(chapter, quality, deliver).perform()


def shoot(
    cache: Cache,
    chapter: ChapterJob,
    quality: Quality,
    paces: Mapping[str, Pace],
    keys: Mapping[str, str],
) -> None:
    """Plays the chapter, and draws whichever beats no other worker has claimed."""
    import_manim(cache.scratch)
    from production.picture.directors import Shoot

    def deliver(beat: str, picture: Picture) -> None:
        cache.put(keys[beat], picture)
        ask(Delivery(chapter.id, beat))

    Shoot(chapter, quality, paces, lambda beat: ask(Claim(chapter.id, beat)), deliver).perform()
