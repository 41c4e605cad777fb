"""Sets a script's words, with the symbols among them as mathematics."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from production.script.notation import WORDS, Notation, upright
from production.script.symbols import symbol_pattern
from production.script.templates import Phrase, Piece
from production.script.writing import formulas_kept, is_right_to_left
from scenes.kit.text.formulas import with_symbols_set
from scenes.kit.text.typeset import Typeset, literal, typeset

# How a script types the symbols that are set as mathematics when they stand in its words.
TYPED = {
    "w*": "w^*",
    "w₀": "w_0",
    "‖w*‖": "norm(w^*)",
    "‖w‖": "norm(w)",
    "‖p‖²": "norm(p)^2",
    "‖w‖²": "norm(w)^2",
    "→": "->",
    "≈": "approx",
    "w·w*": "w dot w^*",
    "w·x": "w dot x",
    "w·p": "w dot p",
    "w·(p)": "w dot (p)",
    "(p)·w*": "(p) dot w^*",
    "√k": "sqrt(k)",
    "P′": "P'",
    "δ": "delta",
    "δ²": "delta^2",
    "θ": "theta",
    "β": "beta",
    "α": "alpha",
    "Γ": "Gamma",
    "≤": "<=",
    "≥": ">=",
    **{letter: letter for letter in "wxypuktdbR"},
    # Italic ones are symbols even where the plain letter is a word, as w is in Polish.
    **dict(zip("𝑤𝑥𝑦𝑝𝑢𝑘𝑡𝑑𝑏𝑅", "wxypuktdbR", strict=True)),
}
# Text that runs right to left mirrors these. Set as mathematics, they would say the opposite.
MIRRORED = ("≤", "≥")
LONGEST_UNBROKEN = 16


def typeset_phrase(phrase: Phrase, wrap_at: float | None = None) -> Typeset:
    return typeset(phrase_markup(phrase), wrap_at, phrase.language, runs_leftward(phrase))


def runs_leftward(phrase: Phrase) -> bool:
    """The script's own words decide, and a name only if it stands without any."""
    own = " ".join(piece.text for piece in phrase.pieces if not piece.verbatim)
    return is_right_to_left(own if any(map(str.isalpha, own)) else phrase.text)


def phrase_markup(phrase: Phrase) -> str:
    """Markup for script text. Nothing in the text is ever read as markup."""
    leftward, notation, language = runs_leftward(phrase), phrase.notation, phrase.language
    pieces = [
        piece if piece.verbatim else Piece(notation.bracketed(piece.text, language), False)
        for piece in phrase.pieces
    ]
    return "".join(
        markup
        for text, verbatim in (_with_formulas_kept(pieces) if leftward else pieces)
        for markup in ([_breakable(text)] if verbatim else _set(text, notation, language, leftward))
    )


def _set(text: str, notation: Notation, language: str, leftward: bool) -> Iterator[str]:
    position = 0
    for symbol in _typed(notation, language, leftward).finditer(text):
        source = TYPED.get(symbol["symbol"], symbol["symbol"])
        source += f"_{upright(symbol['index'])}" if symbol["index"] else ""
        yield _breakable(text[position : symbol.start()])
        yield f"${with_symbols_set(source, notation, 0)}$"
        position = symbol.end()
    yield _breakable(text[position:])


@cache
def _typed(notation: Notation, language: str, leftward: bool) -> re.Pattern[str]:
    typed = [each for each in TYPED if not (leftward and each in MIRRORED)]
    moved = [each for each in notation.changes if each not in WORDS]
    symbol = symbol_pattern({*typed, *moved}, language).pattern
    return re.compile(f"(?P<symbol>{symbol})(?P<index>[₁-₉])?")


def _with_formulas_kept(pieces: list[Piece]) -> list[Piece]:
    characters = iter(formulas_kept("".join(piece.text for piece in pieces)))
    return [p._replace(text="".join(islice(characters, len(p.text)))) for p in pieces]


def _breakable(text: str) -> str:
    """A name with no spaces in it must still be able to wrap."""
    return literal(
        re.sub(rf"[!-~À-ɏ]{{{LONGEST_UNBROKEN}}}(?=[!-~À-ɏ]{{4}})", "\\g<0>\u200b", text)
    )
