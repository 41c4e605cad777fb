"""Finds what a user's script lacks, and what a voice would drop or read in the wrong language."""

import re
from collections.abc import Collection, Iterator, Sequence
from string import Formatter

from production.script.symbols import family
from production.script.templates import DECK, IF, OPEN_TABLES, Script
from production.script.writing import GREEK

MOST_NAMED = 3


def briefly(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
    return ", ".join(names[:MOST_NAMED]) + more


def new_and_gone(script: Script, chapters: Collection[str]) -> Iterator[str]:
    """Names the entries of these chapters that a user has yet to word, and theirs that are gone."""
    others = {chapter.id for chapter in script.chapters}.difference(chapters)
    new = [
        name
        for name in script.revision.new
        if name.partition(".")[0] not in others and not name.startswith(OPEN_TABLES)
        if script.entry_of(name.partition(IF)[0]) == name
    ]
    if new and script.is_untranslated(new[0]):
        yield (
            f"New or untranslated entries ({len(new)}) stay in English, and a voice of another "
            f"language leaves them silent: {briefly(new)}."
        )
    elif new:
        yield f"Entries newer than your script ({len(new)}) have built-in words: {briefly(new)}."
    if gone := list(script.revision.gone):
        yield f"Entries of yours that the lecture no longer has ({len(gone)}): {briefly(gone)}."


def passed_over(script: Script, chapters: Collection[str]) -> Iterator[str]:
    """Names a user's entries for which a built-in alternative stands in."""
    own = own_entries(script)
    standing_in = (script.entry_of(name) for name in own if name.partition(".")[0] in chapters)
    if names := [name for name in standing_in if name not in own]:
        yield (
            f"Built-in alternatives ({len(names)}) stand in for entries of yours, to suit the "
            f"ties, the notation or the cut: {briefly(names)}. You can reword those too."
        )


def unread_signs(script: Script, chapters: Collection[str]) -> Iterator[str]:
    for name in _own_lines(script, chapters):
        if signs := dict.fromkeys(script.readings(name).unread(_words(script, name))):
            yield (
                f"{name}: the voice has no words for {' '.join(signs)}. Write them out, or add "
                f'a reading under [symbols], as in "{next(iter(signs))}" = "…".'
            )


def english_readings(script: Script, english: Script, chapters: Collection[str]) -> Iterator[str]:
    """Names the built-in readings that translated lines use. Greek letters' names travel well."""
    if family(script.language) == family(english.language):
        return
    lines = list(_own_lines(script, chapters))
    used = [
        f"symbols.{symbol}"
        for name in lines
        for symbol in script.readings(name).used(_words(script, name))
        if not re.fullmatch(f"[{GREEK}]", symbol)
    ]
    if any("{" in script.entries[name] for name in lines):
        used.append("numbers.power")
    if left := [
        f'{name.removeprefix("symbols.")} as "{script.entries[name]}"'
        for name in dict.fromkeys(used)
        if script.entries[name] == english.entries.get(name)
    ]:
        yield f"A voice would read these as in English, until you reword them: {'; '.join(left)}."


def own_entries(script: Script) -> list[str]:
    """The sentences and labels of the film that a user wrote."""
    names, others = script.entries if script.base else (), (*OPEN_TABLES, DECK)
    return [name for name in names if name not in script.inherited and not name.startswith(others)]


def _own_lines(script: Script, chapters: Collection[str]) -> Iterator[str]:
    """The spoken lines that a user wrote, including alternatives that this run may not say."""
    for name in own_entries(script):
        chapter, *rest = name.split(".")
        is_spoken = len(rest) == 2 and rest[0] != "words" and not rest[1].startswith("headline")
        if chapter in chapters and is_spoken:
            yield name


def _words(script: Script, name: str) -> str:
    parts = Formatter().parse(script.entries[name])
    return "".join(text + ("" if placeholder is None else "0") for text, placeholder, _, _ in parts)
