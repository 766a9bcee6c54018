"""The career's tournaments on the real game, with a stand-in for the owner."""

from arena.inside import match, players, roster, stories
from arena.inside.follower import Follower
from holdem.career import rates, rooms
from holdem.career.entry import OWNER
from holdem.game.game import Game
from holdem.players.characters import SLIGHTLY, TIGHT_AGGRESSIVE
from holdem.players.odds.icm import WHOLE, Stakes
from holdem.poker.shuffle import mix
from holdem.poker.tournament import is_bubble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from holdem.poker.hand import Hand

_WORTH_WEIGHING = 20  # a pot with less than this part of all the chips has its luck left in


class _Tournament:
    def __init__(self, game: Game, room: int, hero: str, waived: bool) -> None:
        game.enter(room, waived)
        self.game, self.prizes = game, game.table.prizes
        self._owner, self._cast = roster.player(hero), players.Shipped(game.level())
        self._cast.computers = game.computers
        self._owner.prizes = self._cast.prizes = self.prizes
        self.luck = 0  # the owner's, in thousandths of icm.WHOLE

    def play_hand(self) -> "Hand":
        game, owner = self.game, self._owner
        newcomers = game.table.newcomers
        game.deal(b"")
        hand, seed = game.table.hand, mix(game.pool + b"owner")
        assert hand
        if isinstance(owner, Follower):
            owner.company = game.company()
        owner.begin(seed, newcomers)
        owner.take_style(OWNER, SLIGHTLY + TIGHT_AGGRESSIVE)
        self.luck += match.play_hand(hand, OWNER, owner, self._cast, self._expectation)
        game.settle(hand)
        if hand.holes[OWNER]:
            owner.end(hand)
        return hand

    def _expectation(self, hand: "Hand") -> int:
        """The owner's, by the Independent Chip Model, if the hand were now checked down."""
        betting = hand.betting
        if not hand.holes[OWNER] or _WORTH_WEIGHING * betting.pot() < sum(betting.log.opening):
            return 0
        stakes, worths = Stakes(betting, self.prizes), []
        stakes.matter = True  # so that heads-up is counted in prizes too
        for seat in range(8):
            if betting.live[seat]:
                worth = stakes.worth(stakes.stacks_after(betting.paid, seat), OWNER)
                worths.append((worth, match.equity(hand, seat, 400)))
        least = min(worths)[0]  # taken from each, so that the trials' errors count for less
        return sum([(worth - least) * equity for worth, equity in worths])


def in_a_room(terms: "dict[str, Any]") -> "dict[str, Any]":
    """Tournaments in which nobody has met. Each is played to its end if terms["to_the_end"]."""
    found: dict[str, Any] = {"places": [], "prizes": [], "luck": [], "lasted": [], "hands": []}
    deeds = [[0] * 4 for _ in range(8)]  # by the size of the table: hands, played, raised, shown
    bubbles: list[str] = []
    for number in range(terms["tournaments"]):
        game = Game()
        game.pool = f"{terms['seed']} {number}".encode()
        tournament, lasted = _Tournament(game, terms["room"], terms["hero"], True), 0
        while not (game.table.champion() if terms["to_the_end"] else game.place()):
            hand = tournament.play_hand()
            dealt = 8 - hand.holes.count([])
            if hand.holes[OWNER]:
                lasted += 1
                for at, did in enumerate((True,) + rates.deeds(hand, OWNER)):
                    deeds[dealt][at] += did
            if is_bubble(tournament.prizes, dealt) and len(bubbles) < terms["stories"]:
                bubbles.append(f"{hand.betting.big_blind}: {stories.tell(hand, OWNER, True)}")
        assert game.entry
        found["places"].append(game.place())
        found["prizes"].append(game.entry.prize(game.table, OWNER))
        found["luck"].append(tournament.luck * sum(tournament.prizes) // (1000 * WHOLE))
        found["lasted"].append(lasted)
        found["hands"].append(game.table.hands)
    found["deeds"], found["stories"] = deeds, bubbles
    return found


def to_the_last_room(terms: "dict[str, Any]") -> int:
    """Always in the best room that he can enter: the tournaments that it took, or 0 if too many."""
    game = Game()
    game.pool = terms["seed"].encode()
    career = game.career
    for played in range(terms["tournaments"] + 1):
        if not career.why_not(rooms.LAST):
            return played
        tournament = _Tournament(game, career.best_room(), terms["hero"], False)
        while not game.place():
            tournament.play_hand()
    return 0
