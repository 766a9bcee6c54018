"""Each footprint and pinout on the finished board, against figures from somewhere else.

docs/kit.md names the sources.
"""

import math
import re

import pytest

from kit import SYMBOLS, footprints, layout, parts
from kit.circuit import CIRCUIT

DIP = [-24.13 + 2.54 * n for n in range(20)]
SOT_23 = {1: [(-0.95, -1.1)], 2: [(0.95, -1.1)], 3: [(0, 1.1)]}

# Where each pin is when one looks at the part itself, with y up.
PINS = {
    "A1": {n + 1: [(-8.89, -DIP[n])] for n in range(20)}
    | {n + 21: [(8.89, DIP[n])] for n in range(20)},
    "DS1": {n + 1: [(DIP[n], -24.13)] for n in (0, 1, 2, 17, 18, 19)}
    | {n + 21: [(-DIP[n], 24.13)] for n in range(20)},
    "BZ1": {1: [(-2.5, 0)], 2: [(2.5, 0)]},
    "BT1": {1: [(-23.65, 6.35)], 2: [(-23.65, -6.35)]},  # pad 1 is the positive one
    **dict.fromkeys(["Q1", "Q2", "Q3"], SOT_23),
    **{f"D{n}": {1: [(-1.85, 0)], 2: [(1.85, 0)]} for n in range(1, 4)},
    **{f"R{n}": {1: [(-1.42, 0)], 2: [(1.42, 0)]} for n in range(1, 6)},
    **{f"C{n}": {1: [(-1.4, 0)], 2: [(1.4, 0)]} for n in range(1, 12)},
    **{
        f"SW{n}": {1: [(-3.25, 2.26), (3.25, 2.26)], 2: [(-3.25, -2.26), (3.25, -2.26)]}
        for n in range(1, 14)
    },
}


def fits(footprint, pins):
    """Whether the part, set down on its side of the board and turned, lands on its own pads."""
    (left, top), (right, bottom) = footprints.outline(footprint)
    middle = complex(left + right, top + bottom) / 2
    if footprint.GetReference() == "DS1":
        middle = complex(*layout.GLASS)
    # The two libraries differ by 0.25 mm over where the holder's body lies along its pins.
    within = 0.3 if footprint.GetReference() == "BT1" else 0.06

    def lands(number, x, y, turn):
        seen = complex(x, y) * 1j**turn
        at = middle + complex(-seen.real if footprint.IsFlipped() else seen.real, -seen.imag)
        return any(
            math.dist(footprints.from_kicad(pad.GetPosition()), (at.real, at.imag)) < within
            if pad.HasHole()
            else pad.HitTest(footprints.to_kicad((at.real, at.imag)))
            for pad in footprint.Pads()
            if pad.GetNumber() == str(number)
        )

    return any(
        all(lands(number, *place, turn) for number, places in pins.items() for place in places)
        for turn in range(4)
    )


def test_every_part_lands_on_its_pads(pcb):
    assert set(PINS) == {name for name, part in CIRCUIT.items() if part.kind.number}
    assert [name for name in PINS if not fits(pcb.FindFootprintByReference(name), PINS[name])] == []


def test_a_mirror_image_does_not(pcb):
    for name in ("A1", "DS1", "Q1", "BT1"):
        mirrored = {number: [(-x, y) for x, y in at] for number, at in PINS[name].items()}
        assert not fits(pcb.FindFootprintByReference(name), mirrored)


def test_the_pico_is_on_the_back_with_usb_at_the_edge_and_bootsel_beside_pin_1(pcb):
    pico = pcb.FindFootprintByReference("A1")
    x, y = footprints.from_kicad(pico.FindPadByNumber("1").GetPosition())
    assert pico.IsFlipped() and x < 2 - layout.WIDTH / 2
    assert pytest.approx((x + 10.63, y + 5.39), abs=0.05) == layout.BOOTSEL


def test_the_displays_long_row_is_at_the_top(pcb):
    pin = pcb.FindFootprintByReference("DS1").FindPadByNumber("40")
    assert footprints.from_kicad(pin.GetPosition()) == pytest.approx((-24.13, 8), abs=0.01)


def test_the_displays_picture_is_where_the_layout_has_it(pcb):
    pin = pcb.FindFootprintByReference("DS1").FindPadByNumber("40")
    x, y = footprints.from_kicad(pin.GetPosition())
    assert pytest.approx((x + 24.13, y + 26.45), abs=0.2) == layout.VIEW
    assert pytest.approx((60.78 / 128, 32.94 / 64), abs=0.001) == layout.DOT


def test_the_picos_pins():
    gpios = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29]
    wanted = {pin: f"GP{n}" for n, pin in enumerate(gpios)} | {31: "GP26", 32: "GP27", 34: "GP28"}
    wanted |= dict.fromkeys([3, 8, 13, 18, 23, 28, 33, 38], "GND")
    wanted |= {30: "RUN", 35: "VREF", 36: "3V3", 37: "3V3_EN", 39: "VSYS", 40: "VBUS"}
    assert parts.PICO.pins == wanted


def symbol_pins(library, name):
    text = (SYMBOLS / f"{library}.kicad_sym").read_text(encoding="utf-8")
    body = text.partition(f'\n  (symbol "{name}"')[2].partition("\n  (symbol ")[0]
    if parent := re.match(r' \(extends "(.*)"\)', body):
        return symbol_pins(library, parent[1])
    found = re.findall(r'\(name "(.*?)".*\n *\(number "(\d+)"', body)
    return {int(number): re.sub("[~{}]", "", pin) for pin, number in found}


@pytest.mark.parametrize(
    "kind, library, name, unused",
    [
        (parts.LCD, "Display_Graphic", "EA_DOGL128X-6", {1, 2, 3, 18, 19, 20}),  # the backlight's
        (parts.NPN, "Transistor_BJT", "MMBT3904", set()),
        (parts.DIODE, "Diode", "1N4148W", set()),
    ],
)
def test_a_pinout_is_that_of_kicads_symbol(kind, library, name, unused):
    assert {n: pin for n, pin in symbol_pins(library, name).items() if n not in unused} == kind.pins


def test_the_mosfets_pins():
    assert parts.MOSFET.pins == {1: "G", 2: "S", 3: "D"}


def test_the_displays_capacitors_and_supply():
    nets = CIRCUIT["DS1"].pads()
    assert [nets[pin] for pin in (26, 33, 34, 35)] == ["GND", "GND", "3V3", "3V3"]
    pin_of = {net: pin for pin, net in nets.items()} | {"GND": 0, "3V3": 35}
    bridged = sorted(
        tuple(sorted(pin_of[net] for net in part.nets.values()))
        for part in CIRCUIT.values()
        if part.kind is parts.C1U
    )
    to_ground = [(0, pin) for pin in (21, 22, 23, 24, 25, 32, 35)]
    assert bridged == [*to_ground, (27, 28), (29, 30), (30, 31)]
