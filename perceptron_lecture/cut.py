"""`--cut`: which beats a cut holds, in what order."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from perceptron_lecture.ready_files import ready_file, ready_names
from perceptron_lecture.selection import Place, Selection, meaning
from production.errors import InputError
from production.script.templates import RECAP, ChapterOutline
from production.script.toml_files import read_toml, refuse_unknown, suggestion
from production.typed_paths import typed_path

FORMAT = 1
THROUGH = ".."


def cut_file(choice: str) -> Path | None:
    """None for a list. A folder that happens to be named like a chapter is no cut."""
    path = ready_file("cuts", choice) or typed_path(choice)
    try:
        return path if path.suffix.lower() == ".toml" or path.is_file() else None
    except OSError:  # A long list is too long for a file's name.
        return None


def read_cut(choice: str, outlines: Sequence[ChapterOutline]) -> Selection:
    path = cut_file(choice)
    entries = read_toml(path, "cut", FORMAT) if path else {"beats": choice}
    if not path and (near := suggestion(choice, ready_names("cuts"))):
        chapters = [outline.id for outline in outlines]
        if choice.lower() not in chapters and not suggestion(choice, chapters):
            raise InputError(f"There is no cut called {choice}.{near}")
    try:
        refuse_unknown(entries, ["beats"])
        places: list[Place] = []
        for name in _names(entries.get("beats")):
            places += _places(name, outlines, places[-1][0] if places else None)
    except InputError as error:
        raise InputError(f"In the cut{f' {path}' if path else ''}: {error}") from None
    return Selection(tuple(places), names_beats=True, cut=path.stem if path else choice)


def left_out(cut: Selection, outlines: Sequence[ChapterOutline]) -> Iterator[str]:
    """The script's conditions for what a line must not refer to: `no-closer`, `no-part-b-gap`."""
    for outline in outlines:
        if outline.id not in cut.chapters:
            yield f"no-{outline.id}"
        kept = cut.beats_of(outline)
        yield from (f"no-{outline.id}-{beat.id}" for beat in outline.beats if beat.id not in kept)


def _names(beats: object) -> list[str]:
    entries = beats if isinstance(beats, list) else [beats]
    if all(isinstance(entry, str) for entry in entries):
        listed = (
            ",".join(map(str, entries))
            .replace(" ..", "..")
            .replace(".. ", "..")
            .replace("…", THROUGH)
        )
        if names := listed.replace(",", " ").split():
            return names
    raise InputError('beats must name some, as in beats = ["flip", "race/given..trap"].')


def _places(name: str, outlines: Sequence[ChapterOutline], after: str | None) -> list[Place]:
    start, through, end = name.partition(THROUGH)
    chapter, first = meaning(start, outlines)
    order = [outline.id for outline in outlines]
    beats = [beat.id for beat in outlines[order.index(chapter)].beats]
    if not through:
        # A recap recalls the chapter before, and so is needed unless that has just been seen.
        recalled = after is not None and after == order[order.index(chapter) - 1]
        wanted = [first] if first else [beat for beat in beats if not (beat == RECAP and recalled)]
        return [(chapter, beat) for beat in wanted]
    if first is None or ("/" in end and meaning(end, outlines)[0] != chapter):
        raise InputError(f"{name} is no range of one chapter's beats, such as race/given..trap.")
    last = meaning(f"{chapter}/{end.rpartition('/')[2]}", outlines)[1] or beats[-1]
    if beats.index(last) < beats.index(first):
        raise InputError(f"{name} runs backwards: {last} comes before {first}.")
    return [(chapter, beat) for beat in beats[beats.index(first) : beats.index(last) + 1]]
