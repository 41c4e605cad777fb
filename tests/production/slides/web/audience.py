"""Someone in front of the web deck, and the hosts that it may come from."""

from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event

import pytest

from tests.browsers import Viewer

COLOURS = {"red": (224, 64, 64), "green": (64, 192, 96), "blue": (64, 112, 240)}
FRONT = """[...document.querySelectorAll('#stage .shown')]
    .sort((a, b) => b.style.zIndex - a.style.zIndex)[0]"""
NOTE_ERRORS = """void ['error', 'unhandledrejection'].forEach((name) => addEventListener(
    name, (event) => (window.errors ??= []).push(String(event.message ?? event.reason))))"""


class Audience(Viewer):
    def open(self, address, link="one/red"):
        """Arrives at the start screen, which plays nothing, and goes from there to the link."""
        self.browser.get("about:blank")
        self.browser.get(address)
        self.wait("document.querySelector('#chapters li')")
        self.get(NOTE_ERRORS)
        if link:
            self.get(f"location.hash = {link!r}")
            self.wait(FRONT)

    def leave(self, first_window):
        """Leaves the browser as it was found, and gives the errors that the page threw."""
        for window in set(self.browser.window_handles) - {first_window}:
            self.browser.switch_to.window(window)
            self.lets_videos_open()
            self.browser.close()
        self.browser.switch_to.window(first_window)
        self.lets_videos_open()
        errors = self.get("(localStorage.clear(), window.errors)")
        self.browser.get("about:blank")
        return errors

    def lets_videos_open(self):
        opened = "!video.src || video.error || video.readyState > 1"
        self.wait(f"[...document.querySelectorAll('video')].every((video) => {opened})")

    def resize(self, width, height):
        self.browser.set_window_size(width, height + 200)
        self.wait(f"Math.abs(outerHeight - {height + 200}) < 2 && innerHeight > {height}")
        frame = self.get("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(width + frame[0], height + frame[1])
        self.wait(f"innerWidth == {width} && innerHeight == {height}")

    def wait_for(self, name, state="isConnected"):
        """Until this beat's clip or still is in front, and in that state."""
        source = f"({FRONT}?.poster ?? {FRONT}?.src)"
        self.wait(f"{source}?.includes('{name}') && {FRONT}.{state}")

    def video(self, attribute):
        return self.get(f"{FRONT}.{attribute}")

    def is_playing(self):
        self.wait(f"{FRONT}.paused === false")
        before = self.video("currentTime")
        self.wait(f"{FRONT}.currentTime > {before}")

    def is_on(self, switch):
        return self.get(f"document.getElementById('toggle-{switch}').ariaPressed") == "true"

    def sees(self):
        """The beat on the screen, and whether its disc has come to rest."""
        box, screen = self.box("#stage"), self.screenshot()

        def colour(x, y):
            pixel = screen.getpixel((box["x"] + box["width"] * x, box["y"] + box["height"] * y))
            return next((n for n, c in COLOURS.items() if pixel == pytest.approx(c, abs=20)), None)

        return colour(0.5, 0.7), colour(0.925, 0.28) is not None

    def comes_to_see(self, name, at_rest):
        self.until(lambda: self.sees() == (name, at_rest), f"{name}, at rest: {at_rest}")


class Host(ThreadingHTTPServer):
    """`python -m http.server`, unless it is told to serve ranges, to dawdle or to drop calls."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.ranges, self.down = folder, False, False
        self.sends_green = Event()
        self.sends_green.set()
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.deck = f"{self.address}/slides/"

    def handle_error(self, *_):
        """Browsers hang up on clips."""


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        super().__init__(request, client, server, directory=server.folder)

    def do_GET(self):
        if "green" in self.path:
            self.server.sends_green.wait()
        if self.server.down:
            return
        if not (self.server.ranges and (wanted := self.headers["Range"])):
            return super().do_GET()
        whole = Path(self.translate_path(self.path)).read_bytes()
        first, last = wanted.removeprefix("bytes=").split("-")
        part = whole[int(first) : int(last or len(whole)) + 1]
        self.send_response(206)
        span = f"{first}-{int(first) + len(part) - 1}"
        self.send_header("Content-Range", f"bytes {span}/{len(whole)}")
        self.send_header("Content-Length", str(len(part)))
        self.send_header("Content-Type", "video/mp4")
        self.send_header("Accept-Ranges", "bytes")
        self.end_headers()
        self.wfile.write(part)

    def log_message(self, *_):
        pass
