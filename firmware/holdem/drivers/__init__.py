"""The only code that talks to `machine`.

It imports `utime`, `uos` and `uio` by those names, which spares a search of the flash for each.
"""
