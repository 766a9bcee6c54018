"""Keeping the game on the flash: the one place that knows whether it is there."""

from micropython import const

from holdem.game.game import Game
from holdem.game.story import is_same_hand, story

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from holdem.device.unit import Unit
    from holdem.poker.hand import Hand

_FIRST_RETRY_MS = const(2_000)
_LONGEST_RETRY_MS = const(60_000)  # a try on a full flash costs an erase
_MOST_STORIES = const(4)  # that wait in RAM while nothing can be written


class Saver:
    def __init__(self, unit: "Unit", game: Game) -> None:
        self._saves, self._history, self._game = unit.saves, unit.history, game
        self._careers, self._progress = unit.careers, unit.progress
        self.failing = False  # the last write failed, so the flash has an older game
        self._changed = False
        self._untidy = False
        self._unfiled: Any = None  # the career as the saved game carries it
        self._progress_failed = False  # so it waits for the next save of the game
        self._retry_ms = self._until_retry_ms = 0
        self._hand: Hand | None = None  # the last that was seen, and whether it was over then
        self._hand_over = False
        self._stories: list[list[Any]] = []  # of finished hands, for the history
        self._maybe_stored = False  # the first of them ended before this start
        self._look_for_a_finished_hand()

    def note_change(self) -> None:
        self._changed = True

    def is_kept(self) -> bool:
        return not (self._changed or self.failing)

    def save(self) -> None:
        """Write the game, if the flash does not have it already."""
        if self.is_kept():
            return
        if self._game.table.hand is not self._hand:  # this write will replace the finished hand
            self._store_stories()
            if self._game.entry and not self._game.table.hand_in_play():
                # A tournament is taken up again, and its last hand was stored when it was left.
                self._hand, self._hand_over = self._game.table.hand, True
        self._look_for_a_finished_hand()
        snapshot = self._game.dump()
        self._untidy = self._saves.write(snapshot)
        # Never before the game, which carries the career until that is in its own file.
        self._unfiled = snapshot["career"] if self._untidy else None
        self._changed, self.failing = False, not self._untidy
        self._progress_failed = False
        longer = min(2 * self._retry_ms or _FIRST_RETRY_MS, _LONGEST_RETRY_MS)
        self._until_retry_ms = self._retry_ms = longer if self.failing else 0

    def step(self, elapsed: int) -> None:
        """Write a change at once, and try a failed write again when it is time."""
        self._until_retry_ms -= elapsed
        if self._changed or (self.failing and self._until_retry_ms <= 0):
            self.save()

    def until_retry(self, otherwise: int) -> int:
        return min(max(0, self._until_retry_ms), otherwise) if self.failing else otherwise

    def has_chores(self) -> bool:
        return self._untidy or self._is_progress_due()

    def do_a_chore(self) -> None:
        """One piece of the slow work that follows a write, done while nobody is waiting."""
        if self._file_the_career() or self._file_the_progress() or self._drop_a_stored_story():
            return
        if not ((self._stories and self._history.prepare()) or self._store_stories()):
            self._untidy = False
            self._saves.tidy()

    def finish(self) -> None:
        """Before the power may go."""
        self.save()
        self._file_the_career()
        self._progress_failed = False
        self._file_the_progress()
        self._store_stories()

    def _file_the_career(self) -> bool:
        """True if there was one to write. After a failure the next save brings it again."""
        saved, self._unfiled = self._unfiled, None
        if saved and self._careers.write(saved):
            self._game.career.filed = saved["changes"]
        return bool(saved)

    def _is_progress_due(self) -> bool:
        return self._game.progress.changed and not self._progress_failed

    def _file_the_progress(self) -> bool:
        """True if it was due."""
        if not self._is_progress_due():
            return False
        progress = self._game.progress
        progress.changed = self._progress_failed = not self._progress.write(progress.dump())
        return True

    def _look_for_a_finished_hand(self) -> None:
        table = self._game.table
        over = bool(table.hand) and not table.hand_in_play()
        is_new = table.hand is not self._hand
        if over and (is_new or not self._hand_over):
            # A hand that was loaded finished may have lost the race with a RESET, or may not.
            self._maybe_stored = is_new and not self._stories
            self._stories = self._stories[1 - _MOST_STORIES :] + [story(table)]
            self._untidy = True
        self._hand, self._hand_over = table.hand, over

    def _drop_a_stored_story(self) -> bool:
        """True if it had to look for one in the history."""
        if not self._maybe_stored:
            return False
        if is_same_hand(self._stories[0], self._history.last()):
            self._stories.pop(0)
        self._maybe_stored = False
        return True

    def _store_stories(self) -> bool:
        """True if any was stored. They wait for the save, or a start would play them again."""
        self._drop_a_stored_story()
        count = len(self._stories)
        while self._stories and not self.failing and self._history.append(self._stories[0]):
            self._stories.pop(0)
        return len(self._stories) < count
