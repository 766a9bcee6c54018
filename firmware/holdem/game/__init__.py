"""All that the unit remembers: the table, the options, and what it has seen of the players."""
