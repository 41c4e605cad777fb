"""Keeps the preview current. Each save gets a new worker, which was made ready beforehand.

So no module is ever reloaded, and to cancel work is to kill a process.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from production.cache.store import Cache
from production.errors import RenderError
from production.picture.quality import Quality
from production.preview import tasks
from production.preview.messages import Clip, Finished, Idle, Job, Plan, Still
from production.preview.problems import Problem
from production.preview.saves import Files, Saved, Saves
from production.preview.server import Server
from production.workers import PULSE_SECONDS, Workers


class Watcher:
    def __init__(
        self, server: Server, cache: Cache, packages: Sequence[Path], files: Files
    ) -> None:
        """The packages' modules are imported afresh after each save, and no others."""
        self._server = server
        self._cache = cache
        self._packages = packages
        self._saves = Saves(packages, files)
        self._libraries: dict[str, None] = {}
        self._spare: Workers | None = None

    def watch(self, read: tasks.Read, quality: Quality) -> NoReturn:
        task = partial(tasks.follow, read, self._cache, Path.cwd(), self._packages, quality)
        try:
            while True:
                worker, self._spare = self._spare or self._warm_worker(), None
                with suppress(Saved), worker:
                    try:
                        (problem,) = worker.run([task], self._answer, self._pulse)
                    except RenderError as death:
                        problem = Problem(str(death))
                    with self._server.changing() as board:
                        board.problem = problem
                    while True:
                        self._pause()
        finally:
            if self._spare:
                self._spare.close()

    def _answer(self, message: Idle | Plan | Still | Clip | Finished) -> Job | None:
        if isinstance(message, Idle):
            fresh = [package.name for package in self._packages]
            libraries = (name for name in message.modules if name.partition(".")[0] not in fresh)
            self._libraries |= dict.fromkeys(libraries)
            return self._next_job()
        with self._server.changing() as board:
            board.hear(message)
        return None

    def _next_job(self) -> Job:
        while True:
            with self._server.news:
                if job := self._server.board.next_job():
                    return job
            self._pause()

    def _pause(self) -> None:
        time.sleep(PULSE_SECONDS)
        self._pulse()

    def _pulse(self) -> None:
        self._saves.check()
        if self._spare is None and self._libraries:
            self._spare = self._warm_worker()

    def _warm_worker(self) -> Workers:
        worker = Workers(1)
        worker.start(partial(tasks.warm_up, self._cache, list(self._libraries)))
        return worker
