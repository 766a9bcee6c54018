"""What the page's menu does, by the same code as the command. Most answers are JSON."""

import binascii
import json

from holdem399.errors import UserError
from holdem399.histories import export
from holdem399.unit import backup
from holdem399.web.inside import from_hex

READ_AT_MOST = backup.LARGEST + 1  # enough to see that a file is too large
_NAMES = {"text": "holdem399-hands.txt", "stars": "holdem399-stars.txt", "phh": "holdem399.phhs"}


def hands(flash: str, form: str) -> str:
    stories, notes = export.stories(from_hex(flash))
    if not stories:
        return _download("", "", notes + ["No hands have been played here yet."])
    text, count, more = export.written(stories, form)
    name = _NAMES[form]
    head = f"Hands saved as {name}: {count}" if count else "The format can hold none of the hands."
    return _download(name, text, [head] + notes + more)


def back_up(flash: str) -> str:
    files, name = backup.chosen(from_hex(flash)), "holdem399-backup.json"
    if not files:
        return _download("", "", ["Nothing has been played here yet."])
    said = [f"Saved {name}, with {backup.summary(files)}."] + backup.warnings(files)
    return _download(name, backup.dumps(files), said)


def summary(flash: str) -> str:
    """What a restore would replace, in plain text, or nothing."""
    files = backup.chosen(from_hex(flash))
    return backup.summary(files) if files else ""


def restore(content_hex: str) -> str:
    """Changes nothing: it gives the files to store, or why not."""
    try:
        files = backup.loads(binascii.unhexlify(content_hex))
    except UserError as error:
        return json.dumps({"refusal": str(error)})
    restored = {path: data.hex() for path, data in files.items()}
    said, warnings = backup.summary(files), backup.warnings(files)
    return json.dumps({"restored": restored, "said": said, "warnings": warnings})


def _download(name: str, text: str, said: list[str]) -> str:
    return json.dumps({"name": name, "text": text, "said": "\n".join(said)})
