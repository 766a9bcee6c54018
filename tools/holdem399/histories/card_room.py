"""What a study tool takes for granted, and where one of our hands parts from it.

The formats leave turns, pots and the sizes of bets to a card room's rules, so a hand played by
other rules would be read as a different hand. PokerKit, which reads both, sets the details.
"""

from holdem.game.story import BOARD, SHOW, SIDE_WIN, WIN, Story
from holdem.poker.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE, RIVER, TURN
from holdem.poker.evaluator import score
from holdem.poker.events import ANTE, BACK, BIG_BLIND, NEWCOMER_BLIND, OMITTED, SMALL_BLIND, Event
from holdem.poker.rules import LIMIT, RULES

TOO_LONG = "cut short: too many raises to keep"
UNKNOWN = "an event that this export does not know"
SMALL_BLIND_LAST = "the small blind acts last after the flop"

_MOST_WAGERS = 4  # a round, at fixed limit
# What the exports can write. They are listed here so that a new kind of event is not taken for one.
FORCED = (ANTE, SMALL_BLIND, BIG_BLIND, NEWCOMER_BLIND)
_KNOWN = FORCED + (FOLD, CHECK, CALL, BET, RAISE, BACK, BOARD, SHOW, WIN, SIDE_WIN)


def departures(story: Story, steps: list[Event]) -> dict[int, str]:
    """The steps that the formats have no words for, by their index."""
    found = {}
    refunds = not RULES[story.rules_name].side_pots
    for at, step in enumerate(steps):
        action = step.kind
        if action == OMITTED:
            found[at] = TOO_LONG
        elif action not in _KNOWN:
            found[at] = f"{UNKNOWN}: {action}"
        elif (
            action == CHECK and step.street == PREFLOP and refunds and step.total < story.big_blind
        ):
            found[at] = "free check"
        elif action == BACK and refunds and steps[at - 1].kind != BACK:
            if not _is_an_uncalled_bet(story, step):
                found[at - 1] = "refund"  # from the short call that brought it about
        elif action == SHOW and steps[at - 1].kind != SHOW and _picks_changed_the_winner(story):
            # From the last action: a reader would finish a showdown by itself.
            found.setdefault(_last_action(steps), "the five cards picked were not the best")
    return found


def last_bets(story: Story) -> dict[int, int]:
    """Each seat's total in the last round that anybody played."""
    events = list(story.log)
    return {event.seat: event.total for event in events if event.street == events[-1].street}


def _is_an_uncalled_bet(story: Story, refund: Event) -> bool:
    """If it ends the betting and leaves the bets level, a card room would have made it too."""
    return refund == list(story.log)[-1] and refund.total == max(last_bets(story).values())


def _last_action(steps: list[Event]) -> int:
    return max(at for at, step in enumerate(steps) if step.chosen or step.kind in FORCED)


def _picks_changed_the_winner(story: Story) -> bool:
    def leaders(hands: dict[int, list[int]]) -> set[int]:
        best = max(map(score, hands.values()))
        return {seat for seat, cards in hands.items() if score(cards) == best}

    picked = {seat: story.fives[seat] for seat in story.showing_order}
    return leaders(picked) != leaders({seat: story.holes[seat] + story.board for seat in picked})


class CardRoom:
    """Follows a hand's betting as a reader would. After the flop he starts left of the `button`."""

    bets: dict[int, int]
    to_match: int
    rise: int
    wagers: int

    def __init__(self, story: Story, button: int) -> None:
        self.story = story
        self.seats = sorted(story.seats, key=lambda seat: (seat - button - 1) % 7)
        self.live = set(self.seats)
        self.stacks = dict(story.opening)
        self._blinds = [story.big_seat]  # even if the ante took his last chip
        self._begin_round(PREFLOP)

    def betting_is_over(self) -> bool:
        return self.street == RIVER or len(self._with_chips()) < 2

    def objection(self, step: Event) -> str:
        """Why a reader would refuse or misread this step, or nothing."""
        seat, action, total, chips = step.seat, step.kind, step.total, step.chips
        if action in FORCED + (BACK, WIN, SIDE_WIN):
            return ""
        short_blind = (
            self.story.opening[self.story.big_seat] < self.story.big_blind + self.story.ante
        )
        misfit = "short big blind" if short_blind and self.street == PREFLOP else ""
        if seat != self._turn() and (action != SHOW or self._turn()):
            return misfit or self._turn_fault(seat)
        if action in (BOARD, SHOW, FOLD):
            return ""
        all_in = chips == self.stacks[seat]
        if total <= self.to_match:
            return "" if total == self.to_match or all_in else misfit or "free check"
        fault = self._wager_fault(seat, total, all_in)
        return fault and (misfit or fault)

    def play(self, step: Event) -> None:
        seat, action, total, chips = step.seat, step.kind, step.total, step.chips
        if action == BOARD:
            self._begin_round(step.street)
        elif action not in (SHOW, WIN, SIDE_WIN, BACK):
            self.stacks[seat] -= chips
            self.bets[seat] = total
            if action == FOLD:
                self.live.remove(seat)
            if action in FORCED:
                self._after_forced_bet(step)
            elif total > self.to_match:
                self.rise = max(self.rise, total - self.to_match)
                self.wagers += 1
                self.waiting = self._left_of(seat)[:-1]
            else:
                self.waiting = self.waiting[self.waiting.index(seat) + 1 :]
            self.to_match = max(self.to_match, total)

    def _turn_fault(self, seat: int) -> str:
        skipped = self._turn() == self.story.small_seat != self.story.big_seat
        if seat and skipped and self.street != PREFLOP and self.waiting == self.seats:
            return SMALL_BLIND_LAST
        return "an all-in changed who acts"

    def _wager_fault(self, seat: int, total: int, all_in: bool) -> str:
        limit, blind = self.story.form == LIMIT, self.story.big_blind
        least_bet = 2 * blind if limit and self.street >= TURN else blind
        least = self.to_match + max(least_bet, self.rise)
        if self.to_match - self.bets[seat] < self.rise:
            return "a raise after a short all-in"
        if not any(self.bets[s] + self.stacks[s] > self.to_match for s in self.live - {seat}):
            return "a raise that nobody could answer"
        if limit and self.wagers == _MOST_WAGERS:
            return "more than four bets in a round"
        if limit and total > least:
            return "double opening bet"
        return "" if total >= least or all_in else "a raise after a short all-in"

    def _begin_round(self, street: int) -> None:
        self.street, self.waiting = street, self.seats
        self.bets = dict.fromkeys(self.seats, 0)
        self.to_match = self.rise = self.wagers = 0

    def _after_forced_bet(self, step: Event) -> None:
        """The first to act is left of the biggest blind, which a short big blind may not be."""
        if step.kind == SMALL_BLIND:
            self._blinds.append(step.seat)
        last = max(self._blinds, key=lambda seat: (self.bets[seat], self.seats.index(seat)))
        self.waiting = self._left_of(last)

    def _left_of(self, seat: int) -> list[int]:
        at = self.seats.index(seat) + 1
        return self.seats[at:] + self.seats[:at]

    def _with_chips(self) -> set[int]:
        return {seat for seat in self.live if self.stacks[seat]}

    def _turn(self) -> int:
        """0 once the round is over."""
        able = self._with_chips()
        for seat in self.waiting:
            rivals_reach = max(self.bets[s] + self.stacks[s] for s in self.live - {seat} or {seat})
            if seat in able and rivals_reach > self.bets[seat]:
                return seat
        return 0
