"""The circuit. The board, the schematic, the parts list and the simulation all come from here."""

import csv
import io
from dataclasses import dataclass

from kit import parts
from kit.parts import Kind


@dataclass(frozen=True)
class Part:
    kind: Kind
    nets: dict[str, str]  # by pin name

    def pads(self) -> dict[int, str]:
        """The net of each pad that has one."""
        return {pad: self.nets[pin] for pad, pin in self.kind.pins.items() if pin in self.nets}


Circuit = dict[str, Part]

KEYS = ("1", "2", "3", "4", "5", "6", "7", "FOLD", "CALL", "RAISE", "REVIEW", "DEAL")
SWITCHES = {key: f"SW{number}" for number, key in enumerate(KEYS, 1)}
_PROBED = ("BAT", "VSYS", "3V3", "GND", "GATE", "HOLD", "VOUT", "V0")


def _part(kind: Kind, **nets: str) -> Part:
    return Part(kind, nets)


# Each signal has the GPIO nearest to it, so that no two tracks cross.
_PICO = {
    "GP0": "CS",
    "GP1": "RST",
    "GP2": "DC",
    "GP3": "KEY_1",
    "GP4": "KEY_2",
    "GP5": "KEY_FOLD",
    "GP6": "SCK",
    "GP7": "MOSI",
    "GP8": "KEY_3",
    "GP9": "KEY_CALL",
    "GP10": "KEY_4",
    "GP11": "KEY_5",
    "GP12": "KEY_6",
    "GP13": "KEY_7",
    "GP14": "POWER_HOLD",
    "GP17": "KEY_RAISE",
    "GP18": "KEY_DEAL",
    "GP22": "PIEZO",
    "GP28": "KEY_REVIEW",
} | {name: name for name in ("RUN", "3V3", "VSYS", "VBUS", "GND")}

_PUMP = ("V0", "V1", "V2", "V3", "V4", "CAP2N", "CAP2P", "CAP1P", "CAP1N", "CAP3P", "VOUT")
_DISPLAY = {
    "DS1": _part(
        parts.LCD,
        **{name: name for name in _PUMP},
        VSS="GND",
        VDD="3V3",
        VDD2="3V3",
        SI="MOSI",
        SCL="SCK",
        A0="DC",
        RST="RST",
        CS1B="CS",
    ),
    **{f"C{n + 1}": _part(parts.C1U, a=f"V{n}", b="GND") for n in range(5)},
    "C6": _part(parts.C1U, a="CAP2N", b="CAP2P"),
    "C7": _part(parts.C1U, a="CAP1P", b="CAP1N"),
    "C8": _part(parts.C1U, a="CAP1N", b="CAP3P"),
    "C9": _part(parts.C1U, a="VOUT", b="GND"),
    "C10": _part(parts.C1U, a="3V3", b="GND"),
}

_LATCH = {
    "BT1": _part(parts.HOLDER, plus="BAT", minus="GND"),
    "Q1": _part(parts.MOSFET, S="BAT", G="GATE", D="MID"),
    # Back to back with Q1, it blocks both USB's 5 V and reversed cells.
    "Q2": _part(parts.MOSFET, S="VSYS", G="VBUS", D="MID"),
    "Q3": _part(parts.NPN, C="GATE", B="BASE", E="GND"),
    "R1": _part(parts.R100K, a="GATE", b="BAT"),
    "R2": _part(parts.R220K, a="BASE", b="HOLD"),
    "R3": _part(parts.R1K, a="HOLD", b="POWER_HOLD"),
    # The Pico's diode leaks from VSYS to VBUS when it is warm, which would half close Q2.
    "R5": _part(parts.R1K, a="VBUS", b="GND"),
    # A rising 3V3 lifts HOLD through it, which carries the power over a start or a reset.
    "C11": _part(parts.C22U, a="3V3", b="HOLD"),
    # Silicon, since a warm Schottky diode leaks enough through R1 to begin opening Q1.
    "D1": _part(parts.DIODE, A="GATE", K="WAKE"),
    "D2": _part(parts.DIODE, A="KEY_DEAL", K="WAKE"),
    "D3": _part(parts.DIODE, A="GND", K="HOLD"),
}

CIRCUIT: Circuit = {
    "A1": Part(parts.PICO, _PICO),
    **_DISPLAY,
    **_LATCH,
    **{
        switch: _part(parts.SWITCH, a="WAKE" if key == "DEAL" else f"KEY_{key}", b="GND")
        for key, switch in SWITCHES.items()
    },
    "SW13": _part(parts.SWITCH, a="RUN", b="GND"),
    "R4": _part(parts.R330, a="PIEZO", b="SOUND"),
    "BZ1": _part(parts.PIEZO, a="SOUND", b="GND"),
    **{f"TP{n}": _part(parts.TEST_POINT, a=net) for n, net in enumerate(_PROBED, 1)},
}


def parts_list() -> str:
    """As CSV, which the distributors' order pages take."""
    references: dict[str, list[str]] = {}
    for reference, part in CIRCUIT.items():
        if part.kind.number:
            references.setdefault(part.kind.number, []).append(reference)
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["Quantity", "Manufacturer", "Part number", "Description", "References"])
    for number, alike in references.items():
        kind = CIRCUIT[alike[0]].kind
        table.writerow([len(alike), kind.maker, number, kind.description, " ".join(alike)])
    table.writerows([*row, ""] for row in parts.LOOSE)
    return text.getvalue()
