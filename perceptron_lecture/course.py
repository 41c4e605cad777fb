"""`--course`: a course's notation, its rule for ties, and its name and logo."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from perceptron_lecture.ready_files import ready_file, ready_names
from perceptron_lecture.typed_symbols import symbol_from
from production.errors import InputError
from production.script.latex import refuse_commands, with_commands_kept
from production.script.notation import Notation
from production.script.toml_files import format_and_tables, refuse_unknown, suggestion
from production.script.writing import width
from production.typed_paths import typed_path
from scenes.roles import CHOSEN, notation_for

if TYPE_CHECKING:
    from perceptron import Ties

FORMAT = 1
ENTRIES = ("name", "logo", "ties", "notation")
TIE_RULES: tuple["Ties", ...] = ("mistake", "positive", "negative")
# What fits over the headline at the smallest size that the back row can read.
LONGEST_NAME = 64


@dataclass(frozen=True)
class Course:
    name: str = ""
    logo: Path | None = None
    ties: "Ties" = "mistake"
    notation: Notation = field(default_factory=Notation)


def course_file(choice: str) -> Path:
    if path := ready_file("courses", choice):
        return path
    if not (path := typed_path(choice)).exists():
        names = ready_names("courses")
        raise InputError(
            f"There is no course file {choice}.{suggestion(choice, names)} "
            f"Give a file of yours, or one of the ready ones: {', '.join(names)}."
        )
    return path


def load_course(choice: str | None, ties: "Ties | None" = None) -> Course:
    """`ties` is from the command line, which wins."""
    if choice is None:
        return Course(ties=ties or Course.ties)
    path = course_file(choice)
    _, tables = format_and_tables(path, "course", FORMAT, with_commands_kept)
    try:
        entries = _lowered(tables)
        if misplaced := [name for name in entries if name in CHOSEN]:
            raise InputError(f"{misplaced[0]} belongs under the heading [notation].")
        refuse_unknown(entries, ENTRIES)
        own_ties = _ties(_text(entries, "ties") or Course.ties)
        logo = _logo(_beside(path, _text(entries, "logo")))
        notation = _notation(entries.get("notation", {}))
        return Course(_name(_text(entries, "name")), logo, ties or own_ties, notation)
    except InputError as error:
        raise InputError(f"In the course {path}: {error}") from None


def logo_file(choice: str) -> Path | None:
    """Where the course says that its logo is, even if nothing is there yet."""
    try:
        path = course_file(choice)
        _, tables = format_and_tables(path, "course", FORMAT, with_commands_kept)
        return _beside(path, _text(_lowered(tables), "logo"))
    except InputError:
        return None


def _lowered(table: Mapping[str, Any]) -> dict[str, Any]:
    lowered = {name.lower(): value for name, value in table.items()}
    if twice := [name for name in table if name != name.lower() and name.lower() in table]:
        raise InputError(f"{twice[0].lower()} is there twice. Keep one.")
    return lowered


def _text(entries: Mapping[str, Any], name: str) -> str:
    if not isinstance(text := entries.get(name, ""), str):
        raise InputError(f"{name} must be text, in quotes.")
    return text.strip()


def _name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if width(name) > LONGEST_NAME:
        raise InputError(f"name is on every frame, so keep it to {LONGEST_NAME} letters.")
    return name


def _ties(text: str) -> "Ties":
    for rule in TIE_RULES:
        if rule == text.lower():
            return rule
    raise InputError(
        f"ties cannot be {text!r}.{suggestion(text, TIE_RULES)} Choose from {', '.join(TIE_RULES)}."
    )


def _beside(course: Path, name: str) -> Path | None:
    return course.parent / typed_path(name.replace("\\", "/")) if name else None


def _logo(path: Path | None) -> Path | None:
    if path and not path.is_file():
        raise InputError(f"logo names {path}, and there is no such file.")
    return path


def _notation(table: object) -> Notation:
    if not isinstance(table, dict):
        raise InputError('notation is a heading. Write [notation], and under it weights = "θ".')
    entries, chosen = _lowered(table), {}
    if misplaced := [name for name in entries if name in (*ENTRIES, "format")]:
        raise InputError(f"{misplaced[0]} belongs at the top, above [notation].")
    refuse_unknown(entries, CHOSEN)
    for role in entries:
        refuse_commands(role, text := _text(entries, role))
        if (symbol := symbol_from(text, product=role == "update")) is None:
            product = ', or the label times the sample, as in "y x"' * (role == "update")
            raise InputError(
                f"{role} = {text!r} is no symbol. Give one Latin or Greek letter, with any star, "
                f'hat or index, as in "θ", "w*" or "w_opt"{product}.'
            )
        chosen[role] = symbol
    return notation_for(chosen)
