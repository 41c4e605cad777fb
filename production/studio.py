"""From chapters to drawn beats: rehearse, speak, and draw whatever the cache does not have."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from production.cache.store import Cache
from production.picture import tasks
from production.picture.quality import Quality
from production.picture.shots import ChapterJob, DrawnBeat, RehearsedBeat, Shot
from production.progress import ProgressBar
from production.speech import Take, Voice
from production.workers import Workers


@dataclass(frozen=True)
class Studio:
    cache: Cache
    workers: Workers
    reuse: bool = True

    def check(
        self, chapters: Sequence[ChapterJob], faults: Callable[[Any, bool], list[str]]
    ) -> list[str]:
        """What `faults` finds in the scenes at rest, and any claim of theirs that is false."""
        found = {}
        with ProgressBar("Checking", len(chapters)) as progress:
            jobs = (partial(tasks.inspect, self.cache, chapter, faults) for chapter in chapters)
            for chapter_id, its_faults in self.workers.run(jobs):
                found[chapter_id] = its_faults
                progress.advance()
        return [fault for chapter in chapters for fault in found[chapter.id]]

    def draw(
        self, chapters: Sequence[ChapterJob], quality: Quality, voice: Voice
    ) -> dict[str, list[DrawnBeat]]:
        with ThreadPoolExecutor(1) as aside:
            # Words that are new to the cache will have to be spoken, by a voice that loads slowly.
            if any(self.lacks(chapter.rehearsal_key) for chapter in chapters):
                aside.submit(voice.warm_up)
            rehearsed = self._rehearse(chapters, self.workers.jobs - (not voice.silent))
        takes = self._speak([beat for _, beat in rehearsed], voice)
        shots = [
            Shot(chapter, beat, quality, _takes_of(beat, takes)) for chapter, beat in rehearsed
        ]
        self._shoot([shot for shot in shots if self.lacks(shot.picture_key)])
        drawn: dict[str, list[DrawnBeat]] = {chapter.id: [] for chapter in chapters}
        for shot in shots:
            drawn[shot.chapter.id].append(DrawnBeat.of(shot, self.cache.get(shot.picture_key)))
        return drawn

    def draw_stills(self, chapters: Sequence[ChapterJob], quality: Quality) -> None:
        """Sees to it that the cache has a still of each wanted beat."""
        jobs = [
            partial(tasks.draw_stills, self.cache, chapter, quality)
            # The longest come first, so that the workers finish together.
            for chapter in sorted(chapters, key=lambda chapter: -len(chapter.beats))
            if any(self.lacks(chapter.still_key(beat, quality)) for beat in chapter.beats)
        ]
        self.run("Drawing stills", jobs)

    def lacks(self, key: str) -> bool:
        return not (self.reuse and self.cache.has(key))

    def run(self, label: str, jobs: Sequence[Callable[[], object]]) -> None:
        with ProgressBar(label, len(jobs)) as progress:
            for _ in self.workers.run(jobs):
                progress.advance()

    def _rehearse(
        self, chapters: Sequence[ChapterJob], free_cores: int
    ) -> list[tuple[ChapterJob, RehearsedBeat]]:
        new = [chapter for chapter in chapters if self.lacks(chapter.rehearsal_key)]
        # Workers that will be needed for drawing can import Manim in the meantime.
        spare = min(free_cores, sum(len(each.beats) for each in new)) - len(new)
        rehearsals = [partial(tasks.rehearse, self.cache, chapter) for chapter in new]
        self.run("Rehearsing", rehearsals + [partial(tasks.warm_up, self.cache)] * spare)
        rehearsed = []
        for chapter in chapters:
            by_id = {beat.played.id: beat for beat in self.cache.get(chapter.rehearsal_key)}
            rehearsed += [(chapter, by_id[beat]) for beat in chapter.beats]
        return rehearsed

    def _speak(self, beats: Sequence[RehearsedBeat], voice: Voice) -> dict[str, Take]:
        lines = [cue.line for beat in beats for cue in beat.played.cues]
        if voice.silent or not lines:
            return {}
        with ProgressBar("Speaking", len(lines)) as progress:
            folder, jobs = self.cache.entries, self.workers.jobs
            return voice.speak(
                lines, folder, reuse=self.reuse, jobs=jobs, progress=progress.advance
            )

    def _shoot(self, shots: Sequence[Shot]) -> None:
        label = f"Drawing {len(shots)} beat{'s' * (len(shots) != 1)}"
        with ProgressBar(label, sum(shot.effort for shot in shots)) as progress:
            schedule = Schedule(self.cache, shots, progress)
            for _ in self.workers.run(schedule.passes(), schedule.answer):
                pass


class Schedule:
    """Shares beats out among workers as they come free.

    To reach a beat, a worker must play its chapter up to there. So each takes a chapter of its
    own for as long as there is one. After that it joins the chapter with the most left to draw,
    and each beat goes to whoever reaches it first.
    """

    def __init__(self, cache: Cache, shots: Sequence[Shot], progress: ProgressBar) -> None:
        self._cache = cache
        self._progress = progress
        self._shots: dict[str, dict[str, Shot]] = {}
        for shot in shots:
            self._shots.setdefault(shot.chapter.id, {})[shot.id] = shot
        self._unclaimed = {chapter: dict(beats) for chapter, beats in self._shots.items()}

    def passes(self) -> Iterator[Callable[[], None]]:
        crews = dict.fromkeys(self._shots, 0)

        def need(chapter: str) -> tuple[bool, float]:
            left = sum(shot.effort for shot in self._unclaimed[chapter].values())
            return crews[chapter] == 0, left / (crews[chapter] + 1)

        while wanting := [
            chapter
            for chapter, beats in self._unclaimed.items()
            if beats and crews[chapter] < len(self._shots[chapter])
        ]:
            chapter = max(wanting, key=need)
            crews[chapter] += 1
            yield self._pass(list(self._shots[chapter].values()))

    def answer(self, message: tasks.Claim | tasks.Delivery) -> bool | None:
        if isinstance(message, tasks.Delivery):
            self._progress.advance(self._shots[message.chapter][message.beat].effort)
            return None
        unclaimed = self._unclaimed[message.chapter]
        return unclaimed.pop(message.beat, None) is not None if unclaimed else None

    def _pass(self, shots: list[Shot]) -> Callable[[], None]:
        paces = {name: pace for shot in shots for name, pace in shot.paces.items()}
        keys = {shot.id: shot.picture_key for shot in shots}
        return partial(tasks.shoot, self._cache, shots[0].chapter, shots[0].quality, paces, keys)


def _takes_of(beat: RehearsedBeat, takes: dict[str, Take]) -> dict[str, Take]:
    names = (cue.line.name for cue in beat.played.cues)
    return {name: takes[name] for name in names if name in takes}
