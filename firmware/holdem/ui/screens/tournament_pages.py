"""The result of a tournament's hand: the pots, a rise, the bubble, and who has finished."""

from holdem.game.game import Game
from holdem.poker.hand import Hand
from holdem.poker.seats import PERSON, SEATS
from holdem.poker.table import Table
from holdem.ui import words
from holdem.ui.amounts import Amounts
from holdem.ui.screens.result_pages import News, Page, pot_pages, rise_page


def tournament_pages(game: Game, hand: Hand, amounts: Amounts) -> list[Page]:
    table = game.table
    placed = [seat for seat in SEATS if table.dealt_kinds[seat] and table.places[seat]]
    placed.sort(key=lambda seat: (-table.places[seat], seat))
    people = [seat for seat in placed if table.dealt_kinds[seat] == PERSON]
    pages = pot_pages(table, hand, amounts) + _rise(table)
    pages += [_place(game, seat) for seat in placed if seat not in people]
    pages += _money(table, len(placed))
    pages += [_place(game, seat) for seat in people]  # last, so that their news is what stays up
    if table.is_only_watched():
        if not people:
            pages.append(Page("WATCHING"))
        pages[-1].lines += ("DEAL: watch  FOLD: standings",)
    if table.is_only_watched() or table.champion():
        pages[-1].asks_for_a_key = True
    return pages


def _rise(table: Table) -> list[Page]:
    if table.champion() or table.big_blind() == table.scheduled_blind(table.hands - 1):
        return []
    return [rise_page(table, "BLINDS GO UP")]


def _money(table: Table, just_out: int) -> list[Page]:
    """The bubble has begun, or has burst."""
    left, prizes = len(table.players()), "Prizes " + words.prizes(table)
    if not just_out or left < 2 or PERSON not in table.kinds:
        return []
    if table.is_on_the_bubble():
        return [News("THE BUBBLE", "The next out wins nothing", prizes)]
    if left <= len(table.prizes_paid()) < left + just_out:
        return [News("IN THE MONEY", "All who are left are paid", prizes)]
    return []


def _place(game: Game, seat: int) -> Page:
    table, entry = game.table, game.entry
    place = table.places[seat]
    joint = "Joint " * (table.places.count(place) > 1)
    standing = f"{joint}{words.ordinal(place)} of {len(table.entrants())}"
    if prize := words.prize(table, seat):
        standing += f", for {prize}"
    fate = "HAS LEFT" if table.taken[seat] else "IS OUT" if place > 1 else "HAS WON"
    page = News(f"{table.dealt_label(seat)} {fate}", standing)
    if entry and place == game.place() and (opened := entry.opened(game.career, table)):
        page.lines += (f"The {opened} is open",)
    return page
