"""A course's name and logo: large on a title card, and small over every headline."""

import io
from functools import cache
from typing import Any

import numpy as np
from manim import DOWN, UL, UP, Group, ImageMobject, Mobject
from numpy.typing import NDArray
from PIL import Image, ImageOps

from production.colours import contrast
from production.script.templates import Phrase
from scenes.kit.layout import HEADLINE_AT, HEADLINE_SIZE, SAFE, SMALLEST_TEXT, TEXT_AREA, WORD_SIZE
from scenes.kit.text.mobjects import Text
from scenes.kit.text.writer import MIDDLE, Writer
from scenes.settings import Badge
from scenes.theme import Theme

PIXELS_TO_A_UNIT = 270  # at 2160p
# The most room for a logo: beside both rows of the corner, in its top row, and on a title card.
BESIDE, IN_THE_ROW, ON_THE_CARD = (0.72, 0.58), (2.2, 0.23), (5.0, 1.7)
NAME_ROW, LOWER_ROW = 3.57, 3.22
SHARING_SIZE = 0.32  # of a headline that shares its corner
GAP = 0.14
FAINT = 2  # a contrast ratio


class Corner:
    """The course's name stands over the headline. A crest goes beside both, a wordmark above."""

    def __init__(self, write: Writer, badge: Badge) -> None:
        self._write = write
        self.parts: list[Mobject] = []
        self._left = name_left = HEADLINE_AT[0]
        self._two_rows = bool(badge.name)
        if badge.logo:
            rows, columns, _ = _on_theme(badge.logo, write.theme).shape
            wide = columns > 2 * rows
            logo = _logo(badge.logo, write.theme, IN_THE_ROW if wide else BESIDE)
            self.parts.append(logo.move_to((self._left, SAFE.top, 0), UL))
            name_left = logo.get_right()[0] + GAP
            self._left, self._two_rows = (self._left, True) if wide else (name_left, self._two_rows)
        if badge.name:
            name, at = write.plain(badge.name), np.array([name_left, NAME_ROW])
            text = write.words(name, at, write.theme.muted, SMALLEST_TEXT, align=0)
            self.parts.append(text.shift(DOWN * max(0, text.get_top()[1] - SAFE.top)))

    def headline(self, phrase: Phrase) -> Text:
        at = self._left, LOWER_ROW if self._two_rows else HEADLINE_AT[1]
        size = SHARING_SIZE if self.parts else HEADLINE_SIZE
        row = TEXT_AREA._replace(left=self._left - 0.02)
        return self._write.heading(phrase, at, self._write.theme.muted, size, row, 0)


def title_card(write: Writer, badge: Badge, title: Mobject) -> Group:
    card = Group(title)
    if badge.logo:
        card.add(_logo(badge.logo, write.theme, ON_THE_CARD).next_to(title, UP, 0.45))
    if badge.name:
        name = write.heading(write.plain(badge.name), MIDDLE, write.theme.muted, WORD_SIZE)
        card.add(name.next_to(title, DOWN, 0.45))
    return card.center() if len(card) > 1 else card


def _logo(png: bytes, theme: Theme, room: tuple[float, float]) -> ImageMobject:
    # Scaled once and well, and not in every frame.
    size = round(room[0] * PIXELS_TO_A_UNIT), round(room[1] * PIXELS_TO_A_UNIT)
    image = ImageOps.contain(Image.fromarray(_on_theme(png, theme)), size)
    logo = ImageMobject(np.array(image), name="the course's logo")
    return logo.set(height=image.height / PIXELS_TO_A_UNIT)


@cache
def _on_theme(png: bytes, theme: Theme) -> NDArray[Any]:
    """Dark ink on nothing would be lost on a dark background, so such a logo gets a light card."""
    image = Image.open(io.BytesIO(png))
    sample = np.array(image.resize((48, 48), Image.Resampling.NEAREST)).reshape(-1, 4)
    ink = ["#" + bytes(pixel[:3]).hex() for pixel in sample if pixel[3] > 127]

    def lost_on(ground: str) -> int:
        return sum(contrast(colour, ground) < FAINT for colour in ink)

    if len(ink) == len(sample) or lost_on(theme.background) <= lost_on(theme.text) + len(ink) / 5:
        return np.array(image)
    margin = min(image.size) // 8
    card = Image.new("RGBA", (image.width + 2 * margin, image.height + 2 * margin), theme.text)
    card.alpha_composite(image, (margin, margin))
    return np.array(card)
