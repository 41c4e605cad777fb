"""A symbol as a lecturer types it: θ₀, theta_0, w^*, ŵ, or the product y x."""

import re
import unicodedata

from production.script.latex import CHARACTERS
from production.script.notation import ACCENT, Letter, Symbol, upright
from production.script.symbols import LOWERED, RAISED
from production.script.writing import GREEK

_NAMES = sorted(
    (name for name, text in CHARACTERS.items() if re.fullmatch(f"[{GREEK}]", text)),
    key=len,
    reverse=True,
)
_SPELT_OUT = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(_NAMES)})(?![A-Za-z])")
_LETTER = f"[A-Za-z{GREEK}\U0001d400-\U0001d7cb]{ACCENT}?"
_UNDER = rf"_\{{\w+\}}|_[A-Za-z0-9]+|[{LOWERED}ₐ-ₜᵢ-ᵥⱼ]+|\d"
_OVER = rf"\^?[*′]|\^\{{[\w()*]+\}}|\^\(\w+\)|\^[A-Za-z0-9]+|[{RAISED}]+"
_FACTOR = re.compile(f"({_LETTER})({_UNDER})?({_OVER})?({_UNDER})?")
_TIMES = r"\s*[·⋅×]?\s*|\s+\*\s+"
LOOK_ALIKES = str.maketrans("∗⋆★'’", "***′′")


def symbol_from(text: str, product: bool = False) -> Symbol | None:
    """One letter or, if that is allowed, the product of two. None for anything else."""
    text = unicodedata.normalize("NFD", text).translate(LOOK_ALIKES).strip().strip("$")
    text = _SPELT_OUT.sub(lambda name: CHARACTERS[name[0]], text)
    if one := _FACTOR.fullmatch(text):
        return Symbol((_letter(*one.groups("")),))
    # In y*x, the star is a multiplication sign.
    two = re.fullmatch(
        f"{_FACTOR.pattern}(?:{_TIMES}){_FACTOR.pattern}", text.replace("*", " ").strip("()")
    ) or re.fullmatch(f"{_FACTOR.pattern}(?:{_TIMES}){_FACTOR.pattern}", text)
    if product and two:
        parts = two.groups("")
        return Symbol((_letter(*parts[:4]), _letter(*parts[4:])))
    return None


def _letter(letter: str, under: str, over: str, under_after: str) -> Letter:
    def plain(part: str) -> str:
        return upright(part).lstrip("_^").strip("{}")

    return Letter(letter, plain(under) + plain(under_after), plain(over))
