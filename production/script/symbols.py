"""Tells the mathematical symbols in a sentence from the letters of its words."""

import re
from collections.abc import Iterable
from functools import cache

from production.script.writing import GREEK, LATIN, UNSPACED

RAISED = "¹²³⁰-ⁿ"
LOWERED = "₀-₎"
SMALL_LETTERS = "ʰ-ʸᴬ-ᶿₐ-ₜⱼ"
LETTER = rf"[^\W\d_{RAISED}{LOWERED}{SMALL_LETTERS}]"
# A symbol goes on being a word, or a number, only with more of its own kind. So δ stands alone
# between Chinese characters and in δ², but ² does not in 10²³.
KINDS = (
    *(f"[{characters}]" for characters in (LATIN, GREEK, "0-9", RAISED, LOWERED)),
    f"(?![{UNSPACED}]){LETTER}",
)

# Letters of the lecture that are words too. They are taken so before another word.
ONE_LETTER_WORDS = {
    "pl": "wu",
    **dict.fromkeys(("cs", "sk", "hr", "bs", "sr"), "ku"),
    **dict.fromkeys(("nl", "af", "mt", "uz"), "u"),
    "sl": "k",
    **dict.fromkeys(("es", "fr", "cy"), "y"),
}
# In these, an apostrophe joins any ending to a symbol. Elsewhere it marks an elision: d'autres.
ENDINGS_AFTER_APOSTROPHE = ("tr", "az")


def family(language: str) -> str:
    return language.partition("-")[0]


def symbol_pattern(symbols: Iterable[str], language: str = "en") -> re.Pattern[str]:
    """Matches the longest symbol that is not part of a word."""
    longest_first = sorted(symbols, key=len, reverse=True)
    return re.compile("|".join(_alone(each, family(language)) for each in longest_first) or "(?!)")


@cache
def _alone(symbol: str, language: str) -> str:
    before = "".join(rf"(?<!{kind})(?<!{kind}['’])" for kind in _kind(symbol[0]))
    after = "".join(f"(?!{kind})" for kind in _kind(symbol[-1]))
    if re.fullmatch("[A-Za-z]", symbol):
        after += f"(?!{'|'.join(_as_a_word(symbol, language))})"
    return before + re.escape(symbol) + after


def _kind(character: str) -> list[str]:
    return [kind for kind in KINDS if re.match(kind, character)][:1]


def _as_a_word(letter: str, language: str) -> Iterable[str]:
    """What can follow a letter to show that it is no symbol."""
    yield rf"(?<=[{LATIN}]-.)-[{LATIN}]"  # a-t-il
    if language not in ENDINGS_AFTER_APOSTROPHE:
        yield rf"['’](?!(?:s|th)\b)[{LATIN}]"
    if language != "en":
        yield r"\. ?[a-zà-ÿ]{1,2}\."  # d. h.
        yield r"(?<=\b[a-z]\..)\.|(?<=\b[a-z]\. .)\."
    if letter in ONE_LETTER_WORDS.get(language, ""):
        yield r" [\w„“\"‖]"
    if (language, letter) == ("es", "u"):
        yield " h?o"  # uno u otro
