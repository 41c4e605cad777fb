"""Quicker or smaller forms of the parts of Manim on which an everyday scene spends most.

A chapter's author makes Manim's own mobjects, so no subclass can reach them. Each form gives the
very result of the one that it replaces, and the tests hold it to that.
"""

import copy
import inspect
import math
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar

import numpy as np
import svgelements
import typst
from manim import (
    Camera,
    CapStyleType,
    LineJointType,
    ManimColor,
    Mobject,
    VMobject,
    color_to_int_rgba,
)
from manim.mobject.text import typst_mobject

from production.picture.updaters import members
from production.picture.view import Points

Function = TypeVar("Function", bound=Callable[..., Any])

# A glyph keeps the SVG path that it was made from, and never changes it.
IMMUTABLE = {
    *(type(None), bool, int, float, str, np.float64, FunctionType, type),
    *(CapStyleType, LineJointType, svgelements.Path),
}
STYLE = (
    "fill_rgbas",
    "stroke_rgbas",
    "background_stroke_rgbas",
    "stroke_width",
    "background_stroke_width",
    "sheen_direction",
    "sheen_factor",
)
RELATIVE_TOLERANCE = 1e-5  # NumPy's

SHORTCUTS: dict[tuple[object, str], Callable[..., Any]] = {}
STOCK: dict[str, Any] = {}


def take_shortcuts() -> None:
    """From now on, in this process."""
    for (owner, name), shortcut in SHORTCUTS.items():
        setattr(owner, name, shortcut)


def _replaces(owner: object, name: str) -> Callable[[Function], Function]:
    def register(shortcut: Function) -> Function:
        SHORTCUTS[owner, name], STOCK[name] = shortcut, getattr(owner, name)
        return shortcut

    return register


@_replaces(Mobject, "__deepcopy__")
def _deep_copy(self: Mobject, copies: dict[int, Any]) -> Mobject:
    """Most attributes are numbers or arrays, which need none of `deepcopy`'s inquiries."""
    twin = copies[id(self)] = type(self).__new__(type(self))
    attributes = vars(twin)
    attributes.update(vars(self), original_id=str(id(self)))
    changeable = [item for item in attributes.items() if type(item[1]) not in IMMUTABLE]
    for name, value in changeable:
        if (known := id(value)) not in copies:
            copies[known] = _copy_of(value, copies)
        attributes[name] = copies[known]
    # No other object may take the id of one that has been copied, while the copying goes on.
    copies.setdefault(id(copies), []).append(changeable)
    return twin


def _copy_of(value: Any, copies: dict[int, Any]) -> Any:
    kind = type(value)
    if kind is np.ndarray and not value.dtype.hasobject:
        return value.copy("K")
    if kind in (list, dict) and not value:
        return kind()
    if kind is ManimColor:
        twin = ManimColor(value)
        twin._internal_value = value._internal_value.copy()
        return twin
    return copy.deepcopy(value, copies)


@_replaces(Mobject, "get_family")
def _family(self: Mobject, recurse: bool = True) -> list[Mobject]:
    if not self.submobjects:
        return [self]
    try:
        return list(dict.fromkeys(reversed(members([self]))))[::-1]
    except RecursionError:  # It is its own descendant.
        return list(STOCK["get_family"](self))


@_replaces(Mobject, "update")
def _update(self: Any, dt: float = 0, recursive: bool = True) -> Any:
    if not self.updating_suspended:
        for updater in self.updaters:
            updater(self, dt) if _takes_time(updater) else updater(self)
        for part in self.submobjects if recursive else ():
            part.update(dt, recursive=recursive)
    return self


def _takes_time(updater: Callable[..., object]) -> bool:
    if type(updater) is FunctionType and not vars(updater):
        code = updater.__code__
        return "dt" in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return "dt" in inspect.signature(updater).parameters


@_replaces(Mobject, "get_critical_point")
def _critical_point(self: Mobject, direction: Any) -> Points:
    points = self.get_points_defining_boundary()
    if len(points) == 0:
        return np.zeros(self.dim)
    # Reducing rows is many times quicker than reducing columns.
    rows = points.T.copy()
    ends = zip(rows.min(axis=1).tolist(), rows.max(axis=1).tolist(), direction, strict=False)
    return np.array([a if way < 0 else (a + b) / 2 if way == 0 else b for a, b, way in ends])


@_replaces(Mobject, "length_over_dim")
def _length(self: Mobject, dim: int) -> float:
    drawn = [points[:, dim] for member in self.get_family() if len(points := member.points)]
    if not drawn:
        return 0
    values = np.concatenate(drawn)
    return values.max() - values.min()  # type: ignore[no-any-return]


@_replaces(VMobject, "get_points_defining_boundary")
def _anchors(self: Any) -> Any:
    family = self.get_family()
    drawn = [points for member in family if len(points := member.points)]
    cubic = all(getattr(member, "n_points_per_cubic_curve", 0) == 4 for member in family)
    if not (drawn and cubic) or any(len(points) % 4 for points in drawn):
        return STOCK["get_points_defining_boundary"](self)
    points = np.concatenate(drawn)
    return points.reshape(-1, 4, points.shape[1])[:, ::3].reshape(-1, points.shape[1])


@_replaces(VMobject, "consider_points_equals")
def _are_equal(self: VMobject, first: Any, second: Any) -> bool:
    if getattr(first, "shape", None) == getattr(second, "shape", None) == (3,):
        tolerance = self.tolerance_for_point_equality
        pairs = zip(first.tolist(), second.tolist(), strict=True)
        return all(
            a == b or abs(a - b) <= tolerance + RELATIVE_TOLERANCE * abs(b) < math.inf
            for a, b in pairs
        )
    return bool(STOCK["consider_points_equals"](self, first, second))


@_replaces(VMobject, "interpolate_color")
def _blend_style(self: Any, start: VMobject, end: VMobject, alpha: float) -> Any:
    """`become` asks for the end alone, of every dash and glyph, in every frame."""
    if alpha != 1:
        return STOCK["interpolate_color"](self, start, end, alpha)
    for name in STYLE:
        value = getattr(end, name)
        setattr(self, name, value.copy() if isinstance(value, np.ndarray) else value)
    return self


@_replaces(VMobject, "generate_rgbas_array")
def _rgbas(self: VMobject, color: Any, opacity: Any) -> Any:
    one_colour = color is None or type(color) is ManimColor
    if not (one_colour and (opacity is None or np.isscalar(opacity))) or self.get_sheen_factor():
        return STOCK["generate_rgbas_array"](self, color, opacity)
    rgba = np.zeros(4) if color is None else color._internal_value.copy()
    rgba[3] = opacity or 0
    return rgba[None]


@_replaces(Camera, "init_background")
def _background(self: Camera) -> None:
    """A plain one is a single pixel, seen everywhere."""
    if self.background_image is not None:
        STOCK["init_background"](self)
        return
    rgba = color_to_int_rgba(self.background_color, self.background_opacity)
    shape = self.pixel_height, self.pixel_width, self.n_channels
    self.background = np.broadcast_to(rgba.astype(self.pixel_array_dtype), shape)


@_replaces(typst_mobject, "typst_to_svg_file")
def _typeset(code: str, preamble: str = "", font_paths: Any = None, **options: Any) -> Any:
    """Typst would search the system for fonts again for each digit of a number."""
    return STOCK["typst_to_svg_file"](code, preamble, font_paths=font_paths or _fonts(), **options)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()
