"""A short run of the coach's checks, and whether its profiles still fit the computers."""

import numpy as np
import pytest

from arena import coach_checks, matches, tournaments
from generate import coach_profiles
from holdem.career.rooms import ROOMS
from holdem.players.coach import profiles
from holdem.players.coach.profile_table import ROWS
from holdem.players.reading.spots import FOLDS, WAGERS
from support.public_hands import data_file

pytestmark = pytest.mark.slow
EFFORT = matches.Effort(jobs=1)


@pytest.mark.parametrize("level", profiles.LEVEL_NAMES)
@pytest.mark.parametrize("game", [1, 2])
def test_the_profiles_still_fit(level, game):
    """If the computers have changed, run `python -m generate coach_profiles`."""
    first = (profiles.LEVEL_NAMES.index(level) * profiles.GAMES + game) * 4
    foreseen = {FOLDS: [], WAGERS: []}
    for street, spot, may_wager, band, made, _, *features in (
        coach_profiles.choices(level, game, [99]).astype(int).tolist()
    ):
        row = (first + street) * profiles.ROWS_A_STREET + 2 * spot
        if spot:
            foreseen[FOLDS].append(
                (profiles._chances(ROWS[row - 1], features, 0)[band], made == FOLDS)
            )
        if may_wager and made != FOLDS:
            foreseen[WAGERS].append(
                (profiles._chances(ROWS[row], features, 0)[band], made == WAGERS)
            )
    for cases in foreseen.values():
        chances, happened = np.transpose(cases)
        unlikely, likely = chances < 100, chances > 700
        assert happened[unlikely].mean() < 0.06 and happened[likely].mean() > 0.75


def test_following_it_beats_easy():
    winnings, *_ = coach_checks.followed("easy", "limit", 2, 600, "test", EFFORT)
    assert winnings.met


def test_following_it_wins_more_than_an_even_share_at_the_corner_bar():
    found = tournaments.play("follower", 2, 40, "test", EFFORT)
    mean, margin = tournaments.winnings(found, sum(ROOMS[1].prizes))
    assert mean - margin > 100 / 6


def test_it_seldom_calls_a_professionals_choice_a_blunder():
    data_file("pluribus.jsonl")  # which skips this test if the file is not there
    hands = coach_checks.public_hands.read(coach_checks.public_hands.PATH, held_out=True)[:150]
    assert all(figure.met for figure in coach_checks.graded(hands, EFFORT))


def test_the_rating_puts_the_players_in_order():
    *tables, _ = coach_checks.rated(1, "test", EFFORT)
    assert sum(figure.value for figure in tables) >= len(tables) - 1
