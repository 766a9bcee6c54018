"""How the cells reach the Pico: through the latch, or through a switch where there is none."""

from generate.board_pages import svg
from generate.board_pages.pinout import HEADER, legend, wake_key
from generate.board_pages.svg import Point, dot, ground, part, text, wire
from holdem399.boards import Board

_RAIL = 120
# A P-channel MOSFET in the rail, with its gate below and its body diode, drain to source, above.
_MOSFET = "M-40 0h26v14M40 0h-26v14M-20 14h40M-14 21h28M0 21v19M-26 0v-20h20M26 0v-20h-20"
_BODY_DIODE = "M6 -7v14L-6 0zM-6 -7v14"
_NPN = "M0 -40v20L20 -6M20 -16v32M20 0h20M20 6L0 20v20M10 19L0 20l4 -9"


def draw(board: Board) -> str:
    return _switch() if board.data["power_hold"] is None else _latch(board)


def _switch() -> str:
    body = [svg.heading((30, 34), "Power with no latch"), *_cells()]
    body += [
        part("switch", (70, _RAIL), (300, _RAIL)),
        text((185, _RAIL - 30), "Slide switch", anchor="middle"),
        part("diode", (300, _RAIL), (500, _RAIL)),
        text((400, _RAIL - 30), "Schottky diode, 1N5817", anchor="middle"),
        _to_pico((500, _RAIL), "VSYS", 1),
    ]
    lines = ["The diode keeps USB from charging the cells.", "Its band faces the Pico."]
    return svg.document("Power with no latch", 680, 260, body + svg.notes((240, 200), lines))


def _latch(board: Board) -> str:
    gate, hold, button = 230, 310, 380  # the heights of the nets G, HOLD and BTN
    key = wake_key(board)
    body = [svg.heading((30, 34), "Power latch"), *_cells()]
    body += [
        wire((70, _RAIL), (320, _RAIL)),
        *_mosfet(360, "Q1", source_side=-1),
        wire((400, _RAIL), (510, _RAIL)),
        _net((455, _RAIL), "MID"),
        *_mosfet(550, "Q2", source_side=1),
        wire((590, _RAIL), (760, _RAIL)),
        _to_pico((760, _RAIL), "VSYS", 1),
        wire((550, _RAIL + 40), (550, 175), (760, 175)),
        _to_pico((760, 175), "VBUS", 1),
        dot((550, 175)),
        part("resistor", (440, 175), (550, 175)),
        text((495, 197), "1k", anchor="middle"),
        ground((440, 175)),
        dot((250, _RAIL)),
        part("resistor", (250, _RAIL), (250, gate)),
        text((236, 175), "100k", anchor="end"),
        wire((250, gate), (360, gate)),
        dot((250, gate)),
        dot((360, gate)),
        _net((305, gate), "G"),
    ]
    body += [
        part("diode", (250, gate), (250, button)),
        text((234, 305), "BAT85", anchor="end"),
        _to_pico((140, button), f"GP{board.data['keys'][key]}", -1),
        part("diode", (140, button), (250, button)),
        text((195, button - 22), "BAT85", anchor="middle"),
        dot((250, button)),
        _net((276, button + 12), "BTN"),
        part("key", (250, button), (250, 460)),
        text((234, 425), f"{legend(key)} key", anchor="end"),
        ground((250, 460)),
    ]
    body += [
        wire((360, _RAIL + 40), (360, hold - 40)),
        svg.shape(_NPN, (360, hold)),
        text((348, hold - 8), "Q3", anchor="end"),
        text((348, hold + 9), "2N3904", anchor="end"),
        *(
            _lead(at, name)
            for at, name in [((370, 278), "C"), ((394, 299), "B"), ((370, 342), "E")]
        ),
        ground((360, hold + 40)),
        part("resistor", (400, hold), (550, hold)),
        text((475, hold - 20), "220k", anchor="middle"),
        dot((550, hold)),
        _net((585, hold), "HOLD"),
        part("resistor", (550, hold), (760, hold)),
        text((655, hold - 20), "1k", anchor="middle"),
        _to_pico((760, hold), f"GP{board.data['power_hold']}", 1),
        wire((760, gate), (550, gate)),
        _to_pico((760, gate), "3V3", 1),
        part("capacitor", (550, gate), (550, hold)),
        text((530, 262), "22 µF", anchor="end"),
        part("diode", (550, 400), (550, hold)),
        text((566, 355), "BAT85"),
        ground((550, 400)),
    ]
    lines = [
        "A diode's band is its bar. The capacitor's + goes to 3V3. Ground goes to any GND pin.",
        "The key turns Q1 on. The capacitor holds Q3 on until the firmware raises the hold pin, "
        "and through a reset.",
        "Q2 keeps USB from charging the cells. The 1k at its gate keeps it fully on when the Pico "
        "is warm.",
    ]
    return svg.document("Power latch", 920, 585, body + svg.notes((30, 515), lines))


def _cells() -> list[str]:
    return [
        part("cells", (70, _RAIL), (70, 210)),
        ground((70, 210)),
        text((52, 143), "+", 16, "middle"),
        text((92, 165), "2 x AAA"),
        _net((110, _RAIL), "BAT+"),
    ]


def _mosfet(x: float, name: str, source_side: int) -> list[str]:
    return [
        svg.shape(_MOSFET, (x, _RAIL)),
        svg.shape(_BODY_DIODE, (x, _RAIL - 20), 0 if source_side < 0 else 180),
        text((x, _RAIL - 44), f"{name} DMG2305UX", anchor="middle"),
        _lead((x + 34 * source_side, _RAIL + 11), "S"),
        _lead((x - 34 * source_side, _RAIL + 11), "D"),
        _lead((x + 10, _RAIL + 34), "G"),
    ]


def _lead(at: Point, name: str) -> str:
    return text(at, name, 10, "middle", svg.GREY)


def _net(on: Point, name: str) -> str:
    return text((on[0], on[1] - 12), name, 12, "middle", svg.BLUE)


def _to_pico(at: Point, name: str, side: int) -> str:
    return svg.tag(at, f"{name}, pin {HEADER.index(name) + 1}", side, svg.AMBER)
