"""What each of the lecture's symbols stands for, and where it goes when a course takes it."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, combinations

from production.errors import InputError
from production.script.notation import Letter, Notation, Symbol, upright
from production.script.proofreading import own_entries
from production.script.symbols import symbol_pattern
from production.script.templates import Script

# The built-in symbol comes first, and then the letters that other courses have for that role.
CHOSEN = {
    "weights": "w θ β",
    "best": "w*",
    "start": "w₀",
    "margin": "δ γ ρ",
    "angle": "θ φ α ψ",
    "bias": "b c",
    "update": "p z",
    "radius": "R D L",
    "count": "k m",
}
# These only move aside. A course sets the first two by writing the update as their product.
OTHERS = {
    "label": "y t",
    "sample": "x z",
    "far point": "u v",
    "samples seen": "t s",
    "angle from the best": "β ψ α",
    "learning rate": "η α λ",
    "part along": "a s",
    "part across": "c q",
    "dimensions": "n m",
    "positives": "P S",
    "negatives": "N M",
}
ROLES = {role: letters.split() for role, letters in (CHOSEN | OTHERS).items()}
SPARE = "qzvsmjgfrλμξζχω"


def notation_for(chosen: Mapping[str, Symbol]) -> Notation:
    """Those symbols, with the built-in ones for the other roles wherever they are still free."""
    symbols = dict(chosen)
    if "update" in chosen and chosen["update"].is_product:
        label, sample = chosen["update"].factors
        symbols |= {"label": Symbol((label,)), "sample": Symbol((sample,))}
    _refuse_clashes(symbols)

    def settle(role: str, *candidates: Letter) -> None:
        taken = {_plain(symbol) for symbol in symbols.values()}
        free = (Symbol((each,)) for each in candidates if _plain(each) not in taken)
        if role not in symbols and (symbol := next(free, None)):
            symbols[role] = symbol

    lettered = [role for role in ROLES if role not in ("best", "start")]
    for role in lettered:
        settle(role, Letter(ROLES[role][0]))
    for role in lettered:
        settle(role, *map(Letter, chain(ROLES[role], SPARE)))
    w = symbols["weights"].factors[0].letter
    settle("best", Letter(w, over="*"), Letter(w, "best"), *map(Letter, SPARE))
    settle("start", Letter(w, "0"), Letter(w, over="(0)"), Letter(w, "start"), *map(Letter, SPARE))
    by_built_in = {ROLES[role][0]: symbols[role] for role in ROLES}
    differs = any(built_in != str(symbol) for built_in, symbol in by_built_in.items())
    return Notation(by_built_in if differs else {})


def symbols_astray(script: Script) -> Iterator[str]:
    """Names a user's line in which a role has another symbol than it has in the formulas."""
    for name in own_entries(script):
        assert script.base
        mine, built_in = (
            _symbols_in(each.entries[name], script.language) for each in (script, script.base)
        )
        for role in ("weights", "best", "margin", "angle"):
            ours, *others = ROLES[role]
            theirs = [s for s in mine - built_in if s in others or (role, s[1:]) == ("best", "*")]
            if theirs and ours in built_in - mine:
                yield (
                    f"{name} has {script.notation.shown(min(theirs))} where the formulas have "
                    f"{script.notation.shown(ours)}. A script does not change those. Set {role} "
                    "under [notation] in a --course file."
                )


def _symbols_in(template: str, language: str) -> set[str]:
    letters = [each for role in CHOSEN for each in ROLES[role]]
    pattern = rf"(?<!\w)[^\W\d]\*|{symbol_pattern(letters, language).pattern}"
    return set(re.findall(pattern, upright(template.replace("^*", "*"))))


def _refuse_clashes(symbols: Mapping[str, Symbol]) -> None:
    def named(role: str) -> str:
        return role if role in CHOSEN else f"the {role} in update"

    for role, symbol in symbols.items():
        if _plain(symbol) == "π":
            raise InputError(f"{named(role)} cannot be π, which the lecture needs for circles.")
    for (role, symbol), (other, its_symbol) in combinations(symbols.items(), 2):
        if _plain(symbol) == _plain(its_symbol):
            raise InputError(
                f"{named(role)} and {named(other)} are both {symbol}. Give each its own symbol."
            )


def _plain(symbol: Symbol | Letter) -> str:
    """A bold w and a plain one are one symbol, since they sound alike."""
    return upright(str(symbol))
