"""Help within a hand: the order of the hands, and what is on the screen."""
