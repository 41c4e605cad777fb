"""Finds a word that a scene names in a line, however the line has been reworded."""

import re
import unicodedata
from itertools import takewhile
from typing import NamedTuple

from production.errors import RenderError
from production.script.readings import STYLED_LETTER
from production.script.symbols import LETTER, family, symbol_pattern
from production.script.templates import Script, Value
from production.script.toml_files import suggestion
from production.script.writing import GREEK, LATIN, UNSPACED

PUNCTUATION = ".,:;!?¿¡…\"'“”„‘’«»‹›()\\[\\]{}—、。，：；！？（）「」،؛؟\u200b-\u200f"
# Latin and Greek letters and signs hold together, as in ‖w‖², and part from those of other
# scripts, which may touch a symbol. A hyphen joins only the halves of a word: counter-clockwise.
_OTHER_LETTER = rf"(?![{LATIN}{GREEK}]){LETTER}|[{UNSPACED}]"
WORD = re.compile(
    r"\{(?P<placeholder>\w+)(?::[^{}]*)?\}"
    rf"|(?:{_OTHER_LETTER})+"
    rf"|(?:(?!{_OTHER_LETTER})[^\s{PUNCTUATION}-]"
    rf"|(?<=[{LATIN}]{{2}})-(?=[{LATIN}])|(?<=\d)[.,](?=\d))+"
)
# Two letters in a row, or one that is a word in English.
ENGLISH = re.compile(f"[{LATIN}]{{2}}|^[ai]$")

# What a character adds to the time that a line takes, in letters. A digit is a word or two.
DIGIT_LETTERS = 6
PAUSE_LETTERS = 4


class Word(NamedTuple):
    text: str
    place: int  # in the template


def place_in_speech(
    script: Script, name: str, values: dict[str, Value], text: str, occurrence: int
) -> int:
    """How many characters of the line's speech come before these words of the built-in line."""
    built_in, name = script.base or script, script.entry_of(name)
    wanted = [word.text for word in _words(text)]
    places = _places(wanted, built_in.entries[name])
    if not 1 <= occurrence <= len(places):
        raise RenderError(_not_found(name, built_in.entries[name], text, occurrence, len(places)))
    own = _places(wanted, script.entries[name])
    language = script.language_of(name)
    if family(language) != family(built_in.language):
        own = [place for place in own if _is_notation(wanted, script, name, place)]
    if occurrence <= len(own):
        return _spoken_before(script, name, values, own[occurrence - 1])
    place = _spoken_before(built_in, name, values, places[occurrence - 1])
    share = share_before(built_in.speech(name, built_in.entries[name], values), place)
    speech = script.speech(name, script.entries[name], values)
    return min(range(len(speech) + 1), key=lambda each: abs(share_before(speech, each) - share))


def share_before(speech: str, place: int) -> float:
    """About how much of a line's time has passed when a speaker reaches that character."""
    # The last stop is no pause within the line.
    speech = speech.rstrip(".?!")
    return _letters(speech[:place]) / max(1, _letters(speech))


def _letters(speech: str) -> int:
    digits, pauses = len(re.findall(r"\d", speech)), len(re.findall(r"[.,:;?!] ", speech))
    return len(speech) + (DIGIT_LETTERS - 1) * digits + PAUSE_LETTERS * pauses


def _words(template: str) -> list[Word]:
    # A doubled brace is only a brace, and what follows it is no placeholder.
    plain = _upright(template).replace("{{", "  ")
    return [
        Word(f"{{{word['placeholder']}}}" if word["placeholder"] else word[0].lower(), word.start())
        for word in WORD.finditer(plain)
    ]


def _upright(text: str) -> str:
    return re.sub(STYLED_LETTER, lambda letter: unicodedata.normalize("NFKC", letter[0]), text)


def _places(wanted: list[str], template: str) -> list[int]:
    words = _words(template)
    return [
        first.place
        for index, first in enumerate(words)
        if wanted and [word.text for word in words[index : index + len(wanted)]] == wanted
    ]


def _is_notation(wanted: list[str], script: Script, name: str, place: int) -> bool:
    """Whether the words mean the same in a translation, as symbols and placeholders do."""
    if any(ENGLISH.search(word) for word in wanted if not word.startswith("{")):
        return False
    template = script.entries[name]
    if len(wanted[0]) > 1:
        return True
    # A letter alone may be a word there, as w is in Polish.
    return bool(symbol_pattern([template[place]], script.language).match(template, place))


def _spoken_before(script: Script, name: str, values: dict[str, Value], place: int) -> int:
    """A symbol may be read otherwise when it is cut short, so only what agrees is counted."""
    template = script.entries[name]
    whole, opening = (script.speech(name, part, values) for part in (template, template[:place]))
    agreed = sum(takewhile(bool, map(str.__eq__, whole, opening)))
    return len(whole) - len(whole[agreed:].lstrip())


def _not_found(name: str, template: str, text: str, occurrence: int, count: int) -> str:
    if count:
        times = "once" if count == 1 else f"{count} times"
        return f'The line {name} has "{text}" {times}, so there is no occurrence {occurrence}.'
    words, length = [word.text for word in _words(template)], max(1, len(_words(text)))
    runs = [" ".join(words[index : index + length]) for index in range(len(words))]
    nearest = suggestion(text.lower(), runs)
    return f'The line {name} has no "{text}".{nearest} It reads: {template}'
