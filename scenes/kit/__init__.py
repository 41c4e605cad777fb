"""What any lecture could use, behind one import. docs/kit.md is its manual."""

from scenes.kit.canvas import DISC, SQUARE, ZERO, Canvas
from scenes.kit.cards import Conjecture, framed, plate
from scenes.kit.chapter import Chapter
from scenes.kit.chart import Chart, numbered_ticks, ticks
from scenes.kit.claims import at_most, require
from scenes.kit.clearance.subjects import subject
from scenes.kit.dials import Array, Computed, Dial, Scalar, Tween, Vector, scalar, vector
from scenes.kit.fades import dim, draw, hide, show
from scenes.kit.glow import glow
from scenes.kit.layout import FULL, PICTURE, RESULT_SIZE, Box, column
from scenes.kit.loupe import Loupe, round_factor
from scenes.kit.paths import QUARTER, bearing, heading, left_of
from scenes.kit.pixels import Crowd, Pixels
from scenes.kit.plane import Plane, around_origin
from scenes.kit.shape import Layer, Shape
from scenes.kit.space import Space
from scenes.kit.text.labels import Label
from scenes.kit.text.mobjects import Text
from scenes.kit.text.writer import Content, Words, Writer

__all__ = [
    "DISC",
    "FULL",
    "PICTURE",
    "QUARTER",
    "RESULT_SIZE",
    "SQUARE",
    "ZERO",
    "Array",
    "Box",
    "Canvas",
    "Chapter",
    "Chart",
    "Computed",
    "Conjecture",
    "Content",
    "Crowd",
    "Dial",
    "Label",
    "Layer",
    "Loupe",
    "Pixels",
    "Plane",
    "Scalar",
    "Shape",
    "Space",
    "Text",
    "Tween",
    "Vector",
    "Words",
    "Writer",
    "around_origin",
    "at_most",
    "bearing",
    "column",
    "dim",
    "draw",
    "framed",
    "glow",
    "heading",
    "hide",
    "left_of",
    "numbered_ticks",
    "plate",
    "require",
    "round_factor",
    "scalar",
    "show",
    "subject",
    "ticks",
    "vector",
]  # fmt: skip
