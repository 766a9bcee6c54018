"""The panel on the emulated bus: the fake's model of it, and when each frame was sent."""

from dataclasses import dataclass
from typing import Any

_FRAME_GAP_MS = 8  # more than a page takes on the wire, less than lies between two frames


@dataclass
class Frame:
    """A burst of transfers, by the times at which its first and its last one ended."""

    first_ms: float
    end_ms: float
    size: int


class Display:
    def __init__(self, display: dict[str, Any] | None) -> None:
        self.frames: list[Frame] = []

    def take(self, ms: float, kind: str, data: bytes) -> None:
        if not self.frames or ms - self.frames[-1].end_ms > _FRAME_GAP_MS:
            self.frames.append(Frame(ms, ms, 0))
        self.frames[-1].end_ms = ms
        self.frames[-1].size += len(data)
