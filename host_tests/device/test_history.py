"""The hands kept on the flash."""

from holdem.device.history import History
from holdem.device.ram import RamFolder
from support.hardware import on_micropython, opened, reopened
from support.keys import act, app, game, passed


def numbers(history):
    return [record[0] for record in history.stories()]


def test_at_least_the_last_200_hands_are_kept_in_bounded_space_across_restarts():
    pico, unit = opened()
    for number in range(1, 601):
        unit = reopened() if number % 7 == 0 else unit
        assert unit.history.append([number])
        kept = numbers(unit.history)
        assert kept == list(range(number - len(kept) + 1, number + 1))
        assert min(number, 200) <= len(kept) <= 225
    assert len([path for path in pico.files.data if path.startswith("/history/")]) == 9


def test_a_torn_or_damaged_record_costs_that_hand_alone():
    folder = RamFolder()
    history = History(folder)
    for number in (1, 2, 3):
        history.append([number, "x" * 20])
    folder.files["1.hands"] = folder.files["1.hands"].replace(b"[1,", b"[7,")[:-9]
    history.append([4])
    assert numbers(history) == [2, 4]


def test_a_full_flash_or_flat_cells_cost_the_record_and_raise_nothing():
    pico, unit = opened()
    pico.files.full = True
    assert not unit.history.append([1])
    pico.files.full, pico.millivolts = False, 1_900
    assert not unit.history.append([2])
    pico.millivolts = 3_000
    assert unit.history.append([3])
    assert numbers(unit.history) == [3]


def with_hands(count):
    folder = RamFolder()
    history = History(folder)
    assert all(history.append([number]) for number in range(1, count + 1))
    return folder, history


def test_a_whole_history_goes_on_turning_over_on_a_flash_with_little_room():
    folder, history = with_hands(223)
    folder.free = lambda: 4096
    for number in range(224, 300):
        assert history.append([number]) and len(numbers(history)) > 200
    assert history.news() == ()


def test_a_shorter_history_keeps_its_hands_and_says_once_that_it_has_stopped():
    folder, history = with_hands(50)
    folder.free = lambda: 4096
    assert not history.append([51])
    assert "New hands are not recorded." in history.news()
    assert not history.append([52]) and history.news() == ()
    assert numbers(history) == list(range(1, 51))
    del folder.free
    assert history.append([53])
    assert "Hands are being recorded." in history.news() and history.news() == ()


def test_flat_cells_are_not_called_a_full_flash():
    pico, unit = opened()
    pico.millivolts = 1_900
    assert not unit.history.append([1]) and unit.history.news() == ()


def test_hands_give_way_to_a_save_only_if_room_is_short_and_the_player_is_told():
    folder, history = with_hands(60)
    assert not history.give_way() and len(numbers(history)) == 60
    folder.free = lambda: 0
    assert history.give_way() and numbers(history) == list(range(26, 61))
    assert "The oldest 25 hands were" in history.news() and history.news() == ()


def test_littlefs_with_one_block_left_keeps_200_hands_and_the_game(tmp_path):
    script = """
import json, os
from holdem.hardware import open_unit

def play(hand):
    done = unit.saves.write({"padding": "x" * 2000}) and unit.history.append([hand, "x" * 300])
    unit.saves.tidy()
    return done

unit = open_unit()
for hand in range(223):
    unit.history.append([hand, "x" * 300])
play(223)
with open("/filler", "wb") as file:
    for _ in range(os.statvfs("/")[3] - 1):
        file.write(bytes(4088))
print(json.dumps([all(map(play, range(224, 260))), [each[0] for each in unit.history.stories()]]))
"""
    assert on_micropython(script, folder=tmp_path) == [True, list(range(50, 260))]


def test_the_screen_says_when_hands_are_no_longer_recorded():
    game("1 2", dealer=2)
    app().unit.history._folder.free = lambda: 4096
    act("1 FOLD")
    assert "FLASH FULL New hands are not recorded." in passed()
