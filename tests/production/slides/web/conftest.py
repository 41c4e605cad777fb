"""Every test of the web deck runs in each of the three engines."""

from dataclasses import replace
from threading import Thread

import pytest

from production.slides import web
from tests import browsers
from tests.production.slides.discs import AWKWARD_NAME, write_lecture
from tests.production.slides.web.audience import Audience, Host


@pytest.fixture(
    scope="package",
    params=[
        pytest.param(name, marks=pytest.mark.xdist_group(name))
        for name in ("chromium", "firefox", "webkit")
    ],
)
def browser(request):
    with getattr(browsers, request.param)() as started:
        Audience(started).resize(900, 560)
        yield started


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / AWKWARD_NAME


@pytest.fixture(scope="session")
def lecture(site):
    """Its clips last 16 s, so that no result hangs on this machine's speed."""
    (site / "slides").mkdir(parents=True)
    return write_lecture(site, fps=3)


@pytest.fixture(scope="session")
def page_of(site, lecture):
    """Writes a deck, perhaps with changes to its first beat, and gives its address."""

    def write(name, *, sound=False, of=lecture, **beat):
        if beat:
            chapter = of.chapters[0]
            beats = (replace(chapter.beats[0], **beat), *chapter.beats[1:])
            of = replace(of, chapters=(replace(chapter, beats=beats),))
        web.write(path := site / "slides" / f"{name}.html", of, sound)
        return path.as_uri()

    return write


@pytest.fixture(scope="session")
def page(page_of):
    return page_of("index")


@pytest.fixture
def viewer(browser):
    viewer, first_window = Audience(browser), browser.current_window_handle
    yield viewer
    for window in set(browser.window_handles) - {first_window}:
        browser.switch_to.window(window)
        browser.close()
    browser.switch_to.window(first_window)
    errors = viewer.get("(localStorage.clear(), window.errors)")
    browser.get("about:blank")
    assert not errors


@pytest.fixture
def host(site, page):
    with Host(site) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.sends_green.set()
        server.shutdown()
