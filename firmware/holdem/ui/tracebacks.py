"""Leading a traceback back to the source, from the files that the build joined."""

import holdem

_PLACE = '  File "holdem.'


def in_source(traceback: str) -> str:
    """The same text, with the path and line of the source for each place in a joined file.

    The function's name is left out there, as the build may have changed it.
    """
    lines = traceback.split("\n")
    places = {}
    for at, text in enumerate(lines):
        words = text.replace('"', " ").replace(",", " ").split()
        if text.startswith(_PLACE) and words[2:3] == ["line"]:  # machine code has no line
            places[at] = words[1], int(words[3])
    try:
        # By rows, as the heap may have no gap for more. A row has a joined file, the lines in it
        # before a module, and that module.
        with open(holdem.__file__.rsplit("/", 1)[0] + "/joined.txt") as rows:
            for row in rows:
                name, before, path = row.split()
                for at, (part, line) in places.items():
                    if name == part and int(before) < line:
                        lines[at] = f'  File "{path}", line {line - int(before)}'
    except OSError:
        pass  # a crash is still worth reporting
    return "\n".join(lines)
