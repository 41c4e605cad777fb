"""What a frame has on it, sorted by how it gets in the way of text."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import manim
import numpy as np
from manim import Mobject, VMobject

from scenes.kit import paths
from scenes.kit.dials import Array, vector
from scenes.kit.fades import Part, parts_of
from scenes.kit.layout import Box
from scenes.kit.shape import Layer
from scenes.kit.text.labels import Label
from scenes.kit.text.mobjects import Glyphs, Text

INVISIBLE = 0.01
TINT = 0.4
MANIM_TEXT = (manim.Text, manim.MarkupText, manim.Typst, manim.SingleStringMathTex)
# Text may lie on these: a grid is a backdrop, and a cross is meant to strike it out.
MANIM_BACKDROPS = (manim.NumberPlane, manim.Cross, manim.BackgroundRectangle, manim.Surface)

# A line this close to a label's anchor is taken for the one that it names.
THROUGH_ANCHOR = 0.08
# A label misleads once something else is nearer to it by this much.
PLAINLY_NEARER = 0.12

Chords = tuple[Array, Array]
# Where the camera shows a mobject's points.
Lens = Callable[[Mobject], Array]


@dataclass
class Ink:
    """Places are those in the frame."""

    texts: dict[Mobject, Box] = field(default_factory=dict)
    # Arrows, and everything drawn with a stroke.
    lines: dict[Mobject, Chords] = field(default_factory=dict)
    # Samples, which text avoids where it can, and grids and tints, which it may lie on.
    samples: dict[Mobject, Chords] = field(default_factory=dict)
    backdrop: dict[Mobject, Chords] = field(default_factory=dict)

    @classmethod
    def of(cls, mobjects: Iterable[Mobject], lens: Lens = lambda part: part.points) -> "Ink":
        ink, wholes = cls(), list(mobjects)
        owners: dict[Mobject, Mobject] = {
            part: each
            for whole in wholes
            for each in reversed(whole.get_family())
            if isinstance(each, MANIM_TEXT + MANIM_BACKDROPS)
            for part in each.get_family()
        }
        for part in parts_of(wholes):
            if getattr(part, "is_a_cover", False):
                ink.backdrop[part] = paths.chords(lens(part)[:, :2])
            elif len(part.points):
                ink._sort(part, lens(part)[:, :2], owners.get(part))
        return ink

    def shows(self, mobject: Mobject) -> bool:
        parts = {getattr(part, "text", part) for part in parts_of([mobject])}
        return any(
            parts & drawn.keys() for drawn in (self.texts, self.lines, self.samples, self.backdrop)
        )

    def rival_of(self, text: Text, box: Box) -> Mobject | None:
        """What text in that box would seem to name, if that is not its own subject."""
        own: set[Mobject] = set(parts_of([text.subject()] if text.subject else []))
        reach = math.inf
        if isinstance(text, Label):
            anchor = vector(text.anchor)
            reach = math.dist(anchor, np.clip(anchor, box.low, box.high)) - text.allowance
            if not paths.crosses(box.grown(reach - PLAINLY_NEARER), *self.all_lines):
                return None
            spot = Box(*anchor, *anchor).grown(THROUGH_ANCHOR)
            own = own or {line for line, ends in self.lines.items() if paths.crosses(spot, *ends)}
        drawn = self.lines | self.samples
        reach = min([reach, *(paths.distance(box, *drawn[part]) for part in own & drawn.keys())])
        others = {
            line: paths.distance(box, *self.lines[line]) for line in self.lines if line not in own
        }
        rival = min(others, key=others.__getitem__, default=None)
        return rival if rival and others[rival] + PLAINLY_NEARER < reach < math.inf else None

    @cached_property
    def all_lines(self) -> Chords:
        return _joined(self.lines.values())

    @cached_property
    def all_samples(self) -> Chords:
        return _joined(self.samples.values())

    def _sort(self, part: Part, points: Array, owner: Mobject | None) -> None:
        if not isinstance(part, VMobject):
            if part.stroke_opacity >= INVISIBLE:
                self.samples[part] = points[[0, 1, 3, 2, 0]], points[[1, 3, 2, 0, 3]]
            return
        stroke = part.get_stroke_rgbas()[:, 3].max() if part.stroke_width else 0
        fill = part.get_fill_rgbas()[:, 3].max()
        layer = int(getattr(part, "layer", Layer.LINE))
        if max(stroke, fill) < INVISIBLE or layer == Layer.HALO:
            return
        if (
            text := part.text
            if isinstance(part, Glyphs)
            else isinstance(owner, MANIM_TEXT) and owner
        ):
            known = self.texts.get(text)
            self.texts[text] = Box.around(
                np.concatenate([points, known.corners]) if known else points
            )
        elif (
            owner or layer in (Layer.GRID, Layer.GLOW, Layer.PLATE) or (not stroke and fill < TINT)
        ):
            self.backdrop[part] = paths.chords(points)
        elif layer == Layer.SAMPLE:
            self.samples[part] = paths.chords(points)
        else:
            self.lines[part] = paths.chords(points)


def _joined(chords: Collection[Chords]) -> Chords:
    starts, ends = (np.concatenate([paths.NOTHING, *(c[end] for c in chords)]) for end in (0, 1))
    return starts, ends
