"""No figure or claim on a screen is false."""

import itertools

import pytest

from holdem import console as c
from holdem.career.entry import read_entry
from holdem.players.odds import all_in
from holdem.poker.cards import parse_cards
from holdem.poker.evaluator import score
from support.careers import LOBBY, all_in_on_the_ante, finish, fold_the_hand
from support.engine import ROYAL_BOARD
from support.keys import (
    act,
    app,
    call_down,
    game,
    keys,
    look,
    now,
    passed,
    play_out,
    switch_on,
    words,
)
from support.layout import checked_layout

NO_LIMIT = {"rules": "casino", "betting": "no-limit"}


@pytest.fixture(autouse=True)
def laid_out_soundly_with_rough_chances(monkeypatch):
    monkeypatch.setattr(all_in, "_TRIALS", 400)
    with checked_layout():
        yield


def test_a_rise_at_limit_names_the_blinds_that_are_then_posted():
    game("LIMIT 1 2", options="POT POT POT POT 3 3 FOLD", rules="casino")
    for _ in range(4):
        keys("1 2 FOLD DEAL")
    keys("1 2 FOLD")
    assert "BLINDS GO UP They are now 20/40 The limits are 40-80" in passed()
    keys("DEAL")
    assert "small blind 20" in passed() and "big blind 40" in passed()


def show_in_the_kitchen(hole, board):
    c.rig(stacks={1: 20}, holes={1: hole}, board=board, ante=20)
    keys("DEAL")


def test_the_lifetime_record_counts_the_tournament_in_play_and_every_good_hand_of_it():
    switch_on(room=1, trials=8)
    fold_the_hand()
    for hole in ("As Ks", "9s 8s", "Ks 9s"):
        show_in_the_kitchen(hole, "Qs Js Ts 2d 3c")
    for leave in (lambda: None, lambda: c.hold("NEW GAME", 3_000)):
        leave()
        c.press(*LOBBY, "7")
        assert "0 played, 4 hands" in c.text()
        keys("POT POT")
        assert [s for s in c.text() if "FLUSH" in s] == ["ROYAL FLUSH"] + ["STRAIGHT FLUSH"] * 2
    keys("FOLD CALL 7 7")
    assert "1 played, 4 hands" in c.text() and len(app().game.career.best) == 3


def test_the_one_best_hand_of_an_older_save_is_kept():
    assert read_entry({"best": [1, 2, 3, 4, 5]}).best == [[1, 2, 3, 4, 5]]


def test_the_all_in_screen_has_all_the_chips_and_each_hands_share_of_them():
    game("1 2 3", 3, "AKQ", {1: 235, 2: 1_000, 3: 1_000}, **NO_LIMIT)
    look()
    c.raise_to(1_000)
    act("1 CALL")
    look()
    frames = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(all_in, "_BOARDS", 50)
        patch.setattr(app().unit.display, "show", lambda _: frames.append(words()))
        keys("CALL")
    river = [frame for frame in frames if "%" in frame][-1]
    assert (
        "ALL POTS 2,235 P1 As Ah 32% PAIR OF ACES P2 Ks Kh 68% PAIR OF KINGS P3 Qs Qh 0%" in river
    )
    assert now("stacks") == {1: 705, 2: 1_530}


def test_the_shares_of_side_pots_are_those_of_every_board_played_out():
    holes = [parse_cards(each) for each in ("Ah Kh", "Jc Js", "Qd Td", "9c 8c")]
    flop, pots = parse_cards("Th 9h 2c"), [(400, [0, 1, 2, 3]), (900, [1, 2, 3]), (5_000, [2, 3])]
    unseen = sorted(set(range(52)) - set(flop).union(*holes))
    boards, won = list(itertools.combinations(unseen, 2)), [0] * 4
    for rest, (chips, places) in itertools.product(boards, pots):
        scores = {place: score(holes[place] + flop + list(rest)) for place in places}
        best = [place for place in places if scores[place] == max(scores.values())]
        for place in best:
            won[place] += 1_000 * chips / 6_300 / len(best) / len(boards)
    assert list(all_in.chances(holes, flop, pots))[-1] == pytest.approx(won, abs=1.1)


def test_before_the_flop_a_side_pot_allows_for_the_cards_of_one_who_cannot_win_it():
    holes = [parse_cards(each) for each in ("As Ah", "Ad 7c", "Kd Kc")]
    shares = list(all_in.chances(holes, [], [(1, [0, 1, 2]), (999_999, [1, 2])]))[-1]
    assert 110 < shares[1] < 170  # it would be about 290 with those two aces still to come


def test_a_mark_is_what_he_has_in_after_a_refund():
    game("1 2", 1, "AK", {1: 2_500, 2: 1_919}, **NO_LIMIT)
    look()
    c.raise_to(2_500)
    look()
    keys("CALL")
    assert "P1 gets 581 back" in c.seen() and "2.5k" not in c.seen() and "1.9k" in c.seen()


def bust_seat_two():
    game("1 2 3", 3, "AQK", {2: 17})
    act("3 BET")
    play_out()


def test_review_shows_the_chips_that_are_kept_for_the_champion():
    bust_seat_two()
    keys("REVIEW")
    assert "7 kept for the champion" in c.text()
    keys("DEAL DEAL REVIEW")
    assert {"7 kept for the champion", "POT 15"} <= set(c.text())


@pytest.mark.parametrize(
    ("seating", "said"), [("2", "P2 is back with 2,000"), ("2 2", "P2 is out")]
)
def test_the_record_knows_who_has_come_back(seating, said):
    bust_seat_two()
    keys(f"{seating} POT 7 2")
    assert said in words()


@pytest.mark.parametrize("room", [1, 5])
def test_an_erased_careers_standings_and_ending_go_with_it(room):
    switch_on(room=room, trials=8)
    finish(1)
    keys("DEAL DEAL " + "DEAL " * (room == 5) + "7 POT POT POT POT 1 7")
    assert "CAREER" in c.text()
    keys("FOLD")
    assert now("screen") == "setup"
    c.restart()
    assert now("screen") == "setup"


def test_a_six_way_split_among_named_rivals_fits():
    switch_on(room=2, trials=8)
    fold_the_hand()
    c.rig(stacks=dict.fromkeys(now("seats"), 2_000), board=ROYAL_BOARD, ante=2_000)
    keys("DEAL")
    assert {"6 PLAYERS SPLIT 12,000", "2,000 EACH"} <= set(c.text())


def test_the_table_shows_the_prizes_and_the_bubble_from_its_start_to_its_end():
    game("1 2 3 4", options="POT POT POT POT 3 FOLD", rules="casino")
    assert "Prizes 65% 35%" in c.seen() and "BUBBLE" not in passed().upper()
    fold_the_hand()
    all_in_on_the_ante([1, 2, 3, 4], [500, 500, 500, 10], 10)
    call_down()
    assert "THE BUBBLE The next out wins nothing" in passed()
    all_in_on_the_ante([1, 2, 3], [500, 500, 10], 10)
    assert "Bubble! 65% 35%" in c.seen()
    look()
    assert "BUBBLE 10-20" in c.text()
    keys("REVIEW")
    assert "Bubble! 65% 35%" in c.text()
    keys("DEAL")
    call_down()
    assert "IN THE MONEY" in c.seen()
    keys("DEAL")
    look()
    assert "BUBBLE" not in passed().upper()


def test_a_room_shows_its_prizes_in_dollars():
    switch_on(room=2, trials=8)
    keys("REVIEW")
    assert "Prizes " + " ".join(f"${each:,}" for each in app().game.table.prizes) in c.text()
