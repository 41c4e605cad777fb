"""The words of a lecture: its outline, and templates that become captions, speech and labels."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import Formatter
from typing import NamedTuple

from babel import Locale

from production.errors import RenderError
from production.script.lines import Line
from production.script.notation import Notation
from production.script.numbers import MINUS, Figure
from production.script.readings import Readings
from production.script.symbols import family
from production.script.toml_files import suggestion

Value = str | float | Figure

SHARED_TABLES = ("symbols", "numbers", "plurals", "words")
# The tables to which a user may add entries, and which hold no sentence or label.
OPEN_TABLES = ("symbols.", "plurals.")
# The beat with which a chapter recalls what it needs, when it is seen alone.
RECAP = "recap"
# The line that asks for a prediction, and so ends its beat.
QUESTION = "ask"
DECK = "web-deck."
BUILT_IN_LANGUAGE = "en"
# `tie-if-ties-positive` stands in for `tie` under the condition `ties-positive`.
IF = "-if-"
# A beat or a line that recurs has a number after its entry's name: `update-3`.
NUMBER = re.compile(rf"-(\d+)(?=\.|{IF}|$)")


class Piece(NamedTuple):
    """A stretch of text. A verbatim one, such as a column's name, holds no symbols."""

    text: str
    verbatim: bool


@dataclass(frozen=True)
class Phrase:
    pieces: tuple[Piece, ...]  # in the built-in symbols
    language: str = BUILT_IN_LANGUAGE
    notation: Notation = field(default_factory=Notation)

    @property
    def text(self) -> str:
        return "".join(
            text if verbatim else self.notation.shown(text, self.language)
            for text, verbatim in self.pieces
        )


@dataclass(frozen=True)
class BeatOutline:
    id: str
    headline: str
    question: bool = False

    @property
    def recap(self) -> bool:
        return self.id == RECAP


@dataclass(frozen=True)
class ChapterOutline:
    id: str
    title: str
    beats: tuple[BeatOutline, ...]

    def numbered(self, beat: str) -> tuple[int, BeatOutline]:
        """With its place in the chapter, from 1."""
        return next(pair for pair in enumerate(self.beats, 1) if pair[1].id == beat)


@dataclass(frozen=True)
class Revision:
    """What the built-in script has come to, since the edition that a user's file was made from."""

    new: tuple[str, ...] = ()  # added or rewritten entries that they have no words for
    reworded: tuple[str, ...] = ()  # entries of theirs whose built-in words have changed
    gone: Mapping[str, str] = field(default_factory=dict)  # entries of theirs that are no more


class NotedEntries(Mapping[str, str]):
    """The entries that a chapter may use, which note each one that is read."""

    def __init__(self, entries: Mapping[str, str], read: dict[str, str], prefix: str = "") -> None:
        self._entries, self._read, self._prefix = entries, read, prefix

    def __getitem__(self, name: str) -> str:
        self._read[self._prefix + name] = self._entries[name]
        return self._entries[name]

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


@dataclass(frozen=True)
class Script:
    """Templates by dotted name, such as `part-a.probe.sweep`, in the lecture's order."""

    language: str
    entries: Mapping[str, str]
    # The entries that a user's file leaves as they were, and so in the built-in language.
    inherited: frozenset[str] = field(default=frozenset(), compare=False)
    # The built-in script, if this one is a user's.
    base: "Script | None" = field(default=None, compare=False, repr=False)
    revision: Revision = field(default=Revision(), compare=False, repr=False)
    # What is so in this lecture, and decides between alternative entries.
    conditions: frozenset[str] = frozenset()
    # How often these beats are played, by their names, such as `example.update`.
    repeats: Mapping[str, int] = field(default_factory=dict)
    notation: Notation = field(default_factory=Notation)

    @property
    def title(self) -> str:
        return self._phrase("title", {}).text

    @property
    def deck_words(self) -> dict[str, str]:
        """The web deck's own words, which hold no symbols, and under `language`, theirs."""
        names = [name for name in self.entries if name.startswith(DECK)]
        untranslated = all(map(self.is_untranslated, names))
        words = {name.removeprefix(DECK): self.entries[name].format() for name in names}
        return {"language": BUILT_IN_LANGUAGE if untranslated else self.language, **words}

    @cached_property
    def chapters(self) -> tuple[ChapterOutline, ...]:
        return tuple(
            ChapterOutline(name.split(".")[0], self._phrase(name, {}).text, self._beats(name))
            for name in self.entries
            if name.split(".")[1:] == ["title"] and not name.startswith(SHARED_TABLES)
        )

    def text_of(self, chapter: str) -> str:
        """All the text that a chapter can depend on."""
        built_in = (self.base or self)._entries_of(chapter)
        entries = self._entries_of(chapter)
        chosen = [self._alternatives[name] for name in entries if name in self._alternatives]
        return repr((self.language, entries, chosen, self.notation, built_in))

    def entry_of(self, name: str) -> str:
        """The entry that gives the words for this name, which may have numbers in it."""
        if name not in self.entries:
            name = NUMBER.sub("", name)
        return self._alternatives.get(name, name)

    def noting(self, chapter: str, read: dict[str, str]) -> "Script":
        """The part of the script that a chapter may use. What is read from it is put in `read`."""
        base = self.base and replace(
            self.base, entries=NotedEntries(self.base.entries, read, "built-in ")
        )
        return replace(self, entries=NotedEntries(self._entries_of(chapter), read), base=base)

    def word(self, name: str, /, **values: Value) -> Phrase:
        """A label that all chapters share."""
        return self._phrase(f"words.{name}", values)

    def phrase(self, name: str, /, **values: Value) -> Phrase:
        """Any entry, by its full name, as it is shown."""
        return self._phrase(name, values)

    def line(self, name: str, /, **values: Value) -> Line:
        """A line of narration: one template gives both the caption and the speech."""
        caption = self._phrase(name, values)
        entry = self.entry_of(name)
        speech = self.speech(entry, self.entries[entry], values)
        varies = any(verbatim for _, verbatim in caption.pieces) or (
            caption.text != "".join(text for text, _ in caption.pieces)
        )
        # Other words need another recording, and so another name.
        name += "".join(entry.partition(IF)[1:])
        return Line(name, caption.text, speech, varies, self.is_untranslated(entry))

    def speech(self, name: str, template: str, values: Mapping[str, Value]) -> str:
        """What a voice is given for this line's template, or for a part of it."""
        speech = "".join(
            piece.text if piece.verbatim else self.readings(name).spoken(piece.text)
            for piece in self._pieces(name, template, values, spoken=True)
        )
        return re.sub(r" (?=[.,;:?!](?!\d)|['’]s\b)", "", " ".join(speech.split()))

    def readings(self, name: str) -> Readings:
        """How the symbols in this line are said."""
        return self._readings[self.language_of(name)]

    def language_of(self, name: str) -> str:
        return BUILT_IN_LANGUAGE if name in self.inherited else self.language

    def is_untranslated(self, name: str) -> bool:
        return family(self.language_of(name)) != family(self.language)

    def _entries_of(self, chapter: str) -> dict[str, str]:
        return {
            name: template
            for name, template in self.entries.items()
            if name.split(".")[0] in (chapter, *SHARED_TABLES)
            or name.split(".")[-1].split(IF)[0] == "title"
        }

    def _beats(self, title: str) -> tuple[BeatOutline, ...]:
        chapter = title.removesuffix("title")
        return tuple(
            BeatOutline(
                id=beat.removeprefix(chapter),
                headline=self._phrase(f"{beat}.headline", {}).text,
                question=self.entry_of(f"{beat}.{QUESTION}") in self.entries,
            )
            for name in self.entries
            if name.startswith(chapter) and name.endswith(".headline")
            for beat in self._playings(name.removesuffix(".headline"))
        )

    def _playings(self, beat: str) -> list[str]:
        """A beat whose headline holds its number is numbered. Any other is played once at most."""
        times = self.repeats.get(beat, 1)
        if "{number}" not in (self.base or self).entries[f"{beat}.headline"]:
            return [beat] * times
        return [f"{beat}-{number}" for number in range(1, times + 1)]

    def _phrase(self, name: str, values: Mapping[str, Value]) -> Phrase:
        if numbered := NUMBER.search(name):
            values = {"number": int(numbered[1]), **values}
        name = self.entry_of(name)
        if name not in self.entries:
            raise RenderError(
                f"The script has no entry {name} that can be used here. A chapter can use its own "
                f"entries, [words] and the titles.{suggestion(name, self.entries)}"
            )
        pieces = self._pieces(name, self.entries[name], values, spoken=False)
        return Phrase(tuple(pieces), self.language_of(name), self.notation)

    def _pieces(
        self, name: str, template: str, values: Mapping[str, Value], spoken: bool
    ) -> Iterator[Piece]:
        for text, placeholder, noun, _ in Formatter().parse(template):
            yield Piece(text, verbatim=False)
            if placeholder is None:
                continue
            value = values[placeholder]
            if isinstance(value, str):
                # A voice would take [[…]] in a name for phonemes.
                yield Piece(value.replace("[", " ") if spoken else value, verbatim=True)
                continue
            figure = value if isinstance(value, Figure) else Figure(value)
            digits = self._spoken_figure(figure) if spoken else figure.written(self.language)
            yield Piece(digits, verbatim=True)
            if noun:
                # A translated noun has no place in a sentence that is not translated.
                nouns = self.base if self.base and self.is_untranslated(name) else self
                yield Piece(" " + nouns._plural(noun, figure.value), verbatim=False)

    def _plural(self, noun: str, count: float) -> str:
        form = Locale.parse(self.language.replace("-", "_")).plural_form(count)
        return self.entries.get(f"plurals.{noun}.{form}", self.entries[f"plurals.{noun}.other"])

    def _spoken_figure(self, figure: Figure) -> str:
        digits, exponent = figure.parts(self.language)
        if exponent is not None:
            power = str(exponent).replace("-", MINUS)
            digits = self.entries["numbers.power"].format(digits=digits, exponent=power)
        return digits.replace(MINUS, self.entries["numbers.minus"] + " ")

    @cached_property
    def _alternatives(self) -> dict[str, str]:
        """Of several that apply, the one with the most conditions wins, and then the last."""
        applying = [
            name
            for name in self.entries
            if IF in name and self.conditions.issuperset(name.split(IF)[1:])
        ]
        return {name.split(IF)[0]: name for name in sorted(applying, key=lambda n: n.count(IF))}

    @cached_property
    def _readings(self) -> dict[str, Readings]:
        prefix = "symbols."
        table = {n.removeprefix(prefix): v for n, v in self.entries.items() if n.startswith(prefix)}
        return {
            each: Readings(self.notation.readings(table, each), each)
            for each in {self.language, BUILT_IN_LANGUAGE}
        }
