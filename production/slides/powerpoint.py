"""A PowerPoint deck with a slide for each beat, whose clip starts by itself."""

import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.text import PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE as RELATED
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.presentation import Presentation
from pptx.slide import Slide
from pptx.text.text import TextFrame
from pptx.util import Emu

from production.colours import is_dark
from production.output.manifest import BeatEntry, Manifest
from production.output.mp4 import without_sound
from production.script.writing import formulas_kept, is_right_to_left

WIDTH, HEIGHT = Emu(12_192_000), Emu(6_858_000)
CORNER = Emu(0)
TITLE_ONLY = 5
AUTOPLAY = Path(__file__).with_name("autoplay.xml")
DARK_COLOUR_MAP = {"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"}
OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
SECTIONS = f"""
<p:extLst {nsdecls("p")}><p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">
<p14:sectionLst xmlns:p14="{OFFICE_2010}"/></p:ext></p:extLst>"""
NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def write(path: Path, manifest: Manifest, folder: Path, sound: bool) -> None:
    deck = _blank_deck(manifest)
    sections = parse_xml(SECTIONS)
    for chapter in manifest.chapters:
        slides = [_titled_slide(deck, beat, manifest.language) for beat in chapter.beats]
        for slide, beat in zip(slides, chapter.beats, strict=True):
            shape = _add_movie(slide, beat, folder, f"{chapter.title}: {beat.headline}")
            _start_by_itself(slide, shape, beat.frames / manifest.fps, sound)
        _add_section(sections[0][0], chapter.name, chapter.title, slides)
    deck.element.append(sections)
    _pack(deck, path, folder, mute=not sound and manifest.voice != "none")


def _blank_deck(manifest: Manifest) -> Presentation:
    deck = pptx.Presentation()
    _widen(deck)
    _declare_notes_master(deck)
    _drop_template_leftovers(deck)
    master = deck.slide_master
    master.background.fill.solid()
    master.background.fill.fore_color.rgb = RGBColor.from_string(manifest.background[1:])  # type: ignore[no-untyped-call]
    if is_dark(manifest.background):
        master.element.find(qn("p:clrMap")).attrib.update(DARK_COLOUR_MAP)
    about = deck.core_properties
    about.title, about.language = _xml_text(manifest.title)[:255], manifest.language
    about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    return deck


def _widen(deck: Presentation) -> None:
    """Makes the template 16:9, with its layouts, for the slides that a lecturer adds."""
    size = deck.element.find(qn("p:sldSz"))
    stretch = WIDTH / int(size.get("cx"))
    for page in (deck.slide_master, *deck.slide_layouts):
        for length in page.element.xpath(".//a:xfrm/a:off/@x | .//a:xfrm/a:ext/@cx"):
            length.getparent().set(length.attrname, str(round(int(length) * stretch)))
    (preview,) = deck.notes_master.element.xpath(".//p:sp[.//p:ph/@type='sldImg']//a:xfrm/a:ext")
    preview.cy = preview.cx * HEIGHT // WIDTH
    deck.slide_width, deck.slide_height = WIDTH, HEIGHT
    del size.attrib["type"]  # It says 4:3, for which Keynote refuses the deck.


def _declare_notes_master(deck: Presentation) -> None:
    """Keynote refuses a deck with notes that does not list their master."""
    relation = deck.part.relate_to(deck.notes_master.part, RELATED.NOTES_MASTER)
    deck.element.find(qn("p:sldMasterIdLst")).addnext(
        parse_xml(
            f"<p:notesMasterIdLst {nsdecls('p', 'r')}>"
            f'<p:notesMasterId r:id="{relation}"/></p:notesMasterIdLst>'
        )
    )


def _drop_template_leftovers(deck: Presentation) -> None:
    """The template's preview and statistics describe an empty 4:3 deck."""
    package = deck.part.package
    for relation in list(package.iter_rels()):
        if relation.reltype in (RELATED.THUMBNAIL, RELATED.EXTENDED_PROPERTIES):
            package.drop_rel(relation.rId)


def _titled_slide(deck: Presentation, beat: BeatEntry, language: str) -> Slide:
    """The clip shows its own headline. The title lies under it, for outlines and screen readers."""
    slide: Slide = deck.slides.add_slide(deck.slide_layouts[TITLE_ONLY])
    title, notes = slide.shapes.title, slide.notes_slide.notes_text_frame
    assert title is not None and notes is not None
    _fill(title.text_frame, [beat.headline], PP_ALIGN.CENTER)
    _fill(notes, [cue.text for cue in beat.cues], PP_ALIGN.RIGHT)
    for page in (slide, slide.notes_slide):
        for run in page.element.xpath(".//a:r"):
            run.get_or_add_rPr().set("lang", language)
    return slide


def _fill(frame: TextFrame, paragraphs: list[str], leftward_alignment: PP_ALIGN) -> None:
    frame.text = "\n".join(map(_xml_text, paragraphs))
    for paragraph in frame.paragraphs:
        if is_right_to_left(paragraph.text):
            paragraph.text = "".join(formulas_kept(paragraph.text))
            paragraph.alignment = leftward_alignment
            paragraph._p.get_or_add_pPr().set("rtl", "1")


def _add_movie(slide: Slide, beat: BeatEntry, folder: Path, description: str) -> int:
    """Gives the new shape's number. Until `_pack`, the clip's path stands in for its bytes."""
    stand_in, poster = BytesIO(beat.clip.encode()), str(folder / beat.poster)
    movie = slide.shapes.add_movie(stand_in, CORNER, CORNER, WIDTH, HEIGHT, poster, "video/mp4")
    movie.name = Path(beat.clip).name
    movie.element.xpath(".//p:cNvPr")[0].set("descr", _xml_text(description))
    return movie.shape_id


def _start_by_itself(slide: Slide, shape: int, seconds: float, sound: bool) -> None:
    timing = AUTOPLAY.read_text("utf-8").format(
        shape=shape, milliseconds=round(seconds * 1000), mute=int(not sound)
    )
    slide.element.replace(slide.element.find(qn("p:timing")), parse_xml(timing))


def _add_section(sections: Any, chapter: str, title: str, slides: list[Slide]) -> None:
    def child(parent: Any, tag: str, **attributes: str) -> Any:
        parent.append(parent.makeelement(f"{{{OFFICE_2010}}}{tag}", attributes))
        return parent[-1]

    identifier = f"{{{uuid5(NAMESPACE_URL, chapter)}}}".upper()
    members = child(child(sections, "section", name=_xml_text(title), id=identifier), "sldIdLst")
    for slide in slides:
        child(members, "sldId", id=str(slide.slide_id))


def _pack(deck: Presentation, path: Path, folder: Path, mute: bool) -> None:
    """python-pptx would hold every clip in memory, and spend seconds failing to compress it."""
    deck.save(draft := BytesIO())
    with ZipFile(draft) as parts, ZipFile(path, "w") as package:
        for name in parts.namelist():
            content = parts.read(name)
            if name.endswith(".mp4"):
                clip = folder / content.decode()
                content = without_sound(clip) if mute else clip.read_bytes()
            is_media = name.startswith("ppt/media/")
            package.writestr(name, content, ZIP_STORED if is_media else ZIP_DEFLATED)


def _xml_text(text: str) -> str:
    return NOT_IN_XML.sub(" ", text)
