"""Every drill's answers and explanations, against calculations that share no code with the game."""

import itertools
import random
import re
from collections import Counter
from fractions import Fraction

import pytest
from phevaluator import evaluate_cards as rank  # its cards are numbered as ours; lower is better
from treys import Evaluator

from generate.charts import matchups, public_hands, short_stacks
from holdem.players.odds.starting_hands import HANDS
from holdem.players.reading import charts
from holdem.poker.shuffle import Stream
from holdem.study.drill_scores import DRILLS, MOST_TOPICS
from holdem.study.drills import bubble, outs, river_call, short_stack, showdown, starting
from holdem.study.drills.charted import SEATS
from holdem.study.drills.round import MODULES

KINDS = [
    "a straight flush",
    "a straight flush",
    "four of a kind",
    "a full house",
    "a flush",
    "a straight",
    "three of a kind",
    "two pair",
    "a pair",
    "a high card",
]
kind_number = Evaluator().get_rank_class


def dealt(module, topic, stream):
    work = module.deal(topic, stream)
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def questions(module, each, topics=None):
    stream = Stream(module.__name__.encode())
    topics = topics or range(len(module.TOPICS))
    return [(topic, dealt(module, topic, stream)) for topic in topics for _ in range(each)]


def percents(text):
    return [int(figure) for figure in re.findall(r"(\d+)%", text)]


def said(question):
    return " ".join(question.reasons)


def unseen(question):
    seen = question.hole + question.board + question.rival
    assert len(set(seen)) == len(seen)
    return [card for card in range(52) if card not in seen]


def won(mine, his):
    return 1 if mine < his else 0.5 if mine == his else 0


def check_the_call(question, chance, clear):
    needed = 100 * question.to_call / (question.pot + question.to_call)
    assert question.answer == ("CALL" if chance > needed else "FOLD")
    assert abs(chance - needed) >= clear
    assert percents(question.reasons[-1]) == [pytest.approx(needed, abs=0.5)]


def test_every_drill_has_its_questions_and_room_for_their_topics():
    assert set(MODULES) == set(DRILLS)
    assert max(len(module.TOPICS) for module in MODULES.values()) == MOST_TOPICS


def test_the_showdowns_have_the_winner_and_the_reason_that_another_evaluator_gives():
    answers, names = Counter(), "two three four five six seven eight nine ten jack queen king ace"
    for topic, question in questions(showdown, 40):
        unseen(question)
        one, two = (rank(*hole, *question.board) for hole in (question.hole, question.rival))
        assert question.answer == ("3" if one == two else "1" if one < two else "2")
        fives = [five for _, five in question.exhibits]
        assert [rank(*five) for five in fives] == [one, two]
        best, other = (KINDS[kind_number(each)] for each in sorted((one, two)))
        if best != other:
            assert said(question) == f"Hand {question.answer} has {best}, which beats {other}."
        else:
            assert question.reasons[0] == f"Both have {best}."
        if best == other and one != two:
            high, low = next(
                (names.split()[a >> 2], names.split()[b >> 2])
                for a, b in zip(*(fives if one < two else fives[::-1]))
                if a >> 2 != b >> 2
            )
            assert re.search(f"{high}.* beat.* {low}", question.reasons[1])
        assert (showdown.TOPICS[topic] == "split pots") == (one == two)
        answers[question.answer] += 1
    assert min(answers["1"], answers["2"]) > 75


def test_the_outs_are_the_cards_that_win_and_the_calls_are_worth_their_price():
    answers = Counter()
    for _, question in questions(outs, 20):
        mine, his, left = (
            question.hole + question.board,
            question.rival + question.board,
            unseen(question),
        )
        assert rank(*mine) > rank(*his)
        winners = {card for card in left if rank(*mine, card) < rank(*his, card)}
        exhibits, label = dict(question.exhibits), question.label(question.answer)
        assert len({label for _, label in question.choices}) == len(question.choices)
        if label.endswith("%"):
            needed = 100 * question.to_call / (question.pot + question.to_call)
            assert percents(label) == percents(said(question)) == [pytest.approx(needed, abs=0.5)]
            continue
        assert set(exhibits["Outs"]) == winners
        runouts = list(itertools.combinations(left, 5 - len(question.board)))
        chance = (
            100 * sum(won(rank(*mine, *more), rank(*his, *more)) for more in runouts) / len(runouts)
        )
        if label.endswith("OUTS"):
            assert label == f"{len(winners)} OUTS"
            assert percents(said(question)) == [pytest.approx(chance, abs=0.5)]
            for card in exhibits.get("Not", ()):
                assert rank(*his, card) < rank(*mine, card) <= 1609  # the worst straight
        else:
            check_the_call(question, chance, 4.8)
            assert percents(said(question))[-2] == pytest.approx(chance, abs=0.5)
            answers[question.answer] += 1
    assert min(answers["CALL"], answers["FOLD"]) >= 12


def test_river_calls_win_as_often_as_is_said_against_the_stated_hands():
    answers = Counter()
    for _, question in questions(river_call, 15):
        board, mine = question.board, rank(*question.hole, *question.board)
        top = max(board) >> 2
        good, bluffs = [], []
        for hole in itertools.combinations(unseen(question), 2):
            his = rank(*hole, *board)
            kind, ranks = KINDS[kind_number(his)], [card >> 2 for card in hole]
            if kind == "a high card":
                bluffs.append(won(mine, his))
            elif kind != "a pair" or (
                "top pair" in question.text and (top in ranks or ranks[0] == ranks[1] > top)
            ):
                good.append(won(mine, his))
        bluffing = sum(percents(question.text))
        chance = bluffing * sum(bluffs) / len(bluffs) + (100 - bluffing) * sum(good) / len(good)
        check_the_call(question, chance, 5.8)
        assert percents(question.reasons[0])[-1] == pytest.approx(chance, abs=0.7)
        answers[question.answer] += 1
    assert min(answers["CALL"], answers["FOLD"]) >= 20


def equity(hole, his_hands, trials=6_000):
    chance, total = random.Random(1), 0
    his_hands = [his for his in his_hands if not set(his) & set(hole)]
    deck = [card for card in range(52) if card not in hole]
    for _ in range(trials):
        his = chance.choice(his_hands)
        board = [card for card in chance.sample(deck, 7) if card not in his][:5]
        total += won(rank(*hole, *board), rank(*his, *board))
    return 100 * total / trials


def prize_money(stacks):
    """Of the first player, over every order in which they can finish."""
    money, left = 0, [at for at, chips in enumerate(stacks) if chips]
    for order in itertools.permutations(left) if stacks[0] else ():
        chance = Fraction(1)
        for place, at in enumerate(order):
            chance *= Fraction(stacks[at], sum(stacks[each] for each in order[place:]))
        money += chance * (50, 30, 20, 0)[order.index(0)]
    return money


@pytest.mark.parametrize("each", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_calls_on_the_bubble_win_the_most_prize_money(each):
    kinds = list(
        dict.fromkeys(charts.kind_of(*HANDS[at : at + 2]) for at in range(0, len(HANDS), 2))
    )
    ranked = [hole for kind in kinds[::-1] for hole in matchups.HOLES[kind]]
    for _, question in questions(bubble, each):
        mine, his, *others = (chips for _, chips in question.stacks)
        stake, [width] = min(mine, his), percents(question.text) or [100]
        lose, fold, win = (prize_money([mine + x, his - x, *others]) for x in (-stake, -200, stake))
        needed = float(100 * (fold - lose) / (win - lose))
        for_chips = 100 * (stake - 200) / (2 * stake)
        chance = equity(question.hole, ranked[: 1326 * width // 100])
        assert question.answer == ("CALL" if chance > needed else "FOLD")
        assert abs(chance - needed) > 2.5
        figures = percents(said(question))
        assert figures[0] == pytest.approx(chance, abs=2.5)
        assert figures[1:] == pytest.approx([for_chips, needed], abs=0.7)
        claims = {
            "short stack may go out": min(others) < mine / 2,
            "wait for P4": others[1] < mine / 2,
            "you are out": mine <= his,
            "risk of going out": mine <= his,
            "the leader": mine > max(his, *others),
            "cannot put you out": mine > his,
            "As the shortest": mine < min(his, *others),
        }
        assert [true for claim, true in claims.items() if claim in said(question)] == [True]


def depth_of(question):
    return int(re.search(r"(\d+) big blinds", " ".join(question.facts))[1])


def behind(question):
    return next(count for count, seat in enumerate(SEATS) if f"You are {seat}." in question.text)


@pytest.mark.parametrize("each", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_calls_of_a_short_all_in_are_worth_their_price(each):
    for _, question in questions(short_stack, each, [0]):
        depth, dealer = depth_of(question), "dealer" in question.text
        row = charts.Row(charts.all_in_row(1 + dealer, 10 * depth))
        his = [h for h in itertools.combinations(range(52), 2) if row.percentile(h) < row.width]
        assert percents(question.text) == [pytest.approx(len(his) / 13.26, abs=2)]
        assert question.pot + question.to_call == 200 * depth + 50 * dealer
        chance = equity(question.hole, his)
        check_the_call(question, chance, 2.5)
        assert percents(said(question))[0] == pytest.approx(chance, abs=2.5)


@pytest.mark.slow
def test_an_all_in_clearly_gains_or_loses_when_the_game_is_solved_afresh(monkeypatch):
    monkeypatch.setattr(matchups, "TRIALS", 500)
    shares = matchups.shares.__wrapped__()
    monkeypatch.setattr(matchups, "shares", lambda: shares)
    solved = {}
    for _, question in questions(short_stack, 100, range(1, 5)):
        spot = behind(question), depth_of(question)
        solved[spot] = solved.get(spot) or short_stacks.solve(*spot)
        gain = solved[spot].gain[charts.kind_of(*question.hole)]
        assert gain * (1 if question.answer == "RAISE" else -1) > 0.03, (spot, question.hole)


@pytest.mark.skipif(not public_hands.PATH.is_file(), reason="needs the public hands")
def test_the_professionals_play_the_starting_hands_as_the_drill_says():
    """In the held-out hands, to which no chart was fitted."""
    answers = {}
    for topic, question in questions(starting, 500):
        spot = behind(question) if topic else "early" in question.text
        answers[bool(topic), spot, charts.kind_of(*question.hole)] = question.answer
    agreed = Counter()
    for holes, _, moves in public_hands.read(public_hands.PATH, held_out=True):
        raiser = 0
        for _, seat, verb, _ in moves[:6]:
            kind = charts.kind_of(*holes[seat - 1])
            if not raiser:
                answer = answers.get((True, (2 - seat) % 6, kind))
            else:
                answer = (
                    answers.get((False, raiser in (3, 4), kind))
                    if seat == 2 and raiser > 1
                    else None
                )
            if answer:
                agreed[answer, answer == {"f": "FOLD", "cc": "CALL", "cbr": "RAISE"}[verb]] += 1
            if verb == "cc" or (verb == "cbr" and raiser):
                break
            raiser = seat if verb == "cbr" else raiser
    print(agreed)
    for answer in ("FOLD", "CALL", "RAISE"):
        assert agreed[answer, True] >= max(20, 9 * agreed[answer, False]), agreed
