"""The ways to play a chapter: to rehearse it, to check it, to take its stills and to film it."""

import gc
from collections.abc import Callable, Mapping

from manim import Scene
from manim.utils.exceptions import EndSceneEarlyException

from production.errors import RenderError
from production.picture import stills
from production.picture.film import Film
from production.picture.narrated import Director, NarratedScene
from production.picture.pacing import Pace
from production.picture.painter import Painter
from production.picture.quality import QUALITIES, Quality
from production.picture.renderer import Renderer
from production.picture.shots import ChapterJob, Picture, RehearsedBeat
from production.script.lines import Line, PlayedBeat


class Performance(Director):
    """Plays a chapter with every animation skipped, and names the beat in which it fails."""

    def __init__(self, chapter: ChapterJob, quality: Quality = QUALITIES["l"]) -> None:
        # The last scene's mobjects and frames refer to each other, and would stay for long.
        gc.collect()
        self.chapter = chapter
        self.renderer = Renderer(quality)
        self.place = chapter.id

    def perform(self) -> None:
        try:
            self.chapter.scene(director=self, renderer=self.renderer).render()
        except RenderError as error:
            raise RenderError(f"{self.place}: {error}") from error

    def begin_beat(self, scene: NarratedScene, beat: str) -> None:
        self.place = f"{self.chapter.id}, beat {beat}"

    def end_beat(self, scene: NarratedScene, beat: PlayedBeat) -> None:
        self.place = f"{self.chapter.id}, after beat {beat.id}"


class Rehearsal(Performance):
    """Plays every beat, and holds the scene to the beats that the script declares."""

    def __init__(self, chapter: ChapterJob, quality: Quality = QUALITIES["l"]) -> None:
        super().__init__(chapter, quality)
        self.beats: list[RehearsedBeat] = []
        self._due = [beat.id for beat in chapter.outline.beats]
        self._plays_in_beats = 0

    def perform(self) -> None:
        super().perform()
        if self._plays_in_beats != self.renderer.num_plays:
            raise RenderError(f"{self.chapter.id}: the scene plays or waits outside any beat.")
        played = [beat.played.id for beat in self.beats]
        declared = [beat.id for beat in self.chapter.outline.beats]
        if played != self._due:
            raise RenderError(
                f"{self.chapter.id}: the scene plays the beats {', '.join(played)}, "
                f"but the script declares {', '.join(declared)}."
            )

    def begin_beat(self, scene: NarratedScene, beat: str) -> None:
        super().begin_beat(scene, beat)
        self._plays_in_beats -= self.renderer.num_plays

    def end_beat(self, scene: NarratedScene, beat: PlayedBeat) -> None:
        super().end_beat(scene, beat)
        self._plays_in_beats += self.renderer.num_plays
        self.beats.append(RehearsedBeat(beat, self.renderer.seconds_in_motion))
        self.renderer.seconds_in_motion = 0


class PartRehearsal(Rehearsal):
    """Goes no further than the last beat that is wanted."""

    def __init__(self, chapter: ChapterJob, quality: Quality = QUALITIES["l"]) -> None:
        super().__init__(chapter, quality)
        last = max(map(self._due.index, chapter.beats))
        self._next_after_last = self._due[last + 1 : last + 2]
        del self._due[last + 1 :]
        self.in_wanted_beat = False

    def begin_beat(self, scene: NarratedScene, beat: str) -> None:
        if beat in self._next_after_last:
            raise EndSceneEarlyException
        super().begin_beat(scene, beat)
        self.in_wanted_beat = beat in self.chapter.beats


class Inspection(PartRehearsal):
    def __init__(self, chapter: ChapterJob, inspect: Callable[[Scene, bool], list[str]]) -> None:
        super().__init__(chapter)
        self._inspect = inspect
        self.faults: list[str] = []

    def perform(self) -> None:
        try:
            super().perform()
        except RenderError as error:
            self.faults.append(str(error))

    def opens_cleanly(self, beat: str) -> bool:
        return beat in self.chapter.clean_openings

    def rest(self, scene: NarratedScene) -> None:
        self._look(scene, settled=False)

    def settle(self, scene: NarratedScene) -> None:
        self._look(scene, settled=True)

    def _look(self, scene: NarratedScene, settled: bool) -> None:
        if self.in_wanted_beat:
            found = (f"{self.place}: {fault}" for fault in self._inspect(scene, settled))
            self.faults = list(dict.fromkeys([*self.faults, *found]))


class StillShoot(PartRehearsal):
    """Draws only the last frame of each wanted beat, as PNG."""

    def __init__(
        self, chapter: ChapterJob, quality: Quality, deliver: Callable[[PlayedBeat, bytes], None]
    ) -> None:
        super().__init__(chapter, quality)
        self._deliver = deliver

    def end_beat(self, scene: NarratedScene, beat: PlayedBeat) -> None:
        if self.in_wanted_beat:
            painter = Painter(self.renderer.camera)
            painter.paint(scene.mobjects + scene.foreground_mobjects)
            self._deliver(beat, stills.png(painter))
        super().end_beat(scene, beat)


class Shoot(Performance):
    """Films each beat that `claim` grants. `claim` gives None once there are no more to have."""

    def __init__(
        self,
        chapter: ChapterJob,
        quality: Quality,
        paces: Mapping[str, Pace],
        claim: Callable[[str], bool | None],
        deliver: Callable[[str, Picture], None],
    ) -> None:
        super().__init__(chapter, quality)
        self._quality = quality
        self._paces = paces
        self._claim = claim
        self._deliver = deliver
        self._film: Film | None = None

    def pace(self, line: Line) -> Pace | None:
        return self._paces.get(line.name)

    def opens_cleanly(self, beat: str) -> bool:
        return beat in self.chapter.clean_openings

    def begin_beat(self, scene: NarratedScene, beat: str) -> None:
        super().begin_beat(scene, beat)
        granted = self._claim(beat)
        if granted is None:
            raise EndSceneEarlyException
        if granted:
            self._film = Film(self.renderer.camera, self._quality)
            self.renderer.expose = self._film.expose

    def end_beat(self, scene: NarratedScene, beat: PlayedBeat) -> None:
        film, self._film, self.renderer.expose = self._film, None, None
        if film:
            self._deliver(beat.id, self._picture(film, beat))
        super().end_beat(scene, beat)

    def _picture(self, film: Film, beat: PlayedBeat) -> Picture:
        if film.frames != (due := self._quality.frames(beat.ticks)):
            raise RenderError(f"{film.frames} frames were drawn where {due} were due.")
        return Picture(
            ticks=beat.ticks,
            cue_times=tuple((cue.start, cue.end) for cue in beat.cues),
            video=film.finish(),
            poster=film.poster,
            still=stills.png(film.painter),
            pdf=stills.pdf(film.painter),
        )
