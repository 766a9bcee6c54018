"""The pictures in docs/: key scripts, filmed from the real frames.

Each module here but `camera` has a `film(camera)` that presses keys through the console.
"""

import importlib
import pkgutil

from holdem399 import cpython
from holdem399.paths import ROOT

cpython.install()

from generate.pictures.camera import Camera  # noqa: E402 - it imports the firmware

TARGET = ROOT / "docs" / "pictures"


def shoot() -> Camera:
    with Camera() as camera:
        for module in pkgutil.iter_modules(__path__):
            if module.name != "camera":
                importlib.import_module(f"{__name__}.{module.name}").film(camera)
    return camera


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    for name, frames in shoot().files.items():
        first, *rest = (picture for picture, _ in frames)
        if rest:
            durations = [ms for _, ms in frames]
            first.save(TARGET / name, save_all=True, append_images=rest, duration=durations, loop=0)
        else:
            first.save(TARGET / name, optimize=True)
