import hashlib
import http.server
import struct
import subprocess
import sys
import threading

import platformdirs
import pytest

from holdem399 import boards, cli
from holdem399.building import flash_image, plain, stock, uf2
from holdem399.errors import UserError
from support.board_files import changed_board
from support.docs import examples

FILESYSTEM = 0xA0000
# What the Pico 2's release begins with, against erratum RP2350-E10.
LEAD = struct.pack(
    "<8I476sI", 0x0A324655, 0x9E5D5157, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57, b"", 0x0AB16F30
)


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


def merged(files):
    return stock.with_files(stock.describe(uf2.decode(release())), files)


PICO_W = release(board="pico_w", start=0x1012C000, kilobytes=848)
PICO_2 = LEAD + release(uf2.RP2350, board="pico2", start=0x10100000, kilobytes=3072)
FEATHER = release(board="adafruit_feather_rp2040", start=0x10100000, kilobytes=7168)


def board_on(module, folder):
    return changed_board(folder, {"module": module}, base="pico-bare")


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
            site.asked_for = self.path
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
        monkeypatch.setattr(stock, "SITE", f"http://127.0.0.1:{site.server_port}/")
        for number, (name, _) in stock.RELEASES.items():
            monkeypatch.setitem(
                stock.RELEASES, number, (name, hashlib.sha256(release()).hexdigest())
            )
        monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: site.cache)
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        yield site
        site.shutdown()


def test_the_file_holds_the_stock_program_and_the_boards_files(firmware, tmp_path):
    output = tmp_path / "new folder" / "game.uf2"
    options = ["--board", "PICO-ST7567", "--firmware", str(firmware), "--output", str(output)]
    assert cli.main(["uf2", *options]) == 0
    flash = uf2.decode(output.read_bytes()).flash
    assert flash.startswith(program())
    assert flash_image.unpack(flash[FILESYSTEM:]) == plain.contents(boards.load("pico-st7567"))


def test_blocks_are_one_run_of_whole_sectors_that_covers_the_whole_filesystem():
    file = merged({"main.py": b""})
    headers = [struct.unpack_from("<8I", file, at) for at in range(0, len(file), 512)]
    assert [header[5:7] for header in headers] == [(n, len(headers)) for n in range(len(headers))]
    pages = [*range(0x10000000, 0x10001000, 256), *range(0x100A0000, 0x10200000, 256)]
    assert [header[3] for header in headers] == pages


@pytest.mark.parametrize("version", ["v1.25.0", "v1.29.0", "v1.100.0-preview.3", "v2.0.0"])
def test_later_releases_are_taken(firmware, version):
    firmware.write_bytes(release(version=version))
    assert stock.read(firmware).contents.flash.startswith(program(version=version))


REFUSED = {
    "for a Pico W, and the board's module is a Raspberry Pi Pico": PICO_W,
    "for an RP2350, as in a Pico 2, .* needs a build for an RP2040": PICO_2,
    "not for an RP2040": release(family=0x68ED2B88),
    "MicroPython v1.24.1, and 1.25 is the oldest": release(version="v1.24.1"),
    "MicroPython v1.9.4": release(version="v1.9.4"),
    "filesystem lies outside": release(start=0x10100000, kilobytes=2**21),
    "not a MicroPython release": release(name="blink"),
    "not a MicroPython": uf2.encode({uf2.FLASH_START: bytes(256)}),
    "writes outside the flash": uf2.encode({0x20000000: program()}),
    "holds a filesystem already": merged({}),
    "not a whole UF2": release()[:-512],
    "not a whole UF2 file": b"<html>Not found</html>",
    "not a UF2": bytes(1024),
}


@pytest.mark.parametrize("complaint", REFUSED)
def test_a_wrong_stock_file_is_refused_by_name(firmware, complaint):
    firmware.write_bytes(REFUSED[complaint])
    with pytest.raises(UserError, match=f"stock.uf2: .*{complaint}"):
        stock.read(firmware)


@pytest.mark.parametrize(
    ("module", "file", "start", "kilobytes", "said"),
    [
        ("pico-w", release(), 0xA0000, 1408, "Hold BOOTSEL"),
        ("pico-w", PICO_W, 0x12C000, 848, "smaller heap"),
        ("pico2", PICO_2, 0x100000, 3072, "the drive RP2350"),
        ("rp2040-zero", release(), 0xA0000, 1408, "Hold BOOT,"),
        ("macropad", release(), 0xA0000, 1408, "Feather RP2040"),
        ("macropad", FEATHER, 0x100000, 7168, "Hold the knob down"),
        ("pico", release(start=0x10100000, kilobytes=3072), 0x100000, 3072, "needs 4 MB of flash"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_filesystem_goes_where_the_stock_file_says(
    module, file, start, kilobytes, said, firmware, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(plain, "contents", lambda board: {"main.py": b"pass"})
    firmware.write_bytes(file)
    output, board = tmp_path / "game.uf2", board_on(module, tmp_path)
    options = ["--board", board, "--firmware", firmware, "--output", output]
    assert cli.main(["uf2", *map(str, options)]) == 0
    flash, family, lead = uf2.decode(output.read_bytes())
    assert (family, lead) == ((uf2.RP2350, LEAD) if module == "pico2" else (uf2.RP2040, b""))
    assert len(flash) == start + kilobytes * 1024
    assert flash_image.unpack(flash[start:]) == {"main.py": b"pass"}
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        (None, "no MicroPython is pinned for the Raspberry Pi Pico 2"),
        (release(), "for an RP2040, and the board's module is a Raspberry Pi Pico 2"),
        (LEAD + release(uf2.RP2350_RISC_V), "RISC-V"),
        (LEAD + release(uf2.RP2350, board="pico2_w"), "for a Pico 2 W"),
    ],
    ids=["none", "rp2040", "risc-v", "radio"],
)
def test_a_pico_2_takes_only_its_own_arm_build(file, complaint, firmware, tmp_path, capsys):
    firmware.write_bytes(file or b"")
    named = ["--firmware", str(firmware)] if file else []
    assert cli.main(["uf2", "--board", str(board_on("pico2", tmp_path)), *named]) == 1
    assert complaint in capsys.readouterr().err


def test_the_output_may_replace_a_uf2_but_not_a_game_or_any_other_file(firmware, tmp_path, capsys):
    output = tmp_path / "game.img"
    arguments = ["uf2", "--firmware", str(firmware), "--output", str(output)]
    for kept in (flash_image.pack({"save/game.json": b"{}"}), b"Dear all"):
        output.write_bytes(kept)
        assert cli.main(arguments) == 1
        assert "is no UF2" in capsys.readouterr().err and output.read_bytes() == kept
    output.write_bytes(merged({}))
    assert cli.main(arguments) == 0


def test_a_missing_stock_file_is_named(tmp_path):
    with pytest.raises(UserError, match="absent.uf2: No such file"):
        stock.read(tmp_path / "absent.uf2")


def test_the_stock_file_is_never_overwritten(firmware, capsys):
    assert cli.main(["uf2", "--firmware", str(firmware), "--output", str(firmware)]) != 0
    assert "is the stock firmware" in capsys.readouterr().err
    assert firmware.read_bytes() == release()


@pytest.mark.slow
def test_with_no_stock_file_the_pinned_release_is_downloaded(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["uf2"]) == 0
    assert uf2.decode((tmp_path / "build/holdem399-pico-ssd1306.uf2").read_bytes()).flash[
        FILESYSTEM:
    ]
    said = capsys.readouterr()
    assert "100%" in said.err and "replaces any saved game" in said.out
    assert server.asked_for == "/RPI_PICO-20250415-v1.25.0.uf2"
    assert cli.main(["uf2", "--firmware", " V1.29.0"]) == 0
    assert server.asked_for == "/RPI_PICO-20260824-v1.29.0.uf2"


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
    cached = server.cache / stock.RELEASES[stock.BOOTED][0]
    cached.write_bytes(b"an earlier copy")
    with cached.open("rb") as reader:
        assert stock.download().read_bytes() == release()
        assert reader.read() == b"an earlier copy"
    assert list(server.cache.iterdir()) == [cached]


def test_the_emulators_example_gets_as_far_as_its_uf2_in_a_new_interpreter(tmp_path):
    """The rest of it needs a stock UF2, and is run by `make emulate`."""
    (example,) = examples("emulator.md", "Driving it")
    imports = example.partition("\nwith ")[0]
    assert "emulator.pico" in imports
    subprocess.run([sys.executable, "-c", imports], cwd=tmp_path, check=True)
