"""Draws the circuit.

Only places are given here: the labels come from the circuit, which must agree with each wire.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import schemdraw
from schemdraw import elements

from kit import parts
from kit.circuit import CIRCUIT, SWITCHES
from kit.layout import Point

_NET = "#0a5c9e"
_SYMBOLS = {
    "R": elements.ResistorIEC,
    "C": elements.Capacitor,
    "D": elements.Diode,
    "SW": elements.Button,
    "BT": elements.Battery,
    "BZ": elements.Crystal,
}
_ANODE_FIRST = {"D": ("A", "K"), "BT": ("plus", "minus")}

# From the first pin to the second.
_BETWEEN: dict[str, tuple[Point, Point]] = {
    "BT1": ((0, 9), (0, 6.5)),
    "R1": ((4, 7), (4, 9.5)),
    "D1": ((4, 6), (4, 3.5)),
    "D2": ((0.5, 3), (2.5, 3)),
    "SW12": ((4, 2.5), (4, 0.5)),
    "R2": ((11.5, 4), (14, 4)),
    "C11": ((15, 7), (15, 4.5)),
    "D3": ((17, 1), (17, 3.5)),
    "R3": ((18, 4), (20.5, 4)),
    "R5": ((20, 9), (20, 7)),
    "SW13": ((27, 8), (27, 6)),
    "R4": ((31, 9), (31, 6.5)),
    "BZ1": ((31, 6), (31, 3.5)),
    **{f"C{n + 1}": ((25 + n * 2.6, -4), (25 + n * 2.6, -6)) for n in range(5)},
    **{f"C{n + 6}": ((25 + n * 2.6, -9.5), (25 + n * 2.6, -11.5)) for n in range(5)},
    **{f"SW{n + 1}": ((n * 3.3, -20), (n * 3.3, -22)) for n in range(11)},
}
# Each is a horizontal line at that height, with a drop to each pin.
_WIRES = [
    (10, "BT1.plus R1.b Q1.S"),
    (10, "Q1.D Q2.D"),
    (6.5, "R1.a D1.A Q1.G Q3.C"),
    (3, "D2.K D1.K SW12.a"),
    (4, "Q3.B R2.a"),
    (4, "R2.b C11.b D3.K R3.a"),
    (6.25, "R4.b BZ1.a"),
]
_HEADINGS: dict[str, Point] = {
    "Power latch": (-1, 12.3),
    "RESET and sound": (24, 12.3),
    "Pico": (-1, -1.7),
    "Display": (13, -1.7),
    "The display's capacitors": (24, -1.7),
    "Keys": (-1, -18.2),
}


def svg() -> str:
    sheet = schemdraw.Drawing(canvas="svg", show=False, fontsize=10, lw=1.3, bgcolor="white")
    sheet.config(inches_per_unit=0.38, margin=0.8)
    for heading, corner in _HEADINGS.items():
        _write(sheet, heading, corner, "left", fontsize=15)
    _module(sheet, "A1", (2.5, -16))
    _module(sheet, "DS1", (15, -16))
    pins = dict([*_two_pinned(sheet), *_transistors(sheet)])
    for y, names in _WIRES:
        _wire(sheet, y, {name: pins.pop(name)[0] for name in names.split()})
    for name, (at, outward) in pins.items():
        _tag(sheet, _net(name), at, outward)
    probed = [part.nets["a"] for part in CIRCUIT.values() if part.kind is parts.TEST_POINT]
    note = f"Like-named nets are joined. Test points: {', '.join(probed)}."
    _write(sheet, note, (-1, -24), "left")
    return str(sheet.get_imagedata("svg").decode())


def _net(pin: str) -> str:
    reference, name = pin.split(".")
    return CIRCUIT[reference].nets[name]


def _two_pinned(sheet: Any) -> Iterator[tuple[str, tuple[Point, Point]]]:
    """Each pin, with its place and the direction in which it points."""
    names = {switch: key for key, switch in SWITCHES.items()} | {"SW13": "RESET"}
    for reference, (start, end) in _BETWEEN.items():
        letters = reference.rstrip("0123456789")
        sheet.add(_SYMBOLS[letters]().endpoints(start, end))
        label = f"{reference}\n{names.get(reference, CIRCUIT[reference].kind.value)}"
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if start[0] == end[0]:
            _write(sheet, label, (x + 0.6, y), "left")
        else:
            _write(sheet, label, (x, y + 0.9), "center")
        first, second = _ANODE_FIRST.get(letters, ("a", "b"))
        yield f"{reference}.{first}", (start, (start[0] - x, start[1] - y))
        yield f"{reference}.{second}", (end, (end[0] - x, end[1] - y))


def _transistors(sheet: Any) -> Iterator[tuple[str, tuple[Point, Point]]]:
    for reference, x, way in (("Q1", 6.5, -1), ("Q2", 13, 1)):
        symbol = elements.PMos(diode=True).theta(90).anchor("source").at((x, 10))
        placed = sheet.add(symbol.flip() if way > 0 else symbol)
        _write(sheet, f"{reference} {parts.MOSFET.value}", (x - way * 0.8, 11.3), "center")
        yield f"{reference}.S", (placed.source, (way, 0))
        yield f"{reference}.D", (placed.drain, (-way, 0))
        yield f"{reference}.G", (placed.gate, (0, -1))
    placed = sheet.add(elements.BjtNpn(circle=True).theta(0).reverse().anchor("base").at((11, 4)))
    _write(sheet, f"Q3\n{parts.NPN.value}", (9.5, 4), "right")
    yield "Q3.C", (placed.collector, (0, 1))
    yield "Q3.B", (placed.base, (1, 0))
    yield "Q3.E", (placed.emitter, (0, -1))


def _module(sheet: Any, reference: str, at: Point) -> None:
    """Its pins run as on the part: down the left and up the right."""
    part, (left, low), width, step = CIRCUIT[reference], at, 4.6, 0.62
    sheet.add(elements.Rect((0, 0), (width, 21 * step)).at(at).theta(0))
    _write(sheet, f"{reference}  {part.kind.number}", (left + width / 2, low - 0.5), "center")
    for number, name in part.kind.pins.items():
        way, row = (-1, 21 - number) if number <= 20 else (1, number - 20)
        x, y = left + width * (way > 0), low + row * step
        sheet.add(elements.Line().endpoints((x, y), (x + way * 0.5, y)))
        inner, outer = ("left", "right")[::-way]
        _write(sheet, f"{number} {name}", (x - way * 0.25, y), inner, fontsize=9)
        _write(sheet, part.nets.get(name, "×"), (x + way * 0.7, y), outer, color=_NET)


def _wire(sheet: Any, y: float, pins: dict[str, Point]) -> None:
    nets = set(map(_net, pins))
    if len(nets) > 1:
        raise ValueError(f"the schematic joins {', '.join(pins)}, and the circuit does not")
    xs = sorted(x for x, _ in pins.values())
    lines = [((xs[0], y), (xs[-1], y)), *((tuple(at), (at[0], y)) for at in pins.values())]
    for start, end in lines:
        if abs(start[0] - end[0]) + abs(start[1] - end[1]) > 0.01:
            sheet.add(elements.Line().endpoints(start, end))
    for x in xs[1:-1]:
        sheet.add(elements.Dot().at((x, y)))
    left, right = max(pairwise(xs), key=lambda gap: gap[1] - gap[0])
    if right - left > 1:
        _write(sheet, nets.pop(), ((left + right) / 2, y + 0.3), "center", color=_NET)


def _tag(sheet: Any, net: str, at: Point, outward: Point) -> None:
    if net == "GND":
        sheet.add(elements.Ground().at(at).theta(0))
    elif outward[0]:
        way, side = (1, "left") if outward[0] > 0 else (-1, "right")
        _write(sheet, net, (at[0] + way * 0.2, at[1]), side, color=_NET)
    else:
        way = 1 if outward[1] > 0 else -1
        _write(sheet, net, (at[0], at[1] + way * 0.35), "center", color=_NET)


def _write(sheet: Any, text: str, at: Point, side: str, **style: Any) -> None:
    label = elements.Label().at((at[0], at[1] - 0.2)).theta(0)
    sheet.add(label.label(text, halign=side, valign="center", ofst=(0, 0), **style))
