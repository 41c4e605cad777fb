"""What to tell the user when a file cannot be read or written."""

from pathlib import Path

from production.cache.store import LOCATION_VARIABLE, location
from production.errors import is_disk_full


def explained(error: OSError) -> str:
    """The cause and the remedy, for the caller to end with how to go on."""
    if error.filename == "latex":
        return (
            "LaTeX is not installed, and Manim's Tex, MathTex and numbers need it. Install it, or "
            "write MathTypst and DecimalNumber(…, mob_class=Text)"
        )
    cause = f"{error.strerror or error}" + (f": {error.filename}" if error.filename else "")
    if not is_disk_full(error):
        return f"{cause}. Put that right"
    if error.filename and Path(error.filename).is_relative_to(location()):
        return (
            f"{error.strerror}: the cache, {location()}. "
            f"Free some space there, or set {LOCATION_VARIABLE} to a folder on another disk"
        )
    return f"{cause}. Free some space"
