"""Geometry, dice, random streams and errors: nothing here knows the game."""
