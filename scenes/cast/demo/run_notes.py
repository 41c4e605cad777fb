"""What is written beside the picture of a run: its weights, its mistakes and its length."""

import numpy as np
from manim import DOWN, Group, Mobject, VGroup, VMobject

from perceptron import Trace
from production.script.numbers import Figure
from production.script.templates import Phrase
from scenes.cast.demo.view import NOTES, View
from scenes.cast.endings import mistakes_left
from scenes.kit import Array, Shape, Text, Tween, Words, Writer, column, paths, plate, show
from scenes.kit.chart import told_apart

ROOM = float(NOTES.size[0])
SAME_LINE = 0.06


def swatch(colour: str, dashed: bool) -> Shape:
    """A short piece of a boundary, to stand over its name."""
    ends = paths.heading(0) * [[-0.6], [0.6]]
    outline = paths.dashes(*ends) if dashed else paths.polyline(ends)
    return Shape("swatch", lambda _: outline, colour, stroke=4)


class Notes:
    def __init__(self, write: Writer, word: Words) -> None:
        self.write, self.word, self.theme = write, word, write.theme

    def __call__(self, phrase: Phrase, colour: str | None = None, size: float = 0.5) -> Text:
        return self.write.words(phrase, colour=colour, size=size, room=ROOM)

    def clear_behind(self, *notes: Mobject) -> Tween:
        return show(*(plate(each, self.theme) for each in notes))

    def verdict(self, wrong: int, size: float = 0.5, name: str = "left") -> Text:
        colour = self.theme.mistake if wrong else self.theme.best
        # A long count would take a third line.
        size = min(size, 0.45) if wrong >= 1000 else size
        return self(self.word(name, left=wrong, wrong=wrong), colour, size)

    def weights(self, w: Array) -> Text:
        return self(self.word("weights", weights=self._listed(w)), size=0.42)

    def lifted(self, features: Array) -> Text:
        """A sample, with the coordinate that a bias gives it."""
        return self(self.word("sample", values=self._listed(features, "1")), size=0.42)

    def summary(self, view: View, method: str, run: Trace, colour: str, dashed: bool) -> Mobject:
        """It has a swatch of its boundary only if that is in view, and not under the other.

        Otherwise the dashed one says why it cannot be seen.
        """
        cut, last = (np.sort(view.cut(each.weights), axis=0) for each in (run, view.trace))
        hidden = dashed and cut.shape == last.shape and np.allclose(cut, last, 0, SAME_LINE)
        remark = []
        if dashed and view.draws_boundaries and (hidden or not len(cut)):
            exists = run.weights[: len(run.data.features)].any()
            why = "overlapping" if len(cut) else "out-of-view" if exists else "no-boundary"
            remark = [self(self.word(why), colour, 0.32)]
        portrait = view.portrait(run.weights)
        parts: Mobject = Group() if portrait else VGroup()
        parts.add(
            *([swatch(colour, dashed)] if len(cut) and not hidden else []),
            self(self.word(method), colour),
            *remark,
            portrait or self.weights(run.weights),
            self.verdict(mistakes_left(run), 0.42),
        )
        return parts.arrange(DOWN, 0.17 if remark else 0.25)

    def cost(self, name: str, run: Trace, other: Trace, colour: str) -> VGroup:
        """How many updates a run took, and how many the theorem allows it."""
        assert run.guarantee
        bound = Figure(run.guarantee.max_updates, round_up=True)
        muted = self.theme.muted
        lines: list[VMobject] = [self(self.word(name), colour)]
        if run.data.bias != other.data.bias:
            lines.append(self(self.word("with-bias" if run.data.bias else "no-bias"), muted, 0.36))
        lines.append(self(self.word("took", updates=run.updates), size=0.46))
        if mistakes_left(run):
            lines.append(self(self.word("unfinished"), self.theme.mistake, 0.38))
        return column(
            *lines, self(self.word("bound", bound=bound), self.theme.ceiling, 0.38), gap=0.16
        )

    def _listed(self, values: Array, *last: str) -> str:
        most = 4 if len(values) + len(last) == 4 else 3 - len(last)
        shown = [text for each in values[:most, None] for text in told_apart(self.write, each)]
        shown += ["…"] * (len(values) > most)
        return ("; " if "," in "".join(shown) else ", ").join([*shown, *last])
