"""Breaking sentences into lines."""

from holdem.ui.canvas import WIDTH, width


def wrap(text: str, room: int = WIDTH, indent: int = 0) -> list[str]:
    """For the small font. The first line is shorter by `indent`."""
    lines: list[list[str]] = [[]]
    space, x = width(" ") + 1, indent
    for word in text.split():
        wide = width(word)
        if x and x + wide > room:
            lines.append([])
            x = 0
        lines[-1].append(word)
        x += wide + 1 + space
    return [" ".join(line) for line in lines]
