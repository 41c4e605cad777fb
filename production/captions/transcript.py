"""The lecture as text: `transcript.md`, and `chapters.txt` for a video's description."""

import re
from collections.abc import Iterator

from production.output.manifest import Manifest

TRANSCRIPT = "transcript.md"
UNSPOKEN = "These lines are captioned, but have no sound:"
OUTSIDE, RECAP_ONLY = "outside the film", "recap, for the chapter alone"
YOUTUBE_SHORTEST_CHAPTER = 10
# Pandoc and GitHub give a meaning to more characters than CommonMark does.
MARKUP = re.compile(r"[\\`*_\[\]{}<>#|~^$@&]|^[-+=:(]|(?<=\w)[.)](?= )(?<=^\w[.)])")
# A line's name, any mark of a line break, and its words up to a blank row, a name or a heading.
NAMED_LINE = re.compile(r"(?m)^`([^`\n]+)` *(?:\\|<br ?/?>)?\s+((?:(?![`#]).*\S.*\n?)+)")
LIST_NUMBER = re.compile(r"^(\d\d+)(?=[.)] )")


def transcript(manifest: Manifest) -> str:
    """Every line, under the name that its recording must have."""
    blocks = [f"# {markdown_text(manifest.title)}"]
    if manifest.unspoken:
        blocks += [UNSPOKEN, "\n".join(f"- `{name}`" for name in manifest.unspoken)]
    whole = manifest.whole()
    starts = zip(whole.chapters, _chapter_starts(whole), strict=True)
    times = {chapter.name: _clock(start) for chapter, start in starts}
    for chapter in manifest.chapters:
        blocks.append(f"## {markdown_text(chapter.title)} ({times.get(chapter.name, OUTSIDE)})")
        for beat in chapter.beats:
            blocks.append(f"### {markdown_text(beat.headline)}" + f" ({RECAP_ONLY})" * beat.recap)
            blocks += [f"`{cue.name}`  \n{markdown_text(cue.text)}" for cue in beat.cues]
    return "\n\n".join(blocks) + "\n"


def lines_in(transcript: str) -> dict[str, str]:
    """A transcript's lines by name, even after an editor has wrapped or tidied them."""
    blocks = NAMED_LINE.findall(transcript)
    return {name: re.sub(r"\\(.)", r"\1", " ".join(text.split())) for name, text in blocks}


def youtube_chapters(manifest: Manifest) -> str:
    """YouTube drops the whole list for one short chapter, so such a one joins its neighbour."""
    marks: list[tuple[int, str]] = []
    for chapter, start in zip(manifest.chapters, _chapter_starts(manifest), strict=True):
        if not marks or chapter.frames >= YOUTUBE_SHORTEST_CHAPTER * manifest.fps:
            if marks and start - marks[-1][0] < YOUTUBE_SHORTEST_CHAPTER:
                start = marks.pop()[0]
            marks.append((start, " ".join(chapter.title.split())))
    return "".join(f"{_clock(start)} {title}\n" for start, title in marks)


def markdown_text(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    escaped = MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return LIST_NUMBER.sub(r"\1\\", escaped)


def _chapter_starts(manifest: Manifest) -> Iterator[int]:
    frames = 0
    for chapter in manifest.chapters:
        yield frames // manifest.fps
        frames += chapter.frames


def _clock(seconds: int) -> str:
    hours = f"{seconds // 3600}:" if seconds >= 3600 else ""
    return f"{hours}{seconds // 60 % 60:02}:{seconds % 60:02}"
