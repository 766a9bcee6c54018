"""The licences of all that is inside a release, taken from the sources that it was built from."""

import importlib.metadata
import itertools
from pathlib import Path

from holdem399 import paths
from holdem399.building import micropython
from holdem399.errors import UserError

_WHOLE_FILES = {
    "MicroPython, in each UF2 and in the page": "LICENSE",
    "The Pico SDK": "lib/pico-sdk/LICENSE.TXT",
    "The Pico SDK's printf": "lib/pico-sdk/src/rp2_common/pico_printf/LICENSE",
    "CMSIS": "lib/pico-sdk/src/rp2_common/cmsis/stub/CMSIS/LICENSE.txt",
    "TinyUSB": "lib/tinyusb/LICENSE",
}
# These have theirs at the top of a source file. BSD-3-Clause is spelt out under the Pico SDK.
_OPENING_COMMENTS = {
    "littlefs": "lib/littlefs/lfs2.c",
    "ooFatFs": "lib/oofatfs/ff.c",
    "re1.5 (BSD-3-Clause)": "lib/re1.5/recursiveloop.c",
    "uzlib": "lib/uzlib/tinflate.c",
    "SHA-256": "lib/crypto-algorithms/sha256.c",
    "libm": "lib/libm/ef_sqrt.c",
}
_NEWLIB = Path("/usr/share/doc/libnewlib-arm-none-eabi/copyright")
_NOTES = {
    "libgcc": "It is under the GNU GPL 3 with the GCC Runtime Library Exception 3.1.",
    "The charts for play before the flop": (
        "They are fitted to hands that Pluribus and professionals played (Brown and Sandholm,\n"
        "Science, 2019), as transcribed by the University of Toronto Computer Poker Research Group."
    ),
}


def text() -> str:
    if not _NEWLIB.exists():
        raise UserError(f"a release needs newlib's licence, {_NEWLIB}: make it on Debian or Ubuntu")
    tree = micropython.source_tree()
    ssd1306 = importlib.metadata.distribution("micropython-ssd1306-driver")
    parts = {"Hold'em 399": _read(paths.ROOT / "LICENSE")}
    parts |= {name: _read(tree / path) for name, path in _WHOLE_FILES.items()}
    parts |= {name: _opening_comment(tree / path) for name, path in _OPENING_COMMENTS.items()}
    parts["micropython-ssd1306-driver"] = str(ssd1306.read_text("licenses/LICENSE.txt"))
    parts |= _NOTES | {"newlib": _read(_NEWLIB)}
    return "\n".join(
        f"{name}\n{'=' * len(name)}\n\n{words.strip()}\n" for name, words in parts.items()
    )


def _opening_comment(file: Path) -> str:
    lines = _read(file).splitlines(keepends=True)
    return "".join(itertools.takewhile(lambda line: not line.startswith("#"), lines))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
