"""The benchmark's groups of rows."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from benchmarks import tables, watching
from benchmarks.bench import Bench
from benchmarks.fidelity import measure, psnr
from benchmarks.stopwatch import Row
from production.picture.quality import QUALITIES
from production.workers import Workers, core_count

SILENT = ("--voice", "none")
HEAVY_BEATS = {
    "The 3D beats": (
        *("part-a/dimensions", "race/solid", "race/count", "race/side"),
        *("limits/tight", "limits/bias"),
    ),
    "The crowds of digits": ("intro/crowd", "intro/update", "intro/stops", "limits/digits"),
}
LARGE_BEATS = ("intro/crowd", "part-a/add", "race/side")


def cold(bench: Bench) -> Iterator[Row]:
    ours = bench.silent
    yield Row(
        "Silent, from cold", f"{ours.seconds:.1f} s for {_length(bench, 'silent'):.0f} s of video"
    )
    peak = ours.megabytes
    yield Row("Peak memory of a process", f"{peak:.0f} MB", "under 600 MB", peak < 600)


def stock(bench: Bench) -> Iterator[Row]:
    ours, quality = bench.silent.seconds, bench.quality
    for chapter in bench.chapters:
        yield Row(f"`manim -q{quality}` on {chapter}", f"{bench.stock(chapter).seconds:.1f} s")
    theirs = sum(bench.stock(chapter).seconds for chapter in bench.chapters)
    yield _race(f"Silent, against `manim -q{quality}` on each scene in turn", ours, theirs, 12)


def best(bench: Bench) -> Iterator[Row]:
    yield _race(
        "Silent, against stock at its best", bench.silent.seconds, bench.stock_at_its_best(), 6
    )


def picture(bench: Bench) -> Iterator[Row]:
    ours = bench.silent.seconds
    pairs = {
        chapter.id: (bench.folder / "silent" / chapter.video, bench.stock_video(chapter.id))
        for chapter in bench.manifest("silent").chapters
    }
    quality, cores = QUALITIES[bench.quality], core_count()
    with Workers(cores) as workers:
        measures = list(
            workers.run(partial(measure, c, quality, pair) for c, pair in pairs.items())
        )
    floor = sum(each.x264_seconds for each in measures) / cores
    moving = sum(each.moving_frames for each in measures)
    yield Row(
        f"x264 alone, on the {moving:,} moving frames and {cores} cores",
        f"{floor:.1f} s, which is {floor / ours:.0%} of the silent render",
    )
    own, rival = (psnr([e for each in measures for e in each.errors[side]]) for side in (0, 1))
    yield Row("PSNR in RGB", f"{own:.2f} dB against {rival:.2f} dB", "no lower", own >= rival)
    own, rival = (
        sum(pair[side].stat().st_size for pair in pairs.values()) / 1e6 for side in (0, 1)
    )
    sizes = f"{own:.1f} MB against {rival:.1f} MB: {own / rival:.2f} times"
    yield Row("Size", sizes, "at most 1.5 times", own <= 1.5 * rival)


def speech(bench: Bench) -> Iterator[Row]:
    seconds, length = bench.spoken.seconds, _length(bench, "spoken")
    case = f"With the voice {bench.manifest('spoken').voice}, from cold, against the video's length"
    yield _race(case, seconds, length, 4)
    peak = bench.spoken.megabytes
    yield Row(
        "Peak memory of a process, with the voice", f"{peak:.0f} MB", "under 600 MB", peak < 600
    )


def again(bench: Bench) -> Iterator[Row]:
    assert bench.spoken
    rerun = partial(bench.render, "spoken", *bench.chapters)
    seconds = median(rerun().seconds for _ in range(3))
    yield Row("Run again, nothing changed", f"{seconds:.2f} s", "under 0.5 s", seconds < 0.5)

    chapters = sorted(bench.manifest("spoken").chapters, key=lambda each: each.frames)
    script, edits = bench.folder / "reworded.toml", []
    for kind, share in (("a middling", 0.5), ("the longest", 1)):
        chapter = chapters[round(share * (len(chapters) - 1))]
        beats = sorted(chapter.beats, key=lambda each: each.frames)
        beat = beats[round(share * (len(beats) - 1))]
        words = json.dumps(f"Look closely. {beat.cues[0].text}", ensure_ascii=False)
        edits.append(f"{beat.cues[0].name} = {words}")
        script.write_text("\n".join(edits), encoding="utf-8")
        seconds = rerun("--script", script).seconds
        case = f"One line changed, in {kind} beat of {kind} chapter ({chapter.id}/{beat.id})"
        yield Row(case, f"{seconds:.1f} s", "under 5 s", seconds < 5)


def start(bench: Bench) -> Iterator[Row]:
    for option in ("--help", "--list"):
        seconds = median(bench.python("render.py", option).seconds for _ in range(3))
        yield Row(f"`{option}`", f"{seconds:.2f} s", "under 0.5 s", seconds < 0.5)


def looking(bench: Bench) -> Iterator[Row]:
    seconds = bench.render("stills", *bench.chapters, "--stills", "--no-cache").seconds
    yield Row("`--stills`, from cold", f"{seconds:.1f} s", "under 20 s", seconds < 20)
    beat = "/".join(bench.last_beat)
    seconds = bench.render("beat", beat, *SILENT, "--no-cache").seconds
    measured = f"{seconds:.1f} s for {_length(bench, 'beat'):.0f} s of video"
    yield Row(f"{beat} alone, silent, from cold", measured)


def watch(bench: Bench) -> Iterator[Row]:
    return watching.rows(bench)


def exports(bench: Bench) -> Iterator[Row]:
    assert bench.spoken
    render = partial(bench.render, "exported", *bench.chapters)
    render()
    quick = render("--export", "pptx,html,pdf,quarto").seconds
    yield Row("`--export` of all but GIFs, on a rendered lecture", f"{quick:.1f} s")
    seconds = quick + render("--export", "all").seconds
    yield Row("`--export all`", f"{seconds:.1f} s", "under 30 s", seconds < 30)


def heavy(bench: Bench) -> Iterator[Row]:
    for name, beats in HEAVY_BEATS.items():
        seconds = bench.render(name, *beats, *SILENT, "--no-cache").seconds
        yield _race(f"{name}, from cold, against their length", seconds, _length(bench, name), 2)


def large(bench: Bench) -> Iterator[Row]:
    ours = bench.render("large", *LARGE_BEATS, *SILENT, "--no-cache", quality="k")
    measured = f"{ours.megabytes:.0f} MB, in {ours.seconds:.1f} s"
    case = f"Peak memory of a process at 2160p60 ({', '.join(LARGE_BEATS)})"
    yield Row(case, measured, "under 600 MB", ours.megabytes < 600)


def plain(bench: Bench) -> Iterator[Row]:
    with bench.plain_chapter() as (chapter, scene):
        ours = bench.render("plain", chapter, *SILENT, "--no-cache").seconds
        theirs = bench.manim(chapter, scene, "plain-stock").seconds
    yield _race("A chapter in plain Manim, through `render.py`, against stock", ours, theirs, 4)


def data(bench: Bench) -> Iterator[Row]:
    built_in, table = bench.silent.seconds, bench.folder / "points.csv"
    tables.write_table(table, 10_000, 2, tables.WIDE)
    seconds = bench.render("data", *bench.chapters, *SILENT, "--no-cache", "--data", table).seconds
    measured = f"{seconds:.1f} s: {seconds / built_in:.2f} times the built-in one"
    yield Row(
        "A lecture on 10,000 points", measured, "at most 1.5 times", seconds <= 1.5 * built_in
    )


def facts(_: Bench) -> Iterator[Row]:
    return tables.rows()


Group = Callable[[Bench], Iterator[Row]]
# Together these take under ten minutes. The last edits a scene, and so must come after all others.
QUICK: list[Group] = [start, speech, again, heavy, plain, watch]
LONG: list[Group] = [cold, large, looking, exports, stock, picture, best, data, facts]
GROUPS = {group.__name__: group for group in LONG + QUICK}


def _race(case: str, ours: float, theirs: float, times: float | None = None) -> Row:
    measured = f"{ours:.1f} s against {theirs:.1f} s: {theirs / ours:.1f} times faster"
    return (
        Row(case, measured, f"{times} times", theirs >= times * ours)
        if times
        else Row(case, measured)
    )


def _length(bench: Bench, out: str) -> float:
    manifest = bench.manifest(out)
    return sum(chapter.frames for chapter in manifest.chapters) / manifest.fps
