"""Follows docs/add-a-beat.md in a copy of the code, as its test does.

`python -m tools.tutorial` makes the page's pictures that way.
"""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from production.cache.code import PACKAGES, ROOT

PAGE = ROOT / "docs" / "add-a-beat.md"
# The beats whose stills the page shows, and those stills.
PICTURES = {
    "rule/double": ROOT / "docs/pictures/double.png",
    "loss/slope": ROOT / "docs/pictures/slope.png",
}
# A paragraph that names a file and a place in it, and the code that follows.
EDIT = re.compile(r"`(scenes/[\w.]+)`([^\n]*)\n\n```(?:toml|python)\n(.*?)```", re.DOTALL)


def main() -> None:
    with TemporaryDirectory() as scratch:
        copy_code(clone := Path(scratch))
        follow_edits(clone)
        command = [sys.executable, "render.py", *PICTURES, "--stills", "-q", "m", "--out", "out"]
        subprocess.run(command, cwd=clone, check=True)
        for beat, picture in PICTURES.items():
            (still,) = clone.glob(f"out/{beat.replace('/', '/*-')}.png")
            shutil.copy(still, picture)


def copy_code(clone: Path) -> None:
    for package in PACKAGES:
        shutil.copytree(ROOT / package, clone / package)
    shutil.copy(ROOT / "render.py", clone)


def follow_edits(clone: Path) -> None:
    for name, place, code in EDIT.findall(PAGE.read_text("utf-8")):
        path = clone / name
        if above := re.search(r"just above `(.*?)`", place):
            code = _above(path.read_text("utf-8"), above[1], code)
        elif method := re.search(r"at the end of `(.*?)`", place):
            code = _at_the_end(path.read_text("utf-8"), method[1], code)
        path.write_text(code, "utf-8")


def _above(text: str, heading: str, code: str) -> str:
    start = text.index(f"\n{heading}\n")
    return f"{text[:start]}\n{code}{text[start:]}"


def _at_the_end(source: str, method: str, code: str) -> str:
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    (last,) = (function.body[-1] for function in functions if function.name == method)
    lines = source.splitlines(keepends=True)
    lines.insert(last.end_lineno or last.lineno, indent(code, " " * last.col_offset))
    return "".join(lines)


if __name__ == "__main__":
    main()
