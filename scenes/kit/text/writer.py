"""Makes text in a theme's colours and a script's language, fitted to the room that it has."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from typing import SupportsFloat

import numpy as np
from manim import Mobject
from numpy.typing import ArrayLike

from production.script.notation import Notation
from production.script.numbers import Figure
from production.script.templates import Phrase, Piece
from scenes.kit import layout
from scenes.kit.claims import FalseClaim, require
from scenes.kit.dials import Scalar, Vector
from scenes.kit.layout import SMALLEST_FORMULA, SMALLEST_TEXT, TEXT_AREA, Box
from scenes.kit.text.formulas import ROLE_INDEX, typeset_formula
from scenes.kit.text.labels import USUAL_GAP, Label
from scenes.kit.text.mobjects import Readout, Setting, Text
from scenes.kit.text.phrases import runs_leftward, typeset_phrase
from scenes.kit.text.typeset import Typeset
from scenes.theme import Theme

MIDDLE = (0, 0)
ROOM = float(TEXT_AREA.size[0])
SHRINK_BEFORE_WRAPPING = 0.85
# A line seldom fills to its end, so two of them hold less than twice one.
TWO_LINES = 1.6
TWO_LINES_HIGH = 2.4
# How much wider a formula may be in a course's symbols.
SLACK = 0.5
ARROWS = re.compile(r"<-+>|<=+>|<-+|-+>|<==|=+>|<~|~>")
INEQUALITY = re.compile(r"[<>≤≥≠⩽⩾≦≧≪≫≮≯≰≱]|!=|\b(lt|gt|eq\.not)\b")

# A phrase from the script, or Typst mathematics from the code.
Content = Phrase | str
# Looks a phrase up in the script, by its name and with its values.
Words = Callable[..., Phrase]


class Writer:
    def __init__(self, theme: Theme, language: str, notation: Notation | None = None) -> None:
        self.theme, self.language, self.notation = theme, language, notation or Notation()

    def number(self, value: SupportsFloat, decimals: int | None = None) -> str:
        return Figure(float(value), decimals).written(self.language)

    def degrees(self, radians: float) -> str:
        return self.number(math.degrees(radians), 0) + "°"

    def plain(self, text: str) -> Phrase:
        return Phrase((Piece(text, verbatim=True),), self.language)

    def words(
        self,
        content: Content,
        at: Vector = MIDDLE,
        colour: str | None = None,
        size: float | None = None,
        align: float = 0.5,
        room: float = ROOM,
        of: Mobject | None = None,
    ) -> Text:
        """A phrase, or notation that claims nothing of the run. `of` is what it is the name of."""
        size = size or (layout.FORMULA_SIZE if isinstance(content, str) else layout.WORD_SIZE)
        text = Text(self._unclaiming(content, colour, size, room), at, align)
        text.subject = None if of is None else lambda: of
        return text

    def key(
        self, content: Content, to: Mobject, colour: str | None = None, room: float = ROOM
    ) -> Text:
        """Says what something in the picture means. The check fails if that is not drawn."""
        text = self.words(content, colour=colour, size=layout.NOTE_SIZE, room=room)
        text.explains = lambda: to
        return text

    def heading(
        self,
        phrase: Phrase,
        at: Vector,
        colour: str | None = None,
        size: float = layout.HEADLINE_SIZE,
        within: Box = TEXT_AREA,
        align: float = 0.5,
    ) -> Text:
        """Text that has room for one line, so that it shrinks instead of wrapping."""
        room = float(within.size[0]) - 0.1
        fitting = room / typeset_phrase(phrase).advance
        return self.words(phrase, at, colour, max(SMALLEST_TEXT, min(size, fitting)), align, room)

    def formula(
        self,
        source: str,
        at: Vector = MIDDLE,
        *,
        holds: ArrayLike,
        size: float = layout.FORMULA_SIZE,
        room: float = ROOM,
    ) -> Text:
        """An equation or inequality. `holds` is its truth for the numbers being drawn."""
        require(holds, source)
        return Text(self._set(source, None, size, room), at)

    def readout(
        self,
        content: Content | None,
        reading: Callable[[], str],
        at: Vector = MIDDLE,
        colour: str | None = None,
        size: float = layout.SYMBOL_SIZE,
        widest: str | None = None,
    ) -> Readout:
        """A live number after its name, with room for `widest`, or else for its present value."""
        widest = widest or reading()
        room = ROOM - size * (0.55 * len(widest) + 0.3)
        setting = self._unclaiming(content or self.plain(""), colour, size, room)
        leftward = isinstance(content, Phrase) and runs_leftward(content)
        return Readout(setting, at, reading, widest, leftward)

    def counter(
        self, name: Phrase, count: Callable[[], int], at: Vector = MIDDLE, most: float = 99
    ) -> Readout:
        def reading() -> str:
            return self.number(count())

        return self.readout(name, reading, at, size=layout.WORD_SIZE, widest=self.number(most))

    def label(
        self,
        content: Content,
        anchor: Vector,
        side: Scalar,
        colour: str | None = None,
        panel: Callable[[], Box] = lambda: TEXT_AREA,
        gap: float = USUAL_GAP,
        size: float | None = None,
        of: Mobject | None = None,
    ) -> Label:
        """It names `of` or, without that, whatever passes through its anchor."""
        size = size or (layout.SYMBOL_SIZE if isinstance(content, str) else layout.NOTE_SIZE)
        setting = self._unclaiming(content, colour, size, min(5, 0.55 * panel().size[0]))
        label = Label(setting, anchor, side, gap, panel)
        label.subject = None if of is None else lambda: of
        return label

    def _unclaiming(
        self, content: Content, colour: str | None, size: float, room: float
    ) -> Setting:
        """The guard is for the code's own formulas. A script's words are its author's affair."""
        if isinstance(content, str) and INEQUALITY.search(ARROWS.sub("", content)):
            raise FalseClaim(
                f"This claim was not checked against the run: {content}. "
                "Set it with write.formula(…, holds=…)."
            )
        return self._set(content, colour, size, room)

    def _set(self, content: Content, colour: str | None, size: float, room: float) -> Setting:
        theme = self.theme
        colours = {index: getattr(theme, role) for role, index in ROLE_INDEX.items()}
        colours[0] = colour or theme.text
        if isinstance(content, str):
            glyphs, terms = typeset_formula(content, self.notation)
            size = self._fitted(content, size, room)
            return Setting(
                content,
                glyphs.inkings,
                glyphs.advance,
                terms,
                colours,
                size,
                theme,
                SMALLEST_FORMULA,
            )
        glyphs, size = _fit(content, size, room)
        name = content.text or "number"
        return Setting(name, glyphs.words, glyphs.advance, [""], colours, size, theme)

    def _fitted(self, source: str, size: float, room: float) -> float:
        """Pictures are laid out round the built-in symbols, so longer ones are set smaller.

        They are never what takes a formula under the least size. It then passes its room a little.
        """
        ours, theirs = (typeset_formula(source, n)[0].advance for n in (Notation(), self.notation))
        built_in = min(size, room / ours)
        fitting = min(size, room / theirs, (built_in * ours + SLACK) / theirs)
        return max(fitting, min(built_in, SMALLEST_FORMULA))


def _fit(phrase: Phrase, size: float, room: float) -> tuple[Typeset, float]:
    """One line if a little shrinking allows it, or else two. Only a name is ever cut short."""
    glyphs = typeset_phrase(phrase)
    if glyphs.advance * max(SMALLEST_TEXT, size * SHRINK_BEFORE_WRAPPING) <= room:
        return glyphs, min(size, room / max(glyphs.advance, 1e-9))
    size = max(SMALLEST_TEXT, min(size * SHRINK_BEFORE_WRAPPING, TWO_LINES * room / glyphs.advance))
    while glyphs.advance * SMALLEST_TEXT > TWO_LINES * room and (shorter := _shortened(phrase)):
        phrase, glyphs = shorter, typeset_phrase(shorter)
    # The narrowest measure that still takes two lines leaves no word stranded.
    for measure in np.linspace(min(0.52 * glyphs.advance, room / size), room / size, 6):
        wrapped = typeset_phrase(phrase, wrap_at=round(float(measure), 2))
        if wrapped.height < TWO_LINES_HIGH:
            break
    return wrapped, size


def _shortened(phrase: Phrase) -> Phrase | None:
    name = max(phrase.pieces, key=lambda piece: piece.verbatim * len(piece.text))
    if not name.verbatim or len(name.text) < 12:
        return None
    # Names that differ often differ at their ends, so the middle goes.
    kept = len(name.text) * 7 // 16 - 1
    cut = Piece(f"{name.text[:kept]}…{name.text[-kept:]}", verbatim=True)
    return replace(phrase, pieces=tuple(cut if piece is name else piece for piece in phrase.pieces))
