"""Backups for the command and for the page: a sound one, and each kind that must be refused."""

import json
from pathlib import Path

from holdem399.unit import backup

RELEASED = Path(__file__).parents[1] / "web/released"
GAME, CAREER = "/save/game.json", "/save/career.json"
PROGRESS = "/save/progress.json"


def first_release():
    """The files of a game that the first release's page stored."""
    storage = json.loads((RELEASED / "1.json").read_text())["storage"]
    flash = {name.partition(":")[2]: bytes.fromhex(data) for name, data in storage.items()}
    return backup.chosen(flash)


def released_career():
    """The files of a career in the middle of a tournament."""
    folder = RELEASED.parents[1] / "device/released/2"
    names = {GAME: "tournament.json", CAREER: "career.json", "/history/1.hands": "1.hands"}
    return {path: (folder / name).read_bytes() for path, name in names.items()}


def packed(files):
    return backup.dumps(files).encode()


def refused():
    """By name: the file's bytes, and words from the reason."""
    files = first_release()
    sound = packed(files)
    middle = len(sound) // 2
    other = b"1" if sound[middle] == ord("0") else b"0"
    return {
        "empty": (b"", "not a Hold'em 399 backup"),
        "a picture": (b"\x89PNG\r\n\x1a\n\xff\x00", "not a Hold'em 399 backup"),
        "a bare save": (files[GAME], "not a Hold'em 399 backup"),
        "cut short": (sound[:middle], "damaged or cut short"),
        "one letter changed": (sound[:middle] + other + sound[middle + 1 :], "damaged"),
        "not text": (sound.replace(b"/save", b"/\xff\xfe"), "damaged"),
        "another shape": (b'["holdem399_backup"]', "damaged"),
        "deep": (b'{"holdem399_backup": 1, "files": ' + b"[" * 50_000, "damaged"),
        "oversized": (sound + b" " * backup.LARGEST, "larger than a backup can be"),
        "newer": (sound.replace(b'backup": 1', b'backup": 2'), "a newer release made it"),
        "no files": (packed({}), "holds 0 files"),
        "a program": (packed(files | {"/main.py": b"pass"}), "no part of a unit's storage"),
        "a way out": (packed(files | {"/save/../main.py": b""}), "no part of a unit's storage"),
        "a newer game": (packed({GAME: b'{"version":99}'}), "a newer release saved the game"),
        "a newer career": (packed({CAREER: b'{"version":99}'}), "newer release saved the career"),
        "newer progress": (packed({PROGRESS: b'{"version":99}'}), "saved the learner's record"),
    }
