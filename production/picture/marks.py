"""What a VMobject puts on the picture, as values that last for as long as it does not change."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

import cairo
import numpy as np
from manim import Mobject, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP

from production.picture.pixel_rects import PixelRect
from production.picture.view import SUBPIXELS, Points, View

Context: TypeAlias = "cairo.Context[Any]"
Colours = list[list[float]]

# How far a stroke can reach from its path, in widths: a mitre at Cairo's limit, or a square cap.
MITRE_REACH, CAP_REACH = 5.0, 0.75


class Mark(Protocol):
    """Something drawn. Marks are compared by identity: a changed one is a new one.

    Both methods take a context whose units are the frame's pixels, and leave it so.
    """

    owner: Mobject | None
    box: PixelRect
    area: int

    def paint(self, context: Context, keep_mask: bool) -> None:
        """Draws on pixels in Manim's order of channels, which Cairo takes for BGRA."""

    def print(self, context: Context) -> None:
        """Draws on a page of vector art."""


class Pen(NamedTuple):
    width: float
    join: cairo.LineJoin
    cap: cairo.LineCap

    @property
    def reach(self) -> float:
        return self.width * (MITRE_REACH if self.join == cairo.LineJoin.MITER else CAP_REACH)


class Outline:
    """A mobject's path. Two with the same `identity` are the same to Cairo."""

    def __init__(self, mobject: VMobject, points: Points, view: View) -> None:
        self.view = view
        self._touch = mobject.consider_points_equals_2d
        self._coordinates = points[:, :2].T.copy()
        self._path: cairo.Path | None = None
        subpixels = np.rint(self._coordinates * view.scale + view.offset)
        self.identity = subpixels.tobytes()
        self._extent = subpixels.min(axis=1).tolist() + subpixels.max(axis=1).tolist()

    def box(self, reach: float) -> PixelRect | None:
        """The pixels within `reach` scene units of the path, if any are in the frame."""
        left, top, right, bottom = self._extent
        margin = reach * self.view.zoom + 1
        return self.view.box(
            left / SUBPIXELS - margin,
            top / SUBPIXELS - margin,
            right / SUBPIXELS + margin,
            bottom / SUBPIXELS + margin,
        )

    def trace(self, context: Context, pen: Pen | None) -> None:
        """Fills the path with the context's source, or strokes it if there is a pen."""
        self._path = self._path or self._built()
        context.append_path(self._path)
        if pen is None:
            context.fill()
        else:
            context.set_line_width(pen.width)
            context.set_line_join(pen.join)
            context.set_line_cap(pen.cap)
            context.stroke()

    def _built(self) -> cairo.Path:
        """The path that Manim's camera builds, from plain floats, which is several times faster."""
        pad, touch, points = self.view.pad, self._touch, self._coordinates.T
        curve_to = pad.curve_to
        pad.new_path()
        first = None
        x = y = math.nan
        curves = points[: len(points) // 4 * 4].reshape(-1, 8).tolist()
        for x0, y0, x1, y1, x2, y2, x3, y3 in curves:
            if (x0 != x or y0 != y) and not (abs(x0 - x) < 0.01 and touch((x, y), (x0, y0))):
                if first and (first == (x, y) or touch(first, (x, y))):
                    pad.close_path()
                first = (x0, y0)
                pad.move_to(x0, y0)
            curve_to(x1, y1, x2, y2, x3, y3)
            x, y = x3, y3
        if first and touch(first, (x, y)):
            pad.close_path()
        return pad.copy_path()


class Stencil:
    """The pixels that an outline covers when it is filled, or else stroked with a pen.

    One that is used again is rasterised once and kept as a mask. Repainting it, or fading it,
    then costs a blend and nothing more.
    """

    def __init__(self, outline: Outline, pen: Pen | None, box: PixelRect) -> None:
        self.outline = outline
        self.pen = pen
        self.box = box
        self._used = False
        self._mask: cairo.ImageSurface | None = None

    def apply(self, context: Context, keep_mask: bool) -> None:
        """Paints the context's source through the stencil."""
        if self._used and keep_mask:
            self._mask = self._mask or self._rasterised()
            context.mask_surface(self._mask, self.box.left, self.box.top)
        else:
            self._used = True
            self.trace(context)

    def trace(self, context: Context) -> None:
        context.save()
        context.transform(self.outline.view.matrix)
        self.outline.trace(context, self.pen)
        context.restore()

    def _rasterised(self) -> cairo.ImageSurface:
        mask = cairo.ImageSurface(cairo.FORMAT_A8, self.box.width, self.box.height)
        mask.set_device_offset(-self.box.left, -self.box.top)
        self.trace(cairo.Context(mask))
        mask.set_device_offset(0, 0)
        return mask


class Coat:
    """One coat of paint: a plain colour, or a gradient between the ends of an axis in pixels."""

    def __init__(
        self, owner: Mobject, stencil: Stencil, colours: Colours, axis: list[float]
    ) -> None:
        self.owner: Mobject | None = owner
        self.stencil = stencil
        self.box = left, top, right, bottom = stencil.box
        self.area = (right - left) * (bottom - top)
        self.colours = colours
        self.axis = axis
        self._source = _pattern([[b, g, r, alpha] for r, g, b, alpha in colours], axis)
        if axis and axis[1] == axis[3]:
            self._source = _as_one_row(self._source, left, right)

    def paint(self, context: Context, keep_mask: bool) -> None:
        context.set_source(self._source)
        self.stencil.apply(context, keep_mask)

    def print(self, context: Context) -> None:
        context.set_source(_pattern(self.colours, self.axis))
        self.stencil.trace(context)


def _pattern(colours: Colours, axis: list[float]) -> cairo.Pattern:
    if not axis:
        return cairo.SolidPattern(*colours[0])
    gradient = cairo.LinearGradient(*axis)
    for index, colour in enumerate(colours):
        gradient.add_color_stop_rgba(index / (len(colours) - 1), *colour)
    return gradient


def _as_one_row(gradient: cairo.Pattern, left: int, right: int) -> cairo.Pattern:
    """A gradient from left to right, which Cairo would otherwise work out anew for every row."""
    row = cairo.ImageSurface(cairo.FORMAT_ARGB32, right - left, 1)
    context = cairo.Context(row)
    context.translate(-left, 0)
    context.set_source(gradient)
    context.paint()
    pattern = cairo.SurfacePattern(row)
    pattern.set_matrix(cairo.Matrix(x0=-left))
    pattern.set_extend(cairo.Extend.REPEAT)
    return pattern


class ShapeTracker:
    """Follows one VMobject from frame to frame, and keeps whatever of it stays the same."""

    def __init__(self, mobject: VMobject, view: View) -> None:
        self._mobject = mobject
        self._view = view
        self._points = b""
        self._style: tuple[object, ...] = ()
        self._paints: list[tuple[Pen | None, Colours]] = []
        self._has_gradient = False
        self._outline: Outline | None = None
        self._coats: list[Coat] = []

    def marks(self, points: Points) -> Sequence[Mark]:
        mobject, camera_3d = self._mobject, self._view.camera_3d
        fill, stroke = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas()
        halo = mobject.get_stroke_rgbas(True) if mobject.background_stroke_width else None
        style: tuple[object, ...] = (
            fill.tobytes(),
            stroke.tobytes(),
            mobject.stroke_width,
            halo is not None and halo.tobytes(),
            mobject.background_stroke_width,
            mobject.joint_type,
            mobject.cap_style,
        )
        if camera_3d:
            # Shading is slow, and depends on where the light is but not on where the camera is.
            if mobject.shade_in_3d and camera_3d.should_apply_shading:
                style += (points.tobytes(), camera_3d.light_source.points.tobytes())
            points = self._view.projected(mobject, points)
        if restyled := style != self._style:
            self._style = style
            self._paints = self._visible(halo, fill, stroke)
            self._has_gradient = any(len(colours) > 1 for _, colours in self._paints)
        if not self._paints:
            return ()
        if moved := (data := points.tobytes()) != self._points:
            self._points = data
            outline = Outline(mobject, points, self._view)
            if self._outline is None or outline.identity != self._outline.identity:
                self._outline, self._coats = outline, []
        # A gradient also depends on its mobject's family, so it is looked at in every frame.
        if moved or restyled or self._has_gradient:
            axis = self._axis() if self._has_gradient else []
            coats = [self._coat(pen, colours, axis) for pen, colours in self._paints]
            self._coats = [coat for coat in coats if coat]
        return self._coats

    def _visible(
        self, halo: Points | None, fill: Points, stroke: Points
    ) -> list[tuple[Pen | None, Colours]]:
        """Those of background stroke, fill and stroke that can be seen, in that order."""
        mobject, view = self._mobject, self._view
        paints: list[tuple[Pen | None, Colours]] = []
        for rgbas, background in ((halo, True), (fill, None), (stroke, False)):
            if rgbas is None or max(rgbas[:, 3].tolist(), default=0) <= 0:
                continue
            pen = None
            if background is not None:
                width = mobject.get_stroke_width(background) * view.camera.cairo_line_width_multiple
                if not width:
                    continue
                join, cap = LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style]
                pen = Pen(float(width), join, cap)
            colours = (
                view.camera_3d.modified_rgbas(mobject, rgbas) if view.camera_3d else rgbas
            ).tolist()
            paints.append(
                (pen, colours[:1] if colours.count(colours[0]) == len(colours) else colours)
            )
        return paints

    def _axis(self) -> list[float]:
        ends = self._view.projected(
            self._mobject, self._mobject.get_gradient_start_and_end_points()
        )
        return [value for x, y, _ in ends for value in self._view.matrix.transform_point(x, y)]

    def _coat(self, pen: Pen | None, colours: Colours, axis: list[float]) -> Coat | None:
        axis = axis if len(colours) > 1 else []
        for old in self._coats:
            if old.stencil.pen == pen:
                # A stroke and a background stroke may have the same pen, but not the same coat.
                self._coats.remove(old)
                same = old.colours == colours and old.axis == axis
                return old if same else Coat(self._mobject, old.stencil, colours, axis)
        assert self._outline
        box = self._outline.box(pen.reach if pen else 0)
        return box and Coat(self._mobject, Stencil(self._outline, pen, box), colours, axis)
