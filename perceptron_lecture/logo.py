"""A course's logo, from SVG, PNG or JPEG to the one form that scenes take."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from production.errors import InputError

# Enough for a title card at 2160p.
LONGEST_SIDE = 1400
# Typst draws all of SVG, where Manim leaves out its text, gradients and clipping.
PAGE = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: {}pt)"""


def logo_png(path: Path) -> bytes:
    """With transparency, and without any empty margin."""
    try:
        source = io.BytesIO(_drawn(path)) if path.suffix.lower() == ".svg" else path
        with Image.open(source) as opened:
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, RuntimeError, Image.DecompressionBombError) as error:
        raise InputError(
            f"The course's logo {path} is no SVG, PNG or JPEG picture that can be read: {error}"
        ) from error
    if not (ink := image.getbbox()):
        raise InputError(f"The course's logo {path} is blank.")
    image = image.crop(ink)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.save(file := io.BytesIO(), "png", compress_level=1)
    return file.getvalue()


def _drawn(path: Path) -> bytes:
    import typst

    page = PAGE.format(LONGEST_SIDE).encode()
    inputs = {"svg": path.read_text("utf-8-sig")}
    # A picture that the SVG links to is looked for in its folder, and nowhere above.
    compiler = typst.Compiler(root=path.parent, sys_inputs=inputs)
    png = compiler.compile(page, format="png", ppi=72)
    assert isinstance(png, bytes)
    return png
