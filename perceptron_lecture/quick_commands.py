"""The commands that render nothing: `--list`, `--facts` and `--write-script`."""

import json
import sys
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from perceptron_lecture.course import load_course
from perceptron_lecture.data_request import run_on
from perceptron_lecture.options import Options
from production.atomic import naming
from production.captions.transcript import OUTSIDE, RECAP_ONLY
from production.errors import InputError, is_disk_full
from production.progress import Status


def answer(options: Options) -> None:
    if options.write_script:
        _write_script(options.write_script, options.script)
    elif options.list:
        _list(options)
    else:
        _facts(options)


def _facts(options: Options) -> None:
    from perceptron_lecture.facts import AnswerKey, facts_json

    course = load_course(options.course, options.ties)
    with Status() as status:
        run = run_on(options.data, course.ties, status.show)
    if options.json:
        print(*run.summary, sep="\n", file=sys.stderr)
    print(facts_json(run) if options.json else AnswerKey(run, course.notation))


def _list(options: Options) -> None:
    from perceptron_lecture.inputs import course_script, planned
    from scenes.beat_plan import beat_counts
    from scenes.catalog import OUTSIDE_THE_FILM

    course = load_course(options.course, options.ties)
    counts = beat_counts(None, None, course.ties)
    if options.data.path:
        run = run_on(options.data, course.ties, compare=True)
        counts = beat_counts(run.trace, run.standardized, course.ties)
    script, selection = planned(options, course_script(options, course), counts, everything=True)
    outlines = {outline.id: outline for outline in script.chapters}
    stretches = [
        (outlines[chapter], [outlines[chapter].numbered(beat) for _, beat in places])
        for chapter, places in groupby(selection.places, key=lambda place: place[0])
    ]
    # A cut plays all that it has.
    marks, outside = not selection.cut, () if selection.cut else OUTSIDE_THE_FILM
    if options.json:
        listed = [
            {
                "id": chapter.id,
                "title": chapter.title,
                "in_film": chapter.id not in outside,
                "beats": [{**asdict(beat), "recap": beat.recap and marks} for _, beat in beats],
            }
            for chapter, beats in stretches
        ]
        print(json.dumps({"chapters": listed}, indent=1, ensure_ascii=False))
        return
    width = max(len(beat) for _, beat in selection.places)
    for chapter, beats in stretches:
        print(f"{chapter.id}: {chapter.title}" + f" ({OUTSIDE})" * (chapter.id in outside))
        for number, beat in beats:
            mark = f" ({RECAP_ONLY})" * (beat.recap and marks)
            print(f"  {number:02}-{beat.id:<{width}}  {beat.headline}{mark}")


def _write_script(path: Path, source: Path | None) -> None:
    from production.script.proofreading import new_and_gone
    from scenes.wording import load_script, script_text

    script = load_script(source)
    text = script_text(script)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        if is_disk_full(error):
            raise
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another name.") from error
    try:
        with naming(path):
            path.write_text(text, encoding="utf-8")
    except BaseException:
        # Half a script is valid, and the next run would refuse to replace it.
        path.unlink()
        raise
    if news := list(new_and_gone(script, [chapter.id for chapter in script.chapters])):
        print(*news, "Search the new file for NEW, REWORDED and GONE.", sep="\n")
    print(f"Wrote {path}. Edit it, delete what you do not change, and render with --script {path}")
