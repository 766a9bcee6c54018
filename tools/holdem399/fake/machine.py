"""The rp2 port's `machine`, as far as the firmware uses it, with the faults of the real one."""

from holdem399.fake.errors import MisuseError
from holdem399.fake.pico import Pico
from holdem399.fake.pins import IRQ_FALLING, IRQ_RISING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem399.fake.panels import Panel

_EIO, _ETIMEDOUT = 5, 110
PWRON_RESET, WDT_RESET = 1, 3
_WATCHDOG_ENABLE, _SCRATCH = 1 << 30, 0x0C
_NOT_THE_GAMES = {"pico-w": (23, 24), "rp2040-zero": (23, 24, 25)}  # the radio's; not wired


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP = 0, 1, 2, 1
    IRQ_FALLING, IRQ_RISING = IRQ_FALLING, IRQ_RISING

    def __init__(self, id: int, mode: "int | None" = None, pull: int = 0, value: int = 0) -> None:
        if not 0 <= id <= 29:
            raise ValueError("invalid pin")
        self.id, self._pico = id, Pico.current
        if id in _NOT_THE_GAMES.get(self._pico.module, ()):
            raise MisuseError(f"on a {self._pico.module}, GP{id} is not what it is on a Pico")
        if mode is not None:
            self.init(mode, pull, value)

    def init(self, mode: int, pull: int = 0, value: int = 0) -> None:
        self._pico.pulled_up.discard(self.id)
        if pull == Pin.PULL_UP:
            self._pico.pulled_up.add(self.id)
        self._pico.modes[self.id] = mode
        if mode == Pin.IN:
            self._pico.drive(self.id, None)
        self.value(value)

    def value(self, state: "int | None" = None) -> int:
        mode = self._pico.modes.get(self.id, Pin.IN)
        if state is not None and mode != Pin.IN:
            self._pico.drive(self.id, None if state and mode == Pin.OPEN_DRAIN else int(state))
        return self._pico.read(self.id)

    def irq(
        self, handler: "Callable[[Pin], object] | None", trigger: int = 12, hard: bool = False
    ) -> None:
        self._pico.handlers.pop(self.id, None)
        if handler:
            self._pico.handlers[self.id] = (handler, self, trigger, hard)


def _panel_on(**pins: Pin) -> "Panel | None":
    panel = Pico.current.panel
    if panel and all(panel.part["pins"].get(name) == pin.id for name, pin in pins.items()):
        return panel
    return None


def _held_in_reset(panel: "Panel") -> bool:
    pins = panel.part["pins"]
    return "rst" in pins and not Pico.current.read(pins["rst"])


class I2C:
    def __init__(self, id: int, *, sda: Pin, scl: Pin, freq: int = 400_000) -> None:
        if (sda.id % 4, scl.id % 4) != (id * 2, id * 2 + 1):
            raise ValueError("bad SDA or SCL pin")
        self._pico, self._panel = Pico.current, _panel_on(sda=sda, scl=scl)
        self._divider = self._pico.cpu_hertz // freq

    def writeto(self, address: int, data: bytes) -> None:
        panel, hertz = self._panel, self._pico.cpu_hertz // self._divider
        if hertz > 410_000:
            raise MisuseError(f"I2C at {hertz} Hz is too fast for the panel")
        if not panel or address != panel.address or _held_in_reset(panel):
            raise OSError(_EIO)
        us = (len(data) + 1) * 9000 // (hertz // 1000)
        self._pico.clock.spend(min(us, 50_000))
        if us > 50_000:
            raise OSError(_ETIMEDOUT)
        if panel.faults:
            panel.faults -= 1
            panel.receive_i2c(bytes(data[: len(data) // 2]))
            raise OSError(_EIO)
        panel.bytes_received += len(data) + 1
        panel.receive_i2c(bytes(data))

    def writevto(self, address: int, parts: list[bytes]) -> None:
        self.writeto(address, b"".join(bytes(part) for part in parts))

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        self.writeto(address, bytes([register]) + bytes(data))


class SPI:
    def __init__(self, id: int, baudrate: int, *, sck: Pin, mosi: Pin, miso: None) -> None:
        if (sck.id % 4, mosi.id % 4, sck.id // 8 % 2, mosi.id // 8 % 2) != (2, 3, id, id):
            raise ValueError("bad SCK or MOSI pin")
        self._pico, self._panel = Pico.current, _panel_on(sck=sck, mosi=mosi)
        self._divider = self._pico.peripheral_hertz // baudrate

    def write(self, data: bytes) -> None:
        panel, hertz = self._panel, self._pico.peripheral_hertz // self._divider
        if hertz > 4_000_000:
            raise MisuseError(f"SPI at {hertz} Hz is too fast for the panel")
        self._pico.clock.spend(len(data) * 8000 // (hertz // 1000))
        if panel:
            pins, read = panel.part["pins"], self._pico.read
            if not (_held_in_reset(panel) or read(pins["cs"])):
                panel.bytes_received += len(data)
                panel.receive(bytes(data), bool(read(pins["dc"])))


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pico, self._pin = Pico.current, pin.id
        if pin.id == self._pico.board.get("piezo"):
            self._pico.set_tone((freq, duty_u16) if duty_u16 else None)

    def deinit(self) -> None:
        self._pico.drive(self._pin, 1)  # it stops wherever it was, so assume the worst


class ADC:
    def __init__(self, pin: Pin) -> None:
        if pin.id < 26:
            raise ValueError("Pin doesn't have ADC capabilities")
        self._pico, self._pin = Pico.current, pin.id

    def read_u16(self) -> int:
        pico = self._pico
        if pico.bad_samples:
            pico.bad_samples -= 1
            return 0
        return (pico.millivolts_at(self._pin) * 65535 + 9899) // 9900


class WDT:
    def __init__(self, *, timeout: int) -> None:
        if timeout > 8388:
            raise ValueError("timeout exceeds 8388")
        self._pico, self._timeout = Pico.current, timeout
        self._pico.watchdog_due = self._pico.clock.now() + timeout
        self._pico.watch_watchdog()

    def feed(self) -> None:
        if self._pico.watchdog_due is not None:
            self._pico.watchdog_due = self._pico.clock.now() + self._timeout


class _Memory:
    """Only the watchdog's enable bit and first spare register are there."""

    def __getitem__(self, address: int) -> int:
        pico = Pico.current
        if self._is_scratch(address):
            return pico.scratch
        return 0 if pico.watchdog_due is None else _WATCHDOG_ENABLE

    def __setitem__(self, address: int, value: int) -> None:
        if self._is_scratch(address):
            Pico.current.scratch = value
        elif not value & _WATCHDOG_ENABLE:
            Pico.current.watchdog_due = None

    def _is_scratch(self, address: int) -> bool:
        offset = address - (0x400D8000 if Pico.current.module == "pico2" else 0x40058000)
        if offset not in (0, _SCRATCH):
            raise MisuseError(f"{address:#x} is not the watchdog's on a {Pico.current.module}")
        return offset == _SCRATCH


mem32 = _Memory()


class Timer:
    """Periodic, with a soft callback. In 1.25 light sleep takes its alarm, and so stops it."""

    late: "list[Callable[[], None]] | None" = None  # ticks that wait for a light sleep to end

    def __init__(self, id: int) -> None:
        self._pico = Pico.current

    def init(self, *, period: int, callback: "Callable[[Timer], object]") -> None:
        pico = self._pico
        token = pico.timers[self] = object()

        def tick() -> None:
            if Timer.late is not None:
                Timer.late.append(tick)
            elif pico.timers.get(self) is token:
                pico.clock.after(period, tick)
                pico.interrupt((callback, self, 0, False))

        pico.clock.after(period, tick)

    def deinit(self) -> None:
        self._pico.timers.pop(self, None)


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], data: bytes) -> None:
    """To a chain of NeoPixels, which take green first."""
    pico = Pico.current
    chain = pico.board.get("lights")
    if chain and pin.id == chain["pin"]:
        if encoding or not (250 <= timing[0] <= 550 and 650 <= timing[2] <= 950):
            raise MisuseError("a NeoPixel cannot read pulses of that length")
        for place, key in enumerate(chain["keys"]):
            green, red, blue = data[3 * place : 3 * place + 3]
            pico.lights.pop(key, None)
            if red or green or blue:
                pico.lights[key] = (red, green, blue)


def freq(hertz: "int | None" = None) -> int:
    pico = Pico.current
    if hertz:
        pico.cpu_hertz, pico.peripheral_hertz = hertz, 48_000_000
    return pico.cpu_hertz


def lightsleep(ms: "int | None" = None) -> None:
    pico = Pico.current
    if ms is None:
        raise MisuseError("no key can end a sleep that has no time")
    if pico.usb:
        raise MisuseError("light sleep on USB locks the host out")
    if pico.tone or pico.outputs.get(pico.board.get("piezo", -1)):
        raise MisuseError("light sleep would leave the piezo's pin high")
    if pico.watchdog_due is not None and pico.watchdog_due <= pico.clock.now() + ms:
        raise MisuseError("before 1.29, a watchdog that runs out in light sleep hangs the chip")
    start, interrupts = pico.clock.now(), pico.interrupts
    chance = (start % 1009 * 619 + ms % 997) % 400  # stray interrupts end one sleep in four early
    if chance < 100:
        ms = max(ms * chance // 100, 1)
    late: list[Callable[[], None]] = []
    Timer.late = late
    try:
        pico.clock.sleep(ms, lambda: pico.interrupts != interrupts)
    finally:
        Timer.late = None
    pico.asleep_ms += pico.clock.now() - start
    pico.usb_clock_ms += pico.clock.now() - start if pico.usb_mounted else 0
    pico.cpu_hertz = pico.peripheral_hertz = 150_000_000 if pico.module == "pico2" else 125_000_000
    for tick in late:
        tick()


def reset() -> None:
    Pico.current.fire_watchdog("machine.reset()")


def reset_cause() -> int:
    return WDT_RESET if Pico.current.reset_by_watchdog else PWRON_RESET
