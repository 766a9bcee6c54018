"""How much of a game the emulated RP2040 sleeps: one person, four computers, a key every 4 s."""

from bench import report
from bench._emulated import booted, next_keys

_MINUTES = 4
_KEY_MS = 4_000


def main() -> None:
    with booted(erase_ms=45) as pico:
        pico.run(2_500)
        pico.tap(*"122334455")
        start, turns = pico.counters, 0
        keys: list[str] = []
        while pico.ms < start.ms + _MINUTES * 60_000:
            if not keys:
                turns += 1
                keys = next_keys(pico, stay_in=turns % 4 != 0) or ["DEAL"]
            pico.tap(keys.pop(0), then_ms=_KEY_MS - 80)
        end = pico.counters
        asleep = (end.lightsleep_ms - start.lightsleep_ms) / (end.ms - start.ms)
        report("in light sleep, with flashing and sound on", 100 * asleep, "%", least=80)
        report("sectors erased a minute", (end.erases - start.erases) / _MINUTES, "")
