"""Runs a circuit's power latch in ngspice, through a start, a reset, a switch-off and USB."""

import io
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from kit import FOLDER
from kit.circuit import SWITCHES, Circuit

Span = tuple[float, float]  # in seconds

TAP = (0.5, 0.53)
BOOT = 0.9  # twice as long after the tap as MicroPython takes
_SIGNALS = ("press", "boot", "off", "usb")  # each is 1 V during its spans
_RUNNING = 3.0  # volts on 3V3
_OFF = 5e-6  # amperes from the cells


@dataclass(frozen=True)
class Corner:
    """The cells, and the parts at one end of their tolerances."""

    volts: float
    threshold: float  # of the MOSFETs
    gain: float  # of Q3
    capacitance: float  # as a share of the marked value
    celsius: float = 27
    leakage: float = 20e-6  # amperes, backwards through the Pico's diode from VSYS to VBUS


def corners(volts: float) -> list[Corner]:
    """The parts that are slowest to switch on and slowest to switch off, cool and then warm."""
    cool = [Corner(volts, 0.9, 40, 0.6), Corner(volts, 0.5, 300, 1.1)]
    return cool + [replace(corner, celsius=50, leakage=100e-6) for corner in cool]


class Run:
    """What the meters read, each millisecond or oftener. Its pins are those of board.json."""

    def __init__(
        self, circuit: Circuit, corner: Corner, seconds: float, **spans: Sequence[Span]
    ) -> None:
        with tempfile.TemporaryDirectory() as folder:
            deck = Path(folder, "latch.cir")
            deck.write_text(_deck(circuit, corner, seconds, spans), encoding="utf-8")
            done = subprocess.run(
                ["ngspice", "-n", "-b", deck.name], cwd=folder, capture_output=True, text=True
            )
            meters = Path(folder, "meters")
            if not meters.exists() or "aborted" in done.stderr:
                raise RuntimeError(f"ngspice failed:\n{done.stderr}")
            table = np.loadtxt(io.StringIO(meters.read_text(encoding="utf-8")))
        self.time, self.rail, self.cells, self.vsys, self.wake = table.T

    def between(self, start: float, end: float) -> np.ndarray:
        return np.flatnonzero((self.time >= start) & (self.time <= end))

    def charge(self, start: float, end: float) -> float:
        """Coulombs out of the cells."""
        during = self.between(start, end)
        return float(np.trapezoid(self.cells[during], self.time[during]))

    def runs_for(self, start: float) -> float:
        """Seconds from then until 3V3 first sags."""
        sags = self.time[(self.time >= start) & (self.rail < _RUNNING)]
        return float((sags[0] if sags.size else self.time[-1]) - start)

    def off_after(self, start: float) -> float:
        """Seconds from then until the cells' current has fallen for good."""
        return float(max(self.time[self.cells > _OFF], default=start) - start)


def measure(circuit: Circuit, corner: Corner) -> dict[str, float]:
    """In milliseconds, microamperes, microcoulombs and volts."""
    tap = Run(circuit, corner, 4, press=[TAP])
    reset = Run(circuit, corner, 5, press=[TAP], boot=[(BOOT, 1.5)])
    # It is switched off at 1.5 s and on again at 2 s, and DEAL is pressed in play.
    presses = [TAP, (2, 2.03), (2.6, 2.7)]
    game = Run(circuit, corner, 3, press=presses, boot=[(BOOT, 1.8), (2.4, 9)], off=[(1.5, 1.8)])
    off = Run(circuit, corner, 6, press=[TAP], boot=[(BOOT, 9)], off=[(1.5, 9)])
    usb = _on_usb(circuit, corner)
    settled = (1.3, 1.85, 2.3)  # on USB: playing, switched off, and woken
    reverse = _on_usb(circuit, replace(corner, volts=-corner.volts))
    return {
        "power after a tap": 1e3 * tap.runs_for(TAP[1]),
        "power in a reset": 1e3 * reset.runs_for(1.5),
        "volts lost before VSYS": corner.volts - off.vsys[off.between(1.2, 1.49)].min(),
        "time to switch off": 1e3 * off.off_after(1.5),
        "current when off": 1e6 * max(off.cells[off.between(0.4, 0.49)].max(), off.cells[-1]),
        "power after a second tap": 1e3 * game.runs_for(2.03),
        "volts of a pressed DEAL": game.wake[game.between(2.61, 2.69)].max(),
        "volts of a released DEAL": game.wake[game.between(2.8, 3)].min(),
        "power through plugging": 1e3 * usb.runs_for(BOOT),
        "current into the cells": max(-1e6 * usb.charge(t, t + 0.1) / 0.1 for t in settled),
        "charge at unplugging": -1e6 * usb.charge(2.49, 2.5005),
        "current of reversed cells": 1e6 * abs(reverse.cells[reverse.between(0.4, 2.49)]).max(),
        "lowest VSYS, reversed": reverse.vsys.min(),
    }


def _on_usb(circuit: Circuit, corner: Corner) -> Run:
    """Plugged in during play, switched off and on there, and unplugged."""
    presses = [TAP, (2, 2.1)]
    return Run(
        circuit, corner, 3, press=presses, boot=[(BOOT, 9)], off=[(1.6, 2.1)], usb=[(1.2, 2.5)]
    )


def _deck(
    circuit: Circuit, corner: Corner, seconds: float, spans: dict[str, Sequence[Span]]
) -> str:
    def node(reference: str, pin: str) -> str:
        net = circuit[reference].nets.get(pin, f"open_{reference}_{pin}")
        return "0" if net == "GND" else f"n_{net}"

    board = json.loads((FOLDER / "board.json").read_text(encoding="utf-8"))
    pins = ["VBUS", "VSYS", "3V3", "GND", f"GP{board['power_hold']}", f"GP{board['keys']['DEAL']}"]
    vbus, vsys, rail, ground, hold, wake = (node("A1", pin) for pin in pins)
    key = f"{node(SWITCHES['DEAL'], 'a')} {node(SWITCHES['DEAL'], 'b')}"
    lines = [
        "The power latch",
        f".param threshold={corner.threshold} gain={corner.gain} capacitance={corner.capacitance}",
        f".param celsius={corner.celsius} leakage={corner.leakage}",
        f".temp {corner.celsius}",
        f'.include "{Path(__file__).with_name("models.lib")}"',
        *(f"V{name} {name} 0 {_pulses(spans.get(name, ()))}" for name in _SIGNALS),
        f"Xpico {vbus} {vsys} {rail} {ground} {hold} {wake} boot off pico",
        f"Vcells inner {node('BT1', 'minus')} pwl(0 0 10m 0 11m {corner.volts})",
        f"Rcells inner {node('BT1', 'plus')} 0.5",
        f"Bkey {key} I=v({key.replace(' ', ',')})*v(press)/10",
        f"Busb 0 {vbus} I=(5.25-v({vbus}))*v(usb)",
    ]
    for reference, part in circuit.items():
        if part.kind.spice:
            nodes = {pin: node(reference, pin) for pin in part.kind.pins.values()}
            letter = "M" if part.kind.spice.endswith("mosfet") else reference[0]
            lines.append(f"{letter}_{reference} {part.kind.spice.format(**nodes)}")
    lines += [
        ".options method=gear rshunt=1e10",
        ".control",
        "set wr_singlescale",
        f"tran 1m {seconds}",
        "let given = -i(Vcells)",
        f"wrdata meters v({rail}) given v({vsys}) v({wake})",
        "quit",
        ".endc",
        ".end",
    ]
    return "\n".join(lines) + "\n"


def _pulses(spans: Sequence[Span]) -> str:
    edges = (f"{start} 0 {start + 1e-4} 1 {end} 1 {end + 1e-4} 0" for start, end in spans)
    return f"pwl(0 0 {' '.join(edges)})"
