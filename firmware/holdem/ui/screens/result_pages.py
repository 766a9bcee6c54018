"""What there is to say at the end of a hand, a page at a time."""

from micropython import const

from holdem.poker.evaluator import best_five, rank_name, score
from holdem.poker.hand import Hand
from holdem.poker.pots import shares
from holdem.poker.rules import LIMIT
from holdem.poker.seats import PERSON, SEATS
from holdem.poker.table import Table
from holdem.ui import cards, verdict, widgets, words
from holdem.ui.amounts import Amounts
from holdem.ui.canvas import WIDTH, Canvas, fitting, width
from holdem.ui.fonts import MEDIUM, SMALL, TINY

_BESIDE_CARDS = const(110)  # the middle of the room to the right of five cards
_FIVE_WIDE = const(81)  # the most that five small cards take


class Page:
    """It takes the upper half of the screen."""

    needs_ms = 0  # it must have stood for that long before the game goes on
    asks_for_a_key = False  # so the game waits there

    def __init__(self, heading: str, *lines: str) -> None:
        self.heading, self.lines = heading, lines

    def describe(self) -> list[str]:
        return [each + "." for each in (self.heading,) + self.lines]

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self.heading)
        top = 22 - 7 * len(self.lines) // 2
        for row, string in enumerate(self.lines):
            widgets.line(canvas, string, top + 7 * row)
        canvas.fill(0, widgets.GRID - 3, WIDTH, 1)


class News(Page):
    needs_ms = 1_500


class FiveCards(Page):
    def __init__(self, heading: str, five: list[int], note: str = "") -> None:
        super().__init__(heading)
        self._five, self._note = five, note

    def describe(self) -> list[str]:
        five = f"{words.hand_name(self._five)}: {words.cards(self._five)}"
        return [each + "." for each in (self.heading, self._note, five) if each]

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self.heading)
        for place, card in enumerate(self._five):
            cards.face_up(canvas, card, 18 * place, 12)
        name = words.sentence(rank_name(score(self._five))).split()
        half = (len(name) + 1) // 2
        lines = [" ".join(part) for part in (name[:half], name[half:]) if part]
        y = 24 - 4 * len(lines) - (3 if self._note else 0)
        for row, string in enumerate(lines):
            canvas.centre(string, y + 8 * row, SMALL, _BESIDE_CARDS)
        canvas.centre(self._note, 29, TINY, _BESIDE_CARDS)


class Comparison(Page):
    """The winner's five over the best that it beat, or tied with, and what decided it."""

    def __init__(self, heading: str, notes: list[str], hands: list[tuple[str, list[int]]]) -> None:
        super().__init__(heading, *notes)
        self._hands = hands
        self._fives = hands[0][1], hands[1][1]

    def describe(self) -> list[str]:
        said = [f"{label}'s five: {words.cards(five)}." for label, five in self._hands]
        return super().describe() + said + [verdict.reason(*self._fives, spoken=True) + "."]

    def draw(self, canvas: Canvas) -> None:
        reason, top = verdict.reason(*self._fives), 13 if self.lines else 10
        if self.lines:
            canvas.centre(self.heading, 0, fitting(self.heading, WIDTH, SMALL, TINY))
            self._draw_notes(canvas)
        else:
            canvas.centre(self.heading, 0, fitting(self.heading, WIDTH, MEDIUM, SMALL, TINY))
        decider = verdict.deciding_place(*self._fives)
        indent = max([width(label) for label, _ in self._hands]) + 5
        left = (WIDTH - _FIVE_WIDE - indent) // 2
        for row, (label, five) in enumerate(self._hands):
            x, y = left + indent, top + (8 if self.lines else 9) * row
            canvas.text(label, left, y + 1)
            for place, card in enumerate(five):
                after = cards.in_line(canvas, [card], x, y)
                if place == decider and not self.lines:  # under a note there is no room
                    canvas.fill(x, y + 7, after - x - 2, 1)
                x = after
        if self.lines:
            canvas.centre(reason.upper(), 29, TINY)
        else:
            widgets.line(canvas, reason, 28)

    def _draw_notes(self, canvas: Canvas) -> None:
        if self.lines[1:]:
            canvas.text(self.lines[0], 0, 7, TINY)
            canvas.right(self.lines[1], 7, TINY)
        else:
            canvas.centre(self.lines[0], 7, TINY)


def pages_of(table: Table, hand: Hand, amounts: Amounts) -> list[Page]:
    news = _rise(table, hand) + _out(table, hand)
    return pot_pages(table, hand, amounts) + _missed(table, hand) + news


def people_out(table: Table) -> list[int]:
    """Those who lost their chips in the last hand, and whose seats are still empty."""
    gone = [seat for seat in SEATS if table.dealt_kinds[seat] and not table.kinds[seat]]
    people = [seat for seat in gone if table.dealt_kinds[seat] == PERSON or seat in table.minded]
    return [seat for seat in people if not table.taken[seat]]


def pot_pages(table: Table, hand: Hand, amounts: Amounts) -> list[Page]:
    pots = hand.pots()
    pages: list[Page] = []
    for place, (chips, winners) in enumerate(hand.awards()):
        names = [table.dealt_label(seat) for seat in winners]
        heading = f"{' '.join(names)} {'SPLIT' if winners[1:] else 'WINS'} {amounts.full(chips)}"
        if width(heading, TINY) > WIDTH:
            heading = f"{len(names)} PLAYERS SPLIT {amounts.full(chips)}"
        note = f"SIDE POT {place}" if place else "MAIN POT" if pots[1:] else ""
        beaten = [seat for seat in pots[place][1] if seat not in winners]
        if beaten or winners[1:]:
            other = max(beaten, key=lambda seat: score(hand.fives[seat])) if beaten else winners[1]
            hands = [(table.dealt_label(s), best_five(hand.fives[s])) for s in (winners[0], other)]
            room = WIDTH - (width(note, TINY) + 6 if note else 0)
            notes = [each for each in (note, _shares(names, chips, amounts, room)) if each]
            pages.append(Comparison(heading, notes, hands))
        elif five := hand.fives[winners[0]]:
            pages.append(FiveCards(heading, five, note))
        else:
            pages.append(Page(heading, "Everybody else folded"))
    return pages


def _shares(names: list[str], chips: int, amounts: Amounts, room: int) -> str:
    if len(names) == 1:
        return ""
    each = [amounts.full(share) for share in shares(chips, len(names))]
    if each[0] == each[-1]:
        return f"{each[0]} EACH"
    listed = "  ".join([f"{name} {share}" for name, share in zip(names, each)])
    if width(listed, TINY) <= room:
        return listed
    either = f"{each[0]} OR {each[-1]} EACH"
    return either if width(either, TINY) <= room else f"ABOUT {each[-1]} EACH"


def _missed(table: Table, hand: Hand) -> list[Page]:
    if not hand.betting.rules.players_pick:
        return []
    return [
        FiveCards(f"{table.dealt_label(seat)} MISSED THIS", best_five(hand.cards(seat)))
        for seat in hand.showing_order()
        if table.dealt_kinds[seat] == PERSON and score(hand.fives[seat]) < score(hand.cards(seat))
    ]


def rise_page(table: Table, heading: str) -> Page:
    page = News(heading, f"They are now {words.blinds(table)}")
    if table.in_force("form") == LIMIT:
        page.lines += (f"The limits are {words.stakes(table)}",)
    if ante := table.ante(table.big_blind()):
        page.lines += (f"Everybody antes {words.chips(ante)}",)
    return page


def _rise(table: Table, hand: Hand) -> list[Page]:
    risen = table.rise_every and table.big_blind() == 2 * hand.betting.big_blind
    return [rise_page(table, "BLINDS DOUBLE")] if risen and not table.champion() else []


def _out(table: Table, hand: Hand) -> list[Page]:
    pages: list[Page] = []
    for seat in people_out(table):
        left, lines = hand.betting.stacks[seat], ["No chips are left"]
        if left:
            lines = [f"{left:,} is below {table.big_blind():,}", "It is kept for the champion"]
        welcome = table.is_free(seat) and table.can_afford(seat)
        if welcome:
            lines.append(f"Press {seat} to come back")
        page = News(f"{table.dealt_label(seat)} IS OUT", *lines)
        page.asks_for_a_key = welcome
        pages.append(page)
    return pages
