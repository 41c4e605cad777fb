"""Where each chapter's scene is, without the cost of importing it."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from production.cache.code import ROOT, names_used_by
from production.errors import InputError, RenderError

if TYPE_CHECKING:
    from perceptron import Trace
    from scenes.kit.chapter import Chapter

MOST_SAMPLES_DRAWN = 1000
# These are rendered only when they are named, and are never joined into the lecture.
OUTSIDE_THE_FILM = ("example", "beyond")


def source_file(chapter: str) -> Path:
    return ROOT / "scenes" / f"{chapter.replace('-', '_')}.py"


def module_of(chapter: str) -> str:
    file = source_file(chapter)
    if not file.is_file():
        raise InputError(
            f"scenes/script.toml declares the chapter {chapter}, but there is no "
            f"scenes/{file.name}. Write its scene there, or take [{chapter}] out of the script."
        )
    return f"scenes.{file.stem}"


def scene_class(chapter: str) -> "type[Chapter]":
    """The scene that the chapter's file defines, by any name. A base of that does not count."""
    module = import_module(module_of(chapter))
    defined = {
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
        if hasattr(each, "beat") and hasattr(each, "construct")
    }
    scenes = defined - {base for each in defined for base in each.__mro__[1:]}
    if len(scenes) != 1:
        found = " and ".join(sorted(each.__name__ for each in scenes)) or "none"
        raise RenderError(
            f"scenes/{source_file(chapter).name} must define one subclass of Chapter, "
            f"and it has {found}."
        )
    return scenes.pop()


def follows_data(chapter: str) -> bool:
    """Whether the chapter reads `settings.trace`, itself or through what it uses."""
    return "settings.trace" in names_used_by(module_of(chapter))


def passing_over(chapters: Sequence[str], separable: bool) -> Iterator[str]:
    """Says which of these chapters do not use the lecturer's table, and why."""
    for reason, concerned in _reasons_to_pass_over(chapters, separable).items():
        if names := [chapter for chapter in chapters if chapter in concerned]:
            yield f"The table is not used in {', '.join(names)}: {reason}."


def on_table(chapters: Sequence[str], separable: bool) -> set[str]:
    """Which of these chapters do use it."""
    return set(chapters).difference(*_reasons_to_pass_over(chapters, separable).values())


def _reasons_to_pass_over(chapters: Sequence[str], separable: bool) -> dict[str, set[str]]:
    reasons = {"the examples there are built in": {c for c in chapters if not follows_data(c)}}
    if separable:
        reasons["it shows a table only if that has no margin"] = {"limits"}
    else:
        reasons["with no margin, the built-in points stand in"] = {
            "flip",
            "part-b",
            "closer",
            "race",
        }
    return reasons


def sampling(trace: "Trace") -> Iterator[str]:
    if (samples := len(trace.data)) > MOST_SAMPLES_DRAWN:
        yield (
            f"The pictures show up to about {MOST_SAMPLES_DRAWN:,} of the {samples:,} samples. "
            "Every number is computed from all of them."
        )
