"""A unit at the end of a cable: reading, restoring and updating what it has stored."""
