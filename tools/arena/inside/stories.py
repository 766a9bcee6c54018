"""A hand on one line, with every player's cards, for a person to read."""

from holdem.poker.actions import BOARD_SIZES, FOLD, PREFLOP
from holdem.poker.cards import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from holdem.poker.hand import Hand


def named(cards: list[int]) -> str:
    return "".join(map(card_name, cards))


def tell(hand: "Hand", hero: int = 0, with_stacks: bool = False) -> str:
    """A star marks the hero. With no stacks, those who fold before paying a chip are left out."""
    words, street = [], PREFLOP
    for event in hand.betting.log:
        if event.street != street:
            words.append(
                f"[{named(hand.full_board[BOARD_SIZES[street] : BOARD_SIZES[event.street]])}]"
            )
            street = event.street
        gone_at_once = event.kind == FOLD and not hand.betting.paid[event.seat]
        if event.chosen and (with_stacks or event.seat == hero or not gone_at_once):
            who = "*" * (event.seat == hero) + named(sorted(hand.holes[event.seat], reverse=True))
            if with_stacks and street == PREFLOP:
                who += f"({hand.betting.log.opening[event.seat]})"
            total = f" {event.total}" if event.chips else ""
            words.append(f"{who} {event.kind.lower()}{total},")
    return " ".join(words).rstrip(",")
