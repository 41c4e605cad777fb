"""Imports Manim where no `manim.cfg` can reach it."""

import gc
import os
from functools import cache
from importlib import import_module
from pathlib import Path

HOME_VARIABLES = ("HOME", "USERPROFILE")
OBJECTS_BETWEEN_COLLECTIONS = 20_000


@cache
def import_manim(scratch: Path) -> None:
    """Moves this process into an empty folder of its own, and imports Manim from there.

    Manim reads a configuration from the working and home folders as it is imported, and keeps
    temporary files in the working folder, where two processes would trip over each other.
    """
    folder = scratch / str(os.getpid())
    folder.mkdir()
    os.chdir(folder)
    homes = {name: os.environ[name] for name in HOME_VARIABLES if name in os.environ}
    os.environ.update(dict.fromkeys(homes, str(folder)))
    try:
        import_module("manim")
    finally:
        os.environ.update(homes)
    # The collector would search Manim's own modules for garbage many times in every frame.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
