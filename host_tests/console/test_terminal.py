"""Typed characters into keys, and pixels into text."""

import random

import pytest

from holdem.terminal import view
from holdem.terminal.keyboard import Keyboard


def moves(typed, missing=(), between=0):
    """(ms, key, down) for each."""
    keyboard, made, now = Keyboard(missing), [], 0

    def run(ms):
        nonlocal now
        for _ in range(ms):
            if move := keyboard.step(1):
                made.append((now, *move))
            now += 1

    for character in typed:
        keyboard.take(character)
        run(between)
    run(5_000)
    return made


def pressed(*arguments):
    return [key for _, key, down in moves(*arguments) if down]


def test_letters_work_in_either_case_and_any_line_end_is_one_deal():
    assert pressed("1fCrV\r\n2\n3 ") == [
        "1",
        "FOLD",
        "CALL",
        "RAISE",
        "REVIEW",
        "DEAL",
        "2",
        "DEAL",
        "3",
        "DEAL",
    ]


def test_arrow_and_function_keys_press_nothing():
    assert pressed("\x1b[C\x1b[D\x1bOD\x1b[1;5C\x1b[15~\x1b1") == ["1"]


def test_the_terminals_answer_about_its_size_is_no_key():
    keyboard = Keyboard()
    for character in "\x1b[40;132R":
        keyboard.take(character)
    assert (keyboard.size, keyboard.busy()) == ((40, 132), False)


def test_n_holds_new_game_long_enough_unless_another_key_lets_go():
    assert moves("nnn", between=30) == [(0, "REVIEW", True), (3200, "REVIEW", False)]
    assert moves("nd", between=1000) == [(0, "REVIEW", True), (1000, "REVIEW", False)]


def test_h_holds_the_next_key_across_others():
    held = [move[1:] for move in moves("hvrh")]
    assert held == [("REVIEW", True), ("RAISE", True), ("RAISE", False), ("REVIEW", False)]


def test_a_missing_switch_becomes_its_chord():
    assert pressed("p") == ["POWER"]
    assert pressed("pm", ["POWER", "MUTE"]) == ["REVIEW", "DEAL", "REVIEW", "RAISE"]


def test_p_wakes_with_deal_alone_even_when_it_was_typed_before_the_unit_went_off():
    keyboard, made = Keyboard(["POWER"]), []
    keyboard.take("p")
    keyboard.take("p")
    while keyboard.busy():
        made.append(keyboard.step(1_000))
        keyboard.unit_is_off ^= made[-1] == ("DEAL", True)
    assert [key for key, down in made if down] == ["REVIEW", "DEAL", "DEAL"]
    assert made[3] == ("REVIEW", False)


def test_a_window_that_is_too_small_says_so_until_it_grows():
    terminal = view.View("")
    assert "needs 80x24" in terminal.update(view.DARK, (18, 60), "")
    assert "130x38" in terminal.update(view.DARK, (24, 80), "")


def test_auto_repeat_does_not_pile_up():
    assert len(pressed("7" * 100)) == 4


def from_half_blocks(lines):
    tops, bottoms = "▀█", "▄█"
    return [[cell in half for cell in line] for line in lines for half in (tops, bottoms)]


def from_braille(lines):
    rows = ((1, 8), (2, 16), (4, 32), (64, 128))
    return [
        [bool(ord(cell) & dot) for cell in line for dot in row] for line in lines for row in rows
    ]


@pytest.mark.parametrize(
    ("draw", "read"), [(view.half_blocks, from_half_blocks), (view.braille, from_braille)]
)
def test_both_sizes_show_every_pixel(draw, read):
    page = random.Random(1).randbytes(128)
    assert read(draw(page)) == [[bool(column >> y & 1) for column in page] for y in range(8)]


def test_only_what_changed_is_written_again():
    terminal = view.View("")
    whole = terminal.update(view.DARK, (24, 80), "")
    assert terminal.update(view.DARK, (24, 80), "") == ""
    assert len(terminal.update(b"\1" + view.DARK[1:], (24, 80), "")) < len(whole) / 8
    assert "─" * 128 in terminal.update(view.DARK, (38, 130), "")
