"""Real browsers, each with the rules on sound that its users have, and a viewer to work them."""

import io
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM_FLAGS = """headless disable-gpu disable-quic no-first-run disable-background-networking
    disable-component-update disable-sync disable-dev-shm-usage mute-audio
    autoplay-policy=document-user-activation-required"""
FIREFOX_PREFERENCES = {
    "media.autoplay.default": 1,  # no sound before a gesture
    "media.cubeb.force_null_context": True,
    "full-screen-api.transition-duration.enter": "0 0",
    "full-screen-api.transition-duration.leave": "0 0",
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.page_load_strategy = "eager"
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS.split() + ["no-sandbox"] * as_root:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as browser:
        yield browser


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.page_load_strategy = "eager"
    options.add_argument("--headless")
    for preference in FIREFOX_PREFERENCES.items():
        options.set_preference(*preference)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument("--autoplay-policy=allow-without-sound")
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        env = {**os.environ, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(driver, env=env, popen_kw={"start_new_session": True})
        try:
            browser = webdriver.WebKitGTK(options, service)
            browser.command_executor.client_config.timeout = 10
            yield browser
        finally:
            # Asking would not do, if it has hung.
            os.killpg(service.process.pid, signal.SIGKILL)
            xvfb.terminate()


class Viewer:
    def __init__(self, browser):
        self.browser = browser

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def click(self, selector):
        self.find(selector).click()

    def get(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def text(self, selector):
        return self.get(f"document.querySelector({selector!r}).textContent")

    def box(self, selector):
        return self.get(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def until(self, holds, what=""):
        WebDriverWait(self.browser, 20, 0.03).until(lambda _: holds(), what)

    def wait(self, condition):
        self.until(lambda: self.get(f"Boolean({condition})"), condition)

    def reads(self, selector, text):
        self.wait(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def screenshot(self):
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
