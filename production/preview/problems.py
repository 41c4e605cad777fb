"""An error as the preview shows it: what is wrong, and where in the user's files."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from production.cache.code import ROOT
from production.errors import InputError, RenderError
from production.file_errors import explained

MOST_LINES = 6


@dataclass(frozen=True)
class SourceLine:
    file: str
    number: int
    text: str


@dataclass(frozen=True)
class Problem:
    message: str
    # The calls that led to it, outermost first.
    lines: Sequence[SourceLine] = ()


def problem_of(error: BaseException, folders: Sequence[Path]) -> Problem:
    """Names the lines that are in these folders."""
    if isinstance(error, SyntaxError) and error.filename:
        line = _line(error.filename, error.lineno, error.text)
        return Problem(f"{type(error).__name__}: {error.msg}", [line])
    message = _message(error)
    # A director adds the beat's name to an error by raising another.
    while isinstance(error.__cause__, RenderError):
        error = error.__cause__
    lines = dict.fromkeys(
        _line(frame.filename, frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
        if any(map(Path(frame.filename).is_relative_to, folders))
    )
    return Problem(message, list(lines)[-MOST_LINES:])


def _message(error: BaseException) -> str:
    if isinstance(error, OSError):
        return f"{explained(error)}, and save again."
    told = isinstance(error, InputError | RenderError)
    return str(error) if told else f"{type(error).__name__}: {error}"


def _line(file: str, number: int | None, text: str | None) -> SourceLine:
    path = Path(file)
    name = path.relative_to(ROOT).as_posix() if path.is_relative_to(ROOT) else file
    return SourceLine(name, number or 1, (text or "").strip())
