"""The result of a tournament's hand: the pots, a rise of the blinds, and who has finished."""

from holdem.game.game import Game
from holdem.poker.hand import Hand
from holdem.poker.seats import PERSON, SEATS
from holdem.poker.table import Table
from holdem.ui import words
from holdem.ui.screens.result_pages import News, Page, pot_pages


def tournament_pages(game: Game, hand: Hand) -> list[Page]:
    table = game.table
    placed = [seat for seat in SEATS if table.dealt_kinds[seat] and table.places[seat]]
    # People come last, so that their news is what stays up.
    placed.sort(key=lambda seat: (table.dealt_kinds[seat] == PERSON, -table.places[seat], seat))
    pages = pot_pages(table, hand) + _rise(table) + [_place(game, seat) for seat in placed]
    if table.is_only_watched():
        if not placed or table.dealt_kinds[placed[-1]] != PERSON:
            pages.append(Page("WATCHING"))
        pages[-1].lines += ("DEAL: watch  FOLD: standings",)
    if table.is_only_watched() or table.champion():
        pages[-1].asks_for_a_key = True
    return pages


def _rise(table: Table) -> list[Page]:
    blind = table.big_blind()
    if table.champion() or blind == table.scheduled_blind(table.hands - 1):
        return []
    page = News("BLINDS GO UP", f"They are now {words.stakes(table)}")
    if ante := table.ante(blind):
        page.lines += (f"Everybody antes {words.chips(ante)}",)
    return [page]


def _place(game: Game, seat: int) -> Page:
    table, entry = game.table, game.entry
    place = table.places[seat]
    entrants = len([each for each in SEATS if table.kinds[each] or table.places[each]])
    standing = f"{'Joint ' * (table.places.count(place) > 1)}{words.ordinal(place)} of {entrants}"
    prize = entry.prize(table, seat) if entry else 0
    heading = f"{table.dealt_label(seat)} {'IS OUT' if place > 1 else 'HAS WON'}"
    page = News(heading, f"{standing}, for {words.money(prize)}" if prize else standing)
    if entry and place == game.place() and (opened := entry.opened(game.career, table)):
        page.lines += (f"The {opened} is open",)
    return page
