"""The rp2 port's `machine`, as far as the firmware uses it, with the faults of the real one."""

from holdem399.fake.pico import IRQ_FALLING, IRQ_RISING, MisuseError, Pico, Reset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from holdem399.fake.panels import Panel

_EIO, _ETIMEDOUT = 5, 110
_WATCHDOG_CONTROL, _WATCHDOG_ENABLE = 0x40058000, 1 << 30


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1
    IRQ_FALLING, IRQ_RISING = IRQ_FALLING, IRQ_RISING

    def __init__(self, id: int, mode: "int | None" = None, pull: int = 0, value: int = 0) -> None:
        if not 0 <= id <= 29:
            raise ValueError("invalid pin")
        self.id, self._pico = id, Pico.current
        if mode is not None:
            self.init(mode, pull, value)

    def init(self, mode: int, pull: int = 0, value: int = 0) -> None:
        self._pico.pulled_up.discard(self.id)
        if pull == Pin.PULL_UP:
            self._pico.pulled_up.add(self.id)
        if mode == Pin.OUT:
            self._pico.drive(self.id, int(value))
        else:
            self._pico.outputs.pop(self.id, None)

    def value(self, level: "int | None" = None) -> int:
        if level is not None and self.id in self._pico.outputs:
            self._pico.drive(self.id, int(level))
        return self._pico.level(self.id)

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
        if not panel or address != panel.address:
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
            pins, level = panel.part["pins"], self._pico.level
            if level(pins["rst"]) and not level(pins["cs"]):
                panel.bytes_received += len(data)
                panel.receive(bytes(data), bool(level(pins["dc"])))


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
        self._pico = Pico.current

    def read_u16(self) -> int:
        pico = self._pico
        if pico.bad_samples:
            pico.bad_samples -= 1
            return 0
        return ((4800 if pico.usb else pico.millivolts) * 65535 + 9899) // 9900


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
    """Only the watchdog's enable bit is there."""

    def __getitem__(self, address: int) -> int:
        running = address == _WATCHDOG_CONTROL and Pico.current.watchdog_due is not None
        return _WATCHDOG_ENABLE if running else 0

    def __setitem__(self, address: int, value: int) -> None:
        if address == _WATCHDOG_CONTROL and not value & _WATCHDOG_ENABLE:
            Pico.current.watchdog_due = None


mem32 = _Memory()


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
    start, interrupts = pico.clock.now(), pico.interrupts
    chance = (start % 1009 * 619 + ms % 997) % 400  # stray interrupts end one sleep in four early
    if chance < 100:
        ms = max(ms * chance // 100, 1)
    pico.clock.sleep(ms, lambda: pico.interrupts != interrupts)
    pico.asleep_ms += pico.clock.now() - start
    pico.cpu_hertz = pico.peripheral_hertz = 125_000_000


def reset() -> None:
    raise Reset("machine.reset()")
