"""What holds for every test: a cache of its own, a Ctrl-C that works, and no skipping in CI."""

import gc
import os
import signal
from collections.abc import Iterator

import pytest

from production.picture.isolation import OBJECTS_BETWEEN_COLLECTIONS

# A shell starts background jobs with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Many tests play scenes, as a worker does.
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PERCEPTRON_LECTURE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so a test that finds one missing there has found a fault."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI may not skip: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a costly result go to one worker, which then makes it only once."""
    for item in items:
        kept = item._fixtureinfo.name2fixturedefs.values()
        if item.get_closest_marker("xdist_group"):
            continue
        if hasattr(item.module, "watched"):
            item.add_marker(pytest.mark.xdist_group("watched"))
        elif any(definitions[-1].scope == "module" for definitions in kept):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
