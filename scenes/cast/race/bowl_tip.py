"""The foot of the bowl, magnified, for a run that ends far below its bound."""

import math

import numpy as np
from manim import VGroup

from scenes.cast.race.arena import Arena
from scenes.cast.race.bowl import Bowl, Climb
from scenes.cast.race.insets import Inset, glass_of
from scenes.cast.race.laws import SHADOW
from scenes.cast.race.profile import SHARES
from scenes.kit import Array, Box, Canvas, Dial, Layer, Plane, around_origin, glow, paths, subject

SOLID, FLAT = Box(-6.45, -3.2, -2.1, 1.25), Box(-6.45, -3.2, -1.9, 2.6)


def solid_tip(arena: Arena, whole: Bowl, climb: Climb, spin: float) -> VGroup:
    """The bowl only as high as the run goes, with the run climbing in it."""
    made, glass, write = float(arena.trace.updates), glass_of(SOLID, 2), arena.plane.write
    plane = Plane(write, around_origin(arena.guarantee.ceiling(made)), glass, ruled=False)
    bowl = Bowl(plane, arena.guarantee, Dial(made), made)
    bowl.view(spin, glass.grown(-0.15), with_ramp=True).finish_now()
    run = Climb(bowl, arena, climb.k, "the run, magnified")
    subject(run.line, least=1)

    def wider() -> float:
        return float(plane.zoom()[0] / whole.plane.zoom()[0])

    inset = Inset(
        write,
        SOLID,
        lambda: whole.plane.at(climb.corners),
        (arena.word("magnified-k"), lambda: wider() * plane.rise() / whole.plane.rise()),
        (arena.word("magnified-width"), wider),
    )
    return VGroup(inset, bowl.circles, bowl.walls, bowl.rooms, run)


def flat_tip(arena: Arena, whole: Bowl, climb: Climb) -> VGroup:
    """The same from the side, with heights that are measured from where the shadow starts."""
    best, theme, made, write = arena.guarantee, arena.theme, arena.trace.updates, arena.plane.write
    start, gains = best.floor(0), arena.shadows.gains
    room = best.ceiling(made) - start
    # A ceiling that is far above the run leaves by the top.
    top = room if room < 3 * gains[-1] else 1.3 * gains[-1]
    glass = glass_of(FLAT, 2)
    panel = Box(glass.left + 0.25, glass.bottom + 0.6, glass.right - 0.3, glass.top - 0.2)
    chart = Canvas(write, panel, Box(0, 0, made, top))
    chart.edges.set(np.array(panel.grown(0.17)))
    leaves = ((start + top) ** 2 - best.ceiling(0) ** 2) / best.radius**2
    ks = np.clip(leaves, 0, made) * np.append(0, SHARES)
    ceiling = np.column_stack([ks, np.minimum(best.ceiling(ks) - start, top)])
    floor = np.array([(0, 0), (made, made * best.margin)])
    between = np.vstack([floor, (made, top), ceiling[::-1]])
    # A shadow only grows, so a line through these hides no swings.
    path = arena.shadows.visited[:, [2, 0]]

    def factor(axis: int, per_unit: float) -> float:
        return float(chart.zoom()[axis] / whole.plane.zoom()[0] / per_unit)

    def tint(_: object) -> Array:
        return paths.polygon(chart.at(between))

    run = chart.curve("the run, magnified", path, theme.text, stroke=5, layer=Layer.ARROW)
    low = chart.curve("floor, magnified", floor, theme.floor, stroke=12)
    high = chart.curve("ceiling, magnified", ceiling, theme.ceiling, stroke=7)
    end = f'k = "{write.number(made)}"'
    names = [
        chart.label(SHADOW, path[-1], theme.best, 2.6, of=run, gap=0.2),
        write.words(end, (panel.right, glass.bottom + 0.28), theme.weight, 0.42, align=1),
    ]
    return VGroup(
        Inset(
            write,
            FLAT,
            lambda: whole.plane.at(climb.corners),
            (arena.word("magnified-k"), lambda: factor(0, whole.plane.rise())),
            (arena.word("magnified-shadow"), lambda: factor(1, 1)),
        ),
        chart.shape("room, magnified", tint, theme.weight, fill=0.2, layer=Layer.REGION),
        chart.line("k axis, magnified", (0, 0), (made, 0), theme.muted, stroke=2),
        low,
        *([high] if leaves > 0 else []),
        glow(run, theme.weight, 0.15),
        subject(run, least=math.hypot(*panel.size) / 2),
        chart.marks("tip of w, magnified", path[-1], theme.weight, 0.09, layer=Layer.WEIGHT),
        *names,
    )
