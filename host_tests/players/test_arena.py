"""A short seeded arena. `make arena` plays the long one."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from arena import bubble, chart, manners, matches, revisions, tournaments
from arena.checks import Figure
from arena.contests import CONTESTS, Contest
from arena.inside.manners import is_capped, raised_then_folded
from holdem.career.rooms import ROOMS
from holdem399.errors import UserError
from holdem399.simulator import runtime
from support import engine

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


def test_a_figure_meets_its_target_only_with_all_of_its_interval():
    assert Figure("", 15.5, most=16.67, margin=1).met
    assert not Figure("", 16, most=16.67, margin=1).met


@pytest.mark.parametrize("revision", ["HEAD", revisions.RELEASE])
@pytest.mark.parametrize("name", ["revision/limit-2", "revision/no-limit-2"])
def test_the_computers_of_any_revision_play_from_their_own_tables(revision, name):
    result = matches.run(BY_NAME[name], matches.Effort(12, jobs=1, revision=revision), "short")
    assert result.deals == 6 and result.played > 0


@pytest.mark.parametrize("revision", ["no-such-branch", "--all"])
def test_a_revision_that_the_clone_lacks_is_refused_by_name(revision):
    with pytest.raises(UserError, match=f"no revision '{revision}'"):
        revisions.unpack(revision)


def test_an_onlooker_sees_a_cap_and_a_raise_that_is_given_up():
    def seen(script):
        table = engine.deal("casino", [2000] * 2)
        engine.play(table, script)
        return is_capped(table.hand), raised_then_folded(table.hand)

    checks = 2 * " / 1 check, 2 check"
    assert seen("2 raise, 1 raise, 2 raise") == (True, False)
    assert seen(f"2 raise, 1 raise, 2 call{checks} / 1 bet, 2 raise, 1 fold") == (False, False)
    assert seen(f"2 call, 1 check{checks} / 1 bet, 2 raise, 1 raise, 2 fold") == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_six_handed_limit_is_seldom_capped_and_a_river_raise_seldom_given_up(level):
    counts = manners.watch(level, "casino", 6, "short", matches.Effort(4_000))
    assert counts["capped"] < 0.05 * counts["deals"]
    assert counts["raised then folded"] < 0.01 * counts["rivers"]


@pytest.mark.slow
def test_hard_calls_on_the_bubble_as_the_exact_calculation_does():
    figures = list(bubble.figures("short", matches.Effort(2_000)))
    assert all(figure.met for figure in figures) and figures[-3].value < figures[0].value - 20


@pytest.mark.slow
@pytest.mark.parametrize("room", [3, 4, 5])
def test_one_who_only_checks_or_folds_makes_no_profit(room):
    found = tournaments.play("folder", room, 25, "short", matches.Effort())
    mean, margin = tournaments.winnings(found, ROOMS[room - 1].buy_in)
    assert mean + margin < 100 and mean - margin < 50
