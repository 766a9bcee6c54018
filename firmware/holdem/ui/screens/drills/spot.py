"""A drill's question, drawn and in words."""

from micropython import const

from holdem.study.drills.question import Question
from holdem.ui import cards, widgets, words
from holdem.ui.canvas import WIDTH, Canvas, width
from holdem.ui.felt import CARDS
from holdem.ui.fonts import LARGE, TINY
from holdem.ui.screens.help.prose import wrap

LINE = const(8)
_BESIDE = const(40)  # the x of what stands in the board's place


def draw_lines(canvas: Canvas, paragraphs: list[str], y: int) -> None:
    for paragraph in paragraphs:
        for line in wrap(paragraph):
            canvas.text(line, 0, y)
            y += LINE


def draw_spot(canvas: Canvas, question: Question, answered: bool = False) -> None:
    """All but the first line. Once it is `answered`, only the right choice is lit."""
    if question.is_showdown:
        _draw_showdown(canvas, question)
    else:
        draw_lines(canvas, [question.text], 7)
        _draw_table(canvas, question)
    _draw_choices(canvas, question, answered)


def _draw_showdown(canvas: Canvas, question: Question) -> None:
    for label, hole, x in (("1", question.hole, 19), ("2", question.rival, 73)):
        canvas.text(label, 8 if label == "1" else 113, 15, LARGE)
        for place, card in enumerate(hole):
            cards.face_up(canvas, card, x + 18 * place, 8)
    cards.board(canvas, question.board, 19, CARDS - 1)


def _draw_table(canvas: Canvas, question: Question) -> None:
    pot = f"POT {question.pot:,}"
    if question.board:
        cards.seven(canvas, question.hole, question.board, CARDS)
        if question.rival:
            cards.in_line(canvas, question.rival, canvas.text("He has", 0, 25) + 4, 25)
        else:
            canvas.text(f"His bet is {question.to_call:,}", 0, 25)
        if question.pot:
            canvas.right(pot, 25)
        return
    for card, x in zip(question.hole, cards.COLUMNS):
        cards.face_up(canvas, card, x, CARDS)
    for place, (label, chips) in enumerate(question.stacks):
        x, y = _BESIDE + 47 * (place & 1), CARDS + 1 + 7 * (place >> 1)
        canvas.text(label.upper(), x, y, TINY)
        canvas.right(words.chips(chips), y, TINY, x + 38)
    y = CARDS + 1 + 7 * (len(question.stacks) // 2)
    for row, fact in enumerate(question.facts + [pot] * (not question.stacks)):
        canvas.text(fact.upper(), _BESIDE, y + 7 * row, TINY)


def _draw_choices(canvas: Canvas, question: Question, answered: bool) -> None:
    """A move is a button, as in a hand. Any other choice stands beside its number key."""
    choices, x, y = question.choices, 0, widgets.FOOTER
    numbered = choices[0][0] == "1"
    widths = [width(label, TINY) + (10 if numbered else 4) for _, label in choices]
    spare = WIDTH - sum(widths)
    for place, (key, label) in enumerate(choices):
        at = x + spare * place // (len(choices) - 1)
        x += widths[place]
        if answered and key != question.answer:
            continue
        if numbered:
            widgets.hint(canvas, key, label, at)
        else:
            canvas.pill(label, at, y, TINY)


def describe_spot(question: Question) -> list[str]:
    hole, rival = words.cards(question.hole), words.cards(question.rival or question.hole)
    if question.is_showdown:
        sentences = [f"Hand 1 is {hole}.", f"Hand 2 is {rival}."]
    else:
        sentences = [f"You hold {hole}."] + [f"He has {rival}."] * bool(question.rival)
    if question.board:
        sentences.append(f"The board is {words.cards(question.board)}.")
    if question.stacks:
        stacks = ", ".join([f"{label} {chips:,}" for label, chips in question.stacks])
        sentences.append(f"The stacks: {stacks}.")
    elif question.pot:
        sentences.append(f"The pot is {question.pot:,}.")
    sentences += [fact + "." for fact in question.facts] + [question.text]
    choices = [f"{key}: {label}" if key.isdigit() else label for key, label in question.choices]
    return sentences + [f"Press {', or '.join(choices)}."]
