"""The course files and cuts that come with the lecture, which an option can give by name."""

from pathlib import Path


def ready_names(kind: str) -> list[str]:
    return sorted(path.stem for path in Path(__file__).with_name(kind).glob("*.toml"))


def ready_file(kind: str, name: str) -> Path | None:
    known = name.lower() in ready_names(kind)
    return Path(__file__).with_name(kind) / f"{name.lower()}.toml" if known else None
