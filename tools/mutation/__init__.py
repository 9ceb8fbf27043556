"""Breaks the source in small ways, to learn whether the tests notice."""
