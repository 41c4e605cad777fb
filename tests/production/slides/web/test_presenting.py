"""The web deck in a lecture hall: stepping, blanking, full screen and the presenter's window."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.production.slides.web.audience import FRONT


def test_forward_starts_a_clip_and_back_shows_the_last_frame_with_nothing_between(viewer, page):
    viewer.open(page)
    viewer.press("e")
    before = ("red", True)
    for key, after in [
        (Keys.RIGHT, ("green", False)),
        (Keys.LEFT, ("red", True)),
        (Keys.SPACE, ("green", False)),
    ]:
        viewer.comes_to_see(*before)
        viewer.press(key)
        for _ in range(2):
            assert viewer.sees() in [before, after]
        viewer.wait_for(after[0])
        before = after
    assert viewer.sees() == before


def test_the_last_picture_stays_while_a_slow_host_sends_the_next(viewer, host):
    host.sends_green.clear()
    viewer.open(host.deck)
    viewer.press(Keys.RIGHT)
    assert viewer.text("#headline") == "A green disc"
    assert viewer.sees()[0] == "red"
    host.sends_green.set()
    viewer.comes_to_see("green", False)
    fetched = viewer.get("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert fetched and all(host.address in name for name in fetched)


def test_a_clicker_begins_and_steps_in_silence_and_stops_at_both_ends(viewer, page):
    viewer.open(page, link=None)
    viewer.press(*[Keys.PAGE_DOWN] * 6)
    viewer.wait_for("blue", "muted")
    viewer.press(*[Keys.PAGE_UP] * 5)
    viewer.comes_to_see("red", True)
    viewer.press(Keys.PAGE_DOWN, "t", Keys.PAGE_DOWN)
    viewer.wait_for("green")
    viewer.press("r")
    viewer.is_playing()
    assert viewer.get("document.querySelectorAll('video').length") == 3


def test_a_clip_goes_on_after_a_blank_or_the_overview_unless_it_was_paused(viewer, page):
    viewer.open(page)
    viewer.press(".")
    viewer.wait_for("red", "paused")
    assert viewer.sees()[0] is None
    viewer.press(Keys.PAGE_DOWN)
    assert viewer.text("#count") == "1 / 3"
    viewer.is_playing()
    assert viewer.sees()[0] == "red"
    viewer.press("o")
    viewer.wait_for("red", "paused")
    viewer.press("o")
    viewer.is_playing()
    viewer.press("p", "b", "b")
    assert viewer.video("paused")


def test_a_cut_network_is_named_and_the_slide_comes_when_it_is_back(viewer, host):
    host.sends_green.clear()
    viewer.browser.get(f"{host.deck}#one")
    viewer.wait_for("red")
    host.down = True
    host.sends_green.set()
    viewer.press(Keys.RIGHT, Keys.RIGHT)
    viewer.reads("#trouble", "connection")
    viewer.comes_to_see(None, False)
    viewer.press(Keys.LEFT)
    viewer.reads("#trouble", "connection")
    host.down = False
    viewer.comes_to_see("green", True)
    assert viewer.text("#trouble") == ""
    viewer.press(Keys.RIGHT)
    viewer.wait_for("blue", "currentTime > 0")


def test_a_lost_clip_gives_its_still_and_the_reason_and_does_not_stop_the_talk(viewer, page_of):
    viewer.open(page_of("lost", clip="clips/lost.mp4"))
    viewer.reads("#trouble", "not found")
    viewer.comes_to_see("red", True)
    viewer.press(Keys.SPACE)
    viewer.wait_for("green", "currentTime > 0")
    assert viewer.text("#trouble") == ""


def test_space_means_next_after_a_click_but_presses_a_button_reached_by_tab(viewer, page):
    viewer.open(page)
    viewer.get("document.getElementById('toggle-sound').focus()")
    viewer.press(Keys.TAB, Keys.SPACE)
    assert viewer.is_on("captions") and viewer.text("#count") == "1 / 3"
    viewer.click("#toggle-captions")
    viewer.press(Keys.SPACE)
    assert not viewer.is_on("captions") and viewer.text("#count") == "2 / 3"


def test_full_screen_lasts_through_space_and_its_controls_leave_the_captions_clear(viewer, page):
    viewer.open(page)
    viewer.get("document.getElementById('fullscreen').focus()")
    viewer.press(Keys.ENTER)
    viewer.wait("document.fullscreenElement")
    viewer.press(Keys.SPACE, "c")
    viewer.reads("#caption", "The disc is green")
    assert viewer.get("Boolean(document.fullscreenElement)")
    ActionChains(viewer.browser).move_to_element(viewer.find("#room")).perform()
    viewer.wait("getComputedStyle(document.querySelector('footer')).opacity == 1")
    assert viewer.box("#caption span")["bottom"] <= viewer.box("footer")["top"]
    viewer.press("f")
    viewer.wait("!document.fullscreenElement")


def test_the_overview_works_by_keyboard(viewer, page, lecture):
    viewer.open(page)
    viewer.press("o")
    assert viewer.text("#overview section:last-child h3").startswith(lecture.chapters[1].title)
    viewer.wait("[...document.querySelectorAll('#overview img')].every((img) => img.naturalWidth)")
    viewer.press(Keys.DOWN, Keys.ENTER)
    viewer.wait_for("blue", "currentTime > 0")
    assert not viewer.get("document.getElementById('overview').open")


@pytest.mark.parametrize("hosted", [False, True], ids=["file", "hosted"])
def test_the_presenters_window_drives_the_projected_one(viewer, page_of, host, hosted):
    address, browser = page_of("loud", sound=True), viewer.browser
    viewer.open(f"{host.deck}loud.html" if hosted else address)
    projector = browser.current_window_handle
    viewer.press("n", "w")
    viewer.until(lambda: len(browser.window_handles) == 2)
    (presenter,) = set(browser.window_handles) - {projector}
    viewer.until(lambda: not viewer.find("#notes").is_displayed())

    browser.switch_to.window(presenter)
    viewer.reads("#lines", "The disc is red.")
    assert viewer.text("#coming-headline") == "A green disc"
    viewer.wait("document.getElementById('coming-still').naturalWidth")
    viewer.press(Keys.RIGHT)
    viewer.reads("#lines", "The disc is green.")
    viewer.wait_for("green", "muted")
    viewer.wait("document.getElementById('elapsed').textContent != '0:00'")
    browser.switch_to.window(projector)
    viewer.wait_for("green", "muted === false")
    viewer.is_playing()

    # The two find each other again.
    viewer.lets_videos_open()
    browser.refresh()
    viewer.wait(FRONT)
    browser.switch_to.window(presenter)
    viewer.press(Keys.LEFT, "b")
    viewer.reads("#lines", "The disc is red.")
    viewer.until(lambda: viewer.is_on("blank"))
    viewer.wait_for("red")
    viewer.lets_videos_open()
    browser.close()
    browser.switch_to.window(projector)
    assert viewer.sees()[0] is None
    viewer.press("b")
    viewer.comes_to_see("red", True)
    viewer.wait("!document.body.classList.contains('bare')")
