"""Makes a chapter's scene in a worker, from the very code that its key stands for."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from production.cache.code import code_key
from production.cache.keys import key_of
from production.cache.store import Cache
from production.cache.tools import picture_tools
from production.errors import RenderError
from scenes.catalog import module_of, scene_class
from scenes.settings import Settings
from scenes.wording import BUILT_IN as SCRIPT

if TYPE_CHECKING:
    from production.picture.narrated import NarratedScene


def scene_key(chapter: str) -> str:
    """The script is left out, since each beat is keyed on just the words that it shows."""
    return key_of(code_key(module_of(chapter), __name__, without=(SCRIPT,)), picture_tools())


@dataclass(frozen=True)
class SceneFactory:
    chapter: str
    scene_key: str
    settings: Settings
    cache: Cache
    trace_key: str | None

    def __call__(self, **kwargs: Any) -> "NarratedScene":
        scene = scene_class(self.chapter)
        # A worker imports the code later than it was keyed. Frames drawn by edited code must not
        # be kept under the old key, where undoing the edit would find them.
        if scene_key(self.chapter) != self.scene_key:
            raise RenderError("The code was edited during the render. Run the command again.")
        trace, standardized = self.cache.get(self.trace_key) if self.trace_key else (None, None)
        settings = replace(self.settings, trace=trace, standardized=standardized)
        return scene(settings=settings, **kwargs)
