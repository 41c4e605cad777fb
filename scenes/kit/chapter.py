"""What every chapter has: settings, a headline, and labels that keep out of the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, ClassVar, Self

from manim import DR, RIGHT, Animation, Camera, ManimColor, Mobject, ValueTracker

from production.picture.narrated import Director, NarratedScene
from production.script.templates import RECAP, Phrase, Value
from scenes.kit.badge import Corner, title_card
from scenes.kit.cameras import fix_in_frame
from scenes.kit.clearance.foresight import making_way, unpacked
from scenes.kit.dials import Dial, Tween, recompute_everything
from scenes.kit.fades import Change, Fade, hide, parts_of
from scenes.kit.layout import FOOTNOTE_SIZE, PICTURE, TITLE_SIZE, column
from scenes.kit.stacking import restack
from scenes.kit.text.writer import MIDDLE, Writer
from scenes.settings import Settings

TITLE_SECONDS = 1.1
FOOTNOTES = PICTURE.part(left=0.56)


class Chapter(NarratedScene):
    """A Manim scene that plays the beats which the script declares under its file's name."""

    opens_with_title: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "chapter_id" not in vars(cls):
            cls.chapter_id = cls.__module__.rpartition(".")[2].replace("_", "-")

    def __init__(
        self, settings: Settings | None = None, director: Director | None = None, **kwargs: Any
    ) -> None:
        settings = settings or Settings()
        super().__init__(settings.script, director, **kwargs)
        # The scene's own script notes what is read from it, for the cache.
        self.settings = replace(settings, script=self.script)
        self.theme = self.settings.theme
        self.write = Writer(self.theme, self.script.language, self.script.notation)
        self._corner = Corner(self.write, self.settings.badge)
        self.footnotes: list[Phrase] = []
        self._fixtures: list[Mobject] = []
        self._after_recap, self._title_is_due = False, self.opens_with_title
        self._tracked: list[float] = []
        self._settled: tuple[list[Mobject], int] | None = None
        assert isinstance(self.camera, Camera), "The lecture needs the Cairo renderer."
        self.camera.background_color = ManimColor(self.theme.background)

    @contextmanager
    def beat(self, beat: str, headline: str = "headline", hold: float = 0) -> Iterator[Phrase]:
        """A beat whose headline is there from its first frame."""
        with super().beat(beat, headline, hold) as phrase:
            if self._after_recap:
                # The whole lecture has no recap, so what follows one must not begin on its picture.
                self.clear()
            self._after_recap = beat == RECAP
            self._put_up(phrase)
            if self._title_is_due and beat != RECAP:
                self._show_title()
            yield phrase

    def tell(self, name: str, /, **values: Value) -> None:
        """Speaks a line over a still picture."""
        with self.say(name, **values):
            pass

    def footnote(self, phrase: Phrase) -> None:
        """A remark for every beat from the next on, so that each clip carries it."""
        self.footnotes.append(phrase)

    def drop_footnotes(self) -> None:
        self.footnotes.clear()

    def clear_all_but(self, *kept: Mobject) -> Fade:
        staying = set(parts_of([*self._fixtures, *kept]))
        wholes = [each for each in self.mobjects if staying.isdisjoint(parts_of([each]))]
        return hide(*wholes, *(part for part in parts_of(self.mobjects) if part not in staying))

    def add(self, *mobjects: Any) -> Self:
        super().add(*mobjects)
        self._restack()
        return self

    def clear(self) -> Self:
        return super().clear().add(*self._fixtures)

    def compile_animations(self, *args: Any, **kwargs: Any) -> list[Animation]:
        animations = sorted(super().compile_animations(*args, **kwargs), key=_turn_in_a_frame)
        changes = [each for each in unpacked(animations) if isinstance(each, Change)]
        wanted = {part for change in changes for part in change.arriving}
        for change in changes:
            if isinstance(change, Fade):
                change.spare(wanted)
        glides = self._prepare(animations)
        seconds = max(each.run_time for each in animations)
        return [*animations, *(glide.set_run_time(seconds) for glide in glides)]

    def hold(self, ticks: int) -> None:
        # What was simply added or set, and not animated, may be in a label's way.
        if ticks > 0 and self._settled != (self.mobjects, Dial.moves):
            for glide in self._prepare([]):
                glide.finish_now()
        super().hold(ticks)
        if ticks > 0:
            self._settled = list(self.mobjects), Dial.moves

    def play(self, *animations: Any, **kwargs: Any) -> None:
        super().play(*animations, **kwargs)
        self._settled = list(self.mobjects), Dial.moves

    def update_mobjects(self, dt: float) -> None:
        """Shapes may read Manim's value trackers as well as dials."""
        tracked = [each.get_value() for each in self.mobjects if isinstance(each, ValueTracker)]
        if tracked != self._tracked:
            self._tracked = tracked
            recompute_everything()
        super().update_mobjects(dt)

    def _prepare(self, animations: list[Animation]) -> list[Tween]:
        recompute_everything()
        self._restack()
        return making_way(self.mobjects, animations)

    def _restack(self) -> None:
        restack(parts_of(each for each in self.mobjects if each not in self._fixtures))

    def _put_up(self, headline: Phrase) -> None:
        notes = [
            self.write.heading(note, MIDDLE, self.theme.muted, FOOTNOTE_SIZE, FOOTNOTES)
            for note in self.footnotes
        ]
        PICTURE.place(column(*notes, gap=0.04, aligned=RIGHT), DR)
        self.remove(*self._fixtures)
        texts = [self._corner.headline(headline), *notes]
        for fixture in texts if self._fixtures else [*self._corner.parts, *texts]:
            fixture.set(is_fixture=True).set_z_index(0.5)
            fix_in_frame(self, fixture)
        self._fixtures = [*self._corner.parts, *texts]
        self.add(*self._fixtures)

    def _show_title(self) -> None:
        self._title_is_due = False
        title = self.write.heading(self.passing_title(), MIDDLE, size=TITLE_SIZE)
        card = title_card(self.write, self.settings.badge, title)
        fix_in_frame(self, card)
        self.add(card).wait(TITLE_SECONDS)
        self.play(hide(card), run_time=0.3)


def _turn_in_a_frame(animation: Animation) -> float:
    """Dials are turned in the order of their tweens' windows, and before anything reads them."""
    return animation.window[0] if isinstance(animation, Tween) else 2
