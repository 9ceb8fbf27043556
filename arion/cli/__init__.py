"""Argument parsing and wiring."""
