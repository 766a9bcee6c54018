"""Where the firmware and the boards are: inside the installed package, or in the checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE if (PACKAGE / "firmware").is_dir() else PACKAGE.parents[1]
FIRMWARE = ROOT / "firmware"
BOARDS = ROOT / "boards"
