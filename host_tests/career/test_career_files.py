"""The career on the flash: damage, a newer release, failed writes and cuts of the power."""

import inspect
import json
from pathlib import Path
from unittest import mock

import pytest

from holdem import console as c
from holdem.career.rooms import ROOMS
from holdem399 import fake
from support import careers
from support.careers import LOBBY, finish, play_again
from support.hardware import board_file, on_micropython
from support.keys import app, keys, now, passed, switch_on, words
from support.power_cuts import CHIP

RELEASED = Path(__file__).parents[1] / "device" / "released" / "1"
PRIZE, BUY_IN = ROOMS[0].prizes[0], ROOMS[1].buy_in


def in_the_bar():
    """Returns the scratch unit's files."""
    switch_on(room=1, trials=8)
    finish(1)
    play_again(2)
    keys("MUTE")  # a save that no longer carries the career
    return app().unit.folder.files


@pytest.mark.parametrize("name", ["399", "no-limit", "ended"])
def test_a_released_save_opens_with_an_empty_career(name):
    saved = (RELEASED / f"{name}.json").read_bytes()
    pico = fake.install(board_file(), files={"/save/game.json": saved})
    c.start()
    assert (now("place"), now("bankroll")) == (None, 0) and "DAMAGED" not in passed()
    assert app().game.career.finished() == 0
    assert "/save/career.json" not in pico.files.data


def test_a_damaged_game_costs_its_buy_in_and_nothing_else():
    files = in_the_bar()
    files["game.json"] = files["game.json"][:-40]
    c.restart()
    assert "SAVE DAMAGED" in c.seen() and now("bankroll") == PRIZE - BUY_IN
    c.press(*LOBBY)
    assert "FORFEITED" in c.text()
    keys("2 DEAL")
    assert now("bankroll") == PRIZE - 2 * BUY_IN and now("turn") == 1


def test_a_damaged_career_is_set_aside_and_said_to_be():
    files = in_the_bar()
    files["career.json"] = damaged = files["career.json"].replace(b"bankroll", b"bankrol1")
    c.restart()
    assert "CAREER DAMAGED" in c.seen() and files["damaged-career.json"] == damaged
    assert (now("screen"), now("bankroll")) == ("setup", 0)


def test_a_newer_release_s_career_is_left_alone():
    switch_on(trials=8)
    files = app().unit.folder.files
    files["career.json"] = newer = b'{"version":2,"crc":"0","snapshot":{}}'
    c.restart()
    c.press(*LOBBY)
    assert "NEWER CAREER" in words()
    keys("DEAL DEAL")
    finish(1)
    keys("MUTE")
    c.restart()
    assert now("bankroll") == PRIZE and files["career.json"] == newer


def test_an_old_copy_of_the_game_wins_no_prize_again():
    switch_on(room=1, trials=8)
    files = app().unit.folder.files
    old = files["game.json"]
    finish(1)
    files["game.json"] = old
    c.restart()
    assert (now("screen"), now("bankroll")) == ("setup", PRIZE)


def test_the_game_carries_the_career_while_its_own_file_cannot_be_written():
    files = in_the_bar()
    filed = files["career.json"]
    with mock.patch.object(app().unit.careers, "write", return_value=False):
        finish(1)
        won = now("bankroll")
        c.hold("NEW GAME", 3_000)
        c.restart()
        keys("1")
        c.restart()
    assert now("bankroll") == won > PRIZE and files["career.json"] == filed
    keys("2")
    assert json.loads(files["career.json"])["snapshot"]["bankroll"] == won
    keys("3")
    assert json.loads(files["game.json"])["snapshot"]["career"] is None


# The owner's own unit goes through a payout, a buy-in, a bust, a buy-in, a pause and a forfeit.
CUTS = """
import json
from holdem import console as c
from holdem.hardware import open_unit
from holdem.loading import load_game

def standing(game):
    career = game.career
    assert not career.trouble
    assert bool(career.playing) == bool(game.is_in_career_tournament() or career.paused)
    return [career.bankroll, career.playing, career.finished(), game.place()]

chip, log, saves, shown = Chip(), [], [[0, 0, 0, 0]], []
pico.flash.log = log
pico.urandom = bytes
c.start(trials=8)
c._driver.scratch = True  # so that its deals can be rigged
app = c._driver.app
write = app.unit.saves.write
app.unit.saves.write = lambda game: saves.append(standing(app.game)) or write(game)
app.unit.display.show = lambda frame: shown.append((len(log), len(saves) - 1))
c.press(*(LOBBY + ("DEAL", "DEAL")))
finish(1)
play_again(2)
finish(4)
play_again(2)
c.hold("NEW GAME", 3000)
c.press(*(LOBBY + ("DEAL",)))
c.hold("NEW GAME", 3000)
c.press(*(LOBBY + ("CALL", "7")))

cuts, found = 0, []
for step, _ in chip.cuts(log):
    least = max([0] + [save for steps, save in shown if steps <= step])
    game, trouble = load_game(open_unit(), False)
    assert not trouble and standing(game) in saves[least : least + 2], (step, trouble)
    cuts += 1
    if standing(game) not in found:
        found.append(standing(game))
print(json.dumps([cuts, found]))
"""


@pytest.mark.slow
def test_a_cut_at_every_flash_step_leaves_the_bankroll_right(tmp_path):
    script = CHIP + inspect.getsource(careers) + CUTS
    cuts, found = on_micropython(script, folder=tmp_path, heap="16M")
    assert cuts > 500
    assert found == [  # bankroll, room being played, tournaments finished, place
        [0, 0, 0, 0],
        [0, 1, 0, 0],
        [PRIZE, 0, 1, 1],
        [PRIZE - BUY_IN, 2, 1, 0],
        [PRIZE - BUY_IN, 0, 2, 4],
        [PRIZE - 2 * BUY_IN, 2, 2, 0],
        [PRIZE - 2 * BUY_IN, 0, 3, 0],
    ]
