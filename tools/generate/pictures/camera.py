"""Recording every frame that the app draws, passing notices too."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Self
from unittest import mock

from PIL import Image, ImageOps

from holdem.app import App
from holdem399 import boards, fake

SCALE = 3
PALETTE = (10, 12, 18, 214, 238, 255)  # dark and lit


@dataclass
class Frame:
    pixels: bytes
    strings: list[str]
    ms: int = 0


def picture(pixels: bytes, scale: int = SCALE) -> Image.Image:
    image = Image.new("P", (128, 64))
    image.putpalette(PALETTE)
    image.putdata([pixels[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128)])
    framed = ImageOps.expand(image, 4, 0)
    return framed.resize((framed.width * scale, framed.height * scale), Image.Resampling.NEAREST)


class Camera(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.frames: list[Frame] = []
        self.files: dict[str, list[tuple[Image.Image, int]]] = {}

    def __enter__(self) -> Self:
        fake.install((boards.load("pico-bare").folder / "board.json").read_text(encoding="utf-8"))
        real_step = App.step

        def step(app: App, elapsed: int) -> int:
            if self.frames:
                self.frames[-1].ms += elapsed
            wait = real_step(app, elapsed)
            if not self.frames or self.frames[-1].pixels != app.canvas.buffer:
                self.frames.append(Frame(bytes(app.canvas.buffer), app.canvas.strings))
            return wait

        self.enter_context(mock.patch.object(App, "step", step))
        return self

    def shot(self, name: str, saying: str = "") -> None:
        """The screen now, or the latest one on which those words stood."""
        frame = next(f for f in reversed(self.frames) if saying in " ".join(f.strings))
        self.files[f"{name}.png"] = [(picture(frame.pixels), 0)]

    def roll(self) -> None:
        """Begin an animation with the screen as it is now."""
        del self.frames[:-1]
        self.frames[0].ms = 0

    def cut(self, name: str) -> None:
        self.files[f"{name}.gif"] = [(picture(f.pixels, 4), f.ms) for f in self.frames if f.ms]
