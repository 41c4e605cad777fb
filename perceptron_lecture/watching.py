"""`--watch`. Workers import this module before they may import any scene, so it imports none."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from perceptron_lecture.options import Options
from production.cache.code import ROOT
from production.cache.store import Cache, open_cache
from production.picture.shots import ChapterJob
from production.preview.server import serving
from production.preview.watcher import Watcher
from production.typed_paths import typed_path

# The last is here because it imports the others.
PACKAGES = ("scenes", "perceptron", "perceptron_lecture")


def watch(options: Options) -> None:
    with open_cache() as cache:
        # Wrong input is refused as by any other command. From here on, the page tells of it.
        _read(options, cache)
        with serving() as server, suppress(KeyboardInterrupt):
            packages = [ROOT / name for name in PACKAGES]
            watcher = Watcher(server, cache, packages, partial(watched_files, options))
            print(f"Watching. The preview is at {server.address}\nCtrl-C stops it.", flush=True)
            watcher.watch(partial(_read, options, cache), options.quality)


def watched_files(options: Options) -> Iterator[Path]:
    """The user's own files. A choice that is a ready name is watched too, to no effect."""
    from perceptron_lecture.course import logo_file

    choices = filter(None, [options.theme, options.course, options.cut])
    yield from map(typed_path, choices)
    logo = logo_file(options.course) if options.course else None
    yield from filter(None, [options.script, options.data.path, logo])


def _read(options: Options, cache: Cache) -> tuple[list[ChapterJob], list[str]]:
    from perceptron_lecture.inputs import read_inputs

    inputs = read_inputs(options, cache)
    return inputs.wanted, list(inputs.remarks())
