import json

import pytest

from holdem.device.saves import NewerError
from holdem.fields import DamagedError
from support.hardware import SAVE, on_micropython, opened, reopened

GAME = {"stacks": [1995, 2005], "name": 'a "snapshot": é }', "hand": None}
ASIDE = "/save/damaged.json"
NEWER = b'{"version": 4, "sha": "another kind of check", "snapshot": []}'


def a_good_save():
    pico, unit = opened()
    unit.saves.write(GAME)
    return pico.files.data[SAVE]


@pytest.mark.parametrize("tidy", [False, True])
def test_what_is_written_is_plain_json_and_is_loaded_again(tidy):
    pico, unit = opened()
    assert unit.saves.load() is None
    for turn in range(3):
        assert unit.saves.write(GAME | {"turn": turn})
        if tidy:
            unit.saves.tidy()
        assert reopened().saves.load() == GAME | {"turn": turn}
        assert json.loads(pico.files.data[SAVE])["version"] == 3


def test_opening_and_loading_write_nothing():
    pico, _ = opened(files={SAVE: a_good_save()})
    changes = pico.files.changes
    assert reopened().saves.load() == GAME
    assert pico.files.changes == changes


def test_no_flipped_bit_and_no_truncation_loads_as_another_game():
    good = a_good_save()
    spoilt = [good[:length] for length in range(len(good))]
    for place in range(len(good)):
        spoilt += [good[:place] + bytes([good[place] ^ 1 << n]) + good[place + 1 :] for n in (0, 7)]
    older = good.replace(b'"version":3', b'"version":2')
    spoilt.remove(older)  # the CRC is of the snapshot alone, and that is the same game
    assert opened(files={SAVE: older})[1].saves.load() == GAME
    for data in spoilt:
        pico, unit = opened(files={SAVE: data})
        with pytest.raises(DamagedError):
            unit.saves.load()
        assert pico.files.data[ASIDE] == data
        assert unit.saves.load() is None


RUBBISH = [b"", b"\xff" * 900, b"null", b"[]", b'"text"', b'{"version": "2"}', b"[" * 9000]
RUBBISH += [b'{"version":1,"crc":"0d4cbb29","snapshot":[]}', b" " * 300_000]


def test_rubbish_is_set_aside_on_micropython_in_a_small_heap(tmp_path):
    for number, data in enumerate(RUBBISH):
        (tmp_path / str(number)).write_bytes(data)
    script = """
import json, os
from holdem.device import saves
from holdem.hardware import open_unit
os.mkdir("/save")
sizes = []
for source in sys.argv[1:]:
    with open("/host" + source, "rb") as rubbish, open("/save/game.json", "wb") as save:
        while save.write(rubbish.read(1024)):
            pass
    try:
        open_unit().saves.load()
    except saves.DamagedError:
        sizes.append(os.stat("/save/damaged.json")[6])
print(json.dumps(sizes))
"""
    sources = [tmp_path / str(number) for number in range(len(RUBBISH))]
    sizes = on_micropython(script, *sources, folder=tmp_path, heap="300K")
    assert sizes == [len(data) for data in RUBBISH]


def test_a_newer_save_is_announced_once_and_never_touched():
    pico, unit = opened(files={SAVE: NEWER})
    with pytest.raises(NewerError):
        unit.saves.load()
    assert unit.saves.write(GAME)
    assert reopened().saves.load() == GAME
    reopened().saves.set_aside()
    assert pico.files.data[SAVE] == NEWER


def test_a_write_with_no_load_before_it_spares_a_newer_save_too():
    pico, unit = opened(files={SAVE: NEWER})
    unit.saves.tidy()
    assert unit.saves.write(GAME)
    assert pico.files.data[SAVE] == NEWER


def test_nothing_is_written_below_two_volts():
    pico, unit = opened(files={SAVE: a_good_save()})
    unit.saves.tidy()
    pico.millivolts, changes = 1990, pico.files.changes
    assert not unit.saves.write({})
    assert not unit.history.append([1])
    unit.saves.tidy()
    unit.saves.set_aside()
    assert pico.files.changes == changes
    pico.millivolts = 2000
    assert unit.saves.write({})


def test_a_few_bad_samples_do_not_stop_a_write():
    pico, unit = opened()
    pico.bad_samples = 4
    assert unit.saves.write(GAME)


def test_the_scratch_unit_saves_in_ram_alone():
    pico, unit = opened()
    changes, scratch = pico.files.changes, unit.scratch()
    assert scratch.saves.write(GAME)
    scratch.saves.tidy()
    assert (scratch.saves.load(), scratch.entropy()) == (GAME, b"")
    assert unit.scratch().saves.load() is None
    assert pico.files.changes == changes


def test_a_full_flash_costs_history_first_and_never_the_last_good_save(tmp_path):
    script = """
import json, os
from holdem.hardware import open_unit

def fill(name):
    for number in range(400):
        try:
            with open(name + str(number), "wb") as file:
                file.write(bytes(4000))
        except OSError:
            return

def write(number):
    written = unit.saves.write({"number": number, "padding": "x" * 1200})
    return [written, open_unit().saves.load()["number"], len(list(unit.history.stories()))]

unit = open_unit()
for hand in range(60):
    unit.history.append([hand, "x" * 200])
results = [write(1)]
fill("/a")
results.append(write(2))
for name in "bcd":
    fill("/" + name)
    write(3)
fill("/e")
unit.saves.tidy()
results.append(write(4))
os.remove("/a0")
results.append(write(5))
print(json.dumps(results))
"""
    roomy, tight, full, freed = on_micropython(script, folder=tmp_path)
    assert (roomy, tight) == ([True, 1, 60], [True, 2, 35])
    assert (full, freed) == ([False, 3, 0], [True, 5, 0])


def test_tidying_takes_the_erase_out_of_most_writes(tmp_path):
    script = """
import json
from holdem.hardware import open_unit
saves, erasing = open_unit().saves, []
for tidy in (False, True):
    erasing.append(0)
    for number in range(80):
        if tidy:
            saves.tidy()
        pico.flash.log = log = []
        assert saves.write({"number": number, "padding": "x" * 1300})
        erasing[-1] += any(data is None for _, data in log)
print(json.dumps(erasing))
"""
    untidy, tidy = on_micropython(script, folder=tmp_path)
    assert untidy == 80
    assert tidy <= 80 // 5  # a save takes three of the fifteen entries of the folder's own sector


def test_a_file_left_open_by_an_earlier_unit_cannot_spoil_a_later_save(tmp_path):
    script = """
import gc, json
from holdem.hardware import open_unit
first, second = open_unit(), open_unit()
first.saves.tidy()
second.saves.write({"by": "second"})
second.saves.tidy()
results = [first.saves.write({"by": "first"}), open_unit().saves.load()]
first.saves.tidy()
second = None
gc.collect()
print(json.dumps(results + [first.saves.write({"by": "first"}), open_unit().saves.load()]))
"""
    assert on_micropython(script, folder=tmp_path) == [
        False,
        {"by": "second"},
        True,
        {"by": "first"},
    ]
