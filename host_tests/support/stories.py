"""Finished hands for the record, the last hand and the histories."""

import json
import random

from holdem.device.history import History
from holdem.device.ram import RamFolder
from holdem.game.game import Game
from holdem.game.story import Story, story
from holdem.poker.actions import CALL, CHECK, FOLD
from holdem.poker.seats import COMPUTER
from support import engine


def told(table):
    """As it comes back from the flash."""
    return Story(json.loads(json.dumps(story(table))))


def on_the_flash(stored):
    """The files of a history of those stories."""
    folder = RamFolder()
    history = History(folder)
    assert all(map(history.append, stored))
    return {f"/history/{name}": data for name, data in folder.files.items()}


def stored_hands(count):
    return json.loads(
        json.dumps([story(table) for table in random_hands("casino", "limit", count)])
    )


def scripted(rules, stacks, script, form="limit", **fixed):
    table = engine.deal(rules, stacks, form, **fixed)
    engine.play(table, script)
    engine.finish(table)
    return table


def too_long_to_keep():
    return scripted("casino", [120_000] * 2, 100 * "2 raise, 1 raise," + "2 fold", "no-limit")


def game_of(rules, form="limit", kinds="PCCCCCC", **settings):
    game = Game()
    game.table = engine.seated(rules, [at for at, kind in enumerate(kinds, 1) if kind != " "], form)
    for seat, kind in enumerate(kinds, 1):
        if kind == COMPUTER:
            game.table.cycle_seat(seat)
    for name, value in settings.items():
        setattr(game.table, name, value)
    game.table.set_amount(game.table.amount)
    return game


def play_at_random(game, dice):
    game.deal(dice.randbytes(4))
    hand = game.table.hand
    while engine.next_turn(game.table):
        options = list(hand.betting.options())
        weights = [{FOLD: 2, CALL: 5, CHECK: 5}.get(action, 3) for action in options]
        least, most = hand.betting.wager_range()
        total = dice.choice([least, least, min(most, 2 * least), dice.randint(least, most)])
        hand.betting.act(dice.choices(options, weights)[0], total)
    engine.show_down(game.table)
    game.settle(hand)


def random_hands(rules, form, count, seed=1, short=False, **settings):
    """Yields the table after each payout. Players go out, and others take their seats."""
    dice = random.Random(seed)
    game = None
    for _ in range(count):
        if not game or game.table.champion() or game.table.hands == 12:
            kinds = list("PC" + "".join(dice.choices("PC  ", k=5)))
            dice.shuffle(kinds)
            game = game_of(rules, form, kinds, **settings)
        table = game.table
        if (seat := dice.randint(1, 21)) <= 7 and table.is_free(seat) and not table.kinds[seat]:
            table.cycle_seat(seat)
        if short:
            least = 10 if rules == "399" else 1
            game.rig.stacks = {seat: dice.randint(least, 120) for seat in table.players()}
        play_at_random(game, dice)
        yield table
