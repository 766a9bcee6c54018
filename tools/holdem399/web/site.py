"""The files of the page, and a server for them."""

import json
import mimetypes
import tarfile
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from holdem399 import board_file, downloads, paths, sources
from holdem399.boards import Board

_PACKAGE = "micropython-webassembly-pyscript"
URL = f"https://registry.npmjs.org/@micropython/{_PACKAGE}/-/{_PACKAGE}-1.29.0-6.tgz"
SHA256 = "416fd43c3ff9c60c871e520cda90e725ad866339b5f59668ef79388330454444"
BUNDLE = "firmware.json"

# Many hosts do not know .mjs for JavaScript.
_RUNTIME = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_BELOW_THE_FIRMWARE = ("__init__.py", "fake/*.py", "web/__init__.py", "web/inside.py")


def files(board: Board) -> dict[str, bytes]:
    page = Path(__file__).with_name("page")
    site = {file.name: file.read_bytes() for file in page.iterdir()}
    with tarfile.open(downloads.fetch(URL, SHA256, "check the network")) as archive:
        for name, packed in _RUNTIME.items():
            member = archive.extractfile(f"package/{packed}")
            assert member
            site[name] = member.read()
    return site | {BUNDLE: _bundle(board)}


def _bundle(board: Board) -> bytes:
    modules = sources.without_viper(sources.of_board(board))
    for pattern in _BELOW_THE_FIRMWARE:
        for file in sorted(paths.PACKAGE.glob(pattern)):
            modules[file.relative_to(paths.PACKAGE.parent).as_posix()] = file.read_bytes()
    bundle = {
        "legends": {key: board_file.LEGENDS.get(key, key) for key in board.data["keys"]},
        "controller": board.data["display"]["controller"],
        "files": {name: source.decode() for name, source in modules.items()},
    }
    return json.dumps(bundle).encode()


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
