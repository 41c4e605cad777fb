"""Lines read by the lecturer: a folder with one recording a line."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from production.captions.transcript import TRANSCRIPT, lines_in
from production.errors import InputError
from production.script.editions import History
from production.script.lines import Line
from production.speech.read_from import ReadFrom, Texts
from production.speech.takes import Sound, Take
from production.speech.voice import LinesDone, Voice, by_name, cached_takes, file_stamp, sound_key

SUFFIXES = (".wav", ".mp3", ".m4a", ".flac", ".ogg", ".opus", ".aif", ".aiff")

MISSING = "Missing, or of an earlier script. Record each as NAME.wav, NAME.mp3 or NAME.m4a:"
DOUBLED = "Recorded more than once. Keep one file of each:"
UNUSABLE = "Unusable. Record or export each again:"
STALE = (
    "Read from other words. Record each again, and copy the new transcript.md into the folder. "
    "If one does say the new words, delete its entry in read-from.json and copy that in:"
)
UNTIED = (
    "These lines hold numbers or names from the run, or a course's symbols, and nothing shows "
    "which were read out. Copy the transcript.md that you read them from into the folder:"
)

Faults = dict[str, list[str]]


class RecordedVoice(Voice):
    """A line goes unspoken if it has no recording, or one that a later edition has outdated."""

    def __init__(self, folder: Path, history: History) -> None:
        self.name = f"recorded-{folder.resolve().name}"
        self._folder = folder
        self._history = history
        self._read_from = ReadFrom(folder)

    @property
    def fingerprint(self) -> str:
        # The transcript may vouch for a recording that went unplayed without it.
        files = [*self._files(), *filter(Path.is_file, [self._folder / TRANSCRIPT])]
        return sound_key([file_stamp(file) for file in files])

    def speak(
        self, lines: Sequence[Line], cache: Path, *, reuse: bool, jobs: int, progress: LinesDone
    ) -> dict[str, Take]:
        from production.speech.sound_files import mastered

        named = by_name(lines)
        faults: Faults = {kind: [] for kind in (MISSING, DOUBLED, UNUSABLE, STALE, UNTIED)}
        known = self._read_from.read()
        files = self._find(named, faults)
        hashes = self._audition(files, known, faults)
        noted = {name: known.get(name, {}).get(sound) for name, sound in hashes.items()}
        new = [name for name, words in noted.items() if words is None]
        transcript = self._transcript() if new else {}
        read = {name: words or transcript.get(name) for name, words in noted.items()}
        fitting = self._fitting(named, files, read, faults)
        if fitting or self._names().intersection(self._history.script.entries).difference(named):
            del faults[MISSING]
        self._refuse(faults)
        # An outdated recording is noted too, or the next transcript would speak for it.
        read |= {name: named[name].caption for name in fitting}
        if texts := {name: {hashes[name]: words} for name in new if (words := read[name])}:
            self._read_from.add(texts, cache)
        return cached_takes(
            {name: sound_key(hashes[name]) for name in fitting},
            lambda n: Sound(mastered(files[n])),
            cache,
            reuse=reuse,
            jobs=jobs,
            progress=progress,
        )

    def _files(self) -> list[Path]:
        try:
            entries = sorted(self._folder.iterdir())
        except OSError as error:
            raise InputError(f"Cannot read the folder {self._folder}: {error.strerror}.") from error
        return [file for file in entries if file.suffix.lower() in SUFFIXES and file.is_file()]

    def _names(self) -> set[str]:
        return set(map(_line_name, self._files()))

    def _find(self, lines: Mapping[str, Line], faults: Faults) -> dict[str, Path]:
        candidates = defaultdict(list)
        for file in self._files():
            candidates[_line_name(file)].append(file)
        found = {}
        for name, line in lines.items():
            match candidates[name.casefold()]:
                case []:
                    faults[MISSING].append(f"{name}: {line.caption}")
                case [file]:
                    found[name] = file
                case several:
                    faults[DOUBLED].append(", ".join(file.name for file in several))
        return found

    def _audition(self, files: Mapping[str, Path], known: Texts, faults: Faults) -> dict[str, str]:
        """The hash of each usable recording. One that read-from.json lists has passed before."""
        from production.speech.sound_files import Unusable, check_usable, sound_hash

        hashes = {}
        for name, file in files.items():
            try:
                sound = sound_hash(file)
                if sound not in known.get(name, {}):
                    check_usable(file)
                hashes[name] = sound
            except Unusable as error:
                faults[UNUSABLE].append(f"{file.name}: {error}")
        return hashes

    def _fitting(
        self,
        lines: Mapping[str, Line],
        files: Mapping[str, Path],
        read: Mapping[str, str | None],
        faults: Faults,
    ) -> list[str]:
        """The lines whose recordings say their words, by what each is known to be read from."""
        history, fitting = self._history, []
        may_be_old = history.may_be_of_an_earlier_edition(self._names())
        for name, words in read.items():
            line, file = lines[name], files[name].name
            if words is None:
                fits = not (line.varies or (may_be_old and history.earlier_words(name)))
                outdated, kind, was = may_be_old, UNTIED, ""
            else:
                fits = words.split() == line.caption.split()
                outdated, kind, was = (
                    history.has_outdated(name, words),
                    STALE,
                    f"\n    was: {words}",
                )
            if fits:
                fitting.append(name)
            elif outdated:
                faults[MISSING].append(f"{name}: {line.caption}")
            else:
                faults[kind].append(f"{file}{was}\n    now: {line.caption}")
        return fitting

    def _transcript(self) -> dict[str, str]:
        """The words that the lecturer read, by line, if the folder has them."""
        path = self._folder / TRANSCRIPT
        try:
            return lines_in(path.read_text("utf-8-sig"))
        except FileNotFoundError:
            return {}
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"Cannot read {path}: {error}. Copy it in again.") from error

    def _refuse(self, faults: Faults) -> None:
        sections = ["\n  ".join([kind, *found]) for kind, found in faults.items() if found]
        if sections:
            opening = f"The recordings in {self._folder} do not fit this lecture."
            raise InputError("\n".join([opening, *sections]))


def _line_name(file: Path) -> str:
    return file.stem.strip().casefold()
