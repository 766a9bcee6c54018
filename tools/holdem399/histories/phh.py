"""Hands in the Poker Hand History format, which study tools such as PokerKit read.

PHH knows card-room rules only. Where a hand leaves them its actions stop, the rest follows as
commentary, and `_not_expressible` says why.
"""

import json

from holdem.game.story import BOARD, SHOW, Story
from holdem.poker.actions import BOARD_SIZES, FOLD
from holdem.poker.events import NEWCOMER_BLIND, SMALL_BLIND, Event
from holdem.poker.rules import LIMIT, RULES
from holdem399.histories import tournaments
from holdem399.histories.card_room import FORCED, CardRoom, departures
from holdem399.histories.text import finishing_stacks, names, sentence

_MARK = "_not_expressible"


def dumps(stories: list[Story]) -> str:
    """A .phhs file: the hands as tables numbered from 1. TOML and JSON write these alike."""
    lines = []
    for at, story in enumerate(stories, 1):
        lines.append(f"[{at}]")
        for name, value in fields(story):
            text = json.dumps(value)
            if name == "actions":
                text = "[\n    " + text[1:-1].replace('", "', '",\n    "') + ",\n]"
            lines.append(f"{name} = {text}")
        lines.append("")
    return "\n".join(lines)


def objection(story: Story) -> str:
    """Why this hand's actions stop early, or nothing."""
    reasons = _actions(story, _room(story))[1]
    return reasons[0] if reasons else ""


def fields(story: Story) -> list[tuple[str, object]]:
    room, tournament = _room(story), story.tournament
    seats, blind = room.seats, story.big_blind
    actions, reasons = _actions(story, room)
    finishing = finishing_stacks(story)
    limit = story.form == LIMIT
    hand = (
        # PHH has no code for pot-limit hold'em, and every pot-limit bet is legal at no-limit.
        ("variant", "FT" if limit else "NT"),
        ("ante_trimming_status", True if story.ante else None),
        ("antes", [story.ante] * len(seats)),
        ("blinds_or_straddles", _blinds(story, seats)),
        ("small_bet" if limit else "min_bet", blind),
        ("big_bet", 2 * blind if limit else None),
        ("starting_stacks", [story.opening[seat] for seat in seats]),
        ("actions", actions),
        ("event", tournament and f"Hold'em 399 tournament {tournaments.number(tournament)}"),
        ("level", tournament and tournament.level),
        ("hand", story.number),
        ("seats", seats),
        ("seat_count", 7),
        ("players", [story.labels[seat] for seat in seats]),
        ("finishing_stacks", [finishing[seat] for seat in seats]),
        ("_rules", story.rules_name),
        ("_betting", story.form),
        ("_dealer", story.dealer),
        (_MARK, reasons or None),
    )
    return [(name, value) for name, value in hand if value is not None]


def _room(story: Story) -> CardRoom:
    """PHH has no button: the players are listed in the order in which they act after the flop."""
    last = story.big_seat - 1 if RULES[story.rules_name].big_blind_opens else story.dealer
    return CardRoom(story, last)


def _blinds(story: Story, seats: list[int]) -> list[int]:
    posted = {story.big_seat: story.big_blind}  # in full, as the others owe it even if he is short
    for event in story.log:
        if event.kind == SMALL_BLIND:
            posted[event.seat] = event.chips
        elif event.kind == NEWCOMER_BLIND:
            posted[event.seat] = -event.chips  # a positive one would be a straddle, and act last
    blinds = [posted.get(seat, 0) for seat in seats]
    return blinds[::-1] if len(seats) == 2 else blinds


def _actions(story: Story, room: CardRoom) -> tuple[list[str], list[str]]:
    who = {seat: f"p{at}" for at, seat in enumerate(room.seats, 1)}
    actions = [f"d dh {who[seat]} {names(story.holes[seat], '') or '????'}" for seat in room.seats]
    steps, reasons = list(story.steps()), []
    departed = departures(story, steps)
    cut = min(departed, default=len(steps))
    shows = [f"{who[seat]} sm {names(story.holes[seat], '')}" for seat in story.showing_order]
    for at, step in enumerate(steps[:cut]):
        if fault := room.objection(step):
            cut, reasons = at, [fault]
            break
        if step.kind in (BOARD, SHOW) and room.betting_is_over():  # all in: hands go up at once
            actions += shows
            shows = []
        if step.chosen or step.kind == BOARD:
            actions.append(_notation(story, step, who, room.to_match))
        room.play(step)
    actions += [f"# {sentence(story, step)}" for step in steps[cut:] if step.kind not in FORCED]
    reasons += [departed[at] for at in sorted(departed)]
    return actions, sorted(set(reasons), key=reasons.index)


def _notation(story: Story, step: Event, who: dict[int, str], to_match: int) -> str:
    street, seat, action, total = step.street, step.seat, step.kind, step.total
    if action == BOARD:
        return f"d db {names(story.board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]], '')}"
    if action == FOLD:
        return f"{who[seat]} f"
    return f"{who[seat]} cbr {total}" if total > to_match else f"{who[seat]} cc"
