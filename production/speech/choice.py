"""Which voice `--voice` means."""

import re
import sys

from production.errors import InputError
from production.script.editions import History
from production.script.templates import Script
from production.speech import hub
from production.speech.recorded import RecordedVoice
from production.speech.synthetic import SyntheticVoice
from production.speech.voice import Silence, Voice
from production.typed_paths import typed_path

DEFAULT_VOICE = "en_US-ljspeech-medium"
# Piper files Norwegian under the name of the language, and scripts under its written forms.
FAMILIES = {"nb": "no", "nn": "no"}


def choose_voice(option: str | None, language: str, history: History | None = None) -> Voice:
    """Only the default may fall back on silence. A voice that the user named is had or refused."""
    if option is None:
        return _default(language)
    if option.lower() == "none":
        return Silence()
    path = typed_path(option)
    if option and path.is_dir():
        return RecordedVoice(path, history or History(Script(language, {})))
    if path.suffix == ".onnx" and path.is_file():
        voice = SyntheticVoice(path)
        _check_language(voice.name, voice.language, language)
        return voice
    return _named(option, language)


def started(voice: SyntheticVoice, *, named: bool) -> Voice:
    """The voice, once it is known to work on this computer. That takes a moment to find out."""
    if not (obstacle := voice.obstacle()):
        return voice
    cause = f"Piper cannot start with the voice {voice.name} ({obstacle})"
    if "ModuleNotFoundError" in obstacle:
        remedy = f'install what it needs: "{sys.executable}" -m pip install "{voice.requirement}"'
    else:
        remedy = "reinstall piper-tts and onnxruntime, or give --voice a folder of recordings"
    if named:
        raise InputError(f"{cause}. Use --voice none, or {remedy}")
    return Silence(cause, f"For speech, {remedy}")


def _default(language: str) -> Voice:
    if _family(language) != _family(DEFAULT_VOICE):
        return Silence(
            f"the script's language is {language}, and the default voice speaks English",
            f"For speech, give --voice a voice from {hub.CATALOGUE} or a folder of recordings.",
        )
    try:
        return SyntheticVoice(hub.model_file(DEFAULT_VOICE))
    except hub.Unavailable as reason:
        return Silence(
            f"the voice {DEFAULT_VOICE} is not on this computer yet, and {reason}",
            "For speech, run again when you are online.",
        )


def _named(name: str, language: str) -> Voice:
    if not hub.VOICE_NAME.fullmatch(name):
        raise InputError(
            f"--voice {name}: there is no such folder or model, and it is not the name of a "
            f"Piper voice. Give a name such as {DEFAULT_VOICE}, a folder of recordings, or none."
        )
    _check_language(name, name.partition("-")[0], language)
    try:
        return SyntheticVoice(hub.model_file(name))
    except hub.Unavailable as reason:
        raise InputError(
            f"Cannot get the voice {name}: {reason}. Check your connection and the list at "
            f"{hub.CATALOGUE}, or use --voice none."
        ) from reason


def _check_language(name: str, spoken: str, written: str) -> None:
    if _family(spoken) != _family(written):
        raise InputError(
            f"The voice {name} speaks {spoken}, but the script's language is {written}. Choose a "
            f"voice under {_family(written)}/ at {hub.CATALOGUE}, or use --voice none."
        )


def _family(tag: str) -> str:
    family = re.split("[-_]", tag)[0].lower()
    return FAMILIES.get(family, family)
