"""Prints the benchmark as a Markdown table, each row as soon as it is measured."""

import argparse
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import Bench
from benchmarks.rows import GROUPS, QUICK
from production.picture.quality import QUALITIES
from production.workers import core_count
from scenes.catalog import OUTSIDE_THE_FILM
from scenes.wording import load_script


def main() -> None:
    chapters = [chapter.id for chapter in load_script().chapters]
    film = [chapter for chapter in chapters if chapter not in OUTSIDE_THE_FILM]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    quick = [group.__name__ for group in QUICK]
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=quick)
    everything = "with the comparisons against stock Manim, which takes hours on the whole film"
    parser.add_argument(
        "--all", dest="groups", action="store_const", const=list(GROUPS), help=everything
    )
    parser.add_argument("--chapters", nargs="+", choices=chapters, default=film)
    parser.add_argument("-q", "--quality", choices=QUALITIES, default="h")
    options = parser.parse_args()
    print(
        f"{', '.join(options.chapters)} at {QUALITIES[options.quality].name}, on {core_count()} "
        f"cores ({platform.system()} {platform.machine()}, Python {platform.python_version()})\n"
    )
    print("| Case | Measured | Target | |\n|---|---|---|---|", flush=True)
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.chapters, options.quality)
        for name in options.groups:
            for row in GROUPS[name](bench):
                print(row, flush=True)


if __name__ == "__main__":
    main()
