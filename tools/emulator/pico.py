"""An emulated Pico, wired as a board file says. Time passes only inside run() and its like."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from rp2040py.device.bootrom import BOOTROM_B1

from emulator.display import Display
from emulator.engine import EmulatorError, Engine
from holdem399.boards import Board
from holdem399.building import flash_image, layout


@dataclass(frozen=True)
class Counters:
    """Totals since power-on, resets included."""

    ms: float
    lightsleep_ms: float
    usb_clock_ms: float  # in light sleep, but with USB's clock left running
    idle_ms: float  # waiting for an interrupt with the clocks running, as in time.sleep_ms()
    flash_ms: float
    erases: int
    programs: int  # pages of 256 bytes
    resets: int


class Mark(NamedTuple):
    """A byte written to UART0, which lets a probe in the firmware say when it passed."""

    ms: float
    value: int


class Pico:
    counters: Counters

    def __init__(
        self,
        image: Path,
        board: Board,
        *,
        usb: bool = False,
        millivolts: int = 3000,
        erase_ms: float = 0,
        seed: int = 1,
    ) -> None:
        """Power on with the UF2 `image`. The `seed` decides what os.urandom() returns,
        and the serial number.
        """
        self.board = board
        self.display = Display(board.data["display"])
        self.marks: list[Mark] = []
        self._from_usb = bytearray()
        self._engine = Engine()
        options = {"usb": usb, "millivolts": millivolts, "erase_ms": erase_ms, "seed": seed}
        flash = {"uf2": str(image), "flash_mb": board.module.flash_mb, "id": f"{seed:016x}"}
        self._call("start", options | flash | {"rom": BOOTROM_B1} | _wiring(board))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._engine.close()

    @property
    def ms(self) -> float:
        return self.counters.ms

    def run(self, ms: float) -> None:
        self._call("run", ms)

    def run_until(self, condition: Callable[[], object], limit_ms: float = 5000) -> None:
        deadline = self.ms + limit_ms
        while not condition():
            if self.ms >= deadline:
                raise EmulatorError(f"still waiting after {limit_ms} emulated ms")
            self.run(10)

    def reset(self) -> None:
        """Pulse the RUN pin. The flash, the panel and the keys stay as they are."""
        self._call("reset")

    def down(self, key: str) -> None:
        self._call("contact", self.board.data["keys"][key], True)

    def up(self, key: str) -> None:
        self._call("contact", self.board.data["keys"][key], False)

    def tap(self, *keys: str, hold_ms: float = 80, then_ms: float = 400) -> None:
        for key in keys:
            self.down(key)
            self.run(hold_ms)
            self.up(key)
            self.run(then_ms)

    def turn(self, clicks: int) -> None:
        """Turn the knob, clockwise being positive, at 20 ms a click."""
        first, second = ("a", "b") if clicks > 0 else ("b", "a")
        for _ in range(abs(clicks)):
            for name, closed in ((first, True), (second, True), (first, False), (second, False)):
                self._call("contact", self.board.data["knob"][name], closed)
                self.run(5)

    def unplug(self) -> None:
        self._call("unplug")

    def lights(self) -> dict[str, tuple[int, int, int]]:
        """Red, green and blue for each key that is lit, read from the pulses on the lights' pin."""
        data, keys = bytes.fromhex(self._call("lights")), self.board.data["lights"]["keys"]
        colours = zip(data[1::3], data[0::3], data[2::3])
        return {key: colour for key, colour in zip(keys, colours) if any(colour)}

    def is_high(self, pin: int) -> bool:
        return bool(self._call("read", pin))

    def files(self, start: int = layout.FILESYSTEM) -> dict[str, bytes]:
        """What is in the filesystem now, read straight from the flash."""
        return flash_image.unpack(bytes.fromhex(self._call("flash", start, layout.END)))

    def is_at_boot_drive(self) -> bool:
        """After machine.bootloader(), until the next reset."""
        return bool(self._call("atBootDrive"))

    def take_uf2(self, image: Path) -> None:
        """As if it were copied to the boot drive, whole or not. A reset follows."""
        self._call("takeUF2", str(image))
        self.reset()

    def miss_cycles(self) -> int:
        """What a miss of the flash cache costs, as the flash's interface is set up now."""
        return int(self._call("missCycles"))

    def crystal_wait_ms(self) -> float:
        """How long the program has told the chip to wait for its 12 MHz crystal."""
        return int(self._call("crystalWait")) * 256 / 12_000

    def start_profile(self) -> None:
        self._call("startProfile")

    def profile(self) -> list[tuple[int, int, int]]:
        """Each instruction's address, its own cycles, and those spent waiting for the flash."""
        return list(self._call("profile"))

    def send(self, data: bytes) -> None:
        """Type on the USB serial port."""
        self._call("send", data.hex())

    def receive(self) -> bytes:
        """What the USB serial port has said since the last call."""
        data = bytes(self._from_usb)
        self._from_usb.clear()
        return data

    def _call(self, name: str, *values: object) -> Any:
        reply = self._engine.call(name, *values)
        self.counters = Counters(**reply["counters"])
        for ms, kind, digits in reply["events"]:
            data = bytes.fromhex(digits)
            if kind == "usb":
                self._from_usb += data
            elif kind == "mark":
                self.marks.append(Mark(ms, data[0]))
            else:
                self.display.take(ms, kind, data)
        return reply["result"]


def _wiring(board: Board) -> dict[str, Any]:
    battery, module = board.data["battery"] or {}, board.module
    return {
        "display": board.data["display"],
        "lights_pin": (board.data.get("lights") or {}).get("pin"),
        "usb_pin": battery.get("usb_pin", module.usb_pin),
        "supply_pin": battery.get("pin", module.vsys_pin),
        "supply_switch_pin": 25 if board.data.get("module") == "pico-w" else None,
        "drop_mv": battery.get("drop_mv", 0),
    }
