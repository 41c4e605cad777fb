"""Reading the TOML files that users keep: scripts, themes, courses and cuts."""

import tomllib
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from production.errors import InputError


def read_toml(path: Path, kind: str, newest_format: int) -> dict[str, Any]:
    return format_and_tables(path, kind, newest_format)[1]


def format_and_tables(
    path: Path, kind: str, newest_format: int, prepared: Callable[[str], str] = str
) -> tuple[int, dict[str, Any]]:
    """The file's format, which is 1 unless it says and is one that we can read, and the rest."""
    try:
        # What is pasted from a web page has no-break spaces, which TOML does not take for spaces.
        text = path.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")
        tables = tomllib.loads(prepared(text))
    except OSError as error:
        raise InputError(f"Cannot read the {kind} {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"The {kind} {path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f"The {kind} {path} is not valid TOML: {error}. "
            'Write each entry once, as name = "text", in straight quotes.'
        ) from error
    if not tables:
        raise InputError(f"The {kind} {path} has no entries. Add some, or leave the option out.")
    version = tables.pop("format", 1)
    if str(version) not in map(str, range(1, newest_format + 1)):
        raise InputError(
            f"The {kind} {path} says format = {version!r}, and this version reads formats up to "
            f"{newest_format}. Correct the number, or upgrade."
        )
    return int(version), tables


def refuse_unknown(entries: Iterable[str], known: Collection[str]) -> None:
    for name in entries:
        if name not in known:
            raise InputError(
                f"there is no entry called {name}.{suggestion(name, known)} "
                f"The entries are {', '.join(known)}."
            )


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or nothing if none is near."""
    return "".join(f" Did you mean {near}?" for near in get_close_matches(name, list(known), n=1))
