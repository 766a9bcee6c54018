"""Each panel's real driver, over its bus, into the model of its controller."""

import json
import random
import sys

import framebuf
import pytest

from holdem399.boards.display_file import ORIENTATIONS
from holdem399.fake import MisuseError, machine
from holdem399.fake.panels import Panel
from support.hardware import DEFAULT, WITH_PANELS, board_file, opened

NOISE = random.Random(1).randbytes(1024)
LCD = "pico-st7567"
I2C = {"bus": "i2c", "id": 0, "pins": {"sda": 20, "scl": 21}}
SPI = {"bus": "spi", "id": 1, "pins": {"cs": 17, "sck": 26, "mosi": 27, "dc": 20, "rst": 21}}
BUSES = [I2C, SPI, I2C | {"pins": I2C["pins"] | {"rst": 16}}]
KINDS = [
    *({"controller": name, "offset": 0} | bus for name in ("ssd1306", "ssd1309") for bus in BUSES),
    *({"controller": "sh1106", "offset": 2} | bus for bus in BUSES),
    *({"controller": name, "offset": at} | SPI for name in ("st7567", "st7565") for at in (0, 4)),
]
each_panel = pytest.mark.parametrize("board", WITH_PANELS)


def display_of(board, **changes):
    return json.loads(board_file(board))["display"] | changes


def assert_follows_random_changes(pico, unit):
    rng, frame = random.Random(2), bytearray(NOISE)
    for _ in range(12):
        unit.display.show(frame)
        assert pico.panel.pixels() == frame
        for place in rng.sample([0, 127, 128, 1023, *rng.sample(range(1024), 6)], 3):
            frame[place] = rng.randrange(256)


def shown_on(glass, **told):
    """What the glass of one board file shows, when the firmware is given another."""
    pico, unit = opened(LCD, display=display_of(LCD, **told))
    pico.panel = Panel(display_of(LCD, **glass))
    unit.display.show(NOISE)
    return pico.panel.pixels()


def lit(pixels):
    return {
        (at % 128, at // 128 * 8 + bit)
        for at in range(1024)
        for bit in range(8)
        if pixels[at] >> bit & 1
    }


@pytest.mark.parametrize("orientation", ORIENTATIONS)
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind['controller']}-{kind['bus']}")
def test_every_panel_shows_the_same_pixels(kind, orientation):
    display = display_of(LCD, orientation=orientation, **kind)
    assert_follows_random_changes(*opened(LCD, display=display))


@pytest.mark.parametrize(
    ("orientation", "place"),
    [
        ("turned", lambda x, y: (127 - x, 63 - y)),
        ("mirrored", lambda x, y: (127 - x, y)),
        ("mirrored-turned", lambda x, y: (x, 63 - y)),
    ],
)
def test_an_orientation_does_what_it_says_to_the_same_glass_and_loses_no_column(orientation, place):
    assert lit(shown_on({}, orientation=orientation)) == {place(*each) for each in lit(NOISE)}


@pytest.mark.parametrize(
    ("given", "taken"),
    [
        ({}, ("1/9", 5)),
        ({"bias": "1/7", "ratio": 3}, ("1/7", 3)),
        ({"controller": "st7565", "bias": "1/9", "ratio": 6.5}, ("1/9", 6.5)),
    ],
)
def test_an_lcd_takes_its_bias_and_ratio_from_the_board(given, taken):
    pico, unit = opened(LCD, display=display_of(LCD, **given))
    unit.display.show(NOISE)
    assert (pico.panel.bias, pico.panel.ratio) == taken


def test_a_package_shaped_like_micropython_libs_works_too(monkeypatch):
    """That one is a FrameBuffer, and has no `framebuf` attribute."""

    class Other(framebuf.FrameBuffer):
        def __init__(self, width, height, external_vcc):
            super().__init__(bytearray(1024), width, height, framebuf.MONO_VLSB)
            for code in (0xAE, 0x20, 0, 0xA1, 0xC8, 0x8D, 0x14, 0xAF):
                self.write_cmd(code)
            self.fill(0)
            self.show()

    module = type(sys)("ssd1306")
    module.SSD1306 = Other
    monkeypatch.setitem(sys.modules, "ssd1306", module)
    assert_follows_random_changes(*opened())


@pytest.mark.parametrize("transfers", range(8))
def test_a_bus_fault_during_set_up_leaves_the_package_unloaded(transfers, monkeypatch):
    monkeypatch.delitem(sys.modules, "ssd1306", raising=False)
    pico, unit = opened()
    receive, left = pico.panel.receive_i2c, iter(range(transfers, -99, -1))

    def fail_after_a_while(transfer):
        if not next(left):
            raise OSError(5)
        receive(transfer)

    pico.panel.receive_i2c = fail_after_a_while
    unit.display.show(NOISE)
    assert unit.display.faulty and "ssd1306" not in sys.modules
    unit.display.restart()
    assert pico.panel.pixels() == NOISE and "ssd1306" not in sys.modules


def test_the_driver_is_unloaded_unless_somebody_else_had_imported_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "ssd1306", raising=False)
    assert_follows_random_changes(*opened())
    assert "ssd1306" not in sys.modules

    import ssd1306

    assert_follows_random_changes(*opened())
    assert sys.modules["ssd1306"] is ssd1306 and ssd1306.SSD1306_I2C


def test_an_sh1106_sold_as_an_ssd1306_shows_noise_until_the_board_file_says_so():
    pico, unit = opened()
    pico.panel = Panel(display_of("pico-sh1106-14key"))
    unit.display.show(NOISE)
    assert any(pico.panel.pixels())
    assert pico.panel.pixels() != NOISE


@pytest.mark.parametrize("board", [DEFAULT, "pico-sh1106-14key"])
def test_a_panel_at_the_other_address_is_found(board):
    pico, unit = opened(board)
    pico.panel.address = 0x3D
    unit.display.show(NOISE)
    assert pico.panel.pixels() == NOISE


@each_panel
def test_off_is_dark_even_for_a_new_frame_and_on_brings_it_back(board):
    pico, unit = opened(board)
    unit.display.show(bytes(1024))
    unit.display.power(False)
    unit.display.show(NOISE)
    assert not any(pico.panel.pixels())
    unit.display.power(True)
    assert pico.panel.pixels() == NOISE


@each_panel
def test_contrast_takes_the_boards_five_values_and_may_be_set_before_the_first_frame(board):
    pico, unit = opened(board)
    unit.display.contrast(4)
    unit.display.show(NOISE)
    values = [pico.panel.contrast]
    for step in (3, 2, 1, 0):
        unit.display.contrast(step)
        values.insert(0, pico.panel.contrast)
    assert values == display_of(board)["contrast"]


@pytest.mark.parametrize(("board", "overhead"), list(zip(WITH_PANELS, (7, 3, 7))))
def test_only_the_changed_span_of_a_changed_page_is_sent(board, overhead):
    pico, unit = opened(board)
    frame = bytearray(1024)
    unit.display.show(frame)
    pico.panel.bytes_received = 0
    unit.display.show(frame)
    assert pico.panel.bytes_received == 0
    frame[300] = frame[319] = 1
    unit.display.show(frame)
    assert pico.panel.bytes_received == 20 + overhead


@pytest.mark.parametrize("board", [DEFAULT, "pico-sh1106-14key"])
def test_one_bus_fault_at_any_point_of_a_frame_is_mended_at_once(board):
    for ms in range(24):
        pico, unit = opened(board)
        unit.display.show(bytes(1024))
        pico.clock.after(ms, lambda pico=pico: setattr(pico.panel, "faults", 1))
        unit.display.show(NOISE)
        assert (pico.panel.faults, pico.panel.pixels()) == (0, NOISE)


def test_a_missing_display_raises_nothing():
    pico, unit = opened()
    pico.panel = None
    unit.display.show(NOISE)
    unit.display.contrast(0)
    unit.display.power(False)
    assert unit.display.faulty


def test_the_fake_times_a_whole_frame_out_at_100_khz():
    opened()
    bus = machine.I2C(0, sda=machine.Pin(20), scl=machine.Pin(21), freq=100_000)
    with pytest.raises(OSError, match="110"):
        bus.writeto_mem(0x3C, 0x40, NOISE)


def test_the_fake_changes_the_spi_rate_at_a_wake():
    _, unit = opened("pico-st7567")
    unit.display.show(NOISE)
    machine.lightsleep(10)
    with pytest.raises(MisuseError, match="too fast"):
        unit.display.show(bytes(1024))
