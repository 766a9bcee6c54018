"""A keypad with no diodes. test_keypad.py holds it to all that separate buttons do."""

import itertools

import pytest

from holdem399 import fake
from holdem399.boards.board_file import KEYS
from holdem399.fake import machine
from support.hardware import board_file


@pytest.fixture
def pico():
    return fake.install(board_file("pico-keypad"))


@pytest.fixture
def keypad(pico):
    from holdem.drivers.keypad import open_keypad

    keypad = open_keypad(pico.board)
    pico.clock.sleep(100)
    return keypad


def presses(keypad):
    return [key for key, down in iter(keypad.next_event, None) if down]


@pytest.mark.parametrize("key", KEYS)
def test_any_key_ends_a_sleep_and_nothing_runs_once_it_is_up(pico, keypad, key):
    start = pico.clock.now()
    pico.tap(key, after=2_000)
    while not keypad.stirred:
        machine.lightsleep(5_000)
    assert (pico.clock.now() - start, presses(keypad)) == (2_000, [key])
    pico.clock.sleep(200)
    interrupts = pico.interrupts
    pico.clock.sleep(5_000)
    assert pico.interrupts == interrupts


def test_any_two_keys_may_overlap_though_nobody_asks_until_both_are_up(pico, keypad):
    for first, second in itertools.permutations(KEYS, 2):
        pico.tap(first, hold=100, bounces=2)
        pico.tap(second, after=30, hold=30, bounces=2)
        pico.clock.sleep(200)
        assert presses(keypad) == [first, second]


def test_three_keys_make_up_no_fourth(pico, keypad):
    for keys in itertools.combinations(KEYS, 3):
        for place, key in enumerate(keys):
            pico.tap(key, after=place * 20, hold=100, bounces=1)
        pico.clock.sleep(220)
        assert sorted(presses(keypad)) == sorted(keys)  # a doubtful one counts once it is sure


@pytest.mark.parametrize("order", list(itertools.permutations(["1", "2", "4"])))
def test_nor_when_the_third_closes_in_the_middle_of_a_scan(pico, keypad, order, monkeypatch):
    real_read = pico.read
    for readings in range(24):
        pico.down(order[0])
        pico.down(order[1])
        pico.clock.sleep(40)
        countdown = itertools.count(readings, -1)

        def read(pin, countdown=countdown):
            if not next(countdown):
                pico.down(order[2])
            return real_read(pin)

        monkeypatch.setattr(pico, "read", read)
        pico.clock.sleep(40)
        assert "5" not in presses(keypad)
        for key in order:
            pico.up(key)
        pico.clock.sleep(100)


def test_the_fake_does_make_the_false_key_and_minds_a_short(pico):
    for key in "124":
        pico.down(key)
    machine.Pin(7, machine.Pin.OUT, value=0)
    assert not machine.Pin(11, machine.Pin.IN, machine.Pin.PULL_UP).value()
    with pytest.raises(fake.MisuseError, match="short"):
        machine.Pin(6, machine.Pin.OUT, value=1)


def test_a_press_that_begins_in_an_erase_counts_and_one_that_also_ends_in_it_is_not_guessed(
    pico, keypad
):
    pico.tap("CALL", after=5, hold=50)
    pico.stall(45_000)
    pico.clock.sleep(100)
    pico.tap("FOLD", after=100, hold=50)
    pico.stall(400_000)
    pico.clock.sleep(100)
    assert presses(keypad) == ["CALL"]


def test_closing_stops_the_timer_and_the_handlers(pico, keypad):
    pico.down("1")
    keypad.close()
    assert (pico.timers, pico.handlers) == ({}, {})
