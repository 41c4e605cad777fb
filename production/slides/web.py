"""`index.html`: the deck for a browser, in one file beside the clips."""

import html
import json
from collections.abc import Iterator
from pathlib import Path
from string import Template
from urllib.parse import quote

from production.captions.subtitles import subtitles
from production.colours import is_dark
from production.output.manifest import BeatEntry, ChapterEntry, Manifest
from production.script.writing import directed

ASSETS = Path(__file__).with_name("deck")
STYLES = ("page", "panels")
SCRIPTS = "lecture clip stage player presenter panels share view input main"


class Page(Template):
    """`${watch}` is one of the deck's words, by its name in the script."""

    braceidpattern = "[a-z-]+"


def write(path: Path, manifest: Manifest, sound: bool) -> None:
    links, spoken = iter(manifest.links()), manifest.voice != "none"
    words = {name: directed(text) for name, text in manifest.deck_words.items()}
    lecture = {
        "title": directed(manifest.title),
        "language": manifest.language,
        "spoken": spoken,
        "sound": sound,
        "words": words,
        "chapters": [_chapter(chapter, links, manifest.fps) for chapter in manifest.chapters],
    }
    texts = words | {
        "title": directed(manifest.title),
        "language": manifest.language,
        "deck_language": words["language"],
        "watch_hint": words["watch-spoken" if spoken else "watch-silent"],
        "present_hint": words["present-spoken" if sound else "present-silent"],
        "background": manifest.background,
        "scheme": "dark" if is_dark(manifest.background) else "light",
    }
    page = Page(_asset("page.html")).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        style="\n".join(_asset(f"{name}.css") for name in STYLES),
        # With no "<" in it, no text can end its script element.
        lecture=json.dumps(lecture, ensure_ascii=False).replace("<", "\\u003c"),
        script="\n".join(_asset(f"{name}.js") for name in SCRIPTS.split()),
    )
    path.write_bytes(page.encode())


def _chapter(chapter: ChapterEntry, links: Iterator[str], fps: int) -> dict[str, object]:
    beats = [_beat(next(links), beat, fps) for beat in chapter.beats]
    return {"title": directed(chapter.title), "beats": beats}


def _beat(link: str, beat: BeatEntry, fps: int) -> dict[str, object]:
    seconds = beat.frames / fps
    files = ("clip", "poster", "still", "pdf", "captions")
    # Browsers do not read a caption track from a file: page, so the page carries its own.
    subs = subtitles([(cue.text, cue.start, cue.end) for cue in beat.cues], seconds)
    return {
        "link": link,
        "headline": directed(beat.headline),
        "seconds": seconds,
        "question": beat.question,
        "lines": [{"text": directed(cue.text), "start": cue.start} for cue in beat.cues],
        "subtitles": [vars(sub) for sub in subs],
        **{kind: f"../{quote(getattr(beat, kind))}" for kind in files},
    }


def _asset(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")
