"""Blows and missiles, by one formula for heroes and monsters."""
