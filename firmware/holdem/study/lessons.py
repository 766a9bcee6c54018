"""The lessons. Each is a title and its steps, and a step is its kind and what that kind needs.

    page    a heading and a few sentences
    rank    five cards, and what makes them that hand
    order   the ten hands in their order
    quiz    two hands of five, a hint after a wrong answer, and the reason for the right one
    deal    a set hand: the rules, the betting, the dealer, the stacks, the hole cards, the board,
            and perhaps the computers' names
    watch   what the computers do next, and "flop", "turn", "river", "show" or "turn up"
    skip    the same, unseen, with the learner's moves too; after "look" his cards stay up
    point   a part of the table (see ui/screens/lessons/captions.py), and a caption about it
    press   the key to press, the line that asks for it, and perhaps a caption that says why
    pick    his best five at a showdown, and the line that asks for them
    help    the line that asks him to try REVIEW, and a caption

The learner has seat 1, and the big blind is 10. A test plays every step and measures its words.
"""

from micropython import const

# fmt: off
_HANDS = const((
    ("page", "THE AIM", "Win the other players' chips. In each deal, all that is bet goes into "
        "one pot, and one player takes it."),
    ("page", "TWO WAYS TO WIN", "Show the best five cards at the end, or bet so that all the "
        "others give up."),
    ("page", "THE CARDS", "They run from 2 up to 10, then Jack, Queen, King and Ace. Five make a "
        "hand. Here are the hands, weakest first."),
    ("rank", "As Jd 8c 5h 3s", "Nothing matches. The highest card counts."),
    ("rank", "9s 9d Kc 6h 2s", "Two cards of one rank. The higher pair wins."),
    ("rank", "Js Jd 4c 4h As", "Two pairs beat any one pair."),
    ("rank", "7s 7d 7c Qh 3s", "Three cards of one rank."),
    ("quiz", "As Ad Kc 9h 6s", "5s 5d 3c 3h 8d", "Count the pairs",
        "Even two low pairs beat a pair of aces."),
    ("rank", "9c 8d 7s 6h 5s", "Five in a row. An ace may be high, or low before the 2."),
    ("rank", "Kh Jh 8h 4h 2h", "Five of one suit. No suit is better than another."),
    ("rank", "Qs Qd Qc 5h 5s", "Three of a kind and a pair."),
    ("rank", "8s 8d 8c 8h Ks", "All four cards of one rank."),
    ("rank", "9c 8c 7c 6c 5c", "Five in a row, in one suit."),
    ("rank", "As Ks Qs Js Ts", "Ten to ace in one suit. Nothing beats it."),
    ("order",),
    ("quiz", "Js 9s 6s 4s 2s", "Ad Kc Qh Jd Th", "Look at the suits",
        "The rarer hand wins: a flush beats a straight."),
))

_BLINDS = const((
    ("page", "THE BLINDS", "Before each deal, two players must bet without seeing a card. These "
        "bets, the blinds, start the pot."),
    ("deal", "casino", "limit", 1, (2000, 2000, 2000), "6h 5h Qc 8d Ac 3d", "Ks 9d 5c 9s 2d"),
    ("watch",),
    ("point", "seats", "You are P1. C2 and C3 are computers. The dot marks the dealer: you, now."),
    ("point", "seat 2", "SB: the player after the dealer has paid the small blind, 5 chips."),
    ("point", "seat 3", "BB: the next has paid the big blind, 10. The blinds move on each deal."),
    ("point", "pot", "The pot holds all that has been bet: 15 so far."),
    ("point", "stack", "This is your stack: the chips that you have left."),
    ("press", "1", "Press 1 to see your cards",
        "You get two cards. They stay hidden until you press your seat's number."),
    ("point", "hole", "The six and five of hearts. Red suits are hollow, and black suits solid."),
    ("press", "CALL", "Press CALL to pay 10",
        "Your choices flash, with their prices. To stay in, match the big blind."),
    ("watch", "CALL", "CHECK"),
    ("point", "marks", "Under each seat is its last move. C10 means called, with 10 put in."),
    ("point", "seat 3",
        "CHK: C3 had 10 in already, and checked. All are level, so the round ends."),
))

_SHARED_CARDS = const((
    ("page", "SHARED CARDS", "Five more cards come face up, for everybody to use. Your hand is "
        "the best five among those and your own two."),
    ("deal", "casino", "limit", 1, (2000, 2000, 2000), "6h 5h Qc 8d Ac 3d", "Ks 9d 5c 9s 2d"),
    ("skip", "look", "CALL", "CALL", "CHECK"),
    ("watch", "flop", "CHECK", "CHECK"),
    ("point", "flop", "The first three are called the flop. Its 5 and your 5 make a pair."),
    ("point", "name", "The last line names what you have. Yours is the lowest pair on offer."),
    ("press", "CALL", "Press CHECK, the CALL key",
        "Now a round of betting. Nobody has bet, so you may check: stay in for free."),
    ("watch", "turn", "CHECK", "CHECK"),
    ("press", "CALL", "Press CHECK again",
        "The fourth is the turn. You have two pair now, but the nines are everybody's."),
    ("watch", "river", "CHECK", "CHECK"),
    ("press", "CALL", "CHECK, and see who wins",
        "The fifth is the river. One more round, and all show their cards."),
    ("watch", "show", "show", "show"),
    ("point", "result", "Your hand is the best, so the pot is yours."),
))

_MOVES = const((
    ("page", "FIVE MOVES", "With no bet to match, you may check or bet. Facing a bet, you may "
        "call, raise or fold. Try each in turn."),
    ("deal", "casino", "limit", 2, (2000, 2000, 2000), "Jh 9h 8c 7c Kd Tc", "Js 6h 2h Kc Ah"),
    ("skip", "look"),
    ("watch", "CALL", "CALL"),
    ("press", "CALL", "Press CHECK",
        "CHECK. Your big blind has paid your way. Never fold when a check is free."),
    ("watch", "flop", "CHECK"),
    ("press", "DEAL", "Press BET, the DEAL key",
        "BET. Your jacks are likely best, so make the others pay to stay."),
    ("watch", "FOLD", "CALL"),
    ("point", "marks", "b10: you bet 10. C3 called. C2 folded, and is out until the next deal."),
    ("watch", "turn", "BET"),
    ("point", "seat 3", "b20: C3 has bet 20. From the turn on, bets are twice the size."),
    ("press", "CALL", "Press CALL",
        "CALL. You have a pair, and one more heart gives you a flush. Match his bet."),
    ("watch", "river", "BET"),
    ("press", "RAISE", "Press RAISE",
        "RAISE. Five hearts! C3 has bet again. Match his bet, and add to it."),
    ("watch", "FOLD"),
    ("point", "result", "C3 gave up, so you win without showing a card."),
    ("deal", "casino", "limit", 3, (2000, 2000, 2000), "7c 2d 9s 4h Ad Qd", "Js 6h 3h Kc Ah"),
    ("skip", "look"),
    ("watch", "RAISE"),
    ("point", "seat 3", "A new deal. R20: C3 has raised to 20."),
    ("point", "letters", "These letters repeat your choices: C is call, R is raise, and b is bet."),
    ("press", "FOLD", "Press FOLD",
        "FOLD. A seven and a two seldom win. Give up, and pay no more."),
    ("watch",),
))

_SHOWDOWN = const((
    ("page", "THE SHOWDOWN", "If two or more are still in after the last round, they show their "
        "cards. The best five win."),
    ("deal", "399", "limit", 2, (2000, 2000), "Kd 9c Ks 4d", "Kh Jc 7s 5d 2h"),
    ("skip", "BET", "CALL", "flop", "BET", "CALL", "turn", "CHECK", "CHECK", "river", "CHECK",
        "CHECK"),
    ("watch", "show"),
    ("point", "top", "C2 has shown two kings. The hand to beat stays on the top line."),
    ("press", "1", "Press 1 to show your cards"),
    ("point", "cards",
        "Some games make you pick your five. Take both kings and the next three best."),
    ("pick", "Pick with 1-7, then DEAL"),
    ("watch",),
    ("point", "result", "You both have two kings, and yet you win. Why?"),
    ("page", "THE KICKER", "When pairs are equal, the other cards decide, highest first. Both had "
        "the jack. Then your nine beat C2's seven."),
    ("quiz", "Qs Qd Tc 6h 3s", "Qh Qc Ad 6s 3d", "Look past the queens",
        "The queens are equal, and the ace kicker beats the ten."),
    ("quiz", "Ts 9d 8c 7h 6s", "Th 9c 8d 7s 6d", "Suits do not count",
        "Equal hands split the pot."),
))

_ALL_IN = const((
    ("page", "NO-LIMIT", "So far each bet had a fixed size. That is limit poker. At no-limit you "
        "choose the size, up to all that you have."),
    ("deal", "casino", "no-limit", 1, (500, 100, 900), "As Ad Kc Kd Qs Qh", "9c 5d 2s Kh 7c"),
    ("skip", "look"),
    ("press", "RAISE", "Press RAISE", "Two aces are the best start of all. Make the pot bigger."),
    ("press", "4", "Press 4: the size of the pot"),
    ("press", "DEAL", "Press DEAL to make the bet"),
    ("watch", "RAISE 100", "CALL"),
    ("point", "seat 2",
        "A100: C2 is all in. He has bet all 100 of his chips, and stays in to the end."),
    ("press", "RAISE", "Press RAISE", "C3 has called. You are still ahead, so go all in too."),
    ("press", "5", "Press 5 for all you have"),
    ("press", "DEAL", "Press DEAL to go all in"),
    ("watch", "CALL", "turn up"),
    ("point", "chances",
        "No more betting: cards turn up, with the part of the chips that each can expect."),
    ("watch", "flop", "turn", "river"),
    ("skip", "show", "show", "show"),
    ("press", "CALL", "Press CALL for the rest",
        "C2 got lucky, but wins only 100 from each player."),
    ("point", "result", "The rest is a side pot for you and C3. You win it."),
))

_FIRST_GAME = const((
    ("page", "WHAT TO PLAY", "Play pairs, two high cards, or an ace with a card of its suit. Fold "
        "most of the rest. Bet when you think you are best."),
    ("deal", "casino", "limit", 2, (2000, 2000, 2000), "Ac Jd 8c 7c Kd Tc", "Js 6h 2h Kc Ah",
        ("FISH", "MOUSE")),
    ("skip", "look", "CALL", "CALL", "RAISE", "FOLD", "CALL", "flop", "BET"),
    ("point", "named seats", "In the career the computers have names, and each has his own style."),
    ("help", "Press REVIEW twice now",
        "Lost? In any game, REVIEW twice brings help, and DEAL brings you back."),
    ("page", "A TOURNAMENT", "The blinds keep rising, and whoever runs out of chips is out. The "
        "last players left win prizes."),
    ("page", "YOU ARE READY", "The first room, the Kitchen Table, is free. You have seat 1, so "
        "press 1 on your turn. Good luck!"),
))

LESSONS = const((
    ("The hands", _HANDS),
    ("The blinds", _BLINDS),
    ("The shared cards", _SHARED_CARDS),
    ("The five moves", _MOVES),
    ("The showdown", _SHOWDOWN),
    ("No-limit and all in", _ALL_IN),
    ("Your first game", _FIRST_GAME),
))
# fmt: on
