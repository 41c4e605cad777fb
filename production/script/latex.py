"""Finds the LaTeX that a lecturer types from habit, and knows what to type in its place."""

import re
from html.entities import html5

from production.errors import InputError

COMMAND = re.compile(r"\\([A-Za-z]{2,}|[][(){}|,;!%])")
# HTML names most characters as LaTeX does. These are the ones that it lacks or gives to others.
CHARACTERS = {name[:-1]: text for name, text in html5.items() if name.endswith(";")} | {
    **{"cdot": "·", "circ": "°", "star": "*", "to": "→", "sqrt": "√", "infty": "∞"},
    **{"neq": "≠", "neg": "¬", "partial": "∂", "ldots": "…", "dots": "…", "frac": "/"},
    **{"%": "%", **dict.fromkeys(("|", "norm", "lVert", "rVert"), "‖")},
    **dict.fromkeys(("dot", "ddot", "tilde", "breve", "it", "af", "ic"), ""),
    **dict.fromkeys(("newline", "newcommand", "noindent", "nonumber"), ""),
}
# TOML's own escapes, and the word that may follow one.
ESCAPE = re.compile(r"\\(\\|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|[A-Za-z]+|.)")


def with_commands_kept(toml: str) -> str:
    r"""Doubles each command's backslash. TOML would read \theta as a tab and "heta"."""

    def kept(escape: re.Match[str]) -> str:
        word = escape[1]
        is_new_line = word.startswith("n") and word not in CHARACTERS
        is_escape = is_new_line or re.match(r"t[A-Z]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}", word)
        return "\\" * bool(COMMAND.fullmatch(escape[0]) and not is_escape) + escape[0]

    return ESCAPE.sub(kept, toml)


def refuse_commands(name: str, text: str) -> None:
    if commands := list(dict.fromkeys(COMMAND.findall(f"{name} {text}"))):
        swaps = [f"{CHARACTERS[each]} for \\{each}" for each in commands if CHARACTERS.get(each)]
        listed = ", ".join(f"\\{each}" for each in commands)
        advice = ", ".join(swaps) or "the characters themselves, such as θ, ≤ and ‖w‖²"
        name = re.sub(r"\\+", r"\\", name)
        raise InputError(f"{name} has LaTeX ({listed}), but must be plain text. Type {advice}.")
