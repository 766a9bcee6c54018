"""The small boards that carry the chip, and how they differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Module:
    title: str
    chip: str
    flash_mb: int
    reserved: dict[int, str]  # the GPIOs that a board file may not use, and why
    usb_pin: int | None = None  # high on USB power
    vsys_pin: int | None = None  # has a third of the supply
    boot_button: str = "BOOTSEL"
    drive: str = "RPI-RP2"  # what the boot ROM appears as
    booted: bool = True  # its build has been, on the emulator


_PICO_PINS = {
    23: "it drives the Pico's regulator",
    24: "it senses USB power",
    25: "it drives the Pico's LED",
    29: "it measures VSYS",
}
DEFAULT = "pico"
MODULES = {
    "pico": Module("Raspberry Pi Pico", "RP2040", 2, _PICO_PINS, usb_pin=24, vsys_pin=29),
    "pico-w": Module(
        "Raspberry Pi Pico W",
        "RP2040",
        2,
        dict.fromkeys((23, 24, 25, 29), "it serves the Pico W's radio"),
        vsys_pin=29,
    ),
    "pico2": Module(
        "Raspberry Pi Pico 2",
        "RP2350",
        4,
        _PICO_PINS,
        usb_pin=24,
        vsys_pin=29,
        drive="RP2350",
        booted=False,
    ),
    "rp2040-zero": Module(
        "Waveshare RP2040-Zero",
        "RP2040",
        2,
        {16: "it drives the RP2040-Zero's own light"},
        boot_button="BOOT",
    ),
    "macropad": Module(
        "Adafruit MacroPad RP2040",
        "RP2040",
        8,
        dict.fromkeys((15, 25, 29), "the MacroPad does not bring it out"),
        boot_button="the knob down",
    ),
}
