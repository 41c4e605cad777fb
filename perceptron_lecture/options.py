"""The command line's options, read and checked."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from perceptron_lecture.data_request import DataRequest
from production.errors import InputError
from production.picture.quality import QUALITIES, Quality
from production.script.toml_files import suggestion
from production.slides import FORMATS
from production.typed_paths import typed_path

if TYPE_CHECKING:
    from perceptron import Ties

DISTRIBUTION = "perceptron-lecture"
# Their values may start with a minus sign, which argparse would take for another option.
SIGNED = ("--w0", "--positive", "--negative", "--features", "--label")


@dataclass(frozen=True)
class Options:
    names: Sequence[str]
    quality: Quality
    out: Path | None
    theme: str
    voice: str | None
    script: Path | None
    export: frozenset[str]
    slide_sound: bool
    course: str | None
    ties: "Ties | None"
    cut: str | None
    data: DataRequest
    list: bool
    facts: bool
    check: bool
    stills: bool
    watch: bool
    write_script: Path | None
    json: bool
    jobs: int | None
    no_cache: bool


def parse(arguments: Sequence[str]) -> Options:
    parser = _parser()
    parsed, unknown = parser.parse_known_intermixed_args(_with_signed_values_joined(arguments))
    if unknown:
        known = re.findall(r"--[\w-]+", parser.format_help())
        name = unknown[0].partition("=")[0]
        parser.error(f"there is no option {name}.{suggestion(name, known)}".rstrip("."))
    values = vars(parsed)
    data = DataRequest(**{field.name: values.pop(field.name) for field in fields(DataRequest)})
    quality = QUALITIES[parsed.quality or ("m" if parsed.watch else "h")]
    values |= {"quality": quality, "export": frozenset(parsed.export)}
    options = Options(**values, data=data)
    if data.path is None and data != DataRequest():
        raise InputError("The data options need a table. Name it with --data FILE.")
    if options.cut and options.names:
        raise InputError(
            f"--cut chooses the beats, so {options.names[0]} cannot be named beside it. "
            "A cut's own list has commas, as in --cut flip,race."
        )
    if options.json and not (options.list or options.facts):
        raise InputError("--json goes with --list or --facts. Add one of them.")
    if options.slide_sound and not options.export:
        raise InputError("--slide-sound is for slides. Add --export pptx, html or quarto.")
    if options.export and (options.stills or options.watch):
        other = "--stills" if options.stills else "--watch"
        raise InputError(f"--export needs videos, and {other} writes none. Leave one of them out.")
    return options


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}{'' if message.endswith('?') else '.'} See --help.")


class _Version(argparse.Action):
    """Looks the version up only when it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(DISTRIBUTION, version(DISTRIBUTION))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        usage="%(prog)s [CHAPTER[/BEAT] ...] [options]",
        description="Renders the perceptron convergence theorem as a narrated, animated lecture.",
        epilog="Exit status: 0 done; 1 a render or check failed; 2 the input is wrong.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "names",
        nargs="*",
        metavar="CHAPTER[/BEAT]",
        help="as in race or race/wall (default: the film)",
    )
    add("--version", action=_Version, nargs=0, default=argparse.SUPPRESS, help="show the version")
    _add_lecture_options(parser)
    _add_data_options(parser)
    _add_other_commands(parser)
    add = parser.add_argument_group("the work").add_argument
    add("--jobs", type=_count, metavar="N", help="processes to use (default: one for each core)")
    add("--no-cache", action="store_true", help="reuse no rendered frame or speech")
    return parser


def _add_lecture_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the lecture").add_argument
    qualities = ", ".join(f"{letter} {quality.name}" for letter, quality in QUALITIES.items())
    add("-q", "--quality", choices=QUALITIES, help=f"{qualities} (default: h)")
    add("--out", type=_path, metavar="DIR", help="default: under media/, named for the options")
    add("--theme", default="dark", metavar="dark|light|FILE", help="a file sets colours by role")
    add("--voice", metavar="NAME|DIR|none", help="a Piper voice, your recordings, or silence")
    add("--script", type=_path, metavar="FILE", help="replaces any words, spoken or shown")
    add("--course", type=_named, metavar="FILE", help="your notation, rule for ties, name and logo")
    ties = "what a score of 0 is, or predicts (default: mistake)"
    add("--ties", choices=("mistake", "positive", "negative"), help=ties)
    cut = "one video of these beats, in this order"
    add("--cut", type=_named, metavar="proof|class|LIST|FILE", help=cut)
    formats = f"any of {','.join(FORMATS)}, or all"
    add("--export", type=_formats, action="extend", default=[], metavar="LIST", help=formats)
    add("--slide-sound", action="store_true", help="slides play the voice (default: muted)")


def _add_data_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("your own data").add_argument
    add("--data", dest="path", type=_path, metavar="FILE", help="a table, as text or xlsx")
    add("--label", metavar="COLUMN", help="the column that holds the class")
    add("--features", metavar="A,B", help="the columns to use (default: the other numeric ones)")
    add("--positive", metavar="VALUE", help="the positive class; the others are negative")
    add("--negative", metavar="VALUE", help="the negative class; any others are left out")
    bias = "auto adds one unless a separator passes through the origin"
    add("--bias", choices=("auto", "on", "off"), default="auto", help=bias)
    standardize = "give each feature mean 0 and standard deviation 1"
    add("--standardize", "--standardise", action="store_true", help=standardize)
    add("--normalize", action="store_true", help="scale each sample to length 1")
    add("--skip-incomplete", action="store_true", help="leave out rows with a missing value")
    add("--w0", metavar="A,B", help="the starting weights (default: 0)")


def _add_other_commands(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("instead of rendering")
    add = group.add_mutually_exclusive_group().add_argument
    add("--stills", action="store_true", help="draw only last frames, and contact sheets")
    add("--watch", action="store_true", help="preview each save in the browser")
    add("--list", action="store_true", help="list the chapters and their beats")
    add("--facts", action="store_true", help="print what the run on --data gives")
    add("--check", action="store_true", help="verify each scene's mathematics and layout")
    add(
        "--write-script",
        type=_path,
        metavar="FILE",
        help="write the script out, with any --script in it",
    )
    group.add_argument("--json", action="store_true", help="print --list or --facts as JSON")


def _with_signed_values_joined(arguments: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in SIGNED and not argument.startswith("--"):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("give a path")
    return typed_path(text)


def _named(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("give a name or a path")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 up, not {text}")
    return int(text)


def _formats(text: str) -> Sequence[str]:
    names = text.lower().replace(",", " ").split()
    for name in names or [repr(text)]:
        if name not in (*FORMATS, "all"):
            raise argparse.ArgumentTypeError(
                f"there is no format called {name}.{suggestion(name, FORMATS)} "
                f"Choose from {', '.join(FORMATS)} or all"
            )
    return FORMATS if "all" in names else names
