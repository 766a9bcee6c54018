"""The shipped Cortex-M0+ code in Unicorn, and the board's 31-bit ints."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from bench import cycles
from bench._chip_kernel import ChipKernel
from holdem import console as c
from holdem.players.odds.equity import Equity
from holdem.players.odds.starting_hands import HANDS
from holdem.poker.evaluator import category, score
from holdem.poker.rank_table import KEYS, TABLE
from support.keys import app, call_down, game


def on_both(work):
    chip = ChipKernel()
    with chip.installed():
        on_chip = work()
    assert chip.cpu.cycles
    assert on_chip == work()
    return on_chip


def test_the_machine_code_scores_hands_as_the_host_does():
    chance = random.Random(1)
    decks = [range(52), range(36, 52), range(0, 52, 2), [*range(16), *range(48, 52)]]
    hands = [chance.sample(deck, size) for deck in decks for size in (2, 5, 6, 7, 7, 7) * 100]
    scores = on_both(lambda: list(map(score, hands)))
    assert set(map(category, scores)) == set(range(9))


@pytest.mark.parametrize("opponents", [1, 3, 6])
@pytest.mark.parametrize("pairs", [None, HANDS[-200:]], ids=["any two", "ranges"])
def test_the_machine_code_deals_and_counts_the_same_trials(opponents, pairs):
    def trials():
        equity = Equity([49, 44], [0, 21, 38][: opponents % 6], opponents, 2**29, [pairs])
        equity.run(300)
        return list(equity._wins), equity._state

    on_both(trials)


def test_a_hand_is_played_and_drawn_the_same_on_the_machine_code():
    def hand():
        pico = game("1 2 2 3 3", seed=5, level="hard", trials=40, ranks="QKA")
        call_down()
        assert pico.panel.pixels() == c.pixels()
        return c.state(), c.pixels(), list(app().game.table.hand.betting.log)

    assert len(on_both(hand)[0]["board"]) == 5


def test_a_hand_takes_at_most_300_cycles_in_the_games_loops():
    assert cycles.shared_board_cycles() < cycles.duel_cycles() <= 300


def test_seven_cards_that_share_no_board_get_no_slower():
    """They miss the 300 that was aimed for. docs/performance.md says what stands in the way."""
    assert cycles.hand_cycles() <= 365


@pytest.mark.parametrize(("opponents", "most"), [(1, 1_400), (6, 2_800)])
def test_an_equity_trial_keeps_to_its_cycles(opponents, most):
    assert cycles.trial_cycles(opponents) <= most


def test_the_tables_fit_in_8_5_kb_and_the_computers_in_32():
    assert len(TABLE) + len(KEYS) <= 8_500
    assert len(HANDS) <= 32_000


def with_small_ints(*arguments):
    command = [sys.executable, "-m", "support.small_ints", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True)


def test_no_sum_passes_31_bits_or_makes_a_float_even_at_the_chip_ceiling():
    done = with_small_ints()
    assert done.returncode == 0, done.stderr[-1500:]
    assert int(done.stdout) > 1_000_000


@pytest.mark.parametrize("sum_", ["chips * 1000", "chips / 2"])
def test_that_check_fails_a_sum_that_would(sum_):
    assert "not a small int" in with_small_ints(f"chips = 2_000_000; {sum_}").stderr
