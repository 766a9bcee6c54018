"""The page in headless Chromium."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from support.simulated import COMMAND

expect.set_options(timeout=30_000)


@contextmanager
def served(*options):
    command = [*COMMAND, "web", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@contextmanager
def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.fail("these tests need Chromium on the PATH, or named by CHROMIUM=")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


class Player:
    """One tab. It notes every error, and every request that leaves the page's own address."""

    def __init__(self, context, address):
        self.page, self.faults = context.new_page(), []
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("pageerror", self.faults.append)
        self.page.on("request", lambda r: r.url.startswith(address) or self.faults.append(r.url))
        self.page.goto(address)

    def key(self, legend):
        return self.page.get_by_role("button", name=re.compile(rf"(^|, ){legend}(,|$)"))

    def click(self, *legends):
        for legend in legends:
            self.key(legend).click()

    def sees(self, pattern):
        """Waits for those words on the display, and returns all of them."""
        words = self.page.locator("#words")
        expect(words).to_contain_text(re.compile(pattern))
        return words.text_content()

    def settle(self):
        """The betting keys are deaf for a moment after some screens."""
        self.page.wait_for_timeout(400)

    def lit_pixels(self):
        return self.page.evaluate(
            """document.querySelector('canvas').getContext('2d').getImageData(0, 0, 128, 64)
                .data.filter((value, at) => at % 4 === 3 && value).length"""
        )
