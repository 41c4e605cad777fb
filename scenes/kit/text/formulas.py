"""Sets Typst mathematics, with each symbol as the course writes it and in its role's colour."""

import re

from production.errors import RenderError
from production.script.notation import Letter, Notation, Symbol
from production.script.symbols import symbol_pattern
from scenes.kit.text.typeset import NotTypst, Typeset, typeset
from scenes.theme import ROLES

# Role 0 is the colour of the text that a symbol stands in.
ROLE_INDEX = {role: index for index, role in enumerate(ROLES, start=1)}

SYMBOL_ROLES = {
    "w*": "best",
    "w₀": "weight",
    "w": "weight",
    "b": "weight",
    "u": "best",
    "p": "positive",
    "δ": "floor",
    "R": "ceiling",
    "Γ": "best",
}
# How a formula spells the symbols that a script types otherwise.
SPELLINGS = {
    "w^*": "w*",
    "w_0": "w₀",
    **dict(zip(("delta", "theta", "beta", "eta", "Gamma"), "δθβηΓ", strict=True)),
}
ACCENTS = {"\u0302": "hat", "\u0304": "macron", "\u0303": "tilde"}

_TERM = re.compile(r"\[(\w+)(?: (\w+))?:")
# A string, a term's name and a named argument hold no symbols.
_NOT_MATHEMATICS = rf'"(?:\\.|[^"\\])*"|{_TERM.pattern}|(?<=[(,] )\w+:|(?<=[(,])\w+:'
_EDGES = r"(?:[\s\]]|\[\w+(?: \w+)?:)*"


def typeset_formula(source: str, notation: Notation) -> tuple[Typeset, list[str]]:
    """Typst mathematics in which `[name: …]` is a term, and the terms' names by their indices.

    A term that is named for a role has its colour, and `[name role: …]` gives any term one.
    Index 0, with no name, is all that lies outside the terms.
    """
    names, pieces, rest = [""], [], _bracketed(source, notation)
    while found := _TERM.search(rest):
        name, role = found[1], found[2] or found[1]
        if found[2] and role not in ROLE_INDEX:
            raise RenderError(f"In the formula {source}, {role} is no role of the theme.")
        names += [name] * (name not in names)
        term, end = names.index(name), _closing(rest, found.end(), source)
        body = rest[found.end() : end].strip()
        body = with_symbols_set(body, notation, None if role in ROLE_INDEX else term)
        pieces += [with_symbols_set(rest[: found.start()], notation, 0)]
        pieces += [f"tint(#{term}, #{ROLE_INDEX.get(role, 0)}, #${body}$)"]
        rest = rest[end + 1 :]
    pieces.append(with_symbols_set(rest, notation, 0))
    try:
        return typeset(f"$display(#${''.join(pieces)}$)$"), names
    except NotTypst as error:
        raise RenderError(f"The formula {source} is not Typst mathematics: {error}") from None


def with_symbols_set(source: str, notation: Notation, term: int | None) -> str:
    """Without a term to belong to, symbols take the colour of what they stand in."""

    def set_one(found: re.Match[str]) -> str:
        if not (spelt := found["symbol"]):
            return found[0]
        built_in, index = SPELLINGS.get(spelt, spelt), found["index"] or ""
        if built_in in notation.changes:
            symbol = notation.symbols[built_in]
            spelt, index = _typst(symbol.indexed(index[1:]) if index else symbol), ""
        if term is None or built_in not in SYMBOL_ROLES:
            return spelt + index
        return f"tint(#{term}, #{ROLE_INDEX[SYMBOL_ROLES[built_in]]}, {spelt}){index}"

    return re.sub(_symbols(notation), set_one, source)


def _bracketed(source: str, notation: Notation) -> str:
    def enclosed(found: re.Match[str]) -> str:
        symbol = notation.symbols.get(SPELLINGS.get(found["symbol"], found["symbol"]))
        before, after = source[: found.start()], source[found.end() :]
        dotted = re.search(rf"\bdot{_EDGES}$", before) or re.match(rf"{_EDGES}dot\b", after)
        needed = symbol and symbol.needs_brackets(bool(dotted), after.lstrip("]").startswith("^"))
        return f"({found[0]})" if needed else found[0]

    return re.sub(_symbols(notation), enclosed, source) if notation.symbols else source


def _symbols(notation: Notation) -> str:
    symbol = symbol_pattern({*SPELLINGS, *SYMBOL_ROLES, *notation.symbols} - {"w*", "w₀"}).pattern
    return rf"{_NOT_MATHEMATICS}|(?P<symbol>{symbol})(?P<index>_\w\b)?"


def _typst(symbol: Symbol) -> str:
    return " thin ".join(map(_typst_letter, symbol.factors))


def _typst_letter(factor: Letter) -> str:
    letter, accent = factor.letter[0], factor.letter[1:]
    source = f"{ACCENTS[accent]}({letter})" if accent else letter
    for sign, small in (("_", factor.under), ("^", factor.over)):
        if small:
            source += sign + "(" + re.sub(r"\w{2,}", r'"\g<0>"', small) + ")"
    return source


def _closing(text: str, start: int, source: str) -> int:
    depth = 1
    for place in range(start, len(text)):
        depth += (text[place] == "[") - (text[place] == "]")
        if not depth:
            return place
    raise RenderError(f"In the formula {source}, a term has no closing bracket.")
