"""Joins MP4 files by copying their packets, so that nothing is encoded twice."""

import io
import struct
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from fractions import Fraction
from mmap import mmap
from pathlib import Path
from tempfile import TemporaryDirectory

import av
from av.container import InputContainer, OutputContainer
from av.stream import Stream

from production.captions.subtitles import Subtitle

MILLISECOND = Fraction(1, 1000)
# The index goes first, so that a browser can play the file while it loads. Streams wait for one
# another however far ahead one of them is written.
OPTIONS = {"movflags": "+faststart", "max_interleave_delta": "0"}
TRACK_ENABLED = 1
# FFmpeg derives the subtitle track's look from a header in this format.
SUBTITLE_STYLE = b"""[Script Info]
ScriptType: v4.00+
[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,16,&Hffffff,&H0,2
"""

# The files whose streams play together.
Part = Sequence[Path | bytes]


@dataclass(frozen=True)
class ChapterMark:
    title: str
    start: float
    end: float


@dataclass(frozen=True)
class Extras:
    """What a video holds besides picture and sound."""

    title: str
    language: str
    subtitles: Sequence[Subtitle] = ()
    marks: Sequence[ChapterMark] = ()


def join(parts: Sequence[Part], extras: Extras, target: Path) -> None:
    with av.open(str(target), "w", format="mp4", options=OPTIONS) as output:
        streams: dict[str, Stream] = {}
        ends: dict[str, int] = {}
        for part in parts:
            with ExitStack() as stack:
                sources = [stack.enter_context(_opened(file, probed=not streams)) for file in part]
                if not streams:
                    streams = _begin(output, sources, extras)
                for source in sources:
                    _copy(source, output, streams, ends)
    if extras.subtitles:
        _switch_subtitles_off(target)


def without_sound(clip: Path) -> bytes:
    """A copy of the picture alone."""
    # FFmpeg can move the index to the front only in a real file.
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, clip.name)
        with _opened(clip) as source, av.open(str(copy), "w", "mp4", OPTIONS) as output:
            picture = output.add_stream_from_template(source.streams.video[0], opaque=True)
            _copy(source, output, {"video": picture}, {})
        return copy.read_bytes()


def _opened(file: Path | bytes, probed: bool = True) -> InputContainer:
    """FFmpeg probes a file by decoding a frame, which takes longer than copying all its packets."""
    source = io.BytesIO(file) if isinstance(file, bytes) else str(file)
    return av.open(source, "r", format="mp4", options={} if probed else {"skip_frame": "all"})


def _begin(
    output: OutputContainer, sources: list[InputContainer], extras: Extras
) -> dict[str, Stream]:
    streams: dict[str, Stream] = {
        stream.type: output.add_stream_from_template(stream, opaque=True)
        for source in sources
        for stream in source.streams
    }
    language = _three_letters(extras.language)
    for stream in streams.values():
        stream.metadata["language"] = language
    output.metadata["title"] = extras.title
    output.set_chapters(
        [
            {
                "id": number,
                "start": round(mark.start / MILLISECOND),
                "end": round(mark.end / MILLISECOND),
                "time_base": MILLISECOND,
                "metadata": {"title": mark.title},
            }
            for number, mark in enumerate(extras.marks)
        ]
    )
    if extras.subtitles:
        _add_subtitles(output, extras.subtitles, language)
    return streams


def _copy(
    source: InputContainer,
    output: OutputContainer,
    streams: dict[str, Stream],
    ends: dict[str, int],
) -> None:
    """Appends the source's packets to the streams of their kinds, and moves `ends` on."""
    for packet in source.demux():
        kind = packet.stream.type
        if kind in streams and packet.duration:  # Each stream closes with an empty packet.
            packet.pts = packet.dts = start = ends.get(kind, 0)
            ends[kind] = start + packet.duration
            packet.stream = streams[kind]
            output.mux_one(packet)


def _add_subtitles(output: OutputContainer, subtitles: Sequence[Subtitle], language: str) -> None:
    stream = output.add_stream("mov_text", time_base=MILLISECOND)
    stream.codec_context.subtitle_header = SUBTITLE_STYLE
    stream.metadata["language"] = language
    for subtitle in subtitles:
        text = subtitle.text.encode()
        packet = av.Packet(len(text).to_bytes(2) + text)
        packet.stream, packet.time_base = stream, MILLISECOND
        packet.pts = packet.dts = start = round(subtitle.start / MILLISECOND)
        packet.duration = round(subtitle.end / MILLISECOND) - start
        output.mux_one(packet)


def _switch_subtitles_off(video: Path) -> None:
    """Leaves them to be chosen from a menu. FFmpeg enables a lone track, whatever it is told."""
    with video.open("r+b") as file, mmap(file.fileno(), 0) as data:
        for track in _boxes(data, *next(_boxes(data, 0, len(data), b"moov")), b"trak"):
            handler, _ = next(_boxes(data, *next(_boxes(data, *track, b"mdia")), b"hdlr"))
            if data[handler + 8 : handler + 12] == b"sbtl":
                header, _ = next(_boxes(data, *track, b"tkhd"))
                data[header + 3] &= ~TRACK_ENABLED


def _boxes(data: mmap, start: int, end: int, kind: bytes) -> Iterator[tuple[int, int]]:
    """Where the contents of each box of this kind start and end."""
    while start < end:
        size, name = struct.unpack_from(">I4s", data, start)
        if name == kind:
            yield start + 8, start + size
        start += size


def _three_letters(language: str) -> str:
    """MP4 names languages by ISO 639-2/T. That files Cantonese under Chinese, and lacks some."""
    from iso639 import Language  # It reads its tables, which a run with nothing to do can spare.

    own = Language.match(language.partition("-")[0])
    return own.part2t or (own.macrolanguage and Language.match(own.macrolanguage).part2t) or "mis"
