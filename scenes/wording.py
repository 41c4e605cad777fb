"""The built-in script, its earlier editions, and a user's changes to it."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from production.script.carrying import written_out
from production.script.editions import Edition
from production.script.loading import FORMAT, read_edition, read_script
from production.script.notation import Notation
from production.script.proofreading import own_entries
from production.script.templates import Script

BUILT_IN = Path(__file__).with_name("script.toml")


def load_script(path: Path | None = None) -> Script:
    return read_script(path, _built_in(), earlier_editions()) if path else _built_in()


def script_text(script: Script | None = None) -> str:
    """The whole script with its comments, for a lecturer to edit."""
    return written_out(script or _built_in(), BUILT_IN.read_text(encoding="utf-8"))


def for_course(script: Script, ties: str = "mistake", notation: Notation | None = None) -> Script:
    """In the course's symbols, and with the alternatives that its conventions call for."""
    notation, conditions = notation or Notation(), set(script.conditions)
    if ties != "mistake":
        conditions |= {f"ties-{ties}", "ties-decided"}
    if "p" in notation.symbols and notation.symbols["p"].is_product:
        conditions.add("product")
    built_in = (script.base or script).entries
    own = {
        name: notation.in_built_in_symbols(script.entries[name], built_in[name], script.language)
        for name in own_entries(script)
        if notation.symbols
    }
    entries = {**script.entries, **own}
    return replace(script, entries=entries, conditions=frozenset(conditions), notation=notation)


@cache
def earlier_editions() -> tuple[Edition, ...]:
    return tuple(read_edition(BUILT_IN.with_stem(f"script-{n}")) for n in range(1, FORMAT))


@cache
def _built_in() -> Script:
    return read_script(BUILT_IN)
