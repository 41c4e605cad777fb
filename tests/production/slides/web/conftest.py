"""Every test of the web deck runs in each of the three engines."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from threading import Thread

import pytest
from selenium.common import InvalidSessionIdException
from urllib3.exceptions import HTTPError

from production.slides import web
from tests import browsers
from tests.production.slides.discs import AWKWARD_NAME, write_lecture
from tests.production.slides.web.audience import Audience, Host

# GStreamer 1.22, under WebKitGTK, now and then deadlocks or crashes as videos open and close in
# two windows. Only a browser that no longer answers earns a test another try.
MAY_HANG = pytest.mark.flaky(
    reruns=3, only_rerun="ReadTimeoutError|MaxRetry|InvalidSessionId|page crash"
)


class Engine(ExitStack):
    """Keeps one browser for all tests, unless it has to be closed."""

    def __init__(self, start):
        super().__init__()
        self._start = start

    @cached_property
    def browser(self):
        started = self.enter_context(self._start())
        self.callback(delattr, self, "browser")
        Audience(started).resize(900, 560)
        return started


@pytest.fixture(
    scope="package",
    params=[
        pytest.param("chromium", marks=pytest.mark.xdist_group("chromium")),
        pytest.param("firefox", marks=pytest.mark.xdist_group("firefox")),
        pytest.param("webkit", marks=[pytest.mark.xdist_group("webkit"), MAY_HANG]),
    ],
)
def engine(request):
    with Engine(getattr(browsers, request.param)) as engine:
        yield engine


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
def viewer(engine):
    viewer = Audience(engine.browser)
    first_window = viewer.browser.current_window_handle
    yield viewer
    try:
        errors = viewer.leave(first_window)
    except (HTTPError, InvalidSessionIdException):
        engine.close()
    else:
        assert not errors


@pytest.fixture
def host(site, page):
    with Host(site) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.sends_green.set()
        server.shutdown()
