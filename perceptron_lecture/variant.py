"""What sets one lecture apart from another, and so decides which folder it belongs in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from perceptron_lecture.course import Course
from perceptron_lecture.cut import cut_file
from perceptron_lecture.first_palettes import in_first_palette
from perceptron_lecture.inputs import Inputs
from perceptron_lecture.options import Options
from perceptron_lecture.ready_files import ready_file
from production.cache.keys import key_of
from production.output.folder import CONTENTS
from production.speech import Voice
from production.speech.choice import DEFAULT_VOICE
from production.typed_paths import typed_path
from scenes.theme import BUILT_IN, DARK

MEDIA = Path("media")
SILENT, STILLS = "silent", "stills"
LONGEST_LABEL = 24


@dataclass(frozen=True)
class Variant:
    options: Options
    inputs: Inputs
    voice: Voice | None  # Stills have none.

    @property
    def traits(self) -> dict[str, str]:
        """All the chapters in a folder agree in these. Their words and recordings may change."""
        traits = {
            "quality": self.options.quality.name,
            "theme": repr(self.inputs.settings.theme),
            "voice": self._voice_label(),
            "data set": self.inputs.table.identity if self.inputs.table else "",
            "language": self.inputs.script.language,
        }
        if (ties := self.inputs.settings.ties) != Course.ties:
            traits["rule for ties"] = ties
        if course := self._course_label():
            traits["course"] = course.rpartition("-")[2]
        if self.voice is None:
            traits[CONTENTS] = STILLS
        elif self.inputs.selection.cut:
            traits[CONTENTS] = "a cut"
        elif self.inputs.selection.names_beats:
            traits[CONTENTS] = "single beats"
        return traits

    @property
    def first_traits(self) -> dict[str, str]:
        """Those that the first release gave to the same options."""
        return self.traits | {"theme": repr(in_first_palette(self.inputs.settings.theme))}

    @property
    def default_folder(self) -> Path:
        """A script, a cut or a folder of recordings is known by its place, to be worked on."""
        labels = [self.options.quality.name]
        if (theme := self.inputs.settings.theme) != DARK:
            from_file = _label(theme.name, in_first_palette(theme))
            labels.append(theme.name if theme in BUILT_IN.values() else from_file)
        if course := self._course_label():
            labels.append(course)
        if (ties := self.inputs.settings.ties) != Course.ties:
            labels.append(f"ties-{ties}")
        if table := self.inputs.table:
            labels.append(_label(table.name, table.identity))
        if script := self.options.script:
            language = self.inputs.script.language
            labels.append(_label(script.stem, (script.resolve().as_posix(), language)))
        if (voice := self._voice_label()) != DEFAULT_VOICE:
            labels.append(voice)
        selection = self.inputs.selection
        if self.options.cut and ready_file("cuts", self.options.cut):
            labels.append(f"cut-{selection.cut}")
        elif self.options.cut:
            file = cut_file(self.options.cut)
            identity = file.resolve().as_posix() if file else selection.places
            labels.append(f"cut-{_label(selection.cut, identity)}")
        elif selection.names_beats:
            labels.append(_label("-".join(selection.places[0]), selection.places))
        return MEDIA / "-".join(labels)

    def would_silence(self, other: Mapping[str, str]) -> bool:
        """Whether the default voice has fallen back on silence, where those traits have speech."""
        unasked = self._voice_label() == SILENT and self.options.voice is None
        return unasked and other.get("voice", SILENT) not in (SILENT, STILLS)

    def _course_label(self) -> str:
        """Empty for a course that changes nothing but ties."""
        changed = sorted(self.inputs.script.notation.changes.items())
        badge = self.inputs.settings.badge
        if not (self.options.course and (changed or badge.name or badge.logo)):
            return ""
        return _label(Path(self.options.course).stem, (changed, badge.name, badge.logo))

    def _voice_label(self) -> str:
        if self.voice is None:
            return STILLS
        if self.voice.silent:
            return SILENT
        if self.options.voice and (place := typed_path(self.options.voice)).exists():
            return _label(self.voice.name, place.resolve().as_posix())
        return self.voice.name


def _label(name: str, identity: object) -> str:
    """Readable, safe in any file system, and different for different things of the same name."""
    readable = re.sub(r"\W+", "-", name)[:LONGEST_LABEL].strip("-")
    return f"{readable}-{key_of(identity)[:6]}".lstrip("-")
