"""Moving the game on, and choosing the screen that comes next.

Screens are imported where they are first needed, so that a start loads only the one it shows.
"""

from micropython import const

from holdem.poker.hand import BETTING, DEALING, OVER, SHOWDOWN
from holdem.poker.seats import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from holdem.poker.hand import Hand
    from holdem.ui.screens.screen import Screen
    from holdem.ui.ui import Ui


class Flow:
    def __init__(self, ui: "Ui") -> None:
        self.ui, self.game = ui, ui.game
        self.trials: int | None = None  # fewer than the shipped number, for fuzzing
        self.untold = False  # a hand has ended and is not in the history yet
        # Unsaved, but a start from the save would make the very same moves and deal the same cards.
        self.replayable = False
        self._forget()

    def _forget(self) -> None:
        self.looked = False  # since power-on, so that cards may stay up
        self.skipping = False  # no person is left in the hand, and DEAL asked for the result
        self._queue: list[Screen] = []
        self._thought: Iterator[tuple[str, int] | None] | None = None
        self._decision: tuple[str, int] | None = None

    def resume(self) -> None:
        """Show the game as it stands, with every card face down, and change nothing."""
        self._forget()
        hand = self.game.table.hand_in_play()
        if hand and not self.awaited():
            from holdem.ui.screens.notices import Move

            self.ui.show(Move(self.ui, hand.betting.turn, "The hand goes on"))
        else:
            self.go_on()

    def awaited(self) -> int:
        """The person whom the hand waits for, or 0."""
        hand, seat = self.game.table.hand, 0
        if hand:
            seat = hand.betting.turn
            picking = hand.betting.rules.players_pick and not self.game.options.auto_pick
            if picking and hand.stage() == SHOWDOWN:
                seat = hand.next_to_show()
        return seat if self.game.table.kinds[seat] == PERSON else 0

    def open_seat(self) -> int:
        """The person whose cards stay up because he plays alone, or 0."""
        kinds = self.game.table.dealt_kinds
        alone = self.game.options.cards_stay_up and self.looked and kinds.count(PERSON) == 1
        return kinds.index(PERSON) if alone else 0

    def deal(self) -> None:
        from holdem.ui.screens import notices

        draw = self.game.deal(self.ui.unit.entropy())
        self.looked = self.ui.unsaved = True
        self._queue = notices.of_deal(self.ui, draw)
        self.go_on()

    def act(self, hand: "Hand", action: str, total: int = 0) -> None:
        from holdem.ui.screens import notices

        seat, put_in = hand.betting.turn, hand.betting.bets[:]
        self.ui.unsaved = self.ui.unsaved or not self._decision
        cost = hand.betting.act(action, total)
        put_in[seat] += cost
        self._thought = self._decision = None
        self._changed(notices.of_action(self.ui, hand, seat, action, put_in))

    def show_five(self, hand: "Hand", picked: "list[int] | None" = None) -> None:
        from holdem.ui.screens.showdown import Shown

        seat = hand.next_to_show()
        hand.show(picked)
        self.ui.unsaved = self.ui.unsaved or bool(picked)
        self._changed([Shown(self.ui, seat, 1 if picked else 3)])

    def has_to_think(self) -> bool:
        hand = self.game.table.hand
        return bool(hand and hand.betting.turn and not self._decision and not self.awaited())

    def think(self, hand: "Hand") -> None:
        """One slice. It is done while the last move shows, so its length gives nothing away."""
        if not self._thought:
            self._thought = self.game.computers.think(hand, self.game.options.level, self.trials)
        self._decision = next(self._thought)

    def go_on(self) -> None:
        hand = self.game.table.hand_in_play()
        if self._queue:
            self._show_next()
        elif not hand or self.awaited():
            self.skipping = False
            self.ui.unsaved = self.ui.unsaved or self.replayable
            self.ui.show(self._waiting_screen())
        elif self._decision:
            self.act(hand, *self._decision)
        elif hand.stage() == DEALING:
            from holdem.ui.screens import notices

            hand.next_street()
            self._changed([notices.of_street(self.ui, hand)])
        elif hand.stage() == SHOWDOWN:
            self.show_five(hand)
        else:
            from holdem.ui.screens import result

            self.game.settle(hand)
            self.untold = self.ui.unsaved = True
            self.ui.cue = "win"
            self._changed([] if self.skipping else result.awards(self.ui))

    def _changed(self, notices: "list[Screen]") -> None:
        self.replayable = True
        self._queue = notices
        self.go_on()

    def _show_next(self) -> None:
        notice = self._queue.pop(0)
        if self.skipping:
            self.ui.screen = notice  # not drawn
        else:
            self.ui.show(notice)
            self.ui.cue = notice.cue or self.ui.cue

    def _waiting_screen(self) -> "Screen":
        ui, table = self.ui, self.game.table
        if not table.hand:
            from holdem.ui.screens.setup import Setup

            return Setup(ui)
        if table.crowned:
            from holdem.ui.screens.champion import Champion

            return Champion(ui)
        stage = table.hand.stage()
        if stage == OVER:
            from holdem.ui.screens.result import Result

            ui.guard()
            return Result(ui)
        if stage == BETTING:
            from holdem.ui.screens import handover

            if self.open_seat():
                ui.guard_against_deal()
                return handover.acting(ui)
            return handover.Handover(ui)
        from holdem.ui.screens.showdown import Showdown

        return Showdown(ui)
