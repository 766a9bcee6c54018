"""A card is the int `rank * 4 + suit`: ranks 0-12 are two to ace, and suits 0-3 are c, d, h, s."""

# Tuples, because indexing a string makes a new one, which is slow on MicroPython.
RANKS = tuple("23456789TJQKA")
SUITS = tuple("cdhs")


def card_name(card: int) -> str:
    return RANKS[card >> 2] + SUITS[card & 3]


def parse_cards(text: str) -> list[int]:
    """Read cards as people type them: "As Kd", "as,10H" or "AsKd"."""
    if not isinstance(text, str):
        raise ValueError(f"cards are a string such as 'As Kd', not {repr(text)}")
    cards: list[int] = []
    for word in text.replace(",", " ").split():
        letters = word.replace("10", "T")
        for at in range(0, len(letters), 2):
            rank, suit = letters[at].upper(), letters[at + 1 : at + 2].lower()
            if rank not in RANKS or suit not in SUITS:
                raise ValueError(f"'{word}' is not a card: write rank and suit, as in As or 10h")
            cards.append(RANKS.index(rank) * 4 + SUITS.index(suit))
    check_distinct(cards)
    return cards


def check_distinct(cards: list[int]) -> None:
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise ValueError(f"{card_name(card)} is given twice")
