"""The commands that play scenes once: rendering, `--stills` and `--check`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from perceptron_lecture.chapter_jobs import layout_faults
from perceptron_lecture.inputs import Inputs, read_inputs
from perceptron_lecture.options import Options
from perceptron_lecture.variant import Variant
from production.cache.keys import key_of
from production.cache.store import Cache, open_cache
from production.captions.transcript import TRANSCRIPT
from production.errors import InputError, RenderError
from production.output.folder import Folder, open_folder, require_writable
from production.output.manifest import Manifest
from production.output.publish import Lecture, Publisher
from production.output.still_files import publish_stills, sheet_name
from production.progress import clock
from production.script.proofreading import briefly, english_readings, unread_signs
from production.slides import FORMATS
from production.speech import SyntheticVoice, Voice, choose_voice, started
from production.studio import Studio
from production.workers import Workers, core_count
from scenes.roles import symbols_astray
from scenes.wording import load_script


def render(options: Options) -> None:
    with _studio_and_inputs(options) as (studio, inputs):
        script, wanted = inputs.script, inputs.selection.chapters
        voice = _voice(options, inputs, studio.cache)
        variant = Variant(options, inputs, voice)
        # A folder of single beats holds the ones that were named, and is no lecture.
        whole, cut = not inputs.selection.names_beats, bool(inputs.selection.cut)
        lecture = Lecture(
            script,
            inputs.chapters if whole else inputs.wanted,
            options.quality,
            voice,
            inputs.settings.theme.background,
            variant.traits,
            variant.first_traits,
            film=inputs.film if whole else wanted if cut else (),
            cut=inputs.selection.places if cut else (),
        )
        out = options.out or variant.default_folder
        with open_folder(out) as folder:
            if variant.would_silence(folder.ledger.variant):
                raise InputError(
                    f"{out} holds a spoken lecture, and the default voice cannot speak this one: "
                    f"{voice.cause}. Name a voice, choose another --out, or replace it with "
                    "--voice none."
                )
            publisher = Publisher(lecture, studio, folder)
            plan = publisher.plan(wanted, options.export, options.slide_sound)
            _announce(inputs.remarks())
            _announce(english_readings(script, load_script(), wanted))
            _announce([*unread_signs(script, wanted), *symbols_astray(script)])
            _announce(plan.remarks)
            manifest = publisher.publish(plan)
    _announce(filter(None, [voice.notice, _unspoken(out, manifest)]))
    _conclude(out, folder, _whereabouts(out, folder, manifest, wanted))


def stills(options: Options) -> None:
    with _studio_and_inputs(options) as (studio, inputs):
        variant = Variant(options, inputs, voice=None)
        out = options.out or variant.default_folder
        with open_folder(out) as folder:
            known = [chapter.id for chapter in inputs.chapters]
            folder.adopt(variant.traits, known, inputs.selection.chapters)
            for gone in {record.group for record in folder.ledger.files.values()} - set(known):
                folder.keep_only(gone, ())
            _announce(inputs.remarks())
            publish_stills(inputs.wanted, options.quality, studio, folder)
    sheets = [f"  {out / sheet_name(chapter)}" for chapter in inputs.wanted]
    _conclude(out, folder, [*sheets, "Beside each contact sheet is a folder of its stills."])


def check(options: Options) -> None:
    with _studio_and_inputs(options) as (studio, inputs):
        script, wanted = inputs.script, inputs.selection.chapters
        _announce(inputs.remarks())
        _announce(english_readings(script, load_script(), wanted))
        faults = [*unread_signs(script, wanted), *symbols_astray(script)]
        faults += studio.check(inputs.wanted, layout_faults)
    if faults:
        raise RenderError("\n  ".join(["The check failed.", *faults]))
    beats = len(inputs.selection.places)
    print(f"Checked {beats} beat{'s' * (beats != 1)}: no faults.")


@contextmanager
def _studio_and_inputs(options: Options) -> Iterator[tuple[Studio, Inputs]]:
    if options.out and not options.check:
        require_writable(options.out)
    with open_cache() as cache, Workers(options.jobs or core_count()) as workers:
        yield Studio(cache, workers, reuse=not options.no_cache), read_inputs(options, cache)


def _voice(options: Options, inputs: Inputs, cache: Cache) -> Voice:
    """Tries the voice out, unless it has started for these very chapters before."""
    chosen = choose_voice(options.voice, inputs.script.language, inputs.history)
    if not isinstance(chosen, SyntheticVoice):
        return chosen
    key = key_of("started", chosen.fingerprint, [each.rehearsal_key for each in inputs.wanted])
    if cache.has(key) and not options.no_cache:
        return chosen
    voice = started(chosen, named=options.voice is not None)
    if voice is chosen:
        cache.put(key, True)
    return voice


def _announce(lines: Iterable[str]) -> None:
    """Says what was chosen while there is still time to stop the run."""
    for line in lines:
        print(line, flush=True)


def _unspoken(out: Path, manifest: Manifest) -> str | None:
    if not (names := manifest.unspoken):
        return None
    return (
        f"Lines that the voice lacks in their present words ({len(names)}) are captioned and "
        f"silent: {briefly(names)}. They are all listed at the top of {out / TRANSCRIPT}"
    )


def _conclude(out: Path, folder: Folder, whereabouts: Iterable[str]) -> None:
    verdict = f"{'Done' if folder.written else 'Nothing has changed'}. The files are in {out}"
    _announce([*folder.notices, verdict, *whereabouts])


def _whereabouts(
    out: Path, folder: Folder, manifest: Manifest, wanted: Sequence[str]
) -> Iterator[str]:
    videos = {each.video: each.frames for each in manifest.chapters if each.id in wanted}
    if manifest.lecture:
        film = manifest.whole()
        if all(chapter.id in wanted for chapter in film.chapters):
            for chapter in film.chapters:
                del videos[chapter.video]
        videos[manifest.lecture] = film.frames
    for video, frames in videos.items():
        yield f"  {out / video}  ({clock(frames / manifest.fps)})"
    yield f"  {out / 'clips'}  (a clip and a still of each beat)"
    if exported := [name for name in FORMATS if folder.names_in(name) and name != "gif"]:
        yield f"  {out / 'slides'}  ({', '.join(exported)})"
