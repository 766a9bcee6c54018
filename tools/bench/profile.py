"""Where the emulated RP2040 spends its cycles, by C file: in a start, and in two heavy hands.

A file that waits long for the flash, for its size, earns a place in RAM: see port/.
"""

import re
from bisect import bisect
from collections import Counter

from bench import _saves
from bench._emulated import booted
from bench._player import playing
from bench._tour import heavy_hands
from emulator.pico import Pico
from holdem399.building import micropython

_RAM = 0x20000000
_SECTION = re.compile(r"^ \.(?:text|time_critical)(\S*)\s+0x(\w+) +0x(\w+) .*?([^/(]+)\.o", re.M)


def main() -> None:
    with booted(_saves.seven_seat_hand()) as pico:
        pico.start_profile()
        pico.run_until(lambda: any(pico.display.pixels()))
        _print("a start", pico)
    with playing(board="kit") as player:
        player.pico.start_profile()
        heavy_hands(player)
        _print("two heavy hands", player.pico)


def _print(work: str, pico: Pico) -> None:
    link_map = (micropython.build_folder("pico") / "firmware.elf.map").read_text()
    found = _SECTION.findall(link_map.partition("Linker script and memory map")[2])
    sections = sorted((int(at, 16), int(size, 16), file) for _, at, size, file in found)
    sizes, ran, waited = Counter[str](), Counter[str](), Counter[str]()
    in_ram = {file for at, _, file in sections if at >= _RAM}
    for _, size, file in sections:
        sizes[file] += size
    for address, own, stalled in pico.profile():
        place = bisect(sections, (address + 1,))
        file = sections[place - 1][2] if place else "the boot ROM"
        ran[file] += own
        waited[file] += stalled
    total = ran.total() + waited.total()
    print(
        f"  {work}: {total / 1e6:.0f} million cycles, {waited.total() / total:.0%} of them waiting"
    )
    for file, cycles in (ran + waited).most_common(24):
        figures = (
            f"{cycles / total:6.1%} {waited[file] / total:6.1%} waiting {sizes[file]:6,} bytes"
        )
        print(f"    {file:<24}{figures}{' in RAM' * (file in in_ram)}")
