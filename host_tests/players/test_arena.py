"""A short seeded arena. `make arena` plays the long one."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from arena import chart, matches
from arena.contests import CONTESTS, Contest
from holdem399.simulator import runtime

BY_NAME = {contest.name: contest for contest in CONTESTS}


@pytest.fixture(autouse=True)
def _needs_viper():
    if not runtime.has_viper(runtime.micropython()):
        pytest.skip("with no viper even a short arena takes too long")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *(f"limit/{rival}" for rival in ("caller", "raiser", "random", "equity", "rlcard")),
        *(f"399/{rival}" for rival in ("caller", "raiser", "equity")),
        "no-limit/all-in",
        "no-limit/pot-bettor",
        "tricks/check-raiser",
    ],
)
def test_hard_wins_clear_of_zero_and_within_reach_of_its_target(name):
    result = matches.run(replace(BY_NAME[name], thrift=1), matches.Effort(400), "short")
    assert result.mbb > result.margin
    assert result.mbb + result.margin > result.contest.target


@pytest.mark.slow
@pytest.mark.parametrize(("name", "deals"), [("levels/normal", 6_000), ("levels/easy", 2_000)])
def test_each_level_beats_the_one_below(name, deals):
    assert matches.run(replace(BY_NAME[name], thrift=1), matches.Effort(deals), "short").met


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "played", "shown"),
    [
        ("easy", (0.4, 0.85), (0.15, 0.6)),
        ("normal", (0.2, 0.5), (0.08, 0.3)),
        ("hard", (0.15, 0.4), (0.04, 0.2)),
    ],
)
def test_a_table_of_computers_plays_and_shows_a_plausible_part_of_its_hands(level, played, shown):
    result = matches.run(
        Contest("seven", "", level, hero=level, seats=7), matches.Effort(70), "short"
    )
    assert played[0] < result.played < played[1]
    assert shown[0] < result.shown < shown[1]


@pytest.mark.parametrize("group", ["tricks", "no-limit"])
def test_a_match_is_repeatable_and_the_best_response_runs(group):
    def run(seed):
        return matches.run(BY_NAME[f"{group}/best-response"], matches.Effort(12, 0, 1), seed)

    assert run("a") == run("a") != run("b")


def test_a_target_is_missed_below_it_or_with_zero_in_the_interval_and_is_charted():
    result = matches.Result(BY_NAME["limit/caller"], 100, 1_010, 50, 1, 1)
    assert result.met
    assert not replace(result, mbb=990).met
    assert not replace(result, contest=BY_NAME["levels/normal"], mbb=40).met
    words = [each.text for each in ElementTree.fromstring(chart.draw([result]))]
    assert {"always calls", "+1,010"} <= set(words)
