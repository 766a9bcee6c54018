"""Fast typing on every kind of keypad, while the CPU sleeps between keys as it does on cells."""

import random

import pytest

from holdem399 import fake
from holdem399.boards.board_file import KEYS
from holdem399.fake import machine
from support.hardware import HANDHELDS, board_file

EVERY_BOARD = pytest.mark.parametrize("board", [*HANDHELDS, "kit"])


class Typist:
    def __init__(self, board):
        self.pico = fake.install(board_file(board), usb=board == "macropad")  # it has no cells
        from holdem.drivers.cpu import Cpu
        from holdem.drivers.keypad import open_keypad
        from holdem.drivers.supply import Supply

        self.keypad = open_keypad(self.pico.board)
        self.cpu = Cpu(self.pico.board, Supply(self.pico.board), self.keypad)
        self.presses(1_000)

    def presses(self, ms):
        """Those that arrive in that time, with nothing but the keys to end a rest."""
        found, end = [], self.pico.clock.now() + ms
        while self.pico.clock.now() < end:
            self.cpu.rest(end - self.pico.clock.now(), sounding=False)
            found += [key for key, down in iter(self.keypad.next_event, None) if down]
        return found


def test_the_fakes_timer_stops_in_light_sleep_and_goes_on_afterwards():
    pico, ticks = fake.install(board_file(), usb=False), []
    machine.Timer(-1).init(period=4, callback=lambda _: ticks.append(pico.clock.now()))
    machine.lightsleep(200)
    woken = pico.clock.now()
    pico.clock.sleep(8)
    assert woken > 8 and ticks == [woken, woken + 4, woken + 8]


@EVERY_BOARD
def test_a_tap_soon_after_a_held_key_is_not_lost(board):
    typist = Typist(board)
    for first, second in zip(KEYS, KEYS[1:]):
        typist.pico.tap(first, after=7, hold=200)
        typist.pico.tap(second, after=287, hold=80)
        assert typist.presses(1_000) == [first, second]


@EVERY_BOARD
def test_fast_typing_with_bounce_and_overlaps_arrives_whole_and_in_order(board):
    typist, dice = Typist(board), random.Random(board)
    keys, at = dice.choices(KEYS, k=100), 10
    for key, following in zip(keys, keys[1:] + [""]):
        hold = dice.randint(40, 200)
        typist.pico.tap(key, after=at, hold=hold, bounces=dice.randint(0, 3))
        at += hold + dice.randint(40 if key == following else -15, 100)
    assert typist.presses(at + 500) == keys


@pytest.mark.parametrize("board", ["pico-ssd1306", "pico-keypad"])
def test_a_stuck_key_neither_keeps_the_cpu_awake_nor_deafens_the_others(board):
    typist = Typist(board)
    typist.pico.down("1")
    assert typist.presses(6_000) == ["1"]
    before = typist.pico.asleep_ms
    typist.presses(5_000)
    assert typist.pico.asleep_ms - before == 5_000
    for key in ("4", "DEAL"):
        typist.pico.tap(key, after=33, hold=40)
        assert typist.presses(6_000) == [key]
