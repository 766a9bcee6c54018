"""The programs that build MicroPython, and how to get one that is missing."""

import shutil
import subprocess
import sys

from holdem399.errors import UserError

_COMPILER = "arm-none-eabi-gcc"
# Each with its package in Debian and Ubuntu, and in Homebrew.
_PROGRAMS = {
    "cmake": ("cmake", "cmake"),
    "make": ("make", "make"),
    "patch": ("patch", "gpatch"),
    _COMPILER: ("gcc-arm-none-eabi", "gcc-arm-embedded"),
}
_LIBRARIES = {
    "stdio.h": ("libnewlib-arm-none-eabi", "gcc-arm-embedded"),
    "cstdlib": ("libstdc++-arm-none-eabi-dev", "gcc-arm-embedded"),
}


def check() -> None:
    if sys.platform == "win32":
        raise UserError("on Windows, build in WSL; `holdem399 flash --uf2 FILE` needs no build")
    missing = {name: each for name, each in _PROGRAMS.items() if not shutil.which(name)}
    for header, packages in _LIBRARIES.items():
        if _COMPILER in missing or not _has_header(header):
            missing[f"<{header}> for ARM"] = packages
    if missing:
        on_mac = sys.platform == "darwin"
        install = "brew install" if on_mac else "sudo apt install --no-install-recommends"
        packages_named = " ".join(dict.fromkeys(each[on_mac] for each in missing.values()))
        raise UserError(f"the build needs {', '.join(missing)}: {install} {packages_named}")


def _has_header(header: str) -> bool:
    command = [_COMPILER, "-E", "-x", "c++", "-"]
    source = f"#include <{header}>".encode()
    return not subprocess.run(command, input=source, capture_output=True).returncode
