"""The sources of every picture. `python -m tools.art` bakes them."""
