"""Where the firmware and the boards are (in the package or the checkout), and the user's files."""

from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE if (PACKAGE / "firmware").is_dir() else PACKAGE.parents[1]
FIRMWARE = ROOT / "firmware"
BOARDS = ROOT / "boards"


def cache() -> Path:
    """What can be fetched again."""
    return platformdirs.user_cache_path("holdem399", appauthor=False)


def own_flash() -> Path:
    """The simulated flash that holds the user's own game."""
    return platformdirs.user_data_path("holdem399", appauthor=False) / "flash.img"
