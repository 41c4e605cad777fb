"""A cut's chapters, as the manifest lists them: one for each stretch of beats from one chapter."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from production.output.chapter_files import video_names
from production.output.manifest import ChapterEntry


def stretches(
    cut: Sequence[tuple[str, str]], entries: Mapping[str, ChapterEntry]
) -> Iterator[ChapterEntry]:
    """A chapter that the cut comes back to has a second video, `race.2.mp4`."""
    times: Counter[str] = Counter()
    for chapter, places in groupby(cut, key=lambda place: place[0]):
        times[chapter] += 1
        by_id = {beat.id: beat for beat in entries[chapter].beats}
        # The mark says to pass over a beat, and a cut plays all that it has.
        beats = tuple(replace(by_id[beat], recap=False) for _, beat in places)
        video, srt, vtt = video_names(chapter + f".{times[chapter]}" * (times[chapter] > 1))
        frames = sum(beat.frames for beat in beats)
        yield replace(entries[chapter], video=video, srt=srt, vtt=vtt, frames=frames, beats=beats)
