from pathlib import Path

import pytest

from production.output.manifest import Manifest
from production.slides import plan
from tests.production.slides.discs import AWKWARD_NAME, in_hebrew, write_clip, write_lecture


@pytest.fixture(scope="session")
def folder(tmp_path_factory) -> Path:
    return tmp_path_factory.mktemp("slides") / AWKWARD_NAME


@pytest.fixture(scope="session")
def manifest(folder) -> Manifest:
    return write_lecture(folder)


@pytest.fixture(scope="session")
def hebrew(manifest) -> Manifest:
    return in_hebrew(manifest)


@pytest.fixture(scope="session")
def export(manifest, folder):
    """Writes a format as the renderer does, under a temporary name first. Gives its files."""

    def write(name, *, sound=False, of=manifest, prefix=""):
        files = {}
        for job in plan(of, folder, [name], sound=sound):
            path = folder / job.path
            path.parent.mkdir(parents=True, exist_ok=True)
            job.write(folder / "draft.part")
            files[path.name] = (folder / "draft.part").replace(path.with_name(prefix + path.name))
        return files

    return write


@pytest.fixture(scope="session")
def clip_writer():
    return write_clip
