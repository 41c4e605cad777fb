from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from production.captions.transcript import lines_in, markdown_text, transcript, youtube_chapters
from production.output.manifest import BeatEntry, ChapterEntry, CueEntry, Manifest


def lecture(*seconds):
    cue = CueEntry("race.wall.push", "So w·w* ≥ kδ, and w* stays.", 0.2, 3)
    beat = BeatEntry("wall", "The wall", 60, cue.text, (cue,), *[""] * 7)
    chapter = ChapterEntry("race", "", "", "", "", 0, (beat,))
    chapters = [replace(chapter, title=f"Part {n}", frames=s * 15) for n, s in enumerate(seconds)]
    return Manifest("Why it stops", "en", "none", "#000000", 854, 480, 15, None, tuple(chapters))


def test_the_transcript_lists_each_line_under_the_name_of_its_recording():
    page = MarkdownIt().render(transcript(lecture(75, 20)))
    assert "<h2>Part 1 (01:15)</h2>\n<h3>The wall</h3>" in page
    assert "<code>race.wall.push</code><br />\nSo w·w* ≥ kδ, and w* stays." in page


@pytest.mark.parametrize(
    ("old", "new"),
    [("  \n", "\n"), ("  \n", "\\\n"), ("  \n", "<br>\n"), (", ", ",\n"), ("\n\n", "\n")],
    ids=["trimmed", "a backslash for a break", "a tag for a break", "wrapped", "no blank rows"],
)
def test_the_lines_are_read_back_after_an_editor_has_tidied_them(old, new):
    text = transcript(lecture(75, 20)).replace("race.wall.push", "race.wall.first", 1)
    said = "So w·w* ≥ kδ, and w* stays."
    assert lines_in(text.replace(old, new)) == {"race.wall.first": said, "race.wall.push": said}


@pytest.mark.parametrize(
    "text",
    ["*a* _b_ `c`", "<b>x</b> &amp;", "[a](b) ![c](d)", "# h", "- i", "+ j", "1. k", "12) l", "> m",
     "---", "===", "a\\*b\\", "~~n~~ | o"],
)  # fmt: skip
def test_text_stays_text_in_markdown(text):
    reader = MarkdownIt().enable(["strikethrough", "table"])
    opening, inline, _ = reader.parse(markdown_text(text))
    assert opening.type == "paragraph_open"
    assert [(piece.type, piece.content) for piece in inline.children] == [("text", text)]


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        ((75, 3600, 30), "00:00 Part 0\n01:15 Part 1\n1:01:15 Part 2\n"),
        ((30, 9, 30, 9), "00:00 Part 0\n00:39 Part 2\n"),
        ((9, 30, 30), "00:00 Part 1\n00:39 Part 2\n"),
    ],
)
def test_youtube_chapters_start_at_zero_and_last_ten_seconds(seconds, expected):
    assert youtube_chapters(lecture(*seconds)) == expected
