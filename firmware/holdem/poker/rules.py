"""The three rule sets, as data for the one engine."""

from holdem.fields import whole

LIMITS = (10, 20, 40, 60, 90)  # the lower limit, which is also the big blind
AMOUNTS = (2_000, 6_000, 10_000, 50_000, 120_000)
MOST_CHIPS = 99_999_999  # on a table
CHIPS = whole(0, MOST_CHIPS)  # the check of a saved amount

LIMIT, POT_LIMIT, NO_LIMIT = "limit", "pot-limit", "no-limit"
FORMS = (LIMIT, POT_LIMIT, NO_LIMIT)


class Rules:
    """The defaults are the card room's."""

    def __init__(
        self,
        *,
        free_check: bool = False,  # a blind is credit, not a bet to be matched
        double_open: bool = False,  # RAISE with no wager yet opens for two bets
        raise_cap: int = 3,  # raises a round at fixed limit; 0 is no cap
        side_pots: bool = True,  # without them an all-in refunds the others and ends the betting
        players_pick: bool = False,  # the five cards that a person picks are the hand that counts
        needs_blind: bool = False,  # a stack below the big blind is out of the game
        newcomer_posts: bool = True,
        last_rebuy: bool = True,  # a seat can still be taken when only one player is left
        high_card_deals: bool = True,  # otherwise the first dealer is a random seat
        big_blind_opens: bool = False,  # otherwise later rounds open left of the dealer
        big_blind_moves: bool = True,  # otherwise the dealer moves and the blinds follow
        heads_up_dealer_small: bool = True,
        river_bettor_shows: bool = True,  # otherwise the hand's last bettor shows first
    ) -> None:
        self.free_check = free_check
        self.double_open = double_open
        self.raise_cap = raise_cap
        self.side_pots = side_pots
        self.players_pick = players_pick
        self.needs_blind = needs_blind
        self.newcomer_posts = newcomer_posts
        self.last_rebuy = last_rebuy
        self.high_card_deals = high_card_deals
        self.big_blind_opens = big_blind_opens
        self.big_blind_moves = big_blind_moves
        self.heads_up_dealer_small = heads_up_dealer_small
        self.river_bettor_shows = river_bettor_shows


RULE_NAMES = ("399", "booklet", "casino")
RULES = {
    "399": Rules(
        free_check=True,
        double_open=True,
        raise_cap=0,
        side_pots=False,
        players_pick=True,
        needs_blind=True,
        newcomer_posts=False,
        last_rebuy=False,
        high_card_deals=False,
        big_blind_opens=True,
        big_blind_moves=False,
        heads_up_dealer_small=False,
        river_bettor_shows=False,
    ),
    "booklet": Rules(
        big_blind_opens=True,
        big_blind_moves=False,
        heads_up_dealer_small=False,
        river_bettor_shows=False,
    ),
    "casino": Rules(),
}
