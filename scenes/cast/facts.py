"""The two true facts that Parts A and B leave, as emblems that look the same wherever they are."""

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup

from perceptron import Trace
from production.script.templates import Phrase
from scenes.cast.replay import stops_of
from scenes.kit import (
    FULL,
    Box,
    Canvas,
    Layer,
    Shape,
    Text,
    Words,
    Writer,
    at_most,
    column,
    heading,
    paths,
    plate,
)

ICON = Box(-0.7, -0.7, 0.7, 0.7)
ROOM = 3.0


class Fact(VGroup):
    """A small picture, and beside it the fact's name, its formula and when that holds."""

    def __init__(self, write: Writer, icon: VGroup, name: Phrase, law: Text, when: Phrase) -> None:
        self.icon, self.law = icon, law
        title = write.words(name, size=0.38, room=ROOM)
        proviso = write.words(when, colour=write.theme.muted, size=0.32, room=ROOM)
        self.wording = column(title, law, proviso, gap=0.17)
        body = VGroup(icon, self.wording).arrange(RIGHT, buff=0.25)
        for part in icon:
            part.set(panel=lambda: FULL)
        super().__init__(plate(body, write.theme), *body)


def angle_fact(write: Writer, word: Words, run: Trace) -> Fact:
    """Checked on the updates of a run. The formula's term is `angle`."""
    ks = stops_of(run)[:-1]
    terms = run.weights_at(ks) * run.data.p[run.rows[ks]]
    holds = at_most(terms.sum(axis=1), 0, abs(terms).sum(axis=1))
    canvas, theme = Canvas(write, ICON, ICON), write.theme
    foot = np.array([0.0, -0.4])
    angle = paths.arc(foot, 0.25, 0, 2.1)
    icon = VGroup(
        canvas.arrow("w", foot + 0.8 * heading(0), theme.weight, foot, 0.05),
        canvas.arrow("p", foot + 0.95 * heading(2.1), theme.positive, foot, 0.04),
        Shape("angle", lambda _: angle, theme.mistake, stroke=4, layer=Layer.ARROW),
    )
    law = write.formula("[angle: w dot p] <= 0", holds=holds, size=0.58)
    return Fact(write, icon, word("angle-fact"), law, word("on-a-mistake"))


def margin_fact(write: Writer, word: Words, run: Trace) -> Fact:
    """Checked on the samples of a separable run. The formula's terms are `shadow` and `margin`."""
    assert run.guarantee
    margin, shadows = run.guarantee.margin, run.data.p @ run.guarantee.direction
    canvas, theme = Canvas(write, ICON, ICON), write.theme
    foot = np.array([-0.5, -0.4])
    tip, under = foot + np.array([(0.42, 0.85), (0.42, 0)])
    icon = VGroup(
        canvas.arrow("w*", foot + 1.2 * heading(0), theme.best, foot, 0.04),
        canvas.arrow("p", tip, theme.positive, foot, 0.04),
        canvas.line("drop", tip, under, theme.muted, dashed=True, stroke=2, layer=Layer.ARROW),
        canvas.line("shadow", foot, under, theme.floor, stroke=9, layer=Layer.WEIGHT),
    )
    holds = margin > 0 and at_most(margin, shadows, run.data.radius)
    law = write.formula("[shadow: p dot w^*] >= [margin: delta] > 0", holds=holds, size=0.5)
    return Fact(write, icon, word("margin-fact"), law, word("unit-best"))


def poster(write: Writer, fact: Fact, best: str, room: Box) -> tuple[VGroup, VGroup]:
    """A fact's picture, large and with its arrows named, over its wording."""
    icon = room.part(bottom=0.48).place(fact.icon.scale(2.6), DOWN)
    level, p, *_ = icon
    names = write.words(best).next_to(level, RIGHT, 0.15), write.words("p")
    names[1].next_to(p.get_all_points()[p.get_all_points()[:, 1].argmax()], UP, 0.12)
    return VGroup(*icon, *names), room.part(top=0.4).place(fact.wording.scale(1.5))
