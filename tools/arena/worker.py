"""Running a function of inside/ in a MicroPython of its own."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from arena import revisions
from holdem399 import paths
from holdem399.simulator import runtime


def call(function: str, terms: dict[str, Any]) -> Any:
    """`function` is such as "match.play". It takes the terms, and both ways go as JSON."""
    module = function.partition(".")[0]
    code = f"import json, sys; from arena.inside import {module}; "
    code += f"answer = {function}(json.loads(sys.stdin.readline())); "
    code += "print('=', end=''); json.dump(answer, sys.stdout); print()"
    folders = [str(paths.FIRMWARE), str(paths.PACKAGE.parent)]
    for side in ("hero", "rival"):
        level, _, revision = terms.get(side, "").partition("@")
        if revision:
            package = revisions.unpack(revision)
            folders.append(str(package.parent))
            terms = terms | {side: f"{level}@{package.name}"}
    with subprocess.Popen(
        [runtime.micropython(), "-X", "heapsize=2500K", "-c", code],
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


def call_all(function: str, jobs: list[dict[str, Any]], at_a_time: int) -> list[Any]:
    pool = ThreadPoolExecutor(at_a_time)
    try:
        return list(pool.map(lambda terms: call(function, terms), jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _ask_rlcard(cards: list[str], legal: list[str]) -> str:
    """Its cards are written suit first, and it expects to be able to call a cap."""
    from rlcard.models.limitholdem_rule_models import LimitholdemRuleAgentV1  # a slow import

    names = [card[::-1].upper() for card in cards]
    seen = {"hand": names[:2], "public_cards": names[2:]}
    state = {"raw_obs": seen, "raw_legal_actions": [action.lower() for action in legal]}
    action = str(LimitholdemRuleAgentV1.step(state)).upper()
    return action if action in legal else legal[1]
