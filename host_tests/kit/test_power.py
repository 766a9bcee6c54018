"""The latch in ngspice, on the nets of the finished board."""

import pytest

from kit import board, simulation
from kit.circuit import CIRCUIT, Part

ANY = float("inf")
LIMITS = {
    "power after a tap": (700, 3000),
    "power in a reset": (700, 3000),
    "volts lost before VSYS": (0, 0.1),  # the game stops at 2.1 V, and saves need 2.0
    "time to switch off": (1, 100),
    "current when off": (0, 5),
    "power after a second tap": (969, ANY),  # to the end of the run
    "volts of a pressed DEAL": (0, 0.8),
    "volts of a released DEAL": (2, 3.4),
    "power through plugging": (2099, ANY),  # to the end of the run
    "current into the cells": (-ANY, 2),  # the leakage that Q2's model is given
    "charge at unplugging": (0, 200),
    "current of reversed cells": (0, 100),
    "lowest VSYS, reversed": (-0.3, ANY),
}


def misses(readings):
    assert set(readings) == set(LIMITS)
    return {name for name, (least, most) in LIMITS.items() if not least <= readings[name] <= most}


@pytest.mark.parametrize("volts", [2.0, 2.6, 3.2])
def test_the_latch_does_its_work(pcb, volts):
    for corner in simulation.corners(volts):
        readings = simulation.measure(board.circuit_of(pcb), corner)
        print(corner, *(f"  {name}: {value:.2f}" for name, value in readings.items()), sep="\n")
        assert not misses(readings)


def test_without_the_pull_down_a_warm_pico_half_closes_q2():
    bare = {reference: part for reference, part in CIRCUIT.items() if reference != "R5"}
    warm = simulation.corners(2.4)[2]
    lost = simulation.measure(bare, warm)["volts lost before VSYS"]
    print(f"VSYS without R5: {warm.volts - lost:.2f} V")
    assert warm.volts - lost < 2.0


@pytest.mark.parametrize(
    "reference, pins, missed",
    [
        ("Q1", ("S", "D"), "current when off"),
        ("Q2", ("S", "D"), "current into the cells"),
        ("Q2", ("S", "D"), "current of reversed cells"),
        ("D1", ("A", "K"), "power after a tap"),
        ("D2", ("A", "K"), "volts of a pressed DEAL"),
        ("A1", ("GP14", "GP13"), "time to switch off"),
    ],
)
def test_a_swapped_pin_fails(reference, pins, missed):
    part = CIRCUIT[reference]
    swapped = part.nets | dict(zip(pins, (part.nets[pin] for pin in reversed(pins))))
    wrong = CIRCUIT | {reference: Part(part.kind, swapped)}
    assert missed in misses(simulation.measure(wrong, simulation.corners(3.0)[0]))
