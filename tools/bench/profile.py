"""Where the emulated RP2040 spends its cycles, by function: in a start, and in two heavy hands.

One that waits long for the flash, for its size, earns a place in port/HOLDEM399/in_ram.ld.
"""

import subprocess
from bisect import bisect
from collections import Counter

from bench import _saves
from bench._emulated import booted
from bench._player import playing
from bench._tour import heavy_hands
from emulator.pico import Pico
from holdem399.building import micropython

_RAM = 0x20000000


def main() -> None:
    with booted(_saves.seven_seat_hand()) as pico:
        pico.start_profile()
        pico.run_until(lambda: any(pico.display.pixels()))
        _print("a start", pico)
    with playing(board="kit") as player:
        player.pico.start_profile()
        heavy_hands(player)
        _print("two heavy hands", player.pico)


def _functions() -> list[tuple[int, int, str]]:
    """Each one's address, size and name, in order."""
    command = ["arm-none-eabi-nm", "-S", str(micropython.build_folder("pico") / "firmware.elf")]
    rows = [line.split() for line in subprocess.check_output(command, text=True).splitlines()]
    sized = [row for row in rows if len(row) == 4 and row[2] in "tTW"]
    return sorted((int(at, 16), int(size, 16), name) for at, size, _, name in sized)


def _print(work: str, pico: Pico) -> None:
    functions = [(0, 0, "the boot ROM"), *_functions()]
    spent, waited = Counter[tuple[int, int, str]](), Counter[tuple[int, int, str]]()
    for address, own, stalled in pico.profile():
        function = functions[bisect(functions, (address + 1,)) - 1]
        spent[function] += own + stalled
        waited[function] += stalled
    total = spent.total()
    print(f"  {work}: {total / 1e6:.0f} million cycles, {waited.total() / total:.0%} waiting")
    for function in dict.fromkeys(
        each for each, _ in spent.most_common(12) + waited.most_common(12)
    ):
        address, size, name = function
        shares = f"{spent[function] / total:6.1%} {waited[function] / total:6.1%} waiting"
        print(f"    {name[-40:]:<40}{shares} {size:6,} bytes{' in RAM' * (address >= _RAM)}")
