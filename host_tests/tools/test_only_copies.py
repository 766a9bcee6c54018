"""No command destroys the only copy of anything: it keeps it and says where, or it refuses."""

import os
import re
import stat
from pathlib import Path

import pytest

from holdem399 import cli, output
from holdem399.building import flash_image
from holdem399.errors import UserError
from holdem399.unit import backup
from support.backups import CAREER, GAME, packed, released_career
from support.stories import on_the_flash, stored_hands


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """The command in a folder of its own, with no board and an empty data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("holdem399.unit.remote.plugged_in", lambda: None)
    monkeypatch.setattr("holdem399.commands.tidy_up_when_killed", lambda: None)

    def run(line, status=0):
        ended, said = cli.main(line.split()), "".join(capsys.readouterr())
        assert ended == status, said
        return said

    return run


def unit(name, files):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(flash_image.pack({path[1:]: data for path, data in files.items()}))


def files_of(name):
    return {f"/{path}": data for path, data in flash_image.unpack(Path(name).read_bytes()).items()}


def kept_file(said):
    return Path(re.search(r" is (?:in|kept as) (.+)\.$", said, re.MULTILINE)[1])


def test_two_wrong_restores_leave_the_career_to_be_brought_back(run):
    unit("a.img", released_career())
    kept = []
    for count in (1, 2):
        Path("wrong.json").write_bytes(packed(on_the_flash(stored_hands(count))))
        kept.append(kept_file(run("restore wrong.json --flash a.img")))
    assert kept[0] != kept[1] and CAREER not in files_of("a.img")
    assert backup.loads(kept[0].read_bytes()) == released_career()


def test_a_restore_refuses_to_delete_a_folder_that_no_backup_would_hold(run):
    before = released_career() | {"/save/mine/notes.txt": b"mine"}
    unit("a.img", before)
    Path("unit.json").write_bytes(packed(released_career()))
    assert "/save/mine" in run("restore unit.json --flash a.img", status=1)
    assert files_of("a.img") == before


def test_a_backup_with_a_damaged_game_is_restored_for_its_career(run):
    files = released_career() | {GAME: b"{"}
    Path("unit.json").write_bytes(packed(files))
    said = run("restore unit.json --flash a.img")
    assert "Restored a damaged game, a career with $" in said and "game in it is damaged" in said
    assert backup.chosen(files_of("a.img")) == files


def test_the_backup_of_a_blank_unit_keeps_that_of_a_career_and_names_the_simulator(run):
    Path("unit.json").write_bytes(packed(released_career()))
    unit("data/holdem399/flash.img", on_the_flash(stored_hands(1)))
    said = run("backup unit.json")
    assert "No board was found" in said and "no game and 1 past hand" in said
    assert backup.loads(kept_file(said).read_bytes()) == released_career()


@pytest.mark.parametrize("option", ["--phh", "--stars"])
def test_an_export_of_fewer_hands_keeps_the_earlier_one(run, option):
    unit("many.img", on_the_flash(stored_hands(9)))
    unit("data/holdem399/flash.img", on_the_flash(stored_hands(2)))
    assert "No board" not in run(f"history --flash many.img {option} hands.phhs")
    many = Path("hands.phhs").read_bytes()
    said = run(f"history {option} hands.phhs")
    assert "No board was found" in said
    assert kept_file(said).read_bytes() == many != Path("hands.phhs").read_bytes()


@pytest.mark.parametrize("command", ["backup", "history --phh", "history --stars"])
def test_the_users_own_text_is_refused_whatever_its_name(run, command):
    Path("notes.phhs").write_text("my notes")
    assert "is there already" in run(f"{command} notes.phhs", status=1)
    assert Path("notes.phhs").read_text() == "my notes"


def test_a_read_only_backup_is_refused(run):
    Path("unit.json").write_bytes(packed(released_career()))
    Path("unit.json").chmod(0o444)
    assert "read-only" in run("backup unit.json", status=1)
    assert backup.loads(Path("unit.json").read_bytes()) == released_career()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_every_earlier_file_is_kept_once_and_no_other_file_is_touched(tmp_path):
    others = {"a.partial-1.txt": b"mine", "a.earlier-2.txt": b"mine too"}
    for name, content in others.items():
        (tmp_path / name).write_bytes(content)
    for content in (b"1", b"2", b"2", b"3"):
        output.write(tmp_path / "a.txt", content)
    ours = {"a.txt": b"3", "a.earlier-1.txt": b"1", "a.earlier-3.txt": b"2"}
    assert contents(tmp_path) == others | ours


def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"1")
    (tmp_path / "a.txt").chmod(0o600)
    (tmp_path / "link").symlink_to("a.txt")
    output.write(tmp_path / "link", b"2")
    assert contents(tmp_path) == {"link": b"2", "a.txt": b"2", "a.earlier-1.txt": b"1"}
    assert (tmp_path / "link").is_symlink()
    assert stat.S_IMODE((tmp_path / "a.txt").stat().st_mode) == 0o600


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_bytes(b"1")
    real_open = Path.open

    def open_on_a_full_disk(file, mode):
        opened = real_open(file, mode)
        if mode == "xb":
            opened.close()
            raise OSError(28, os.strerror(28))
        return opened

    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space left"):
        patch.setattr(Path, "open", open_on_a_full_disk)
        output.write(tmp_path / "a.txt", b"2")
    assert contents(tmp_path) == {"a.txt": b"1"}
