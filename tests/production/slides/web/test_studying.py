"""The web deck at a student's desk: watching it through, seeking, notes, links and files."""

from dataclasses import replace
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from production.output.manifest import CueEntry
from scenes.wording import load_script
from tests.production.slides.discs import in_hebrew
from tests.production.slides.web.audience import FRONT

HEARD = """addEventListener('ended', ({ target }) => (window.heard ??= []).push(
    [target.poster.match(/red|green|blue/g).pop(), !target.muted]), true)"""


def test_watching_plays_on_with_sound_and_stops_only_at_the_question(viewer, export, lecture):
    viewer.open(export("html")["index.html"].as_uri(), link=None)
    assert viewer.find("#start h1").text == lecture.title
    assert "voice" in viewer.find("#ways").text
    assert viewer.get("[...document.querySelectorAll('video')].every((video) => video.paused)")
    viewer.get(HEARD)
    viewer.click("#ways [data-action=watch]")
    viewer.reads("#caption", "The disc is")
    viewer.wait("!document.getElementById('asking').hidden")
    assert viewer.sees() == ("green", True)
    viewer.click("#asking button")
    viewer.wait("heard.length == 3")
    assert viewer.get("heard") == [["red", True], ["green", True], ["blue", True]]


def test_refused_sound_is_explained_and_a_click_brings_it_and_no_more(viewer, page_of, host):
    page_of("loud", sound=True)
    viewer.open(f"{host.deck}loud.html", link=None)
    # A driver's script may count as a gesture, so the page follows the link by itself.
    viewer.get("""(HTMLMediaElement.prototype.play = ((play) => function () {
        return this.muted || window.clicked ? play.call(this)
            : Promise.reject(new DOMException('', 'NotAllowedError'));
    })(HTMLMediaElement.prototype.play), addEventListener('click', () => window.clicked = 1, true),
    location.hash = 'one')""")
    viewer.reads("#trouble", "For sound")
    viewer.is_playing()
    viewer.click("#room")
    viewer.wait_for("red", "muted === false")
    assert (viewer.text("#trouble"), viewer.text("#count")) == ("", "1 / 3")


@pytest.mark.parametrize("source", ["file", "host", "host with ranges"])
def test_seeking_and_resuming(viewer, page, host, source):
    host.ranges = source == "host with ranges"
    viewer.open(page if source == "file" else host.deck)
    viewer.press("p")
    viewer.click("#seek")
    viewer.wait(f"Math.abs({FRONT}.currentTime - 8) < 0.1 && !{FRONT}.seeking")
    assert viewer.video("paused")
    viewer.press("j", "j", "l")
    viewer.wait(f"Math.abs({FRONT}.currentTime - 5) < 0.1 && {FRONT}.paused")
    viewer.press(Keys.SPACE)
    viewer.is_playing()
    viewer.press("p")
    viewer.click("#room")
    viewer.is_playing()
    assert viewer.text("#count") == "1 / 3"
    viewer.press("e")
    viewer.comes_to_see("red", True)
    ActionChains(viewer.browser).key_down(Keys.SHIFT).send_keys(Keys.LEFT).key_up(
        Keys.SHIFT
    ).perform()
    viewer.wait_for("red", "currentTime === 13")
    assert viewer.video("paused")


def test_watching_waits_while_the_seek_bar_is_held_and_goes_on_from_its_end(viewer, page):
    viewer.open(page)
    viewer.press("a")
    hand = ActionChains(viewer.browser, duration=0)
    hand.click_and_hold(viewer.find("#seek")).move_by_offset(430, 0).perform()
    viewer.comes_to_see("red", True)
    hand.move_by_offset(-5, 0).move_by_offset(5, 0).perform()
    assert viewer.text("#count") == "1 / 3"
    hand.release().perform()
    viewer.wait_for("green", "currentTime > 0")
    viewer.press("e")
    viewer.wait("!document.getElementById('asking').hidden")


def test_links_are_read_as_the_command_line_reads_them(viewer, page):
    viewer.open(page)
    for link, count in [
        ("one/02-green", 2),
        ("two", 3),
        ("One/GREEN/", 2),
        ("one/recap", 1),
        ("two%2Fblue", 3),
    ]:
        viewer.get(f"location.hash = {link!r}")
        viewer.reads("#count", f"{count} / 3")
    assert viewer.browser.current_url.endswith("#two/blue")
    viewer.get("location.hash = 'gone/for%ever'")
    viewer.wait("!document.getElementById('start').hidden")


def test_a_reload_remembers_and_back_undoes_a_jump(viewer, host):
    viewer.open(host.deck, link=None)
    viewer.click("#chapters a")
    viewer.press("m", "c", Keys.RIGHT, Keys.END)
    viewer.browser.refresh()
    viewer.wait_for("blue")
    assert viewer.is_on("sound") and viewer.is_on("captions")
    viewer.get("history.back()")
    viewer.wait_for("green")
    viewer.get("history.back()")
    viewer.wait("!document.getElementById('start').hidden")


def test_long_notes_follow_the_voice_and_scroll_by_key(viewer, page_of):
    cues = tuple(CueEntry(f"n{n}", f"Line {n}. " * 12, n, n + 1) for n in range(15))
    viewer.open(page_of("long", cues=cues))
    viewer.press("p", "n", Keys.DOWN)
    viewer.wait("document.getElementById('lines').scrollTop > 0")
    viewer.press("e")
    viewer.reads("#lines .now", "Line 14.")
    viewer.until(lambda: viewer.box("#lines .now")["bottom"] <= viewer.box("#lines")["bottom"])
    assert viewer.text("#count") == "1 / 2"


def test_notes_and_captions_show_text_as_typed(viewer, page, lecture):
    *_, beat = lecture.beats
    viewer.open(page, "two/blue")
    viewer.press("n", "c")
    viewer.reads("#caption", "a<b> & </script>")
    assert viewer.text("#headline") == beat.headline
    assert viewer.text("#lines .now") == beat.cues[0].text
    assert viewer.text("#overview h2") == lecture.title


ALL_WORDS = """[...document.querySelectorAll('body :not(script, style, textarea)')].flatMap((e) => [
    e.title, e.ariaLabel, ...[...e.childNodes].map((node) => node.data)]).join(' ')"""


def test_all_its_own_words_come_from_the_script(viewer, page_of, lecture, tmp_path):
    rows = (f'{name} = "жж <i>\\"$x"' for name in load_script().deck_words if name != "language")
    (tmp_path / "ru.toml").write_text("\n".join(['language = "ru"', "[web-deck]", *rows]), "utf-8")
    words = load_script(tmp_path / "ru.toml").deck_words
    chapter = replace(lecture.chapters[0], title="ж", beats=lecture.chapters[0].beats[:1])
    russian = replace(lecture, title="ж", language="ru", chapters=(chapter,), deck_words=words)
    viewer.open(page_of("ru", of=russian, headline="ж", cues=()))
    shown = viewer.get(ALL_WORDS).replace('жж <i>"$x', "").replace("жж &lt;i&gt;&quot;$x", "")
    latin = {word for word in shown.split() if sum(c.isascii() and c.isalpha() for c in word) > 1}
    assert latin == {"MP4", "PNG", "PDF", "VTT"}
    assert viewer.get("document.getElementById('ways').lang") == "ru"


def test_a_local_deck_gives_each_files_path(viewer, page, lecture, site):
    *_, beat = lecture.beats
    viewer.open(page, "two/blue")
    viewer.press("s")
    assert Path(viewer.find("#path").get_property("value")) == site / beat.clip
    viewer.click("[data-file=pdf]")
    assert Path(viewer.find("#path").get_property("value")) == site / beat.pdf
    assert len(viewer.browser.window_handles) == 1 and viewer.browser.current_url.startswith(page)


def test_downloads_exist_and_the_embed_snippet_shows_this_beat(viewer, host, site, lecture):
    *_, beat = lecture.beats
    host.ranges = True
    viewer.open(host.deck, "two/blue")
    viewer.press("s")
    links = viewer.get("[...document.querySelectorAll('a[download]')].map((link) => link.href)")
    files = (beat.clip, beat.still, beat.pdf, beat.captions)
    assert links == [f"{host.address}/{file}" for file in files]
    snippet = viewer.find("#embed").get_property("value")
    page = f"<meta charset=utf-8><div id=stage style='width: 600px'>{snippet}</div>"
    (site / "course.html").write_text(page, "utf-8")
    viewer.browser.get(f"{host.address}/course.html")
    video = "document.querySelector('video')"
    viewer.until(lambda: viewer.screenshot().getpixel((560, 100))[2] > 100)
    assert viewer.get(f"{video}.poster") == links[1]
    viewer.get(f"{video}.textTracks[0].mode = 'showing'")
    viewer.wait(f"{video}.duration > 1 && {video}.textTracks[0].cues?.length")
    assert viewer.get(f"{video}.title") == beat.headline
    caption = viewer.get(f"{video}.textTracks[0].cues[0].getCueAsHTML().textContent")
    assert caption.startswith("a<b> & </script>")


LEFT_TO_RIGHT = """(() => {
    const text = document.querySelector(%r).firstChild, range = document.createRange();
    const left = (character) => {
        range.setStart(text, text.data.lastIndexOf(character));
        range.setEnd(text, range.startOffset + 1);
        return range.getBoundingClientRect().left;
    };
    return [...%r].sort((a, b) => left(a) - left(b)).join("");
})()"""


def test_hebrew_runs_right_to_left_round_its_formulas_and_english_does_not(
    viewer, page_of, lecture
):
    viewer.open(page_of("hebrew", of=in_hebrew(lecture)))
    viewer.press("c", "n")
    viewer.reads("#caption", "w")
    for place in ("#headline", "#caption span", "#lines p"):
        assert viewer.get(LEFT_TO_RIGHT % (place, "w*א.")) == ".אw*"
    assert viewer.get(LEFT_TO_RIGHT % ("#lines p + p", ".I1")) == "1I."
