"""Arion: a first-person, turn-based dungeon crawler."""
