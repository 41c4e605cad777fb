"""A path as a user types it, on the command line or in a file."""

from pathlib import Path


def typed_path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:  # It begins with a tilde that stands for nobody's home, as ~old.csv does.
        return Path(text)
