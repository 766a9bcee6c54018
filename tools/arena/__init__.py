"""Duplicate matches between the computers and other players, on the real engine.

contests.py     who plays whom, under which rules, and the target
matches.py      running them on every core, and the statistics
checks.py       what is measured without a match: agreement with professionals, and all-ins
manners.py      whether limit is played as people play it
bubble.py       calling an all-in for the prizes, beside an exact calculation
tournaments.py  what a player wins in the career's rooms; careers.py plays whole careers
river.py        hard with the river solver and without
coach_checks.py the coach's WIN, what following it wins, its grades and the rating
worker.py       starting a MicroPython; revisions.py gives it another git revision's computers
chart.py        the picture for the docs
inside/         what runs on MicroPython, where viper makes minutes of what would take hours
"""
