"""By how much a picture is stretched or magnified: a number that is easy to say, and its words."""

import math
from collections.abc import Callable

from production.script.templates import Phrase
from scenes.kit import Text, Writer


def one_digit(factor: float, rounded: Callable[[float], int] = math.floor) -> float:
    """To one significant digit."""
    decade = 10.0 ** math.floor(math.log10(factor))
    return rounded(factor / decade) * decade


def factor_readout(
    write: Writer, name: Phrase, factor: Callable[[], float], colour: str, size: float
) -> Text:
    def reading() -> str:
        return write.number(float(f"{factor():.3g}"))

    return write.readout(name, reading, colour=colour, size=size, widest=write.number(8.88e18))
