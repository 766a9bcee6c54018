"""The strategies for fixed limit."""
