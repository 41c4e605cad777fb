"""The built-in scripts of earlier releases, from which users' files and recordings were made.

A script's `format` is the number of its edition. Against that edition, the words that a user
chose can be told from those that were only written out for them.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from string import Formatter

from production.script.templates import OPEN_TABLES, Revision, Script


@dataclass(frozen=True)
class Edition:
    entries: Mapping[str, str]
    # What its lines with placeholders said, on the built-in examples.
    as_said: Mapping[str, str]

    def carried(
        self, written: Mapping[str, str], built_in: Mapping[str, str]
    ) -> tuple[dict[str, str], Revision]:
        """A file of this edition as it would be written today, and what has become of it."""
        own = {name: text for name, text in written.items() if text != self.entries.get(name)}
        gone = {name: own.pop(name) for name in list(own) if self.has_lost(name, built_in)}
        added = [name for name in built_in if name not in self.entries and name not in own]
        # A line whose very words have a new name lives on under that.
        former = {self.entries[name]: name for name in gone}
        moved = {name: former[built_in[name]] for name in added if built_in[name] in former}
        own |= {name: gone[old_name] for name, old_name in moved.items()}
        untouched = {name: built_in[name] for name in written if name in built_in}
        changed = [name for name in built_in if built_in[name] != self.entries.get(name)]
        return untouched | own, Revision(
            new=tuple(name for name in changed if name not in own),
            reworded=tuple(name for name in changed if name in own and name in self.entries),
            gone={name: text for name, text in gone.items() if name not in moved.values()},
        )

    def has_lost(self, name: str, built_in: Mapping[str, str]) -> bool:
        """A user may add any reading or plural, so one of those is never lost."""
        return name in self.entries and name not in built_in and not name.startswith(OPEN_TABLES)


@dataclass(frozen=True)
class History:
    """Tells a recording that a later edition has outdated from one that its owner has."""

    script: Script
    editions: Sequence[Edition] = ()
    # The chapters whose numbers come from the user's table.
    on_table: Collection[str] = ()

    def may_be_of_an_earlier_edition(self, recorded: Collection[str]) -> bool:
        """Recordings with a line that is gone were made for one. With a new line, they were not."""
        earlier = {name for each in self.editions for name in each.entries if name in recorded}
        current = {name for name in self.script.entries if name in recorded}
        return bool(earlier - current or (earlier and not current - earlier))

    def earlier_words(self, name: str) -> list[str]:
        """The words that this line had before, if it is a built-in one that has others now."""
        if self.script.base and name not in self.script.inherited:
            return []
        now = self.script.entries.get(name)
        return [old for each in self.editions if (old := each.entries.get(name)) and old != now]

    def has_outdated(self, name: str, read: str) -> bool:
        """Whether the line no longer says this because its built-in words or numbers changed."""
        if any(_digits(template, read) is not None for template in self.earlier_words(name)):
            return True
        digits = _digits(self.script.entries.get(self.script.entry_of(name), ""), read)
        if not digits or name.partition(".")[0] in self.on_table:
            return False
        return any(
            digits <= set(re.findall(r"\d+", e.as_said.get(name, ""))) for e in self.editions
        )


def _digits(template: str, caption: str) -> set[str] | None:
    """The runs of digits in the placeholders, if the caption was made from this template."""
    pattern = "".join(
        re.escape(text) + ("" if placeholder is None else "(.+?)")
        for text, placeholder, _, _ in Formatter().parse(template)
    )
    match = re.fullmatch(pattern, " ".join(caption.split()))
    return None if match is None else set(re.findall(r"\d+", " ".join(match.groups())))
