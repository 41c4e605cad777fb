"""Lines spoken offline by a Piper model."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.metadata import distributions
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from production.errors import InputError
from production.script.lines import Line
from production.speech.takes import SAMPLE_RATE, Samples, Sound, Take
from production.speech.tuning import TUNINGS, Phonemes, Tuning
from production.speech.voice import LinesDone, Voice, by_name, cached_takes, file_stamp, sound_key
from production.speech.word_timing import first_phonemes, with_timings

if TYPE_CHECKING:
    import piper

PAUSE_BETWEEN_SENTENCES = 0.45
# The models hurry past a colon, so that "this: a mistake" is heard as "this day mistake".
CLAUSE_END = re.compile(r"(?<=[:;]) ")
PAUSE_BETWEEN_CLAUSES = 0.2
TRIAL = Path(__file__).with_name("trial.py")
# Piper leaves out what these languages need, unless it is installed with that extra.
EXTRAS = ("zh", "ja", "th")
LIBRARIES = ("piper-tts", "onnx")


class SyntheticVoice(Voice):
    def __init__(self, model: Path) -> None:
        self.name = model.stem
        self._tuning = TUNINGS.get(self.name, Tuning())
        self.notice = self._tuning.notice
        self._model = model
        self._settings = Path(f"{model}.json")
        self._loading = Lock()
        self._loaded: piper.PiperVoice | None = None

    @cached_property
    def fingerprint(self) -> str:
        installed = [each.version for name in LIBRARIES for each in distributions(name=name)]
        return sound_key(installed, file_stamp(self._model), file_stamp(self._settings))

    def obstacle(self) -> str | None:
        """Why Piper cannot start with this voice, in its own last words, if it cannot."""
        trial = subprocess.run(
            [sys.executable, "-P", TRIAL, self._settings],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if trial.returncode == 0:
            return None
        last_words = trial.stderr.strip().rpartition("\n")[2].rstrip(".")
        return last_words or f"it ended with status {trial.returncode}"

    @property
    def requirement(self) -> str:
        """What pip must install for this voice."""
        return next((f"piper-tts[{x}]" for x in EXTRAS if self.language[:2] == x), "piper-tts")

    @property
    def language(self) -> str:
        """As the model's settings give it, such as `en_US` or `de`."""
        try:
            settings = json.loads(self._settings.read_bytes())
            return str(settings.get("language", {}).get("code") or settings["espeak"]["voice"])
        except (OSError, ValueError, LookupError, AttributeError) as error:
            raise self._damaged(self._settings) from error

    def warm_up(self) -> None:
        self._piper()

    def speak(
        self, lines: Sequence[Line], cache: Path, *, reuse: bool, jobs: int, progress: LinesDone
    ) -> dict[str, Take]:
        named = by_name([line for line in lines if not line.untranslated])
        keys = {name: sound_key(self.fingerprint, line.speech) for name, line in named.items()}
        try:
            return cached_takes(
                keys,
                lambda n: self._say(named[n]),
                cache,
                reuse=reuse,
                jobs=jobs,
                progress=progress,
            )
        finally:
            self._loaded = None  # Its memory is better spent on drawing.

    def _say(self, line: Line) -> Sound:
        import numpy as np

        from production.speech.mastering import levelled, silence

        pieces: list[Samples] = []
        word_starts = []
        clause_place = 0
        for clause in CLAUSE_END.split(line.speech):
            sentences = self._sentences(clause)
            phoneme_starts = []
            for number, sentence in enumerate(sentences):
                if pieces:
                    pause = PAUSE_BETWEEN_SENTENCES if number else PAUSE_BETWEEN_CLAUSES
                    pieces.append(silence(pause))
                elapsed = sum(map(len, pieces)) / SAMPLE_RATE
                samples, starts = self._utter(sentence)
                pieces.append(samples)
                phoneme_starts.append([elapsed + start for start in starts])
            if all(phoneme_starts):
                word_starts += [
                    (clause_place + place, round(phoneme_starts[number][index], 3))
                    for place, number, index in first_phonemes(clause, sentences, self._sentences)
                ]
            clause_place += len(clause) + 1
        if not pieces:
            return Sound(silence(PAUSE_BETWEEN_SENTENCES))
        return Sound(levelled(np.concatenate(pieces)), tuple(word_starts))

    def _sentences(self, text: str) -> list[Phonemes]:
        return self._tuning.sentences(text, self._piper().phonemize)

    def _utter(self, sentence: Phonemes) -> tuple[Samples, list[float]]:
        """The sound, and the second at which each phoneme starts in it, if the model tells."""
        import numpy as np
        from piper import SynthesisConfig

        from production.speech import mastering

        model = self._piper()
        # Without its two sources of noise, a model gives the same bytes every time.
        style = SynthesisConfig(
            length_scale=self._tuning.length_scale, noise_scale=0, noise_w_scale=0
        )
        ids, rate = model.phonemes_to_ids(sentence), model.config.sample_rate
        raw, id_lengths = model.phoneme_ids_to_audio(ids, style, include_alignments=True)
        samples = mastering.resampled([mastering.as_frame(np.asarray(raw), rate)])
        starts = []
        if id_lengths is not None:
            cut = mastering.seconds_trimmed_off_the_start(samples)
            seconds = [int(id_lengths[:count].sum()) / rate for count in self._ids_before(sentence)]
            starts = [max(0.0, second - cut) for second in seconds]
        return mastering.trimmed(samples), starts

    def _ids_before(self, sentence: Phonemes) -> Iterator[int]:
        """How many ids the model is given before each phoneme, with its padding between them."""
        model = self._piper()
        known: Phonemes = []
        for phoneme in sentence:
            # The last id ends the sentence, and the padding before it starts this phoneme's sound.
            yield len(model.phonemes_to_ids(known)) - 2 if known else 0
            # Piper drops any other, with a warning that it has already given once.
            if phoneme in model.config.phoneme_id_map:
                known.append(phoneme)

    def _piper(self) -> "piper.PiperVoice":
        with self._loading:
            self._loaded = self._loaded or self._load()
            return self._loaded

    def _load(self) -> "piper.PiperVoice":
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        # One thread a line is faster than all threads on one line, and sums in the same order
        # whatever the number of jobs.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # By default it keeps memory for every length of sentence that it has met.
        options.enable_mem_pattern = False
        try:
            network = with_timings(self._model)
            session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
            # A second copy of the model, kept only for a change of provider.
            session._model_bytes = None
            return PiperVoice(
                session, PiperConfig.from_dict(json.loads(self._settings.read_bytes()))
            )
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise self._damaged(self._model) from error

    def _damaged(self, file: Path) -> InputError:
        return InputError(
            f"Cannot read {file} as part of a Piper voice. A voice is NAME.onnx with "
            "NAME.onnx.json beside it. If it came from the model hub, delete the file that this "
            "path leads to, and it is downloaded again."
        )
