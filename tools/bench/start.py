"""From a reset to the resumed game, on the emulated RP2040."""

from bench import _saves, report
from bench._emulated import booted


def _start_ms(saved: dict[str, bytes]) -> float:
    with booted(saved) as pico:
        pico.run_until(lambda: any(pico.display.pixels()))  # it is lit once it has the picture
        return pico.display.frames[-1].end_ms


def main() -> None:
    report(
        "to a person's turn, seven seats", _start_ms(_saves.seven_seat_hand()), "ms", 600, aim=300
    )
    report("the same in the career", _start_ms(_saves.career_hand()), "ms")
