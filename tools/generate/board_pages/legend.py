"""Labels for a ready-made grid of keys, at full size, in millimetres."""

from generate.board_pages import svg
from generate.board_pages.pinout import legend
from holdem399.boards import Board, board_file

_PITCH, _LABEL = 19.05, 12.5  # a keyboard's keys, and the flat top of a key cap
_LEFT, _TOP = 18, 26
# As the MacroPad lights them.
_COLOURS = {
    "DEAL": svg.AMBER,
    "REVIEW": svg.BLUE,
    "FOLD": svg.RED,
    "CALL": svg.GREEN,
    "RAISE": "#6a1b9a",
}


def grid(board: Board) -> dict[str, tuple[int, int]]:
    """Each key's row and column, from the top left; nothing, if the builder places the keys."""
    keys = board.data["keys"]
    if board.data.get("keypad") == "matrix":
        lines = board_file.matrix(board.data)
        rows, columns = sorted(lines["row"]), sorted(lines["column"])
        return {
            key: (rows.index(row), columns.index(column)) for key, (row, column) in keys.items()
        }
    if board.data.get("module") == "macropad":
        return {key: divmod(pin - 1, 3) for key, pin in keys.items() if pin in range(1, 13)}
    return {}


def draw(board: Board) -> str:
    places = grid(board)
    rows, columns = (1 + max(place[side] for place in places.values()) for side in (0, 1))
    notes_at, foot = _LEFT + columns * _PITCH, _TOP + rows * _PITCH
    notes = [
        "Print at 100%, not fitted to the page.",
        "Cut the squares out and stick them on,",
        "or keep the sheet beside the keys.",
        "",
        "Hold NEW GAME, and press DEAL for",
        "off or RAISE for the volume.",
    ]
    if board.data.get("knob"):
        notes += ["", "Turn the knob to size a bet."]
    if board.data.get("module") == "macropad" and board.data["keys"].get("MUTE") == 0:
        notes += ["Press it for the volume."]
    body = [svg.heading((8, 8), f"Keys: {board.data['title']}", 3.6)]
    for key, (row, column) in places.items():
        body.append(_label(key, (_LEFT + column * _PITCH, _TOP + row * _PITCH)))
    body += svg.notes((notes_at, _TOP - 4), notes, 2.9)
    body += svg.ruler((_LEFT - _LABEL / 2, foot - 6))
    return svg.document(
        f"Keys: {board.data['title']}", round(notes_at + 75), round(foot + 6), body, "mm"
    )


def _label(key: str, at: svg.Point) -> str:
    """The word that the screens use is large, and the key's other names are under it."""
    x, y = at
    colour = _COLOURS.get(key, svg.INK)
    others = [name for name in legend(key).split("/") if name != key]
    top = y - 1.35 * len(others)
    corner = (x - _LABEL / 2, y - _LABEL / 2)
    return svg.element(
        "g",
        svg.box(corner, _LABEL, _LABEL, "none", rx=1.5, stroke=colour, stroke_width=0.3),
        svg.text((x, top), key, 8 if key.isdigit() else 2.5, "middle", colour, font_weight="bold"),
        *(svg.text((x, top + 3.1 + 2.5 * n), name, 1.9, "middle") for n, name in enumerate(others)),
        id=f"key-{key}",
    )
