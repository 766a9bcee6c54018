"""The UF2 and the build that makes it, as far as they go with no compiler."""

import hashlib
import http.server
import re
import struct
import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem399 import boards, cli, paths
from holdem399.boards.modules import MODULES
from holdem399.building import debian, layout, micropython, romfs, toolchain, uf2
from holdem399.building.image import Image
from holdem399.errors import UserError
from support.board_files import changed_board
from support.units import image_of

CONTENT = b"some sources"
ARCHIVE = debian.Archive("some", "some.tar.xz", "0" * 40, hashlib.sha256(CONTENT).hexdigest())


def blocks(content):
    """Each one's address, number, count and family."""
    fields = [struct.unpack_from("<8I", content, at) for at in range(0, len(content), 512)]
    return [(each[3], *each[5:]) for each in fields]


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setattr(micropython, "program", lambda module: f"for the {module}".encode())
    monkeypatch.chdir(tmp_path)


def test_a_uf2_is_one_run_of_whole_sectors_and_stops_short_of_the_filesystem():
    found = blocks(image_of("kit", bytes(range(200)) * 30).uf2())
    assert [each[1:] for each in found] == [(n, len(found), 0xE48BFF56) for n in range(len(found))]
    sectors = {address >> 12 for address, *_ in found}
    assert len(found) == 16 * len(sectors)
    assert max(sectors) << 12 < 0x10000000 + layout.FILESYSTEM and layout.FILESYSTEM >= 1.25 * 2**20


def test_the_board_folder_and_the_tools_agree_on_the_flash_and_the_modules():
    header = (paths.PORT / "HOLDEM399/mpconfigboard.h").read_text()
    sizes = {name: int(kb) << 10 for name, kb in re.findall(r"HW_(\w+) +\((\d+) \* 1024", header)}
    assert sizes == {
        "ROMFS_BYTES": layout.FILESYSTEM - layout.ROM,
        "FLASH_STORAGE_BASE": 1280 << 10,  # never to move again
        "FLASH_STORAGE_BYTES": layout.END - layout.FILESYSTEM,
    }
    variants = {file.stem.partition("_")[2] for file in paths.PORT.glob("*/mpconfigvariant_*")}
    assert variants == {name.upper().replace("-", "_") for name in MODULES}


@settings(derandomize=True, max_examples=30, database=None, deadline=None)
@given(st.dictionaries(st.from_regex(r"([ab]/){0,2}[c-z]{1,9}", fullmatch=True), st.binary()))
def test_a_rom_gives_back_its_files(files):
    files |= {"long": bytes(20_000)}
    assert romfs.unpack(romfs.pack(files) + b"\xff" * 9) == files


@pytest.mark.parametrize("name", boards.names())
def test_one_command_makes_every_boards_file(name, no_compiler, tmp_path):
    assert cli.main(["uf2", "--board", name]) == 0
    image = Image.read(tmp_path / f"build/holdem399-{name}.uf2")
    module = boards.load(name).data.get("module", "pico")
    assert (image.program, image.wiring.name) == (f"for the {module}".encode(), name)
    assert "holdem/tables/charts.txt" in image.tables


def test_a_pico_2_gets_its_own_family_and_a_warning(no_compiler, tmp_path, capsys):
    assert cli.main(["uf2", "--board", str(changed_board(tmp_path, {"module": "pico2"}))]) == 0
    assert blocks((tmp_path / "build/holdem399-my-board.uf2").read_bytes())[0][3] == 0xE48BFF59
    assert "never been booted" in capsys.readouterr().out


def test_a_builders_driver_that_does_not_compile_is_named(no_compiler, tmp_path, capsys):
    folder = changed_board(tmp_path, {"display.driver": "mine.py"})
    (folder / "mine.py").write_text("x = 1\ndef\n")
    assert cli.main(["uf2", "--board", str(folder)]) == 1
    assert re.search("mine.py does not compile.*line 2", capsys.readouterr().err)


def test_another_kind_of_file_is_not_written_over(no_compiler, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear all")
    assert cli.main(["uf2", "--output", "letter.txt"]) == 1
    assert (tmp_path / "letter.txt").read_text() == "Dear all"


def test_a_program_that_would_reach_the_tables_is_refused():
    with pytest.raises(UserError, match="the program would take 897 KB, and 896 are free"):
        image_of("kit", bytes(897 << 10)).uf2()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"Dear all", "not a whole UF2"),
        (image_of("kit").uf2()[:-512], "not a whole UF2"),
        (uf2.encode({0: b"stock MicroPython"}, "RP2040"), "not a UF2 of Hold'em 399"),
        (uf2.encode(image_of("kit").regions() | {1280 << 10: b"files"}, "RP2040"), "not a UF2 of"),
        (bytes(3 << 20), "not a UF2 of Hold'em 399"),
    ],
    ids=["text", "cut", "stock", "with a filesystem", "huge"],
)
def test_only_a_whole_uf2_of_ours_is_flashed(content, said, tmp_path):
    (tmp_path / "a.uf2").write_bytes(content)
    with pytest.raises(UserError, match=said):
        Image.read(tmp_path / "a.uf2")


def test_a_missing_tool_is_named_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr(toolchain.sys, "platform", "linux")
    monkeypatch.setattr(toolchain.shutil, "which", lambda name: name in ("make", "patch"))
    with pytest.raises(UserError, match="needs cmake, arm-none-eabi-gcc") as refusal:
        toolchain.check()
    assert re.search("sudo apt install .*cmake gcc-arm-none-eabi libnewlib", str(refusal.value))


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The files of an imitation of a mirror and of the snapshot archive, by path."""
    files = {}

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in files else 404)
            self.send_header("Content-Length", str(len(files.get(self.path, b""))))
            self.end_headers()
            self.wfile.write(files.get(self.path, b""))

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(paths, "cache", lambda: tmp_path)
        monkeypatch.setattr(debian, "SNAPSHOT", f"{address}/file/")
        monkeypatch.setattr(debian, "mirrors", lambda: [f"{address}/debian/"] * files["is Debian"])
        yield files
        server.shutdown()


@pytest.mark.skipif(not debian.mirrors(), reason="apt has no Debian mirror here")
def test_on_debian_the_sources_come_from_apts_mirror_or_else_the_snapshot(served):
    served |= {"is Debian": True, "/debian/pool/main/s/some/some.tar.xz": CONTENT}
    assert debian.fetch(ARCHIVE).read_bytes() == CONTENT
    served[f"/file/{ARCHIVE.sha1}"] = CONTENT
    assert debian.fetch(replace(ARCHIVE, name="dropped.tar.xz")).read_bytes() == CONTENT


def test_elsewhere_they_come_from_the_snapshot_once_and_are_checked(served, tmp_path):
    served["is Debian"] = False
    with pytest.raises(UserError, match=f"cannot fetch some.tar.xz.*404.*{tmp_path}"):
        debian.fetch(ARCHIVE)
    served[f"/file/{ARCHIVE.sha1}"] = b"other sources"
    with pytest.raises(UserError, match="wrong SHA-256"):
        debian.fetch(ARCHIVE)
    assert not list(tmp_path.iterdir())
    served[f"/file/{ARCHIVE.sha1}"] = CONTENT
    debian.fetch(ARCHIVE)
    served.clear()
    assert debian.fetch(ARCHIVE).read_bytes() == CONTENT
