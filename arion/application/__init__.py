"""Runs a game for a front end: when it is saved and recorded, and what outlives the hero."""
