"""`holdem399 backup` and `restore`, and the file that they share with the page."""

import json
import os
from contextlib import suppress

import pytest
from littlefs import LittleFSError

from holdem import console as c
from holdem.study.progress import Progress
from holdem399 import fake
from holdem399.building import flash_image
from holdem399.errors import UserError
from holdem399.unit import backup
from support.backups import (
    CAREER,
    GAME,
    PROGRESS,
    RELEASED,
    first_release,
    packed,
    refused,
    released_career,
)
from support.hardware import board_file, opened
from support.simulated import complaint, holdem399, mpremote, printed, simulator

A_HAND = """
from holdem import console as c
c.start()
c.press("3", "5", "5", "DEAL", "3", "FOLD")
"""
SEATS = "from holdem import console as c; c.start(); print(sorted(c.state()['seats']))"


@pytest.fixture
def run(tmp_path):
    """The command, with the user's own data folder out of reach."""
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}
    return lambda *arguments: holdem399(*arguments, env=environment)


@pytest.fixture
def image(tmp_path):
    printed(A_HAND, tmp_path, "--flash", tmp_path / "pico.img")
    return tmp_path / "pico.img"


def stored(image):
    files = flash_image.unpack(image.read_bytes())
    return backup.chosen({f"/{name}": data for name, data in files.items()})


@pytest.mark.parametrize("kind", refused())
def test_a_wrong_damaged_or_oversized_file_is_refused_with_the_reason(kind):
    content, reason = refused()[kind]
    with pytest.raises(UserError, match=reason):
        backup.loads(content)


def test_a_backup_that_an_editor_or_a_mailer_has_saved_again_is_the_same():
    files = first_release()
    again = json.dumps(json.loads(packed(files)), indent=2).replace("\n", "\r\n")
    assert backup.loads(again.encode("utf-8-sig")) == files


def test_a_backup_of_format_1_opens_whole():
    assert backup.loads((RELEASED / "backup-1.json").read_bytes()) == first_release()


def test_a_backup_replaces_a_boards_storage_whole_and_can_be_undone(run, image, tmp_path):
    before, file = stored(image), tmp_path / "unit.json"
    files = first_release() | {"/save/of a later release.bin": bytes(range(256))}
    file.write_bytes(packed(files))
    with simulator(tmp_path) as port:
        mpremote(port, "exec", "open('/history/7.hands', 'w').close()")
        done = run("restore", file, "--port", port)
        assert "Restored a game and" in done.stdout, done.stderr
        assert mpremote(port, "exec", SEATS).strip() == "[1, 2]"
        assert run("backup", tmp_path / "again.json", "--port", port).returncode == 0
    assert (tmp_path / "again.json").read_bytes() == file.read_bytes()
    run("restore", done.stdout.split(" is in ")[1].split(".\n")[0], "--flash", image)
    assert stored(image) == before | {"/history/7.hands": b""}


def test_a_refused_file_changes_nothing(image, tmp_path):
    before = image.read_bytes()
    (tmp_path / "unit.json").write_bytes(refused()["cut short"][0])
    assert "cut short" in complaint("restore", tmp_path / "unit.json", "--flash", image)
    assert image.read_bytes() == before


@pytest.mark.slow
def test_a_flash_too_full_for_the_backup_keeps_what_it_had(run, image, tmp_path):
    before = stored(image)
    files = flash_image.unpack(image.read_bytes())
    for blocks in range(flash_image.SIZE // flash_image.BLOCK_SIZE, 0, -4):
        with suppress(LittleFSError):
            image.write_bytes(flash_image.pack(files | {"filler": bytes(4096 * blocks)}))
            break
    (tmp_path / "unit.json").write_bytes(packed({"/history/1.hands": bytes(60_000)}))
    assert "too full" in run("restore", tmp_path / "unit.json", "--flash", image).stderr
    assert stored(image) == before


def test_backup_overwrites_only_a_backup(image, tmp_path):
    (tmp_path / "notes.json").write_text("mine")
    assert "is not a backup" in complaint("backup", tmp_path / "notes.json", "--flash", image)


def with_progress():
    """A career's unit on which a learner has saved something too."""
    pico, unit = opened(files=released_career())
    assert unit.progress.write(Progress().dump())
    return backup.chosen(pico.files.data)


def test_the_summary_names_all_that_a_backup_holds():
    files = backup.loads(packed(with_progress()))
    assert files == with_progress() and not backup.warnings(files)
    summary = "a game, a career with $0, a learner's record and 2 past hands"
    assert backup.summary(files) == summary


@pytest.mark.parametrize(
    ("path", "what"), [(GAME, "game"), (CAREER, "career"), (PROGRESS, "learner's record")]
)
def test_a_damaged_save_costs_a_warning_and_the_unit_opens_the_rest(path, what):
    sound = with_progress()
    files = backup.loads(packed(sound | {path: sound[path][:-9]}))
    (warning,) = backup.warnings(files)
    assert f"The {what} in it is damaged" in warning
    assert f"a damaged {what}" in backup.summary(files)
    pico = fake.install(board_file(), files=files)
    c.start()
    assert all(pico.files.data[other] == sound[other] for other in sound.keys() - {path})
    assert files[path] in pico.files.data.values() and path not in pico.files.data
