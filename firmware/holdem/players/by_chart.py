"""Choosing before the flop by two ranges: the hands to play, and the hands to raise.

A chart gives no values, so they are estimated from how far inside or outside a range the hand is.
"""

from micropython import const

from holdem.players import reasons
from holdem.players.decision import Decision
from holdem.players.odds.chances import likelier, scaled, thousandths
from holdem.players.odds.icm import leverage
from holdem.poker.actions import BET, FOLD, RAISE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from holdem.players.decision import Deciding
    from holdem.players.reading.charts import Row
    from holdem.players.view import Move, View

_PLAYING_GAINS = const(450)  # of the pot: a quarter of what the best hand gains
_RAISING_GAINS = const(250)  # of the chips that a raise adds, likewise
_MISTAKE_LOSES = const(400)  # of the chips risked, for a hand that is far outside it
_FREE_FLOP = const(350)  # of the pot: what an average hand has, that need pay nothing
_EACH_BEHIND = const(350)  # adds to his risk premium, since any of them may play back at him
_STEALING = const(250)  # a first raise with a hand below this percentile hopes for folds


def margin(percentile: int, width: int, gains: int, loses: int) -> int:
    """Up to four times `gains` for the best hand, 0 at the edge, and down to minus `loses`."""
    if percentile < width:
        inside = thousandths(width - percentile, percentile + width // 4 + 1)
        # Most of what a range wins is won by its few best hands.
        return 1 + scaled(gains, inside * (inside + 500) // 4500)
    return -1 - scaled(loses, thousandths(percentile - width, percentile + width))


def is_inside(percentile: int, width: int, dice: bytes) -> bool:
    """The dice blur the edge, so that no hand near it is always played alike."""
    return min(999, likelier(percentile, 872 + dice[0])) < width


def prize_factors(
    view: "View", raiser: int, total: int
) -> "Generator[None, None, tuple[int, int]]":
    """What the prizes do to the odds of calling and of raising, in a hand that may cost `total`.

    Against a raiser only he matters. Otherwise everybody who is still in does.
    """
    if not view.stakes.matter:
        return 1000, 1000
    rivals, own, theirs = [raiser] if raiser else view.rivals, 0, 0
    for rival in rivals:
        premiums = yield from view.premiums(rival, total)
        own, theirs = own + premiums[0] // len(rivals), theirs + premiums[1] // len(rivals)
    if raiser:  # a call frightens nobody, and a re-raise puts the question to him
        return leverage(own, theirs // 2), leverage(own // 2, theirs)
    opening = leverage(scaled(own, 1000 + _EACH_BEHIND * (len(rivals) - 1)), theirs)
    return opening, opening


class ByChart:
    """The widths of both rows are those for chips, and `prizes` has the factors that bend them.

    `wagers` are the legal ones, the one that he makes first. `steals` says that all may yet fold.
    """

    def __init__(
        self,
        view: "View",
        plays: "Row",
        raises: "Row",
        wagers: "list[Move]",
        prizes: tuple[int, int],
        steals: bool,
    ) -> None:
        self._view, self._plays, self._raises = view, plays, raises
        self._wagers, self._steals = wagers, steals
        self._playing = likelier(plays.width, prizes[0])
        self._raising = likelier(raises.width, prizes[1])
        self._needed = view.needed()

    def choose(self, hole: list[int], dice: bytes, trials: int) -> "Deciding":
        yield None
        view, to_play = self._view, self._plays.percentile(hole)
        to_raise = self._raises.percentile(hole)
        decision = Decision(view)
        decision.needed = self._needed
        if view.price:
            loses = scaled(view.in_pots(view.price), _MISTAKE_LOSES)
            staying = margin(to_play, self._playing, _PLAYING_GAINS, loses)
            decision.add(view.stay, staying, reasons.PLAYABLE)
            if to_play < self._plays.width:
                decision.reasons[FOLD] = reasons.PRIZES if view.stakes.matter else reasons.CLOSE
        else:
            staying = _FREE_FLOP + margin(to_play, 500, _FREE_FLOP, _FREE_FLOP)
            decision.add(view.stay, staying, reasons.FREE_CARD)
        for at, (action, total) in enumerate(self._wagers):
            extra = view.in_pots(min(total, view.at_stake) - view.betting.to_match)
            gains = scaled(min(1000, extra), _RAISING_GAINS)
            gain = margin(to_raise, self._raising, gains, scaled(extra, _MISTAKE_LOSES))
            value = (max(0, staying) if gain > 0 else staying) + gain - at
            decision.add(action, value, self._reason_to_raise(to_raise), total)

        if self._wagers and is_inside(to_raise, self._raising, dice):
            return decision.play(self._wagers[0][0])
        return decision.play(view.stay if is_inside(to_play, self._playing, dice) else view.give_up)

    def _reason_to_raise(self, percentile: int) -> str:
        if self._raises.width <= percentile < self._raising:
            return reasons.LEAN
        return reasons.STEAL if self._steals and percentile > _STEALING else reasons.STRONG_START


def limit_wagers(view: "View") -> "list[Move]":
    """Those that are legal at limit, the smaller first. The 399 may open for one bet or two."""
    already = view.betting.bets[view.seat]
    return [(each, already + view.options[each]) for each in (BET, RAISE) if each in view.options]
