import hashlib
import http.server
import struct
import threading

import platformdirs
import pytest

from holdem399 import boards, build, cli, flash_image, stock, uf2
from holdem399.errors import UserError

FILESYSTEM = flash_image.START - uf2.FLASH_START


def program(name="MicroPython", version="v1.25.0", board="pico", start=0x100A0000, kilobytes=1408):
    """No code, only the binary info that a MicroPython release carries."""
    flash = bytearray(0x200)

    def put(data):
        flash.extend(data + bytes(4 - len(data) % 4))
        return uf2.FLASH_START + len(flash) - len(data) - (4 - len(data) % 4)

    strings = {0x02031C86: name, 0x11A9BC3A: version, 0xB63CFFBB: board}
    entries = [put(struct.pack("<HHII", 6, 0x5052, k, put(v.encode()))) for k, v in strings.items()]
    device = struct.pack("<HHIII", 7, 0x504D, put(b"MicroPython"), start, kilobytes * 1024)
    table = put(struct.pack("<5I", *entries, put(device), 0x20000100))
    struct.pack_into("<3I", flash, 0x1D4, 0x7188EBF2, table, table + 20)
    return bytes(flash)


def release(family=uf2.RP2040, **info):
    return uf2.encode({uf2.FLASH_START: program(**info)}, family)


@pytest.fixture
def firmware(tmp_path):
    file = tmp_path / "stock.uf2"
    file.write_bytes(release())
    return file


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback stand-in for the download site, whose pinned hash is that of release()."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests += 1
            self.send_response(site.status)
            self.send_header("Content-Length", str(len(release())))
            self.end_headers()
            self.wfile.write(site.body)

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as site:
        site.requests, site.status, site.body, site.cache = 0, 200, release(), tmp_path / "cache"
        site.cache.mkdir()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(stock, "URL", f"http://127.0.0.1:{site.server_port}/RPI_PICO.uf2")
        monkeypatch.setattr(stock, "SHA256", hashlib.sha256(release()).hexdigest())
        monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: site.cache)
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        yield site
        site.shutdown()


def test_the_file_holds_the_stock_program_and_the_boards_files(firmware, tmp_path):
    output = tmp_path / "new folder" / "game.uf2"
    options = ["--board", "PICO-ST7567", "--firmware", str(firmware), "--output", str(output)]
    assert cli.main(["uf2", *options]) == 0
    flash = uf2.decode(output.read_bytes())
    assert flash.startswith(program())
    assert flash_image.unpack(flash[FILESYSTEM:]) == build.contents(boards.load("pico-st7567"))


def test_blocks_are_one_run_of_whole_sectors_that_covers_the_whole_filesystem():
    merged = stock.with_files(program(), {"main.py": b""})
    headers = [struct.unpack_from("<8I", merged, at) for at in range(0, len(merged), 512)]
    assert [header[5:7] for header in headers] == [(n, len(headers)) for n in range(len(headers))]
    pages = [*range(0x10000000, 0x10001000, 256), *range(0x100A0000, 0x10200000, 256)]
    assert [header[3] for header in headers] == pages


@pytest.mark.parametrize("version", ["v1.25.0", "v1.29.0", "v1.100.0-preview.3", "v2.0.0"])
def test_later_releases_are_taken(firmware, version):
    firmware.write_bytes(release(version=version))
    assert stock.read(firmware).startswith(program(version=version))


REFUSED = {
    "Pico W": release(board="pico_w", start=0x1012C000, kilobytes=848),
    "Pico 2": release(family=0xE48BFF59),
    "not for an RP2040": release(family=0x68ED2B88),
    "MicroPython v1.24.1, and 1.25 is the oldest": release(version="v1.24.1"),
    "MicroPython v1.9.4": release(version="v1.9.4"),
    "filesystem is 15360 KB at 0x10100000": release(start=0x10100000, kilobytes=15360),
    "not a MicroPython release": release(name="blink"),
    "not a MicroPython": uf2.encode({uf2.FLASH_START: bytes(256)}),
    "outside the Pico's flash": uf2.encode({0x20000000: program()}),
    "holds a filesystem already": stock.with_files(program(), {}),
    "not a whole UF2": release()[:-512],
    "not a whole UF2 file": b"<html>Not found</html>",
    "not a UF2": bytes(1024),
}


@pytest.mark.parametrize("complaint", REFUSED)
def test_a_wrong_stock_file_is_refused_by_name(firmware, complaint):
    firmware.write_bytes(REFUSED[complaint])
    with pytest.raises(UserError, match=f"stock.uf2: .*{complaint}"):
        stock.read(firmware)


def test_a_missing_stock_file_is_named(tmp_path):
    with pytest.raises(UserError, match="absent.uf2: No such file"):
        stock.read(tmp_path / "absent.uf2")


def test_the_stock_file_is_never_overwritten(firmware, capsys):
    assert cli.main(["uf2", "--firmware", str(firmware), "--output", str(firmware)]) != 0
    assert "is the stock firmware" in capsys.readouterr().err
    assert firmware.read_bytes() == release()


def test_with_no_stock_file_the_pinned_release_is_downloaded(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["uf2"]) == 0
    assert uf2.decode((tmp_path / "build/holdem399-pico-ssd1306.uf2").read_bytes())[FILESYSTEM:]
    said = capsys.readouterr()
    assert "100%" in said.err and "replaces any saved game" in said.out


def test_a_download_is_kept_and_fetched_again_only_if_it_is_damaged(server):
    file = stock.download()
    assert (stock.download(), server.requests) == (file, 1)
    file.write_bytes(release()[:512])
    assert (stock.download().read_bytes(), server.requests) == (release(), 2)


@pytest.mark.parametrize(
    "body", [release(version="v1.26.0"), release()[:700]], ids=["other", "cut"]
)
def test_a_download_with_the_wrong_hash_is_not_kept(server, body):
    server.body = body
    with pytest.raises(UserError, match="wrong SHA-256"):
        stock.download()
    assert not list(server.cache.iterdir())


def test_a_failed_download_says_why_and_what_to_do(server):
    server.status = 404
    with pytest.raises(UserError, match="cannot download .*404.*--firmware"):
        stock.download()


def test_a_download_does_not_rewrite_a_copy_that_another_program_has_open(server):
    cached = server.cache / "RPI_PICO.uf2"
    cached.write_bytes(b"an earlier copy")
    with cached.open("rb") as reader:
        assert stock.download().read_bytes() == release()
        assert reader.read() == b"an earlier copy"
    assert list(server.cache.iterdir()) == [cached]
