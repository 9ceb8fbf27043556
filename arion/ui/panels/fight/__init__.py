"""The fight bar, and the answers to a wind-up. `panel.py` is the way in."""
