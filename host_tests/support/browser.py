"""The page in headless browsers."""

import json
import os
import re
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from support.simulated import COMMAND

PLAIN_HOST = "plain.test"  # any name but localhost makes a page as limited as on plain http
SETTLE_MS = 900
# In short steps of the page's own timers, so that it lasts longer when the page is starved.
SETTLE = f"""async () => {{
    for (let ms = 0; ms < {SETTLE_MS}; ms += 20) await new Promise((done) => setTimeout(done, 20));
}}"""
PATIENCE_MS = 90_000  # for a machine that is busy with much else
LIT_PIXELS = """document.querySelector('canvas').getContext('2d').getImageData(0, 0, 128, 64)
    .data.filter((value, at) => at % 4 === 3 && value).length"""
# As a screen reader does, it takes each line that is added to the log.
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.role === 'log') heard.push(...[...addedNodes].map((line) => line.textContent));
    }
}).observe(document, { childList: true, subtree: true });"""
FILL_STORAGE = """() => {
    let filler = '';
    for (let more = 1 << 23; more; more >>= 1) {
        try {
            localStorage.setItem('filler', filler + 'x'.repeat(more));
            filler += 'x'.repeat(more);
        } catch {}
    }
}"""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def served(*options):
    command = [*COMMAND, "web", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


class StaticHost(ThreadingHTTPServer):
    """Serves a folder as any host would, until it is stopped."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class SlowHost(StaticHost):
    """Halts after the words `halt` in the page, for long enough that a browser paints the part."""

    class Handler(StaticHost.Handler):
        def copyfile(self, source, output):
            if self.path == "/":
                output.write(source.read(self.server.first_part))
                time.sleep(1)
            super().copyfile(source, output)

    def __init__(self, folder, halt):
        self.first_part = (folder / "index.html").read_bytes().index(halt) + len(halt)
        super().__init__(folder)


def program(variable, *names):
    found = next(filter(None, map(shutil.which, (os.environ.get(variable, ""), *names))), None)
    return found or pytest.fail(f"these tests need {names[0]} on the PATH, or named by {variable}=")


def chromium_options():
    return {
        "executable_path": program("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
        "args": [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"],
    }


def storing(address, entries):
    """The state of a browser that has those entries in its storage."""
    stored = [{"name": name, "value": value} for name, value in entries.items()]
    return {"origins": [{"origin": address.rstrip("/"), "localStorage": stored}]}


def phone(width=360, height=640, density=3):
    return {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": density,
        "has_touch": True,
        "is_mobile": True,
    }


class Player:
    """One tab. It notes every error, and every request that leaves the page's own address."""

    def __init__(self, context, address):
        self.page, self.faults = context.new_page(), []
        self.page.set_default_timeout(PATIENCE_MS)
        host = address.split("/")[2]
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("pageerror", self.faults.append)
        self.page.on("request", lambda r: host in r.url or self.faults.append(r.url))
        self.screen = None
        self.page.add_init_script(LISTEN)
        self.page.goto(address)

    def key(self, legend):
        words = legend.replace("/", ".")  # Playwright ends a pattern at a slash
        return self.page.get_by_role("button", name=re.compile(rf"(^|, ){words}(,|$)"))

    def click(self, *legends):
        for legend in legends:
            self.key(legend).click()

    def sees(self, pattern):
        """Waits for those words on the display, and returns all of them."""
        words = self.page.locator("#words")
        expect(words).to_contain_text(re.compile(pattern))
        return words.text_content()

    def heard(self):
        """What has been announced since he last asked."""
        return " ".join(self.page.evaluate("heard.splice(0)"))

    def settle(self):
        """Keys are deaf for a moment after some screens."""
        self.page.evaluate(SETTLE)

    def start_a_game(self):
        """Two people. Returns the seat to act."""
        self.sees("TEXAS")
        self.click("1", "2", "START")
        return self.seat_to_act()

    def seat_to_act(self):
        return re.search(r"press (\d) to look", self.sees("to look"))[1]

    def look(self):
        """Turns up the cards of the seat to act, and returns all that is then on the display."""
        seat = self.seat_to_act()
        self.settle()
        self.click(seat)
        words = self.sees("FOLD, C")
        self.settle()
        return words

    def choose(self, words):
        """From the menu."""
        if not self.page.locator("#menu").is_visible():
            self.click("Menu")
        self.page.get_by_role("button", name=words).click()

    def touch(self, kind, *points):
        """Fingers, through the browser's own input, so that it may take them for a gesture."""
        self.screen = self.screen or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def centre(self, legend):
        box = self.key(legend).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def focused(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.localName")

    def downloaded(self, words):
        with self.page.expect_download() as download:
            self.choose(words)
        return download.value.path().read_bytes()

    def offer(self, content, name="unit.json"):
        """Chooses a file to restore. Returns the menu's answer."""
        with self.page.expect_file_chooser() as chooser:
            self.choose("Restore…")
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})
        answer = self.page.locator("#answer")
        expect(answer).to_contain_text(name)
        return answer

    def restore(self, content):
        answer = self.offer(content)
        self.choose("Replace it all")
        return answer

    def stored(self):
        return json.loads(self.page.evaluate("JSON.stringify(localStorage)"))

    def lit_pixels(self):
        return self.page.evaluate(LIT_PIXELS)


class UnhurriedPlayer(Player):
    """His page's clock moves only while he waits, so he misses nothing on a busy machine."""

    def __init__(self, context, address):
        context.clock.install(time=0)
        context.clock.pause_at(3600)
        super().__init__(context, address)

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def settle(self):
        self.wait(SETTLE_MS)

    def sees(self, pattern):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not re.search(pattern, words := self.page.locator("#words").text_content()):
            assert time.monotonic() < deadline, f"{pattern!r} never came: {words!r}"
            self.wait(100)
        return words
