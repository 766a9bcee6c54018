"""Where the firmware and the boards are (in the package or the checkout), and the user's files."""

import os.path
import runpy
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[1]
FIRMWARE = ROOT / "firmware"
BOARDS = ROOT / "boards"
PORT = ROOT / "port"


def version() -> str:
    """Of the firmware that is there."""
    return str(runpy.run_path(str(FIRMWARE / "holdem" / "__init__.py"))["__version__"])


def typed(text: str) -> Path:
    """A path as the user gave it. As in a shell, "~name" is a plain name if it is nobody's home."""
    return Path(os.path.expanduser(text))


def cache() -> Path:
    """What can be fetched again."""
    return platformdirs.user_cache_path("holdem399", appauthor=False)


def own_flash() -> Path:
    """The simulated flash that holds the user's own game."""
    return platformdirs.user_data_path("holdem399", appauthor=False) / "flash.img"
