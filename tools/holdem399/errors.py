"""The one kind of error that the command reports as a single line."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause."""
