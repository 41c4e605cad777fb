"""Which files each format consists of, and what each depends on."""

import shutil
from collections.abc import Collection, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path, PurePosixPath

from production.cache.keys import key_of
from production.output.manifest import Manifest
from production.slides.export import Export
from production.slides.quarto import clip_copy

FORMATS = ("pptx", "html", "pdf", "gif", "quarto")
WHOLE = "lecture"


def plan(
    manifest: Manifest, folder: Path, formats: Collection[str], *, sound: bool
) -> list[Export]:
    """The files of these formats. Nothing is read or written until an export's `write` runs."""
    exports = (
        export
        for name in FORMATS
        if name in formats
        for export in _exports(
            name, manifest, folder.absolute(), sound and manifest.voice != "none"
        )
    )
    # A cut may play a beat twice, which has one GIF all the same.
    return list({export.path: export for export in exports}.values())


def _exports(name: str, manifest: Manifest, folder: Path, sound: bool) -> Iterator[Export]:
    def export(path: str, module: str, sources: object, *arguments: object) -> Export:
        return Export(path, _key(module, sources), partial(_write, module, arguments))

    decks = _decks(manifest, of_every_chapter=name == "pptx").items()
    match name:
        case "pptx":
            for stem, deck in decks:
                yield export(
                    f"slides/{stem}.pptx", "powerpoint", (deck, sound), deck, folder, sound
                )
        case "html":
            for stem, deck in decks:
                page = "index" if stem == WHOLE else stem
                yield export(f"slides/{page}.html", "web", (deck, sound), deck, sound)
        case "quarto":
            for stem, deck in decks:
                yield export(f"slides/{stem}.qmd", "quarto", (deck, sound), deck, sound)
                for beat in deck.beats:
                    copy = partial(shutil.copyfile, folder / beat.clip)
                    yield Export(f"slides/{clip_copy(beat)}", beat.key, copy)
        case "pdf":
            for stem, deck in decks:
                pages = [
                    (chapter.title, [(beat.headline, beat.picture_key) for beat in chapter.beats])
                    for chapter in deck.chapters
                ]
                sources = (deck.title, deck.language, pages)
                yield export(f"slides/{stem}.pdf", "handout", sources, deck, folder)
        case "gif":
            for beat in manifest.beats:
                path = str(PurePosixPath(beat.clip).with_suffix(".gif"))
                yield export(path, "gif", beat.picture_key, folder / beat.clip, manifest.fps)


def _decks(manifest: Manifest, of_every_chapter: bool) -> dict[str, Manifest]:
    """By the stems of their files. A chapter that the whole deck leaves out always has its own."""
    whole = manifest.whole()
    within = {chapter.id for chapter in whole.chapters}
    return {WHOLE: whole} | {
        chapter.name: manifest.alone(chapter)
        for chapter in manifest.chapters
        if of_every_chapter or chapter.id not in within
    }


def _key(module: str, sources: object) -> str:
    """Stands for what a file is made from, and for its exporter."""
    # `--help` needs the formats' names, and should not wait for the cache.
    from production.cache.code import code_key

    return key_of(code_key(f"production.slides.{module}"), sources)


def _write(module: str, arguments: tuple[object, ...], path: Path) -> None:
    """Imports the exporter only now, so that a run with nothing to do loads none of them."""
    import_module(f"production.slides.{module}").write(path, *arguments)
