"""Commands in, events out, and views of what the player may know."""
