"""The players' names, as an export may write them."""

from holdem.game.story import Story

_PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._"


def plain_and_distinct(story: Story) -> dict[int, str]:
    """By seat. A reader knows a player only by his name, and must not take it for a move."""
    labels: dict[int, str] = {}
    # The computers first, so that a rival is the same player to a tracker in every tournament.
    for seat in [seat for seat in story.seats if seat not in story.people] + story.people:
        label = "".join(each if each in _PLAIN else "_" for each in story.labels[seat])
        while not label or label in labels.values():
            label += f"_{seat}"
        labels[seat] = label
    return labels
