"""A course's symbols, in place of the built-in ones that scripts and formulas are written in.

Text keeps the built-in symbols for as long as it can, since colours, readings and the words that
motion waits for are all found by them. It changes only as it is shown or said.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from production.script.readings import Readings
from production.script.symbols import LOWERED, symbol_pattern

# One-letter words of English, which are symbols only in italics.
WORDS = ("a", "A", "I")
ACCENT = "[\u0302\u0304\u0303]"  # a hat, a bar or a tilde
_SMALL = {
    "_": dict(zip("0123456789aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
    "^": dict(zip("0123456789in()*′", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁱⁿ⁽⁾*′", strict=True)),
}
_PLACEHOLDER = r"\{[^{}]*\}"


class Letter(NamedTuple):
    """With any accent, and with what stands under and over it, as plain characters."""

    letter: str
    under: str = ""
    over: str = ""

    def __str__(self) -> str:
        return self.letter + _small("_", self.under) + _small("^", self.over)


class Symbol(NamedTuple):
    """One letter, or a product such as y x."""

    factors: tuple[Letter, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.factors))

    @property
    def is_product(self) -> bool:
        return len(self.factors) > 1

    def needs_brackets(self, dotted: bool, raised: bool) -> bool:
        return (self.is_product and (dotted or raised)) or (raised and bool(self.factors[-1].over))

    def indexed(self, index: str) -> "Symbol":
        """One of several, such as y₁ x₁. The index replaces any that it has."""
        return Symbol(tuple(Letter(factor.letter, index) for factor in self.factors))


@dataclass(frozen=True)
class Notation:
    # The course's symbol for each built-in one, as a script types that. Empty if none differs.
    symbols: Mapping[str, Symbol] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(tuple(self.symbols.items()))

    @cached_property
    def changes(self) -> dict[str, str]:
        return {ours: str(theirs) for ours, theirs in self.symbols.items() if ours != str(theirs)}

    def shown(self, text: str, language: str = "en") -> str:
        def replaced(found: re.Match[str]) -> str:
            symbol = self.symbols[self._built_in(found["symbol"])]
            return str(symbol.indexed(upright(found["index"])) if found["index"] else symbol)

        pattern = f"(?P<symbol>{self._pattern(language)})(?P<index>[{LOWERED}]*)"
        return re.sub(pattern, replaced, self.bracketed(text, language)) if self.symbols else text

    def bracketed(self, text: str, language: str) -> str:
        """Still in the built-in symbols, with the brackets that the course's will need."""

        def enclosed(found: re.Match[str]) -> str:
            before, after = text[: found.start()].rstrip(), text[found.end() :]
            dotted = before.endswith(("·", "⋅")) or after.lstrip().startswith(("·", "⋅"))
            raised = after.startswith(("²", "³", "^", "ᵀ"))
            needed = self.symbols[self._built_in(found[0])].needs_brackets(dotted, raised)
            return f"({found[0]})" if needed else found[0]

        return re.sub(self._pattern(language), enclosed, text) if self.symbols else text

    def readings(self, table: Mapping[str, str], language: str) -> dict[str, str]:
        """A `[symbols]` table that says the course's symbols for the built-in ones.

        "1/δ" = "one over delta" becomes "one over gamma", so a translation's readings still serve.
        """
        readings = Readings(table, language)

        def said(text: str) -> str:
            return " ".join(readings.spoken(text).split())

        def reading(text: str) -> str:
            shown = self.shown(text, language)
            if shown == text or shown in table:
                return said(shown)
            parts = self._parts(text, language)
            names = {said(part).casefold(): part for part in parts}
            pattern = re.compile(symbol_pattern(names).pattern, re.IGNORECASE)
            if parts == [text] or len(pattern.findall(said(text))) != len(parts):
                apart = re.sub(f"(?={ACCENT})", " ", shown)
                return said(re.sub(r"\b[aA]\b", lambda word: _italic(word[0]), apart))
            return pattern.sub(lambda name: reading(names[name[0].casefold()]), said(text))

        spellings = (each for symbol in self.symbols for each in _spellings(symbol))
        changed = (each for each in (*table, *spellings) if self.shown(each, language) != each)
        return {**table, **{text: reading(text) for text in changed}}

    def in_built_in_symbols(self, template: str, built_in: str, language: str) -> str:
        """A user's line, which may have the course's symbols, the built-in ones or both.

        Where the weights are θ, a θ is the weights. It is the angle only if the line has a w too,
        or if the built-in line has that angle and this one has not given it its new letter.
        """

        def has(text: str, symbol: object) -> bool:
            return bool(
                symbol_pattern([str(symbol)], language).search(re.sub(_PLACEHOLDER, "", text))
            )

        def means(typed: str, role: str) -> bool:
            if typed not in self.symbols:
                return not re.fullmatch("[A-Za-z]", typed)  # which may be a word, or "Part B"
            still_built_in = has(built_in, typed) and not has(template, self.symbols[typed])
            return not (has(template, role) or still_built_in)

        meanings = {
            str(symbol): role
            for role, symbol in self.symbols.items()
            if role in self.changes and not symbol.is_product
            if means(self._stem(str(symbol)), self._stem(role))
        }
        pattern = f"{_PLACEHOLDER}|{symbol_pattern([*meanings, *self.symbols], language).pattern}"
        return re.sub(pattern, lambda found: meanings.get(found[0], found[0]), template)

    def _stem(self, symbol: str) -> str:
        """θ* is read as its θ is."""
        return symbol[0] if symbol[1:] == "*" and symbol[0] in self.symbols else symbol

    def _parts(self, text: str, language: str) -> list[str]:
        """Its symbols. w* counts as its w, where the course's follows from that."""
        found = re.findall(self._pattern(language), text)
        follows = [self.shown(each) == self.shown(each[0]) + each[1:] for each in found]
        return [each[0] if same else each for each, same in zip(found, follows, strict=True)]

    def _built_in(self, spelling: str) -> str:
        return spelling if spelling in self.symbols else upright(spelling[0]) + spelling[1:]

    def _pattern(self, language: str) -> str:
        return _pattern_of(tuple(self.symbols), language)


def upright(text: str) -> str:
    """Without bold or italics, and with small characters at full size."""
    return unicodedata.normalize("NFKC", text)


@cache
def _pattern_of(symbols: tuple[str, ...], language: str) -> str:
    spellings = [each for symbol in symbols for each in _spellings(symbol)]
    return symbol_pattern(spellings, language).pattern


def _spellings(symbol: str) -> list[str]:
    if not re.fullmatch("[A-Za-z]", symbol):
        return [symbol]
    return [_italic(symbol), *[symbol] * (symbol not in WORDS)]


def _italic(letter: str) -> str:
    case = "CAPITAL" if letter.isupper() else "SMALL"
    return unicodedata.lookup(f"MATHEMATICAL ITALIC {case} {letter}")


def _small(sign: str, text: str) -> str:
    """In Unicode's small characters, unless it is a word, which a voice could not read in those."""
    if all(each in _SMALL[sign] for each in text) and not re.search("[a-z]{2}", text):
        return "".join(_SMALL[sign][each] for each in text)
    return sign + text
