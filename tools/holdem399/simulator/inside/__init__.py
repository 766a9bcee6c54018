"""The simulator's side that runs on the unix port. Each `main` here is one way to start a board.

Import everything at the top: once the flash is mounted, the host's files are out of reach.
"""
