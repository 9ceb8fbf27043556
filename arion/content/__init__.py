"""Typed definitions of races, items, monsters and spells, and their TOML loader."""
