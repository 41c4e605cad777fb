"""A small output folder of real files, in which every frame says which beat it belongs to.

A disc crosses the top of the picture in each beat's own colour, over a band of that colour.
"""

import math
from dataclasses import replace

import av
import cairo
import numpy as np
from PIL import Image

from production.captions import subtitles as captions
from production.output.manifest import BeatEntry, ChapterEntry, CueEntry, Manifest
from scenes.wording import load_script

WIDTH, HEIGHT, FPS = 640, 360, 30
MOVING, FRAMES = 30, 48
BACKGROUND = "#0E1117"
AWKWARD_NAME = "Zoë's 讲义 #2"
MARKUP = "a<b> & </script> $x$ *y* [z](u) {{< w >}} @me \\n --- 讲义"
OUTLINE = {
    ("one", "The first chapter"): [("red", "#E04040"), ("green", "#40C060")],
    ("two", f"Zoë’s {MARKUP}"): [("blue", "#4070F0")],
}


def draw(context, colour, progress):
    for paint, box in [(BACKGROUND, (0, 0, WIDTH, HEIGHT)), (colour, (0, 200, WIDTH, 100))]:
        context.set_source_rgb(*(c / 255 for c in bytes.fromhex(paint[1:])))
        context.rectangle(*box)
        context.fill()
    context.arc(80 + 480 * progress, 100, 40, 0, math.tau)
    context.fill()


def picture(colour, progress):
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT)
    draw(cairo.Context(surface), colour, progress)
    return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(surface.get_data()), "raw", "BGRX")


def write_clip(path, pictures, fps=FPS):
    with av.open(str(path), "w", options={"movflags": "+faststart"}) as container:
        video = container.add_stream("libx264", fps, {"preset": "ultrafast", "qp": "20"})
        video.width, video.height = pictures[0].size
        video.colorspace = video.color_primaries = video.color_trc = video.color_range = 1
        audio = container.add_stream("aac", 48_000, layout="mono")
        for image in pictures:
            frame = av.VideoFrame.from_image(image)
            container.mux(video.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709")))
        tone = np.sin(np.arange(48_000 * len(pictures) // fps, dtype=np.float32) / 20) / 10
        sound = av.AudioFrame.from_ndarray(tone[None], "flt", "mono")
        sound.sample_rate = 48_000
        container.mux([*video.encode(None), *audio.encode(sound), *audio.encode(None)])


def write_beat(folder, fps, chapter, number, name, colour):
    stem = f"clips/{chapter}/{number:02}-{name}"
    (folder / stem).parent.mkdir(parents=True, exist_ok=True)
    pictures = [picture(colour, min(1, frame / MOVING)) for frame in range(FRAMES)]
    write_clip(folder / f"{stem}.mp4", pictures, fps)
    pictures[0].save(folder / f"{stem}.first.png")
    pictures[-1].save(folder / f"{stem}.png")
    with cairo.PDFSurface(folder / f"{stem}.pdf", WIDTH, HEIGHT) as page:
        draw(cairo.Context(page), colour, 1)
    words = MARKUP if name == "blue" else f"The disc is {name}."
    cues = (
        CueEntry(f"{chapter}.{name}.first", words, 0.0, 24 / fps),
        CueEntry(f"{chapter}.{name}.second", "1. It stops.", 30 / fps, 42 / fps),
    )
    subtitles = captions.subtitles([(c.text, c.start, c.end) for c in cues], FRAMES / fps)
    (folder / f"{stem}.vtt").write_text(captions.vtt(subtitles), "utf-8")
    return BeatEntry(
        id=name,
        headline=f'"{MARKUP}"' if name == "blue" else f"A {name} disc",
        frames=FRAMES,
        narration=" ".join(cue.text for cue in cues),
        cues=cues,
        clip=f"{stem}.mp4",
        poster=f"{stem}.first.png",
        still=f"{stem}.png",
        pdf=f"{stem}.pdf",
        captions=f"{stem}.vtt",
        key=f"all of {name}",
        picture_key=f"picture of {name}",
        question=name == "green",
    )


def write_lecture(folder, fps=FPS):
    """At a lower frame rate, it is the same lecture, slower."""
    chapters = []
    for (chapter, title), outline in OUTLINE.items():
        numbered = enumerate(outline, 1)
        beats = tuple(write_beat(folder, fps, chapter, n, *beat) for n, beat in numbered)
        files = (f"chapters/{chapter}.{suffix}" for suffix in ("mp4", "srt", "vtt"))
        chapters.append(ChapterEntry(chapter, title, *files, FRAMES * len(beats), beats))
    picture, words = (BACKGROUND, WIDTH, HEIGHT, fps), load_script().deck_words
    return Manifest(f"Discs: {MARKUP}", "en", "a-voice", *picture, None, tuple(chapters), words)


def in_hebrew(manifest):
    """One beat, whose second line is left in English."""
    chapter, words = manifest.chapters[0], "w* הוא הכיוון."
    first, second = chapter.beats[0].cues
    beat = replace(chapter.beats[0], headline=words, cues=(replace(first, text=words), second))
    return replace(manifest, language="he", chapters=(replace(chapter, beats=(beat,)),))
