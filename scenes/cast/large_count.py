"""A count that is read from across the room, as a run goes on."""

from collections.abc import Callable

from manim import VGroup

from production.script.templates import Phrase
from scenes.kit import Writer, column

ROOM = 3.2


def large_count(
    write: Writer, name: Phrase, count: Callable[[], int], most: int, colour: str | None = None
) -> VGroup:
    """A large live count under its name."""
    widest = write.number(most)
    size = min(1.0, ROOM / (0.55 * len(widest)))
    title = write.words(name, colour=write.theme.muted, size=0.42, room=ROOM)
    number = write.readout(
        None, lambda: write.number(count()), colour=colour, size=size, widest=widest
    )
    return column(title, number, gap=0.2)
