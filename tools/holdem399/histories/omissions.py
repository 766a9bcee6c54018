"""Telling the player which hands a format could not hold, and what to play instead."""

from holdem.game.story import Story
from holdem399.histories.card_room import SMALL_BLIND_LAST, TOO_LONG, UNKNOWN

_OTHER_RULES = {"399": "the 399's rules", "booklet": "Booklet rules"}
_REMEDY = "; to keep such hands, choose Casino under Rules in the options, or play the career"


def sentence(omitted: list[tuple[Story, str]], total: int, what_was_done: str) -> str:
    """`omitted` has each such hand with its reason."""
    causes = [_cause(story, reason) for story, reason in omitted]
    kinds = sorted(set(causes), key=causes.index)
    named = " or ".join(f"{kind} ({causes.count(kind)})" if kinds[1:] else kind for kind in kinds)
    remedy = _REMEDY if any(kind in _OTHER_RULES.values() for kind in kinds) else ""
    count = f"{len(omitted)} of {total} hands" if total > 1 else "The only hand"
    verb = "was" if len(omitted) == 1 else "were"
    return f"{count} {verb} {what_was_done}, because the format cannot hold {named}{remedy}."


def by_reason(stories: list[Story], omitted: list[tuple[Story, str]]) -> list[str]:
    """A line for each reason in each game, with the numbers of its hands."""
    games, game, last = {}, 1, 0
    for story in stories:
        game, last = game + (story.number <= last), story.number  # each game counts from 1
        games[story] = game
    numbers: dict[tuple[str, int], list[str]] = {}
    for story, reason in omitted:
        numbers.setdefault((reason, games[story]), []).append(str(story.number))
    return [
        f"  {reason}: hand{'s' if hands[1:] else ''} {', '.join(hands)}"
        + (f" of game {of}" if game > 1 else "")
        for (reason, of), hands in sorted(numbers.items())
    ]


def _cause(story: Story, reason: str) -> str:
    if reason.startswith(UNKNOWN):
        return reason
    if reason == TOO_LONG:
        return "a hand that was too long to keep whole"
    if story.rules_name == "399" or (story.rules_name == "booklet" and reason == SMALL_BLIND_LAST):
        return _OTHER_RULES[story.rules_name]
    return "some short all-ins and odd blinds"
