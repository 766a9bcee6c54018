"""The copper tracks. Ground is the pour on both sides, and KiCad's rule check proves the rest.

A track lists its stops: a point, or "R1.a" for the nearest pad of that pin. From each stop it runs
straight, and then at 45 degrees into the next.
"""

from kit.layout import Point

Track = tuple[str | Point, ...]

SIGNAL_WIDTH, POWER_WIDTH = 0.3, 0.5
POWER = ("BAT", "MID", "VSYS", "3V3")

FRONT: list[Track] = [
    ("A1.GP0", (-33.0, 66.0), (-33.0, 20.0), (-24.13, 10.0), "DS1.CS1B"),
    ("A1.GP1", (-31.86, 20.5), (-21.59, 10.0), "DS1.RST"),
    ("A1.GP2", (-27.8, 68.3), (-30.7, 67.3), (-30.7, 21.2), (-19.05, 9.55), "DS1.A0"),
    ("A1.GP6", (-12.6, 68.0), "DS1.SCL"),
    ("A1.GP7", (-11.7, 69.0), "DS1.SI"),
    ("A1.GP3", "SW1.a"),
    ("A1.GP4", "SW2.a"),
    ("A1.GP8", "SW3.a"),
    ("A1.GP10", "SW4.a"),
    ("A1.GP11", (2.2, 67.7), "SW5.a"),
    ("A1.GP12", (4.7, 68.4), "SW6.a"),
    ("A1.GP13", (7.2, 69.1), "SW7.a"),
    ("A1.GP5", "SW8.a"),
    ("A1.GP9", "SW9.a"),
    ("A1.GP17", (11.32, 86.5), "SW10.a"),
    ("A1.GP28", "SW11.a"),
    ("DS1.VDD", "DS1.VDD2", (-8.89, 52.0)),
]

BACK: list[Track] = [
    # The display's capacitors
    *((f"DS1.V{n}", f"C{n + 1}.a") for n in range(5)),
    ("DS1.CAP2N", "C6.a"),
    ("DS1.CAP2P", "C6.b"),
    ("DS1.CAP1P", "C7.a"),
    ("DS1.CAP1N", "C7.b", "C8.a"),
    ("DS1.CAP3P", "C8.b"),
    ("TP7.a", "DS1.VOUT", (-6.85, 11.04), "C9.a"),
    ("DS1.V0", "TP8.a"),
    ("DS1.VDD", "C10.a"),
    # Power
    ("BT1.plus", (-22.5, 39.0), "TP1.a", (-22.5, 50.3), (-21.85, 50.95), "Q1.S", "R1.b"),
    ("Q1.D", "Q2.D"),
    ("A1.VSYS", (-30.59, 87.12), "TP2.a", (-29.5, 53.0), (-29.5, 49.7), (-30.15, 49.05), "Q2.S"),
    ("A1.VBUS", (-33.13, 87.12), "Q2.G"),
    ("A1.VBUS", "R5.a"),
    ("A1.3V3", (-22.0, 86.15), (-12.81, 84.5), "TP3.a", (-8.89, 52.0), "C11.a"),
    # The latch
    ("Q1.G", "R1.a", "TP5.a", (-8.9, 44.4), (3.0, 44.4), "D1.A"),
    ((3.0, 44.4), "Q3.C"),
    ("Q3.B", "R2.a"),
    ("C11.b", "TP6.a", "R3.a", "D3.K", "R2.b"),
    ("R3.b", "A1.GP14"),
    ("D1.K", (32.0, 46.0), (32.0, 86.2), "SW12.a"),
    ("D2.K", "SW12.a"),
    ("A1.GP18", (9.0, 93.75), "D2.A"),
    # Sound and RESET
    ("A1.GP22", "R4.a"),
    ("R4.b", "BZ1.a"),
    ("A1.RUN", "SW13.a"),
]

VIAS = {
    "3V3": [(-8.89, 52.0)],
    "GND": [
        *((x, 16.9) for x in (-5.0, 14.6, 21.6)),
        *((x, y) for x in (-5.0, 8.0, 30.0) for y in (24.0, 38.0)),
        (-16.5, 41.0),
        (-3.0, 49.4),
        (21.5, 50.5),
        (0.0, 58.0),
        (-9.0, 82.0),
        (8.0, 76.0),
        (28.5, 71.0),
        (-28.0, 98.5),
        (30.0, 96.0),
        (10.0, 104.0),
    ],
}
