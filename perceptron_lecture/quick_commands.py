"""The commands that render nothing: `--list`, `--facts` and `--write-script`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from perceptron_lecture.facts import facts_json, facts_table, run_on
from perceptron_lecture.options import Options
from perceptron_lecture.selection import select
from production.captions.transcript import OUTSIDE, RECAP_ONLY
from production.errors import InputError
from production.progress import Status


def answer(options: Options) -> None:
    if options.write_script:
        _write_script(options.write_script, options.script)
    elif options.list:
        _list(options)
    else:
        _facts(options)


def _facts(options: Options) -> None:
    with Status() as status:
        run = run_on(options.data, options.ties, status.show)
    if options.json:
        print(*run.summary, sep="\n", file=sys.stderr)
    print(_json(facts_json(run)) if options.json else facts_table(run))


def _list(options: Options) -> None:
    from scenes.catalog import OUTSIDE_THE_FILM
    from scenes.wording import load_script

    outlines = load_script(options.script).chapters
    selection = select(options.names, outlines)
    chapters = [outline for outline in outlines if outline.id in selection.chapters]
    if options.json:
        listed = [
            {
                "id": chapter.id,
                "title": chapter.title,
                "in_film": chapter.id not in OUTSIDE_THE_FILM,
                "beats": [
                    {**asdict(beat), "recap": beat.recap}
                    for beat in chapter.beats
                    if beat.id in selection.beats_of(chapter)
                ],
            }
            for chapter in chapters
        ]
        print(_json({"chapters": listed}))
        return
    width = max(len(beat) for _, beat in selection.places)
    for chapter in chapters:
        print(f"{chapter.id}: {chapter.title}" + f" ({OUTSIDE})" * (chapter.id in OUTSIDE_THE_FILM))
        for number, beat in enumerate(chapter.beats, 1):
            if beat.id in selection.beats_of(chapter):
                mark = f" ({RECAP_ONLY})" * beat.recap
                print(f"  {number:02}-{beat.id:<{width}}  {beat.headline}{mark}")


def _write_script(path: Path, source: Path | None) -> None:
    from production.script.proofreading import new_and_gone
    from scenes.wording import load_script, script_text

    script = load_script(source)
    text = script_text(script)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another name.") from error
    if news := list(new_and_gone(script, [chapter.id for chapter in script.chapters])):
        print(*news, "Search the new file for NEW, REWORDED and GONE.", sep="\n")
    print(f"Wrote {path}. Edit it, delete what you do not change, and render with --script {path}")


def _json(value: object) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False)
