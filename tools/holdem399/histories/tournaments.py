"""What PokerStars' format says of a tournament: its heading, and who has finished."""

from holdem.game.story import Story, Tournament

_NUMERALS = (
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
)


def number(tournament: Tournament) -> int:
    """Longer than a real one, so that a tracker never adds our hands to a real tournament."""
    own: int = tournament.number
    return 399 * 10**9 + own


def heading(tournament: Tournament, game: str) -> str:
    """An amount with no currency is play money, and the 0 is the house's fee."""
    buy_in = f"{tournament.buy_in}+0" if tournament.buy_in else "Freeroll "
    return f"Tournament #{number(tournament)}, {buy_in} {game} - Level {_roman(tournament.level)}"


def finishes(story: Story) -> list[str]:
    lines = []
    for seat, place, prize in story.finishes:
        who = story.labels[seat]
        if place == 1:
            paid = f" and receives {prize}.00" if prize else ""
            lines.append(f"{who} wins the tournament{paid} - congratulations!")
        else:
            paid = f" and received {prize}.00." if prize else ""
            lines.append(f"{who} finished the tournament in {ordinal(place)} place{paid}")
    return lines


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def _roman(level: int) -> str:
    written = ""
    for value, numeral in _NUMERALS:
        times, level = divmod(level, value)
        written += numeral * times
    return written
