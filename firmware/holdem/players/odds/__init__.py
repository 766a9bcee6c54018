"""The arithmetic of poker: equity, outs, pot odds, and what chips are worth in prizes."""
