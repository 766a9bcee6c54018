"""Each panel's real driver, over its bus, into the model of its controller."""

import json
import random
import sys

import framebuf
import pytest

from holdem399.fake import MisuseError, machine
from holdem399.fake.panels import Panel
from support.hardware import DEFAULT, WITH_PANELS, board_file, opened

NOISE = random.Random(1).randbytes(1024)
each_panel = pytest.mark.parametrize("board", WITH_PANELS)


def display_of(board, **changes):
    return json.loads(board_file(board))["display"] | changes


def assert_follows_random_changes(pico, unit):
    rng, frame = random.Random(2), bytearray(NOISE)
    for _ in range(60):
        unit.display.show(frame)
        assert pico.panel.pixels() == frame
        for place in rng.sample([0, 127, 128, 1023, *rng.sample(range(1024), 6)], 3):
            frame[place] = rng.randrange(256)


@each_panel
@pytest.mark.parametrize("flip", [False, True])
def test_every_panel_shows_the_same_pixels(board, flip):
    assert_follows_random_changes(*opened(board, display=display_of(board, flip=flip)))


def test_an_lcd_whose_glass_starts_at_column_four():
    board = "pico-st7567"
    assert_follows_random_changes(*opened(board, display=display_of(board, offset=4)))


def test_a_driver_shaped_like_micropython_libs_works_too(monkeypatch):
    """That one is a FrameBuffer, has no `framebuf` attribute, and sends data with writevto."""
    import ssd1306

    class Other(framebuf.FrameBuffer):
        def __init__(self, width, height, i2c, addr=0x3C):
            inner = ssd1306.SSD1306_I2C(width, height, i2c, addr)
            for name in ("buffer", "show", "poweron", "poweroff", "contrast", "write_cmd"):
                setattr(self, name, getattr(inner, name))
            self.write_data = lambda data: i2c.writevto(addr, [b"\x40", data])

    module = type(sys)("ssd1306")
    module.SSD1306_I2C = Other
    monkeypatch.setitem(sys.modules, "ssd1306", module)
    assert_follows_random_changes(*opened())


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
def test_contrast_takes_the_boards_five_levels_and_may_be_set_before_the_first_frame(board):
    pico, unit = opened(board)
    unit.display.contrast(4)
    unit.display.show(NOISE)
    levels = [pico.panel.contrast]
    for step in (3, 2, 1, 0):
        unit.display.contrast(step)
        levels.insert(0, pico.panel.contrast)
    assert levels == display_of(board)["contrast"]


@pytest.mark.parametrize(("board", "overhead"), list(zip(WITH_PANELS, (10, 3, 7))))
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
