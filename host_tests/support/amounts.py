"""Holding every number on a screen to the engine's, without the log that the screens read."""

import re
from contextlib import contextmanager
from unittest import mock

from holdem.app import App
from holdem.poker.betting import Betting
from holdem.ui.words import brief

CHIPS = r"(\d[\d,.]*[kM]?)"
SEAT = r"[PC](\d)"
# Cards, seats, legends and percentages, which are no amounts.
OTHER = (
    r"\|(?:[2-9][cdhs]|[PC]?\d|\d-\d|\d/\d|CALL:\d+/\d+|\d+ OUTS|SIDE POT \d)(?=\|)"
    r"|\b[PC]\d\b|[Pp]ress \d|[\d<>]+%|1-7|2 pair"
    r"|(?:\d+|[JQKA]) (?:beats|BEATS) (?:\d+|[JQKA])|\|(?:2\.5|3)(?:BB|X)|3 OF A KIND"
)


def same(shown, chips):
    return shown in (f"{chips:,}", brief(chips))


@contextmanager
def checked_amounts():
    """Yields the patterns that have matched, so that a test can show that all were tried."""
    real_draw, real_act, used = App._draw, Betting.act, set()
    last = {}

    def act(betting, action, total=0):
        seat, before = betting.turn, betting.bets[:]
        cost = real_act(betting, action, total)
        before[seat] += cost
        last.update(betting=betting, street=betting.street, put_in=before)
        return cost

    def draw(app):
        real_draw(app)
        if app.game.table.hand:
            line = "|" + "|".join(app.canvas.strings) + "|"
            for name, (pattern, holds) in _claims(app, last).items():
                for found in re.finditer(pattern, line):
                    assert holds(*found.groups()), (found.group(), app.canvas.strings)
                    used.add(name)
                line = re.sub(pattern, "|", line)
            assert not re.search(r"\d", re.sub(OTHER, "", line)), (line, app.canvas.strings)

    with mock.patch.object(App, "_draw", draw), mock.patch.object(Betting, "act", act):
        yield used


def _claims(app, last):
    table, screen = app.game.table, app.screen
    hand = table.hand
    betting, stacks, blind = hand.betting, table.stacks(), table.big_blind()
    acted = last.get("betting") is betting and last["street"] == betting.street
    put_in = last["put_in"] if acted else betting.bets

    def stakes(low, high, big=blind):
        pair = (big, 2 * big) if betting.form == "limit" else (big // 2, big)
        return same(low, pair[0]) and same(high, pair[1])

    def refund(seat, chips):
        back = put_in[int(seat)] - betting.bets[int(seat)]
        return same(chips, back) if acted else not betting.rules.side_pots or not betting.turn

    def award(names, chips):
        seats = [int(seat) for seat in re.findall(r"\d", names)]
        return any(same(chips, pot) and seats == won for pot, won in hand.awards())

    def pots(main, sides):
        shown = [main, *re.split(r" ?\+ ?", sides)]
        so_far = hand.pots_so_far()
        whole = len(shown) == len(so_far) and sum(so_far) == betting.pot()
        return whole and all(map(same, shown, so_far))

    def rises_in(hands):
        next_number = table.hands + int(hands or 1) + (not table.hand_in_play())
        return (next_number - 1) % table.rise_every == 0

    def rise(low, high, hands):
        # Large stakes leave no room to name the next ones.
        return rises_in(hands) and (not low or stakes(low, high, 2 * blind))

    def shares(*each):
        splits = [(pot, len(won)) for pot, won in hand.awards() if won[1:]]
        return any(
            all(same(one, pot // ways) or same(one, pot // ways + 1) for one in each)
            for pot, ways in splits
        )

    def effective():
        seat, live = betting.turn, [each for each in range(8) if betting.live[each]]
        had = {each: betting.stacks[each] + betting.paid[each] for each in live}
        return min(had.pop(seat), max(had.values())) - betting.paid[seat]

    def sized(chips):
        least, most = betting.wager_range()
        return same(chips, screen._total) and least <= screen._total <= most

    claims = {
        "rise": (rf"(?:, {CHIPS}[-/]{CHIPS}| UP) (?:NEXT HAND|IN (\d+) HANDS?)", rise),
        "blinds": (
            rf"They are now {CHIPS}/{CHIPS}",
            lambda small, big: same(small, blind // 2) and same(big, blind),
        ),
        "aside": (rf"{CHIPS} kept for", lambda chips: same(chips, table.aside)),
        "effective": (rf"EFF {CHIPS}", lambda chips: same(chips, effective())),
        "stakes": (rf"(?<=[| ])(?!1-7|1/2|3/4|[12]/3){CHIPS}[-/]{CHIPS}\|", stakes),
        "pots": (rf"MAIN POT {CHIPS}(?:\||  )SIDE ([^|]+)", pots),
        "all pots": (rf"ALL IN\|(?:ALL POTS|POT)\|{CHIPS}", lambda pot: same(pot, betting.pot())),
        "pot": (rf"\|POT {CHIPS}", lambda chips: same(chips, betting.pot())),
        "hand": (r"HAND (\d+)", lambda number: int(number) == table.hands),
        "award": (rf"((?:[PC]\d )+)(?:WINS|SPLIT) {CHIPS}", award),
        "shares": (rf"{CHIPS}(?: OR {CHIPS})? EACH", lambda *each: shares(*filter(None, each))),
        "odd chip": (
            rf"(?:  {SEAT} {CHIPS})+|{SEAT} {CHIPS}(?=  )",
            lambda *x: shares(x[1] or x[3]),
        ),
        "stack": (rf"{SEAT} {CHIPS}(?=\|)", lambda seat, chips: same(chips, stacks[int(seat)])),
        "move": (
            rf"(?i){SEAT} (?:calls|bets|raises to|is ALL IN for) {CHIPS}",
            lambda seat, chips: same(chips, put_in[int(seat)]),
        ),
        "refund": (rf"(?i){SEAT} gets {CHIPS} back", refund),
        "price": (rf"The ALL IN was {CHIPS}", lambda chips: same(chips, betting.to_match)),
        "blind": (
            rf"{SEAT} (?:small blind|big blind|posts) {CHIPS}",
            lambda seat, chips: (
                same(chips, betting.bets[int(seat)]) or not all(stacks[s] for s in table.players())
            ),
        ),
        "next ante": (rf"Everybody antes {CHIPS}", lambda chips: same(chips, (blind + 9) // 10)),
        "ante": (rf"ANTES {CHIPS}", lambda chips: same(chips, betting.ante)),
        "to call": (rf"(?i){CHIPS} to call", lambda chips: same(chips, betting.options()["CALL"])),
        "cap": (r"(\d) raises is", lambda cap: int(cap) == betting.rules.raise_cap),
        "out": (
            rf"{SEAT} IS OUT\|{CHIPS} is below {CHIPS}",
            lambda seat, left, least: same(left, betting.stacks[int(seat)]) and same(least, blind),
        ),
    }
    if screen.name == "sizing":
        return {
            "all in": (
                rf"{SEAT} (?:ALL IN |A){CHIPS}",
                lambda seat, chips: same(chips, betting.bets[int(seat)]) and not stacks[int(seat)],
            ),
            "wager": (rf"(?:BET|RAISE TO|ALL IN) {CHIPS}", sized),
            "faced": (rf"OVER {CHIPS}", lambda chips: same(chips, betting.to_match)),
            "step": (rf"(?:STEP |\|[-+]){CHIPS}", lambda step: step == "1" or same(step, blind)),
        } | claims
    if screen.name in ("move", "handover", "acting", "coaching"):
        return claims | {
            "option": (
                rf"(CALL|BET|RAISE) {CHIPS}",
                lambda action, chips: same(chips, betting.options()[action]),
            ),
            "mark": (
                rf"(?<=\|){SEAT}\|(?:[bRA]|C(?![1-7]\|)|(?=\d[\d.]*[kM])){CHIPS}(?=\|)",
                lambda seat, chips: chips == brief(betting.bets[int(seat)]),
            ),
        }
    grid = rf"(?<=\|){SEAT}\|{CHIPS}(?=\|)"
    return claims | {"grid": (grid, lambda seat, chips: same(chips, stacks[int(seat)]))}
