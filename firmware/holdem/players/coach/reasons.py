"""Why the coach names a move, in words that fit a line. Each is chosen by what is true there."""

from micropython import const

from holdem.players.coach.amounts import mbb
from holdem.players.coach.lines import is_ahead
from holdem.players.coach.profiles import BANDS
from holdem.poker.actions import BET, FOLD, RAISE, RIVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from holdem.players.coach.advice import Advice
    from holdem.players.coach.lines import Line
    from holdem.players.coach.reading import Holdings
    from holdem.players.view import View

FREE_CHECK = "It was free to stay in"
ACES = "No hand is better than aces"
NUTS = "No hand could beat yours"
TOO_LARGE = "That size risks too much"

_GOOD_DRAW = const(8)  # outs
_WEAK_BANDS = BANDS // 2 - 2  # the worse 60% of all hands, less the good draws
_HARDLY_EVER = const(60)
_SELDOM = const(200)
_OFTEN = const(400)
_STRONG = const(600)
_SHORT_STACK = const(15_000)  # mbb


def for_the_move(
    view: "View", advice: "Advice", lines: "dict[str, Line]", holdings: "Holdings"
) -> str:
    stay, wager = lines[view.stay], lines.get(BET) or lines.get(RAISE)
    drawing = holdings.outs >= _GOOD_DRAW
    if advice.action == FOLD:
        return _to_fold(view, advice, stay, holdings)
    if advice.action in (BET, RAISE):
        return _to_wager(view, stay, lines[advice.action], drawing)
    if view.price:
        return _to_call(view, advice, stay, wager, drawing)
    return _to_check(view, stay, wager, drawing)


def _still_to_act(view: "View") -> int:
    betting = view.betting
    return len(
        [seat for seat in view.rivals if betting.stacks[seat] and betting.acted_at[seat] < 0]
    )


def _is_unraised(view: "View") -> bool:
    return not view.board and view.betting.to_match <= view.betting.big_blind


def _more_to_bet(view: "View") -> bool:
    betting = view.betting
    return betting.street < RIVER and view.at_stake > betting.to_match and not betting.frozen


def _to_fold(view: "View", advice: "Advice", stay: "Line", holdings: "Holdings") -> str:
    if stay.pot_odds <= advice.win < advice.need:
        return "Not worth risking the prize"
    if _is_unraised(view) and _still_to_act(view) > 1:
        return f"Too weak, with {_still_to_act(view)} yet to act"
    if advice.win >= advice.need:
        if _more_to_bet(view):
            return "Later bets make it too dear"
        return "A raise may come behind you" if stay.any_wagers else "The call only breaks even"
    bettor = view.betting.aggressor
    if holdings.outs >= _GOOD_DRAW:
        return "Too high a price for the draw"
    bluffs = sum(holdings.by_band[bettor][:_WEAK_BANDS]) if bettor in view.rivals else 1000
    if view.board and bluffs < _HARDLY_EVER:
        return "That is hardly ever a bluff"
    return "Wins too seldom for the price"


def _to_call(
    view: "View", advice: "Advice", stay: "Line", wager: "Line | None", drawing: bool
) -> str:
    if advice.win < advice.need:
        return "It can win more later" if _more_to_bet(view) else "About worth the price"
    if drawing and not is_ahead(stay):
        return "The draw is worth the price"
    if wager and is_ahead(stay):
        return "A raise would gain no more" if is_ahead(wager) else "Worth a call, but not a raise"
    return "Wins enough for the price"


def _to_check(view: "View", stay: "Line", wager: "Line | None", drawing: bool) -> str:
    verb = "raise" if view.betting.to_match else "bet"
    if not wager:
        return "It costs nothing to stay in"
    if is_ahead(wager):
        if stay.any_wagers >= _OFTEN and view.board:
            return "A check often draws a bet"
        return f"A {verb} would gain no more"
    if drawing:
        return "Keep the draw cheap" if _still_to_act(view) else "The draw gets a free card"
    if is_ahead(stay):
        return "Callers would likely be ahead"
    if not view.board and not _still_to_act(view):
        return "See the flop for nothing"
    return f"Too weak to {verb} here"


def _to_wager(view: "View", stay: "Line", wager: "Line", drawing: bool) -> str:
    betting = view.betting
    ahead, all_in = is_ahead(wager), wager.total >= view.at_stake
    short = mbb(view.at_stake, betting.big_blind) <= _SHORT_STACK
    if not view.board and short and all_in and wager.equity < _STRONG:
        if view.at_stake < betting.bets[view.seat] + betting.stacks[view.seat]:
            return (
                "Put the short stack all in" if len(view.rivals) == 1 else "Their stacks are short"
            )
        return "Short stack: all in or fold"
    if ahead and all_in and not view.board:
        return "Likely ahead, even if called" if wager.equity >= 500 else "Wins its share if called"
    if ahead and not view.board:
        return "A good start: build the pot"
    if ahead:
        if wager.all_fold > 1000 - _OFTEN and wager.equity >= 500:
            return "Likely ahead, even if called"
        return "Worse hands will pay you"
    if _is_unraised(view):
        return "Good enough from this seat"
    if wager.all_fold < _SELDOM:
        return "Build the pot for your draw" if drawing else "It has chances, even if called"
    who = "He folds" if len(view.rivals) == 1 else "All fold"
    folds = f"{who} {min(95, (wager.all_fold + 25) // 50 * 5)}%"
    if drawing:
        return folds + ", or you may hit"
    return ("Bluff: " + folds.lower()) if not is_ahead(stay) else folds + " of the time"
