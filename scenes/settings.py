"""Everything that a lecturer can change about the scenes, as one value."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from production.script.templates import Script
from scenes.theme import DARK, Theme
from scenes.wording import load_script

if TYPE_CHECKING:
    from perceptron import Ties, Trace


@dataclass(frozen=True)
class Badge:
    """What marks the film as a course's own."""

    name: str = ""
    logo: bytes = b""  # as PNG


@dataclass(frozen=True)
class Settings:
    script: Script = field(default_factory=load_script)
    theme: Theme = DARK
    # The run on the lecturer's table. Without one, every chapter uses its own example.
    trace: "Trace | None" = None
    # The same on the standardised table, if that is far shorter.
    standardized: "Trace | None" = None
    # What a score of 0 is, in every run. The script's conditions say the same.
    ties: "Ties" = "mistake"
    badge: Badge = field(default_factory=Badge)
