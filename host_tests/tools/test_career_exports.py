"""The career's hands, and its standing, from the keys to each export and to a backup."""

import pytest
from pokerkit import HandHistory

from holdem import console as c
from holdem.career.cast import CAST
from holdem.career.rooms import room
from holdem.game.story import Story
from holdem399 import fake
from holdem399.histories import export
from holdem399.unit import backup
from support import stars_reader
from support.careers import all_in_on_the_ante, finish, fold_the_hand, play_again
from support.hardware import board_file
from support.keys import app, switch_on

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


@pytest.fixture(autouse=True)
def in_the_kitchen(monkeypatch):
    monkeypatch.setattr("holdem.players.odds.all_in._TRIALS", 400)
    switch_on(room=1, trials=8)


def test_every_export_calls_the_rivals_by_their_names():
    names = {"P1"} | {CAST[member].name for member in room(1).rivals}
    fold_the_hand()
    all_in_on_the_ante([1, 2, 3, 4, 5])
    stories = list(map(Story, app().unit.history.stories()))
    for_trackers = export.written(stories, "stars")[0]
    hands = stars_reader.hands(for_trackers)
    assert [(set(hand.stacks), hand.unknown) for hand in hands] == [(names, [])] * 2
    assert for_trackers.count("Dealt to P1 ") == 2 and "ante" in hands[1].shapes
    for hand in HandHistory.loads_all(export.written(stories, "phh")[0]):
        assert set(hand.players) == names and not list(hand)[-1].status
    seats = export.written(stories, "text")[0].splitlines()[2:7]
    assert {line.split()[0] for line in seats} == names
    assert len({line.index("->") for line in seats}) == 1


def test_a_rooms_tournament_is_exported_with_its_buy_in_and_prizes():
    finish(1)
    play_again(2)
    c.restart()  # the buy-in and the prizes are not in the save, but follow from the room
    finish(1)
    text = export.written(list(map(Story, app().unit.history.stories())), "stars")[0]
    assert f", {room(2).buy_in}+0 Hold'em Pot Limit - Level I (" in text
    assert f"P1 wins the tournament and receives {room(2).prizes[0]}.00 - " in text


def test_a_backup_carries_the_career_and_its_tournament_to_another_unit():
    finish(1)
    play_again(2)
    before, names = c.state(), app().game.table.names
    assert before["bankroll"] == room(1).prizes[0] - room(2).buy_in
    flash = {f"/save/{name}": data for name, data in app().unit.folder.files.items()}
    content = backup.dumps(backup.chosen(flash)).encode()
    fake.install(board_file(), files=backup.loads(content))
    c.start()
    assert (c.state(), app().game.table.names) == (before, names)
