"""Runs of our command and of Manim's, in a copy of the project. Each is made once at most."""

import ast
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO

from benchmarks.stopwatch import Cost, cost
from production.cache.store import LOCATION_VARIABLE
from production.output.manifest import FILE_NAME, Manifest
from production.picture.quality import QUALITIES
from production.workers import core_count
from scenes.catalog import scene_class, source_file
from scenes.wording import load_script

PROJECT = Path(__file__).parents[1]
PACKAGES = ("perceptron", "scenes", "production", "perceptron_lecture")
PLAIN = Path(__file__).with_name("plain")
AT_ITS_BEST = ("--disable_caching", "--encoder-option", "preset=veryfast")


class Bench:
    def __init__(self, folder: Path, chapters: Sequence[str], quality: str) -> None:
        self.folder = folder
        self.chapters = chapters
        self.quality = quality
        self._stock: dict[str, Cost] = {}
        self._environment = os.environ | {LOCATION_VARIABLE: str(folder / "cache")}
        for package in PACKAGES:
            shutil.copytree(PROJECT / package, folder / package)
        shutil.copy(PROJECT / "render.py", folder)

    def python(self, *arguments: object) -> Cost:
        return cost(*arguments, cwd=self.folder, env=self._environment)

    @contextmanager
    def start(self, *options: object) -> Iterator[IO[str]]:
        """Runs our command for as long as the block lasts, and gives its output."""
        command = [sys.executable, "render.py", *map(str, options)]
        with subprocess.Popen(
            command, cwd=self.folder, env=self._environment, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdout
            try:
                yield process.stdout
            finally:
                process.terminate()

    def render(self, out: str, *options: object, quality: str = "") -> Cost:
        return self.python("render.py", "-q", quality or self.quality, "--out", out, *options)

    def manifest(self, out: str) -> Manifest:
        return Manifest.read(self.folder / out / FILE_NAME)

    def manim(self, chapter: str, scene: str, media: str, *options: str) -> Cost:
        settings = f"-q{self.quality}", "--media_dir", media, *options
        return self.python("-m", "manim", *settings, self.scene_file(chapter), scene)

    @cached_property
    def silent(self) -> Cost:
        return self.render("silent", *self.chapters, "--voice", "none", "--no-cache")

    @cached_property
    def spoken(self) -> Cost:
        return self.render("spoken", *self.chapters, "--no-cache")

    @contextmanager
    def plain_chapter(self) -> Iterator[tuple[str, str]]:
        """Adds it to the lecture for as long as the block lasts. Gives its id and its class."""
        script = self.folder / "scenes" / "script.toml"
        before = script.read_bytes()
        script.write_bytes(before + (PLAIN / "script.toml").read_bytes())
        shutil.copy(PLAIN / "tangent.py", script.parent)
        yield "tangent", "Tangent"
        script.write_bytes(before)

    def stock(self, chapter: str) -> Cost:
        if chapter not in self._stock:
            self._stock[chapter] = self._manim_on(chapter, "stock")
        return self._stock[chapter]

    def stock_video(self, chapter: str) -> Path:
        self.stock(chapter)
        videos = self.folder / "stock" / chapter / "videos"
        return next(videos.glob(f"*/{QUALITIES[self.quality].name}/*.mp4"))

    def stock_at_its_best(self) -> float:
        """A process on each core, longest chapter first."""
        by_length = sorted(self.manifest("silent").chapters, key=lambda each: -each.frames)

        def run(chapter: str) -> Cost:
            return self._manim_on(chapter, "best", *AT_ITS_BEST)

        start = time.perf_counter()
        with ThreadPoolExecutor(core_count()) as pool:
            list(pool.map(run, [chapter.id for chapter in by_length]))
        return time.perf_counter() - start

    def scene_file(self, chapter: str) -> Path:
        return self.folder / "scenes" / source_file(chapter).name

    @property
    def last_beat(self) -> tuple[str, str]:
        """Of the chapter with the most beats, and so the one that takes longest to reach."""
        outlines = [each for each in load_script().chapters if each.id in self.chapters]
        longest = max(outlines, key=lambda each: len(each.beats))
        return longest.id, longest.beats[-1].id

    def add_square(self, chapter: str, beat: str, side: float) -> None:
        """Edits a scene so that the beat ends on another picture, whatever it shows."""
        main = self.scene_file(chapter)
        file, last = next(
            (file, node.body[-1])
            # A long chapter has its later beats in files named after it.
            for file in main.parent.glob(f"{main.stem}*.py")
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
            if isinstance(node, ast.With) and f".beat({beat!r}" in ast.unparse(node.items[0])
        )
        lines = file.read_text(encoding="utf-8").split("\n")
        added = f"{' ' * last.col_offset}self.add(__import__('manim').Square({side}))"
        lines.insert(last.end_lineno or last.lineno, added)
        file.write_text("\n".join(lines), encoding="utf-8")

    def _manim_on(self, chapter: str, media: str, *options: str) -> Cost:
        scene = scene_class(chapter).__name__
        return self.manim(chapter, scene, f"{media}/{chapter}", *options)
