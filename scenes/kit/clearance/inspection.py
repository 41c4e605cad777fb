"""Looks at a resting frame as a student in the back row would, and lists what is wrong."""

from collections.abc import Iterator
from itertools import combinations
from typing import cast

import numpy as np
from manim import Mobject, Scene, Typst

from scenes.kit import paths
from scenes.kit.cameras import lens_of
from scenes.kit.cards import Plate
from scenes.kit.clearance.ink import Ink, Lens
from scenes.kit.clearance.subjects import unseen
from scenes.kit.fades import parts_of
from scenes.kit.layout import FULL, HEIGHT, SAFE, SMALLEST_TEXT, TEXT_AREA, Box
from scenes.kit.shape import Layer, Shape
from scenes.kit.text.labels import Label
from scenes.kit.text.mobjects import Glyphs, Text

ROUNDING = 0.01
# The height of an em at Manim's font_size of 1.
EM_PER_FONT_POINT = 10 / 960
# On a plane that fills the frame, only these must be seen whole.
SUBJECTS = (Layer.SAMPLE, Layer.SOLID, Layer.ARROW, Layer.WEIGHT)


def faults(scene: Scene, settled: bool = False) -> list[str]:
    """A picture has `settled` once a line or a beat has ended. Until then it may be on its way."""
    lens = lens_of(scene)
    ink = Ink.of(scene.mobjects, lens)
    # What a camera has left behind is not in the picture.
    ink.texts = {
        text: box for text, box in ink.texts.items() if box.overlaps(FULL) or _still(text, lens)
    }
    found = [*_collisions(ink), *_strays(ink, lens), *_small_print(ink, lens), *_misleading(ink)]
    if settled:
        found += unseen(scene.mobjects, ink, lens)
    return list(dict.fromkeys(found))


def _collisions(ink: Ink) -> Iterator[str]:
    for (first, box), (second, other) in combinations(ink.texts.items(), 2):
        if box.overlaps(other):
            yield f"{_named(first)} lies over {_named(second)}"
    plates = [
        Box.around(ends[0])
        for part, ends in ink.backdrop.items()
        if _layer(part) == Layer.PLATE or hasattr(part, "is_a_cover")
    ]
    for line, chords in ink.lines.items():
        extent = Box.around(np.concatenate(chords)).grown(ROUNDING)
        for text, box in ink.texts.items():
            if not (extent.overlaps(box.grown(ROUNDING)) and paths.crosses(box, *chords)):
                continue
            # A line that runs right across the frame may pass under the headline, or a plate.
            covered = getattr(text, "is_fixture", False) or any(each.holds(box) for each in plates)
            if not (covered and (_runs_off(line) or _layer(line) == Layer.LINE)):
                yield f"{_named(text)} is crossed by {_named(line)}"


def _strays(ink: Ink, lens: Lens) -> Iterator[str]:
    for text, box in ink.texts.items():
        if not (text.room() if isinstance(text, Text) else TEXT_AREA).grown(ROUNDING).holds(box):
            yield f"{_named(text)} is outside the room that it has for text"
    shapes = {part: chords for part, chords in ink.backdrop.items() if isinstance(part, Shape)}
    for part, (points, _) in (ink.lines | ink.samples | shapes).items():
        if (
            _runs_off(part)
            or isinstance(part, Plate)
            or _layer(part) == Layer.GLOW
            or not _still(part, lens)
        ):
            continue
        extent = Box.around(points)
        panel = part.panel() if isinstance(part, Shape) else SAFE
        if not (SAFE if SAFE.grown(ROUNDING).holds(panel) else FULL).grown(ROUNDING).holds(extent):
            yield f"{_named(part)} is outside the frame's margin"
        elif not panel.grown(ROUNDING).holds(extent):
            yield f"{_named(part)} is outside its panel"


def _small_print(ink: Ink, lens: Lens) -> Iterator[str]:
    for text in ink.texts:
        glyph = next(part for part in parts_of([text]) if len(part.points))
        if isinstance(text, Text):
            assert isinstance(glyph, Glyphs)
            size, smallest = text.size * glyph.magnification, text.smallest
        else:
            size, smallest = cast(Typst, text).font_size * EM_PER_FONT_POINT, SMALLEST_TEXT
        if (seen := lens(glyph)) is not glyph.points:
            size *= _span(seen) / (_span(glyph.points) or 1)
        if size < smallest - 1e-6:
            yield (
                f"{_named(text)} is set at {size / HEIGHT:.1%} of the frame's height, "
                f"under the minimum of {smallest / HEIGHT:.1%}"
            )


def _misleading(ink: Ink) -> Iterator[str]:
    for text, box in ink.texts.items():
        if not isinstance(text, Text):
            continue
        if text.explains and not ink.shows(text.explains()):
            yield f"{_named(text)} is a key to {_named(text.explains())}, which is not drawn"
        if isinstance(text, Label) and text.places_itself:
            if text.spot()[2]:
                continue
            box = text.box_at(text.spot())
        if (text.subject or isinstance(text, Label)) and (rival := ink.rival_of(text, box)):
            yield f"{_named(text)} is nearer to {_named(rival)} than to what it names"


def _layer(part: Mobject) -> float | None:
    return getattr(part, "layer", None)


def _runs_off(part: Mobject) -> bool:
    return isinstance(part, Shape) and part.panel().holds(FULL) and int(part.layer) not in SUBJECTS


def _still(mobject: Mobject, lens: Lens) -> bool:
    """Whether the camera shows it where it is. One that has moved in may well crop things."""
    part = next(part for part in parts_of([mobject]) if len(part.points))
    seen, points = lens(part), part.points
    return seen is points or bool(np.allclose(seen[:, :2], points[:, :2]))


def _span(points: np.ndarray) -> float:
    return float(np.linalg.norm(np.ptp(points[:, :2], axis=0)))


def _named(mobject: Mobject) -> str:
    return f"“{mobject.name}”"
