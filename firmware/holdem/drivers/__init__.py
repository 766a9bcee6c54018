"""The only code that talks to `machine`."""
