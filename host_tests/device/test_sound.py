import pytest

from holdem.device.sound import CUES, Sound
from support.hardware import opened

PIEZO = 22


def heard(pico, sound, first_elapsed=0):
    """Each tone or rest, and how long it lasted."""
    notes = []
    sound.step(0)
    wait = sound.step(first_elapsed)
    while wait is not None:
        notes += [pico.tone[0] if pico.tone else 0, wait]
        wait = sound.step(wait)
    return tuple(notes)


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_plays_its_notes_and_leaves_the_pin_low(cue):
    pico, unit = opened()
    unit.sound.play(cue)
    assert heard(pico, unit.sound) == CUES[cue]
    assert (pico.tone, pico.outputs[PIEZO]) == (None, 0)


def test_the_time_spent_on_the_frame_is_not_taken_from_the_first_note():
    pico, unit = opened()
    unit.sound.play("key")
    assert heard(pico, unit.sound, first_elapsed=60) == CUES["key"]


def test_a_new_cue_replaces_the_one_that_is_playing():
    pico, unit = opened()
    unit.sound.play("champion")
    unit.sound.step(0)
    unit.sound.play("refuse")
    assert heard(pico, unit.sound) == CUES["refuse"]


def test_volumes_are_duties_of_3_10_and_50_percent():
    pico, unit = opened()
    duties = []
    for unit.sound.volume in (1, 2, 3):
        unit.sound.play("key")
        unit.sound.step(0)
        duties.append(round(pico.tone[1] / 655.35))
    assert duties == [3, 10, 50]


def test_muting_in_the_middle_of_a_note_leaves_the_pin_low():
    pico, unit = opened()
    unit.sound.play("champion")
    unit.sound.step(0)
    unit.sound.volume = 0
    assert unit.sound.step(1) is None
    assert (pico.tone, pico.outputs[PIEZO]) == (None, 0)


def test_a_unit_with_no_piezo_never_asks_to_be_woken():
    sound = Sound(None)
    sound.play("win")
    assert sound.step(0) is None
