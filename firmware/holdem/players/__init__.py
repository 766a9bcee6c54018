"""The computer players and the coach.

computers.py   what the game talks to; characters.py has the levels and the styles
view.py        what a computer is shown; decision.py and reasons.py are what it answers
strategy.py    which strategy plays a spot: those of limit/ and big_bet/, some through by_chart.py
reading/       what the others do, and what they may hold
odds/          equity, outs, pot odds and prizes
"""
