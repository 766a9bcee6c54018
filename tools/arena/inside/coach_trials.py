"""Putting the coach to the test: following it, being rated by it, and having it grade others."""

from arena.inside import match, players
from arena.inside.follower import STRANGERS, Follower
from arena.inside.replay import no_limit_hand, turn_up
from holdem.players.characters import STYLES
from holdem.players.coach.advice import GRADES
from holdem.players.coach.coach import Coach, Company
from holdem.players.coach.profiles import A_PERSON
from holdem.poker.actions import FOLD
from holdem.poker.shuffle import mix
from holdem.study.marks import marks_of
from holdem.study.played_hand import PlayedHand
from holdem.study.rating import Rating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from holdem.poker.hand import Hand


def _sitting(
    terms: "dict[str, Any]", hero: players.Player, seat: int
) -> "Iterator[tuple[Hand, Company, int]]":
    """Yields each hand once it is over, what was known before it, and the hero's luck in it."""
    rival, turn = players.Shipped(terms["rival"]), terms["sitting"]
    styles = [(turn + each * (terms["seats"] > 2)) % len(STYLES) for each in range(8)]
    rival.computers.styles = styles
    known = [A_PERSON if each == seat else style for each, style in enumerate(styles)]
    expectation = match.in_chips(seat) if isinstance(hero, Follower) else None
    for deal in range(terms["deals"]):
        seed = mix(f"{terms['seed']} {turn} {deal}".encode())
        hand = match.deal(terms, deal, seed)
        company = Company(terms["rival"], known, rival.computers.counts, ())
        if isinstance(hero, Follower):
            hero.company = company
        hero.begin(mix(seed + b"hero"), [])
        rival.begin(mix(seed + b"rival"), [])
        luck = match.play_hand(hand, seat, hero, rival, expectation)
        hand.pay_out()
        hero.end(hand)
        rival.end(hand)
        yield hand, company, luck


def follow(terms: "dict[str, Any]") -> "dict[str, list[int]]":
    """Each deal is played from every seat. What he won on each, in thousandths of a chip."""
    won, hero = [0] * terms["deals"], Follower()
    for seat in range(1, terms["seats"] + 1):
        for deal, (hand, _, luck) in enumerate(_sitting(terms, hero, seat)):
            won[deal] += 1000 * (hand.betting.stacks[seat] - hand.betting.log.opening[seat]) - luck
    return {"won": won, "river_calls": hero.river_calls}


def rate(terms: "dict[str, Any]") -> int:
    """The rating of one who always calls, or of a level in one of its styles."""
    hero = players.Player() if terms["hero"] == "caller" else players.Shipped(terms["hero"])
    if isinstance(hero, players.Shipped):
        hero.computers.styles[1] = terms["style"]
    rating = Rating()
    for number, (hand, company, _) in enumerate(_sitting(terms, hero, 1)):
        played = PlayedHand()
        played.copy_from(hand, terms["rules"], company, [1])
        played.rated = 1
        rating.count(str(number), players.finished(marks_of(played, {})))
    return rating.value()


def grade(terms: "dict[str, Any]") -> list[str]:
    """For each choice among strangers: a digit for its grade, then one for each other action's."""
    answers = []
    for holes, board, moves in terms["hands"]:
        hand = no_limit_hand(holes, board, [10_000] * len(holes))
        coaches: dict[int, Coach] = {}
        for street, seat, verb, total in moves:
            turn_up(hand, street)
            move = {"f": (FOLD, 0), "cc": players.stay(hand), "cbr": players.wager(hand, total)}[
                verb
            ]
            if seat not in coaches:
                coaches[seat] = Coach(hand, STRANGERS)
            advice = players.finished(coaches[seat].advise())
            given = players.finished(coaches[seat].judge(advice, *move))[1]
            others = [each for action, each in advice.grades.items() if action != move[0]]
            answers.append("".join([str(GRADES.index(each)) for each in [given] + others]))
            hand.betting.act(*move)
    return answers
