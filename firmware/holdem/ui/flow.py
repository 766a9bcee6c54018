"""Moving the game on, and choosing the screen that comes next."""

from micropython import const

from holdem.game.game import Game
from holdem.poker.hand import BETTING, DEALING, OVER, SHOWDOWN, Hand
from holdem.poker.seats import PERSON, SEATS
from holdem.ui.screens import notices
from holdem.ui.screens.acting import Acting
from holdem.ui.screens.all_in import AllIn
from holdem.ui.screens.champion import Champion
from holdem.ui.screens.coaching import Coaching
from holdem.ui.screens.dealer import Cut, Dealer
from holdem.ui.screens.handover import Handover
from holdem.ui.screens.result import Result
from holdem.ui.screens.screen import Screen
from holdem.ui.screens.setup import Setup
from holdem.ui.screens.showdown import Showdown, Shown
from holdem.ui.screens.standings import tournament_end

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence


class Flow:
    def __init__(self, game: Game, entropy: "Callable[[], bytes]") -> None:
        self.game, self._entropy = game, entropy
        self._forget()

    def _forget(self) -> None:
        self._looked = False  # since power-on, so that cards may stay up
        self._hurried = False
        self._paid_out = False  # and the result is not up yet
        self._skipping: Screen | None = None  # stays up while computers play a hand out unseen
        self._to_next_turn = False  # and he wants nothing else shown before his next turn
        self._turned_up = False  # the hands of an all-in
        self._queue: list[Screen] = []
        self._thought: Iterator[tuple[str, int] | None] | None = None
        self._decision: tuple[str, int] | None = None

    @property
    def _hand(self) -> Hand:
        assert self.game.table.hand
        return self.game.table.hand

    def resume(self, heading: str = "") -> Screen:
        """The game as it stands, with every card face down. It changes nothing."""
        self._forget()
        hand = self.game.table.hand_in_play()
        if hand and not self.game.awaited():
            return notices.Move(self.game, 0, hand.betting.turn, "The hand goes on")
        return self._waiting_screen(heading)

    def open_seat(self) -> int:
        """The person whose cards stay up because he plays alone, or 0."""
        kinds = self.game.table.dealt_kinds
        wanted = self.game.options.cards_stay_up or self.game.table.usual  # as in a quick game
        alone = wanted and self._looked and kinds.count(PERSON) == 1
        return kinds.index(PERSON) if alone else 0

    def look(self) -> Screen:
        self._looked = True
        if self.game.options.coach:
            return Coaching(self.game)
        return Acting(self.game)

    def deal(self, first: "Sequence[Screen]", skipping: bool = False) -> None:
        game = self.game
        cut = game.deal(self._entropy())
        self._forget()
        self._looked = True
        if skipping:
            self._skip_to_a_turn()
            return
        self._queue = list(first)
        if cut:
            self._queue.append(Cut(game, cut))
        self._queue.append(Dealer(game))
        self._queue += notices.of_deal(game, self.open_seat())

    def act(self, action: str, total: int = 0) -> None:
        self._hand.betting.act(action, total)
        self._thought = self._decision = None
        self._queue = notices.of_last_move(self.game, self.open_seat())

    def show_five(self, picked: "list[int] | None" = None) -> None:
        seat = self._hand.next_to_show()
        self._hand.show(picked)
        self._queue = [] if self._turned_up else [Shown(self.game, seat)]

    def hurry(self) -> None:
        self._hurried = True
        if not self._skipping and self.game.table.only_computers_left():
            self._skipping = notices.Move(
                self.game, 0, 0, "The computers play on...", note="A moment"
            )

    def skip(self) -> bool:
        """On to the next turn of a person, if all of them have folded. True if they have."""
        table = self.game.table
        if not table.hand or PERSON not in table.kinds or self._is_a_person_in():
            return False
        self._skip_to_a_turn()
        return True

    def _skip_to_a_turn(self) -> None:
        self._to_next_turn = True
        self._skipping = notices.Move(self.game, 0, 0, "On to your next turn...", note="A moment")
        self._queue = [self._skipping] * bool(self.game.table.hand_in_play())

    def _is_a_person_in(self) -> bool:
        kinds, live = self.game.table.dealt_kinds, self._hand.betting.live
        return PERSON in [kinds[seat] for seat in SEATS if live[seat]]

    def is_busy(self) -> bool:
        """Whether there is work to do at once, whatever the passing screen's pause."""
        return self._hurried or self._paid_out or bool(self._skipping) or self.has_to_think()

    def has_to_think(self) -> bool:
        hand = self.game.table.hand
        return bool(hand and hand.betting.turn and not self._decision and not self.game.awaited())

    def think(self) -> None:
        """One slice. It is done while the last move shows, so its length gives nothing away."""
        if not self._thought:
            game, prizes = self.game, self.game.table.prizes_paid()
            self._thought = game.computers.think(self._hand, game.level(), game.trials, prizes)
        self._decision = next(self._thought)

    def next_screen(self) -> "Screen | None":
        """None after a payout, which is work enough for one step: ask again."""
        self._hurried = self._paid_out = False
        while not self._queue:
            if not self.game.table.hand_in_play() or self.game.awaited():
                self._skipping = None
                screen = self._waiting_screen()
                self._to_next_turn = False
                return screen
            self._move_on()
            if self._paid_out:
                return None
        screen = self._queue.pop(0)
        return self._skipping or screen

    def _move_on(self) -> None:
        """One step of a hand that waits for no person."""
        game, hand = self.game, self._hand
        stage = hand.stage()
        if self._to_next_turn and stage in (DEALING, SHOWDOWN) and self._is_a_person_in():
            self._skipping, self._to_next_turn = None, False  # a blind has put him all in
        if stage == BETTING:
            assert self._decision
            self.act(*self._decision)
        elif stage == DEALING and hand.is_face_up():
            if self._turned_up:
                hand.next_street()
            self._turned_up = True
            self._queue = [self._skipping or AllIn(game)]
        elif stage == DEALING:
            hand.next_street()
            self._queue = [notices.of_street(game, self.open_seat())]
        elif stage == SHOWDOWN:
            self.show_five()
        else:
            game.settle(hand)
            self._paid_out = True

    def _waiting_screen(self, heading: str = "") -> Screen:
        game, table = self.game, self.game.table
        if not table.hand:
            return Setup(game, heading)
        if table.crowned and table.in_force("tournament"):
            return tournament_end(game)
        if table.crowned:
            return Champion(game)
        stage = table.hand.stage()
        if stage == OVER:
            return Result(game, self._to_next_turn)
        if stage == BETTING:
            return self.look() if self.open_seat() else Handover(game)
        return Showdown(game)
