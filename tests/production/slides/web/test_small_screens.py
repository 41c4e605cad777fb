"""Phones and small frames. Of the three drivers, only Chromium's can play a touch screen."""

import pytest

from tests.production.slides.web.audience import Audience

pytestmark = [
    pytest.mark.parametrize("engine", ["chromium"], indirect=True),
    pytest.mark.xdist_group("chromium"),
]
CONTROLS_SHOWN = "getComputedStyle(document.querySelector('footer')).opacity == 1"
CONTROLS_GONE = "getComputedStyle(document.querySelector('footer')).opacity == 0"


class Phone(Audience):
    def tell(self, command, **settings):
        self.browser.execute_cdp_cmd(command, settings)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.tell("Emulation.setDeviceMetricsOverride", mobile=True, **size)

    def touch(self, *across, down=100):
        for index, x in enumerate(across):
            kind = "touchMove" if index else "touchStart"
            self.tell("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": down}])
        self.tell("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


@pytest.fixture
def phone(viewer):
    phone = Phone(viewer.browser)
    phone.tell("Emulation.setTouchEmulationEnabled", enabled=True)
    yield phone
    phone.tell("Emulation.setTouchEmulationEnabled", enabled=False)
    phone.tell("Emulation.clearDeviceMetricsOverride")


@pytest.mark.parametrize("size", [(360, 740), (740, 360), (640, 300), (480, 270), (760, 1000)])
def test_the_picture_comes_first_every_control_fits_and_a_swipe_turns_the_page(phone, page, size):
    phone.resize(*size)
    phone.open(page)
    assert phone.box("#stage")["width"] == pytest.approx(min(size[0], size[1] * 16 / 9), abs=1)
    boxes = (
        "[...document.querySelectorAll('nav button, #seek')].map(e => e.getBoundingClientRect())"
    )
    for box in phone.get(boxes):
        assert box["left"] >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1]
        assert box["width"] >= 44 or box["width"] == 0
    for path, count in [((300, 200, 100), "2 / 3"), ((100, 200, 300), "1 / 3")]:
        phone.touch(*path)
        phone.reads("#count", count)


def test_in_full_screen_a_tap_is_for_the_controls(phone, page):
    phone.resize(1000, 600)
    phone.open(page)
    phone.press("f")
    phone.wait(f"document.fullscreenElement && {CONTROLS_GONE}")
    under_next = phone.box("#next")
    phone.touch(under_next["x"] + 20, down=under_next["y"] + 20)
    phone.wait(CONTROLS_SHOWN)
    assert phone.text("#count") == "1 / 3"


def test_a_drag_pans_a_zoomed_picture(phone, page):
    phone.resize(360, 740)
    phone.open(page)
    phone.tell("Emulation.setPageScaleFactor", pageScaleFactor=2)
    phone.wait("document.querySelector('#room.zoomed')")
    phone.touch(170, 130, 90, 50, 10)
    phone.wait("visualViewport.offsetLeft > 20")
    assert phone.text("#count") == "1 / 3"
