"""A Manim scene that is divided into beats and paced by its narration."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from production.errors import RenderError
from production.picture.pacing import Moment, Pace, SpokenLine
from production.picture.timed import TimedScene
from production.script.lines import (
    BEAT_QUANTUM,
    TICKS_PER_SECOND,
    Line,
    PlayedBeat,
    whole_ticks,
)
from production.script.templates import Phrase, Script, Value

PAUSE_BETWEEN_LINES = 0.6
# Sound may not touch either end of a beat, or joining beats would click.
SILENT_TICKS = 3
# The least that an animation lasts when its `until` comes too soon.
HURRIED_SECONDS = 0.4


class Director:
    """Times a scene's lines and hears of its progress. This one lets it play in silence."""

    def pace(self, line: Line) -> Pace | None:
        """How the line is spoken, once that is known. Until then it goes at reading pace."""
        return None

    def opens_cleanly(self, beat: str) -> bool:
        """Whether the beat is seen without the one before it, and so must not show its remains."""
        return False

    def begin_beat(self, scene: "NarratedScene", beat: str) -> None:
        """Every animation belongs to a beat, so this is where skipping starts or ends."""

    def rest(self, scene: "NarratedScene") -> None:
        """An animation has ended, and the scene holds its final state."""

    def settle(self, scene: "NarratedScene") -> None:
        """A line has been spoken or the beat has ended, and the picture shows what was meant."""

    def end_beat(self, scene: "NarratedScene", beat: PlayedBeat) -> None:
        """The beat's last frame has been played."""


class NarratedScene(TimedScene):
    """Plays the beats that the script declares under `chapter_id`."""

    chapter_id: ClassVar[str] = ""

    def __init__(self, script: Script, director: Director | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._script = script
        self._entries_read: dict[str, str] = {}
        # Whatever is read from this may be in the picture from then on.
        self.script = script.noting(self.chapter_id, self._entries_read)
        self.director = director or Director()
        self._beat = ""
        self._only_in_this_beat: list[Phrase] = []
        self._lines: list[SpokenLine] = []
        self._anchors: dict[str, list[int]] = {}

    @contextmanager
    def beat(self, beat: str, headline: str = "headline", hold: float = 0) -> Iterator[Phrase]:
        """One idea, ending on a still picture. Gives its headline."""
        phrase = self._script.phrase(f"{self.chapter_id}.{beat}.{headline}")
        self._beat, self._lines, self._only_in_this_beat = beat, [], [phrase]
        self.restart_clock(self.director.opens_cleanly(beat))
        self.director.begin_beat(self, beat)
        yield phrase
        ticks = max(SILENT_TICKS, whole_ticks(hold))
        self.hold(ticks + -(self.tick + ticks) % BEAT_QUANTUM)
        self.director.settle(self)
        own = (each.text for each in self._only_in_this_beat)
        shown = (self.script.language, *own, *map(repr, sorted(self._entries_read.items())))
        cues = tuple(line.cue for line in self._lines)
        self.director.end_beat(self, PlayedBeat(beat, phrase.text, self.tick, cues, shown))

    @contextmanager
    def say(self, name: str, /, **values: Value) -> Iterator[SpokenLine]:
        """Speaks a line of this beat over the block's animations, then waits for it to end."""
        name = f"{self.chapter_id}.{self._beat}.{name}"
        self.hold_until(Moment(SILENT_TICKS))
        # A line that is said twice has one pace, which must serve the words asked for each time.
        anchors = self._anchors.setdefault(name, [])
        line = SpokenLine(self._script, name, values, self.tick, self.director.pace, anchors)
        self._lines.append(line)
        yield line
        heard = line.end.tick + whole_ticks(PAUSE_BETWEEN_LINES)
        self.hold_until(Moment(max(heard, line.caption_read.tick)))
        self.director.settle(self)

    def hold_until(self, moment: Moment) -> None:
        """Keeps the picture still. No time passes if the moment has."""
        self.hold(moment.tick - self.tick)

    def seconds_until(self, moment: Moment, at_least: float = HURRIED_SECONDS) -> float:
        return max(at_least, (moment.tick - self.tick) / TICKS_PER_SECOND)

    def rest_of_line(self, at_least: float = 1) -> float:
        """Seconds for an animation that ends with the spoken line."""
        return self.seconds_until(self._lines[-1].end, at_least) if self._lines else at_least

    def word(self, name: str, /, **values: Value) -> Phrase:
        """Text to show: the chapter's own if it has an entry of that name, or else shared."""
        own = f"{self.chapter_id}.words.{name}"
        return self.script.phrase(own if own in self.script.entries else f"words.{name}", **values)

    def title(self) -> Phrase:
        return self.script.phrase(f"{self.chapter_id}.title")

    def passing_title(self) -> Phrase:
        """For a card that is gone by the beat's end, so that later beats do not depend on it."""
        self._only_in_this_beat.append(title := self._script.phrase(f"{self.chapter_id}.title"))
        return title

    def play(
        self, *animations: Any, at: Moment | None = None, until: Moment | None = None, **kwargs: Any
    ) -> None:
        """Starts `at` a moment of the line and lasts `until` one, but no less than `run_time`."""
        if at is not None:
            self.hold_until(_checked("at", at))
        if until is not None:
            at_least = kwargs.get("run_time") or HURRIED_SECONDS
            kwargs["run_time"] = self.seconds_until(_checked("until", until), at_least)
        super().play(*animations, **kwargs)
        self.director.rest(self)


def _checked(keyword: str, moment: object) -> Moment:
    if not isinstance(moment, Moment):
        raise RenderError(
            f'{keyword}= takes line.word("…") or line.end, not {moment!r}. '
            'The line comes from `with self.say("…") as line`.'
        )
    return moment
