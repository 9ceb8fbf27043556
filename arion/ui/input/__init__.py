"""From key events to named keys, and from named keys to actions."""
