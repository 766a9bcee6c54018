"""The words of the help: terms as the screens show them, each with its meaning."""

from micropython import const

# These come and go, and are left out unless the screen has that very word.
# fmt: off
SOMETIMES = const((
    "ALL IN", "NO RAISE", "EFF", "BUBBLE", "TO CALL", "HOLD FOLD", "NEED", "OUTS", "OVER", "ANTE",
    "KICKER", "SIDE POT", "MAIN POT", "SPLIT", "FREE", "OUT", "COSTLIEST", "FLUSH DRAW",
    "OPEN-ENDED", "INSIDE DRAW", "DOUBLE INSIDE", "COMBO DRAW",
))
# fmt: on

MOVES = const(  # {} is the price
    (
        ("FOLD", "Give up this hand."),
        ("CHECK", "Stay in for free. It is on the CALL key."),
        ("CALL", "Match the bet, for {}."),
        ("BET", "Open the betting, for {}. It is on the DEAL key."),
        ("RAISE", "Match the bet and add to it, for {}."),
    )
)
NEEDLESS_FOLD = "Give up this hand. Do not: a check is free."
DOUBLE_BET = "Open with a double bet, for {}."
ALL_IN = const(("ALL IN", "That move takes all your chips."))
LETTERS = "Flashing in the middle card: you may {}."

MARKS = const(  # {} is the amount
    (
        ("SB", "Paid the small blind, a forced half bet."),
        ("BB", "Paid the big blind, a forced whole bet."),
        ("NEW", "Paid a big blind to join."),
        ("CHK", "Checked: paid nothing."),
        ("FOLD", "Gave up this hand."),
        ("ALL", "All in: has no chips left, but can still win."),
        ("b", "Bet {}."),
        ("C", "Called, with {} in."),
        ("R", "Raised to {}."),
        ("A", "All in, with {} in this round."),
    )
)
ROUNDING = const((("k M", "Thousands and millions."),))

PLAIN_SEATS = const(("P C", "A person, a computer."))
NAMED_SEATS = const(("FACE", "The player to act."))
TABLE = const(
    (
        ("DOT", "Marks the dealer."),
        ("TOP LEFT", "The chips of the player whose turn it is."),
        ("EFF", "The most that you can lose: no rival has more."),
        ("POT", "All that has been bet."),
        ("CARDS", "Two of your own, then five that all share."),
        ("HOLLOW", "Hearts, diamonds."),
        ("BUBBLE", "The next player out is the last to get no prize."),
    )
)
LIMITS = "The size of a bet. It doubles from the fourth card."
BLINDS = "The two blinds."
IN_BLINDS = const(("12BB", "Twelve big blinds."))

YOUR_HAND = "Your hand so far."
NICKNAMES = const(
    (
        ("Top pair", "You pair the highest shared card."),
        ("Second pair", "You pair the second highest shared card."),
        ("Third pair", "You pair the third highest shared card."),
        ("Fourth pair", "You pair the fourth highest shared card."),
        ("Bottom pair", "You pair the lowest shared card."),
        ("Top two pair", "You pair the two highest shared cards."),
        ("Pocket pair", "Your own two cards are a pair."),
        ("Overpair", "Your own pair, above all the shared cards."),
        ("Underpair", "Your own pair, below all the shared cards."),
        ("Set", "Three of a kind, with two of them your own."),
        ("Trips", "Three of a kind, with one of them your own."),
        ("Board's pair", "It is in the shared cards: all have it."),
        ("Board's 2 pair", "They are in the shared cards: all have them."),
        ("Board's trips", "Three of a kind in the shared cards."),
        ("Board's quads", "Four of a kind in the shared cards."),
        ("Board plays", "The shared cards are your best five."),
    )
)

LOOK = "Turns up your cards. Let nobody else see them."
HANDOVER = const(
    (
        ("TO CALL", "What it costs you to stay in the hand."),
        ("ALONE?", "The option Cards stay up spares you this key."),
    )
)
PASSING = const(
    (
        ("DEAL", "Hurries the game on."),
        ("HOLD FOLD", "Once you have folded, skips to your next turn."),
    )
)
COACH = const(
    (
        ("ADVICE", "Lit, under the cards. The last line says why."),
        ("WIN", "Your share of the pot against their likely hands."),
        ("NEED", "The share at which a call breaks even."),
        ("OUTS", "Cards that would give you a straight or a flush."),
        ("FLUSH DRAW", "One more of that suit makes a flush."),
        ("OPEN-ENDED", "Four in a row: either end makes a straight."),
        ("INSIDE DRAW", "One rank would make a straight."),
        ("DOUBLE INSIDE", "Either of two ranks makes a straight."),
        ("COMBO DRAW", "One card short of a straight and of a flush."),
    )
)
SIZING = const(
    (
        ("1, 5", "The least, the most."),
        ("2-4", "That part of the pot."),
        ("RAISE", "More sizes, in turn."),
        ("6, 7", "A step down, or up."),
        ("CALL", "Changes the step."),
        ("DEAL", "Makes the bet."),
        ("FOLD", "Back, with no fold."),
        ("OVER", "The bet that you raise."),
    )
)
CUT = const((("HIGH CARD", "All draw a card, and the highest deals first."),))
DEAL = const(
    (
        ("DEALER", "Moves on one seat with each hand."),
        ("BLINDS", "Two forced bets, which start the pot."),
        ("ANTE", "A small forced bet from everybody."),
    )
)
CHANCES = const(
    (
        ("ALL IN", "Nobody can bet again, so the cards are face up."),
        ("%", "The part of all the chips at stake that each hand wins, on average."),
    )
)
SHOWDOWN = const(
    (
        ("TOP LINE", "The best five shown so far, and whose."),
        ("HOLD", "The five that count."),
    )
)
CHOOSING = const(
    (
        ("1-7", "Pick or drop the card under that number."),
        ("CALL", "Picks your best five."),
        ("DEAL", "Shows the five."),
    )
)
REPLAY = const(
    (
        ("1-5", "Jump to the deal, flop, turn, river or end."),
        ("6, 7", "A step back, or on."),
        ("CALL", "To the next grade."),
        ("GRADES", "Good, doubtful or a blunder, by what you could know at the time."),
    )
)
RESULT = const(
    (
        ("DEAL", "Deals the next hand."),
        ("CALL", "Turns the page, if any."),
        ("POT", "Options, replay and menu."),
        ("COSTLIEST", "FOLD shows your three costliest decisions."),
        ("FREE", "Press that number to seat a newcomer."),
        ("KICKER", "Between equal pairs, the highest other card wins."),
        ("ANTE", "A small forced bet from everybody."),
        ("BUBBLE", "The next player out is the last to get no prize."),
        ("SPLIT", "Equal hands share a pot."),
        ("OUT", "That player has gone."),
        ("MAIN POT", "All who are still in can win it."),
        ("SIDE POT", "Bets that an all-in could not match, or win."),
    )
)
