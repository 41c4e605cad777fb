"""What a scene says and when, as plain values that outlive the scene."""

import math
import re
from dataclasses import dataclass

from production.script.writing import UNSPACED, width

# Time is counted in ticks. Every frame rate is a multiple of the tick rate, so all qualities
# have the same timing.
TICKS_PER_SECOND = 15

# Eight ticks are exactly 25 AAC packets at 48 kHz. Beats that last a multiple of that can be
# joined without encoding their sound again, and without drift.
BEAT_QUANTUM = 8

WORDS_PER_SECOND = 160 / 60
# Where spaces do not count the words, width does: five Chinese characters a second, or ten Thai.
UNSPACED_TEXT = re.compile(f"[{UNSPACED}\u3001-\u301f\uff01-\uff1f]+")
UNSPACED_WIDTH_PER_SECOND = 10
CAPTION_WIDTH_PER_SECOND = 17


def whole_ticks(seconds: float) -> int:
    return max(1, math.ceil(seconds * TICKS_PER_SECOND - 1e-6))


@dataclass(frozen=True)
class Line:
    """One line of narration, with its numbers filled in."""

    name: str
    caption: str
    speech: str
    # Whether it holds a course's symbol, or a number or a name from the run.
    varies: bool = False
    # Whether a translation has left it in the built-in language.
    untranslated: bool = False

    @property
    def reading_seconds(self) -> float:
        """How long the line lasts when nobody speaks it."""
        unspaced = sum(map(width, UNSPACED_TEXT.findall(self.speech)))
        rest = UNSPACED_TEXT.sub(" ", self.speech).split()
        words = sum(any(map(str.isalnum, word)) for word in rest)
        return words / WORDS_PER_SECOND + unspaced / UNSPACED_WIDTH_PER_SECOND

    @property
    def caption_seconds(self) -> float:
        """How long its caption needs, however fast it is said."""
        return max(1, width(self.caption) / CAPTION_WIDTH_PER_SECOND)


@dataclass(frozen=True)
class Cue:
    """A line, placed in its beat. Times are seconds from the beat's first frame."""

    line: Line
    start: float
    end: float
    # Where in the line's speech each word starts that the scene waits for, counted in characters.
    anchors: tuple[int, ...] = ()


@dataclass(frozen=True)
class PlayedBeat:
    """A beat as the scene played it."""

    id: str
    headline: str
    ticks: int
    cues: tuple[Cue, ...]
    # Every piece of script text that can be in this beat's picture. The picture depends on the
    # script through these and through the pace of the lines, and in no other way.
    shown: tuple[str, ...]
