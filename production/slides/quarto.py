"""`lecture.qmd`: the source of a reveal.js deck. Each slide can be pasted into another alone."""

import json
import re
from pathlib import Path

from production.captions.subtitles import WORD_JOINER
from production.captions.transcript import markdown_text
from production.colours import is_dark
from production.output.manifest import BeatEntry, Manifest
from production.script.writing import directed, is_right_to_left

SHORTCODE_BRACKETS = re.compile(r"(?<=\{\{)(?=<)|(?<=>)(?=\}\})")

# MathJax is off because Quarto would fetch it from the network, and no slide has a formula.
FRONT_MATTER = """\
---
title: {title}
lang: {language}
from: markdown-smart
title-slide-attributes:
  data-background-color: "{background}"
format:
  revealjs:
    theme: {theme}
    transition: none
    background-transition: none
    html-math-method: plain
---
"""

# The clip shows its own headline, so the slide's title is only for menus and screen readers.
SLIDE = """
## [{headline}]{{style="opacity: 0"}} {{#{id} {attributes}}}

::: notes
{notes}
:::
"""


def write(path: Path, manifest: Manifest, sound: bool) -> None:
    opening = FRONT_MATTER.format(
        title=json.dumps(_text(manifest.title), ensure_ascii=False),
        language=json.dumps(manifest.language),
        background=manifest.background,
        theme="dark" if is_dark(manifest.background) else "default",
    )
    slides = (
        _slide(re.sub("[/.]", "-", link), beat, manifest.background, sound)
        for link, beat in zip(manifest.links(), manifest.beats, strict=True)
    )
    path.write_bytes("".join([opening, *slides]).encode())


def clip_copy(beat: BeatEntry) -> str:
    """Where the deck has its own copy of a clip. `quarto preview` serves nothing above the deck."""
    return f"lecture_{beat.clip}"


def _slide(identifier: str, beat: BeatEntry, background: str, sound: bool) -> str:
    attributes = {"video": clip_copy(beat), "size": "contain", "color": background}
    if not sound:
        attributes["video-muted"] = "true"
    return SLIDE.format(
        headline=_text(beat.headline),
        id=identifier,
        attributes=" ".join(f'background-{name}="{value}"' for name, value in attributes.items()),
        notes="\n\n".join(_note(cue.text) for cue in beat.cues),
    )


def _note(text: str) -> str:
    return f'::: {{dir="rtl"}}\n{_text(text)}\n:::' if is_right_to_left(text) else _text(text)


def _text(text: str) -> str:
    """Quarto looks for its shortcodes a second time, when backslashes no longer hide them."""
    return markdown_text(SHORTCODE_BRACKETS.sub(WORD_JOINER, directed(text)))
