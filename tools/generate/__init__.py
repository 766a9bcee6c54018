"""Generators of the files that are committed but not typed: tables, fonts and pictures."""
