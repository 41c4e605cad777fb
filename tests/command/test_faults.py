"""Runs that are cut short, or that get in each other's way."""

import os
import re
import shutil
import signal

import pytest
from filelock import FileLock

from production.output.folder import OWN_FOLDER
from tests.command.preview import address_of, watching
from tests.command.project import finish, is_alive, until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

LIGHT = ("--theme", "light")
# The cache has every beat of this, so a run goes straight to writing.
CUT = ("--cut", "part-a,demo", "--out", "cut")
STILLS = ("--stills", "--out", "stills")


@pytest.fixture(scope="module")
def clean(pristine, tmp_path_factory):
    """What an undisturbed run in the light theme gives."""
    project = pristine.copied_to(tmp_path_factory.mktemp("clean") / "project")
    project.run(*LIGHT)
    return project.contents()


def caught_drawing(toy, *arguments):
    """A run, in a process group of its own, and its worker that is stuck in the last beat."""
    stall = toy.home / "stall"
    stall.mkdir()
    run = toy.start(*arguments, env={"TOY_STALL": str(stall)}, start_new_session=True)
    (worker,) = until(lambda: list(stall.iterdir()))
    return run, int(worker.name)


def out_of_room(toy, room, *arguments):
    """The message of a run whose files cannot grow past so many bytes."""
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    return toy.run(*arguments, status=1, preexec_fn=fill_disk).stderr


@pytest.mark.parametrize(
    ("blow", "status", "message"),
    [
        (lambda run, _: os.killpg(run, signal.SIGINT), 130, "Interrupted"),
        (lambda run, _: os.kill(run, signal.SIGKILL), -signal.SIGKILL, ""),
        (lambda _, worker: os.kill(worker, signal.SIGKILL), 1, "worker process died"),
    ],
    ids=["Ctrl-C", "kill -9", "a worker's death"],
)
def test_a_run_that_is_cut_short_harms_nothing_and_resumes(toy, clean, blow, status, message):
    before = toy.contents()
    run, worker = caught_drawing(toy, *LIGHT)
    try:
        blow(run.pid, worker)
        until(lambda: not is_alive(run.pid), seconds=2)
    finally:
        shutil.rmtree(toy.home / "stall")
    assert message in finish(run, status).stderr
    assert toy.contents() == before
    assert "Drawing 1 beat:" in toy.run(*LIGHT).stderr
    assert toy.contents() == clean
    assert not list((toy.home / "cache").rglob("runs/*"))


def test_a_full_disk_harms_nothing_and_the_next_run_resumes(toy, clean):
    before = toy.contents()
    toy.run(*LIGHT, "--out", "elsewhere")
    room = (toy.home / "elsewhere" / "lecture.mp4").stat().st_size - 100

    assert "lecture.mp4. Free some space" in out_of_room(toy, room, *LIGHT)
    assert toy.contents() == before
    toy.run(*LIGHT)
    assert toy.contents() == clean


def test_runs_at_once_corrupt_nothing(toy, clean):
    """Two share a folder, and the third shares only their cache."""
    runs = [toy.start(*LIGHT), toy.start(*LIGHT), toy.start(*LIGHT, "--out", "second")]
    for run in runs:
        finish(run)
    assert toy.contents() == toy.contents("second") == clean


def test_a_cut_outlasts_a_full_disk_and_ctrl_c_and_a_second_run(toy):
    assert re.search(r"cut/.*\. Free some space", out_of_room(toy, 1000, *CUT))
    with FileLock(toy.home / "cut" / OWN_FOLDER / "lock"):
        stopped, other = toy.start(*CUT), toy.start(*CUT)
        assert all("Waiting for another run" in run.stderr.readline() for run in (stopped, other))
        stopped.send_signal(signal.SIGINT)
        finish(stopped, 130)
        assert toy.contents("cut") == {}
    finish(other)
    made, whole = toy.contents("cut"), toy.contents()
    assert toy.manifest("cut").links() == ["part-a/grow", "part-a/turn", "demo/enter", "demo/leave"]
    assert all(made[beat.clip] == whole[beat.clip] for beat in toy.manifest().beats)


def test_stills_outlast_a_kill_and_a_full_disk_and_a_second_run(toy):
    toy.edit("code/scenes/toy.py", " and self.renderer.expose", "")
    killed, _ = caught_drawing(toy, *STILLS)
    waiting = toy.start(*STILLS)
    try:
        assert "Waiting for another run" in waiting.stderr.readline()
        assert toy.contents("stills") == {}
        killed.kill()
        until(lambda: not is_alive(killed.pid), seconds=2)
    finally:
        shutil.rmtree(toy.home / "stall")
    finish(killed, -signal.SIGKILL)
    finish(waiting)
    whole = toy.contents("stills")
    assert len(whole) == 6

    (toy.home / "stills/demo/01-enter.png").unlink()
    assert "01-enter.png. Free some space" in out_of_room(toy, 1000, *STILLS)
    assert toy.contents("stills").items() < whole.items()
    assert not list((toy.home / "cache").rglob("runs/*"))


def test_a_killed_preview_leaves_nothing_behind_and_a_second_one_running(toy):
    killed = toy.start("--watch", start_new_session=True)
    try:
        with watching(toy.start("--watch", start_new_session=True)) as address:
            assert address_of(killed) != address
            until(lambda: len(list((toy.home / "cache").rglob("runs/*/[0-9]*"))) >= 2)
            killed.kill()
            until(lambda: not is_alive(killed.pid), seconds=2)
    finally:
        killed.kill()
    finish(killed, -signal.SIGKILL)
    assert not list((toy.home / "cache").rglob("runs/*"))


@pytest.mark.parametrize("arguments", [CUT, STILLS, ["--watch"]], ids=lambda each: each[0])
def test_a_full_cache_is_named_with_the_way_to_move_it(toy, arguments):
    message = out_of_room(toy, 0, *arguments, "--ties", "positive")
    assert f"the cache, {toy.home / 'cache'}" in message and "PERCEPTRON_LECTURE_CACHE" in message


def test_half_a_script_is_not_left_in_the_way(toy):
    assert "mine.toml. Free some space" in out_of_room(toy, 100, "--write-script", "mine.toml")
    assert not (toy.home / "mine.toml").exists()
