"""Train: the list of the drills, a round of one, and the explanation of each answer."""
