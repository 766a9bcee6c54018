"""Running a function of inside/ in a MicroPython of its own."""

import functools
import io
import json
import os
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from holdem399 import paths
from holdem399.errors import UserError
from holdem399.simulator import runtime

RELEASE = "88e937b"


def call(function: str, terms: dict[str, Any]) -> Any:
    """`function` is such as "match.play". It takes the terms, and both ways go as JSON."""
    module = function.partition(".")[0]
    code = f"import json, sys; from arena.inside import {module}; "
    code += f"answer = {function}(json.loads(sys.stdin.readline())); "
    code += "print('=', end=''); json.dump(answer, sys.stdout); print()"
    folders = [str(paths.FIRMWARE), str(paths.PACKAGE.parent)]
    if any(terms.get(side, "").startswith("released-") for side in ("hero", "rival")):
        folders.append(_released().name)
    with subprocess.Popen(
        [runtime.micropython(), "-X", "heapsize=1500K", "-c", code],
        env={"MICROPYPATH": os.pathsep.join(folders)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as worker:
        assert worker.stdin and worker.stdout
        print(json.dumps(terms), file=worker.stdin, flush=True)
        while (line := worker.stdout.readline()).startswith("?"):
            print(_ask_rlcard(*json.loads(line[1:])), file=worker.stdin, flush=True)
        if not line.startswith("="):
            raise RuntimeError(f"{function} failed: {line}{worker.stdout.read()}")
        return json.loads(line[1:])


@functools.cache
def _released() -> tempfile.TemporaryDirectory[str]:
    """A folder with that commit's firmware in it, as the package `released`."""
    command = ["git", "-C", str(paths.ROOT), "archive", f"{RELEASE}:firmware/holdem"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        raise UserError(f"the released computers need a clone that has commit {RELEASE}")
    folder = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in files:
            if source := files.extractfile(member):
                target = Path(folder.name, "released", member.name)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read().replace(b"from holdem.", b"from released."))
    return folder


def _ask_rlcard(cards: list[str], legal: list[str]) -> str:
    """Its cards are written suit first, and it expects to be able to call a cap."""
    from rlcard.models.limitholdem_rule_models import LimitholdemRuleAgentV1  # a slow import

    names = [card[::-1].upper() for card in cards]
    seen = {"hand": names[:2], "public_cards": names[2:]}
    state = {"raw_obs": seen, "raw_legal_actions": [action.lower() for action in legal]}
    action = str(LimitholdemRuleAgentV1.step(state)).upper()
    return action if action in legal else legal[1]
