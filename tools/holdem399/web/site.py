"""The files of the page, and a server for them."""

import base64
import hashlib
import json
import mimetypes
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

from holdem399 import paths
from holdem399.boards import Board
from holdem399.building import sources
from holdem399.web import help, webassembly

BUNDLE = "firmware.json"

_BESIDE_THE_FIRMWARE = (
    *("__init__.py", "errors.py", "fake/*.py", "histories/*.py"),
    *("unit/__init__.py", "unit/backup.py", "web/__init__.py", "web/files.py", "web/inside.py"),
)
_TEXT = (".css", ".js", ".json", ".svg")
_PAGE, _WORKER = "index.html", "worker.js"
_ADDRESS = re.compile(r"""(?<=['"])\./([\w.-]+)(?=['"])""")


def files(board: Board) -> dict[str, bytes]:
    topics = help.topics()
    site = {file.name: file.read_bytes() for file in Path(__file__).with_name("page").iterdir()}
    site[_PAGE] = _page(site[_PAGE].decode(), site.pop("watchdog.js"), board, topics).encode()
    site |= {BUNDLE: _bundle(board)} | webassembly.files() | help.pictures(topics)
    return _as_a_release(site)


def _page(template: str, watchdog: bytes, board: Board, topics: list[help.Topic]) -> str:
    return Template(template).substitute(
        watchdog=watchdog.decode(),
        watchdog_hash=_sha256(watchdog, is_text=True),
        panel="lcd" if board.data["display"]["controller"].startswith("st75") else "oled",
        help=help.whole(topics),
        first_steps=help.first_steps(topics),
    )


def _bundle(board: Board) -> bytes:
    modules = sources.without_viper(sources.of_board(board))
    for pattern in _BESIDE_THE_FIRMWARE:
        for file in sorted(paths.PACKAGE.glob(pattern)):
            modules[file.relative_to(paths.PACKAGE.parent).as_posix()] = file.read_bytes()
    return json.dumps({"files": {name: data.decode() for name, data in modules.items()}}).encode()


def _as_a_release(site: dict[str, bytes]) -> dict[str, bytes]:
    """Put the release's name in every address written as "./file", so that no cache can mix two
    releases, and give the worker the list of what to keep."""
    release = hashlib.sha256(repr(sorted(site.items())).encode()).hexdigest()[:16]
    addresses = {name: name for name in site if name not in (_PAGE, _WORKER)}

    def stamped(found: re.Match[str]) -> str:
        addresses[found[1]] = f"{found[1]}?{release}"
        return f"./{addresses[found[1]]}"

    for name, content in site.items():
        if name.endswith((".html", ".js")) and name not in webassembly.FILES:
            site[name] = _ADDRESS.sub(stamped, content.decode()).encode()
    kept = {}
    for name, address in sorted(addresses.items()):
        is_text = name.endswith(_TEXT)
        kept[address] = {"sha256": _sha256(site[name], is_text), "isText": is_text}
    head = f"const RELEASE = '{release}';\nconst FILES = {json.dumps(kept, indent=2)};\n"
    return site | {_WORKER: head.encode() + site[_WORKER]}


def _sha256(content: bytes, is_text: bool) -> str:
    """Of a text, it is the same whatever the line ends, which an upload may change."""
    digest = hashlib.sha256(content.replace(b"\r", b"") if is_text else content).digest()
    return base64.b64encode(digest).decode()


def server(site: dict[str, bytes], port: int) -> ThreadingHTTPServer:
    """On loopback only."""
    types = mimetypes.MimeTypes()  # Python's own table: Windows's calls JavaScript plain text
    types.add_type("application/wasm", ".wasm")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            if name not in site:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", types.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Length", str(len(site[name])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(site[name])

        def log_message(self, format: str, *values: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)
