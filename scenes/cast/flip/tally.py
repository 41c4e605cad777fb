"""The samples seen and the updates made, as two rows of tokens."""

import math

from manim import DOWN, LEFT, UL, Animation, Circle, GrowFromCenter, TransformFromCopy, VGroup

from scenes.kit import Box, Dial, Words, Writer, column

TOKEN, SPACE = 0.25, 0.22


class Tally:
    """`wrong` says of each visit whether it was a mistake. Those get a token in both rows."""

    def __init__(self, write: Writer, word: Words, wrong: list[bool], box: Box) -> None:
        theme, self.wrong = write.theme, wrong
        self.t, self.k = Dial(0.0), Dial(0.0)
        self.seen = write.counter(word("seen"), lambda: math.floor(self.t()), most=len(wrong))
        self.made = write.counter(word("made"), lambda: math.floor(self.k()), most=len(wrong))
        self.visits = [
            Circle(TOKEN, theme.mistake if each else theme.positive, fill_opacity=float(each))
            for each in wrong
        ]
        self.updates = [Circle(TOKEN, theme.mistake, fill_opacity=1) for each in wrong if each]
        box.place(column(self.seen, self.made, gap=2 * TOKEN + 3.5 * SPACE, aligned=LEFT), UL)
        for counter, tokens in ((self.seen, self.visits), (self.made, self.updates)):
            if tokens:
                row = VGroup(*tokens).arrange(buff=SPACE)
                row.next_to(counter, DOWN, SPACE, aligned_edge=LEFT)

    def see(self) -> list[Animation]:
        return [
            GrowFromCenter(self.visits[round(self.t())]),
            self.t.to(self.t() + 1).during(0, 0.1),
        ]

    def count(self) -> list[Animation]:
        """The latest visit's token drops into the row of updates."""
        latest, place = self.visits[round(self.t()) - 1], self.updates[round(self.k())]
        return [TransformFromCopy(latest, place), self.k.to(self.k() + 1).during(0, 0.6)]
