"""What a worked example has on its board between visits: the rule, the start and the result."""

import numpy as np
from manim import VGroup

from production.script.templates import Phrase
from scenes.cast.example.numerals import Numerals
from scenes.cast.example.step import WorkedStep
from scenes.cast.vectors import WeightArrow
from scenes.kit import PICTURE, Array, Box, Dial, Plane, Words, Writer, column, framed, plate

RULE = "w <- w + y x"
BIAS_RULE = "b <- b + y"


class Reminder:
    """The rule in one line, beside one update."""

    def __init__(self, write: Writer, word: Words) -> None:
        old, x, theme = np.array([3.0, 1.0]), np.array([-1.0, 2.0]), write.theme
        self.plane = Plane(write, [(-1, 0), (3, 3)], within=PICTURE.part(right=0.52))
        self.w, self.new = Dial(old), old + x
        self.pointer = WeightArrow(self.plane, self.w)
        self.step = WorkedStep(self.plane, old, x, 1)
        mark = self.plane.marks("sample", x, theme.positive, 0.13)
        self.sample = VGroup(mark, self.plane.label("x", x, theme.positive, gap=0.25, of=mark))
        when = write.words(word("on-a-mistake"), colour=theme.mistake, size=0.6, room=5)
        rule = PICTURE.part(left=0.55).stack(when, write.words(RULE, size=1, room=5.4), gap=0.35)
        self.rule = VGroup(plate(rule, theme), rule)


def bias_notes(write: Writer, word: Words, room: Box) -> list[VGroup]:
    """The score, the boundary and the update, as they are with a bias."""
    theme, width = write.theme, float(room.size[0])

    def note(name: str, colour: str, source: str) -> VGroup:
        called = write.words(word(name), colour=colour, room=width)
        return column(called, write.words(source, room=width - 0.3), gap=0.2)

    notes = [
        note("score", theme.muted, "w dot x + b"),
        note("boundary", theme.muted, "w dot x + b = 0"),
        note("on-a-mistake", theme.mistake, f"{RULE} quad quad {BIAS_RULE}"),
    ]
    room.stack(*notes, gap=0.7)
    return notes


def weights_written(numerals: Numerals, w: Array, room: float) -> VGroup:
    """w and any b, side by side unless that would make them small."""
    sources = [f"w {numerals.equals(w)} [value weight: {numerals.vector(w)}]"]
    if numerals.bias:
        sources.append(f"b {numerals.equals(w[-1:])} [value weight: {numerals.number(w[-1])}]")
    write = numerals.write
    together = write.words(" quad quad ".join(sources), size=0.75, room=room)
    if together.size >= 0.55:
        return together
    size = min(0.6, *(write.words(source, room=room).size for source in sources))
    return column(*(write.words(source, size=size) for source in sources), gap=0.15)


def counter(write: Writer, name: Phrase, count: Dial[float], most: int, room: Box) -> VGroup:
    """A large count under its name. Two side by side share their baselines."""
    (x, y), width, widest = room.centre, float(room.size[0]) - 0.3, write.number(most)
    size = min(1.1, width / (0.55 * len(widest)))
    return VGroup(
        write.words(name, (x, y + 0.75), write.theme.muted, room=width),
        write.readout(None, lambda: write.number(count()), (x, y - 0.45), None, size, widest),
    )


def result(numerals: Numerals, w: Array, verdict: Phrase, works: bool, room: Box) -> VGroup:
    """The last weights over a verdict on them, in a box if they work."""
    write, width = numerals.write, float(room.size[0]) - 0.3
    weights = weights_written(numerals, w, width - 0.4)
    colour = write.theme.best if works else write.theme.mistake
    said = write.words(verdict, colour=colour, size=0.52, room=width)
    room.stack(weights, said, gap=0.55)
    return VGroup(weights, said, *([framed(weights, write.theme.text)] if works else []))
