"""The coach's mark for each decision of a finished hand."""

from collections import namedtuple

from micropython import const

from holdem.fields import COUNT, FLAG, letters, list_of, one_of, whole
from holdem.players.coach.advice import BLUNDER, GRADES
from holdem.players.coach.amounts import in_chips
from holdem.players.coach.coach import Coach
from holdem.players.odds.chances import thousandths
from holdem.poker.actions import BET, BOARD_SIZES, CALL, CHECK, FOLD, RAISE, RIVER
from holdem.poker.rules import CHIPS, LIMIT
from holdem.study.drill_scores import (
    BUBBLE,
    DRILLS,
    OUTS,
    RIVER_CALL,
    SHORT_STACK,
    SHOWDOWN,
    STARTING,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from holdem.players.coach.advice import Advice
    from holdem.poker.events import Event
    from holdem.poker.hand import Hand
    from holdem.study.played_hand import PlayedHand

# A kind of mistake goes by the name of the drill that is for it.
MISTAKES = {
    STARTING: "Starting hands",
    SHORT_STACK: "Short-stack play",
    BUBBLE: "Playing for the prizes",
    OUTS: "Calls with cards to come",
    RIVER_CALL: "River calls",
    SHOWDOWN: "Judging when to bet",
}
_SHORT_STACK = const(15)  # big blinds
_FOR_THE_PRIZES = const(50)  # a risk premium, in thousandths
_HALF_PENALTY = const(300)  # is for a loss of so many thousandths of a big blind
_BLUNDERS_PENALTY = const(300)  # at least
_SHARE = whole(0, 1000)
_ACTION = one_of((FOLD, CHECK, CALL, BET, RAISE))

Mark = namedtuple(
    "Mark",
    (
        "hand",  # its number in the game
        "at",  # the decision's place in that hand's log
        "seat",
        "shown",  # whether the table saw his cards
        "cards",  # his two, and the board as it was
        "big_blind",
        "pot",
        "price",
        "action",
        "total",  # of a wager
        "advised",
        "advised_total",
        "grade",
        "loss",  # in thousandths of a big blind
        "cost",  # the same in chips
        "penalty",  # to the rating, in thousandths of the most that one decision can cost
        "kind",  # of mistake, if it is one
        "reason",
        "win",
        "need",
    ),
)
_CHECKS = (
    (COUNT, COUNT, whole(1, 7), FLAG, list_of(whole(0, 51), 7, 2), CHIPS, CHIPS, CHIPS)
    + (_ACTION, CHIPS, _ACTION, CHIPS, one_of(GRADES), COUNT, COUNT, _SHARE)
    + (one_of(DRILLS), letters(ord(" "), ord("z"), 40), _SHARE, _SHARE)
)


def is_a_mark(saved: "Any") -> bool:
    if type(saved) is not list or len(saved) != len(_CHECKS):
        return False
    checked = all(check(value) for check, value in zip(_CHECKS, saved))
    return checked and len(Mark(*saved).cards) - 2 in BOARD_SIZES


def marks_of(
    played: "PlayedHand", given: "dict[int, Advice]", trials: "int | None" = None
) -> "Generator[None, None, list[Mark]]":
    """Yields between slices. `given` is the advice that is known already, by place in the log."""
    marks, coach = [], None
    for hand, at, event in played.replay():
        if hand.holes[event.seat]:
            yield None
            if not coach or coach.seat != event.seat:
                coach = Coach(hand, played.company(), trials)
            advice = given.get(at) or (yield from coach.advise())
            marks.append((yield from _mark(coach, advice, played, at, event)))
    return marks


def _mark(
    coach: Coach, advice: "Advice", played: "PlayedHand", at: int, event: "Event"
) -> "Generator[None, None, Mark]":
    hand, action = coach.hand, event.kind
    betting, total = hand.betting, event.total if action in (BET, RAISE) else 0
    loss, grade, reason = yield from coach.judge(advice, action, total)
    penalty = thousandths(loss, loss + _HALF_PENALTY)
    # Good players mix their moves, so as not to be read. That costs nothing, unless it was outsize.
    mixable = played.rated and penalty and loss == advice.losses[action]
    if mixable and (yield from coach.is_mixed_in(action)):
        penalty = 0
    return Mark(
        played.number,
        at,
        event.seat,
        event.seat in played.shown,
        hand.cards(event.seat),
        betting.big_blind,
        betting.pot(),
        betting.options().get(CALL, 0),
        action,
        total,
        advice.action,
        advice.total,
        grade,
        loss,
        in_chips(loss, betting.big_blind),
        max(penalty, _BLUNDERS_PENALTY * (grade == BLUNDER)),
        kind_of_mistake(hand, advice, action),
        reason,
        advice.win,
        advice.need,
    )


def kind_of_mistake(hand: "Hand", advice: "Advice", action: str) -> str:
    betting = hand.betting
    if advice.risk_premium >= _FOR_THE_PRIZES:
        return BUBBLE
    if not betting.street:
        stacks = [chips for chips, live in zip(betting.log.opening, betting.live) if live]
        at_stake = min(betting.log.opening[betting.turn], sorted(stacks)[-2])
        short = betting.form != LIMIT and at_stake <= _SHORT_STACK * betting.big_blind
        return SHORT_STACK if short else STARTING
    if advice.need and FOLD in (action, advice.action) and RAISE not in (action, advice.action):
        return RIVER_CALL if betting.street == RIVER else OUTS
    return SHOWDOWN
