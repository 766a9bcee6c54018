"""The words on the board: enough to solder it without the guide."""

from typing import Any

import pcbnew

from kit import layout, parts
from kit.circuit import CIRCUIT
from kit.footprints import to_kicad
from kit.layout import Point

_FRONT: list[tuple[str, Point, float]] = [
    ("HOLD'EM 399", (0, 3.6), 2.2),
    ("DS1  EA DOGL128L-6", (0, 21), 1.8),
    ("SOLDER IT LAST, ON THE SPACER", (0, 42), 1.3),
    ("FIRST CUT THE HOLDER'S PINS SHORT", (0, 45), 1.3),
    ("BZ1 PIEZO", (0, 105), 1),
    *((key, (x, 68.3), 1.2) for key, (x, _) in layout.KEYS.items() if key.isdigit()),
    *((key, (x, y + 5), 1.3) for key, (x, y) in layout.KEYS.items() if not key.isdigit()),
]
_BACK: list[tuple[str, Point, float]] = [
    ("HOLD'EM 399  REV B", (12.5, 105), 1.3),
    ("C1-C10\n1uF", (-19, 13), 1.2),
    ("BT1\n2xAAA", (31, 29.8), 1.1),
    ("A1  PICO\nCHIPS UP", (-9.5, 79.5), 1.3),
    ("USB >", (-31.5, 79.5), 1.3),  # this side reads the other way
    ("SW13 RESET", (-21.5, 104), 1),
    ("1", (-34.4, 68.4), 1),
    ("20", (13.86, 68.4), 1),
    ("21", (13.86, 90.6), 1),
    ("40", (-34.2, 90.6), 1),
]


def print_on(board: Any) -> None:
    for footprint in board.GetFootprints():
        footprint.Reference().SetVisible(False)
        footprint.Value().SetVisible(False)
    for reference, part in CIRCUIT.items():
        (x, y), _, label, _ = layout.PLACES[reference]
        if label:
            words = f"{reference}\n{part.kind.value}"
            if part.kind is parts.TEST_POINT:
                words = part.nets["a"]
            elif part.kind is parts.C1U:
                words = reference  # they stand too close for more, and share one note
            _write(board, pcbnew.B_SilkS, words, (x + label[0], y + label[1]), 0.9)
    for layer, texts in ((pcbnew.F_SilkS, _FRONT), (pcbnew.B_SilkS, _BACK)):
        for text in texts:
            _write(board, layer, *text)


def _write(board: Any, layer: int, words: str, at: Point, size: float) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(words)
    text.SetLayer(layer)
    text.SetMirrored(layer == pcbnew.B_SilkS)
    text.SetTextSize(pcbnew.wxSizeMM(size, size))
    text.SetTextThickness(pcbnew.FromMM(max(0.16, size * 0.15)))
    text.SetPosition(to_kicad(at))
    board.Add(text)
