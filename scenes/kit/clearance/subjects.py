"""Whether what a picture is about can be seen: in view, and more than a speck."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np
from manim import Mobject

from scenes.kit.clearance.ink import Ink, Lens
from scenes.kit.dials import Array
from scenes.kit.fades import parts_of
from scenes.kit.layout import FULL, Box

Marked = TypeVar("Marked", bound=Mobject)

# Lengths in the frame, which is 8 high.
SPECK = 0.12
SMALLEST_CLOUD = 0.8
SMALLEST_PICTURE = 0.4
SAME_SPOT = 0.07
# A cloud needs a spot for every second sample, up to this many samples.
SAMPLES_COUNTED = 24


def subject(
    mobject: Marked, least: float = SPECK, unless: Callable[[], bool] = lambda: False
) -> Marked:
    """While this is on stage, the check wants it in view and at least that long."""
    mobject.set(is_a_subject=(least, unless))
    return mobject


def unseen(mobjects: Iterable[Mobject], ink: Ink, lens: Lens) -> Iterator[str]:
    on_stage = {member for each in mobjects for member in each.get_family()}
    drawn = {part for part in ink.lines | ink.samples if not getattr(part, "is_fixture", False)}
    faults = [*_subjects(on_stage, lens), *_clouds(drawn)]
    # Without text beside it, a picture has nothing else to be about.
    if drawn and all(getattr(text, "is_fixture", False) for text in ink.texts):
        faults += _measured("the whole picture", [lens(part) for part in drawn], SMALLEST_PICTURE)
    yield from sorted(faults)


def _subjects(on_stage: Iterable[Mobject], lens: Lens) -> Iterator[str]:
    for each in on_stage:
        least, unless = getattr(each, "is_a_subject", (0, bool))
        if least and (parts := [p for p in parts_of([each]) if _is_inked(p)]) and not unless():
            yield from _measured(f"“{each.name}”", [lens(part) for part in parts], least)


def _measured(name: str, outlines: list[Array], least: float) -> Iterator[str]:
    points = np.concatenate(outlines)
    if not len(points) or not FULL.grown(1e-6).overlaps(Box.around(points).grown(1e-6)):
        yield f"{name} is out of view"
    elif (length := float(np.hypot(*Box.around(points).size))) < least:
        yield f"{name} is a speck, {length / FULL.size[1]:.1%} of the frame's height"


def _clouds(drawn: Iterable[Mobject]) -> Iterator[str]:
    """The filled marks of each canvas, taken together."""
    clouds = defaultdict(list)
    for part in drawn:
        if source := getattr(part, "marks_of", None):
            canvas, points = source()
            clouds[canvas].append(np.pad(points, [(0, 0), (0, 3 - points.shape[1])]))
    for canvas, members in clouds.items():
        points = np.unique(np.concatenate(members), axis=0)
        if fault := blur(canvas.at(points)):
            yield fault


def blur(places: Array) -> str | None:
    """What is wrong with marks for distinct samples at these places in the frame, if anything."""
    if len(places) < 3:
        return None
    if np.hypot(*np.ptp(places, axis=0)) < SMALLEST_CLOUD:
        return f"{len(places):,} samples are drawn as a speck"
    spots = len(np.unique(np.floor(places / SAME_SPOT), axis=0))
    if spots < min(len(places), SAMPLES_COUNTED) / 2:
        return f"{len(places):,} samples are drawn as only {spots} dots"
    return None


def _is_inked(part: Mobject) -> bool:
    if not hasattr(part, "get_fill_rgbas"):
        return True
    stroke = part.get_stroke_rgbas()[:, 3].max() * bool(part.stroke_width)
    return bool(max(stroke, part.get_fill_rgbas()[:, 3].max()) > 0.01)
