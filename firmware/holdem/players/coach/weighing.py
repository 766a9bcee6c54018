"""From the values of the lines to a move and a grade for every action. Amounts are mbb.

Once no later round can be bet, those values are all that there is to know. Until then they only
estimate the rounds to come, so they are averaged with the values that the hard computer gives.
"""

from micropython import const

from holdem.players.coach.advice import Advice, grade_of
from holdem.players.coach.amounts import mbb, part_of
from holdem.players.coach.lines import is_ahead
from holdem.poker.actions import BET, CALL, CHECK, FOLD, RAISE
from holdem.poker.rules import LIMIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.coach.lines import Line
    from holdem.players.decision import Decision
    from holdem.players.view import View

_HARDS_WEIGHT = const((750, 500, 500))  # by street, in thousandths
_BLUFF_TOLL = const(100)  # of the chips that a hopeless hand wagers: for misjudging who will fold
_CHEAPEST_FIRST = (CHECK, CALL, FOLD, BET, RAISE)


def sizes(view: "View", action: str, hard: "Decision | None") -> list[int]:
    """The totals that are tried for that wager. After the flop, each is on a sizing key."""
    betting = view.betting
    if betting.form == LIMIT:
        return [betting.bets[view.seat] + view.options[action]]
    if hard and not view.board and action in hard.values:
        return [hard.move_of(action)[1]]
    least, most = betting.wager_range()
    totals = [betting.pot_share(1, 2), betting.pot_share(1, 1)]
    if view.at_stake <= betting.pot_share(2, 1):  # too little would be left to fold later
        totals = [total for total in totals if 3 * total < 2 * view.at_stake] + [most]
    return sorted({max(least, min(most, total)) for total in totals})


def value_of(view: "View", line: "Line") -> int:
    """A bluff must promise something extra, and twice that if it is a raise."""
    weakness = max(0, 1000 - 1000 * line.equity // line.fair_share)
    toll = _BLUFF_TOLL * (1 + bool(view.board and view.price))
    value: int = line.value - part_of(_wagered(view, line.total), toll * weakness // 1000)
    return value


def stake(view: "View", total: int) -> int:
    """The pot, once he has made his bet in the round that total or called."""
    return mbb(view.pot, view.betting.big_blind) + _wagered(view, total)


def weigh(
    view: "View", lines: "dict[str, Line]", hard: "Decision | None", may_fold: bool
) -> Advice:
    """`lines` has each legal action but the fold."""
    values = {action: value_of(view, line) for action, line in lines.items()}
    if hard:
        values = _averaged(view, lines, values, hard)
    values[FOLD] = 0
    choices = [each for each in _CHEAPEST_FIRST if each in values and (may_fold or each != FOLD)]
    best = max([(values[action], -at, action) for at, action in enumerate(choices)])[2]

    totals = {action: lines[action].total if action in (BET, RAISE) else 0 for action in values}
    stay = lines[view.stay]
    need = max(1, min(1000, stay.pot_odds + stay.risk_premium)) if view.price else 0
    advice = Advice((best, totals[best]), stay.equity, need)
    advice.totals, advice.risk_premium = totals, stay.risk_premium
    for action in values:
        loss = advice.losses[action] = max(0, values[best] - values[action])
        advice.grades[action] = grade_of(loss, stake(view, max(totals[best], totals[action])))
    return advice


def _averaged(
    view: "View", lines: "dict[str, Line]", own: dict[str, int], hard: "Decision"
) -> dict[str, int]:
    pot, weight = mbb(hard.pot, view.betting.big_blind), _HARDS_WEIGHT[view.betting.street]
    values = {}
    for action in own:
        hards = part_of(part_of(pot, weight), hard.values.get(action, 0))
        values[action] = part_of(own[action], 1000 - weight) + hards
    # The coach knows better than he does who will fold, so he cannot talk it into a bluff.
    for action, line in lines.items():
        bluff = view.board and action != view.stay and not is_ahead(line)
        if bluff and own[action] < max(0, own[view.stay]):
            values[action] = min(values[action], max(0, values[view.stay]))
    # A limp invites raises from all who are behind, which the lines allow for only in part.
    if _is_a_limp(view) and RAISE in values:
        if hard.best()[0] == RAISE:
            values[CALL] = min(values[CALL], values[RAISE] - 1)
        elif _is_first_in(view):  # he raises or folds
            values[CALL] = min(values[CALL], max(0, values[RAISE]) - 1)
    return values


def _is_a_limp(view: "View") -> bool:
    """Whether a call would be just the big blind, with more players to come than that one."""
    betting = view.betting
    unraised = not view.board and view.price > 0 and betting.to_match <= betting.big_blind
    return unraised and betting.form != LIMIT and len(view.rivals) > 1


def _is_first_in(view: "View") -> bool:
    return all(event.kind == FOLD for event in view.betting.log if event.chosen)


def _wagered(view: "View", total: int) -> int:
    betting = view.betting
    return mbb(max(0, min(total, view.at_stake) - betting.to_match), betting.big_blind)
