"""The built-in script, its earlier editions, and a user's changes to it."""

from functools import cache
from pathlib import Path

from production.script.carrying import written_out
from production.script.editions import Edition
from production.script.loading import FORMAT, read_edition, read_script
from production.script.templates import Script

BUILT_IN = Path(__file__).with_name("script.toml")


def load_script(path: Path | None = None) -> Script:
    return read_script(path, _built_in(), earlier_editions()) if path else _built_in()


def script_text(script: Script | None = None) -> str:
    """The whole script with its comments, for a lecturer to edit."""
    return written_out(script or _built_in(), BUILT_IN.read_text(encoding="utf-8"))


def tie_conditions(ties: str) -> set[str]:
    """For entries such as `tie-if-ties-positive`. `ties-decided` is either class's winning them."""
    return set() if ties == "mistake" else {f"ties-{ties}", "ties-decided"}


@cache
def earlier_editions() -> tuple[Edition, ...]:
    return tuple(read_edition(BUILT_IN.with_stem(f"script-{n}")) for n in range(1, FORMAT))


@cache
def _built_in() -> Script:
    return read_script(BUILT_IN)
