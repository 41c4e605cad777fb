"""`--watch`, as an author meets it in a real Chromium. It is one test, to start one process."""

import os
import re
from http.client import HTTPConnection

import pytest

from tests.browsers import Viewer, chromium
from tests.command.preview import watching
from tests.command.project import until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

STILL, CLIP = (f"document.getElementById('{name}')" for name in ("still", "clip"))
MIDDLE = f"""(() => {{
    const pen = new OffscreenCanvas(9, 9).getContext('2d');
    pen.imageSmoothingEnabled = false;
    pen.drawImage({STILL}, 0, 0, 9, 9);
    return pen.getImageData(4, 4, 1, 1).data.join();
}})()"""
PART_A = "code/scenes/part_a.py"


class Author(Viewer):
    def sees(self, beat):
        """Waits for the beat's still and its clip, and for all drawing to end."""
        self.reads("#name", beat)
        self.reads("#status", "Up to date")
        self.wait(f"{STILL}.src.includes('{beat}') && {STILL}.complete && {STILL}.naturalWidth")
        self.wait(f"!{CLIP}.hidden && {CLIP}.readyState > 1")


@pytest.fixture
def browser():
    with chromium() as started:
        yield started


def status_of(address, path, **headers):
    connection = HTTPConnection(address)
    connection.request("GET", path, headers=headers)
    return connection.getresponse().status


def test_the_page_follows_each_save_until_ctrl_c(toy, browser):
    toy.write("mine.toml", 'title = "Mine"')
    toy.write("colours.toml", 'weight = "#FF0000"')
    toy.write("table.csv", "x1,x2,y\n3,3,1\n4,3,1\n1,1,-1\n")
    before, stall = toy.contents(), toy.home / "stall"
    options = ("--watch", "--script", "mine.toml", "--theme", "colours.toml", "--data", "table.csv")
    with watching(toy.start(*options, start_new_session=True)) as address:
        browser.get(f"http://{address}/")
        author = Author(browser)
        author.sees("demo/enter")
        serves_only_the_preview(address)
        turns_to_what_changed(toy, author)
        tells_of_errors_and_goes_on(toy, author)
        gives_up_older_work(toy, author, stall)
    author.reads("#status", "No longer watching")
    assert [each for each in browser.get_log("browser") if each["source"] != "network"] == []
    assert toy.contents() == before


def serves_only_the_preview(address):
    assert status_of(address, "/still/demo/enter") == 200
    assert status_of(address, "/still/demo/enter", Host="example.com") == 403
    assert status_of(address, "/still/demo/enter", Origin="http://example.com") == 403
    for path in ("/mine.toml", "/server.py", "/../../render.py", "/still/demo/nothing"):
        assert status_of(address, path) == 404


def turns_to_what_changed(toy, author):
    toy.edit(PART_A, "TURN = 1.0", "TURN = 2.0")
    author.sees("part-a/turn")
    assert author.get(MIDDLE) == "255,0,0,255"
    assert author.text("nav .changed") == "02-turn"

    # By rename, as many editors save. The beat that was picked stays, since it changes too.
    author.click("nav button:nth-of-type(3)")
    author.sees("part-a/grow")
    toy.write("new", 'weight = "#00FF00"').replace(toy.home / "colours.toml")
    author.wait(f"{STILL}.complete && {MIDDLE} == '0,255,0,255'")
    author.sees("part-a/grow")

    toy.write("mine.toml", 'demo.leave.bye = "It <b>goes</b> & is gone."')
    author.sees("demo/leave")
    assert "It <b>goes</b> & is gone." in author.text("#lines")

    toy.edit("table.csv", "1,1,-1", "-1,-1,-1")
    author.sees("demo/enter")
    assert "It made 1 updates" in author.text("#lines")


def tells_of_errors_and_goes_on(toy, author):
    toy.edit(PART_A, "TURN = 2.0", "TURN = = 2.0")
    author.reads("#problems", "scenes/part_a.py:5")
    assert "SyntaxError" in author.text("#problems")

    toy.edit(PART_A, "TURN = = 2.0", "from scenes.kit.claims import require; TURN = 2.0")
    toy.edit(PART_A, "self.stall_if_told()", 'require(False, "1 < 0")')
    author.reads("#problems", "scenes/part_a.py:17")
    assert re.search("part-a, beat turn: .* 1 < 0", author.text("#problems"))

    toy.write("mine.toml", 'title = "Mine"\nnot TOML')
    author.reads("#problems", "mine.toml is not valid TOML")
    assert "line 2" in author.text("#problems")
    toy.write("mine.toml", 'demo.leave.bye = "It <b>goes</b> & is gone."')


def gives_up_older_work(toy, author, stall):
    endless = f"open({str(stall)!r}, 'w').close(); __import__('time').sleep(999)"
    toy.edit(PART_A, 'require(False, "1 < 0")', endless)
    until(stall.exists)
    toy.edit(PART_A, endless, "bar.set_color('#0000FF')")
    author.sees("part-a/turn")
    assert author.get(MIDDLE) == "0,0,255,255"
    assert author.text("#problems") == ""
